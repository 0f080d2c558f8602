#include <algorithm>

#include <QJsonArray>
#include <QJsonDocument>

#include "model/core/integers.h"
#include "model/editing/variants.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/as_json.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/fix_results.h"
#include "views/results/compare/outcome_json.h"
#include "views/results/compare/scoreboard.h"
#include "views/results/compare/summary_results.h"
#include "views/results/compare/sweep_results.h"

namespace weft::test {

class HeadlinesTest : public QObject {
  Q_OBJECT

  /// Both workloads, a demand, an hourly price and a lead time, so that every headline is whole.
  const Study study_{[] {
    Scenario scenario = sizedAs(
        "gpus=16 networks=compute model=llama-3.1-8b workload=either concurrency=8 "
        "gpu-hour-price=2");
    scenario.prices.set({.part = scenario.design.groups.front().part, .leadWeeks = 6});
    return scenario;
  }()};

  static Outcome throughText(const Outcome& outcome) {
    return outcomeFromJson(
        QJsonDocument::fromJson(QJsonDocument(toJson(outcome)).toJson()).object());
  }

  static QStringList tilesOf(const QString& settings) {
    QStringList names;
    for (const Headline* headline : tiledHeadlines(sizedAs("gpus=8 " + settings).settings))
      names << headline->spec().tile;
    return names;
  }

 private slots:
  void eachIsInTheComparisonTheSweepAndJson() {
    const Outcome outcome = outcomeOf(study_);
    const Comparison comparison = compareVariants(Project::of(study_.scenario()), {study_});
    const Table compared = comparisonTable(comparison);
    const SweepPlan plan(study_.scenario(),
                         {SweepAxis::parse(settingByKey("qps"), "1", study_.scenario().catalog)});
    const Goal goal;
    const SweepResult swept{.outcomes = {{0, outcome}}};
    const SweepDescription sweep(plan, goal, swept);
    const Table designs = sweep.leadingTable(1);
    constexpr FindingKind kind{"example", Severity::Note, "Example", ""};
    const QList<QJsonValue> answers{
        comparisonJson(comparison).value("variants")[0], sweep.json().value("designs")[0],
        fixJson({offeredFix({&kind}, {.after = outcome})}).value("fixes")[0]["after"],
        asJson(summaryOf(study_.evaluation(), study_.settings()))};

    QVERIFY(!headlines().empty());
    for (int place = 0; place < countOf(headlines()); ++place) {
      const Headline& headline = *headlines()[place];
      const char* key = headline.spec().key;
      const Value value = headline.valueIn(outcome);
      QVERIFY2(value.number(), key);
      for (const QJsonValue& answer : answers)
        QVERIFY2(answer[key].toVariant().toDouble() == value.number() && !answer[key].isUndefined(),
                 key);
      if (headline.title().isEmpty()) continue;
      const auto row = std::ranges::find(compared.rows, place, &Table::Row::id);
      QVERIFY2(row != compared.rows.end(), key);
      QCOMPARE(row->text(0), headline.title());
      QCOMPARE(row->text(1), value.text());
      WEFT_CONTAINS(designs.rows[0].cells[0].toolTip, headline.title() + ": " + value.text());
      QCOMPARE(asJson(designs)[0].toObject().value(key).toDouble(-1) == value.number(),
               headline.spec().isSweepColumn);
    }
  }

  /// A member of Outcome without a headline would be lost in the journal and between ranks.
  void everyNumberOfAnOutcomeComesBack() {
    const Outcome outcome = outcomeOf(study_);
    QVERIFY(outcome.training && outcome.serving);
    QVERIFY(throughText(outcome) == outcome);
  }

  void aProblemKeepsItsCodeAndItsWords() {
    const Study overloaded(sizedAs("gpus=16 rack-kw=8"));
    const Outcome outcome = outcomeOf(overloaded.counted(), overloaded.settings());
    QCOMPARE(outcome.problem.value().code, "rack-overloaded");
    QVERIFY(throughText(outcome) == outcome);

    const Outcome refused =
        outcomeAfter(study_.scenario(), [](Scenario&) { refuse("Not %1.", {"so"}); });
    QCOMPARE(toJson(refused).value("problem"), "Not so.");
    QVERIFY(toJson(refused).value("cost").isNull());
    QVERIFY(throughText(refused) == refused);
    QCOMPARE(fixPriceText({.before = outcome, .after = refused}), "Not so.");
  }

  void eachWorkloadHasItsTiles() {
    QCOMPARE(tilesOf("").join(' '), "jct waiting cost power energy");
    QCOMPARE(tilesOf("workload=serving").join(' '), "ceiling ttft token-cost cost power");
    QCOMPARE(tilesOf("workload=either").join(' '),
             "jct waiting ceiling token-cost cost power energy");
  }

  void noCardOfTheReportStandsAlone() {
    for (const char* workload : {"training", "serving", "either"}) {
      Cards cards{scoreboard({}, sizedAs(QString("gpus=8 workload=") + workload).settings)};
      QVERIFY(countOf(cards.metrics) % cards.perRow() != 1);
      cards.metrics.emplace_back();  // the acceptance tests
      QVERIFY(countOf(cards.metrics) % cards.perRow() != 1);
    }
  }

  void aFixIsPricedInTheHeadlinesOfItsWorkloads() {
    const Outcome before{.training = TrainingOutcome{.completion = Seconds(100)},
                         .cost = Money::fromAmount(1e6),
                         .racks = 1};
    Outcome after{.training = TrainingOutcome{.completion = Seconds(96)},
                  .cost = Money::fromAmount(1.92e6),
                  .racks = 1};
    QCOMPARE(fixPriceText({before, after}), "Time: −4.0 %. Cost: +$920 k.");
    after.training.reset();
    QCOMPARE(fixPriceText({before, after}), "Time: unknown. Cost: +$920 k.");
    after.serving = ServingOutcome{.ceiling = 1200, .limit = Limit::KvCache};
    QCOMPARE(fixPriceText({after, after}), "Ceiling: 1,200 (KV cache). Cost: no change.");
  }
};

WEFT_TEST(HeadlinesTest)

}  // namespace weft::test

#include "headlines_test.moc"
