#include <cmath>

#include "model/checks/take_inventory.h"
#include "model/core/settings/fabric_settings.h"
#include "model/editing/part_editing.h"
#include "model/editing/variants.h"
#include "simengine/analysis/sweep/search.h"
#include "tests/simengine/serving/served.h"
#include "tests/support/harness.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/outcome_json.h"
#include "views/results/serving/serving_results.h"

namespace weft::test {

class CeilingTest : public QObject {
  Q_OBJECT

 private slots:
  void eachLimitIsNamedWhereItBinds_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("named");
    const QString pools =
        "gpus=16 model=llama-3.1-8b kv-heads=32 prefill-replicas=8 prompt-tokens=4000 "
        "output-tokens=20 ";
    const QString uploads =
        "gpus=16 model=llama-3.1-8b prompt-tokens=500 output-tokens=50 request-kb=20000 ";
    QTest::newRow("long prompts, short answers")
        << QString(oneH100) + "prompt-tokens=4000 output-tokens=10"
        << "Compute";
    QTest::newRow("fast answers in long contexts")
        << QString(oneH100) + "prompt-tokens=2000 output-tokens=4000 tpot-target-ms=15"
        << "HBM bandwidth";
    QTest::newRow("little room beside the weights") << QString(twoH100) << "KV cache";
    QTest::newRow("KV transfers on a slow link") << pools + "nics-per-server=1 nic-gbps=100"
                                                 << "Interconnect (fabric)";
    QTest::newRow("KV transfers through old PCIe")
        << pools + "gpu=A100 nics-per-server=1 nic-gbps=400"
        << "Interconnect (PCIe)";
    QTest::newRow("tensor parallel across servers")
        << "gpus=8 gpus-per-server=1 nic-gbps=100 tp=8 prompt-tokens=2000 output-tokens=50"
        << "Interconnect (fabric)";
    QTest::newRow("uploads through the front end")
        << uploads + "networks=compute,frontend request-kb=400000"
        << "Interconnect (front-end network)";
    QTest::newRow("uploads through one firewall") << uploads + "firewalls=1 load-balancers=4"
                                                  << "Firewall";
    QTest::newRow("uploads through one balancer")
        << uploads + "firewalls=2 firewall=generic-firewall-100g load-balancers=1"
        << "Load balancer";
    QTest::newRow("more users than sessions") << "gpus=4096 firewalls=1 load-balancers=2"
                                              << "Firewall (sessions)";
    QTest::newRow("a small batch") << QString(oneH100) + "max-sequences=8"
                                   << "Requests in a step";
  }

  void eachLimitIsNamedWhereItBinds() {
    QFETCH(QString, settings);
    QFETCH(QString, named);
    const ServingResult result = served(settings);
    QCOMPARE(limitText(result), named);
    LoadTester tester(result.service);
    QVERIFY(tester.at(result.ceiling).meetsTarget());
    QVERIFY(!tester.at(result.ceiling + 1).meetsTarget());
    QVERIFY(LoadTester(*result.service.withTwice(result.limit)).ceiling() > 1.2 * result.ceiling);
  }

  void aGatewayPassesItsThroughputAndHoldsItsSessions() {
    Scenario scenario = servingAs(
        "gpus=16 model=llama-3.1-8b prompt-tokens=500 output-tokens=50 request-kb=20000 "
        "load-balancers=1 concurrency=2000");
    WEFT_NEAR(served(scenario).atDemand.tokensPerSecond,
              20e9 / 8 / (20e6 + 500 * 4 + 50 * 300) * 50, 0.02);
    scenario.catalog.add(withField(scenario.catalog.at("generic-load-balancer-20g"),
                                   scenario.catalog, "gateway.sessions", "40"));
    const ServingResult result = served(scenario);
    QCOMPARE(result.ceiling, 40);
    QCOMPARE(result.atDemand.refused, 1960);
    QCOMPARE(limitText(result), "Load balancer (sessions)");
  }

