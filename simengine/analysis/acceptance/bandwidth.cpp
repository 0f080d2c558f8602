#include <algorithm>

#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/collectives/communicator.h"
#include "views/results/acceptance/commands.h"

namespace weft {
namespace {

constexpr Bytes gibibyte(0x1p30);

QString rateAgainstLine(FigureUnit unit, double share, double lineRate) {
  return Tr::tr("%1 of %2").arg(formatInUnit(unit, share * lineRate), formatInUnit(unit, lineRate));
}

void addOnePair(TestResult& result, const TestRig& rig, const SpanPair& pair) {
  const Cluster& cluster = rig.cluster;
  const bool isLocal = pair.fromNic < 0;
  const Server& server = cluster.serverOf(pair.gpus.from);
  const double lineRate =
      isLocal ? server.gpu->scaleUpRate.value() / meshCost(server, 1)
              : toByteRate(std::min(cluster.nics[pair.fromNic].rate, cluster.nics[pair.toNic].rate))
                    .value();
  if (lineRate == 0) return;  // GPUs that talk over PCIe were promised nothing.
  const Experiment experiment = [&](const Cluster& on, const RoutingOptions& options) {
    PairRun run = runPairs(on, options, {&pair.gpus, 1}, rig.cancel);
    return Trial{run.rates.front() / lineRate, std::move(run.solved)};
  };
  const SeededTrial trial = rig.overSeeds(experiment);
  TestCheck figure{.code = "pair-" + nameOf(pair.span),
                   .title = Tr::tr("One pair %1").arg(spanTitle(pair.span).toLower()),
                   .unit = FigureUnit::Share,
                   .bound = Bound::AtLeast,
                   .threshold = isLocal ? &setting::leastLocalPair : &setting::leastPair,
                   .detail = rateAgainstLine(isLocal ? FigureUnit::BusRate : FigureUnit::PairRate,
                                             trial.value, lineRate)};
  rig.explain(figure, experiment, trial);
  result.figures.push_back(figure);
  if (!isLocal) {
    result.procedures.push_back({spanTitle(pair.span) + ": " + pairTitle(rig, pair),
                                 bandwidthCommand(rig, pair.fromNic, pair.toNic),
                                 FigureUnit::PairRate, trial.value * lineRate, Bound::AtLeast});
  } else if (pair.span == Span::Server) {
    const Collective exchange{Op::SendRecv, Algorithm::Auto, gibibyte, {0, 1}};
    result.procedures.push_back(
        {spanTitle(pair.span), collectiveCommand(rig, exchange), FigureUnit::BusRate,
         runCollective(cluster, rig.routings.front(), exchange, rig.cancel).value, Bound::AtLeast});
  }
}

void addAllPairs(TestResult& result, const TestRig& rig) {
  const Cluster& cluster = rig.cluster;
  const int gpus = cluster.gpuCount();
  const int distance = cluster.servers[cluster.servers.size() / 2].gpus.first;
  std::vector<GpuPair> pairs;
  for (int gpu = 0; gpu < gpus; ++gpu) {
    if (const int twin = (gpu + distance) % gpus;
        cluster.serverOf(gpu).domain != cluster.serverOf(twin).domain)
      pairs.push_back({gpu, twin});
  }
  const double lineRate = rig.lineRateOf(pairs.front());
  const Experiment experiment = rig.slowestOf(pairs);
  const SeededTrial trial = rig.overSeeds(experiment);
  TestCheck figure{.code = "all-pairs",
                   .title = Tr::tr("The slowest of all pairs at once"),
                   .unit = FigureUnit::Share,
                   .bound = Bound::AtLeast,
                   .threshold = &setting::leastAllPairs,
                   .detail = rateAgainstLine(FigureUnit::PairRate, trial.value, lineRate)};
  rig.explain(figure, experiment, trial);
  result.figures.push_back(figure);
  result.procedures.push_back(
      {Tr::tr("Every NIC at once, to the same NIC %1 servers further on: the slowest")
           .arg(formatCount(countOf(cluster.servers) / 2)),
       bandwidthCommand(rig), FigureUnit::PairRate, trial.value * lineRate, Bound::AtLeast});
}

void addAllToAll(TestResult& result, const TestRig& rig) {
  const Cluster& cluster = rig.cluster;
  const int gpus = cluster.gpuCount();
  const double lineRate = rig.lineRateOf({0, gpus - 1});
  if (lineRate == 0) return;
  Collective exchange{Op::AllToAll, Algorithm::Direct, gibibyte * 16, rig.firstGpus(gpus)};
  const auto run = [&](const Cluster& on, const RoutingOptions& options) {
    return runCollective(on, options, exchange, rig.cancel);
  };
  // Where rails are not joined, traffic must change rail inside the servers.
  if (rig.ideally(run).value == 0) exchange.algorithm = Algorithm::Pxn;

  // The GPUs of the smallest domain send most through their NICs.
  std::vector<int> ofDomain(cluster.servers.back().domain + 1);
  for (const Server& server : cluster.servers) ofDomain[server.domain] += server.gpus.count;
  const Bytes sent = exchange.size * (1 - 1.0 * std::ranges::min(ofDomain) / gpus);
  const Experiment experiment = [&](const Cluster& on, const RoutingOptions& options) {
    Trial trial = run(on, options);
    if (trial.value > 0)
      trial.value = sent.value() / std::ranges::max(trial.traffic.finish) / lineRate;
    return trial;
  };
  const SeededTrial trial = rig.overSeeds(experiment);
  TestCheck figure{.code = "all-to-all",
                   .title = Tr::tr("Every GPU to every other"),
                   .unit = FigureUnit::Share,
                   .bound = Bound::AtLeast,
                   .threshold = &setting::leastAllPairs,
                   .detail = rateAgainstLine(FigureUnit::PairRate, trial.value, lineRate)};
  rig.explain(figure, experiment, trial);
  result.figures.push_back(figure);
  if (trial.value > 0) {
    result.procedures.push_back({figure.title, collectiveCommand(rig, exchange),
                                 FigureUnit::BusRate, run(cluster, trial.traffic.options).value,
                                 Bound::AtLeast});
  }
}

}  // namespace

TestResult testBandwidth(const TestRig& rig) {
  TestResult result{AcceptanceTest::Bandwidth};
  for (const SpanPair& pair : rig.spans) addOnePair(result, rig, pair);
  if (rig.hasFabric()) {
    addAllPairs(result, rig);
    addAllToAll(result, rig);
  }
  result.plot.title = Tr::tr("Share of the line rate");
  for (const TestCheck& figure : result.figures)
    result.plot.bars.push_back({figure.title, figure.value});
  return result;
}

}  // namespace weft
