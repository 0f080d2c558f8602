#include <algorithm>
#include <map>

#include <QTest>

#include "model/checks/take_inventory.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drills.h"
#include "simengine/analysis/failures/ranking.h"
#include "simengine/analysis/traffic/link_trace.h"
#include "simengine/study/drill_result.h"
#include "simengine/study/failures/assessor.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/failures/drill_results.h"
#include "views/results/training/link_trace_results.h"

namespace weft::test {

/// Eight servers, each on a leaf of its own with two links to each of four spines. All of the
/// gradients cross the spines, and nothing hides them.
const QString drillDesign =
    "gpus=64 switch-ports=16 wiring=tor balancing=spray model=llama-3.1-8b tp=8 pp=1 "
    "stack=megatron ";

struct Drilled {
  explicit Drilled(const QString& changes = {})
      : scenario(sizedAs(drillDesign + changes)), inventory(takeInventory(scenario)) {}

  [[nodiscard]] Failure part(const QString& name, FailedPart kind = FailedPart::Link) const {
    return failureNamed(scenario, inventory, name, kind);
  }

  [[nodiscard]] Study struckBy(const Drill& drill) const {
    Scenario struck = scenario;
    setDrill(struck, drill);
    return Study(struck);
  }

  [[nodiscard]] Simulation run(const Drill& drill) const { return struckBy(drill).simulation(); }

  [[nodiscard]] DrillResult with(const Failure& failure, double moment = 0.5) const {
    return *run({{failure}, moment}).drill;
  }

  Scenario scenario;
  Inventory inventory;
};

Seconds gradientTime(const Simulation& simulation) {
  return std::ranges::find(simulation.training->axes, ParallelAxis::Data, &AxisResult::axis)
      ->time.transfer;
}

class FailuresTest : public QObject {
  Q_OBJECT

 private slots:
  void aLostSpineTakesItsShareOfTheBandwidth() {
    const Drilled design;
    const Simulation healthy = design.run({});
    const Simulation struck = design.run({{design.part("spine-1")}});
    WEFT_NEAR(gradientTime(struck) / gradientTime(healthy), 4.0 / 3, 0.05);
    const FailureEffect& effect = struck.drill->effect;
    QCOMPARE(effect.impact, JobImpact::Reroutes);
    WEFT_NEAR(effect.outage.total().value(), 1.05, 1e-9);
    WEFT_NEAR(effect.slowdown.median, struck.training->step / healthy.training->step - 1, 0.03);
    QCOMPARE(effect.overloadedLinks, 8 * 6);
    QVERIFY(struck.training->completion > healthy.training->completion);
    for (const int link : siteOf(design.part("spine-1"), design.inventory).links)
      QCOMPARE(struck.training->loads.utilisation(link), 0);
    const Finding finding = findingOf(struck.findings, "failures-in-force");
    QCOMPARE(finding.severity(), Severity::Warning);
    WEFT_CONTAINS(finding.detail(), "spine-1 is down. Traffic reroutes after 1.05");
  }

  void hashedFlowsWaitForTheirTimerAndVaryWithTheSeed() {
    const Drilled design("balancing=ecmp");
    const FailureEffect effect = design.with(design.part("spine-1")).effect;
    WEFT_NEAR(effect.outage.total().value(), 4.3, 1e-9);
    QCOMPARE(effect.slowdown.seeds, 5);
    QVERIFY(effect.slowdown.least < effect.slowdown.most);
  }

