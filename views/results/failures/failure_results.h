#pragma once

#include <QStringList>

#include "simengine/analysis/failures/ranking.h"
#include "simengine/study/failures/effect.h"

namespace weft {

/// A failure's effect in the words that the window, the command line and the report all use.

QString impactTitle(JobImpact impact);
/// As in "+3.1%" or "+3.1% (+0.4% to +5%)".
QString slowdownText(const Slowdown& slowdown);
/// As in "detection 50 ms, rerouting 1 s, transport timeout 3.25 s".
QString outageText(const Outage& outage);
QStringList effectSentences(const FailureEffect& effect);

inline constexpr const char* effectAlignments = "lrrrrr";
QStringList effectHeader();
QStringList effectCells(const FailureEffect& effect);

/// How the ranking was made.
QString rankingNote(const FailureRanking& ranking, const Settings& settings);

}  // namespace weft
