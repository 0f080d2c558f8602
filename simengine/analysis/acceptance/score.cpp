#include "simengine/analysis/acceptance/score.h"

#include "model/design/workloads.h"

namespace weft {
namespace {

struct TestWeights {
  double training = 0;
  double inference = 0;
};

/// A judgement: training waits for its slowest collective and is restarted by any failure, while
/// serving sends small messages among many tenants and loses only one replica.
TestWeights weightsOf(AcceptanceTest test) {
  switch (test) {
    case AcceptanceTest::Topology:
      return {.training = 0.10, .inference = 0.10};
    case AcceptanceTest::Bandwidth:
      return {.training = 0.20, .inference = 0.10};
    case AcceptanceTest::Congestion:
      return {.training = 0.15, .inference = 0.25};
    case AcceptanceTest::Latency:
      return {.training = 0.05, .inference = 0.30};
    case AcceptanceTest::Collectives:
      return {.training = 0.30, .inference = 0.10};
    case AcceptanceTest::Recovery:
      return {.training = 0.20, .inference = 0.15};
  }
  return {};
}

}  // namespace

double weightOf(AcceptanceTest test, Purpose purpose) {
  return purpose == Purpose::Training ? weightsOf(test).training : weightsOf(test).inference;
}

Purpose purposeOf(const Settings& settings) {
  return settings.find(setting::acceptPurpose)
      .value_or(trains(settings) ? Purpose::Training : Purpose::Inference);
}

AcceptanceScore scoreOf(const Acceptance& acceptance, const Settings& settings) {
  AcceptanceScore all{.purpose = purposeOf(settings)};
  for (const TestResult& result : acceptance.tests) {
    all.score += weightOf(result.test, all.purpose) * result.score(settings);
    if (result.passes(settings)) {
      ++all.passed;
    } else {
      (result.fails(settings) ? all.failed : all.notRun).push_back(result.test);
    }
  }
  return all;
}

}  // namespace weft
