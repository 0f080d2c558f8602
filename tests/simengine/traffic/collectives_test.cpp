#include <numeric>

#include <QThreadPool>

#include "model/editing/drawing.h"
#include "model/sizing/sizing.h"
#include "simengine/collectives/constants.h"
#include "simengine/study/heatmap.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

class CollectivesTest : public QObject {
  Q_OBJECT

  static Scenario onOneSwitch(int servers) {
    Scenario scenario = emptyScenario();
    const ItemId drawn = drawServers(scenario, servers, 1, 1);
    drawLinks(scenario, drawn, drawSwitches(scenario, Role::Leaf, 1, servers), Pattern::TopOfRack,
              1);
    scenario.settings.set(setting::protocol, "simple");
    return scenario;
  }

  /// Over all links, in both directions, for a message of one byte.
  static double bytesOnLinks(const Testbed& bed, Op op, Algorithm algorithm) {
    const std::vector<double> busy = bed.run(op, algorithm, gigabytes(1)).loads.busySeconds;
    double bytes = 0;
    for (int i = 0; i < countOf(busy); ++i) bytes += busy[i] * bed.cluster.capacities[i] / 1e9;
    return bytes;
  }

  static Collective allToAll(int gpus, Algorithm algorithm) {
    Collective all{Op::AllToAll, algorithm, gigabytes(1), std::vector<int>(gpus)};
    std::iota(all.gpus.begin(), all.gpus.end(), 0);
    return all;
  }

 private slots:
  void twoServersNeedNoSwitch() {
    Scenario scenario = emptyScenario();
    const ItemId servers = drawServers(scenario, 2, 1, 1);
    const ItemId cable = addBundle(scenario, proposeBundle(scenario, servers, servers));
    const CollectiveTime time =
        Testbed(scenario).run(Op::AllReduce, Algorithm::Auto, gigabytes(1)).rows[0].time;
    WEFT_NEAR(time.transfer.value(), 0.020 / payloadShare, 1e-9);
    QVERIFY(time.latency < microseconds(50));

    removeItems(scenario, {cable});
    QCOMPARE(
        errorOf([&] { (void)Testbed(scenario).run(Op::AllReduce, Algorithm::Auto, gigabytes(1)); }),
        "server-2 is unreachable from server-1.");
  }

  void aRingOnOneSwitchRunsAtLineRate() {
    const CollectiveRow row =
        Testbed(onOneSwitch(8)).run(Op::AllReduce, Algorithm::Ring, Bytes(100e6)).rows[0];
    WEFT_NEAR(row.time.transfer.value(), 0.0035 / payloadShare, 1e-9);
    WEFT_NEAR(inGigabytesPerSecond(row.busBandwidth), 50 * 0.0035 / row.time.total().value(), 1e-9);
    WEFT_NEAR(inGigabytesPerSecond(row.busBandwidth), 50, 0.04);
  }

  void moreBytesMakeNoMoreWork() {
    const Testbed bed(onOneSwitch(64));
    const CollectiveBenchmark small = bed.run(Op::ReduceScatter, Algorithm::Auto, gigabytes(4.3));
    const CollectiveBenchmark large = bed.run(Op::ReduceScatter, Algorithm::Auto, gigabytes(43));
    WEFT_NEAR(small.rows[0].time.total().value(), 0.0847 / payloadShare, 1e-3);
    WEFT_NEAR(large.rows[0].time.transfer / small.rows[0].time.transfer, 10, 1e-9);
    QCOMPARE(large.detail.flowTimes.size(), small.detail.flowTimes.size());
  }

  void eachAlgorithmMovesItsBytes() {
    for (const int ranks : {2, 5, 8}) {
      const Testbed bed(onOneSwitch(ranks));
      // Each message crosses two links.
      const double others = ranks - 1;
      for (const Algorithm algorithm : {Algorithm::Ring, Algorithm::Tree}) {
        WEFT_NEAR(bytesOnLinks(bed, Op::AllReduce, algorithm), 4 * others, 1e-9);
        WEFT_NEAR(bytesOnLinks(bed, Op::Broadcast, algorithm), 2 * others, 1e-9);
      }
      WEFT_NEAR(bytesOnLinks(bed, Op::AllReduce, Algorithm::HalvingDoubling), 4 * others, 1e-9);
      WEFT_NEAR(bytesOnLinks(bed, Op::AllGather, Algorithm::Ring), 2 * others, 1e-9);
      WEFT_NEAR(bytesOnLinks(bed, Op::AllToAll, Algorithm::Direct), 2 * others, 1e-9);
      WEFT_NEAR(bytesOnLinks(bed, Op::Gather, Algorithm::Direct), 2 * others / ranks, 1e-9);
      WEFT_NEAR(bytesOnLinks(bed, Op::SendRecv, Algorithm::Pxn), 2.0 * ranks, 1e-9);
    }
  }

