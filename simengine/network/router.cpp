#include "simengine/network/router.h"

#include <set>

#include "model/checks/simulation/traffic.h"
#include "model/core/random.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/value.h"
#include "model/sizing/prerequisites.h"
#include "simengine/flow/solver.h"
#include "simengine/network/corridors.h"
#include "simengine/network/flowlets.h"
#include "simengine/network/hashed_flows.h"
#include "simengine/network/share_tally.h"
#include "simengine/network/steering.h"

namespace weft {

Unreachable::Unreachable(const Cluster& cluster, int fromServer, int toServer)
    : InputError(filledIn(refusal::unreachableServer,
                          {cluster.serverName(toServer), cluster.serverName(fromServer)})),
      from(cluster.serverName(fromServer)),
      to(cluster.serverName(toServer)) {}

RoutingOptions RoutingOptions::from(const Settings& settings, const Cluster& cluster) {
  const Transport transport = cluster.transport;
  const bool isUltraEthernet =
      transport == Transport::Roce && settings.get(setting::congestion) == Congestion::Uec;
  return {.balancing = balancingInForce(settings, transport, cluster.soldBalancing),
          .queuePairs = settings.get(setting::queuePairs),
          .seed = static_cast<std::uint64_t>(settings.get(setting::seed)),
          .sendersSteer = isUltraEthernet};
}

RoutingOptions RoutingOptions::forRun(int run) const {
  RoutingOptions options = *this;
  if (run > 0) options.seed = hashCombine(seed, run);
  return options;
}

RoutingOptions RoutingOptions::sprayed() const {
  RoutingOptions options = *this;
  if (!usesAllPaths(balancing)) options.balancing = Balancing::Adaptive;
  return options;
}

Router::Router(const Cluster& cluster)
    : cluster_(cluster),
      graph_(*cluster.graph),
      corridors_(graph_.corridors()),
      footprint_(std::make_unique<ShareTally>(countOf(cluster.capacities))),
      hashed_(std::make_unique<HashedFlows>(graph_, *footprint_)),
      steering_(std::make_unique<Steering>(graph_)),
      sprayedOnGroups_(graph_.linkGroupCount()),
      arriving_(graph_.classCount()) {
  soleLinks_.reserve(cluster.nics.size());
  for (const Nic& nic : cluster.nics)
    soleLinks_.push_back(nic.links.size() == 1 ? nic.links.front() : NicLink());
}

Router::~Router() = default;

void Router::setOptions(const RoutingOptions& options) {
  options_ = options;
  hostCost_ = 1;
  footprint_->clear();
  hashed_->begin(options.queuePairs);
  steering_->clear();
  links_.clear();
  sprays_.clear();
  sprayedOnGroups_.clear();
  flowlets_ = options.balancing == Balancing::Flowlet
                  ? std::make_unique<Flowlets>(graph_, cluster_.directedLinks())
                  : nullptr;
}

std::optional<Route> Router::findRoute(int fromNic, int toNic) {
  int fewest = SwitchGraph::noPath;
  float metres = 0;
  entries_.clear();
  for (const NicLink& from : cluster_.nics[fromNic].links) {
    for (const NicLink& to : cluster_.nics[toNic].links) {
      int switches = SwitchGraph::noPath + 1;
      float between = 0;
      if (from.outwards == reversed(to.outwards)) {
        switches = 0;
        between = -to.metres;
      } else if (from.peerSwitch >= 0 && from.peerSwitch == to.peerSwitch) {
        switches = 1;
      } else if (from.peerSwitch >= 0 && to.peerSwitch >= 0) {
        const Corridors::Distance distance = corridors_.distance(from.peerSwitch, to.peerSwitch);
        switches = distance.hops + 1;
        between = distance.metres;
      }
      if (switches > fewest) continue;
      if (switches < fewest) entries_.clear();
      entries_.push_back({&from, &to, 1});
      fewest = switches;
      metres = from.metres + between + to.metres;
    }
  }
  if (entries_.empty()) return std::nullopt;
  if (entries_.size() > 1) weighEntries();
  return Route{fewest, cluster_.hopLatency * fewest + cluster_.delayPerMetre * metres};
}

void Router::weighEntries() {
  double total = 0;
  for (Entry& entry : entries_) {
    if (options_.steersPackets()) {
      entry.share = std::min(cluster_.capacities[entry.from->outwards],
                             cluster_.capacities[entry.to->outwards]);
    }
    total += entry.share;
  }
  for (Entry& entry : entries_) entry.share /= total;
}

Route Router::requireRoute(int fromNic, int toNic) {
  if (const auto route = findRoute(fromNic, toNic)) return *route;
  throw Unreachable(cluster_, cluster_.nics[fromNic].server, cluster_.nics[toNic].server);
}

void Router::addResource(int resource, double share) {
  footprint_->addLater(resource, share);
}

void Router::addHosts(int fromNic, int toNic, int channels) {
  footprint_->addLater(cluster_.pcieOut(fromNic), hostCost_ * channels);
  footprint_->addLater(cluster_.pcieIn(toNic), hostCost_ * channels);
}

/// Most NICs have one link, and one packed table of those spares two waits for memory at each end.
Route Router::requireRouteQuickly(int fromNic, int toNic) {
  const NicLink& from = soleLinks_[fromNic];
  const NicLink& to = soleLinks_[toNic];
  if (from.peerSwitch < 0 || to.peerSwitch < 0) return requireRoute(fromNic, toNic);
  const Corridors::Distance distance = from.peerSwitch == to.peerSwitch
                                           ? Corridors::Distance{0, 0}
                                           : corridors_.distance(from.peerSwitch, to.peerSwitch);
  if (distance.hops == SwitchGraph::noPath) return requireRoute(fromNic, toNic);
  entries_.resize(1);
  entries_.front() = {&from, &to, 1};
  const int switches = distance.hops + 1;
  const float metres = from.metres + distance.metres + to.metres;
  return {switches, cluster_.hopLatency * switches + cluster_.delayPerMetre * metres};
}

Route Router::connectChannels(int fromNic, int toNic, std::span<const std::uint64_t> labels) {
  const Route route = requireRouteQuickly(fromNic, toNic);
  addHosts(fromNic, toNic, countOf(labels));
  if (usesAllPaths(options_.balancing)) {
    addSprayed(fromNic, toNic, route, countOf(labels));
  } else if (!addInBulk(fromNic, toNic, labels)) {
    for (const std::uint64_t label : labels) addHashed(fromNic, toNic, label);
  }
  return route;
}

/// Between NICs of one link each, all flows share both ends, and only need counting in between.
bool Router::addInBulk(int fromNic, int toNic, std::span<const std::uint64_t> labels) {
  const NicLink& from = *entries_.front().from;
  const NicLink& to = *entries_.front().to;
  if (watcher_ || entries_.size() > 1 || to.peerSwitch < 0) return false;
  if (from.peerSwitch != to.peerSwitch && !options_.hasIdealUplinks) {
    if (options_.balancing != Balancing::Ecmp) return false;
    hashed_->add(from.peerSwitch, to.peerSwitch, hashOfEnds(options_.seed, fromNic, toNic), labels);
  }
  footprint_->addLater(from.outwards, countOf(labels));
  footprint_->addLater(reversed(to.outwards), countOf(labels));
  return true;
}

void Router::addHashed(int fromNic, int toNic, std::uint64_t label) {
  // Each port of the sender has its own queue pairs; the network picks the receiver's port.
  int ports = 0;
  for (std::size_t i = 0; i < entries_.size(); ++i)
    ports += i == 0 || entries_[i].from != entries_[i - 1].from ? 1 : 0;
  const int flows = options_.flowsPerConnection();
  std::uint64_t flow = hashCombine(hashOfEnds(options_.seed, fromNic, toNic), label);
  for (std::size_t first = 0, end = 0, port = 0; first < entries_.size(); first = end, ++port) {
    while (end < entries_.size() && entries_[end].from == entries_[first].from) ++end;
    for (int i = 0; i < flows; ++i) {
      flow = hashCombine(flow, i);
      const std::uint64_t pick = options_.balancing == Balancing::Ecmp ? flow : port;
      addFlow(entries_[first + (end - first > 1 ? pick % (end - first) : 0)], toNic, flow,
              1.0 / (ports * flows));
      commitLinks(fromNic, toNic);
    }
  }
}

Route Router::connectThrough(int fromNic, int toNic, std::uint64_t label, int spine) {
  const Route route = requireRoute(fromNic, toNic);
  if (route.switches < 2) return connect(fromNic, toNic, label);
  steering_->notePinnedFlow();
  const int pinned = cluster_.spines[spine];
  const int device = cluster_.deviceOfSwitch[pinned];
  for (const Entry& entry : entries_) {
    addFlow(entry, toNic, hashCombine(options_.seed, label), 1, pinned);
    const auto arrives = [&](Share link) { return cluster_.receiverOn(link.resource) == device; };
    if (options_.hasIdealUplinks || std::ranges::any_of(links_, arrives)) {
      addHosts(fromNic, toNic);
      commitLinks(fromNic, toNic);
      return route;
    }
    links_.clear();
  }
  refuse(refusal::noPathThroughSpine,
         {cluster_.serverName(cluster_.nics[fromNic].server),
          cluster_.serverName(cluster_.nics[toNic].server), cluster_.fabric->deviceName(device)});
}

void Router::addFlow(const Entry& entry, int toNic, std::uint64_t flow, double share, int pinned) {
  links_.push_back({entry.from->outwards, share});
  const int destination = entry.to->peerSwitch;
  if (destination < 0) return;
  if (entry.from->peerSwitch != destination && !options_.hasIdealUplinks) {
    const SwitchGraph::Steps& steps = graph_.stepsTo(destination);
    if (options_.balancing == Balancing::Static) flow = cluster_.nics[toNic].address;
    divisors_.assign(1, 1);
    for (int at = entry.from->peerSwitch; at != destination;) {
      const SwitchLink& link =
          graph_.closerLink(steps, at, chooseLink(steps, at, flow, share, pinned));
      links_.push_back({link.resource, share});
      if (flowlets_) flowlets_->add(link, share);
      at = link.to;
    }
  }
  links_.push_back({reversed(entry.to->outwards), share});
}

int Router::chooseLink(const SwitchGraph::Steps& steps, int at, std::uint64_t flow, double share,
                       int pinned) {
  const SwitchGraph::Step& step = steps[graph_.classOf(at)];
  const int links = step.linksCloser;
  int choice = 0;
  if (options_.balancing == Balancing::Static) {
    // D-mod-k: each tier takes the next digit of the address, the same going up and coming down.
    const int tier = std::min<int>(countOf(divisors_), step.hops) - 1;
    choice = static_cast<int>(flow / divisors_[tier] % links);
    divisors_.push_back(std::min(divisors_.back() * links, 1 << 16));
  } else if (links > 1) {
    choice = hashedChoice(flow, at, links);
  }
  for (int i = 0; pinned >= 0 && i < links; ++i) {
    if (graph_.closerLink(steps, at, (choice + i) % links).to == pinned)
      return (choice + i) % links;
  }
  return options_.balancing == Balancing::Flowlet ? flowlets_->choose(steps, at, choice, share)
                                                  : choice;
}

void Router::commitLinks(int fromNic, int toNic) {
  for (const auto [resource, share] : links_) footprint_->addLater(resource, share);
  if (watcher_ && fromNic >= 0) watcher_(fromNic, toNic, links_);
  links_.clear();
}

Route Router::connectInNetwork(std::span<const int> nics, double sent, double received) {
  const int root = nics.front();
  const Balancing balancing = std::exchange(options_.balancing, Balancing::Static);
  std::set<int> branches;
  Route longest;
  for (const int nic : nics) {
    const std::optional<Route> route = findRoute(nic, root);
    if (!route || route->switches == 0) {
      options_.balancing = balancing;
      throw Unreachable(cluster_, cluster_.nics[nic].server, cluster_.nics[root].server);
    }
    if (route->latency >= longest.latency) longest = *route;
    footprint_->add(cluster_.pcieOut(nic), sent * hostCost_);
    footprint_->add(cluster_.pcieIn(nic), received * hostCost_);
    for (const Entry& entry : entries_) {
      addFlow(entry, root, 0, entry.share);
      footprint_->add(entry.from->outwards, sent * entry.share);
      footprint_->add(reversed(entry.from->outwards), received * entry.share);
      for (std::size_t hop = 1; hop + 1 < links_.size(); ++hop) {
        const int link = links_[hop].resource;
        if (!branches.insert(link).second) break;
        // An adaptive fabric's other traffic makes way for the tree, so it counts against the pool.
        for (const int direction : {link, reversed(link)}) {
          const bool isPooled = usesAllPaths(balancing) && options_.mayPoolLinks;
          footprint_->add(isPooled ? graph_.poolOf(direction) : direction,
                          entry.share / (isPooled ? graph_.poolSizeOf(direction) : 1));
        }
      }
      links_.clear();
    }
  }
  options_.balancing = balancing;
  return longest;
}

int Router::addTransfer(FlowProblem& problem, Transfer transfer) {
  if (!sprays_.empty() || !sprayedOnGroups_.shares().empty()) {
    laySprays();
    commitLinks(-1, -1);
  }
  hashed_->lay();
  const int index = problem.add(transfer, footprint_->take());
  steering_->endTransfer(problem, index);
  return index;
}

void Router::steer(FlowProblem& problem, const CancelToken& cancel) const {
  steering_->apply(problem, poolsLinks(), cancel);
}

std::vector<double> solveTraffic(const Router& router, FlowProblem& problem,
                                 const CancelToken& cancel) {
  router.steer(problem, cancel);
  if (const CongestionModel& model = router.cluster().congestion) model(router, problem);
  return solveFinishTimes(problem, cancel);
}

}  // namespace weft
