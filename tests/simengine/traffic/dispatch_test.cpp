#include <algorithm>
#include <numeric>
#include <vector>

#include "model/core/random.h"
#include "simengine/collectives/experts.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

class DispatchTest : public QObject {
  Q_OBJECT

  /// Routes one token the slow way, and returns its experts.
  static std::vector<int> drawExperts(const ExpertRouting& routing, Random& random) {
    std::vector<int> groups(routing.groups);
    std::iota(groups.begin(), groups.end(), 0);
    random.shuffle(groups);
    const int perGroup = routing.experts / routing.groups;
    std::vector<int> experts;
    experts.reserve(routing.chosenGroups * perGroup);
    for (int i = 0; i < routing.chosenGroups * perGroup; ++i)
      experts.push_back(groups[i / perGroup] * perGroup + i % perGroup);
    random.shuffle(experts);
    experts.resize(routing.chosen);
    return experts;
  }

  /// What the first NIC sends, over the size.
  static double sentByNic(const QString& settings, Op op = Op::Dispatch) {
    const Testbed bed("model=deepseek-v3 transport=ib " + settings);
    const int link = upwards(bed.inventory.fabric.linksOf(sized::serverLinks).first);
    return bed.run(op, Algorithm::Auto, gigabytes(1)).loads.busySeconds[link] *
           bed.cluster.capacities[link] / 1e9;
  }

 private slots:
  void theChanceOfAVisitMatchesDrawnTokens() {
    constexpr int tokens = 2000;
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
      ExpertRouting routing{
          .experts = 48, .chosen = random.between(1, 6), .groups = 2 << random.below(3)};
      routing.chosenGroups = random.between(1, routing.groups);
      const int ranks = 6 << random.below(3);
      const int first = random.below(ranks);
      const int count = random.between(1, std::min(ranks - first, ranks / 2));
      int visits = 0;
      for (int token = 0; token < tokens; ++token) {
        visits += std::ranges::any_of(drawExperts(routing, random),
                                      [&](int expert) {
                                        const int rank = expert * ranks / routing.experts;
                                        return rank >= first && rank < first + count;
                                      })
                      ? 1
                      : 0;
      }
      QVERIFY(std::abs(chanceOfVisit(routing, first, count, ranks) - 1.0 * visits / tokens) <
              0.035);
    }
  }

  void deepEpSendsATokenOnceToEachDomain() {
    // Of eight copies, half leave the server; but all eight stay home for only 1 token in 286.
    WEFT_NEAR(sentByNic("servers=2 dispatcher=alltoall"), 0.5, 1e-9);
    WEFT_NEAR(sentByNic("servers=2 dispatcher=deepep-low-latency"), 0.5, 1e-9);
    WEFT_NEAR(sentByNic("servers=2"), (1 - 1.0 / 286) / 8, 1e-4);
    WEFT_NEAR(sentByNic("servers=2", Op::Combine), (1 - 1.0 / 286) / 8, 1e-4);
  }

  void aTokenReachesNoMoreNodesThanItsModelAllows() {
    // Eight draws fall on 3.6 of the four allowed nodes, and on 5.3 of eight. One in eight is home.
    WEFT_NEAR(sentByNic("servers=8") * 8, 3.63 * 7 / 8, 0.005);
    WEFT_NEAR(sentByNic("servers=8 model=qwen3-235b-a22b") * 8, 5.34 * 7 / 8, 0.005);
  }

  void expertsInOneRackLeaveTheFabricIdle() {
    QCOMPARE(sentByNic("gpu=GB200 gpus=72"), 0.0);
    QVERIFY(sentByNic("gpu=GB200 gpus=144") > 0);
  }

  void onlyTheLowLatencyKernelsCrossRails() {
    const Testbed bed("servers=4 wiring=rail-only model=deepseek-v3");
    QVERIFY(bed.transferSeconds(Op::Dispatch, Algorithm::DeepEp) > 0);
    WEFT_CONTAINS(
        errorOf([&] { (void)bed.run(Op::Dispatch, Algorithm::DeepEpLowLatency, Bytes(1)); }),
        "unreachable");
  }

  void theDefaultFollowsTheModelAndTheGpu() {
    const auto algorithm = [](const QString& settings) {
      return Testbed("servers=2 " + settings)
          .run(Op::Dispatch, Algorithm::Auto, gigabytes(1))
          .rows[0]
          .algorithm;
    };
    QCOMPARE(algorithm("gpu=H100 model=deepseek-v3"), Algorithm::DeepEp);
    QCOMPARE(algorithm("gpu=A100 model=deepseek-v3"), Algorithm::Pxn);
    QCOMPARE(algorithm("gpu=H100 model=mixtral-8x7b"), Algorithm::Pxn);
    WEFT_CONTAINS(errorOf([&] { algorithm("model=llama-3.1-8b"); }), "the model has none");
  }

  void tokensHaveDeepEpsSizes() {
    QCOMPARE(tokenBytes(Op::Dispatch, Dispatcher::DeepEp, 7168, true).value(), 7392.0);
    QCOMPARE(tokenBytes(Op::Combine, Dispatcher::DeepEp, 7168, true).value(), 14336.0);
    QCOMPARE(tokenBytes(Op::Dispatch, Dispatcher::AllToAll, 7168, true).value(), 14336.0);
  }

  void theGroupsOfAJobAreOneTransfer() {
    const Testbed bed("servers=16 transport=ib");
    for (const Dispatcher dispatcher :
         {Dispatcher::AllToAll, Dispatcher::DeepEp, Dispatcher::DeepEpLowLatency}) {
      std::vector<Collective> groups(
          4, {.op = Op::Dispatch, .size = gigabytes(1), .experts = {dispatcher, 256, 8}});
      for (int gpu = 0; gpu < 128; ++gpu) groups[gpu / 32].gpus.push_back(gpu);
      Router router(bed.cluster);
      const Seconds alone = simulatePhase(router, bed.options(), {groups.data(), 1}).slowest();
      for (Collective& group : groups) group.group = 0;
      QCOMPARE(layPhase(router, bed.options(), groups).problem.transferCount(), 1);
      WEFT_NEAR(simulatePhase(router, bed.options(), groups).slowest().value(), alone.value(),
                1e-3);
    }
  }
};
WEFT_TEST(DispatchTest)

}  // namespace weft::test

#include "dispatch_test.moc"
