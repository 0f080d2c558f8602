#pragma once

#include <QStringList>

#include "simengine/analysis/compare/decision.h"

/// A decision in the words of a buyer.
namespace weft {

/// As in "fails acceptance tests: Bandwidth", or that it passes.
QString standingText(const ComparedVariant& variant);
/// Which variant to choose and why, or why none can be chosen and what to ask for.
QString decisionText(const Decision& decision);
/// What would change the answer.
QStringList turningSentences(const Decision& decision);
/// What the figures assume and leave out.
QString decisionBasis(const Decision& decision);

}  // namespace weft
