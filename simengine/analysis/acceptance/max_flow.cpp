#include "simengine/analysis/acceptance/max_flow.h"

#include <algorithm>
#include <utility>

#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace weft {

void CapacityGraph::join(int from, int to, double forwards, double backwards) {
  if (from == to || forwards + backwards == 0) return;
  capacities_[from][to] += forwards;
  capacities_[to][from] += backwards;
}

MaxFlow CapacityGraph::maxFlow(int source, int sink) const {
  using Graph = boost::compressed_sparse_row_graph<>;
  using Arc = Graph::edge_descriptor;
  const std::size_t nodes = capacities_.size();
  std::vector<std::pair<std::size_t, std::size_t>> ends;
  std::vector<double> capacity;
  for (std::size_t from = 0; from < nodes; ++from) {
    for (const auto& [to, amount] : capacities_[from]) {
      ends.emplace_back(from, to);
      capacity.push_back(amount);
    }
  }
  Graph graph(boost::edges_are_sorted, ends.begin(), ends.end(), nodes);
  std::vector<Arc> wayBack;
  wayBack.reserve(ends.size());
  for (const auto& [from, to] : ends)
    wayBack.emplace_back(to, std::ranges::lower_bound(ends, std::pair(to, from)) - ends.begin());

  std::vector<double> left(ends.size());
  std::vector<boost::default_color_type> side(nodes);
  const auto byArc = [&](auto& values) {
    return boost::make_iterator_property_map(values.begin(), get(boost::edge_index, graph));
  };
  MaxFlow result{boost::boykov_kolmogorov_max_flow(graph, byArc(capacity), byArc(left),
                                                   byArc(wayBack), side.data(),
                                                   get(boost::vertex_index, graph), source, sink)};
  for (const boost::default_color_type colour : side)
    result.isBeforeCut.push_back(colour == boost::black_color);
  return result;
}

}  // namespace weft
