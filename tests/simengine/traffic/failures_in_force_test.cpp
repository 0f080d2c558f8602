#include <QTemporaryDir>

#include "model/core/files.h"
#include "model/editing/drills.h"
#include "model/physical/bom/failure_site.h"
#include "model/sizing/sizing.h"
#include "simengine/analysis/traffic/link_trace.h"
#include "simengine/analysis/training/scaling.h"
#include "simengine/analysis/transport/transport_analysis.h"
#include "simengine/study/drill_result.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

class FailuresInForceTest : public QObject {
  Q_OBJECT

  /// Four leaves of eight one-GPU servers, each with one link to each of two spines.
  static Study thinFabric() {
    return Study(sizedAs(
        "networks=compute model=llama-3.1-8b servers=32 gpus-per-server=1 nics-per-server=1 "
        "wiring=tor switch-ports=16 servers-per-leaf=8 oversubscription=4 spines=2 "
        "balancing=spray congestion=pfc"));
  }

  static Study withoutFirstOf(const ItemId& group) {
    const Study whole = thinFabric();
    const Fabric& fabric = whole.inventory().fabric;
    Scenario scenario = whole.scenario();
    setDrill(scenario, {{failureOfDevice(fabric, fabric.devicesOf(group).first)}});
    return Study(scenario);
  }

 private slots:
  void halfTheSpinesDoubleAnAllToAll() {
    const auto seconds = [](const Study& study) {
      return benchmarkCollective(study, {Op::AllToAll, Algorithm::Direct, {gigabytes(1)}})
          .rows[0]
          .time.transfer.value();
    };
    // A leaf's 8 GPUs send 24/32 of their buffers to other leaves: 6 GB.
    WEFT_NEAR(seconds(thinFabric()), 6e9 / (2 * linkRate), 1e-9);
    WEFT_NEAR(seconds(withoutFirstOf(sized::spines)), 6e9 / linkRate, 1e-9);
  }

  void halfTheSpinesDoubleAPermutation() {
    for (const auto& [study, uplinks] :
         {std::pair(thinFabric(), 2), {withoutFirstOf(sized::spines), 1}}) {
      const std::vector<TrafficFlow> flows = flowsFrom(study, {.size = gigabytes(1)});
      std::array<int, 4> leaving{};
      for (const TrafficFlow& flow : flows)
        leaving.at(flow.from / 8) += flow.from / 8 != flow.to / 8 ? 1 : 0;
      WEFT_NEAR(std::ranges::max(analyseTraffic(study, flows).result.solved.finish),
                std::ranges::max(leaving) * 1e9 / (uplinks * linkRate), 1e-9);
    }
  }

  void aDeadServerGetsNoRankAndNoFlow() {
    const Study study = withoutFirstOf(sized::servers);
    CollectiveQuery query{Op::AllGather, Algorithm::Ring, {gigabytes(1)}};
    const CollectiveBenchmark benchmark = benchmarkCollective(study, query);
    QCOMPARE(benchmark.ranks, 31);
    const int ownLink = study.inventory().fabric.linksOf(sized::serverLinks).first;
    QCOMPARE(benchmark.loads.utilisation(ownLink), 0.0);
    QVERIFY(benchmark.loads.utilisation(ownLink + 1) > 0.9);
    query.ranks = 32;
    QCOMPARE(errorOf([&] { benchmarkCollective(study, query); }),
             "The collective needs 32 GPUs, and the failures in force leave 31.");

    const std::vector<TrafficFlow> flows = flowsFrom(study, {.size = gigabytes(1)});
    QCOMPARE(countOf(flows), 31);
    for (const TrafficFlow& flow : flows) QVERIFY(flow.from != 0 && flow.to != 0);
  }

