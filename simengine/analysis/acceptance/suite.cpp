#include "simengine/analysis/acceptance/suite.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <list>
#include <mutex>

#include "model/core/tr.h"
#include "model/editing/alike.h"
#include "model/editing/drills.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/study/drill_result.h"

namespace weft {
namespace {

struct RememberedTests {
  Scenario scenario;
  std::timed_mutex running;
  std::shared_ptr<const Acceptance> result;  ///< under TestMemory::mutex
};

struct TestMemory {
  std::mutex mutex;
  std::list<std::shared_ptr<RememberedTests>> entries;  ///< the latest first

  /// The caller holds `mutex`.
  std::shared_ptr<RememberedTests> find(const Scenario& scenario) {
    const auto found = std::ranges::find_if(
        entries, [&](const auto& entry) { return testAlike(entry->scenario, scenario); });
    if (found == entries.end()) return nullptr;
    entries.splice(entries.begin(), entries, found);
    return entries.front();
  }
};

/// Never destroyed, since background work may outlast main().
TestMemory& testMemory() {
  static auto* const memory = new TestMemory;
  return *memory;
}

}  // namespace

Acceptance runAcceptanceTests(const Scenario& scenario, const Evaluation& evaluation,
                              const CancelToken& cancel, const TestProgress& progress) {
  const Inventory& inventory = *evaluation.inventory;
  if (inventory.counts.gpus == 0) throw InputError(Tr::tr("There are no servers to test yet."));
  std::shared_ptr<const Simulation> healthy = evaluation.simulation;
  if (!healthy || !healthy->training || healthy->drill || healthy->faults != FaultMask())
    healthy = std::make_shared<const Simulation>(simulateUnharmed(scenario, inventory, cancel));
  const TestRig rig(scenario, inventory, *healthy, cancel);

  Acceptance acceptance;
  constexpr std::array quickTests{testTopology, testBandwidth, testCongestion, testLatency,
                                  testCollectives};
  constexpr double shareOfEach = 0.08;
  for (const auto test : quickTests) {
    const int done = countOf(acceptance.tests);
    if (progress) progress(done * shareOfEach, static_cast<AcceptanceTest>(done));
    acceptance.tests.push_back(test(rig));
  }
  const auto report = [&](double share) {
    constexpr double before = quickTests.size() * shareOfEach;
    if (progress) progress(before + share * (1 - before), AcceptanceTest::Recovery);
  };
  report(0);
  if (rig.training != nullptr)
    acceptance.ranking =
        rankFailures(scenario, inventory, rig.cluster, *rig.training, cancel, report);
  acceptance.tests.push_back(testRecovery(rig, acceptance.ranking));
  return acceptance;
}

std::shared_ptr<const Acceptance> acceptanceOf(const Scenario& scenario,
                                               const Evaluation& evaluation,
                                               const CancelToken& cancel,
                                               const TestProgress& progress) {
  constexpr std::size_t mostRemembered = 16;
  TestMemory& memory = testMemory();
  std::unique_lock guard(memory.mutex);
  std::shared_ptr<RememberedTests> entry = memory.find(scenario);
  if (!entry) {
    entry = memory.entries.emplace_front(std::make_shared<RememberedTests>());
    entry->scenario = scenario;
    memory.entries.resize(std::min(memory.entries.size(), mostRemembered));
  }
  guard.unlock();

  std::unique_lock running(entry->running, std::defer_lock);
  while (!running.try_lock_for(std::chrono::milliseconds(10))) cancel.throwIfCancelled();
  guard.lock();
  if (entry->result) return entry->result;
  guard.unlock();
  auto result = std::make_shared<const Acceptance>(
      runAcceptanceTests(scenario, evaluation, cancel, progress));
  guard.lock();
  entry->result = result;
  return result;
}

std::shared_ptr<const Acceptance> knownAcceptance(const Scenario& scenario) {
  const std::scoped_lock guard(testMemory().mutex);
  const std::shared_ptr<RememberedTests> entry = testMemory().find(scenario);
  return entry ? entry->result : nullptr;
}

std::shared_ptr<const Acceptance> acceptanceIfQuick(const Scenario& scenario,
                                                    const Evaluation& evaluation,
                                                    const CancelToken& cancel, int mostGpus) {
  const int gpus = evaluation.inventory->counts.gpus;
  return gpus > 0 && gpus <= mostGpus ? acceptanceOf(scenario, evaluation, cancel)
                                      : knownAcceptance(scenario);
}

bool testAlike(const Scenario& a, const Scenario& b) {
  return recoverAlike(a.settings, b.settings) &&
         (hasDrill(a) || hasDrill(b) ? simulateAlike(repaired(a), repaired(b))
                                     : simulateAlike(a, b));
}

}  // namespace weft
