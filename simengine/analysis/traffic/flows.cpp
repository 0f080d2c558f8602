#include "simengine/analysis/traffic/flows.h"

#include <algorithm>

#include "model/checks/simulation/traffic.h"
#include "simengine/flow/parallel.h"

namespace weft {
namespace {

void requireLivingEnds(const Cluster& cluster, std::span<const TrafficFlow> flows) {
  for (int i = 0; i < countOf(flows); ++i) {
    for (const int gpu : {flows[i].from, flows[i].to}) {
      if (cluster.serverOf(gpu).isUp) continue;
      refuse(refusal::flowOnFailedServer, {Value::count(i + 1), QString::number(gpu),
                                           cluster.serverName(cluster.serverOfGpu[gpu])});
    }
  }
}

}  // namespace

std::vector<TrafficFlow> flowsFrom(const Study& study, const TrafficSource& source,
                                   const CancelToken& cancel, const ReadingSource& files) {
  const Cluster& cluster = study.cluster(cancel);
  if (!source.file.isEmpty())
    return readTrafficFile(source.file,
                           {.gpus = cluster.gpuCount(), .spines = countOf(cluster.spines)},
                           files ? files() : FileReading(source.choices));
  return makeTraffic(cluster, source.pattern, source.size, study.settings().get(setting::seed),
                     source.degree);
}

TrafficAnalysis analyseTraffic(const Study& study, std::span<const TrafficFlow> flows,
                               const std::vector<int>& watched, const CancelToken& cancel) {
  const Cluster& cluster = study.cluster(cancel);
  requireLivingEnds(cluster, flows);
  const RoutingOptions options = RoutingOptions::from(study.settings(), cluster);
  const bool isRandom = options.isRandom() && !std::ranges::all_of(flows, &TrafficFlow::isPinned);
  const int seeds = isRandom ? study.settings().get(setting::hashSeeds) : 1;
  std::vector<TrafficFlow> unpinned(flows.begin(), flows.end());
  for (TrafficFlow& flow : unpinned) flow.spine = -1;
  TrafficAnalysis analysis;
  std::vector<Seconds> lasts(seeds + (usesAllPaths(options.balancing) ? 0 : 1));
  // Each seed's result is kept while that takes little memory, so the median need not run again.
  constexpr double mostFlowsKept = 1e6;
  const bool keepsAll =
      1.0 * seeds * countOf(flows) * options.flowsPerConnection() <= mostFlowsKept;
  std::vector<TrafficResult> kept(keepsAll ? seeds : 1);
  forEachInParallel(countOf(lasts), [&](int run) {
    Router router(cluster);
    TrafficResult result = run < seeds
                               ? simulateTraffic(router, options.forRun(run), flows, cancel)
                               : simulateTraffic(router, options.sprayed(), unpinned, cancel);
    lasts[run] = result.last;
    if (run < countOf(kept)) kept[run] = std::move(result);
  });
  const Seconds sprayed = lasts.back();
  lasts.resize(seeds);
  analysis.range = SeedRange::of(lasts);
  if (analysis.range.medianRun < countOf(kept)) {
    analysis.result = std::move(kept[analysis.range.medianRun]);
  } else {
    Router router(cluster);
    analysis.result =
        simulateTraffic(router, options.forRun(analysis.range.medianRun), flows, cancel);
  }
  if (analysis.result.last > sprayed) analysis.ecmpEfficiency = sprayed / analysis.result.last;
  analysis.loads = measureLoads(cluster, analysis.result.solved);
  analysis.detail = describeTraffic(cluster, analysis.result.solved, watched, cancel);
  for (std::size_t i = 0; i < flows.size(); ++i)
    analysis.detail.flowTimes[i] = analysis.result.finish[i] - flows[i].start;
  std::ranges::sort(analysis.detail.flowTimes);
  return analysis;
}

}  // namespace weft
