#include "simengine/transport/contention.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace weft {
namespace {

/// Fitted to back_pressure.h, on 100 hashed permutations from 1:1 to 4:1 with 1 to 16 flows a NIC.
constexpr double blockingPerSpread = 0.3;
constexpr double mostCoupledFlows = 16;

/// Less of an overload than this is rounding.
constexpr float leastOverload = 1.001F;
constexpr float never = std::numeric_limits<float>::infinity();

bool isStream(const Transfer& transfer) {
  return transfer.size >= transfer.rateLimit * endlessStream.value();
}

/// Of the load that a byte meets, so idle links do not count.
class LoadSpread {
 public:
  void add(double busy) {
    sum_ += busy;
    squares_ += busy * busy;
    cubes_ += busy * busy * busy;
  }
  [[nodiscard]] double deviation() const {
    if (sum_ == 0) return 0;
    const double mean = squares_ / sum_;
    const double variance = cubes_ / sum_ - mean * mean;
    return variance > 1e-8 * mean * mean ? std::sqrt(variance) : 0;
  }

 private:
  double sum_ = 0;
  double squares_ = 0;
  double cubes_ = 0;
};

}  // namespace

/// In seconds. Single precision halves the memory that a large fabric's passes go through.
struct ContentionFinder::Load {
  float busy = 0;
  float connections = 0;
  float firstStart = never;
  float lastEnd = 0;  ///< if only the hosts had limits
};

ContentionFinder::ContentionFinder(const Cluster& cluster)
    : kinds_(cluster.directedLinks(), otherNetwork) {
  const Fabric& fabric = *cluster.fabric;
  std::map<std::pair<Role, Role>, int> tierPairs;
  for (int link = 0; link < cluster.directedLinks(); ++link) {
    if (fabric.links[linkOf(link)].network != Network::Compute) continue;
    const Role from = fabric.devices[cluster.senderOn(link)].role;
    const Role to = fabric.devices[cluster.receiverOn(link)].role;
    if (from == Role::Server || to == Role::Server) {
      kinds_[link] = from == Role::Server ? fromHost : toHost;
    } else {
      const int pair = tierPairs.try_emplace({from, to}, countOf(tierPairs)).first->second;
      kinds_[link] = static_cast<std::uint8_t>(firstTierPair + pair);
    }
  }
  kindCount_ += countOf(tierPairs);
}

std::vector<ContendedPort> ContentionFinder::portsOf(const Router& router,
                                                     const FlowProblem& problem) const {
  std::vector<Load> loads(problem.resourceCount());
  const auto add = [&](int transfer, double size) {
    for (const auto [resource, share] : problem.footprint(transfer)) {
      loads[resource].busy += static_cast<float>(size * share / problem.capacities()[resource]);
      loads[resource].connections += static_cast<float>(share);
    }
  };
  std::vector<int> streams;
  for (int i = 0; i < problem.transferCount(); ++i) {
    if (isStream(problem.transfer(i)))
      streams.push_back(i);
    else
      add(i, problem.transfer(i).size);
  }
  // A stream counts with what it sends while the hosts would send the rest.
  double streamSeconds = 0;
  for (int i = 0; !streams.empty() && i < problem.transferCount(); ++i) {
    const Transfer& transfer = problem.transfer(i);
    if (isStream(transfer)) continue;
    streamSeconds = std::max({streamSeconds, transfer.size / transfer.rateLimit,
                              double{timeAtHosts(router.cluster(), problem.footprint(i), loads)}});
  }
  for (const int i : streams) add(i, problem.transfer(i).rateLimit * streamSeconds);
  if (!mayContend(loads)) return {};
  noteSpans(router.cluster(), problem, streamSeconds, loads);

  const int each = router.options().flowsPerConnection();
  // Sprayed packets meet no path that is fuller than the others by chance.
  const std::vector<double> blocking = usesAllPaths(router.options().balancing)
                                           ? std::vector<double>(kindCount_)
                                           : blockingByKind(loads, each);
  std::vector<ContendedPort> ports;
  for (int link = 0; link < countOf(kinds_); ++link) {
    const Load& load = loads[link];
    const float span = load.lastEnd - load.firstStart;
    if (span <= 0 || load.busy <= span * leastOverload) continue;
    const double flows = std::min(1e6, double{load.connections} * each);
    ports.push_back({link, std::max(2, static_cast<int>(std::lround(flows))), Seconds(load.busy),
                     Seconds(span), Seconds(blocking[kinds_[link]])});
  }
  return ports;
}

/// No port is contended unless one is busier than some sender's own link.
bool ContentionFinder::mayContend(const std::vector<Load>& loads) const {
  float idlestSender = never;
  float busiestPort = 0;
  for (int link = 0; link < countOf(kinds_); ++link) {
    const float busy = loads[link].busy;
    if (kinds_[link] == fromHost && busy > 0) idlestSender = std::min(idlestSender, busy);
    if (isPort(link)) busiestPort = std::max(busiestPort, busy);
  }
  return busiestPort > idlestSender * leastOverload;
}

float ContentionFinder::timeAtHosts(const Cluster& cluster, std::span<const Share> footprint,
                                    const std::vector<Load>& loads) const {
  // A receiver whose PCIe is full pauses its link, so that queue too stands in the switch.
  const int firstPcie = cluster.pcieOut(0);
  const int pastPcie = cluster.pcieOut(countOf(cluster.nics));
  const auto isIntoHost = [&](int resource) {
    return resource >= firstPcie && resource < pastPcie && (resource - firstPcie) % 2 == 1;
  };
  float time = 0;
  for (const Share& share : footprint) {
    if (!isPort(share.resource) && !isIntoHost(share.resource))
      time = std::max(time, loads[share.resource].busy);
  }
  return time;
}

void ContentionFinder::noteSpans(const Cluster& cluster, const FlowProblem& problem,
                                 double streamSeconds, std::vector<Load>& loads) const {
  for (int i = 0; i < problem.transferCount(); ++i) {
    const Transfer& transfer = problem.transfer(i);
    const double atLimit = isStream(transfer) ? streamSeconds : transfer.size / transfer.rateLimit;
    const float alone =
        std::max(static_cast<float>(atLimit), timeAtHosts(cluster, problem.footprint(i), loads));
    const auto start = static_cast<float>(transfer.start);
    for (const Share& share : problem.footprint(i)) {
      if (!isPort(share.resource)) continue;
      Load& load = loads[share.resource];
      load.firstStart = std::min(load.firstStart, start);
      load.lastEnd = std::max(load.lastEnd, start + alone);
    }
  }
}

std::vector<double> ContentionFinder::blockingByKind(const std::vector<Load>& loads,
                                                     int flowsPerConnection) const {
  std::vector<LoadSpread> spreads(kindCount_);
  double sending = 0;
  double connections = 0;
  for (int link = 0; link < countOf(kinds_); ++link) {
    const Load& load = loads[link];
    if (load.busy == 0) continue;
    if (joinsSwitches(link)) spreads[kinds_[link]].add(load.busy);
    if (kinds_[link] != fromHost) continue;
    sending += load.busy;
    connections += double{load.busy} * load.connections;
  }
  const double flowsInNic =
      std::clamp(connections / sending * flowsPerConnection, 1.0, mostCoupledFlows);
  std::vector<double> blocking(kindCount_);
  for (int kind = firstTierPair; kind < kindCount_; ++kind)
    blocking[kind] = blockingPerSpread * spreads[kind].deviation() * std::sqrt(flowsInNic);
  return blocking;
}

}  // namespace weft
