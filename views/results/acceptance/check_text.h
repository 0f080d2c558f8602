#pragma once

#include <QString>

#include "model/core/value.h"
#include "simengine/analysis/acceptance/results.h"

/// The words for one check of a test.
namespace weft {

QString spanTitle(Span span);
QString crowdTitle(Crowd crowd);
/// As in "four servers".
QString testScopeTitle(const TestScope& scope);
/// As in "All-reduce of 8.59 GB".
QString messageTitle(const TestMessage& message);
QString cutTitle(Cut::Kind kind);
/// "Passes" or "Fails".
QString passText(bool passes);

QString checkTitle(const TestCheck& check);
Value checkValue(const TestCheck& check);
/// Shown as in "≥ 85%", and as nothing without a limit.
Value checkLimit(const TestCheck& check, const Settings& settings);
QString checkDetail(const TestCheck& check, const TestedDesign& design);
/// What holds its value back, in a sentence or more; empty if nothing is known to.
QString causeText(const TestCheck& check, const TestedDesign& design);

/// As programs get it: every rate in bytes a second.
Value valueForPrograms(Unit unit, std::optional<double> number);

}  // namespace weft