  void aCollectiveWithoutServersNamesTheFailures() {
    Scenario scenario = sizedAs("networks=compute model=llama-3.1-8b gpus=8");
    const Study healthy(scenario);
    setDrill(scenario, {{failureNamed(scenario, healthy.inventory(), "server-1")}});
    QCOMPARE(errorOf([&] { benchmarkCollective(Study(scenario), {.sizes = {gigabytes(1)}}); }),
             "The collective needs 2 GPUs, and the failures in force leave 0.");
  }

  void theScalingCurveOutlivesAnotherJobsServers() {
    Scenario scenario = sizedAs(
        "networks=compute model=llama-3.1-8b gpus=128 wiring=tor switch-ports=32 hash-seeds=1 "
        "other-jobs=busy:96");
    const Study healthy(scenario);
    setDrill(scenario, {{failureNamed(scenario, healthy.inventory(), "leaf-7"),
                         failureNamed(scenario, healthy.inventory(), "leaf-8")}});
    std::vector<int> sizes;
    for (const ScalingPoint& point : scalingCurve(Study(scenario)))
      sizes.push_back(point.job.gpus());
    QVERIFY(sizes == std::vector({8, 16, 32}));
  }

  void theFindingGivesTheSlowdownsRangeOverSeeds() {
    Scenario scenario =
        sizedAs("model=llama-3.1-8b gpus=128 wiring=tor switch-ports=32 hash-seeds=2");
    const Study healthy(scenario);
    setDrill(scenario, {{failureNamed(scenario, healthy.inventory(), "spine-1"),
                         failureNamed(scenario, healthy.inventory(), "leaf-1,spine-2")}});
    const Study struck(scenario);
    const Simulation& simulation = struck.simulation();
    WEFT_CONTAINS(findingOf(simulation.findings, "failures-in-force").detail(),
                  " to " + Value::share(simulation.drill->effect.slowdown.most).text() +
                      ") over 2 hash seeds.");
  }

  void aTrafficFileMayNotUseADeadServer() {
    const QTemporaryDir folder;
    const TrafficSource source{.file = folder.filePath("t.csv")};
    writeFileAtomically(source.file, "src,dst,bytes\n1,31,1e6\n9,0,1e6\n");
    const auto errorOn = [&](const Study& study) {
      return errorOf([&] { analyseTraffic(study, flowsFrom(study, source)); });
    };
    QCOMPARE(errorOn(thinFabric()), "");
    WEFT_CONTAINS(errorOn(withoutFirstOf(sized::servers)),
                  "Flow 2 uses GPU 0, but its server server-1 has failed.");
  }

  void nothingIsTracedOrCountedOnADeadSpine() {
    const Study study = withoutFirstOf(sized::spines);
    const Fabric& fabric = study.inventory().fabric;
    const TransportAnalysis analysis = analyseTransport(study, CountedTraffic::Permutation);
    const IndexRange uplinks = fabric.linksOf(sized::uplinks);
    for (int link = uplinks.first; link < uplinks.end(); ++link) {
      const bool isDead = fabric.links[link].upper.device == fabric.devicesOf(sized::spines).first;
      QCOMPARE(traceLink(study, link).users.empty(), isDead);
      QCOMPARE(analysis.counters()[upwards(link)][PortCounter::Packets] == 0, isDead);
    }
    // Only the 4 links that are left can fail: singly, or as 6 pairs.
    QCOMPARE(findDetourCycle(study.cluster()).possible, 10.0);
  }

  void aLinkKeepsTheProductOfItsOwnAndItsEndsShares() {
    const Study study = thinFabric();
    const Fabric& fabric = study.inventory().fabric;
    const Link& link = fabric.links[0];
    const FaultMask faults{.links = {{0, 0.5}},
                           .devices = {{link.lower.device, 0.5}, {link.upper.device, 0.25}}};
    QCOMPARE(faults.leftOfLink(fabric, 0), 0.0625);
    QCOMPARE(faults.leftOfLink(fabric, 1), 0.25);
  }
};

WEFT_TEST(FailuresInForceTest)

}  // namespace weft::test

#include "failures_in_force_test.moc"
