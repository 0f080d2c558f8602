#include <numeric>

#include "model/editing/drawing.h"
#include "model/sizing/sizing.h"
#include "simengine/collectives/benchmark.h"
#include "simengine/collectives/schedules.h"
#include "simengine/flow/solver.h"
#include "simengine/study/heatmap.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class CollectivesTest : public QObject {
  Q_OBJECT

  static constexpr double payloadShare = 4096.0 / (4096 + 82);

  static CollectiveBenchmark run(const Scenario& scenario, Op op, Bytes size) {
    return benchmarkCollective(takeInventory(scenario).fabric, scenario.settings, op,
                               Algorithm::Auto, {size});
  }

  static double transferSeconds(const QString& settings, Op op) {
    return run(sizedAs(settings), op, gigabytes(1)).rows[0].time.transfer.value();
  }

 private slots:
  void twoServersNeedNoSwitch() {
    Scenario scenario = emptyScenario();
    const ItemId servers = drawServers(scenario, 2, 1, 1);
    const ItemId cable = addBundle(scenario, proposeBundle(scenario, servers, servers));
    const CollectiveTime time = run(scenario, Op::AllReduce, gigabytes(1)).rows[0].time;
    WEFT_NEAR(time.transfer.value(), 0.020 / payloadShare, 1e-9);
    QVERIFY(time.latency < microseconds(50));

    removeItems(scenario, {cable});
    QCOMPARE(errorOf([&] { run(scenario, Op::AllReduce, gigabytes(1)); }),
             "server-2 is unreachable from server-1.");
  }

  void aRingOnOneSwitchRunsAtLineRate() {
    Scenario scenario = emptyScenario();
    const ItemId servers = drawServers(scenario, 8, 1, 1);
    drawLinks(scenario, servers, drawSwitches(scenario, Role::Leaf, 1, 8), Pattern::TopOfRack, 1);
    const CollectiveRow row = run(scenario, Op::AllReduce, Bytes(100e6)).rows[0];
    WEFT_NEAR(row.time.transfer.value(), 0.0035 / payloadShare, 1e-9);
    WEFT_NEAR(inGigabytesPerSecond(row.busBandwidth), 50 * 0.0035 / row.time.total().value(), 1e-9);
    WEFT_NEAR(inGigabytesPerSecond(row.busBandwidth), 50, 0.05);
  }

  void leavesWithoutASpineAreUnreachable() {
    Scenario scenario = sizedAs("servers=16 wiring=tor switch-ports=64");
    removeItems(scenario, {sized::spines});
    WEFT_CONTAINS(errorOf([&] { run(scenario, Op::AllReduce, gigabytes(1)); }),
                  "server-5 is unreachable from server-4");
  }

  void oversubscriptionSlowsAllToAll() {
    const QString cluster =
        "servers=64 gpus-per-server=1 wiring=tor servers-per-leaf=16 switch-ports=32 "
        "balancing=spray ";
    // Each NIC sends 63/64 of the buffer; each of a leaf's 4 uplinks carries 4 × 48/64 of it.
    WEFT_NEAR(transferSeconds(cluster, Op::AllToAll), 0.020 * 63 / 64 / payloadShare, 1e-9);
    WEFT_NEAR(transferSeconds(cluster + "oversubscription=4", Op::AllToAll),
              0.020 * 3 / payloadShare, 1e-9);

    const Scenario tapered = sizedAs(cluster + "oversubscription=4");
    const Fabric fabric = takeInventory(tapered).fabric;
    const IndexRange uplinks = fabric.linksOf(sized::uplinks);
    const std::vector<int> hottest =
        hottestLinks(fabric, run(tapered, Op::AllToAll, gigabytes(1)).loads, uplinks.count);
    QCOMPARE(countOf(hottest), 16);
    for (const int link : hottest) QVERIFY(link >= uplinks.first && link < uplinks.end());
  }

  void hashingCollidesAndQueuePairsHelp() {
    const QString cluster = "gpus=1024 switch-ports=64 placement=scattered ";
    const double sprayed = transferSeconds(cluster + "balancing=spray", Op::AllReduce);
    const double many = transferSeconds(cluster + "qps=16", Op::AllReduce);
    const double one = transferSeconds(cluster, Op::AllReduce);
    QVERIFY(sprayed < many && many < one && one > 1.5 * sprayed);
    QCOMPARE(transferSeconds(cluster, Op::AllReduce), one);
  }

  void sprayingConservesBytesOverThreeTiers() {
    const Scenario scenario =
        sizedAs("servers=128 gpus-per-server=1 switch-ports=8 balancing=spray placement=scattered");
    const Fabric fabric = takeInventory(scenario).fabric;
    const LinkLoads loads = run(scenario, Op::AllReduce, gigabytes(1)).loads;
    std::vector<double> surplus(fabric.devices.size());
    for (int i = 0; i < countOf(fabric.links); ++i) {
      const double net = loads.busySeconds[upwards(i)] - loads.busySeconds[downwards(i)];
      surplus[fabric.links[i].upper.device] += net;
      surplus[fabric.links[i].lower.device] -= net;
    }
    QVERIFY(loads.utilisation(fabric.linksOf(sized::coreLinks).first) > 0);
    for (const double left : surplus) QVERIFY(std::abs(left) < 1e-12);
  }

  void aggregatedAllToAllMatchesFlowByFlow() {
    for (const QString balancing : {"ecmp", "spray"}) {
      const Scenario scenario =
          sizedAs("servers=8 wiring=tor switch-ports=32 oversubscription=2 balancing=" + balancing);
      const Fabric fabric = takeInventory(scenario).fabric;
      const Cluster cluster = buildCluster(fabric, scenario.settings);
      Collective all{Op::AllToAll, Algorithm::Direct, gigabytes(1), std::vector<int>(64)};
      std::iota(all.gpus.begin(), all.gpus.end(), 0);
      const auto finish = [&](bool isAggregated) {
        Router router(cluster);
        router.setOptions(RoutingOptions::from(scenario.settings, cluster.transport));
        FlowProblem problem(cluster.capacities);
        addAllToAll(problem, router, all, isAggregated, {});
        return std::ranges::max(solveFinishTimes(problem));
      };
      WEFT_NEAR(finish(true), finish(false), 0.05);
    }
  }
};

WEFT_TEST(CollectivesTest)

}  // namespace weft::test

#include "collectives_test.moc"
