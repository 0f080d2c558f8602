#include "simengine/network/solved_traffic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "simengine/flow/solver.h"

namespace weft {
namespace {

/// By resource, with every link of a pool given its load.
std::vector<double> busySecondsOf(const Cluster& cluster, const SolvedTraffic& traffic) {
  const FlowProblem& problem = traffic.problem;
  std::vector<double> busy(problem.resourceCount());
  for (int i = 0; i < problem.transferCount(); ++i) {
    for (const auto [resource, share] : problem.footprint(i))
      busy[resource] += problem.transfer(i).size * share / cluster.capacities[resource];
  }
  for (int link = 0; link < cluster.directedLinks() && traffic.isPooled; ++link)
    busy[link] = busy[cluster.graph->poolOf(link)];
  return busy;
}

}  // namespace

SolvedTraffic solveLaidTraffic(const Router& router, FlowProblem problem,
                               const CancelToken& cancel) {
  std::vector<double> finish = solveTraffic(router, problem, cancel);
  return {std::move(problem), std::move(finish), router.options(), router.poolsLinks()};
}

LinkLoads measureLoads(const Cluster& cluster, const SolvedTraffic& traffic) {
  const int links = cluster.directedLinks();
  const int flowsPerConnection = traffic.options.flowsPerConnection();
  LinkLoads loads{busySecondsOf(cluster, traffic), std::vector<float>(links)};
  loads.busySeconds.resize(links);
  for (int i = 0; i < traffic.problem.transferCount(); ++i) {
    for (const auto [resource, share] : traffic.problem.footprint(i)) {
      if (resource >= links) continue;
      loads.flows[resource] += static_cast<float>(share * flowsPerConnection);
      loads.duration = std::max(loads.duration, Seconds(traffic.finish[i]));
    }
  }
  for (int link = 0; link < links && traffic.isPooled; ++link)
    loads.flows[link] = loads.flows[cluster.graph->poolOf(link)];
  return loads;
}

Seconds TrafficDetail::flowTimeAt(double quantile) const {
  if (flowTimes.empty()) return {};
  return flowTimes[std::max(0, static_cast<int>(std::ceil(quantile * countOf(flowTimes))) - 1)];
}

TrafficDetail describeTraffic(const Cluster& cluster, const SolvedTraffic& traffic,
                              const std::vector<int>& watched, const CancelToken& cancel) {
  constexpr int mostBottlenecks = 5;
  constexpr int steps = 100;
  TrafficDetail detail;
  for (int i = 0; i < traffic.problem.transferCount(); ++i) {
    detail.flowTimes.emplace_back(traffic.finish[i] - traffic.problem.transfer(i).start);
    detail.duration = std::max(detail.duration, Seconds(traffic.finish[i]));
  }
  std::ranges::sort(detail.flowTimes);
  if (detail.duration == Seconds()) return detail;

  const std::vector<double> busy = busySecondsOf(cluster, traffic);
  const auto describe = [&](int resource, int alike) {
    return ResourceLoad{resource, cluster.idOf(resource), busy[resource] / detail.duration.value(),
                        alike};
  };
  for (double ceiling = std::numeric_limits<double>::infinity();
       countOf(detail.bottlenecks) < mostBottlenecks;) {
    double highest = 0;
    for (const double seconds : busy)
      highest = seconds < ceiling ? std::max(highest, seconds) : highest;
    if (highest == 0) break;
    const auto isAlike = [&](double seconds) {
      return seconds <= highest && seconds >= highest * (1 - 1e-6);
    };
    detail.bottlenecks.push_back(
        describe(static_cast<int>(std::ranges::find_if(busy, isAlike) - busy.begin()),
                 static_cast<int>(std::ranges::count_if(busy, isAlike))));
    ceiling = highest * (1 - 1e-6);
  }
  for (const int resource : watched) detail.watched.push_back(describe(resource, 1));

  std::vector<ResourceLoad*> sampled;
  std::vector<int> resources;
  for (auto* list : {&detail.bottlenecks, &detail.watched}) {
    for (ResourceLoad& load : *list) {
      sampled.push_back(&load);
      resources.push_back(traffic.isPooled ? cluster.graph->poolOf(load.resource) : load.resource);
    }
  }
  std::vector<double> times(steps);
  for (int i = 0; i < steps; ++i) times[i] = detail.duration.value() * (i + 0.5) / steps;
  const auto loads = sampleLoads(traffic.problem, resources, times, cancel);
  for (int i = 0; i < countOf(sampled); ++i) {
    const double left =
        traffic.problem.capacities()[resources[i]] / cluster.capacities[resources[i]];
    for (const double load : loads[i]) sampled[i]->overTime.push_back(load * left);
  }
  return detail;
}

SeedRange SeedRange::of(const std::vector<Seconds>& byRun) {
  std::vector<int> runs(byRun.size());
  std::iota(runs.begin(), runs.end(), 0);
  std::ranges::stable_sort(runs, {}, [&](int run) { return byRun[run]; });
  const int middle = runs[runs.size() / 2];
  return {byRun[runs.front()], byRun[middle], byRun[runs.back()], countOf(runs), middle};
}

}  // namespace weft
