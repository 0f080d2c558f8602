#include "simengine/network/weak_points.h"

#include <algorithm>
#include <iterator>
#include <map>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>

namespace weft {

WeakPoints findWeakPoints(int nodes, const std::vector<std::pair<int, int>>& edges) {
  using Graph =
      boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                            boost::property<boost::edge_index_t, std::size_t>>;
  Graph graph(nodes);
  // Boost overlooks parallel edges, so the first of them stands for all.
  std::map<std::pair<int, int>, std::size_t> firstBetween;
  std::vector<std::size_t> firstOf;
  for (const auto& [from, to] : edges) {
    const auto [first, isNew] = firstBetween.try_emplace(std::minmax(from, to), firstOf.size());
    if (isNew) boost::add_edge(from, to, first->second, graph);
    firstOf.push_back(first->second);
  }
  std::vector<std::size_t> componentOf(edges.size());
  std::vector<Graph::vertex_descriptor> cutNodes;
  boost::biconnected_components(
      graph, boost::make_iterator_property_map(componentOf.begin(), get(boost::edge_index, graph)),
      std::back_inserter(cutNodes));

  WeakPoints weak{std::vector<bool>(nodes)};
  for (const Graph::vertex_descriptor node : cutNodes) weak.isCutNode[node] = true;
  // A bridge is a biconnected component by itself.
  std::vector<int> edgesIn(edges.size());
  for (const std::size_t edge : firstOf) ++edgesIn[componentOf[edge]];
  for (const std::size_t edge : firstOf) weak.isBridge.push_back(edgesIn[componentOf[edge]] == 1);
  return weak;
}

}  // namespace weft
