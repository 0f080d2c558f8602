#include "simengine/workloads/training/timeline.h"

#include <algorithm>

#include "model/core/integers.h"
#include "simengine/workloads/training/step_model.h"

namespace weft {
namespace {

/// Micro-batches go through each chunk in groups of one for each stage; the last takes the rest.
std::vector<TimelineSpan> passesOfStage(int stage, int stages, int chunks, int microBatches) {
  std::vector<TimelineSpan> forwards;
  int largestGroup = 0;
  for (int first = 0, end = 0; first < microBatches; first = end) {
    end = first + 2 * stages > microBatches ? microBatches : first + stages;
    largestGroup = end - first;
    for (int chunk = 0; chunk < chunks; ++chunk) {
      for (int i = first; i < end; ++i)
        forwards.push_back({.stage = stage, .microBatch = i, .chunk = chunk});
    }
  }
  const int later = stages - 1 - stage;
  const int warmUp = chunks == 1 ? later : 2 * later + (chunks - 1) * largestGroup;
  std::vector<TimelineSpan> passes;
  for (int i = 0; i < countOf(forwards) + warmUp; ++i) {
    if (i < countOf(forwards)) passes.push_back(forwards[i]);
    if (i < warmUp) continue;
    TimelineSpan& backward = passes.emplace_back(forwards[i - warmUp]);
    backward.activity = Activity::Backward;
    backward.chunk = chunks - 1 - backward.chunk;
  }
  return passes;
}

/// What the GPU does and waits for, as the step's own block has it.
std::vector<TimelineSpan> plainSpans(const StepTrace& trace) {
  std::vector<TimelineSpan> spans;
  Seconds now;
  for (const StepSpan& span : trace.spans) {
    if (span.kind == TaskKind::Collective || span.end == span.start) continue;
    if (span.start > now)
      spans.push_back({.activity = Activity::Traffic, .start = now, .end = span.start});
    spans.push_back({.activity = Activity::Compute, .start = span.start, .end = now = span.end});
  }
  if (now < trace.duration)
    spans.push_back({.activity = Activity::Traffic, .start = now, .end = trace.duration});
  return spans;
}

std::vector<TimelineSpan> pipelineSpans(const Job& job, const StepSchedule& schedule,
                                        const StepTrace& trace) {
  constexpr double mostPasses = 50'000;
  Seconds first = trace.duration;
  Seconds last;
  for (const StepSpan& span : trace.spans) {
    if (span.kind != TaskKind::Block && span.kind != TaskKind::Wait) continue;
    first = std::min(first, span.start);
    last = span.end;
  }
  // Where there are too many to draw, one pass stands for several micro-batches.
  const int drawn = std::clamp(static_cast<int>(mostPasses / 2 / job.pipeline / job.chunks), 1,
                               job.microBatches());
  std::vector<TimelineSpan> spans =
      schedulePipeline(job.pipeline, job.chunks, drawn, trace.blockTimes[schedule.forwardPass],
                       trace.blockTimes[schedule.backwardPass]);
  const double scale = (last - first) / std::ranges::max(spans, {}, &TimelineSpan::end).end;
  for (TimelineSpan& span : spans) {
    span.start = first + span.start * scale;
    span.end = first + span.end * scale;
    if (drawn < job.microBatches()) span.microBatch = -1;
  }
  const Seconds optimiser = trace.spans.back().start;
  for (int stage = 0; stage < job.pipeline; ++stage) {
    if (first > Seconds()) spans.push_back({stage, Activity::Gradients, Seconds(), first});
    if (optimiser > last) spans.push_back({stage, Activity::Gradients, last, optimiser});
    spans.push_back({stage, Activity::Optimiser, optimiser, trace.duration});
  }
  return spans;
}

ByAxis<CollectiveTime> timesOf(const TrainingResult& training) {
  ByAxis<CollectiveTime> times;
  for (const AxisResult& axis : training.axes) times[axis.axis] = axis.time;
  return times;
}

}  // namespace

std::vector<TimelineSpan> schedulePipeline(int stages, int chunks, int microBatches,
                                           Seconds forward, Seconds backward) {
  std::vector<std::vector<TimelineSpan>> passes(stages);
  for (int stage = 0; stage < stages; ++stage)
    passes[stage] = passesOfStage(stage, stages, chunks, microBatches);
  // A micro-batch makes its way out through every chunk of every stage, and back.
  const int length = 2 * stages * chunks;
  std::vector<int> made(microBatches);
  std::vector<Seconds> readyAt(microBatches);
  std::vector<std::size_t> next(stages);
  std::vector<Seconds> freeAt(stages);
  std::vector<TimelineSpan> spans;
  for (std::size_t before = 1; spans.size() != before;) {
    before = spans.size();
    for (int stage = 0; stage < stages; ++stage) {
      for (; next[stage] < passes[stage].size(); ++next[stage]) {
        TimelineSpan pass = passes[stage][next[stage]];
        const bool isForward = pass.activity == Activity::Forward;
        const int place = pass.chunk * stages + stage;
        if (made[pass.microBatch] != (isForward ? place : length - 1 - place)) break;
        pass.start = std::max(freeAt[stage], readyAt[pass.microBatch]);
        pass.end = freeAt[stage] = readyAt[pass.microBatch] =
            pass.start + (isForward ? forward : backward);
        ++made[pass.microBatch];
        spans.push_back(pass);
      }
    }
  }
  return spans;
}

StepTrace traceOf(const TrainingResult& training) {
  return traceStep(scheduleOf(training.job, training.gpu), timesOf(training));
}

std::vector<TimelineSpan> stepTimeline(const TrainingResult& training) {
  const StepSchedule schedule = scheduleOf(training.job, training.gpu);
  const StepTrace trace = traceStep(schedule, timesOf(training));
  const bool isPlain = schedule.forwardPass < 0;
  std::vector<TimelineSpan> spans =
      isPlain ? plainSpans(trace) : pipelineSpans(training.job, schedule, trace);
  if (training.step <= trace.duration) return spans;
  for (int stage = 0; stage < (isPlain ? 1 : training.job.pipeline); ++stage)
    spans.push_back({stage, Activity::Barrier, trace.duration, training.step});
  return spans;
}

}  // namespace weft
