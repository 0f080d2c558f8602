#include "simengine/analysis/acceptance/rig.h"

#include <array>
#include <map>
#include <numeric>

#include "model/design/workloads.h"
#include "simengine/collectives/phase.h"
#include "simengine/collectives/schedules.h"
#include "simengine/flow/parallel.h"
#include "simengine/study/drill_result.h"

namespace weft {
namespace {

std::vector<SpanPair> findSpans(const Cluster& cluster) {
  std::map<Span, SpanPair> farthest;
  const Server& first = cluster.servers.front();
  if (first.gpus.count > 1) farthest[Span::Server] = {Span::Server, {0, 1}};
  if (cluster.servers.size() > 1 && cluster.servers[1].domain == first.domain)
    farthest[Span::Domain] = {Span::Domain, {0, first.gpus.end()}};

  Router router(cluster);
  for (const int to : {0, cluster.gpuCount() - 1}) {
    for (int from = 0; from < cluster.gpuCount() && cluster.nicsOf(to).count > 0; ++from) {
      if (cluster.serverOf(from).domain == cluster.serverOf(to).domain ||
          cluster.nicsOf(from).count == 0)
        continue;
      const auto [fromNic, toNic] = nicsFor(cluster, {from, to});
      const std::optional<Route> route = router.findRoute(fromNic, toNic);
      if (!route) continue;
      Span span = route->switches > 3 ? Span::Core : route->switches > 1 ? Span::Spine : Span::Leaf;
      if (cluster.serverOf(from).room != cluster.serverOf(to).room) span = Span::Rooms;
      if (!farthest.contains(span) || route->latency > farthest[span].route.latency)
        farthest[span] = {span, {from, to}, fromNic, toNic, *route};
    }
  }
  std::vector<SpanPair> spans;
  spans.reserve(farthest.size());
  for (const Span span : spansNearestFirst) {
    if (farthest.contains(span)) spans.push_back(farthest[span]);
  }
  return spans;
}

struct BusiestPlace {
  int resource = -1;
  std::vector<int> links;  ///< that are as busy, its own first
};

BusiestPlace bottleneckOf(const Cluster& cluster, const SolvedTraffic& traffic) {
  constexpr std::size_t mostShown = 256;
  if (traffic.problem.transferCount() == 0) return {};
  std::vector<double> busy(cluster.capacities.size());
  for (int i = 0; i < traffic.problem.transferCount(); ++i) {
    for (const auto [resource, share] : traffic.problem.footprint(i))
      busy[resource] +=
          traffic.problem.transfer(i).size * share / traffic.problem.capacities()[resource];
  }
  BusiestPlace found{static_cast<int>(std::ranges::max_element(busy) - busy.begin())};
  if (found.resource >= cluster.directedLinks()) return found;
  found.links.push_back(linkOf(found.resource));
  for (int link = 0; link < cluster.directedLinks() && found.links.size() < mostShown; ++link) {
    if (busy[traffic.isPooled ? cluster.graph->poolOf(link) : link] >= busy[found.resource] * 0.999)
      found.links.push_back(linkOf(link));
  }
  return found;
}

int serverWithResource(const Cluster& cluster, int resource) {
  return resource < cluster.pcieOut(0) ? cluster.serverOfGpu[(resource - cluster.scaleUpOut(0)) / 2]
                                       : cluster.nics[(resource - cluster.pcieOut(0)) / 2].server;
}

}  // namespace

TestRig::TestRig(const Study& study, const CancelToken& token)
    : healthy(study.healthy()),
      settings(healthy.settings()),
      cancel(token),
      inventory(healthy.inventory(token)),
      simulation(healthy.evaluation(token).simulation),
      training(simulation->training ? &*simulation->training : nullptr),
      cluster(healthy.cluster(token)),
      withIdealTransport(cluster),
      routings(routingsOf(settings, cluster)),
      spans(findSpans(cluster)) {
  withIdealTransport.congestion = {};
  if (seedUseFor(settings, cluster) == SeedUse::Sparing) routings.resize(1);
}

TestedDesign TestRig::design() const {
  const Server& first = cluster.servers.front();
  return {.scenario = healthy.scenario(),
          .inventory = healthy.counted(cancel).inventory,
          .family = first.interconnect.family,
          .transport = cluster.transport,
          .gpusPerServer = first.gpus.count,
          .queuePairs = routings.front().queuePairs,
          .hasFabric = hasFabric(),
          .seedUse = seedUseFor(settings, cluster)};
}

NicPlace TestRig::placeOf(int nic) const {
  const Server& server = cluster.servers[cluster.nics[nic].server];
  return {server.device, cluster.nics[nic].rail, cluster.gpuNearest(nic) - server.gpus.first};
}

std::vector<int> TestRig::firstGpus(int count) const {
  std::vector<int> gpus(count);
  std::iota(gpus.begin(), gpus.end(), 0);
  return gpus;
}

double TestRig::lineRateOf(GpuPair pair) const {
  const auto rateOf = [&](int gpu) {
    const Server& server = cluster.serverOf(gpu);
    // The server's fastest NIC, so that a link that came up slow does not lower its own bar.
    BitRate fastest;
    for (int nic = server.nics.first; nic < server.nics.end(); ++nic)
      fastest = std::max(fastest, cluster.nics[nic].rate);
    return toByteRate(fastest).value() * std::min(1.0, 1.0 * server.nics.count / server.gpus.count);
  };
  return std::min(rateOf(pair.from), rateOf(pair.to));
}

Experiment TestRig::slowestOf(std::vector<GpuPair> pairs) const {
  return [this, pairs = std::move(pairs)](const Cluster& on, const RoutingOptions& options) {
    PairRun run = runPairs(on, options, pairs, cancel);
    Trial trial{0, std::move(run.solved), std::move(run.rates)};
    for (int i = 0; i < countOf(pairs); ++i) {
      if (trial.shares[i] > 0)
        trial.shares[i] = std::min(1.0, trial.shares[i] / lineRateOf(pairs[i]));
    }
    std::ranges::sort(trial.shares);
    trial.value = trial.shares.front();
    return trial;
  };
}

SeededTrial TestRig::overSeeds(const Experiment& experiment) const {
  std::vector<Trial> trials(routings.size());
  forEachInParallel(countOf(trials),
                    [&](int seed) { trials[seed] = experiment(cluster, routings[seed]); });
  std::ranges::stable_sort(trials, std::greater(), &Trial::value);
  const double most = trials.front().value;
  const double least = trials.back().value;
  SeededTrial median{std::move(trials[trials.size() / 2]), {}, least};
  if (most > least * 1.001) median.range = TestCheck::OverSeeds{least, most, countOf(trials)};
  return median;
}

Trial TestRig::ideally(const Experiment& experiment) const {
  RoutingOptions options = routings.front().sprayed();
  options.hasIdealUplinks = true;
  return experiment(withIdealTransport, options);
}

void TestRig::explain(TestCheck& check, const Experiment& experiment,
                      const SeededTrial& trial) const {
  check.value = trial.value;
  check.overSeeds = trial.range;
  const BusiestPlace bottleneck = bottleneckOf(cluster, trial.traffic);
  if (trial.value == 0 || bottleneck.resource < 0) {
    check.cause = cause::NoWay{};
    return;
  }
  check.culprit.links = bottleneck.links;
  if (bottleneck.links.empty())
    check.culprit.device = cluster.servers[serverWithResource(cluster, bottleneck.resource)].device;
  const ResourceId place = cluster.idOf(bottleneck.resource);
  check.cause = cause::Bottleneck{place};
  constexpr double nothingToExplain = 0.9;
  if (trial.value >= nothingToExplain) return;

  const double lossless = cluster.congestion
                              ? experiment(withIdealTransport, trial.traffic.options).value
                              : trial.value;
  const double sprayed = usesAllPaths(routings.front().balancing)
                             ? lossless
                             : experiment(withIdealTransport, routings.front().sprayed()).value;
  // The last two causes cannot gain more between them than spraying leaves.
  const bool isSettled = std::max(lossless - trial.value, sprayed - lossless) > 1 - sprayed;
  const double ideal = isSettled ? sprayed : ideally(experiment).value;
  using Gain = std::pair<double, CheckCause>;
  const std::array gains{Gain(1 - ideal, check.cause),
                         Gain(lossless - trial.value, cause::PausesOrLoss{place}),
                         Gain(sprayed - lossless, cause::Collisions{place, sprayed}),
                         Gain(ideal - sprayed, cause::FullUplinks{place})};
  check.cause = std::ranges::max_element(gains, {}, &Gain::first)->second;
}

Trial runCollective(const Cluster& cluster, const RoutingOptions& options,
                    const Collective& collective, const CancelToken& cancel) {
  try {
    Router router(cluster);
    LaidPhase phase = layPhase(router, options, {&collective, 1}, cancel);
    SolvedTraffic solved = solveLaidTraffic(router, std::move(phase.problem), cancel);
    const ByteRate rate = collective.size / phase.timesGiven(solved.finish).front().total();
    return {rate.value() * busFactor(collective.op, countOf(collective.gpus)), std::move(solved)};
  } catch (const Unreachable&) {
    return {};
  }
}

delivery::CollectiveRun runOf(const Collective& collective) {
  return {{collective.op, collective.size}, countOf(collective.gpus), collective.algorithm};
}

Procedure perftestRate(const Measurement& measurement, double rate) {
  return {measurement, Unit::BitsPerSecond, toBitRate(ByteRate(rate)).value(), Bound::AtLeast};
}

TestCheck noneAllowed(const QString& code, CheckSubject subject, int count) {
  return {.code = code,
          .subject = std::move(subject),
          .value = 1.0 * count,
          .bound = Bound::AtMost,
          .usualLimit = 0};
}

}  // namespace weft
