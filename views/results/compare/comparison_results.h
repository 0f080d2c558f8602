#pragma once

#include <QJsonObject>
#include <QStringList>

#include "simengine/analysis/compare/comparison.h"

namespace weft {

/// As in "B 2:1 saves $986 k and takes 2.1 days longer." Empty for the baseline.
QString comparisonSentence(const Comparison& comparison, int variant);
/// Those that are not empty.
QStringList comparisonSentences(const Comparison& comparison);

/// The decision, and `variants`, each with its outcome, costs, settings, causes, parts and
/// acceptance tests.
QJsonObject comparisonJson(const Comparison& comparison);

}  // namespace weft
