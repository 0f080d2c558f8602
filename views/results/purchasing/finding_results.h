#pragma once

#include <limits>

#include "model/design/finding.h"
#include "views/results/section.h"

namespace weft {

QString severityTitle(Severity severity);
Tone toneOf(Severity severity);
/// As in "Waived: a second feed is ordered".
QString waiverText(const Finding& finding);

/// Each finding's title, with its detail or why it was waived. A row's id is the finding's index.
/// Past `mostOfAKind`, one row stands for the others of a kind.
Table findingTable(const Findings& findings, int mostOfAKind = std::numeric_limits<int>::max());
/// For a terminal and for programs: by code, with the fix or the waiver after the message.
Table findingListing(const Findings& findings);

}  // namespace weft
