#include "simengine/network/spray_balance.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace weft {
namespace {

constexpr int mostWays = 1 << 20;
constexpr int balancingRounds = 32;
/// A link that keeps less than this of its split by reach is on its way to none. Under max-min
/// sharing, the least trickle through a full link would hold its whole transfer back.
constexpr double trickle = 0.1;

double costOfBusy(double share) {
  // Not zero, so that an idle way has a finite advantage.
  constexpr double idleCost = 1e-12;
  const double cube = share * share * share;
  return cube * cube + idleCost;
}

}  // namespace

SprayBalance::SprayBalance(const SwitchGraph& graph, const std::vector<double>& capacities,
                           bool linkByLink)
    : graph_(graph),
      capacities_(capacities),
      linkByLink_(linkByLink),
      laneOfResource_(capacities.size(), -1),
      nodeOfPlace_(graph.switchCount(), -1) {}

int SprayBalance::placeOf(int switchIndex) const {
  return linkByLink_ ? switchIndex : graph_.classOf(switchIndex);
}

std::span<SprayBalance::Way> SprayBalance::waysOf(const Node& node) {
  return std::span(ways_).subspan(node.ways.first, node.ways.count);
}

int SprayBalance::laneOf(int resource, int links) {
  int& lane = laneOfResource_[resource];
  if (lane < 0) {
    lane = countOf(lanes_);
    lanes_.push_back({resource, links, 1 / (links * capacities_[resource])});
  }
  return lane;
}

bool SprayBalance::assign(std::vector<LeafSpray> bytes, const ShareTally& loads) {
  for (const Lane& lane : lanes_) laneOfResource_[lane.resource] = -1;
  lanes_.clear();
  destinations_.clear();
  nodes_.clear();
  ways_.clear();
  work_ = 0;
  std::ranges::stable_sort(bytes, {}, &LeafSpray::destination);
  for (auto first = bytes.begin(), end = first; first != bytes.end(); first = end) {
    while (end != bytes.end() && end->destination == first->destination) ++end;
    addDestination({first, end});
    if (countOf(ways_) > mostWays) return false;
  }
  carry();
  for (Lane& lane : lanes_)
    lane.othersBytes = std::max(0.0, loads.of(lane.resource) * lane.links - lane.bytes);
  return true;
}

void SprayBalance::addDestination(std::span<const LeafSpray> sprays) {
  const SwitchGraph::Steps& steps = graph_.stepsTo(sprays.front().destination);
  const auto classAt = [&](int place) { return linkByLink_ ? graph_.classOf(place) : place; };
  const int firstNode = countOf(nodes_);
  const int firstWay = countOf(ways_);
  std::vector<std::vector<int>> placesByHops;
  const auto reach = [&](int place) {
    if (std::exchange(nodeOfPlace_[place], 0) >= 0) return;
    const std::size_t hops = steps[classAt(place)].hops;
    if (placesByHops.size() <= hops) placesByHops.resize(hops + 1);
    placesByHops[hops].push_back(place);
  };
  const auto addWay = [&](int to, int resource, int links, double split) {
    reach(to);
    ways_.push_back({to, laneOf(resource, links), split, split});
  };
  for (const LeafSpray& spray : sprays) reach(placeOf(spray.source));
  for (int hops = countOf(placesByHops) - 1; hops >= 0; --hops) {
    for (const int place : placesByHops[hops]) {
      const int first = countOf(ways_);
      graph_.forEachCloserGroup(steps, classAt(place), [&](const SwitchGraph::LinkGroup& group) {
        const double split = SwitchGraph::splitTo(steps, group, true);
        if (!linkByLink_) return addWay(group.to, group.firstResource, group.poolSize, split);
        for (const SwitchLink& link : graph_.linksOf(place, group))
          addWay(link.to, link.resource, 1, split / group.links);
      });
      nodes_.push_back({place, {first, countOf(ways_) - first}});
    }
  }
  for (int i = firstNode; i < countOf(nodes_); ++i) nodeOfPlace_[nodes_[i].place] = i;
  for (Way& way : std::span(ways_).subspan(firstWay)) way.to = nodeOfPlace_[way.to];
  for (const LeafSpray& spray : sprays)
    nodes_[nodeOfPlace_[placeOf(spray.source)]].entering += spray.amount;
  for (int i = firstNode; i < countOf(nodes_); ++i) nodeOfPlace_[nodes_[i].place] = -1;
  destinations_.push_back({sprays.front().destination, {firstNode, countOf(nodes_) - firstNode}});
}