  void aFailureInMidCollectiveResumesWhatIsLeft() {
    const Drilled design("congestion=pfc");
    const double usual = gradientTime(design.run({})).value();
    const double degraded = gradientTime(design.run({{design.part("spine-1")}})).value();
    for (const double moment : {0.0, 0.25, 0.9}) {
      const Interruption course = *design.with(design.part("spine-1"), moment).interruption;
      WEFT_NEAR((*course.taken - course.usual).value() - 1.05, (1 - moment) * (degraded - usual),
                1e-6);
      QCOMPARE(course.stages.size(), 3U);
      QCOMPARE(std::ranges::max(course.stages[1].utilisation), 0);
      const int dead = siteOf(design.part("leaf-1,spine-1"), design.inventory).links.at(0);
      const int alive = siteOf(design.part("leaf-1,spine-2"), design.inventory).links.at(0);
      QVERIFY(course.stages[0].utilisation[dead] > 0.9);
      QCOMPARE(course.stages[2].utilisation[dead], 0);
      WEFT_NEAR(course.stages[2].utilisation[alive], 1, 1e-6);
    }
  }

  void ringsThatMissTheFailureGoOn() {
    const Drilled design("wiring=rail");
    const Interruption course = *design.with(design.part("server-1,leaf-1")).interruption;
    WEFT_NEAR(course.stages.at(1).rateShare, 7.0 / 8, 1e-6);
    QVERIFY(!course.taken);
  }

  void aHalfSpeedOpticHalvesSprayingButNotAdaptiveRouting() {
    const auto slowdownWith = [](const QString& balancing) {
      const Drilled design("balancing=" + balancing);
      return gradientTime(
                 design.run({{design.part("leaf-1,spine-1").in(FailureMode::Degraded, 0.5)}})) /
             gradientTime(design.run({}));
    };
    WEFT_NEAR(slowdownWith("spray"), 2, 0.05);
    WEFT_NEAR(slowdownWith("adaptive"), 8 / 7.5, 0.05);
  }

  void aFlapStallsTheJobUntilItOutlastsTheRetries() {
    const Drilled design;
    const Failure flap = design.part("server-1,leaf-1").in(FailureMode::Flapping, 0);
    const DrillResult brief = design.with(flap);
    QCOMPARE(brief.effect.impact, JobImpact::Stalls);
    WEFT_NEAR(*brief.completion / brief.usualCompletion, 60 / (60 - 4.3), 1e-9);
    QCOMPARE(Drilled("flap-down-s=31").with(flap).effect.impact, JobImpact::Restarts);
    WEFT_NEAR(
        design.with(design.part("leaf-1,spine-1").in(FailureMode::Flapping, 0)).effect.stalledShare,
        1.05 / 60, 1e-9);
  }

  void aLostServerCostsARestartFromTheCheckpoint() {
    const Drilled design("checkpoint-minutes=60 job-gpus=56");
    const Simulation struck = design.run({{design.part("server-2")}});
    const FailureEffect& effect = struck.drill->effect;
    QCOMPARE(effect.impact, JobImpact::Restarts);
    WEFT_NEAR(effect.outage.timeout.value(), 7 * 4.3, 1e-9);
    QCOMPARE(effect.outage.lostWork.value(), 1800);
    QCOMPARE(struck.training->job.gpus(), design.run({}).training->job.gpus());
    WEFT_NEAR((struck.training->completion - struck.drill->usualCompletion).value(),
              effect.outage.total().value(), 1e-3);
  }

  void aJobRestartsOnTheNicsThatAreLeft() {
    const Drilled design("wiring=rail");
    const Study struck = design.struckBy({{design.part("leaf-1")}});
    const Evaluation evaluation = struck.evaluation();
    QCOMPARE(evaluation.simulation->drill->effect.serversLost, 0);
    WEFT_NEAR(gradientTime(*evaluation.simulation) / gradientTime(design.run({})), 2, 0.05);
    const int link = siteOf(design.part("server-1,leaf-2"), design.inventory).links.at(0);
    WEFT_CONTAINS(traceSentences(traceLink(struck, link)).join(' '), "data parallel");
  }

