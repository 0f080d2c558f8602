#pragma once

#include <QJsonObject>

#include "simengine/analysis/compare/outcome.h"
#include "views/results/metric.h"

namespace weft {

/// A field for each headline, with `currency`, `limit`, `problem` and `problem_code`. Those of a
/// job that does not run are unknown, and those of serving are there only where it runs.
Metrics outcomeFields(const Outcome& outcome);

/// The same fields. Every number comes back to the last bit.
QJsonObject toJson(const Outcome& outcome);
Outcome outcomeFromJson(const QJsonObject& json);

}  // namespace weft