  void gatewaysAreBoughtPoweredAndLinked() {
    for (const QString size : {"gpus=16", "gpus=2048", "gpus=256 grow-to=1024"}) {
      const Inventory without = takeInventory(sizedAs(size + " networks=compute,frontend,oob"));
      const Inventory with = takeInventory(
          sizedAs(size + " networks=compute,frontend,oob firewalls=2 load-balancers=3"));
      QCOMPARE(quantityOf(with.bom, PartKind::Firewall, Network::Frontend), 2);
      QCOMPARE(quantityOf(with.bom, PartKind::LoadBalancer, Network::Frontend), 3);
      // Their ports may change the front end's switches, so the totals differ by more or less.
      double cost = 0;
      Watts power;
      for (const BomLine& line : with.bom.lines) {
        if (!line.part->gateway) continue;
        cost += line.total().value().amount();
        power += line.power;
      }
      QCOMPARE(cost, 2 * 35'000 + 3 * 30'000);
      QCOMPARE(power.value(), 2 * 300 + 3 * 250);
      QVERIFY(with.bom.cost.amount() > without.bom.cost.amount());
      QCOMPARE(with.fabric.linksOf({"frontend.load-balancers.links"}).count, 6);
      QCOMPARE(codesOf(with.findings), codesOf(without.findings));
    }
  }

  void theGpusNeededMeetTheDemandAndFewerDoNot() {
    for (const QString demand : {"concurrency=3000", "arrival-rate=60 burst=2"}) {
      const ServingResult small = served("gpus=8 " + demand);
      QVERIFY(!small.meetsDemand());
      const auto on = [&](qint64 gpus) {
        return served(QString("gpus=256 serving-gpus=%1 %2").arg(gpus).arg(demand));
      };
      QVERIFY(on(*small.gpusNeeded).meetsDemand());
      QVERIFY(!on(*small.gpusNeeded - small.plan.decode.gpusPerReplica()).meetsDemand());
    }
    Scenario scenario = servingAs("gpus=8 concurrency=3000");
    findingOf(Study(scenario).evaluation().findings(), "latency-target").fix(scenario);
    QVERIFY(served(scenario).meetsDemand());
  }

  void aMissedTargetIsAFindingWithTypedArguments() {
    const Evaluation evaluation =
        Study(servingAs(QString(twoH100) + "concurrency=200 ttft-target-ms=1500")).evaluation();
    const ServingResult& serving = *evaluation.serving();
    const Finding missed = findingOf(evaluation.findings(), "latency-target");
    QStringList identities;
    for (const Value& argument : missed.arguments) identities << argument.identity();
    QCOMPARE(identities, QStringList({QString::number(serving.ceiling), "ttft", "1.5", "kv-cache",
                                      "200", QString::number(*serving.gpusNeeded), "2"}));
    WEFT_CONTAINS(missed.detail(), "The limit: KV cache. The demand of 200 users is not met");
    WEFT_CONTAINS(
        findingOf(Study(servingAs(QString(twoH100) + "tpot-target-ms=1")).evaluation().findings(),
                  "latency-target")
            .detail(),
        "Even for one user, the time per output token (TPOT) is over 1.00 ms");
  }

  void separatePoolsSendTheCacheAndSmoothTheAnswers() {
    const QString design =
        "gpus=2 gpus-per-server=1 model=llama-3.1-8b prompt-tokens=8192 output-tokens=200 "
        "concurrency=16 ";
    const ServingResult pools = served(design + "prefill-replicas=1");
    // 131,072 bytes a token, over one 400G NIC.
    WEFT_NEAR(pools.service.cell.prefill->cost.kvTransfer(8192).value(), 8192 * 131'072 / 50e9,
              0.15);
    QVERIFY(pools.atDemand.itl.p99 < served(design).atDemand.itl.p99 / 5);
  }

  void collectivesAcrossServersFeelTheFabric() {
    for (const QString layout :
         {"model=deepseek-v3 precision=fp8 tp=1 serving-ep=64", "model=llama-3.1-405b tp=16"}) {
      const QString design =
          "gpus=128 wiring=tor servers-per-leaf=1 balancing=spray concurrency=2000 " + layout;
      QVERIFY(served(design + " oversubscription=4").atDemand.tokensPerSecond <
              0.95 * served(design).atDemand.tokensPerSecond);
    }
    const ServingResult staged = served("gpus=16 model=llama-3.1-405b");
    QCOMPARE(layoutText(staged.plan.decode), "TP 8 × PP 2");
    QVERIFY(staged.service.axes().at(1).crossesFabric);
  }