  void anotherTenantsServerIsNotTheJobsLoss() {
    const Drilled design("other-jobs=busy:32");
    const Simulation struck = design.run({{design.part("server-8")}});
    QCOMPARE(struck.drill->effect.impact, JobImpact::Unaffected);
    QCOMPARE(struck.training->tenants[0].gpus.size(), 32U);
    QCOMPARE(struck.training->tenants[1].gpus.size(), 24U);
    QVERIFY(design.with(design.part("leaf-1,spine-1")).effect.bystanderLoss.value() < 1e-9);
    QVERIFY(!design.with(design.part("spine-1")).effect.bystanderLoss);
  }

  void losingEveryUplinkStopsTheJob() {
    const Drilled design;
    Drill drill;
    for (const char* spine : {"1", "2", "3", "4"})
      drill.failures.push_back(design.part(QString("leaf-1,spine-%1,all").arg(spine)));
    const Simulation struck = design.run(drill);
    QVERIFY(!struck.training && hasErrors(struck.findings));
    WEFT_CONTAINS(drillSentences(*struck.drill, design.scenario, design.inventory).join(' '),
                  "unreachable");
    WEFT_CONTAINS(findingOf(struck.findings, "stopped-by-failures").detail(), "unreachable");
  }

  void portsAndTrunksHoldSeveralLinks() {
    const Drilled twins("gpus=256 switch=SN5600 switch-ports=auto wiring=rail");
    QCOMPARE(siteOf(twins.part("leaf-1,spine-1", FailedPart::Port), twins.inventory).links.size(),
             2U);

    const Drilled halls("halls=2 core-room=yes room-distance-m=400");
    const Failure trunk = halls.part("Hall 1", FailedPart::Trunk);
    // 144 fibres, in connectors of 12.
    QCOMPARE(siteOf(trunk, halls.inventory).links.size(), 12U);
    QVERIFY(halls.with(trunk).effect.slowdown.median > 0);
    WEFT_CONTAINS(errorOf([&] { std::ignore = halls.part("server-1,leaf-1", FailedPart::Trunk); }),
                  "one room");
  }

  void servingLosesTheReplicasOfALostServer() {
    const Drilled design("workload=serving");
    const Simulation struck = design.run({{design.part("server-3")}});
    QVERIFY(!struck.training);
    const auto [usual, left] = struck.drill->ceilings.value();
    WEFT_NEAR(1.0 * left / usual, 7.0 / 8, 0.03);
    const FailureEffect& effect = struck.drill->effect;
    QCOMPARE(effect.impact, JobImpact::Restarts);
    QCOMPARE(effect.restartedShare.value(), 1.0 / 8);
    QCOMPARE(effect.outage.lostWork, Seconds());
    WEFT_NEAR(1 + effect.slowdown.median, 8.0 / 7, 0.05);
  }

  void servingNeedsALinkOnlyIfItSendsThatWay() {
    const auto effectOn = [](const QString& layout) {
      const Drilled design("workload=serving concurrency=200 " + layout);
      return design.run({{design.part("leaf-1")}}).drill->effect;
    };
    const FailureEffect inServers = effectOn("serving-tp=8");
    QCOMPARE(inServers.impact, JobImpact::Unaffected);
    QCOMPARE(inServers.slowdown.median, 0.0);
    QVERIFY(hangsTheJob(effectOn("serving-tp=8 prefill-gpus=32").impact));
  }

  void aDrillStrikesServingTooWhereTheProjectTrains() {
    const Drilled design("concurrency=200 serving-tp=8");
    const auto drill = design.run({{design.part("server-1")}}).drill;
    QVERIFY(drill->hitsTheJob() && !drill->effect.isOfServing());
    QCOMPARE(drill->onServing.value().impact, JobImpact::Restarts);
    QCOMPARE(drill->onServing->outage.lostWork, Seconds());
    QCOMPARE(design.run({{design.part("leaf-1")}}).drill->onServing.value().impact,
             JobImpact::Unaffected);
  }

