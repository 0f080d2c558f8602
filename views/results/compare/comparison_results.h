#pragma once

#include <QJsonObject>
#include <QStringList>

#include "simengine/analysis/compare/comparison.h"

namespace weft {

/// As in "B 2:1 saves $986 k and takes 2.1 days longer." Empty for the baseline.
QString comparisonSentence(const Comparison& comparison, int variant);
/// Those that are not empty.
QStringList comparisonSentences(const Comparison& comparison);

/// Which variant to choose, and why. `best` is from bestVariant().
QString choiceText(const ComparedVariant* best);

/// `variants`, each with its outcome, settings, causes, parts and acceptance tests.
QJsonObject comparisonJson(const Comparison& comparison);

}  // namespace weft
