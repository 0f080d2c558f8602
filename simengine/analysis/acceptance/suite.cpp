#include "simengine/analysis/acceptance/suite.h"

#include <array>
#include <chrono>
#include <mutex>

#include "model/checks/simulation/acceptance.h"
#include "model/editing/alike.h"
#include "model/editing/drills.h"
#include "simengine/analysis/acceptance/rig.h"

namespace weft {
namespace {

/// Whoever asks while a study's tests are running waits for them.
struct TestingTurn {
  mutable std::timed_mutex mutex;
};

std::shared_ptr<const TestingTurn> testingTurnOf(const Study& study) {
  static std::mutex making;
  const std::scoped_lock lock(making);
  if (!study.known<TestingTurn>()) study.remember(std::make_shared<const TestingTurn>());
  return study.known<TestingTurn>();
}

Acceptance runSixTests(const Study& study, const CancelToken& cancel,
                       const TestProgress& progress) {
  if (study.inventory(cancel).counts.gpus == 0) refuse(refusal::noServersToTest);
  const TestRig rig(study, cancel);
  Acceptance acceptance{rig.design()};

  constexpr std::array quickTests{std::pair(AcceptanceTest::Topology, &testTopology),
                                  std::pair(AcceptanceTest::Bandwidth, &testBandwidth),
                                  std::pair(AcceptanceTest::Congestion, &testCongestion),
                                  std::pair(AcceptanceTest::Latency, &testLatency),
                                  std::pair(AcceptanceTest::Collectives, &testCollectives)};
  constexpr double shareOfEach = 0.08;
  for (const auto& [test, run] : quickTests) {
    if (progress) progress(countOf(acceptance.tests) * shareOfEach, test);
    acceptance.tests.push_back(run(rig));
  }
  const auto report = [&](double share) {
    constexpr double before = quickTests.size() * shareOfEach;
    if (progress) progress(before + share * (1 - before), AcceptanceTest::Recovery);
  };
  report(0);
  acceptance.ranking = rankFailures(study, cancel, report);
  acceptance.tests.push_back(testRecovery(rig, acceptance.ranking));
  return acceptance;
}

}  // namespace

std::shared_ptr<const Acceptance> acceptanceOf(const Study& study, const CancelToken& cancel,
                                               const TestProgress& progress) {
  const auto turn = testingTurnOf(study);
  std::unique_lock running(turn->mutex, std::defer_lock);
  while (!running.try_lock_for(std::chrono::milliseconds(10))) cancel.throwIfCancelled();
  if (!study.known<Acceptance>())
    study.remember(std::make_shared<const Acceptance>(runSixTests(study, cancel, progress)));
  return study.known<Acceptance>();
}

std::shared_ptr<const Acceptance> acceptanceIfQuick(const Study& study, const CancelToken& cancel,
                                                    int mostGpus) {
  const int gpus = study.inventory(cancel).counts.gpus;
  return gpus > 0 && gpus <= mostGpus ? acceptanceOf(study, cancel) : study.known<Acceptance>();
}

bool testAlike(const Scenario& a, const Scenario& b) {
  return recoverAlike(a.settings, b.settings) &&
         (hasDrill(a) || hasDrill(b) ? simulateAlike(repaired(a), repaired(b))
                                     : simulateAlike(a, b));
}

}  // namespace weft
