#include <QTemporaryDir>

#include "model/core/files.h"
#include "model/core/random.h"
#include "model/editing/drawing.h"
#include "model/sizing/sizing.h"
#include "simengine/network/flowlets.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

class RoutingTest : public QObject {
  Q_OBJECT

  /// 32 one-GPU servers and 32 uplinks on each leaf.
  static QString leaves(int count) {
    return QString(
               "servers=%1 gpus-per-server=1 wiring=tor switch-ports=64 servers-per-leaf=32 "
               "spines=32 ")
        .arg(32 * count);
  }

  static std::vector<TrafficFlow> shift(int senders, int distance, int gpus) {
    std::vector<TrafficFlow> flows(senders);
    for (int i = 0; i < senders; ++i) flows[i] = {i, (i + distance) % gpus, gigabytes(1)};
    return flows;
  }

  static double slowdown(const Cluster& cluster, const RoutingOptions& options,
                         const std::vector<TrafficFlow>& flows) {
    Router router(cluster);
    return std::ranges::max(simulateTraffic(router, options, flows).solved.finish) * linkRate / 1e9;
  }

  static double meanFullestUplink(const Testbed& bed, int senders, int queuePairs, int seeds) {
    Router router(bed.cluster);
    const IndexRange uplinks = bed.inventory.fabric.linksOf(sized::uplinks);
    double sum = 0;
    for (int seed = 0; seed < seeds; ++seed) {
      router.setOptions({Balancing::Ecmp, queuePairs, static_cast<std::uint64_t>(seed)});
      for (int nic = 0; nic < senders; ++nic) router.connect(nic, (nic + 32) % 1024, 0);
      FlowProblem problem(bed.cluster.capacities);
      double fullest = 0;
      for (const auto [resource, share] : problem.footprint(router.addTransfer(problem, {}))) {
        const int link = linkOf(resource);
        if (link >= uplinks.first && link < uplinks.end() && resource == upwards(link))
          fullest = std::max(fullest, share);
      }
      sum += fullest;
    }
    return sum / seeds;
  }

  /// Adds up the share of a sprayed flow on each link, walking every path from the switch on.
  static void walkAllPaths(const SwitchGraph& graph, Balancing balancing, int at, int destination,
                           double share, std::vector<double>& shares) {
    if (at == destination) return;
    const SwitchGraph::Steps& steps = graph.stepsTo(destination);
    const SwitchGraph::Step& step = steps[graph.classOf(at)];
    graph.forEachCloserGroup(steps, graph.classOf(at), [&](const SwitchGraph::LinkGroup& group) {
      const double each = balancing == Balancing::Adaptive
                              ? SwitchGraph::reachThrough(steps, group) / step.reach / group.links
                              : 1.0 / step.linksCloser;
      for (const SwitchLink& link : graph.linksOf(at, group)) {
        shares[link.resource] += share * each;
        walkAllPaths(graph, balancing, link.to, destination, share * each, shares);
      }
    });
  }

 private slots:
  void theFullestLinkFollowsBallsInBins() {
    const Testbed bed(leaves(32));
    for (const auto& [queuePairs, oneLeaf, worstOf32] :
         {std::tuple(1, 3.5, 5.4), {2, 2.7, 3.9}, {4, 2.2, 2.9}, {16, 1.55, 1.9}, {64, 1.3, 1.4}}) {
      WEFT_NEAR(meanFullestUplink(bed, 32, queuePairs, 160 / std::max(1, queuePairs / 8)), oneLeaf,
                0.06);
      WEFT_NEAR(meanFullestUplink(bed, 1024, queuePairs, std::max(2, 32 / queuePairs)), worstOf32,
                0.07);
    }
  }

