#include "views/results/acceptance/acceptance_score.h"

#include <array>
#include <cmath>

#include <QJsonArray>
#include <QStringList>

#include "model/core/tr.h"
#include "model/design/workloads.h"

namespace weft {

/// A judgement: training waits for its slowest collective and is restarted by any failure, while
/// serving sends small messages among many tenants and loses only one replica.
double weightOf(AcceptanceTest test, Purpose purpose) {
  constexpr std::array training{0.10, 0.20, 0.15, 0.05, 0.30, 0.20};
  constexpr std::array inference{0.10, 0.10, 0.25, 0.30, 0.10, 0.15};
  return (purpose == Purpose::Training ? training : inference).at(static_cast<std::size_t>(test));
}

Purpose purposeOf(const Settings& settings) {
  return settings.find(setting::acceptPurpose)
      .value_or(trains(settings) ? Purpose::Training : Purpose::Inference);
}

AcceptanceScore scoreOf(const Acceptance& acceptance, const Settings& settings) {
  const QStringList shortTitles{Tr::tr("topology"), Tr::tr("bandwidth"),   Tr::tr("congestion"),
                                Tr::tr("latency"),  Tr::tr("collectives"), Tr::tr("recovery")};
  const Purpose purpose = purposeOf(settings);
  AcceptanceScore profile;
  QStringList failed;
  for (const TestResult& result : acceptance.tests) {
    profile.score += weightOf(result.test, purpose) * result.score(settings);
    if (result.passes(settings)) {
      ++profile.passed;
    } else {
      failed << shortTitles.at(static_cast<int>(result.test));
    }
  }
  profile.figure = Tr::tr("%1 of 6 pass").arg(profile.passed);
  // Rounded down, so that only a design that passes all six shows 100.
  profile.scoreText = (purpose == Purpose::Training ? Tr::tr("%1 of 100 for training")
                                                    : Tr::tr("%1 of 100 for inference"))
                          .arg(std::floor(100 * profile.score + 1e-9));
  if (!failed.isEmpty())
    profile.failures =
        (failed.size() == 1 ? Tr::tr("%1 fails") : Tr::tr("%1 fail")).arg(failed.join(", "));
  return profile;
}

QString passText(bool passes) {
  return passes ? Tr::tr("Passes") : Tr::tr("Fails");
}

QJsonObject scoreJson(const Acceptance& acceptance, const Settings& settings) {
  const AcceptanceScore profile = scoreOf(acceptance, settings);
  const Purpose purpose = purposeOf(settings);
  QJsonArray tests;
  for (const TestResult& result : acceptance.tests) {
    tests << QJsonObject{{"name", nameOf(result.test)},
                         {"passed", result.passes(settings)},
                         {"score", result.score(settings)},
                         {"weight", weightOf(result.test, purpose)}};
  }
  return {{"passed", profile.passesAll()},
          {"score", profile.score},
          {"weighted_for", nameOf(purpose)},
          {"tests", tests}};
}

}  // namespace weft
