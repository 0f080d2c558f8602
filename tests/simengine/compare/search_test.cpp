#include "simengine/analysis/sweep/search.h"

#include <set>

#include <QFileInfo>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "model/core/random.h"
#include "simengine/analysis/acceptance/score.h"
#include "simengine/analysis/acceptance/suite.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/compare/sweep_journal.h"
#include "views/results/compare/sweep_results.h"

namespace weft::test {

class SearchTest : public QObject {
  Q_OBJECT

  static SweepAxis axis(const QString& key, const QString& values) {
    return SweepAxis::parse(settingByKey(key), values, Catalog::shipped());
  }

  const SweepPlan plan_{
      sizedAs("gpus=64 switch-ports=16 placement=scattered networks=compute tokens=1e10"),
      {axis("oversubscription", "1,2,4"), axis("balancing", "ecmp,spray"),
       axis("nic-gbps", "100..400*2")}};
  Outcomes all_;

 private slots:
  void aMissingPriceIsNoSaving() {
    Scenario base = sizedAs("gpus=128");
    Part unpriced = base.catalog.at("nvidia-sn5400");
    unpriced.price.value.reset();
    base.catalog.add(unpriced);
    const SweepPlan plan(base,
                         {SweepAxis::parse(settingByKey("switch"), "SN5400,SN5600", base.catalog)});
    const SweepResult all = runSweep(plan, {}, localRunner(plan, 1, {}));
    QVERIFY(all.outcomes.at(0).cost < all.outcomes.at(1).cost);
    QCOMPARE(paretoFront(all.outcomes), std::vector{1});
    QCOMPARE(runSweep(plan, {Objective::Cheapest}, localRunner(plan, 1, {})).best, 1);
  }

  void eachModelHasItsFront() {
    const Scenario base = sizedAs("gpus=128");
    const SweepPlan plan(base, {SweepAxis::parse(settingByKey("model"),
                                                 "llama-3.1-8b,llama-3.1-70b", base.catalog)});
    const Outcomes outcomes = runSweep(plan, {}, localRunner(plan, 1, {})).outcomes;
    QCOMPARE(paretoFront(outcomes).size(), 1U);
    QCOMPARE(paretoFronts(plan, outcomes, {}).size(), 2U);
  }
  void initTestCase() { all_ = runSweep(plan_, {}, localRunner(plan_)).outcomes; }

  void findsTheCheapestNearTheFastest() {
    double fastest = 1e300;
    for (const auto& [design, outcome] : all_)
      fastest = std::min(fastest, outcome.completion().value());
    std::set<int> winners;
    for (const double percent : {0.1, 1.0, 5.0}) {
      Money least = all_.at(*fastestDesign(all_, {})).cost;
      for (const auto& [design, outcome] : all_) {
        if (outcome.completion().value() <= fastest * (1 + percent / 100))
          least = std::min(least, outcome.cost);
      }
      const Goal goal = Goal::parse({.nearFastest = QString("%1 %").arg(percent)});
      const SweepResult found = runSweep(plan_, goal, localRunner(plan_));
      QCOMPARE(all_.at(found.best.value()).cost, least);
      winners.insert(*found.best);
      const Table table = SweepDescription(plan_, goal, found).table();
      const auto row = std::ranges::find(table.rows, *found.best, &Table::Row::id);
      const Value behind = row->cells.at(table.headings().indexOf("Behind the fastest")).value;
      WEFT_NEAR(1 + behind.number().value(), all_.at(*found.best).completion().value() / fastest,
                1e-9);
    }
    QVERIFY(winners.size() > 1);
    WEFT_CONTAINS(errorOf([] { Goal::parse({.nearFastest = "soon"}); }), "5%");
  }

  void aWinnerThatFailsIsNamedOrPassedOver() {
    const SweepPlan plan(sizedAs("gpus=64 switch-ports=16 model=llama-3.1-8b balancing=spray"),
                         {axis("oversubscription", "1,3")});
    const Goal any{Objective::Cheapest};
    const SweepResult cheapest = runSweep(plan, any, localRunner(plan));
    WEFT_CONTAINS(sweepVerdict(plan, any, cheapest), "It fails these acceptance tests");

    const Goal passing = Goal::parse({.mustPass = true});
    const SweepResult sound = runSweep(plan, passing, localRunner(plan));
    const Study study(plan.scenarioOf(sound.best.value()));
    QVERIFY(scoreOf(*acceptanceOf(study), study.settings()).passesAll());
    QVERIFY(sound.outcomes.at(*cheapest.best).cost < sound.outcomes.at(*sound.best).cost);

    const SweepPlan thin(plan.base(), {axis("oversubscription", "3,4")});
    WEFT_CONTAINS(sweepVerdict(thin, passing, runSweep(thin, passing, localRunner(thin))),
                  "Every design within the limits fails");
  }

  void readsListsAndRanges() {
    QCOMPARE(axis("oversubscription", "1, 3:1 ,1..3").values, (QStringList{"1", "3", "2"}));
    QCOMPARE(axis("nic-gbps", "100G..400G+150").values, (QStringList{"100", "250", "400"}));
    QCOMPARE(axis("transport", "all").values, (QStringList{"roce", "ib"}));
    WEFT_CONTAINS(errorOf([] { axis("gpus", "64..8"); }), "rising range");
    WEFT_CONTAINS(errorOf([] { axis("gpus", "1..1000000"); }), "at most");
    WEFT_CONTAINS(errorOf([&] {
                    SweepPlan(sizedAs("gpus=8"), {axis("gpus", "1..1000"), axis("qps", "1..128")});
                  }),
                  "at most");
  }