  void staticRoutingCarriesShiftsWithoutContention() {
    for (const QString& design :
         {leaves(8), QString("servers=128 gpus-per-server=1 switch-ports=8"),
          QString("servers=256 gpus-per-server=1 switch-ports=64")}) {
      const Testbed bed(design);
      const int gpus = bed.cluster.gpuCount();
      for (const int distance : {5, 32, 77})
        WEFT_NEAR(slowdown(bed.cluster, {Balancing::Static}, shift(gpus, distance, gpus)), 1, 1e-9);
      const auto random = makeTraffic(bed.cluster, TrafficPattern::Permutation, gigabytes(1), 1);
      QVERIFY(slowdown(bed.cluster, {Balancing::Static}, random) > 1.9);
    }
  }

  void flowletsBalanceTheWayUpOnly() {
    const Testbed bed(leaves(8));
    WEFT_NEAR(slowdown(bed.cluster, {Balancing::Flowlet}, shift(32, 32, 256)), 1, 1e-9);
    const auto random = makeTraffic(bed.cluster, TrafficPattern::Permutation, gigabytes(1), 1);
    QVERIFY(slowdown(bed.cluster, {Balancing::Flowlet}, random) > 1.9);
  }

  void keptCostsOfFlowletsChooseAsFreshOnesDo() {
    for (const QString& design :
         {leaves(4), QString("servers=128 gpus-per-server=1 switch-ports=8")}) {
      const Testbed bed(design);
      const int uplink = bed.inventory.fabric.linksOf(sized::uplinks).first;
      const Cluster cluster = bed.clusterWith({.links = {{uplink, 0.5}}});
      const SwitchGraph& graph = *cluster.graph;
      Random random(1);
      const auto anyLeaf = [&] {
        return cluster.nics[random.below(countOf(cluster.nics))].links.front().peerSwitch;
      };
      Flowlets kept(graph, cluster.directedLinks());
      Flowlets neverAsked = kept;
      for (int flow = 0, from = 0, to = 0; flow < 2000; ++flow) {
        if (flow % 20 == 0) std::tie(from, to) = std::pair{anyLeaf(), anyLeaf()};
        const SwitchGraph::Steps& steps = graph.stepsTo(to);
        for (int at = from; at != to;) {
          const int hashed = random.below(steps[graph.classOf(at)].linksCloser);
          const int choice = kept.choose(steps, at, hashed, 0.25);
          QCOMPARE(choice, Flowlets(neverAsked).choose(steps, at, hashed, 0.25));
          const SwitchLink& link = graph.closerLink(steps, at, choice);
          kept.add(link, 0.25);
          neverAsked.add(link, 0.25);
          at = link.to;
        }
      }
    }
  }

  void aHalfSpeedPathHalvesSprayingButNotAdaptiveRouting() {
    const Testbed bed(leaves(4) + "congestion=pfc");
    const int uplink = bed.inventory.fabric.linksOf(sized::uplinks).first;
    const Cluster degraded = bed.clusterWith({.links = {{uplink, 0.5}}});
    for (const int distance : {32, 96}) {
      // The slow link is first at the senders' leaf and then at the receivers'.
      std::vector<TrafficFlow> flows = shift(32, distance, 128);
      for (TrafficFlow& flow : flows) {
        if (distance == 96) std::swap(flow.from, flow.to);
      }
      WEFT_NEAR(slowdown(degraded, {Balancing::Spray}, flows), 2, 1e-6);
      WEFT_NEAR(slowdown(degraded, {Balancing::Adaptive}, flows), 32 / 31.5, 1e-6);
    }
  }

  void ultraEthernetSpraysAndLeavesASlowPath() {
    const Testbed bed(leaves(4) + "congestion=uec");
    QCOMPARE(bed.options().balancing, Balancing::Spray);
    const int uplink = bed.inventory.fabric.linksOf(sized::uplinks).first;
    WEFT_NEAR(
        slowdown(bed.clusterWith({.links = {{uplink, 0.25}}}), bed.options(), shift(32, 32, 128)) /
            slowdown(bed.cluster, bed.options(), shift(32, 32, 128)),
        32 / 31.25, 0.005);
  }

