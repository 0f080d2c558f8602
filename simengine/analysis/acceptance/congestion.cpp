#include <algorithm>
#include <cmath>
#include <map>

#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/congestion_settings.h"
#include "simengine/analysis/acceptance/fairness.h"
#include "simengine/analysis/acceptance/rig.h"

namespace weft {
namespace {

/// Each flow's share of what its ends would give it if nothing lay between them. The value is the
/// slowest percentile.
Experiment fairSharesOf(const TestRig& rig, const std::vector<GpuPair>& pairs) {
  std::map<int, int> senders;
  for (const GpuPair pair : pairs) ++senders[pair.to];
  std::vector<double> fairRates;
  fairRates.reserve(pairs.size());
  for (const GpuPair pair : pairs) fairRates.push_back(rig.lineRateOf(pair) / senders[pair.to]);
  return [&rig, &pairs, fairRates](const Cluster& on, const RoutingOptions& options) {
    PairRun run = runPairs(on, options, pairs, rig.cancel);
    Trial trial{0, std::move(run.solved), std::move(run.rates)};
    for (int i = 0; i < countOf(pairs); ++i) {
      if (trial.shares[i] > 0) trial.shares[i] = std::min(1.0, trial.shares[i] / fairRates[i]);
    }
    std::ranges::sort(trial.shares);
    trial.value = trial.shares[trial.shares.size() / 100];
    return trial;
  };
}

/// Returns the slowest percentile.
SeededTrial addCrowd(TestResult& result, const TestRig& rig, Crowd crowd,
                     const std::vector<GpuPair>& pairs) {
  if (pairs.empty()) return {};
  const Experiment experiment = fairSharesOf(rig, pairs);
  SeededTrial trial = rig.overSeeds(experiment);
  checked::SlowestFlows flows{crowd};
  for (int percent = 0; percent <= 100; ++percent)
    flows.percentiles.push_back(trial.shares[(trial.shares.size() - 1) * percent / 100]);
  TestCheck slowest{.code = nameOf(crowd) + "-slowest",
                    .subject = std::move(flows),
                    .unit = Unit::Share,
                    .bound = Bound::AtLeast,
                    .threshold = &setting::leastSlowest};
  rig.explain(slowest, experiment, trial);
  const Fairness fairness = Fairness::of(trial.shares);
  result.checks.push_back({.code = nameOf(crowd) + "-fairness",
                           .subject = checked::JainsIndex{crowd, fairness},
                           .unit = Unit::Number,
                           .value = fairness.jain,
                           .bound = Bound::AtLeast,
                           .threshold = &setting::leastFairness,
                           .cause = slowest.cause,
                           .culprit = slowest.culprit});
  result.checks.push_back(slowest);
  return trial;
}

/// `all` begins with the `quiet` pairs.
void addNeighbour(TestResult& result, const TestRig& rig, const std::vector<GpuPair>& quiet,
                  const std::vector<GpuPair>& all) {
  const IndexRange own{0, countOf(quiet)};
  const Experiment experiment = [&](const Cluster& on, const RoutingOptions& options) {
    const double alone = runPairs(on, options, quiet, rig.cancel).meanRate(own);
    PairRun run = runPairs(on, options, all, rig.cancel);
    return Trial{alone > 0 ? std::min(1.0, run.meanRate(own) / alone) : 0, std::move(run.solved)};
  };
  SeededTrial trial = rig.overSeeds(experiment);
  trial.range.reset();
  checked::NeighbourLoss loss{.areTenantsReal =
                                  rig.training != nullptr && rig.training->tenants.size() > 1};
  if (trial.least < trial.value - 1e-3) loss.underWorstSeed = 1 - trial.least;
  TestCheck check{.code = "neighbour",
                  .subject = loss,
                  .unit = Unit::Share,
                  .bound = Bound::AtMost,
                  .threshold = &setting::mostNeighbourLoss};
  rig.explain(check, experiment, trial);
  check.value = 1 - trial.value < 1e-9 ? 0 : 1 - trial.value;
  result.checks.push_back(check);
  result.procedures.push_back(
      {delivery::BesideIncasts{}, Unit::Share, trial.value, Bound::AtLeast, trial.least});
}

}  // namespace

TestResult testCongestion(const TestRig& rig) {
  TestResult result{AcceptanceTest::Congestion};
  if (!rig.hasFabric()) return result;
  const Cluster& cluster = rig.cluster;
  const int seed = rig.settings.get(setting::seed);
  const int senders = rig.settings.get(setting::incastSenders);
  const std::vector<int> gpus = rig.firstGpus(cluster.gpuCount());
  const double lineRate = rig.lineRateOf({0, gpus.back()});

  const SeededTrial slowest =
      addCrowd(result, rig, Crowd::RandomPairs, randomPairs(cluster, gpus, seed));
  result.procedures.push_back(perftestRate(delivery::RandomPairs{}, slowest, lineRate));
  const SeededTrial inIncast =
      addCrowd(result, rig, Crowd::Incast, incastPairs(cluster, gpus, senders, seed));
  const int most = std::min(senders, cluster.gpuCount() - cluster.servers.front().gpus.count);
  result.procedures.push_back(perftestRate(delivery::Incasts{most}, inIncast, lineRate / most));

  const auto tenants = probeTenants(cluster, rig.training, TenantSplit::Interleaved);
  const std::vector<GpuPair> quiet = randomPairs(cluster, tenants.front(), seed);
  std::vector<GpuPair> together = quiet;
  for (std::size_t i = 1; i < tenants.size(); ++i) {
    const std::vector<GpuPair> noisy = incastPairs(cluster, tenants[i], senders, seed);
    together.insert(together.end(), noisy.begin(), noisy.end());
  }
  if (quiet.empty() || together.size() == quiet.size()) return result;
  addCrowd(result, rig, Crowd::Tenants, together);
  addNeighbour(result, rig, quiet, together);
  return result;
}

}  // namespace weft
