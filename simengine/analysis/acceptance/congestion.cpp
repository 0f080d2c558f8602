#include <algorithm>
#include <cmath>
#include <map>

#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/fairness.h"
#include "simengine/analysis/acceptance/rig.h"
#include "views/results/acceptance/commands.h"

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
double addPattern(TestResult& result, const TestRig& rig, const QString& code, const QString& title,
                  const std::vector<GpuPair>& pairs) {
  if (pairs.empty()) return 0;
  const Experiment experiment = fairSharesOf(rig, pairs);
  const SeededTrial trial = rig.overSeeds(experiment);
  TestCheck slowest{.code = code + "-slowest",
                    .title = Tr::tr("%1, slowest 1%").arg(title),
                    .unit = FigureUnit::Share,
                    .bound = Bound::AtLeast,
                    .threshold = &setting::leastSlowest,
                    .detail = Tr::tr("of its fair rate")};
  rig.explain(slowest, experiment, trial);
  const Fairness fairness = Fairness::of(trial.shares);
  result.figures.push_back(
      {code + "-fairness",
       Tr::tr("%1, Jain's index").arg(title),
       FigureUnit::Number,
       fairness.jain,
       Bound::AtLeast,
       &setting::leastFairness,
       {},
       Tr::tr("mean %1, variance %2")
           .arg(formatPercent(fairness.mean), QLocale().toString(fairness.variance, 'f', 4)),
       slowest.cause,
       slowest.culprit});
  result.figures.push_back(slowest);

  TestPlot::Curve& curve = result.plot.curves.emplace_back(TestPlot::Curve{title});
  for (int percent = 0; percent <= 100; ++percent)
    curve.points << QPointF(percent / 100.0,
                            trial.shares[(trial.shares.size() - 1) * percent / 100]);
  return trial.value;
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
  trial.range.clear();
  TestCheck figure{.code = "neighbour",
                   .title = Tr::tr("Speed lost to another tenant's incast"),
                   .unit = FigureUnit::Share,
                   .bound = Bound::AtMost,
                   .threshold = &setting::mostNeighbourLoss};
  rig.explain(figure, experiment, trial);
  figure.value = 1 - trial.value < 1e-9 ? 0 : 1 - trial.value;
  if (trial.least < trial.value - 1e-3)
    figure.detail = Tr::tr("%1 under the worst hash seed").arg(formatPercent(1 - trial.least));
  result.figures.push_back(figure);
  result.procedures.push_back(
      {Tr::tr("Random pairs of one tenant while another runs those incasts: the mean rate, as a "
              "share of that alone"),
       bandwidthCommand(rig), FigureUnit::Share, trial.value, Bound::AtLeast});
}

}  // namespace

TestResult testCongestion(const TestRig& rig) {
  TestResult result{AcceptanceTest::Congestion};
  result.plot = {.title = Tr::tr("Share of its fair rate that each flow gets"),
                 .acrossTitle = Tr::tr("Flows, slowest first")};
  if (!rig.hasFabric()) return result;
  const Cluster& cluster = rig.cluster;
  const int seed = rig.scenario.settings.get(setting::seed);
  const int senders = rig.scenario.settings.get(setting::incastSenders);
  const std::vector<int> gpus = rig.firstGpus(cluster.gpuCount());
  const double lineRate = rig.lineRateOf({0, gpus.back()});

  const double slowest = addPattern(result, rig, "permutation", Tr::tr("Random pairs"),
                                    randomPairs(cluster, gpus, seed));
  result.procedures.push_back(
      {Tr::tr("Every NIC at once, to another drawn at random: the slowest 1%"),
       bandwidthCommand(rig), FigureUnit::PairRate, slowest * lineRate, Bound::AtLeast});
  const double inIncast = addPattern(result, rig, "incast", Tr::tr("Incast"),
                                     incastPairs(cluster, gpus, senders, seed));
  const int most = std::min(senders, cluster.gpuCount() - cluster.servers.front().gpus.count);
  result.procedures.push_back(
      {Tr::tr("Groups of %1 NICs that send to one, all at once: the slowest 1%").arg(most),
       bandwidthCommand(rig), FigureUnit::PairRate, inIncast * lineRate / most, Bound::AtLeast});

  const auto tenants = probeTenants(cluster, rig.training, TenantSplit::Interleaved);
  const std::vector<GpuPair> quiet = randomPairs(cluster, tenants.front(), seed);
  std::vector<GpuPair> together = quiet;
  for (std::size_t i = 1; i < tenants.size(); ++i) {
    const std::vector<GpuPair> noisy = incastPairs(cluster, tenants[i], senders, seed);
    together.insert(together.end(), noisy.begin(), noisy.end());
  }
  if (quiet.empty() || together.size() == quiet.size()) return result;
  addPattern(result, rig, "tenants", Tr::tr("Tenants together"), together);
  addNeighbour(result, rig, quiet, together);
  result.notes
      << (rig.training != nullptr && rig.training->tenants.size() > 1
              ? Tr::tr("The job's GPUs send in random pairs while the other jobs' run incasts.")
              : Tr::tr("Every second server is taken to belong to another tenant, which runs "
                       "incasts."));
  return result;
}

}  // namespace weft
