#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <QTest>

#include "model/core/random.h"
#include "simengine/collectives/phase.h"
#include "simengine/flow/solver.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

/// The router's shortcuts for many flows, against laying them one by one, as a watcher has it do.
class BulkRoutingTest : public QObject {
  Q_OBJECT

  static constexpr auto threeTiers = "gpus=128 gpus-per-server=4 switch-ports=8 wiring=tor";

  static void layOneByOne(Router& router) {
    router.setWatcher([](int /*fromNic*/, int /*toNic*/, std::span<const Share> /*links*/) {});
  }

  static std::vector<double> bytesOnResources(const FlowProblem& problem) {
    std::vector<double> bytes(problem.resourceCount());
    for (int i = 0; i < problem.transferCount(); ++i) {
      for (const auto [resource, share] : problem.footprint(i))
        bytes[resource] += problem.transfer(i).size * share;
    }
    return bytes;
  }

  static bool loadAlike(const FlowProblem& a, const FlowProblem& b) {
    return std::ranges::equal(bytesOnResources(a), bytesOnResources(b),
                              [](double x, double y) { return std::abs(x - y) <= 1e-9 * y; });
  }

 private slots:
  void countedFlowsTakeTheLinksOfSingleOnes() {
    const Testbed bed(threeTiers);
    const std::vector<SwitchLink>& links = bed.cluster.graph->links();
    Random random(1);
    for (int round = 0; round < 24; ++round) {
      FaultMask faults;
      for (int i = 0; i < round % 4; ++i)
        faults.links[linkOf(links[random.below(countOf(links))].resource)] = i % 2 * 0.5;
      const Cluster cluster = bed.clusterWith(faults);
      const RoutingOptions options{Balancing::Ecmp, 1 + round % 3, random.next()};
      Router quick(cluster);
      Router plain(cluster);
      layOneByOne(plain);
      quick.setOptions(options);
      plain.setOptions(options);
      for (const int connections : {1, 300, 2}) {
        for (int i = 0; i < connections; ++i) {
          const int from = random.below(128);
          const int to = (from + random.between(1, 127)) % 128;
          const std::array labels{random.next(), random.next()};
          const Route route = quick.connectChannels(from, to, labels);
          QCOMPARE(route.switches, plain.findRoute(from, to).value().switches);
          QCOMPARE(route.latency, plain.findRoute(from, to).value().latency);
          for (const std::uint64_t label : labels) plain.connect(from, to, label);
        }
        FlowProblem counted(cluster.capacities);
        FlowProblem walked(cluster.capacities);
        quick.addTransfer(counted, {1});
        plain.addTransfer(walked, {1});
        QVERIFY(loadAlike(counted, walked));
      }
    }
  }

  void aLinkCountsMoreFlowsThanItsCounterHolds() {
    const Testbed bed("gpus=16 wiring=tor servers-per-leaf=1 oversubscription=8 spines=1");
    std::vector<FlowProblem> problems(2, FlowProblem(bed.cluster.capacities));
    for (const int isPlain : {0, 1}) {
      Router router(bed.cluster);
      if (isPlain != 0) layOneByOne(router);
      router.setOptions({Balancing::Ecmp, 64});
      for (int label = 0; label < 3000; ++label) router.connect(0, 8, label);
      router.addTransfer(problems[isPlain], {1});
    }
    QVERIFY(loadAlike(problems[0], problems[1]));
  }

  void aRingsChannelsGoRoundTogetherAsTheyWouldApart() {
    const Testbed bed(threeTiers);
    for (const int stride : {1, 2, 4}) {
      Collective ring{Op::AllReduce, Algorithm::Ring, gigabytes(1)};
      for (int gpu = 0; gpu < 128; gpu += stride) ring.gpus.push_back(gpu);
      Router router(bed.cluster);
      const LaidPhase apart = layPhase(router, {}, {&ring, 1});
      ring.group = 0;
      const LaidPhase together = layPhase(router, {}, {&ring, 1});
      QVERIFY(apart.problem.transferCount() > 1);
      QVERIFY(loadAlike(together.problem, apart.problem));
    }
  }

  void aLoneTransferEndsAsItDoesBesideAnEmptyOne() {
    for (const double limit : {0.5, 100.0}) {
      FlowProblem problem({4, 9});
      problem.add({.size = 6, .start = 1, .weight = 2, .rateLimit = limit},
                  std::array{Share{0, 1}, Share{1, 3}});
      const double alone = solveFinishTimes(problem).front();
      problem.add({}, {});
      QCOMPARE(alone, solveFinishTimes(problem).front());
      QCOMPARE(alone, limit < 3 ? 13.0 : 3.0);
    }
  }
};

WEFT_TEST(BulkRoutingTest)

}  // namespace weft::test

#include "bulk_routing_test.moc"
