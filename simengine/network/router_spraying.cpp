#include <cmath>
#include <map>
#include <numbers>

#include "model/core/random.h"
#include "simengine/network/corridors.h"
#include "simengine/network/router.h"
#include "simengine/network/share_tally.h"
#include "simengine/network/steering.h"

namespace weft {
namespace {

/// How many flows a hash gives one of `links` alike links, when `mean` is each one's due.
double drawFlows(double mean, int links, Random random) {
  if (links == 1) return mean;
  constexpr double enoughForNormal = 30;
  if (mean > enoughForNormal) {
    const double radius = std::sqrt(-2 * std::log(1 - random.fraction()));
    const double normal = radius * std::cos(2 * std::numbers::pi * random.fraction());
    return std::max(0.0, mean + normal * std::sqrt(mean * (1 - 1.0 / links)));
  }
  int flows = 0;
  double chance = std::exp(-mean);
  double left = random.fraction() - chance;
  while (left > 0 && chance > 0) {
    chance *= mean / ++flows;
    left -= chance;
  }
  return flows;
}

/// The endpoints whose NICs are attached alike, and so have the same ways to all others.
struct EndpointSet {
  int nic = 0;  ///< one of them
  std::vector<const Endpoint*> members;
  double sends = 0;
  double receives = 0;
  std::vector<double> sentOnLink;  ///< by a link's place in its NIC
  std::vector<double> receivedOnLink;
};

struct DomainEndpoints {
  std::vector<std::pair<int, double>> sendsOfSet;
  double sends = 0;
  double receives = 0;
};

struct Exchange {
  Exchange(const Cluster& cluster, std::span<const Endpoint> endpoints) {
    std::map<std::vector<std::pair<int, double>>, int> setOfPeers;
    for (const Endpoint& endpoint : endpoints) {
      const Nic& nic = cluster.nics[endpoint.nic];
      std::vector<std::pair<int, double>> peers;
      peers.reserve(nic.links.size());
      for (const NicLink& link : nic.links) {
        peers.emplace_back(link.peerSwitch >= 0 ? link.peerSwitch : -1 - link.outwards,
                           cluster.capacities[link.outwards]);
      }
      const auto [found, isNew] = setOfPeers.try_emplace(peers, countOf(sets));
      if (isNew) {
        sets.push_back({.nic = endpoint.nic,
                        .sentOnLink = std::vector<double>(nic.links.size()),
                        .receivedOnLink = std::vector<double>(nic.links.size())});
      }
      EndpointSet& set = sets[found->second];
      DomainEndpoints& domain = domains[cluster.servers[nic.server].domain];
      set.members.push_back(&endpoint);
      domain.sendsOfSet.emplace_back(found->second, endpoint.sends);
      for (double* total : {&set.sends, &domain.sends, &sends}) *total += endpoint.sends;
      for (double* total : {&set.receives, &domain.receives, &receives})
        *total += endpoint.receives;
    }
  }

