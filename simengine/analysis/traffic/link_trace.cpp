#include <set>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/study/failures/restart.h"
#include "simengine/study/link_values.h"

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

  /// Tells of what was laid since the last call.
  void tell(const QString& sentence, bool isOnLink) {
    if (isOnLink) {
      trace_.sentences << (examples_.isEmpty()
                               ? sentence
                               : sentence + ' ' +
                                     Tr::tr("Among them: %1.").arg(examples_.join(", ")));
    }
    examples_.clear();
    drawn_ = 0;
  }

  LinkTrace finish() {
    if (trace_.sentences.isEmpty()) return {{Tr::tr("No job sends anything over it.")}};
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
    const QString ends = cluster_.serverName(cluster_.nics[fromNic].server) + " → " +
                         cluster_.serverName(cluster_.nics[toNic].server);
    if (examples_.size() < mostNamed && !examples_.contains(ends)) examples_ << ends;
    if (++drawn_ > mostDrawn) return;
    for (const Share& share : links) onPaths_.insert(share.resource);
  }

  const Cluster& cluster_;
  Router router_;
  int link_;
  std::set<int> wanted_;
  std::set<int> onPaths_;
  QStringList examples_;
  int drawn_ = 0;
  LinkTrace trace_;
};

}  // namespace

LinkTrace traceLink(const Scenario& scenario, const Evaluation& evaluation, int link,
                    const CancelToken& cancel) {
  const TrainingResult* training = evaluation.training();
  if (training == nullptr || link < 0 || link >= countOf(evaluation.inventory->fabric.links))
    return {};
  const Cluster cluster =
      clusterAtRestart(evaluation.inventory->fabric, evaluation.inventory->facility,
                       scenario.settings, evaluation.simulation->faults);
  LinkTracer tracer(cluster, training->routing, link);
  for (const Tenant& tenant : training->tenants) {
    if (!tenant.job) {
      double flows = 0;
      for (const Stream& stream : busyStreams(tracer.router(), training->routing, tenant.gpus,
                                              scenario.settings.get(setting::seed)))
        flows += tracer.shareOf(stream.footprint);
      tracer.tell(Tr::tr("%1: connections %2, sending without pause.")
                      .arg(tenant.name, formatNumber(flows)),
                  flows > 0);
      continue;
    }
    for (const ParallelAxis axis : allAxes) {
      const std::vector<Collective> collectives = collectivesOf(*tenant.job, axis, tenant.gpus);
      if (collectives.empty()) continue;
      const FlowProblem problem =
          layPhase(tracer.router(), training->routing, collectives, cancel).problem;
      double flows = 0;
      Bytes bytes;
      for (int i = 0; i < problem.transferCount(); ++i) {
        const double share = tracer.shareOf(problem.footprint(i));
        flows += share;
        bytes +=
            Bytes(share * problem.transfer(i).size * stepTraffic(*tenant.job)[axis].timesPerStep);
      }
      tracer.tell(
          Tr::tr("%1, %2: %3 a step in both directions, connections %4.")
              .arg(tenant.name, axisTitle(axis).toLower(), formatBytes(bytes), formatNumber(flows)),
          flows > 0);
    }
  }
  return tracer.finish();
}

}  // namespace weft
