#include "simengine/analysis/serving/overlay.h"

#include <algorithm>
#include <cmath>

namespace weft {
namespace {

bool lengthsDiffer(const Readings& readings, const RequestMix& mix) {
  constexpr double tolerance = 0.15;
  if (!readings.contains(Reading::PromptTokens) || !readings.contains(Reading::AnswerTokens))
    return false;
  return std::abs(readings.at(Reading::PromptTokens) / mix.meanPrompt() - 1) > tolerance ||
         std::abs(readings.at(Reading::AnswerTokens) / mix.meanAnswer() - 1) > tolerance;
}

}  // namespace

Readings readingsOf(const LoadPoint& point) {
  using enum Reading;
  return {{Users, point.users},
          {TokensPerSecond, point.tokensPerSecond},
          {TtftMean, point.benchmarkTtft.value()},
          {TtftMedian, point.ttft.median.value()},
          {TtftP95, point.ttft.p95.value()},
          {TtftP99, point.ttft.p99.value()},
          {TpotMean, point.tpot.mean.value()},
          {TpotMedian, point.tpot.median.value()},
          {TpotP95, point.tpot.p95.value()},
          {TpotP99, point.tpot.p99.value()},
          {CacheUse, point.cacheUse},
          {ComputeUse, point.computeUse},
          {MemoryUse, point.memoryUse}};
}

Overlay overlayOf(const Study& study, const CancelToken& cancel) {
  const ServingResult* serving = study.simulation(cancel).serving.get();
  if (serving == nullptr) return {};
  Overlay overlay{.scale = 1.0 * serving->plan.replicas() /
                           study.settings().get(setting::measuredReplicas)};
  LoadTester tester(serving->service, cancel);
  for (const MeasuredServing& run : study.scenario().measuredRuns) {
    for (Readings readings : run.points) {
      if (readings.contains(Reading::TokensPerSecond))
        readings[Reading::TokensPerSecond] *= overlay.scale;
      const bool statesUsers = readings.contains(Reading::Users);
      double& users = readings[Reading::Users];
      users = statesUsers ? users * overlay.scale : serving->atDemand.users;
      const auto simulated = static_cast<int>(std::clamp<double>(std::round(users), 1, mostUsers));
      overlay.points.push_back({.run = run.name,
                                .measured = readings,
                                .predicted = readingsOf(tester.benchmarked(simulated)),
                                .statesUsers = statesUsers,
                                .hasOtherLengths = lengthsDiffer(readings, serving->demand.mix)});
    }
  }
  return overlay;
}

}  // namespace weft
