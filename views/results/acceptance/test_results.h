#pragma once

#include <QJsonObject>
#include <QStringList>

#include "simengine/analysis/acceptance/results.h"
#include "views/results/section.h"

/// One of the six tests, as judged by the thresholds in `settings`.
namespace weft {

/// As in "2. Bandwidth".
QString numberedTestTitle(AcceptanceTest test);
/// A sentence or two.
QString testVerdict(const Acceptance& acceptance, AcceptanceTest test, const Settings& settings);
QStringList testNotes(const Acceptance& acceptance, AcceptanceTest test);

/// A row's id is its place among the test's checks. The last column that is shown has the details.
Table checkTable(const Acceptance& acceptance, AcceptanceTest test, const Settings& settings);
/// A group for each test, without the details.
Table allChecksTable(const Acceptance& acceptance, const Settings& settings);

Chart testChart(const Acceptance& acceptance, AcceptanceTest test, const Settings& settings);

/// All six in full, for people and for programs.
Section acceptanceInFull(const Acceptance& acceptance, const Settings& settings);
QJsonObject acceptanceJson(const Acceptance& acceptance, const Settings& settings);

}  // namespace weft
