#include "views/results/training/step_results.h"

#include <algorithm>
#include <memory>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/workloads/training/timeline.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

Timeline::Kind kindOf(Activity activity) {
  switch (activity) {
    case Activity::Forward:
      return {Tr::tr("Forward"), Hue::LightGrey};
    case Activity::Backward:
      return {Tr::tr("Backward"), Hue::DarkGrey};
    case Activity::Gradients:
      return {Tr::tr("Gradients and weights"), hueOf(StepPart::Data)};
    case Activity::Optimiser:
      return {Tr::tr("Optimiser"), Hue::Teal};
    case Activity::Compute:
      return {Tr::tr("Compute"), Hue::DarkGrey};
    case Activity::Traffic:
      return {Tr::tr("Waiting for traffic"), hueOf(StepPart::Data)};
    case Activity::Barrier:
      return {Tr::tr("Waiting for the slowest"), hueOf(StepPart::Stragglers)};
  }
  return {};
}

QString describeSpan(const TimelineSpan& span) {
  const QString title = kindOf(span.activity).title;
  const QString time = formatDuration(span.end - span.start);
  if (span.microBatch < 0) return title + ": " + time;
  return Tr::tr("%1, micro-batch %2, chunk %3: %4 with the traffic that it waits for")
      .arg(title)
      .arg(span.microBatch + 1)
      .arg(span.chunk + 1)
      .arg(time);
}

}  // namespace

Metrics breakdownMetrics(const TrainingResult& training) {
  constexpr double roundingError = 1e-9;
  Metrics metrics;
  for (const auto& [part, time] : training.breakdown) {
    const double share = time / training.step;
    metrics.push_back({"breakdown." + nameOf(part),
                       share > roundingError ? stepPartTitle(part) : QString(), time,
                       formatPercent(share)});
  }
  return metrics;
}

Chart breakdownChart(const TrainingResult& training) {
  Bars bars = stepStack({}, training).parts;
  for (Bar& bar : bars) {
    const Seconds time(bar.value.number().value_or(0));
    bar.value = bar.value.shownAs(formatDuration(time) + " · " + bar.value.text());
  }
  return {.key = "step",
          .title = Tr::tr("Where a step goes"),
          .content = std::move(bars),
          .caption = Tr::tr("The parts of one step. In the coloured ones, GPUs wait for transfers "
                            "or for the slowest of them.")};
}

Chart timelineChart(const TrainingResult& training) {
  const auto spans = std::make_shared<const std::vector<TimelineSpan>>(stepTimeline(training));
  Timeline timeline{.describe = [spans](int index) {
    return index < 0 ? Tr::tr("Idle: the pipeline's bubble") : describeSpan(spans->at(index));
  }};
  const int stages = training.job.pipeline;
  for (int stage = 0; stage < stages; ++stage)
    timeline.rows << (stages == 1 ? Tr::tr("All GPUs") : Tr::tr("Stage %1").arg(stage + 1));
  std::vector<Activity> activities;  // parallel to the kinds
  for (const TimelineSpan& span : *spans) {
    const auto kind = std::ranges::find(activities, span.activity) - activities.begin();
    if (kind == std::ssize(activities)) {
      activities.push_back(span.activity);
      timeline.kinds.push_back(kindOf(span.activity));
    }
    timeline.intervals.push_back({span.stage, span.start, span.end, static_cast<int>(kind)});
  }
  return {.key = "timeline", .title = Tr::tr("One step"), .content = std::move(timeline)};
}

Table timelineTable(const TrainingResult& training) {
  Table table{.columns = {Column::field("stage"), Column::field("activity"),
                          Column::field("start_s"), Column::field("end_s")},
              .key = "timeline"};
  for (const TimelineSpan& span : stepTimeline(training))
    table.add({Value::count(span.stage), nameOf(span.activity), span.start, span.end});
  return table;
}

}  // namespace weft