  void theFrontHoldsExactlyWhatNothingBeats() {
    QCOMPARE(all_.size(), 18U);
    const std::vector<int> front = paretoFront(all_);
    QVERIFY(front.size() > 1);
    for (const auto& entry : all_) {
      const Outcome& mine = entry.second;
      const bool isBeaten = std::ranges::any_of(all_, [&](const auto& other) {
        const Outcome& theirs = other.second;
        return theirs.isBuildable() && theirs.cost <= mine.cost &&
               theirs.completion() <= mine.completion() &&
               (theirs.cost < mine.cost || theirs.completion() < mine.completion());
      });
      QCOMPARE(std::ranges::count(front, entry.first) == 1, mine.isBuildable() && !isBeaten);
    }
  }

  void searchFindsTheOptimumOfTheExhaustiveSweep() {
    const Runner replay = [&](std::span<const int> designs, Depth /*depth*/,
                              const OnOutcome& onOutcome) {
      for (const int design : designs) onOutcome(design, all_.at(design));
    };
    Random random(7);
    for (int round = 0; round < 40; ++round) {
      const Outcome& some = all_.at(random.below(plan_.size()));
      const Goal goal = round % 2 == 0
                            ? Goal{.objective = Objective::Cheapest, .deadline = some.completion()}
                            : Goal{.objective = Objective::Fastest, .budget = some.cost.amount()};
      const auto measure = [&](const Outcome& of) {
        return round % 2 == 0 ? of.cost.amount() : of.completion().value();
      };
      double optimum = std::numeric_limits<double>::infinity();
      for (const auto& [design, outcome] : all_) {
        const bool isAllowed =
            round % 2 == 0 ? outcome.completion() <= some.completion() : outcome.cost <= some.cost;
        if (outcome.isBuildable() && isAllowed) optimum = std::min(optimum, measure(outcome));
      }
      const SweepResult found = runSweep(plan_, goal, round < 2 ? localRunner(plan_) : replay);
      QCOMPARE(measure(found.outcomes.at(found.best.value())), optimum);
    }
    QVERIFY(runSweep(plan_, {Objective::Cheapest}, replay).outcomes.size() < all_.size());
    const auto verdict = [&](const Goal& goal) {
      return sweepVerdict(plan_, goal, runSweep(plan_, goal, replay));
    };
    WEFT_CONTAINS(verdict({Objective::Cheapest, Seconds(1)}),
                  "finishes in 1.00 s. The fastest takes");
    WEFT_CONTAINS(verdict({.objective = Objective::Fastest, .rackLimit = Watts(5e3)}), "a rack");
    WEFT_CONTAINS(verdict({.objective = Objective::Fastest, .powerLimit = Watts(5e3)}), "in all");
    WEFT_CONTAINS(verdict({.objective = Objective::Fastest, .budget = 1}), "the budget of $1");
  }

  void aTypedGoalIsReadOrRefused() {
    const Goal goal = Goal::parse(
        {.objective = "cheapest", .days = "2 days", .budget = "$4.5M", .kilowatts = "1.5 MW"});
    QCOMPARE(goal.deadline, Seconds(172'800));
    QCOMPARE(goal.budget, 4.5e6);
    QCOMPARE(goal.powerLimit, Watts(1.5e6));
    QCOMPARE(errorOf([] { Goal::parse({.rackKilowatts = "lots"}); }),
             "\"lots\" is not a limit such as 40 kW.");
    WEFT_CONTAINS(errorOf([] { Goal::parse({.objective = "best"}); }), "all, cheapest, fastest");
  }

  void aJournalOfAnotherReleaseIsRefusedAndKept() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("journal");
    const QByteArray earlier = "{\"weft_sweep\":\"" + plan_.fingerprint().toLatin1() +
                               "\"}\n{\"design\":0,\"jct_s\":1,\"racks\":1}\n";
    writeFileAtomically(path, earlier);
    WEFT_CONTAINS(errorOf([&] { SweepJournal(plan_, path); }), "another release of Weft");
    QCOMPARE(contentOf(path), earlier);
  }

  void anInterruptedSweepResumesToTheSameResult() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("journal");
    {
      SweepJournal journal(plan_, path);
      const CancelToken cancel;
      const SweepProgress progress{.onAdvance = [&](int done, int) {
        if (done == 14) cancel.cancel();
      }};
      QVERIFY_THROWS_EXCEPTION(
          Cancelled, runSweep(plan_, {}, journal.around(localRunner(plan_, 1, cancel)), progress));
    }
    QVERIFY(QFile::resize(path, QFileInfo(path).size() - 20));
    SweepJournal journal(plan_, path);
    QCOMPARE(journal.size(), 13);
    std::size_t evaluated = 0;
    const Runner counting = [&](std::span<const int> designs, Depth depth,
                                const OnOutcome& onOutcome) {
      evaluated += designs.size();
      localRunner(plan_)(designs, depth, onOutcome);
    };
    QVERIFY(runSweep(plan_, {}, journal.around(counting)).outcomes == all_);
    QCOMPARE(evaluated, 5U);
    QCOMPARE(SweepJournal(plan_, path).size(), 18);
    const SweepPlan other(sizedAs("gpus=8"), {axis("qps", "1")});
    WEFT_CONTAINS(errorOf([&] { SweepJournal(other, path); }), "not the journal of this sweep");
  }
};

WEFT_TEST(SearchTest)

}  // namespace weft::test

#include "search_test.moc"
