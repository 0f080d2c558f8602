#include "simengine/analysis/compare/decision.h"

#include "model/checks/growth.h"
#include "model/editing/variants.h"
#include "model/physical/bom/ownership.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/decision_results.h"
#include "views/results/compare/decision_text.h"

namespace weft::test {

class DecisionTest : public QObject {
  Q_OBJECT

  static constexpr auto design = "gpus=64 switch-ports=16 networks=compute,oob transport=ib ";

  static Comparison tested(const QString& base, const QString& change) {
    Project project = Project::of(sizedAs(design + base));
    addVariant(project, 0, "", settingsOf(change));
    Comparison comparison = compareVariants(project);
    addAcceptance(comparison);
    return comparison;
  }

  static Money millions(double amount) { return Money::fromAmount(amount * 1e6); }

  /// Two sound variants that run alike, with round and firm prices: A's network costs 10 M and
  /// B's 11 M, and the GPUs' time is worth 100 M.
  static Comparison twoOffers() {
    static const Comparison same = tested("", "");
    Comparison comparison = same;
    for (ComparedVariant& variant : comparison.variants) {
      variant.deal.today = {.gpus = 64,
                            .network = millions(variant.name == "A" ? 10 : 11),
                            .servers = millions(100),
                            .gpuTime = millions(100)};
      variant.deal.full = variant.deal.today;
      variant.deal.openPrices.clear();
      variant.outcome.training.value().fabricLoss = 0;
    }
    return comparison;
  }

  static QString choice(const Comparison& comparison) {
    return comparisonJson(comparison).value("recommended").toString("none");
  }
  static QString words(const Comparison& comparison) {
    const Decision decision = decide(comparison);
    return decisionText(decision) + ' ' + turningSentences(decision).join(' ');
  }

 private slots:
  void aJobThatDoesNotFitIsNotRecommended() {
    Project project = Project::of(sizedAs("gpus=16 model=llama-3.1-405b networks=compute,oob"));
    addVariant(project, 0, "larger", {{"gpus", "256"}});
    Comparison comparison = compareVariants(project);
    addAcceptance(comparison);
    QVERIFY(comparison.variants[0].outcome.lacksMemory());
    QVERIFY(!comparison.variants[0].outcome.isBuildable());
    QVERIFY(decide(comparison).recommended() == &comparison.variants[1]);
  }

  void theCostsAreThoseOfTheGrowthPlanAndOfOwnership() {
    const Comparison comparison = tested("grow-to=128", "");
    const Scenario& scenario = comparison.base().study.scenario();
    const Bom all = planGrowth(scenario).allPurchases();
    const QJsonValue json = comparisonJson(comparison).value("variants")[0];
    QCOMPARE(json["full_build_cost"].toDouble(), all.cost.amount());
    QVERIFY(json["full_build_cost"].toDouble() > json["cost"].toDouble());
    const Ownership sums = ownershipOf(all, scenario.settings);
    WEFT_NEAR(json["ownership_cost"].toDouble(), sums.totalWithoutServers().amount(), 1e-3);
    QCOMPARE(comparison.base().deal.full.servers, sums.servers.value());
    QCOMPARE(decisionTable(decide(comparison)).rows.size(), 6U);
  }

  void gpuTimeIsWorthItsPriceOrElseTheServers() {
    const Deal bought = dealOf(Study(sizedAs(design)));
    QVERIFY(bought.full.servers.cents() > 0);
    QCOMPARE(bought.full.gpuTime.value(), bought.full.servers);
    const Deal rented = dealOf(Study(sizedAs(design + QString("gpu-hour-price=2 years=3"))));
    QCOMPARE(rented.full.gpuTime.value().amount(), 2.0 * 64 * 3 * 8760);
  }

  void laterPhasesOutweighTheFirstDay() {
    Comparison offers = twoOffers();
    QCOMPARE(choice(offers), "A");
    WEFT_CONTAINS(words(offers), "$1.00 M less, a discount of 9.09 %");
    for (ComparedVariant& variant : offers.variants) {
      variant.deal.full.gpus = 256;
      variant.deal.full.network = millions(variant.name == "A" ? 46 : 40);
    }
    QCOMPARE(choice(offers), "B");
    WEFT_CONTAINS(words(offers), "If the cluster never grows, A costs least.");
    offers.variants[1].deal.laterError = Value("no room");
    QCOMPARE(choice(offers), "A");
  }

  void lostGpuTimeOutweighsACheaperNetwork() {
    Comparison offers = twoOffers();
    TrainingOutcome& slow = offers.variants[0].outcome.training.value();
    slow.completion = slow.completion / 0.95;
    const Decision decision = decide(offers);
    QCOMPARE(decision.offers[0].wholeCost(), millions(10 + 100 + 5));
    QCOMPARE(choice(offers), "B");
    // At a fifth of its worth, the time lost costs the 1 M that A saves.
    WEFT_NEAR(decision.turns.hourPrice.value().price, 20e6 / (64 * 5 * 8760), 1e-6);
    QVERIFY(!decision.turns.hourPrice.value().isAbove);
    for (ComparedVariant& variant : offers.variants) variant.deal.full.gpuTime.reset();
    QCOMPARE(choice(offers), "none");
    WEFT_CONTAINS(words(offers), "Ask for the price of: " + offers.base().deal.server);
  }

