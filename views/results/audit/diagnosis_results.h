#pragma once

#include "simengine/analysis/audit/diagnosis.h"
#include "views/results/section.h"

namespace weft {

QString diagnosisHeadline(const Diagnosis& found);
QString diagnosisReason(const Diagnosis& found);
/// What was left out or assumed.
QStringList diagnosisNotes(const Diagnosis& found);

/// As in "Pauses start at leaf-1 [p3]".
QString pauseOriginTitle(const PauseOrigin& origin);
QString pauseExplanation(const PauseOrigin& origin);
/// The clearest first, and at most `most`.
Table suspectsTable(const Diagnosis& found, int most);

/// All of the above. People see the first few suspects, and programs all.
Section diagnosisSection(const Diagnosis& found);

/// Both are over the time since the counters' start.
Chart stepTimesChart(const Diagnosis& found, const Counters& counters);
Chart counterChart(const Diagnosis& found, const Counters& counters);

}  // namespace weft
