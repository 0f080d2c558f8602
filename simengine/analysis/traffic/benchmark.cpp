#include "simengine/analysis/traffic/benchmark.h"

#include <cmath>
#include <map>

#include "model/checks/simulation/traffic.h"
#include "simengine/collectives/communicator.h"
#include "simengine/collectives/experts.h"
#include "simengine/collectives/tuner.h"
#include "simengine/flow/parallel.h"
#include "simengine/network/placement.h"

namespace weft {
namespace {

Collective scheduled(Collective collective, Schedule schedule) {
  collective.algorithm = schedule.algorithm;
  collective.protocol = schedule.protocol;
  return collective;
}

using SizedSchedule = std::pair<Schedule, Bytes>;

/// Under ideal sharing a schedule's transfers take time in proportion to the size, so one size
/// stands for all. Congestion control costs a short burst more than a long one.
Bytes sizeToSolve(const Cluster& cluster, Bytes size) {
  return cluster.congestion && size > Bytes() ? size : gigabytes(1);
}

struct ScheduleRuns {
  std::vector<CollectiveTime> bySeed;
  CollectiveTime sprayed;

  [[nodiscard]] CollectiveRow rowAt(Bytes size, const Collective& solved) const {
    std::vector<Seconds> totals;
    totals.reserve(bySeed.size());
    for (const CollectiveTime& time : bySeed)
      totals.push_back(time.scaled(size / solved.size).total());
    const SeedRange range = SeedRange::of(totals);
    const CollectiveTime& median = bySeed[range.medianRun];
    const ByteRate bandwidth = size / range.median;
    return {size,
            median.schedule.algorithm,
            median.scaled(size / solved.size),
            bandwidth,
            bandwidth * busFactor(solved.op, countOf(solved.gpus)),
            range,
            std::min(1.0, sprayed.transfer / median.transfer)};
  }
};

void runSchedules(std::map<SizedSchedule, ScheduleRuns>& runs, const Cluster& cluster,
                  const RoutingOptions& options, int seeds, const Collective& collective,
                  const CancelToken& cancel) {
  struct Task {
    SizedSchedule schedule;
    RoutingOptions options;
    CollectiveTime* result;
  };
  std::vector<Task> tasks;
  for (auto& [schedule, run] : runs) {
    run.bySeed.resize(options.isRandom() ? seeds : 1);
    for (int i = 0; i < countOf(run.bySeed); ++i)
      tasks.push_back({schedule, options.forRun(i), &run.bySeed[i]});
    tasks.push_back({schedule, options.sprayed(), &run.sprayed});
  }
  forEachInParallel(countOf(tasks), [&](int i) {
    Router router(cluster);
    Collective one = scheduled(collective, tasks[i].schedule.first);
    one.size = tasks[i].schedule.second;
    LaidPhase phase = layPhase(router, tasks[i].options, {&one, 1}, cancel);
    *tasks[i].result = phase.timesGiven(solveTraffic(router, phase.problem, cancel)).front();
  });
}

/// As DeepEP's own test routes: a model's limit on groups of experts is a limit on nodes.
ExpertRouting testedRouting(const Study& study, const Cluster& cluster,
                            const Collective& collective) {
  const ModelShape model = withOverrides(study.scenario().model, study.settings());
  if (!model.experts) refuse(refusal::noExpertsToReach, {nameOf(collective.op)});
  ExpertRouting routing = expertRoutingOf(
      *model.experts, *cluster.serverOf(collective.gpus.front()).gpu, study.settings());
  if (routing.chosenGroups < routing.groups) {
    Communicator group(cluster);
    group.assign(collective.gpus);
    routing.groups = group.nodeCount();
    routing.chosenGroups = std::min(routing.chosenGroups, routing.groups);
  }
  return routing;
}

}  // namespace

std::vector<Bytes> usualMessageSizes() {
  std::vector<Bytes> sizes;
  for (int power = 10; power <= 34; power += 2) sizes.emplace_back(std::ldexp(1.0, power));
  return sizes;
}

std::vector<int> usualRankCounts(int gpus) {
  std::vector<int> counts;
  for (int count = 2; count < gpus; count *= 2) counts.push_back(count);
  counts.push_back(gpus);
  return counts;
}

Collective collectiveOf(const Study& study, const CollectiveQuery& query,
                        const CancelToken& cancel) {
  const Cluster& cluster = study.cluster(cancel);
  const Settings& settings = study.settings();
  const int usable = cluster.usableGpus();
  const int ranks = query.ranks.value_or(usable);
  if (usable < 2 && cluster.gpuCount() >= 2) {
    refuse(refusal::collectiveTooLargeAfterFailures,
           {Value::count(std::max(ranks, 2)), Value::count(usable)});
  }
  if (ranks < 2) refuse(refusal::tooFewGpusForCollective);
  if (ranks > usable) {
    refuse(usable < cluster.gpuCount() ? refusal::collectiveTooLargeAfterFailures
                                       : refusal::collectiveTooLarge,
           {Value::count(ranks), Value::count(usable)});
  }
  Collective collective{query.op, query.algorithm, {}, placeRanks(cluster, ranks, settings)};
  if (movesTokens(query.op)) collective.experts = testedRouting(study, cluster, collective);
  return collective;
}

CollectiveBenchmark benchmarkCollective(const Study& study, const CollectiveQuery& query,
                                        const CancelToken& cancel) {
  const Cluster& cluster = study.cluster(cancel);
  const Settings& settings = study.settings();
  Collective collective = collectiveOf(study, query, cancel);
  Communicator group(cluster);
  group.assign(collective.gpus);
  CollectiveBenchmark benchmark{.op = query.op,
                                .ranks = group.ranks(),
                                .lineRate = group.lineRate(),
                                .experts = collective.experts};
  if (query.sizes.empty()) return benchmark;

  Router router(cluster);
  std::vector<std::vector<Schedule>> candidates;
  std::map<SizedSchedule, ScheduleRuns> runs;
  for (const Bytes size : query.sizes) {
    collective.size = size;
    candidates.push_back(candidateSchedules(collective, group, router));
    for (const Schedule schedule : candidates.back()) runs[{schedule, sizeToSolve(cluster, size)}];
  }
  const RoutingOptions options = RoutingOptions::from(settings, cluster);
  runSchedules(runs, cluster, options, settings.get(setting::hashSeeds), collective, cancel);
  for (int i = 0; i < countOf(query.sizes); ++i) {
    std::vector<CollectiveRow> rows;
    collective.size = sizeToSolve(cluster, query.sizes[i]);
    for (const Schedule schedule : candidates[i])
      rows.push_back(runs[{schedule, collective.size}].rowAt(query.sizes[i], collective));
    benchmark.rows.push_back(
        std::ranges::min(rows, {}, [](const CollectiveRow& row) { return row.time.total(); }));
  }

  const CollectiveRow& last = benchmark.rows.back();
  collective = scheduled(collective, last.time.schedule);
  collective.size = last.size;
  LaidPhase phase =
      layPhase(router, options.forRun(last.range.medianRun), {&collective, 1}, cancel);
  const SolvedTraffic solved = solveLaidTraffic(router, std::move(phase.problem), cancel);
  benchmark.loads = measureLoads(cluster, solved);
  benchmark.detail = describeTraffic(cluster, solved, query.watched, cancel);
  return benchmark;
}

}  // namespace weft