  void halvingDoublingTakesTheRingsTimeInFewerSteps() {
    const Testbed bed(onOneSwitch(64));
    WEFT_NEAR(bed.transferSeconds(Op::AllGather, Algorithm::HalvingDoubling),
              bed.transferSeconds(Op::AllGather, Algorithm::Ring), 0.08);
    const auto small = [&](Algorithm algorithm) {
      return bed.run(Op::AllGather, algorithm, Bytes(1024)).rows[0].time.total();
    };
    QVERIFY(small(Algorithm::HalvingDoubling) * 5 < small(Algorithm::Ring));
  }

  void noNicOfADoubleTreeSendsMoreThanTwiceItsShare() {
    for (const int servers : {2, 6, 7, 16}) {
      const LinkLoads loads =
          Testbed(onOneSwitch(servers)).run(Op::AllReduce, Algorithm::Tree, gigabytes(1)).loads;
      WEFT_NEAR(std::ranges::max(loads.busySeconds) * linkRate, servers == 2 ? 1e9 : 2e9, 1e-9);
    }
  }

  void oneServerMatchesItsMeasurements() {
    const auto busbw = [](const QString& gpu, Algorithm algorithm) {
      const Testbed bed("servers=1 gpu=" + gpu);
      return inGigabytesPerSecond(
          bed.run(Op::AllReduce, algorithm, gigabytes(16)).rows[0].busBandwidth);
    };
    WEFT_NEAR(busbw("A100", Algorithm::Auto), 235, 0.01);
    WEFT_NEAR(busbw("H100", Algorithm::Ring), 370, 0.01);
    WEFT_NEAR(busbw("H100", Algorithm::Auto), 480, 0.01);
    WEFT_NEAR(busbw("B200", Algorithm::Auto), 838, 0.01);
    WEFT_CONTAINS(errorOf([&] { busbw("A100", Algorithm::Nvls); }), "Hopper");
  }

  void sharpSendsEachByteOnceAndNeedsInfiniBand() {
    const Testbed bed("servers=16 transport=ib sharp=yes gpu=B200");
    const CollectiveBenchmark sharp = bed.run(Op::AllReduce, Algorithm::Auto, gigabytes(8));
    QCOMPARE(sharp.rows[0].algorithm, Algorithm::Sharp);
    const int link = bed.inventory.fabric.linksOf(sized::serverLinks).first;
    WEFT_NEAR(sharp.loads.busySeconds[upwards(link)] * bed.cluster.capacities[upwards(link)], 1e9,
              1e-9);
    QVERIFY(Testbed("servers=16 transport=ib")
                .run(Op::AllReduce, Algorithm::Auto, gigabytes(8))
                .rows[0]
                .algorithm != Algorithm::Sharp);
    WEFT_CONTAINS(
        errorOf([] { (void)Testbed("servers=16").run(Op::AllReduce, Algorithm::Sharp, Bytes(1)); }),
        "InfiniBand");
  }

  void librariesChooseBySizeAndMscclIsNeverSlower() {
    const auto rows = [](const QString& library) {
      const Testbed bed("servers=4 balancing=spray library=" + library);
      return benchmarkCollective(bed.study, {Op::AllReduce, Algorithm::Auto, usualMessageSizes()})
          .rows;
    };
    const auto nccl = rows("nccl");
    const auto rccl = rows("rccl");
    const auto best = rows("msccl");
    QVERIFY((nccl.front().time.schedule == Schedule{Algorithm::Tree, Protocol::Ll}));
    QVERIFY((nccl.back().time.schedule == Schedule{Algorithm::Ring, Protocol::Simple}));
    for (std::size_t i = 0; i < best.size(); ++i) {
      QVERIFY(best[i].time.total() <= std::min(nccl[i].time.total(), rccl[i].time.total()));
      QVERIFY(rccl[i].algorithm != Algorithm::Nvls);
    }
  }

  void pxnKeepsAllToAllOnItsRails() {
    const Testbed bed("servers=16 switch-ports=32 balancing=spray");
    const int uplink = bed.inventory.fabric.linksOf(sized::uplinks).first;
    QVERIFY(bed.run(Op::AllToAll, Algorithm::Direct, gigabytes(1)).loads.utilisation(uplink) > 0.5);
    QCOMPARE(bed.run(Op::AllToAll, Algorithm::Pxn, gigabytes(1)).loads.utilisation(uplink), 0.0);
  }

  void aRackScaleDomainLeavesTheFabricIdle() {
    const Testbed bed("servers=36 gpu=GB200 gpus-per-server=4");
    const auto busiest = [&](int ranks) {
      return std::ranges::max(
          benchmarkCollective(bed.study, {Op::AllToAll, Algorithm::Auto, {gigabytes(1)}, ranks})
              .loads.busySeconds);
    };
    QCOMPARE(busiest(72), 0.0);
    QVERIFY(busiest(76) > 0);
  }

