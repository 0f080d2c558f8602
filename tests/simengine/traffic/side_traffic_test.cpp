#include "model/editing/drills.h"
#include "model/sizing/sizing.h"
#include "simengine/collectives/phase.h"
#include "simengine/workloads/streams.h"
#include "simengine/workloads/training/step_simulator.h"
#include "tests/simengine/serving/served.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

/// Storage, the front end and other tenants.
class SideTrafficTest : public QObject {
  Q_OBJECT

  static Scenario withStorage(const QString& more) {
    return sizedAs("gpus=256 networks=compute,storage balancing=spray " + more);
  }
  static StorageRate written(const Scenario& scenario) {
    return Study(scenario).simulation().training.value().storageWrite;
  }
  static std::vector<int> linksAt(const Fabric& fabric, int device, Network network) {
    std::vector<int> links;
    for (int i = 0; i < countOf(fabric.links); ++i) {
      if (fabric.links[i].lower.device == device && fabric.links[i].network == network)
        links.push_back(i);
    }
    return links;
  }
  /// Of the first server's links to that network, all fail but `kept`.
  static Scenario cutOff(Scenario scenario, Network network, int kept = 0) {
    const Study whole(scenario);
    const Fabric& fabric = whole.inventory().fabric;
    const std::vector<int> links = linksAt(fabric, fabric.devicesOf(sized::servers).first, network);
    Drill drill;
    for (int i = kept; i < countOf(links); ++i)
      drill.failures.push_back(failureOfLink(fabric, links[i]));
    setDrill(scenario, drill);
    return scenario;
  }

 private slots:
  void sixteenStorageNodesTakeSixteenTimesAsMuch() {
    for (const QString fabric : {"own", "shared"}) {
      const QString settings = "storage-oversubscription=1 storage-fabric=" + fabric;
      const StorageRate one = written(withStorage(settings + " storage-nodes=1"));
      const StorageRate sixteen = written(withStorage(settings + " storage-nodes=16"));
      QCOMPARE(one.limit, StorageLimit::Nodes);
      WEFT_NEAR(one.rate.value(), 20e9, 1e-6);
      WEFT_NEAR(sixteen.rate.value(), 16 * 20e9, 1e-6);
    }
  }

  void aFastStorageNodeIsHeldToItsLinks() {
    const Testbed bed(withStorage("storage-nodes=1 storage-node-write-gbs=5000"));
    const Fabric& fabric = bed.inventory.fabric;
    double links = 0;
    for (const int link :
         linksAt(fabric, fabric.devicesOf(sized::storageNodes).first, Network::Storage))
      links += bed.cluster.capacities[downwards(link)];
    const StorageRate storage = written(bed.scenario);
    QCOMPARE(storage.limit, StorageLimit::NodeLinks);
    WEFT_NEAR(storage.rate.value(), links, 1e-6);
  }

  void slowOrUnreachableStorageIsAFinding() {
    const auto codes = [](const Scenario& scenario) {
      return codesOf(Study(scenario).simulation().findings);
    };
    QVERIFY(!codes(withStorage({})).contains("slow-checkpoints"));
    QVERIFY(codes(withStorage("storage-nodes=1 storage-node-write-gbs=0.1"))
                .contains("slow-checkpoints"));
    QVERIFY(codes(cutOff(withStorage({}), Network::Storage)).contains("storage-unreachable"));
    QVERIFY(!codes(cutOff(withStorage({}), Network::Storage, 1)).contains("storage-unreachable"));
  }

  void requestsCrossTheFrontEndsOwnLinks() {
    const Scenario pair = servingAs("gpus=16 model=llama-3.1-8b networks=compute,frontend");
    const auto throughput = [](const Scenario& scenario) {
      return served(scenario).service.path.find(Limit::Interconnect)->throughput.value();
    };
    // Both servers take equal parts, so the one with half its links sets the pace.
    WEFT_NEAR(throughput(cutOff(pair, Network::Frontend, 1)), throughput(pair) / 2, 1e-6);
    QVERIFY(codesOf(Study(cutOff(pair, Network::Frontend)).simulation().findings)
                .contains("frontend-unreachable"));
    const Scenario lone = servingAs("gpus=8 model=llama-3.1-8b networks=compute,frontend");
    WEFT_CONTAINS(errorOf([&] { served(cutOff(lone, Network::Frontend)); }),
                  "The failures stop serving");
  }

  void aJobsTrafficComesInBurstsAtItsOwnRate() {
    const Testbed bed("gpus=64 model=llama-3.1-8b tp=1 pp=1 balancing=spray");
    const CancelToken cancel;
    const StepSimulator job(bed.cluster, bed.study.simulation().training->tenants.front(), cancel);
    Router router(bed.cluster);
    const BurstyTraffic traffic =
        BurstyTraffic::of(job.run(router, bed.options(), {}, {.streams = true}).streams);
    QCOMPARE(countOf(traffic.bursts), 1);
    QVERIFY(traffic.bursts[0].duty < 0.2);
    const int fromNic = bed.cluster.nics[0].links[0].outwards;
    const LinkLoads loads = loadsOf(traffic.bursts[0].streams, Seconds(1), router, bed.options());
    QVERIFY(loads.busySeconds[fromNic] > 0.7 && loads.busySeconds[fromNic] <= 1);
  }

  void aTrickleBesideContendedTrafficChangesNothing() {
    const Testbed bed("servers=128 gpus-per-server=1 wiring=tor switch-ports=32 congestion=pfc");
    const auto flows = makeTraffic(bed.cluster, TrafficPattern::Permutation, gigabytes(1), 1);
    const auto secondsBeside = [&](bool hasTrickle) {
      Router router(bed.cluster);
      FlowProblem problem = routeTraffic(router, bed.options(), flows).problem;
      for (int i = 0; hasTrickle && i < countOf(flows); i += 3) {
        const std::span<const Share> footprint = problem.footprint(i);
        addStreams(problem, {{1e3, {footprint.begin(), footprint.end()}}});
      }
      const std::vector<double> finish = solveTraffic(router, problem, {});
      return std::ranges::max(std::span(finish).first(flows.size()));
    };
    WEFT_NEAR(secondsBeside(true), secondsBeside(false), 0.03);
  }

  void aBurstCostsItsShareOfTheTime() {
    const Testbed bed("servers=4 gpus-per-server=1 transport=ib protocol=simple");
    Router router(bed.cluster);
    const std::vector<Collective> ring{
        {.op = Op::AllReduce, .algorithm = Algorithm::Ring, .size = gigabytes(8), .gpus = {0, 1}}};
    const Seconds alone = simulatePhase(router, bed.options(), ring).slowest();
    // For a tenth of the time, another takes a tenth of the ring's first link.
    const int link = bed.cluster.nics[0].links[0].outwards;
    const BurstyTraffic traffic =
        BurstyTraffic::of({{bed.cluster.capacities[link] / 100, {{link, 1}}, 0.1}});
    WEFT_NEAR(delayInBursts(router, bed.options(), ring, alone, traffic, {}) / alone,
              0.1 * (1 / 0.9 - 1), 0.15);
  }
};

WEFT_TEST(SideTrafficTest)

}  // namespace weft::test

#include "side_traffic_test.moc"
