#pragma once

#include <QJsonObject>
#include <QString>

#include "simengine/analysis/acceptance/score.h"
#include "views/results/acceptance/check_text.h"
#include "views/results/chart.h"
#include "views/results/metric.h"

/// The six tests at a glance.
namespace weft {

QString testTitle(AcceptanceTest test);
/// From 1 to 6.
int testNumber(AcceptanceTest test);

/// As in "4 of 6 pass".
QString passedText(const AcceptanceScore& score);
/// As in "78 of 100 for training".
QString scoreText(const AcceptanceScore& score);
/// As in "bandwidth, congestion fail"; empty if none does.
QString failedText(const AcceptanceScore& score);
/// "Passes", "Fails" or "Cannot run".
QString outcomeText(const TestResult& result, const Settings& settings);
/// The last two together.
QString scoreNote(const AcceptanceScore& score);

/// The numbers of these two are scores, from 0 to 1.
Metric acceptanceMetric(const Acceptance& acceptance, const Settings& settings);
Metric testMetric(const TestResult& result, const Settings& settings);

Chart scoreChart(const Acceptance& acceptance, const Settings& settings);

/// `passed`, `score`, `weighted_for`, and `tests` with the name, verdict and score of each.
QJsonObject scoreJson(const Acceptance& acceptance, const Settings& settings);

}  // namespace weft