  void aLostManagementSwitchIsCounted() {
    const Drilled design;
    const Fabric& fabric = design.inventory.fabric;
    const int link = static_cast<int>(
        std::ranges::find(fabric.links, Network::OutOfBand, &Link::network) - fabric.links.begin());
    const FailureEffect effect =
        design.with(failureOfDevice(fabric, fabric.links[link].upper.device)).effect;
    QCOMPARE(effect.impact, JobImpact::Unaffected);
    QVERIFY(effect.unmanagedDevices > 0);
  }

  void savedFailuresSurviveResizing() {
    Drilled design("switch-ports=32 wiring=rail gpus=256");
    const Drill drill{
        {design.part("leaf-2,spine-3,2").in(FailureMode::Degraded, 0.25), design.part("server-32")},
        0.3};
    saveDrill(design.scenario, "Two <faults>", drill);
    const std::vector<int> before = siteOf(drill.failures[0], design.inventory).links;
    applySettings(design.scenario, settingsOf("gpus=192"));
    design.inventory = takeInventory(design.scenario);
    QCOMPARE(savedDrill(design.scenario, "Two <faults>"), drill);
    QVERIFY(siteOf(drill.failures[0], design.inventory).links != before);
    const DrillResult result = *design.run(drill).drill;
    QCOMPARE(describeFailures(result.failures, design.scenario, design.inventory),
             QStringList{"Link 2 of leaf-2 ↔ spine-3 runs at 25.0 %"});
    QCOMPARE(describeFailures(result.missing, design.scenario, design.inventory),
             QStringList{"server-32 is down"});
  }

  void failuresCountWhereNoJobCanRun() {
    const Drilled design("job-gpus=128");
    QVERIFY(!design.run({}).training);
    const Study struck =
        design.struckBy({{design.part("server-2"), design.part("leaf-3"),
                          design.part("server-4,leaf-4").in(FailureMode::Flapping, 0)}});
    // The third server has lost its only leaf, and a flap passes.
    QCOMPARE(struck.cluster().usableGpus(), 64 - 2 * 8);
    QCOMPARE(struck.healthy().cluster().usableGpus(), 64);
    WEFT_CONTAINS(findingOf(struck.simulation().findings, "failures-in-force").detail(),
                  "server-2 is down; leaf-3 is down");
  }

  void aDrillKeepsTheCongestionModel() {
    const Drilled design("congestion=pfc");
    QVERIFY(design.struckBy({{design.part("spine-1")}}).cluster().congestion != nullptr);
  }

  void theRankingAgreesWithFailingEveryPart() {
    const Drilled design("gpus=56");
    const Fabric& fabric = design.inventory.fabric;
    const Study study(design.scenario);
    const Cluster& cluster = study.cluster();
    const TrainingResult& training = *study.simulation().training;
    const CancelToken cancel;
    const FailureAssessor assessor(study.scenario(), study.inventory(), cluster, training, cancel);
    std::map<qint64, int> slowly;
    const auto keyOf = [](const FailureEffect& effect) { return qRound64(effect.harm.value()); };
    const auto add = [&](const Failure& failure) {
      ++slowly[keyOf(assessor.assess({&failure, 1}))];
    };
    for (int device = 0; device < countOf(fabric.devices); ++device) {
      if (fabric.devices[device].network == Network::Compute) add(failureOfDevice(fabric, device));
    }
    for (int link = 0; link < countOf(fabric.links); ++link) {
      if (fabric.links[link].network == Network::Compute) add(failureOfLink(fabric, link));
    }
    const FailureRanking ranking = rankFailures(study);
    std::map<qint64, int> quickly;
    for (const RankedFailure& ranked : ranking.failures) {
      if (ranked.failure.mode == FailureMode::Down) quickly[keyOf(ranked.effect)] += ranked.alike;
    }
    QCOMPARE(quickly, slowly);
    QVERIFY(ranking.failures.size() < 16);
    QVERIFY(ranking.failures.front().effect.harm > ranking.failures.back().effect.harm);
  }
};

WEFT_TEST(FailuresTest)

}  // namespace weft::test

#include "failures_test.moc"
