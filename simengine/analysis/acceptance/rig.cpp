#include "simengine/analysis/acceptance/rig.h"

#include <array>
#include <map>
#include <numeric>

#include <QStringList>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/collectives/phase.h"
#include "simengine/collectives/schedules.h"
#include "simengine/flow/parallel.h"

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
  for (const auto& [span, pair] : farthest) spans.push_back(pair);
  return spans;
}

struct Bottleneck {
  int resource = -1;
  std::vector<int> links;  ///< that are as busy, its own first
};

Bottleneck bottleneckOf(const Cluster& cluster, const SolvedTraffic& traffic) {
  constexpr std::size_t mostShown = 256;
  if (traffic.problem.transferCount() == 0) return {};
  std::vector<double> busy(cluster.capacities.size());
  for (int i = 0; i < traffic.problem.transferCount(); ++i) {
    for (const auto [resource, share] : traffic.problem.footprint(i))
      busy[resource] +=
          traffic.problem.transfer(i).size * share / traffic.problem.capacities()[resource];
  }
  Bottleneck found{static_cast<int>(std::ranges::max_element(busy) - busy.begin())};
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

QString spanTitle(Span span) {
  return QStringList{Tr::tr("Inside a server"),  Tr::tr("Inside a scale-up domain"),
                     Tr::tr("Under one leaf"),   Tr::tr("Across a spine"),
                     Tr::tr("Across the cores"), Tr::tr("Across rooms")}
      .at(static_cast<int>(span));
}

TestRig::TestRig(const Scenario& tested, const Inventory& counted, const Simulation& healthy,
                 const CancelToken& token)
    : scenario(tested),
      inventory(counted),
      simulation(healthy),
      cancel(token),
      training(healthy.training ? &*healthy.training : nullptr),
      isJobAStandIn(!trains(tested.settings)),
      cluster(buildCluster(counted.fabric, counted.facility, tested.settings, {}, token)),
      withIdealTransport(cluster),
      routings(routingsOf(tested.settings, cluster.transport)),
      spans(findSpans(cluster)) {
  withIdealTransport.congestion = {};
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
  if (most > least * 1.001) {
    median.range =
        Tr::tr("%1 to %2 over %3 hash seeds")
            .arg(formatPercent(least), formatPercent(most), formatCount(countOf(trials)));
  }
  return median;
}

Trial TestRig::ideally(const Experiment& experiment) const {
  RoutingOptions options = routings.front().sprayed();
  options.hasIdealUplinks = true;
  return experiment(withIdealTransport, options);
}

void TestRig::explain(TestCheck& figure, const Experiment& experiment,
                      const SeededTrial& trial) const {
  figure.value = trial.value;
  if (!trial.range.isEmpty()) figure.detail += (figure.detail.isEmpty() ? "" : " · ") + trial.range;
  const Bottleneck bottleneck = bottleneckOf(cluster, trial.traffic);
  if (trial.value == 0 || bottleneck.resource < 0) {
    figure.cause = Tr::tr("Some of these GPUs cannot reach each other.");
    return;
  }
  figure.culprit.links = bottleneck.links;
  if (bottleneck.links.empty())
    figure.culprit.device =
        cluster.servers[serverWithResource(cluster, bottleneck.resource)].device;
  const QString place = cluster.resourceName(bottleneck.resource);
  figure.cause = Tr::tr("The limit is %1.").arg(place);
  constexpr double nothingToExplain = 0.9;
  if (trial.value >= nothingToExplain) return;

  const double lossless = cluster.congestion
                              ? experiment(withIdealTransport, trial.traffic.options).value
                              : trial.value;
  const double sprayed = usesAllPaths(routings.front().balancing)
                             ? lossless
                             : experiment(withIdealTransport, routings.front().sprayed()).value;
  const double ideal = ideally(experiment).value;
  const std::array gains{1 - ideal, lossless - trial.value, sprayed - lossless, ideal - sprayed};
  const QStringList causes{
      figure.cause,
      Tr::tr("Pauses or loss hold the traffic back; the busiest place is %1.").arg(place),
      Tr::tr("Flows collide on %1 while other paths have room; spraying would give %2.")
          .arg(place, formatPercent(sprayed)),
      Tr::tr("The links between switches are oversubscribed: %1 is full.").arg(place)};
  figure.cause = causes[std::ranges::max_element(gains) - gains.begin()];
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

TestCheck noneAllowed(const QString& code, const QString& title, int count) {
  return {code, title, FigureUnit::Count, 1.0 * count, Bound::AtMost, nullptr, 0};
}

}  // namespace weft