  void oversubscriptionSlowsAllToAll() {
    const QString cluster =
        "servers=64 gpus-per-server=1 wiring=tor servers-per-leaf=16 switch-ports=32 "
        "balancing=spray ";
    // Each NIC sends 63/64 of the buffer; each of a leaf's 4 uplinks carries 4 × 48/64 of it.
    WEFT_NEAR(Testbed(cluster).transferSeconds(Op::AllToAll, Algorithm::Auto),
              0.020 * 63 / 64 / payloadShare / ccl::shipped().pointToPointEfficiency, 0.002);
    const Testbed tapered(cluster + "oversubscription=4 congestion=pfc");
    const CollectiveBenchmark result = tapered.run(Op::AllToAll, Algorithm::Auto, gigabytes(1));
    WEFT_NEAR(result.rows[0].time.transfer.value(), 0.020 * 3 / payloadShare, 1e-9);
    WEFT_CONTAINS(result.detail.bottlenecks.front().id.name, "spine");

    const IndexRange uplinks = tapered.inventory.fabric.linksOf(sized::uplinks);
    const std::vector<int> hottest =
        hottestLinks(tapered.inventory.fabric, result.loads, uplinks.count);
    QCOMPARE(countOf(hottest), 16);
    for (const int link : hottest) QVERIFY(link >= uplinks.first && link < uplinks.end());
  }

  void allToAllByLeafMatchesFlowByFlow() {
    for (const QString wiring : {"tor", "rail"}) {
      for (const Algorithm algorithm : {Algorithm::Direct, Algorithm::Pxn}) {
        const Testbed bed(
            "servers=7 servers-per-leaf=2 switch-ports=32 oversubscription=2 balancing=spray "
            "wiring=" +
            wiring);
        Router router(bed.cluster);
        Collective all = allToAll(56, algorithm);
        const PhaseResult plain = simulatePhase(router, bed.options(), {&all, 1});
        all.group = 0;
        const PhaseResult merged = simulatePhase(router, bed.options(), {&all, 1});
        WEFT_NEAR(merged.slowest().value(), plain.slowest().value(), 1e-5);
        for (int i = 0; i < bed.cluster.directedLinks(); ++i)
          WEFT_NEAR(merged.loads.busySeconds[i], plain.loads.busySeconds[i], 1e-9);
      }
    }
  }

  void drawnFlowCountsMatchHashedOnes() {
    // 256 ranks are the most that are hashed one by one; one more brings in the shortcut.
    const Testbed bed(
        "servers=272 gpus-per-server=1 wiring=tor switch-ports=64 servers-per-leaf=16 "
        "hash-seeds=9");
    const auto efficiency = [&](int ranks) {
      return benchmarkCollective(bed.study,
                                 {Op::AllToAll, Algorithm::Direct, {gigabytes(1)}, ranks})
          .rows[0]
          .ecmpEfficiency;
    };
    const double hashed = efficiency(256);
    QVERIFY(hashed < 0.98);
    WEFT_NEAR(efficiency(257), hashed, 0.03);
  }

  void aGroupEndsWithItsSlowestRing() {
    const Testbed bed("gpus=256 wiring=tor switch-ports=32");
    std::vector<Collective> rings(8, {Op::AllGather, Algorithm::Ring, gigabytes(1)});
    for (int gpu = 0; gpu < 256; ++gpu)
      rings[gpu % 8].gpus.push_back(gpu * 41 % 256 / 8 * 8 + gpu % 8);
    Router router(bed.cluster);
    const Seconds apart = simulatePhase(router, bed.options(), rings).slowest();
    for (Collective& ring : rings) ring.group = 0;
    WEFT_NEAR(simulatePhase(router, bed.options(), rings).slowest().value(), apart.value(), 1e-4);
  }

  void hashingCollidesAndQueuePairsHelp() {
    const QString cluster = "gpus=1024 switch-ports=64 placement=scattered ";
    const auto row = [&](const QString& more) {
      return Testbed(cluster + more).run(Op::AllReduce, Algorithm::Ring, gigabytes(16)).rows[0];
    };
    const CollectiveRow one = row("");
    const CollectiveRow many = row("qps=16");
    const CollectiveRow sprayed = row("balancing=spray");
    QVERIFY(sprayed.time.transfer < many.time.transfer && many.time.transfer < one.time.transfer);
    QVERIFY(many.range.least < many.range.most && sprayed.range.seeds == 1);
    WEFT_NEAR(one.ecmpEfficiency, sprayed.time.transfer / one.time.transfer, 1e-9);
    QVERIFY(one.ecmpEfficiency < 0.6);

    const int threads = QThreadPool::globalInstance()->maxThreadCount();
    QThreadPool::globalInstance()->setMaxThreadCount(threads == 1 ? 4 : 1);
    QCOMPARE(row("qps=16").range.median.value(), many.range.median.value());
    QThreadPool::globalInstance()->setMaxThreadCount(threads);
  }
};

WEFT_TEST(CollectivesTest)

}  // namespace weft::test

#include "collectives_test.moc"