  void onlyBlindSprayingStaysOnABusyOrSlowPath() {
    const Testbed bed(leaves(2) + "transport=ib");
    // Eight flows are pinned to one spine, and take eight times as long whatever the others do.
    std::vector<TrafficFlow> flows = shift(24, 32, 64);
    for (int i = 16; i < 24; ++i) flows[i].spine = 0;
    const auto busiest = [&](Balancing balancing) {
      return slowdown(bed.cluster, {balancing}, flows);
    };
    WEFT_NEAR(busiest(Balancing::Spray) / busiest(Balancing::Adaptive), 8.5 / 8, 0.01);

    const int uplink = bed.inventory.fabric.linksOf(sized::uplinks).first;
    const Cluster slow = bed.clusterWith({.links = {{uplink, 0.1}}});
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      const RoutingOptions flowlets{Balancing::Flowlet, 1, seed};
      WEFT_NEAR(slowdown(slow, flowlets, shift(32, 32, 64)) /
                    slowdown(bed.cluster, flowlets, shift(32, 32, 64)),
                2, 0.02);
    }
  }

  void trafficGoesRoundAFailedSpineAndStopsAtAFailedLeaf() {
    const Testbed bed(leaves(4) + "congestion=pfc");
    const auto without = [&](const ItemId& group) {
      return bed.clusterWith({.devices = {{bed.inventory.fabric.devicesOf(group).first, 0}}});
    };
    const std::vector<TrafficFlow> flows = shift(32, 32, 128);
    WEFT_NEAR(slowdown(without(sized::spines), {Balancing::Spray}, flows), 32.0 / 31, 1e-9);
    WEFT_NEAR(slowdown(without(sized::spines), {Balancing::Static}, flows), 2, 1e-9);
    QCOMPARE(errorOf([&] { slowdown(without(sized::leaves), {}, flows); }),
             "server-33 is unreachable from server-1.");
    QCOMPARE(without(sized::servers).usableGpus(), 127);
  }

  void leavesWithoutASpineAreUnreachable() {
    Scenario scenario = sizedAs("servers=16 wiring=tor switch-ports=64");
    removeItems(scenario, {sized::spines});
    WEFT_CONTAINS(
        errorOf([&] { (void)Testbed(scenario).run(Op::AllGather, Algorithm::Auto, gigabytes(1)); }),
        "server-5 is unreachable from server-4");
  }

  void pooledLinksCarryWhatEveryPathAddsUpTo() {
    const Testbed bed("servers=100 gpus-per-server=1 switch-ports=8");
    const IndexRange uplinks = bed.inventory.fabric.linksOf(sized::uplinks);
    const IndexRange coreLinks = bed.inventory.fabric.linksOf(sized::coreLinks);
    for (int seed = 0; seed < 8; ++seed) {
      Random random(seed);
      FaultMask faults;
      for (int i = 0; i < seed / 2; ++i) {
        const IndexRange tier = i % 2 == 0 ? coreLinks : uplinks;
        faults.links[tier.first + random.below(tier.count)] = random.below(2) * 0.5;
      }
      const Cluster cluster = bed.clusterWith(faults);
      Router router(cluster);
      const auto flows = makeTraffic(cluster, TrafficPattern::Permutation, gigabytes(1), seed);
      RoutingOptions options{seed % 2 == 0 ? Balancing::Spray : Balancing::Adaptive};
      const TrafficResult pooled = simulateTraffic(router, options, flows);
      std::vector<double> plain(cluster.directedLinks());
      for (const RoutedTraffic::Flow& flow : pooled.flows) {
        const NicLink& from = cluster.nics[flow.fromNic].links.at(0);
        const NicLink& to = cluster.nics[flow.toNic].links.at(0);
        ++plain[from.outwards];
        ++plain[reversed(to.outwards)];
        walkAllPaths(*cluster.graph, options.balancing, from.peerSwitch, to.peerSwitch, 1, plain);
      }
      const LinkLoads loads = measureLoads(cluster, pooled.solved);
      for (int link = 0; link < countOf(plain); ++link)
        WEFT_NEAR(loads.busySeconds[link], plain[link] * 1e9 / cluster.capacities[link], 1e-6);
      options.mayPoolLinks = false;
      WEFT_NEAR(simulateTraffic(router, options, flows).last.value(), pooled.last.value(), 1e-9);
    }
  }

  void aPinnedFlowTakesItsSpine() {
    const Testbed bed(leaves(4) + "hop-latency-us=1 congestion=pfc");
    const TrafficResult result =
        bed.send({{0, 40, gigabytes(1), {}, 7}, {1, 70, gigabytes(1), {}, 7}});
    QStringList hops;
    for (const int link : result.flows[0].paths.at(0).links) hops << bed.cluster.linkName(link);
    QCOMPARE(hops.join(", "),
             "server-1 → leaf-1, leaf-1 → spine-8, spine-8 → leaf-2, leaf-2 → server-41");
    Metres length;
    for (const int link : result.flows[0].paths[0].links)
      length += bed.inventory.facility.lengthOfLink[linkOf(link)];
    WEFT_NEAR(result.flows[0].route.latency.value(), 3e-6 + length.value() * 5.05e-9, 0.03);
    WEFT_NEAR(result.last.value(), 2e9 / linkRate + result.flows[1].roundTrip.value(), 1e-5);
  }

  void aCongestionModelScalesCapacities() {
    Testbed bed(leaves(4));
    bed.cluster.congestion = [](const Router& /*router*/, FlowProblem& problem) {
      for (int i = 0; i < problem.resourceCount(); ++i) problem.scaleCapacity(i, 0.8);
    };
    WEFT_NEAR(slowdown(bed.cluster, {}, shift(1, 1, 128)), 1.25, 1e-9);
  }

  void anIncastFillsTheReceiversLinkAllTheTime() {
    const Testbed bed(leaves(4) + "balancing=spray congestion=pfc");
    const TrafficAnalysis analysis = analyseTraffic(
        bed.study, makeTraffic(bed.cluster, TrafficPattern::Incast, gigabytes(1), 1, 8));
    WEFT_NEAR(analysis.detail.flowTimeAt(0.5).value(), 8e9 / linkRate, 1e-3);
    QCOMPARE(analysis.detail.bottlenecks.front().id.name, "leaf-1 → server-1");
    WEFT_NEAR(std::ranges::min(analysis.detail.bottlenecks.front().overTime), 1, 1e-9);
  }

  void aTrafficFileIsCheckedLineByLine() {
    const QTemporaryDir folder;
    const auto read = [&](const QByteArray& text) {
      writeFileAtomically(folder.filePath("t.csv"), text);
      return readTrafficFile(folder.filePath("t.csv"), {.gpus = 128, .spines = 32});
    };
    const auto flows =
        read("\xEF\xBB\xBFSRC;DST;Bytes;start_us;spine\r\n0;40;1e6;2,5;\r\n\r\n3;9;10;0;31\r\n");
    QCOMPARE(countOf(flows), 2);
    WEFT_NEAR(flows[0].start.value(), 2.5e-6, 1e-12);
    QVERIFY(flows[0].spine == -1 && flows[1].spine == 31 && flows[1].to == 9);
    WEFT_CONTAINS(errorOf([&] { read("src,dst,bytes\n0,1,5\n0,128,5\n"); }), "line 3");
    WEFT_CONTAINS(errorOf([&] { read("src,dst,bytes\n0,1,-5\n"); }), "bytes");
    WEFT_CONTAINS(errorOf([&] { read("src,dst,bytes\n" + QByteArray("0\n").repeated(4'000'000)); }),
                  "the limit of 4,000,000 rows");
    WEFT_CONTAINS(errorOf([&] { read("src,dst,bytes,start\n0,1,5,1\n"); }), "start_us");
    WEFT_NEAR(read("src,dst,bytes,start_ms\n0,1,5,1\n").at(0).start.value(), 1e-3, 1e-12);
    QCOMPARE(read("src,dst,size (MiB)\n0,1,2\n").at(0).size, Bytes(2 << 20));
    WEFT_CONTAINS(errorOf([&] { read("src,dst,bytes,spine\n0,1,5,32\n"); }), "0 to 31");
  }
};

WEFT_TEST(RoutingTest)

}  // namespace weft::test

#include "routing_test.moc"
