#include "simengine/analysis/compare/merit.h"

#include <cmath>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/results/serving/serving_results.h"

namespace weft {

Merit Merit::of(const Settings& settings) {
  return {!trains(settings)};
}

QString Merit::title() const {
  return isCeiling ? Tr::tr("Concurrency ceiling") : Tr::tr("Job completion time");
}

QString Merit::format(double value) const {
  return isCeiling ? formatCount(std::llround(value)) : formatDuration(Seconds(value));
}

std::optional<double> Merit::valueOf(const Outcome& outcome) const {
  if (isCeiling)
    return outcome.serving ? std::optional<double>(outcome.serving->ceiling) : std::nullopt;
  return outcome.completion ? std::optional(outcome.completion->value()) : std::nullopt;
}

double shortfallOf(const Outcome& outcome) {
  return outcome.completion ? outcome.completion->value() : -ceilingOf(outcome);
}

int ceilingOf(const Outcome& outcome) {
  return outcome.serving ? outcome.serving->ceiling : 0;
}

QString ceilingText(const Outcome& outcome) {
  if (!outcome.serving) return "–";
  return QString("%1 (%2)").arg(
      formatCount(outcome.serving->ceiling),
      limitTitle(enumFromName<Limit>(outcome.serving->limit).value_or(Limit::Compute)));
}

QString ceilingDifference(const Outcome& from, const Outcome& to) {
  if (!from.serving || !to.serving) return {};
  const int more = ceilingOf(to) - ceilingOf(from);
  if (more == 0) return Tr::tr("serves as many users");
  return (more > 0 ? Tr::tr("serves %1 more users") : Tr::tr("serves %1 fewer users"))
      .arg(formatCount(std::abs(more)));
}

}  // namespace weft
