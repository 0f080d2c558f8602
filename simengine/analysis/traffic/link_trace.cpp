#include "simengine/analysis/traffic/link_trace.h"

#include <algorithm>
#include <set>

#include "simengine/collectives/phase.h"
#include "simengine/workloads/streams.h"

namespace weft {
namespace {

/// Notes the connections that a router lays over one link.
class LinkTracer {
 public:
  LinkTracer(const Cluster& cluster, const RoutingOptions& options, int link)
      : cluster_(cluster), router_(cluster), link_(link) {
    router_.setOptions(options);
    for (const int direction : {upwards(link), downwards(link)})
      wanted_.insert(router_.poolsLinks() ? cluster.graph->poolOf(direction) : direction);
    router_.setWatcher(
        [this](int from, int to, std::span<const Share> links) { note(from, to, links); });
  }

  Router& router() { return router_; }

  /// Over both directions of the link.
  [[nodiscard]] double shareOf(std::span<const Share> footprint) const {
    double sum = 0;
    for (const Share& share : footprint) sum += wanted_.contains(share.resource) ? share.share : 0;
    return sum;
  }

  /// What was laid since the last call is this user's.
  void credit(LinkUser user) {
    user.examples = std::exchange(examples_, {});
    if (user.connections > 0) trace_.users.push_back(std::move(user));
    drawn_ = 0;
  }

  LinkTrace finish() {
    if (trace_.users.empty()) return {};
    for (int link = 0; link < cluster_.directedLinks(); ++link) {
      const int resource = router_.poolsLinks() ? cluster_.graph->poolOf(link) : link;
      const bool isOnPath = onPaths_.contains(resource) || linkOf(link) == link_;
      if (isOnPath && (trace_.links.empty() || trace_.links.back() != linkOf(link)))
        trace_.links.push_back(linkOf(link));
    }
    return trace_;
  }

 private:
  void note(int fromNic, int toNic, std::span<const Share> links) {
    constexpr int mostNamed = 3;
    // A sprayed connection's paths are many already.
    const int mostDrawn = router_.poolsLinks() ? 2 : 64;
    if (shareOf(links) == 0) return;
    const std::pair ends(cluster_.serverName(cluster_.nics[fromNic].server),
                         cluster_.serverName(cluster_.nics[toNic].server));
    if (countOf(examples_) < mostNamed && std::ranges::count(examples_, ends) == 0)
      examples_.push_back(ends);
    if (++drawn_ > mostDrawn) return;
    for (const Share& share : links) onPaths_.insert(share.resource);
  }

  const Cluster& cluster_;
  Router router_;
  int link_;
  std::set<int> wanted_;
  std::set<int> onPaths_;
  std::vector<std::pair<QString, QString>> examples_;
  int drawn_ = 0;
  LinkTrace trace_;
};

}  // namespace

LinkTrace traceLink(const Study& study, int link, const CancelToken& cancel) {
  const Evaluation evaluation = study.evaluation(cancel);
  const TrainingResult* training = evaluation.training();
  if (training == nullptr || link < 0 || link >= countOf(evaluation.inventory->fabric.links))
    return {};
  LinkTracer tracer(study.cluster(cancel), training->routing, link);
  for (int index = 0; index < countOf(training->tenants); ++index) {
    const Tenant& tenant = training->tenants[index];
    if (!tenant.job) {
      LinkUser user{.tenant = index};
      for (const Stream& stream : busyStreams(tracer.router(), training->routing, tenant.gpus,
                                              study.settings().get(setting::seed)))
        user.connections += tracer.shareOf(stream.footprint);
      tracer.credit(user);
      continue;
    }
    for (const ParallelAxis axis : allAxes) {
      const std::vector<Collective> collectives = collectivesOf(*tenant.job, axis, tenant.gpus);
      if (collectives.empty()) continue;
      const FlowProblem problem =
          layPhase(tracer.router(), training->routing, collectives, cancel).problem;
      const double timesPerStep = stepTraffic(*tenant.job)[axis].timesPerStep;
      LinkUser user{.tenant = index, .axis = axis};
      for (int i = 0; i < problem.transferCount(); ++i) {
        const double share = tracer.shareOf(problem.footprint(i));
        user.connections += share;
        user.perStep += Bytes(share * problem.transfer(i).size * timesPerStep);
      }
      tracer.credit(user);
    }
  }
  LinkTrace trace = tracer.finish();
  trace.simulation = evaluation.simulation;
  return trace;
}

}  // namespace weft
