#include "simengine/workloads/training/timeline.h"

#include <algorithm>

#include "model/core/integers.h"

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

std::vector<TimelineSpan> stepTimeline(const TrainingResult& training) {
  constexpr double mostPasses = 50'000;
  const Job& job = training.job;
  const KernelTimes& kernels = training.kernels;
  const Seconds gradients = job.zero < 2 ? training.gradientWait : Seconds();
  const Seconds barrier = training.timeIn(StepPart::Stragglers);
  const Seconds passing =
      std::max(Seconds(), training.step - gradients - kernels.optimiser - barrier);
  // Where there are too many to draw, one pass stands for several micro-batches.
  const int drawn = std::clamp(static_cast<int>(mostPasses / 2 / job.pipeline / job.chunks), 1,
                               job.microBatches());
  std::vector<TimelineSpan> spans =
      schedulePipeline(job.pipeline, job.chunks, drawn, kernels.forward, kernels.backward);
  const double scale = passing / std::ranges::max(spans, {}, &TimelineSpan::end).end;
  for (TimelineSpan& span : spans) {
    span.start = span.start * scale;
    span.end = span.end * scale;
    if (drawn < job.microBatches()) span.microBatch = -1;
  }
  Seconds now = passing;
  for (const auto& [activity, time] : {std::pair(Activity::Barrier, barrier),
                                       {Activity::Gradients, gradients},
                                       {Activity::Optimiser, kernels.optimiser}}) {
    for (int stage = 0; stage < job.pipeline && time > Seconds(); ++stage)
      spans.push_back({stage, activity, now, now + time});
    now += time;
  }
  return spans;
}

}  // namespace weft