  void latePartsKeepTheGpusWaiting() {
    Comparison offers = twoOffers();
    QCOMPARE(decide(offers).turns.weeksOfDelay.value(), 3);  // 1 M at 384 k a week
    for (ComparedVariant& variant : offers.variants) variant.deal.serverWeeks = 10;
    offers.variants[0].deal.networkWeeks = 20;
    offers.variants[1].deal.networkWeeks = 4;
    WEFT_NEAR(decide(offers).offers[0].waiting().amount(), 100e6 * 70 / (5 * 365), 1e-6);
    QCOMPARE(choice(offers), "B");
    offers.variants[1].deal.networkWeeks.reset();
    WEFT_CONTAINS(words(offers), "Ask for the delivery time of B.");
  }

  void onlyEstimatesThatDifferLeaveItOpen() {
    Comparison offers = twoOffers();
    for (ComparedVariant& variant : offers.variants)
      variant.deal.openPrices["both"] = {.name = "Shared", .estimated = 2e6, .unpriced = 5};
    QCOMPARE(choice(offers), "A");
    offers.variants[0].deal.openPrices["a"] = {.name = "Optic", .estimated = 6e6};
    offers.variants[1].deal.openPrices["b"] = {.name = "Switch", .estimated = 8e6};
    QCOMPARE(decide(offers).leads.at(0).priceDoubt, millions(2.5));
    QCOMPARE(choice(offers), "none");
    WEFT_CONTAINS(words(offers), "A and B cannot be told apart");
    WEFT_CONTAINS(words(offers), "firm price of: Switch; Optic.");
  }

  void eachOfferOfATieHasAPriceAskedFor() {
    Comparison offers = twoOffers();
    offers.variants.push_back(offers.variants[1]);
    offers.variants[2].name = "C";
    offers.variants[2].deal.full.network = millions(11.5);
    for (const char* part : {"A1", "A2", "A3"})
      offers.variants[0].deal.openPrices[part] = {.name = part, .estimated = 5e6};
    offers.variants[2].deal.openPrices["C1"] = {.name = "C1", .estimated = 4e6};
    WEFT_CONTAINS(words(offers), "firm price of: A1; A2; A3; C1.");
  }

  void theRowsCanBeSeenToAddUp() {
    Comparison offers = twoOffers();
    offers.variants[1].deal.full.servers = millions(100.4);
    const Table table = decisionTable(decide(offers));
    QCOMPARE(table.rows[0].text(2), "$11.0 M");
    QCOMPARE(table.rows[1].text(2), "$100.4 M");
    QCOMPARE(table.rows[4].text(1), "$110.0 M");
    QCOMPARE(table.rows[4].text(2), "$111.4 M (+$1.40 M)");
  }

  void minutesOnAJobOfMonthsAreNoDifference() {
    Comparison offers = twoOffers();
    Seconds& time = offers.variants[1].outcome.training.value().completion;
    const Seconds before = time;
    time = before * 0.9999;
    WEFT_CONTAINS(comparisonSentence(offers, 1), "takes as long");
    time = before * 0.9;
    WEFT_CONTAINS(comparisonSentence(offers, 1), "sooner");
  }

  void aTrifleDecidesNothing() {
    Comparison offers = twoOffers();
    offers.variants[1].deal.full.network = millions(10.001);
    QCOMPARE(choice(offers), "none");
    WEFT_CONTAINS(words(offers), "practically the same");
  }

  void aMissingPriceIsNoSaving() {
    Comparison offers = twoOffers();
    offers.variants[1].deal.openPrices["x"] = {.name = "Cable", .unpriced = 1};
    QCOMPARE(choice(offers), "A");
    offers.variants[0].deal.openPrices["x"] = {.name = "Cable", .unpriced = 2};
    QCOMPARE(choice(offers), "none");
    WEFT_CONTAINS(words(offers), "Ask for the price of: Cable.");
  }

  void whatFailsOrIsUntestedIsNeverRecommended() {
    Comparison comparison = tested("gpu-hour-price=0", "oversubscription=4");
    QCOMPARE(standingOf(comparison.variants[1]), Standing::FailsTests);
    QCOMPARE(choice(comparison), "A");
    WEFT_CONTAINS(words(comparison), "less, but is ruled out");
    for (ComparedVariant& variant : comparison.variants) variant.acceptance.reset();
    QCOMPARE(choice(comparison), "none");
    testContenders(comparison);
    QCOMPARE(choice(comparison), "A");
    comparison.variants[0].outcome.problem = Problem{.reason = "broken"};
    QCOMPARE(choice(comparison), "none");
  }

  void aSmallerClusterIsWeighedForTheSameWork() {
    const Comparison comparison = tested("", "gpus=32");
    const Decision decision = decide(comparison);
    QCOMPARE(decision.offers[0].scale, 1.0);
    WEFT_NEAR(decision.offers[1].scale, 2.0, 0.1);
  }
};

WEFT_TEST(DecisionTest)

}  // namespace weft::test

#include "decision_test.moc"
