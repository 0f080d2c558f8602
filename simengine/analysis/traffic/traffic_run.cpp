#include "simengine/analysis/traffic/traffic_run.h"

namespace weft {
namespace {

std::vector<float> utilisationByLink(const LinkLoads& loads) {
  std::vector<float> shares(loads.busySeconds.size() / 2);
  for (int link = 0; link < countOf(shares); ++link)
    shares[link] = static_cast<float>(loads.utilisation(link));
  return shares;
}

}  // namespace

const TrafficDetail& TrafficRun::detail() const {
  const auto* curves = std::get_if<CollectiveCurves>(&outcome);
  return curves != nullptr ? curves->bySize.detail : std::get<TrafficAnalysis>(outcome).detail;
}

TrafficRun runTraffic(const Study& study, const TrafficRequest& request,
                      const CancelToken& cancel) {
  std::vector<int> watched;
  if (request.watchedLink)
    watched = {upwards(*request.watchedLink), downwards(*request.watchedLink)};
  TrafficRun run;
  if (request.op) {
    CollectiveCurves curves = collectiveCurves(study,
                                               {.op = *request.op,
                                                .algorithm = request.algorithm,
                                                .sizes = {request.source.size},
                                                .watched = watched},
                                               cancel);
    run.utilisation = utilisationByLink(curves.bySize.loads);
    run.outcome = std::move(curves);
  } else {
    TrafficAnalysis analysis =
        analyseTraffic(study, flowsFrom(study, request.source, cancel), watched, cancel);
    run.utilisation = utilisationByLink(analysis.loads);
    run.outcome = std::move(analysis);
  }
  return run;
}

}  // namespace weft
