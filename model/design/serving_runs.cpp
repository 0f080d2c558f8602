#include "model/design/serving_runs.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/scenario.h"

namespace weft {

int pointsIn(const std::vector<MeasuredServing>& runs) {
  int points = 0;
  for (const MeasuredServing& run : runs) points += countOf(run.points);
  return points;
}

void requireFewPoints(const std::vector<MeasuredServing>& runs) {
  const int points = pointsIn(runs);
  if (points > mostMeasuredPoints)
    throw InputError(
        Tr::tr("With %1 there would be %2 measured points; the limit is %3.")
            .arg(runs.back().name, QString::number(points), QString::number(mostMeasuredPoints)));
}

void storeMeasurement(Scenario& scenario, MeasuredServing run) {
  for (Readings& readings : run.points) {
    for (auto& [reading, value] : readings) value = std::min(value, largestReading);
  }
  std::vector<MeasuredServing> runs = scenario.measuredRuns;
  std::erase_if(runs, [&](const MeasuredServing& other) { return other.name == run.name; });
  runs.push_back(std::move(run));
  requireFewPoints(runs);
  scenario.measuredRuns = std::move(runs);
}

}  // namespace weft
