#pragma once

#include <QJsonObject>
#include <QString>

#include "model/core/settings/acceptance_settings.h"
#include "simengine/analysis/acceptance/results.h"

namespace weft {

/// The six tests at a glance, in the words that the window, the command line and the report use.
struct AcceptanceScore {
  int passed = 0;
  double score = 0;   ///< the weighted mean of the tests' scores, from 0 to 1
  QString figure;     ///< as in "4 of 6 pass"
  QString scoreText;  ///< as in "78 of 100 for training"
  QString failures;   ///< as in "bandwidth, congestion fail"; empty if none does

  [[nodiscard]] bool passesAll() const { return failures.isEmpty(); }
  [[nodiscard]] QString note() const {
    return passesAll() ? scoreText : failures + " · " + scoreText;
  }
};

AcceptanceScore scoreOf(const Acceptance& acceptance, const Settings& settings);

/// As set, or as the workload implies.
Purpose purposeOf(const Settings& settings);

/// Each purpose's weights add up to 1.
double weightOf(AcceptanceTest test, Purpose purpose);

/// As in "Pass" or "Fail".
QString passText(bool passes);

/// `passed`, `score`, `weighted_for`, and `tests` with the name, verdict and score of each.
QJsonObject scoreJson(const Acceptance& acceptance, const Settings& settings);

}  // namespace weft
