#include "views/results/acceptance/acceptance_score.h"

#include <algorithm>
#include <cmath>

#include <QStringList>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/results/as_json.h"

namespace weft {
namespace {

struct TestNames {
  QString title;
  QString inSentence;
};

TestNames namesOfTest(AcceptanceTest test) {
  switch (test) {
    case AcceptanceTest::Topology:
      return {Tr::tr("Topology"), Tr::tr("topology")};
    case AcceptanceTest::Bandwidth:
      return {Tr::tr("Bandwidth"), Tr::tr("bandwidth")};
    case AcceptanceTest::Congestion:
      return {Tr::tr("Congestion and fairness"), Tr::tr("congestion")};
    case AcceptanceTest::Latency:
      return {Tr::tr("Latency"), Tr::tr("latency")};
    case AcceptanceTest::Collectives:
      return {Tr::tr("Collectives"), Tr::tr("collectives")};
    case AcceptanceTest::Recovery:
      return {Tr::tr("Failure and recovery"), Tr::tr("recovery")};
  }
  return {};
}

}  // namespace

QString testTitle(AcceptanceTest test) {
  return namesOfTest(test).title;
}

int testNumber(AcceptanceTest test) {
  return static_cast<int>(std::ranges::find(allAcceptanceTests, test) -
                          allAcceptanceTests.begin()) +
         1;
}

QString passedText(const AcceptanceScore& score) {
  return Tr::tr("%1 of 6 pass").arg(score.passed);
}

QString scoreText(const AcceptanceScore& score) {
  // Rounded down, so that only a design that passes all six shows 100.
  return (score.purpose == Purpose::Training ? Tr::tr("%1 of 100 for training")
                                             : Tr::tr("%1 of 100 for inference"))
      .arg(std::floor(100 * score.score + 1e-9));
}

QString failedText(const AcceptanceScore& score) {
  const auto listOf = [](const std::vector<AcceptanceTest>& tests) {
    QStringList names;
    for (const AcceptanceTest test : tests) names << namesOfTest(test).inSentence;
    return names.join(", ");
  };
  QStringList parts;
  if (!score.failed.empty())
    parts << (score.failed.size() == 1 ? Tr::tr("%1 fails") : Tr::tr("%1 fail"))
                 .arg(listOf(score.failed));
  if (!score.notRun.empty()) parts << Tr::tr("%1 cannot run").arg(listOf(score.notRun));
  return parts.join("; ");
}

QString outcomeText(const TestResult& result, const Settings& settings) {
  return result.canRun() || result.fails(settings) ? passText(result.passes(settings))
                                                   : Tr::tr("Cannot run");
}

QString scoreNote(const AcceptanceScore& score) {
  return score.passesAll() ? scoreText(score) : failedText(score) + " · " + scoreText(score);
}

Metric acceptanceMetric(const Acceptance& acceptance, const Settings& settings) {
  const AcceptanceScore score = scoreOf(acceptance, settings);
  return {.title = Tr::tr("Acceptance"),
          .value = Value::number(score.score).shownAs(passedText(score)),
          .note = scoreNote(score),
          .better = Better::Higher};
}

Metric testMetric(const TestResult& result, const Settings& settings) {
  const TestCheck* worst = result.worstFailed(settings);
  const QString text =
      worst == nullptr ? outcomeText(result, settings)
                       : Tr::tr("Fails: %1, limit %2")
                             .arg(checkValue(*worst).text(), checkLimit(*worst, settings).text());
  return {.title = testTitle(result.test),
          .value = Value::number(result.score(settings)).shownAs(text),
          .better = Better::Higher};
}

Chart scoreChart(const Acceptance& acceptance, const Settings& settings) {
  Bars bars;
  for (const TestResult& result : acceptance.tests) {
    const bool passes = result.passes(settings);
    const QString text = Tr::tr("%1, weight %2")
                             .arg(outcomeText(result, settings),
                                  formatPercent(weightOf(result.test, purposeOf(settings))));
    bars.push_back({testTitle(result.test), Value::number(result.score(settings)).shownAs(text),
                    passes ? Hue::Accent : Hue::Bad});
  }
  return {
      .key = "acceptance",
      .title = Tr::tr("Acceptance tests"),
      .content = std::move(bars),
      .caption = Tr::tr(
          "Each test's score. A full bar passes; a shorter one shows how near the test comes.")};
}

QJsonObject scoreJson(const Acceptance& acceptance, const Settings& settings) {
  const AcceptanceScore score = scoreOf(acceptance, settings);
  Table tests{.columns = {Column::field("name"), Column::field("passed"), Column::field("score"),
                          Column::field("weight"), Column::field("can_run")},
              .key = "tests"};
  for (const TestResult& result : acceptance.tests) {
    tests.add({nameOf(result.test), Value::yesNo(result.passes(settings)),
               Value::number(result.score(settings)),
               Value::share(weightOf(result.test, score.purpose)), Value::yesNo(result.canRun())});
  }
  return asJson(Section{.items = {Metrics{field("passed", Value::yesNo(score.passesAll())),
                                          field("score", Value::number(score.score)),
                                          field("weighted_for", nameOf(score.purpose))},
                                  std::move(tests)}});
}

}  // namespace weft
