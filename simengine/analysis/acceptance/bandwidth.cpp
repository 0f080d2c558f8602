#include <algorithm>

#include "model/core/settings/acceptance_settings.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/collectives/communicator.h"

namespace weft {
namespace {

constexpr Bytes gibibyte(0x1p30);

TestCheck shareOfLineRate(const QString& code, CheckSubject subject, const SettingSpec& threshold) {
  return {.code = code,
          .subject = std::move(subject),
          .unit = Unit::Share,
          .bound = Bound::AtLeast,
          .threshold = &threshold};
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
  const Value line = isLocal ? Value(ByteRate(lineRate)) : Value(toBitRate(ByteRate(lineRate)));
  TestCheck check = shareOfLineRate("pair-" + nameOf(pair.span), checked::OnePair{pair.span, line},
                                    isLocal ? setting::leastLocalPair : setting::leastPair);
  rig.explain(check, experiment, trial);
  result.checks.push_back(check);
  if (!isLocal) {
    result.procedures.push_back(
        perftestRate(delivery::PairBandwidth{pair.span, rig.nicsOf(pair)}, trial, lineRate));
  } else if (pair.span == Span::Server) {
    const Collective exchange{Op::SendRecv, Algorithm::Auto, gibibyte, {0, 1}};
    result.procedures.push_back(
        {delivery::PairInServer{runOf(cluster, exchange)}, Unit::BytesPerSecond,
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
  TestCheck check = shareOfLineRate("all-pairs", checked::AllPairs{toBitRate(ByteRate(lineRate))},
                                    setting::leastAllPairs);
  rig.explain(check, experiment, trial);
  result.checks.push_back(check);
  result.procedures.push_back(
      perftestRate(delivery::AllPairs{countOf(cluster.servers) / 2}, trial, lineRate));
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
  TestCheck check = shareOfLineRate("all-to-all", checked::AllToAll{toBitRate(ByteRate(lineRate))},
                                    setting::leastAllPairs);
  rig.explain(check, experiment, trial);
  result.checks.push_back(check);
  if (trial.value > 0) {
    const double rate = run(cluster, trial.traffic.options).value;
    result.procedures.push_back({delivery::AllToAll{runOf(cluster, exchange)}, Unit::BytesPerSecond,
                                 rate, Bound::AtLeast, rate * trial.least / trial.value});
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
  return result;
}

}  // namespace weft