double SprayBalance::carry() {
  for (Lane& lane : lanes_) lane.bytes = 0;
  for (Node& node : nodes_) {
    const double bytes = node.entering + std::exchange(node.passing, 0);
    for (const Way& way : waysOf(node)) {
      lanes_[way.lane].bytes += bytes * way.split;
      nodes_[way.to].passing += bytes * way.split;
    }
  }
  work_ += countOf(ways_);
  double busiest = 0;
  for (const Lane& lane : lanes_) busiest = std::max(busiest, lane.bytes > 0 ? lane.busy() : 0);
  return busiest;
}

void SprayBalance::giveWay(double busiest) {
  for (Lane& lane : lanes_) lane.cost = costOfBusy(lane.busy() / busiest);
  for (int i = countOf(nodes_) - 1; i >= 0; --i) {
    const std::span<Way> ways = waysOf(nodes_[i]);
    double mean = 0;
    double total = 0;
    for (Way& way : ways) {
      const double cost = lanes_[way.lane].cost + nodes_[way.to].cost;
      mean += way.split * cost;
      if (ways.size() > 1) way.split /= std::sqrt(std::sqrt(std::sqrt(static_cast<float>(cost))));
      total += way.split;
    }
    for (Way& way : ways) way.split /= total;
    nodes_[i].cost = mean;
  }
}

void SprayBalance::dropTrickles() {
  for (const Node& node : nodes_) {
    double total = 0;
    for (Way& way : waysOf(node)) {
      if (way.split < trickle * way.splitByReach) way.split = 0;
      total += way.split;
    }
    for (Way& way : waysOf(node)) way.split /= total;
  }
}

/// What the equilibrium makes least: each link's cost, integrated over its bytes.
double SprayBalance::totalCost(double unit) const {
  double total = 0;
  for (const Lane& lane : lanes_)
    total += costOfBusy(lane.busy() / unit) * (lane.othersBytes + lane.bytes);
  return total;
}

bool SprayBalance::settle(double enough, const CancelToken& cancel) {
  constexpr double leastGain = 1e-5;
  const double atFirst = carry();
  if (atFirst <= enough) return false;
  const double costAtFirst = totalCost(atFirst);
  double busiest = atFirst;
  double cost = costAtFirst;
  for (int round = 0; round < balancingRounds && busiest > enough; ++round) {
    cancel.throwIfCancelled();
    giveWay(busiest);
    busiest = carry();
    const double before = std::exchange(cost, totalCost(atFirst));
    if (std::abs(before - cost) < leastGain * cost) break;
  }
  dropTrickles();
  return carry() <= atFirst * (1 + leastGain) && totalCost(atFirst) < costAtFirst * (1 - leastGain);
}

void SprayBalance::addChange(std::span<const LeafSpray> sprays, bool isPooled,
                             ShareTally& footprint) {
  std::map<int, std::vector<LeafSpray>> byDestination;
  for (const LeafSpray& spray : sprays) byDestination[spray.destination].push_back(spray);
  struct Passing {
    double before = 0;
    double after = 0;
  };
  std::vector<Passing> passing;
  for (const auto& [leaf, own] : byDestination) {
    const IndexRange nodes =
        std::ranges::lower_bound(destinations_, leaf, {}, &Destination::leaf)->nodes;
    passing.assign(nodes.count, {});
    for (int i = 0; i < nodes.count; ++i) nodeOfPlace_[nodes_[nodes.first + i].place] = i;
    for (const LeafSpray& spray : own) {
      Passing& source = passing[nodeOfPlace_[placeOf(spray.source)]];
      source.after = source.before += spray.amount;
    }
    for (int i = 0; i < nodes.count; ++i) {
      const Node& node = nodes_[nodes.first + i];
      nodeOfPlace_[node.place] = -1;
      if (passing[i].before == 0) continue;
      for (const Way& way : waysOf(node)) {
        const Passing part{passing[i].before * way.splitByReach, passing[i].after * way.split};
        passing[way.to - nodes.first].before += part.before;
        passing[way.to - nodes.first].after += part.after;
        const Lane& lane = lanes_[way.lane];
        const auto add = [&](int link) {
          footprint.add(link, (part.after - part.before) / lane.links);
        };
        if (isPooled || linkByLink_)
          add(lane.resource);
        else
          graph_.forEachPooledLink(graph_.linkGroup(graph_.groupOf(lane.resource)), add);
      }
    }
  }
}

}  // namespace weft
