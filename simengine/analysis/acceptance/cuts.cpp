#include "simengine/analysis/acceptance/cuts.h"

#include <algorithm>
#include <functional>
#include <set>

#include "simengine/flow/max_flow.h"
#include "simengine/network/router.h"
#include "simengine/network/symmetry.h"

namespace weft {
namespace {

class CutSurveyor {
 public:
  CutSurveyor(const Cluster& cluster, const CancelToken& cancel)
      : cluster_(cluster),
        fabric_(*cluster.fabric),
        cancel_(cancel),
        switches_(countOf(cluster.deviceOfSwitch)),
        switchOf_(fabric_.devices.size(), -1),
        byRate_(switches_ + 2),
        byLinks_(switches_) {
    for (int i = 0; i < switches_; ++i) switchOf_[cluster.deviceOfSwitch[i]] = i;
    for (int i = 0; i < countOf(fabric_.links); ++i) {
      const Link& link = fabric_.links[i];
      const int lower = switchOf_[link.lower.device];
      const int upper = switchOf_[link.upper.device];
      if (link.network != Network::Compute || lower < 0 || upper < 0) continue;
      byRate_.join(lower, upper, link.rate.value(), link.rate.value());
      byLinks_.join(lower, upper, 1, 1);
      links_.push_back(i);
    }
  }

  [[nodiscard]] int switchOf(int device) const { return switchOf_[device]; }

  /// Empty if either side has no link to a switch.
  [[nodiscard]] std::optional<Cut> cut(Cut::Kind kind,
                                       const std::function<bool(const Nic&)>& isInside) const {
    std::vector<BitRate> sent(switches_);
    std::vector<BitRate> received(switches_);
    for (const Nic& nic : cluster_.nics) {
      std::vector<BitRate>& side = isInside(nic) ? sent : received;
      for (const NicLink& link : nic.links) {
        if (link.peerSwitch >= 0)
          side[link.peerSwitch] += fabric_.links[linkOf(link.outwards)].rate;
      }
    }
    CapacityGraph network = byRate_;
    BitRate inside;
    BitRate outside;
    for (int i = 0; i < switches_; ++i) {
      network.join(switches_, i, sent[i].value(), 0);
      network.join(i, switches_ + 1, received[i].value(), 0);
      inside += sent[i];
      outside += received[i];
    }
    if (std::min(inside, outside) == BitRate()) return {};
    cancel_.throwIfCancelled();
    const MaxFlow most = network.maxFlow(switches_, switches_ + 1);
    return Cut{kind, std::min(inside, outside), BitRate(most.flow), linksAcross(most)};
  }

  [[nodiscard]] PathDiversity pathsBetween(int from, int to) const {
    cancel_.throwIfCancelled();
    const MaxFlow most = byLinks_.maxFlow(from, to);
    return {static_cast<int>(most.flow), cluster_.deviceOfSwitch[from], cluster_.deviceOfSwitch[to],
            linksAcross(most)};
  }

 private:
  [[nodiscard]] std::vector<int> linksAcross(const MaxFlow& most) const {
    constexpr std::size_t mostShown = 512;
    std::vector<int> across;
    for (const int link : links_) {
      if (across.size() < mostShown &&
          most.isBeforeCut[switchOf_[fabric_.links[link].lower.device]] !=
              most.isBeforeCut[switchOf_[fabric_.links[link].upper.device]])
        across.push_back(link);
    }
    return across;
  }

  const Cluster& cluster_;
  const Fabric& fabric_;
  const CancelToken& cancel_;
  int switches_;
  std::vector<int> switchOf_;  ///< by device
  std::vector<int> links_;     ///< between switches
  CapacityGraph byRate_;       ///< its last two nodes are the source and the sink
  CapacityGraph byLinks_;
};

int hopsBetween(const Cluster& cluster, int from, int to) {
  return cluster.graph->stepsTo(to)[cluster.graph->classOf(from)].hops;
}

void keepWorst(std::vector<Cut>& cuts, std::optional<Cut> cut) {
  if (!cut) return;
  const auto same = std::ranges::find(cuts, cut->kind, &Cut::kind);
  if (same == cuts.end()) {
    cuts.push_back(std::move(*cut));
  } else if (cut->share() < same->share()) {
    *same = std::move(*cut);
  }
}

/// Rails that are not joined are separate fabrics, which no cut by leaf may span.
bool areRailsJoined(const Cluster& cluster) {
  Router router(cluster);
  const IndexRange own = cluster.servers[cluster.nics.front().server].nics;
  for (int nic = own.first + 1; nic < own.end(); ++nic) {
    if (!router.findRoute(nic, own.first)) return false;
  }
  return true;
}

}  // namespace

CutSurvey surveyCuts(const Cluster& cluster, const Facility& facility, const CancelToken& cancel) {
  CutSurvey survey;
  if (cluster.nics.empty()) return survey;
  const CutSurveyor surveyor(cluster, cancel);
  const auto add = [&](Cut::Kind kind, const std::function<bool(const Nic&)>& isInside) {
    keepWorst(survey.cuts, surveyor.cut(kind, isInside));
  };
  const bool isJoined = areRailsJoined(cluster);
  add(Cut::Kind::HalfOfServers,
      [&](const Nic& nic) { return nic.server < countOf(cluster.servers) / 2; });
  if (isJoined) {
    add(Cut::Kind::HalfOfNics,
        [&](const Nic& nic) { return nic.address < countOf(cluster.nics) / 2; });
  }

  std::set<int> leaves;
  for (const Nic& nic : cluster.nics) {
    for (const NicLink& link : nic.links) leaves.insert(link.peerSwitch);
  }
  leaves.erase(-1);
  for (const std::vector<int>& alike : findSymmetry(cluster, facility, {}, cancel).devices) {
    const int leaf = surveyor.switchOf(alike.front());
    if (!leaves.contains(leaf)) continue;
    const auto distance = [&](int other) {
      const int hops = hopsBetween(cluster, other, leaf);
      return hops == SwitchGraph::noPath ? -1 : hops;
    };
    const int farthest = std::ranges::max(leaves, {}, distance);
    if (farthest == leaf) continue;
    if (PathDiversity found = surveyor.pathsBetween(leaf, farthest);
        !survey.diversity || found.paths < survey.diversity->paths)
      survey.diversity = std::move(found);
    if (!isJoined) continue;
    add(Cut::Kind::Leaf, [&](const Nic& nic) {
      return std::ranges::count(nic.links, leaf, &NicLink::peerSwitch) > 0;
    });
    if (distance(farthest) <= 2) continue;
    add(Cut::Kind::SpineSet, [&](const Nic& nic) {
      return std::ranges::any_of(nic.links, [&](const NicLink& link) {
        return link.peerSwitch >= 0 && hopsBetween(cluster, link.peerSwitch, leaf) <= 2;
      });
    });
  }
  for (const Server* server : {&cluster.servers.front(), &cluster.servers.back()})
    add(Cut::Kind::Room,
        [&](const Nic& nic) { return cluster.servers[nic.server].room == server->room; });
  return survey;
}

}  // namespace weft
