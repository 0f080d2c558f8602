#include "views/results/training/moment_results.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Neighbours of the same height become one interval.
void addProfile(Timeline& timeline, int row, Hue hue, const QString& title,
                const std::vector<StepMoment>& moments, double StepMoment::*share) {
  constexpr double leastSeen = 0.002;
  constexpr double asGoodAsEqual = 0.02;
  const int kind = countOf(timeline.kinds);
  timeline.kinds.push_back({title, hue});
  for (const StepMoment& moment : moments) {
    if (moment.*share < leastSeen) continue;
    auto& all = timeline.intervals;
    if (!all.empty() && all.back().kind == kind && all.back().end == moment.start &&
        std::abs(all.back().height - moment.*share) < asGoodAsEqual) {
      all.back().end = moment.end;
    } else {
      all.push_back({row, moment.start, moment.end, kind, moment.*share});
    }
  }
}

}  // namespace

Chart activityChart(const TrainingResult& training, const std::vector<StepMoment>& moments) {
  Timeline timeline{.rows = {Tr::tr("Compute"), Tr::tr("Scale-up"), Tr::tr("Fabric")}};
  timeline.intervals.push_back({.start = moments.front().start, .end = moments.front().start});
  addProfile(timeline, 0, Hue::Grey, {}, moments, &StepMoment::computing);
  addProfile(timeline, 1, Hue::Teal, {}, moments, &StepMoment::sendingInDomain);
  addProfile(timeline, 2, Hue::Accent, {}, moments, &StepMoment::sendingOnFabric);
  addProfile(timeline, 2, Hue::Orange, Tr::tr("GPUs wait for the fabric"), moments,
             &StepMoment::waitingForFabric);
  timeline.intervals.push_back({.start = moments.back().end, .end = moments.back().end});
  timeline.describe = [intervals = timeline.intervals](int index) -> QString {
    if (index < 0) return {};
    const std::array patterns{Tr::tr("GPUs compute for %1 of this time."),
                              Tr::tr("The scale-up links are in use for %1 of this time."),
                              Tr::tr("The fabric is in use for %1 of this time."),
                              Tr::tr("GPUs wait for the fabric for %1 of this time.")};
    return patterns.at(intervals[index].kind).arg(formatPercent(intervals[index].height));
  };
  return {.key = "activity",
          .title = Tr::tr("One step, %1").arg(formatDuration(training.step)),
          .content = std::move(timeline)};
}

QString momentTitle(const StepMoment& moment) {
  return Tr::tr("Links %1 into the step").arg(formatDuration((moment.start + moment.end) / 2));
}

Table momentTable(const Fabric& fabric, const TrainingResult& training, const StepMoment& moment,
                  int top) {
  const std::vector<float> full = utilisationAt(training, moment);
  std::vector<int> links(full.size());
  std::iota(links.begin(), links.end(), 0);
  std::ranges::stable_sort(links, std::greater(), [&](int link) { return full[link]; });
  links.resize(std::min(top, countOf(links)));
  Table table{.columns = {Column(Tr::tr("From"), "lower"), Column(Tr::tr("To"), "upper"),
                          Column(Tr::tr("Utilisation"), "utilisation")},
              .key = "links"};
  for (const int index : links) {
    const Link& link = fabric.links[index];
    table.add({fabric.deviceName(link.lower.device), fabric.deviceName(link.upper.device),
               Value::share(full[index])},
              index);
  }
  return table;
}

}  // namespace weft
