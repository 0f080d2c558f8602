#include "simengine/network/drawn_paths.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/core/integers.h"
#include "simengine/flow/max_flow.h"

namespace weft {
namespace {

/// Capacities are whole bytes a second, so that flows are exact.
class CrossingGraph {
 public:
  CrossingGraph(const Cluster& cluster, const Crossing& crossing)
      : fabric_(*cluster.fabric),
        crossing_(crossing),
        sink_(countOf(fabric_.devices)),
        isFar_(fabric_.devices.size()) {
    for (const int device : crossing.farDevices) isFar_[device] = true;
    for (int link = 0; link < cluster.directedLinks(); ++link) {
      const int from = cluster.senderOn(link);
      const int to = cluster.receiverOn(link);
      if (!(forwards(from) || crossing.servers.contains(from)) || !(forwards(to) || isFar_[to]))
        continue;
      const double capacity = std::floor(cluster.capacities[link] * crossing.shareOf(link));
      if (capacity > 0 && cluster.faults.leftOfLink(fabric_, linkOf(link)) > 0)
        arcs_.push_back({from, to, capacity});
    }
    constexpr double boundless = 1e15;
    for (const int device : crossing.farDevices) {
      const double own = crossing.eachFarDevice.value_or(ByteRate(boundless)).value();
      arcs_.push_back({device, sink_, std::ceil(own * cluster.faults.ofDevice(device))});
    }
  }

  [[nodiscard]] CrossingRate solve(const CancelToken& cancel) const {
    const std::vector<bool> hasWay = devicesWithAWay();
    std::map<int, double> servers = crossing_.servers;
    CrossingRate result{.serversCutOff = static_cast<int>(std::erase_if(
                            servers, [&](const auto& server) { return !hasWay[server.first]; }))};
    if (servers.empty()) return result;

    const int source = sink_ + 1;
    CapacityGraph links(source + 1);
    std::vector<double> leaving(sink_);
    for (const Arc& arc : arcs_) {
      if (!hasWay[arc.to]) continue;
      links.join(arc.from, arc.to, arc.capacity, 0);
      leaving[arc.from] += arc.capacity;
    }
    double perWeight = std::numeric_limits<double>::infinity();
    double weights = 0;
    for (const auto& [device, weight] : servers) {
      perWeight = std::min(perWeight, leaving[device] / weight);
      weights += weight;
    }
    while (true) {
      cancel.throwIfCancelled();
      CapacityGraph graph = links;
      for (const auto& [device, weight] : servers)
        graph.join(source, device, std::floor(perWeight * weight), 0);
      const std::vector<bool> isBefore = graph.maxFlow(source, sink_).isBeforeCut;
      double heldBack = 0;
      for (const auto& [device, weight] : servers) heldBack += isBefore[device] ? weight : 0;
      std::map<CrossingLimit, double> cut;
      double capacity = 0;
      for (const Arc& arc : arcs_) {
        if (!hasWay[arc.to] || !isBefore[arc.from] || isBefore[arc.to]) continue;
        cut[kindOf(arc)] += arc.capacity;
        capacity += arc.capacity;
      }
      if (capacity >= perWeight * heldBack) break;
      if (capacity / heldBack >= perWeight) break;  // by rounding
      perWeight = capacity / heldBack;
      result.limit =
          std::ranges::max_element(cut, {}, [](const auto& kind) { return kind.second; })->first;
    }
    result.rate = ByteRate(perWeight * weights);
    return result;
  }

 private:
  struct Arc {
    int from = 0;
    int to = 0;
    double capacity = 0;
  };

  [[nodiscard]] bool forwards(int device) const {
    const Role role = fabric_.devices[device].role;
    return role == Role::Leaf || role == Role::Spine || role == Role::Core;
  }

  [[nodiscard]] CrossingLimit kindOf(const Arc& arc) const {
    if (arc.to == sink_) return CrossingLimit::FarDevices;
    if (!forwards(arc.from)) return CrossingLimit::ServerLinks;
    return forwards(arc.to) ? CrossingLimit::Uplinks : CrossingLimit::FarLinks;
  }

  [[nodiscard]] std::vector<bool> devicesWithAWay() const {
    std::vector<std::vector<int>> senders(sink_ + 1);
    for (const Arc& arc : arcs_) {
      if (arc.capacity > 0) senders[arc.to].push_back(arc.from);
    }
    std::vector<bool> hasWay(senders.size());
    hasWay[sink_] = true;
    for (std::vector<int> open{sink_}; !open.empty();) {
      const int device = open.back();
      open.pop_back();
      for (const int sender : senders[device]) {
        if (!hasWay[sender]) open.push_back(sender);
        hasWay[sender] = true;
      }
    }
    return hasWay;
  }

  const Fabric& fabric_;
  const Crossing& crossing_;
  int sink_;
  std::vector<bool> isFar_;
  std::vector<Arc> arcs_;
};

}  // namespace

CrossingRate rateAcross(const Cluster& cluster, const Crossing& crossing,
                        const CancelToken& cancel) {
  return CrossingGraph(cluster, crossing).solve(cancel);
}

}  // namespace weft