  std::vector<EndpointSet> sets;
  std::map<int, DomainEndpoints> domains;
  double sends = 0;
  double receives = 0;
};

}  // namespace

void Router::addSprayed(int fromNic, int toNic, const Route& route, int channels) {
  // A watcher is told of each channel.
  const int each = watcher_ ? 1 : channels;
  for (int laid = 0; laid < channels; laid += each) {
    for (const Entry& entry : entries_) {
      const double share = entry.share * each;
      links_.push_back({entry.from->outwards, share});
      if (route.switches > 0) links_.push_back({reversed(entry.to->outwards), share});
      if (route.switches > 1 && !options_.hasIdealUplinks) addSpray(entry, share);
    }
    if (watcher_) laySprays();
    commitLinks(fromNic, toNic);
  }
}

void Router::addSpray(const Entry& entry, double share) {
  const int source = entry.from->peerSwitch;
  const int destination = entry.to->peerSwitch;
  const std::optional<Corridor> corridor = corridors_.between(source, destination);
  // The links of a corridor stay alike unless flows are pinned to some, and those are not pooled.
  if (options_.steersPackets() && !(corridor && poolsLinks()))
    steering_->addSpray(source, destination, share, corridor.has_value());
  if (!corridor) {
    sprays_.push_back({destination, source, share});
    return;
  }
  for (int hop = 0; hop < corridor->hops; ++hop)
    sprayedOnGroups_.add(corridor->leg(hop).group, share);
}

/// Farthest first, so that all that reaches a class is split in one go.
void Router::carrySprays() {
  const bool isByReach = options_.steersPackets();
  if (!std::ranges::is_sorted(sprays_, {}, &Spray::destination))
    std::ranges::stable_sort(sprays_, {}, &Spray::destination);
  for (auto spray = sprays_.begin(); spray != sprays_.end();) {
    const int destination = spray->destination;
    const SwitchGraph::Steps& steps = graph_.stepsTo(destination);
    const auto arrive = [&](int at, double share) {
      const std::size_t hops = steps[at].hops;
      if (hops == 0) return;
      if (classesByHops_.size() <= hops) classesByHops_.resize(hops + 1);
      if (arriving_[at] == 0) classesByHops_[hops].push_back(at);
      arriving_[at] += share;
    };
    for (; spray != sprays_.end() && spray->destination == destination; ++spray)
      arrive(graph_.classOf(spray->source), spray->share);
    for (int hops = countOf(classesByHops_) - 1; hops > 0; --hops) {
      for (const int at : classesByHops_[hops]) {
        const double share = std::exchange(arriving_[at], 0);
        graph_.forEachCloserGroup(steps, at, [&](const SwitchGraph::LinkGroup& linkGroup) {
          const double part = share * SwitchGraph::splitTo(steps, linkGroup, isByReach);
          sprayedOnGroups_.add(graph_.indexOf(linkGroup), part);
          arrive(linkGroup.to, part);
        });
      }
      classesByHops_[hops].clear();
    }
  }
  sprays_.clear();
}

void Router::laySprays(std::optional<std::uint64_t> hashNoise) {
  carrySprays();
  const double queuePairs = options_.queuePairs;
  for (const Share& sprayed : sprayedOnGroups_.shares()) {
    const SwitchGraph::LinkGroup& linkGroup = graph_.linkGroup(sprayed.resource);
    const double each = sprayed.share / linkGroup.poolSize;
    if (poolsLinks()) {
      links_.push_back({linkGroup.firstResource, each});
      continue;
    }
    graph_.forEachPooledLink(linkGroup, [&](int link) {
      const double share = hashNoise ? drawFlows(each * queuePairs, linkGroup.poolSize,
                                                 Random(hashCombine(*hashNoise, link))) /
                                           queuePairs
                                     : each;
      if (share > 0) links_.push_back({link, share});
    });
  }
  sprayedOnGroups_.clear();
}

Route Router::connectAll(std::span<const Endpoint> endpoints, std::uint64_t label,
                         const CancelToken& cancel) {
  Exchange exchange(cluster_, endpoints);
  const auto domainOf = [&](const Endpoint* endpoint) -> const DomainEndpoints& {
    return exchange.domains[cluster_.servers[cluster_.nics[endpoint->nic].server].domain];
  };
  Route longest;
  std::vector<double> connections(exchange.sets.size());
  for (EndpointSet& to : exchange.sets) {
    cancel.throwIfCancelled();
    for (std::size_t i = 0; i < connections.size(); ++i)
      connections[i] = exchange.sets[i].sends * to.receives;
    for (const Endpoint* receiver : to.members) {
      for (const auto& [set, sends] : domainOf(receiver).sendsOfSet)
        connections[set] -= sends * receiver->receives;
    }
    for (std::size_t i = 0; i < connections.size(); ++i) {
      if (connections[i] < 1e-9) continue;
      EndpointSet& from = exchange.sets[i];
      const Route route = requireRoute(from.nic, to.nic);
      if (route.latency >= longest.latency) longest = route;
      for (const Entry& entry : entries_) {
        const double share = connections[i] * entry.share;
        from.sentOnLink[entry.from - cluster_.nics[from.nic].links.data()] += share;
        to.receivedOnLink[entry.to - cluster_.nics[to.nic].links.data()] += share;
        if (route.switches > 1 && !options_.hasIdealUplinks) addSpray(entry, share);
      }
    }
    carrySprays();
  }
  laySprays(options_.balancing == Balancing::Ecmp ? std::optional(hashCombine(options_.seed, label))
                                                  : std::nullopt);
  commitLinks(-1, -1);

  const auto spread = [&](int nic, double total, const std::vector<double>& onLink, bool isSent) {
    if (total < 1e-9) return;
    footprint_->add(isSent ? cluster_.pcieOut(nic) : cluster_.pcieIn(nic), total * hostCost_);
    double sum = 0;
    for (const double part : onLink) sum += part;
    for (std::size_t i = 0; i < onLink.size(); ++i) {
      const int outwards = cluster_.nics[nic].links[i].outwards;
      if (onLink[i] > 0)
        footprint_->add(isSent ? outwards : reversed(outwards), total * onLink[i] / sum);
    }
  };
  for (const EndpointSet& set : exchange.sets) {
    for (const Endpoint* member : set.members) {
      const DomainEndpoints& own = domainOf(member);
      spread(member->nic, member->sends * (exchange.receives - own.receives), set.sentOnLink, true);
      spread(member->nic, member->receives * (exchange.sends - own.sends), set.receivedOnLink,
             false);
    }
  }
  return longest;
}

}  // namespace weft