  void aModelThatDoesNotFitGetsAFindingAndFigures() {
    const Evaluation evaluation =
        Study(servingAs("gpus=1 gpus-per-server=1 model=llama-3.1-70b")).evaluation();
    QVERIFY(codesOf(evaluation.findings()).contains("serving-out-of-memory"));
    QCOMPARE(evaluation.serving()->ceiling, 0);
    QVERIFY(evaluation.serving()->atDemand.tokensPerSecond > 0);
  }

  void trainingAndServingShowWhatTheyCostEachOther() {
    const QString design =
        "gpus=128 networks=compute wiring=tor servers-per-leaf=4 oversubscription=8 "
        "placement=scattered balancing=spray model=llama-3.1-70b tp=8 pp=1 batch=24 seq=2048 "
        "serving-tp=16 concurrency=400 ";
    const Evaluation shared = Study(sizedAs(design + "serving-gpus=64")).evaluation();
    const ServingResult& serving = *shared.serving();
    for (const int gpu : shared.training()->tenants.front().gpus)
      QCOMPARE(std::ranges::count(serving.plan.gpus, gpu), 0);
    QVERIFY(shared.training()->completion > serving.sharing->completionUndisturbed);
    QVERIFY(shared.training()->timeIn(StepPart::OtherJobs) > Seconds());
    QVERIFY(serving.atDemand.tokensPerSecond < serving.sharing->tokensUndisturbed);
    WEFT_NEAR(shared.jobEnergy()->value(),
              (shared.inventory->bom.power * shared.training()->completion).value() / 2, 1e-12);
    const Evaluation inTurn = Study(sizedAs(design + "workload=either")).evaluation();
    QCOMPARE(serving.sharing->completionAlone, inTurn.training()->completion);
    QCOMPARE(serving.sharing->ceilingAlone, inTurn.serving()->ceiling);
  }

  void aMillionTokensCostTheirTimeOnTheCluster() {
    const Scenario scenario =
        servingAs(QString(twoH100) + "gpu-hour-price=3 energy-price=0.1 pue=1.5");
    const Evaluation evaluation = Study(scenario).evaluation();
    const ServingOutcome outcome = *outcomeOf(evaluation, scenario.settings).serving;
    const double hours = 1e6 / outcome.tokensPerSecond / 3600;
    const double kilowatts = evaluation.inventory->bom.power.value() / 1e3;
    WEFT_NEAR(inKilowattHours(outcome.energyPerMillion), kilowatts * hours, 1e-9);
    WEFT_NEAR(outcome.costPerMillion, hours * (2 * 3 + kilowatts * 1.5 * 0.1), 1e-6);
    QCOMPARE(Value::in(Unit::UnitPrice, 0.00423).text(), "$0.00423");
  }

  void variantsAndSweepsAreJudgedByTheCeiling() {
    Project project = Project::of(servingAs("gpus=8 gpu=H100 concurrency=3000"));
    addVariant(project, 0, "H200", {{"gpu", "H200"}});
    const Comparison comparison = compareVariants(project);
    const Outcome& larger = comparison.variants[1].outcome;
    QCOMPARE(comparison.variants[1].causes.at(0).users,
             larger.serving->ceiling - comparison.variants[0].outcome.serving->ceiling);
    WEFT_CONTAINS(comparisonSentence(comparison, 1), "more users");
    const Table table = comparisonTable(comparison);
    const auto titleOf = [](const Table::Row& row) { return row.text(0); };
    QCOMPARE(std::ranges::count(table.rows, "What sets it", titleOf), 1);
    QCOMPARE(std::ranges::count(table.rows, "MFU", titleOf), 0);
    QVERIFY(outcomeFromJson(toJson(larger)).serving == larger.serving);

    const Scenario base = project.scenario(0);
    const SweepPlan plan(base, {SweepAxis::parse(setting::gpus, "8..64+8", base.catalog)});
    const SweepResult cheapest = runSweep(plan, {Objective::Cheapest}, localRunner(plan));
    QCOMPARE(cheapest.outcomes.at(*cheapest.best).gpus, (*served(base).gpusNeeded + 7) / 8 * 8);
    QCOMPARE(*runSweep(plan, {Objective::Fastest}, localRunner(plan)).best, 7);
  }
};

WEFT_TEST(CeilingTest)

}  // namespace weft::test

#include "ceiling_test.moc"
