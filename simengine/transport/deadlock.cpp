#include "simengine/transport/deadlock.h"

#include <set>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

#include "model/core/random.h"

namespace weft {
namespace {

using LinkGroup = SwitchGraph::LinkGroup;
/// A vertex for each link group: alike links wait for alike links, so one stands for all.
using Dependencies = boost::adjacency_list<boost::setS, boost::vecS, boost::directedS>;

/// Those with a NIC on them, in ascending order.
std::vector<int> edgeSwitchesOf(const Cluster& cluster) {
  std::vector<bool> hasNic(cluster.deviceOfSwitch.size());
  for (const Nic& nic : cluster.nics) {
    for (const NicLink& link : nic.links) {
      if (link.peerSwitch >= 0) hasNic[link.peerSwitch] = true;
    }
  }
  std::vector<int> edges;
  for (int i = 0; i < countOf(hasNic); ++i) {
    if (hasNic[i]) edges.push_back(i);
  }
  return edges;
}

/// Visits each pair of link groups that some path from an edge switch to one of the destinations
/// takes in a row.
template <class Visit>
void forEachTurn(const SwitchGraph& graph, const std::vector<int>& edges,
                 const std::vector<int>& destinations, const CancelToken& cancel, Visit visit) {
  std::vector<int> reachedFor(graph.classCount(), -1);
  std::vector<int> open;
  for (const int destination : destinations) {
    cancel.throwIfCancelled();
    const SwitchGraph::Steps& steps = graph.stepsTo(destination);
    const auto reach = [&](int switchClass) {
      if (std::exchange(reachedFor[switchClass], destination) != destination)
        open.push_back(switchClass);
    };
    for (const int source : edges) reach(graph.classOf(source));
    while (!open.empty()) {
      const int at = open.back();
      open.pop_back();
      graph.forEachCloserGroup(steps, at, [&](const LinkGroup& first) {
        reach(first.to);
        graph.forEachCloserGroup(steps, first.to,
                                 [&](const LinkGroup& second) { visit(first, second); });
      });
    }
  }
}

/// Paths that only climb and then only descend cannot wait in a circle.
bool isUpThenDown(const Cluster& cluster, const std::vector<int>& edges,
                  const CancelToken& cancel) {
  std::vector<int> tier(cluster.graph->classCount());
  for (int i = 0; i < countOf(cluster.deviceOfSwitch); ++i)
    tier[cluster.graph->classOf(i)] =
        tierOf(cluster.fabric->devices[cluster.deviceOfSwitch[i]].role);
  // The paths to switches of one tier with the same neighbours climb and descend alike.
  std::set<std::pair<int, std::set<int>>> surroundings;
  std::vector<int> unlike;
  for (const int edge : edges) {
    const int own = cluster.graph->classOf(edge);
    std::set<int> neighbours;
    for (const LinkGroup& linkGroup : cluster.graph->groupsOf(own)) neighbours.insert(linkGroup.to);
    if (surroundings.emplace(tier[own], std::move(neighbours)).second) unlike.push_back(edge);
  }
  bool holds = true;
  forEachTurn(
      *cluster.graph, edges, unlike, cancel, [&](const LinkGroup& first, const LinkGroup& second) {
        holds = holds &&
                (tier[first.to] > tier[first.from] || tier[second.to] < tier[second.from]) &&
                tier[first.to] != tier[first.from] && tier[second.to] != tier[second.from];
      });
  return holds;
}

}  // namespace

std::vector<int> findBufferCycle(const Cluster& cluster, const CancelToken& cancel) {
  const std::vector<int> edges = edgeSwitchesOf(cluster);
  if (isUpThenDown(cluster, edges, cancel)) return {};
  const SwitchGraph& graph = *cluster.graph;
  Dependencies waits(graph.linkGroupCount());
  forEachTurn(graph, edges, edges, cancel, [&](const LinkGroup& first, const LinkGroup& second) {
    boost::add_edge(graph.indexOf(first), graph.indexOf(second), waits);
  });
  std::vector<int> component(graph.linkGroupCount());
  boost::strong_components(waits, component.data());
  const auto nextInCircle = [&](int linkGroup) {
    for (const auto next : boost::make_iterator_range(boost::adjacent_vertices(linkGroup, waits))) {
      if (component[next] == component[linkGroup]) return static_cast<int>(next);
    }
    return -1;
  };
  int linkGroup = 0;
  while (linkGroup < graph.linkGroupCount() && nextInCircle(linkGroup) < 0) ++linkGroup;
  if (linkGroup == graph.linkGroupCount()) return {};

  // Follow the groups over real links until one comes round again.
  int at = 0;
  while (graph.classOf(at) != graph.linkGroup(linkGroup).from) ++at;
  std::vector<int> walk;
  for (;; linkGroup = nextInCircle(linkGroup)) {
    const SwitchLink& link = graph.linksOf(at, graph.linkGroup(linkGroup)).front();
    if (const auto seen = std::ranges::find(walk, link.resource); seen != walk.end())
      return {seen, walk.end()};
    walk.push_back(link.resource);
    at = link.to;
  }
}

DetourCycle findDetourCycle(const Cluster& cluster, const CancelToken& cancel) {
  constexpr int mostTrials = 500;
  constexpr int mostLinksInAllTrials = 100'000;
  const Fabric& fabric = *cluster.fabric;
  std::vector<int> links;
  for (const SwitchLink& link : cluster.graph->links()) {
    if (link.resource == upwards(linkOf(link.resource))) links.push_back(linkOf(link.resource));
  }
  std::ranges::sort(links);
  const int count = countOf(links);
  DetourCycle result{.possible = count * (count + 1.0) / 2};
  if (count == 0) return result;
  const int trials = std::clamp(mostLinksInAllTrials / countOf(fabric.links), 1, mostTrials);
  std::vector<std::set<int>> failures;
  if (result.possible <= trials) {
    for (int gap = 0; gap < count; ++gap) {
      for (int i = 0; i + gap < count; ++i) failures.push_back({links[i], links[i + gap]});
    }
  } else {
    Random random(1);
    for (int i = 0; i < trials; ++i)
      failures.push_back({links[random.below(count)], links[random.below(count)]});
  }
  Cluster detoured = cluster;
  for (const std::set<int>& failed : failures) {
    std::vector<SwitchLink> left = cluster.graph->links();
    std::erase_if(left,
                  [&](const SwitchLink& link) { return failed.contains(linkOf(link.resource)); });
    detoured.graph = cluster.graph->withOnly(left);
    ++result.tried;
    result.cycle = findBufferCycle(detoured, cancel);
    if (result.cycle.empty()) continue;
    result.failedLinks.assign(failed.begin(), failed.end());
    break;
  }
  return result;
}

QString cycleName(const Cluster& cluster, const std::vector<int>& cycle) {
  QStringList names;
  for (const int link : cycle) names << cluster.fabric->deviceName(cluster.senderOn(link));
  names << names.value(0);
  return names.join(" → ");
}

}  // namespace weft
