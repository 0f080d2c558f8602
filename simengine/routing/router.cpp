#include "simengine/routing/router.h"

#include "model/base/random.h"
#include "model/base/tr.h"

namespace weft {

Unreachable::Unreachable(const Cluster& cluster, int fromServer, int toServer)
    : InputError(Tr::tr("%1 is unreachable from %2.")
                     .arg(cluster.serverName(toServer), cluster.serverName(fromServer))),
      from(cluster.serverName(fromServer)),
      to(cluster.serverName(toServer)) {}

RoutingOptions RoutingOptions::from(const Settings& settings, Transport transport) {
  const Balancing usual = transport == Transport::Roce ? Balancing::Ecmp : Balancing::Spray;
  return {settings.find(setting::balancing).value_or(usual), settings.get(setting::queuePairs),
          static_cast<std::uint64_t>(settings.get(setting::seed))};
}

Router::Router(const Cluster& cluster)
    : cluster_(cluster),
      graph_(cluster.switches, cluster.switchLinks),
      footprint_(countOf(cluster.capacities)) {}

void Router::setOptions(const RoutingOptions& options) {
  options_ = options;
  footprint_.clear();
  sprayedByDestination_.clear();
}

int Router::connect(int fromNic, int toNic, std::uint64_t label) {
  const int switches = findShortestEntries(fromNic, toNic);
  const bool crossesUplinks = switches > 1 && !options_.hasIdealUplinks;
  if (usesAllPaths(options_.balancing)) {
    const double share = 1.0 / countOf(entries_);
    for (const Entry& entry : entries_) {
      addEntry(entry, share);
      if (crossesUplinks)
        sprayedByDestination_[entry.to->peerSwitch][entry.from->peerSwitch] += share;
    }
    return switches;
  }
  const std::uint64_t connection =
      hashCombine(hashCombine(hashCombine(options_.seed, fromNic), toNic), label);
  const double share = 1.0 / options_.queuePairs;
  for (int queuePair = 0; queuePair < options_.queuePairs; ++queuePair) {
    const std::uint64_t flow = hashCombine(connection, queuePair);
    const Entry& entry = entries_[flow % entries_.size()];
    addEntry(entry, share);
    if (crossesUplinks) hashAcross(entry.from->peerSwitch, entry.to->peerSwitch, flow, share);
  }
  return switches;
}

int Router::addTransfer(FlowProblem& problem, Transfer transfer) {
  for (const auto& [destination, sources] : sprayedByDestination_)
    sprayTowards(destination, sources);
  sprayedByDestination_.clear();
  const int index = problem.add(transfer, footprint_.shares());
  footprint_.clear();
  return index;
}

int Router::findShortestEntries(int fromNic, int toNic) {
  int fewest = SwitchGraph::noPath;
  entries_.clear();
  for (const NicLink& from : cluster_.nics[fromNic].links) {
    for (const NicLink& to : cluster_.nics[toNic].links) {
      int switches = SwitchGraph::noPath + 1;
      if (from.outwards == reversed(to.outwards)) {
        switches = 0;
      } else if (from.peerSwitch >= 0 && to.peerSwitch >= 0) {
        switches = from.peerSwitch == to.peerSwitch
                       ? 1
                       : graph_.hopsTo(to.peerSwitch)[from.peerSwitch] + 1;
      }
      if (switches < fewest) entries_.clear();
      if (switches <= fewest) entries_.push_back({&from, &to});
      fewest = std::min(fewest, switches);
    }
  }
  if (entries_.empty())
    throw Unreachable(cluster_, cluster_.nics[fromNic].server, cluster_.nics[toNic].server);
  return fewest;
}

void Router::addEntry(const Entry& entry, double share) {
  footprint_.add(entry.from->outwards, share);
  if (entry.from->peerSwitch >= 0) footprint_.add(reversed(entry.to->outwards), share);
}

int Router::linksCloser(int from, const std::vector<std::uint16_t>& hops) const {
  int links = 0;
  for (const Trunk& trunk : graph_.trunksFrom(from))
    links += hops[trunk.to] < hops[from] ? trunk.links : 0;
  return links;
}

void Router::hashAcross(int from, int to, std::uint64_t flowHash, double share) {
  const auto& hops = graph_.hopsTo(to);
  for (int at = from; at != to;) {
    // Each switch salts the hash, or the tiers would all choose alike.
    int choice = static_cast<int>(hashCombine(flowHash, at) % linksCloser(at, hops));
    for (const Trunk& trunk : graph_.trunksFrom(at)) {
      if (hops[trunk.to] >= hops[at]) continue;
      if (choice < trunk.links) {
        footprint_.add(graph_.resourceOf(trunk, choice), share);
        at = trunk.to;
        break;
      }
      choice -= trunk.links;
    }
  }
}

void Router::sprayTowards(int destination, const std::map<int, double>& sources) {
  const auto& hops = graph_.hopsTo(destination);
  // Farthest first, so that all that reaches a switch is split in one go.
  std::map<std::pair<int, int>, double, std::greater<>> arriving;
  for (const auto& [source, share] : sources) arriving[{hops[source], source}] = share;
  for (auto next = arriving.begin(); next->first.second != destination; ++next) {
    const int at = next->first.second;
    const double each = next->second / linksCloser(at, hops);
    for (const Trunk& trunk : graph_.trunksFrom(at)) {
      if (hops[trunk.to] >= hops[at]) continue;
      for (int link = 0; link < trunk.links; ++link)
        footprint_.add(graph_.resourceOf(trunk, link), each);
      arriving[{hops[trunk.to], trunk.to}] += each * trunk.links;
    }
  }
}

}  // namespace weft
