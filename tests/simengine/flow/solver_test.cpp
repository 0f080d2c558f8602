#include "simengine/flow/solver.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/core/random.h"
#include "tests/simengine/flow/water_filling.h"
#include "tests/support/harness.h"

namespace weft::test {

class SolverTest : public QObject {
  Q_OBJECT

  /// Round numbers make ties, which are where a local solver goes wrong.
  static FlowProblem randomProblem(Random& random, bool hasTies) {
    const auto amount = [&] {
      return hasTies ? random.between(1, 3) : 0.1 + 3 * random.fraction();
    };
    std::vector<double> capacities(random.between(1, 30));
    std::ranges::generate(capacities, amount);
    std::vector<int> resources(capacities.size());
    std::iota(resources.begin(), resources.end(), 0);
    FlowProblem problem(capacities);
    for (int left = random.between(1, 60); left > 0; --left) {
      random.shuffle(resources);
      std::vector<Share> footprint(std::min(random.between(1, 5), countOf(resources)));
      for (int i = 0; i < countOf(footprint); ++i)
        footprint[i] = {resources[i], random.below(2) == 0 ? 1 : amount()};
      problem.add({amount(), random.below(2) * 4 * amount(), random.below(2) == 0 ? 1 : amount()},
                  footprint);
    }
    return problem;
  }

 private slots:
  void aFreedShareGoesToTheNeighbours() {
    // A and B halve link 0, so C gets the other 1.5 of link 1. A ends at 2; B and C then get 1
    // each.
    FlowProblem problem({1, 2});
    problem.add({1}, std::array{Share{0}});
    problem.add({3}, std::array{Share{0}, Share{1}});
    problem.add({4}, std::array{Share{1}});
    QCOMPARE(solveFinishTimes(problem), (std::vector<double>{2, 4, 3}));
  }

  void emptyTransfersEndAsTheyStart() {
    FlowProblem problem({1});
    problem.add({0, 5}, std::array{Share{0}});
    problem.add({7, 3}, {});
    QCOMPARE(solveFinishTimes(problem), (std::vector<double>{5, 3}));
  }

  void aLimitedTransferLeavesTheRestToOthers() {
    FlowProblem problem({4});
    problem.add({.size = 2, .rateLimit = 1}, std::array{Share{0}});
    problem.add({10}, std::array{Share{0}});
    QCOMPARE(solveFinishTimes(problem), (std::vector<double>{2, 3}));
  }

  void aStageStartsWhenTheOneBeforeHasEnded() {
    FlowProblem problem({1, 1});
    const int stage = problem.addStage();
    problem.add({.size = 1, .stage = stage}, std::array{Share{0}});
    problem.add({.size = 3, .stage = stage}, std::array{Share{1}});
    problem.add({.size = 2, .after = stage}, std::array{Share{0}});
    QCOMPARE(solveFinishTimes(problem), (std::vector<double>{1, 3, 5}));
    QCOMPARE(sampleLoads(problem, {0}, {0.5, 2, 4, 6}).front(), (std::vector<double>{1, 0, 1, 0}));
  }

  void agreesWithPlainWaterFilling() {
    for (int seed = 0; seed < 400; ++seed) {
      Random random(seed);
      const FlowProblem problem = randomProblem(random, seed % 2 == 0);
      const std::vector<double> fast = solveFinishTimes(problem);
      const std::vector<double> plain = plainFinishTimes(problem);
      for (int i = 0; i < problem.transferCount(); ++i) WEFT_NEAR(fast[i], plain[i], 1e-8);
    }
  }

  void groupedFinishesStayNearTheExactOnes() {
    constexpr int hosts = 100;
    Random random(1);
    FlowProblem problem(std::vector<double>(std::size_t{3} * hosts, 1));
    while (problem.transferCount() < mostExactFlows) {
      problem.add({std::pow(1000, random.fraction())},
                  std::array{Share{random.below(hosts)}, Share{hosts + random.below(hosts)},
                             Share{2 * hosts + random.below(hosts)}});
    }
    const std::vector<double> exact = solveFinishTimes(problem);
    problem.allowGroupedFinishes(usualGroupingWindow);
    const std::vector<double> grouped = solveFinishTimes(problem);
    std::vector<double> errors(exact.size());
    for (int i = 0; i < countOf(errors); ++i) errors[i] = std::abs(grouped[i] / exact[i] - 1);
    std::ranges::sort(errors);
    QVERIFY(errors.back() > 1e-6);
    QVERIFY(errors[errors.size() / 2] < 0.002);
    QVERIFY(errors[errors.size() * 99 / 100] < 0.02);
    WEFT_NEAR(std::ranges::max(grouped), std::ranges::max(exact), 0.005);
  }

  void aProblemThatIsQuickStaysExactThoughItMayBeGrouped() {
    Random random(1);
    FlowProblem problem = randomProblem(random, false);
    const std::vector<double> exact = solveFinishTimes(problem);
    problem.allowGroupedFinishes(1);
    QCOMPARE(solveFinishTimes(problem), exact);
  }

  void stopsWhenCancelled() {
    Random random(1);
    const CancelToken cancel;
    cancel.cancel();
    QVERIFY_THROWS_EXCEPTION(Cancelled, solveFinishTimes(randomProblem(random, false), cancel));
  }
};

WEFT_TEST(SolverTest)

}  // namespace weft::test

#include "solver_test.moc"
