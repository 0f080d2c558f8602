#pragma once

#include "views/results/headline.h"

/// How a headline is worded for one design, and against another.
namespace weft {

/// What is weighed against a design's cost: its job's time, or its ceiling where it only serves.
const Headline& weighedAgainstCost(const Settings& settings);
const Headline& weighedAgainstCost(const Outcome& outcome);

/// Its value, which for the ceiling names the limit too: "1,200 (KV cache)". The job's time has
/// its range.
Value explainedValue(const Headline& headline, const Outcome& outcome);
/// Empty for a design without a problem.
QString problemText(const Outcome& outcome);

/// Whether both have the value, and it differs by enough to show.
bool differs(const Headline& headline, const Outcome& from, const Outcome& to);
/// Good or Bad; Plain for no difference, or one within the spread over hash seeds.
Tone toneOfChange(const Headline& headline, const Outcome& from, const Outcome& to);
/// As in "+14 %", "was 12 %", "no change" or "+2.1 h, within the spread". Empty unless both have
/// the value.
QString changeText(const Headline& headline, const Outcome& from, const Outcome& to, ChangeAs form);

/// As in "+$920 k" or "−2.1 days".
Value signedValue(const Value& change);

}  // namespace weft
