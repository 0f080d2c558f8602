#include "simengine/analysis/acceptance/suite.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "model/checks/simulation/acceptance.h"
#include "model/editing/alike.h"
#include "model/editing/drills.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/flow/parallel.h"
#include "simengine/study/lazy.h"

namespace weft {
namespace {

/// Whoever asks while a study's tests are running waits for them.
struct TestingTurn {
  mutable Lazy<Acceptance> result;
};

/// Several scale-up domains need a fabric between them; a single one needs several hosts.
bool hasNetworkToTest(const TestRig& rig) {
  if (!rig.hasFabric()) return rig.cluster.gpuCount() > rig.design().gpusPerHost;
  return std::ranges::any_of(rig.spans, [](const SpanPair& pair) { return pair.fromNic >= 0; });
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
  acceptance.tests.resize(quickTests.size());
  std::mutex reporting;
  int begun = 0;
  // With several seeds, each test keeps the cores busy by itself.
  const int lanes = rig.routings.size() == 1 ? countOf(quickTests) : 1;
  forEachInParallel(lanes, [&](int lane) {
    for (int i = lane; i < countOf(quickTests); i += lanes) {
      const auto [test, run] = quickTests.at(i);
      if (const std::scoped_lock lock(reporting); progress) progress(begun++ * shareOfEach, test);
      acceptance.tests[i] = run(rig);
    }
  });
  const auto report = [&](double share) {
    constexpr double before = quickTests.size() * shareOfEach;
    if (progress) progress(before + share * (1 - before), AcceptanceTest::Recovery);
  };
  report(0);
  acceptance.ranking = rankFailures(study, cancel, report);
  acceptance.tests.push_back(testRecovery(rig, acceptance.ranking));
  for (TestResult& result : acceptance.tests) result.hasNetwork = hasNetworkToTest(rig);
  return acceptance;
}

}  // namespace

std::shared_ptr<const Acceptance> acceptanceOf(const Study& study, const CancelToken& cancel,
                                               const TestProgress& progress) {
  if (auto known = study.known<Acceptance>()) return known;
  study.remember(std::make_shared<const TestingTurn>());  // only the first stays
  const auto turn = study.known<TestingTurn>();
  study.remember(turn->result.get(cancel, [&] { return runSixTests(study, cancel, progress); }));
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
