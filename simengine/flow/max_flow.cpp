#include "simengine/flow/max_flow.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <numeric>
#include <unordered_map>
#include <utility>

#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "model/core/integers.h"
#include "model/core/random.h"

namespace weft {
namespace {

/// By sender and receiver, since Boost's algorithm needs parallel arcs as one.
using ArcCapacities = std::vector<std::map<int, double>>;

MaxFlow maxFlowOver(const ArcCapacities& capacities, int source, int sink) {
  using Graph = boost::compressed_sparse_row_graph<>;
  using Arc = Graph::edge_descriptor;
  const std::size_t nodes = capacities.size();
  std::vector<std::pair<std::size_t, std::size_t>> ends;
  std::vector<double> capacity;
  for (std::size_t from = 0; from < nodes; ++from) {
    for (const auto& [to, amount] : capacities[from]) {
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

}  // namespace

void CapacityGraph::join(int from, int to, double forwards, double backwards) {
  if (from != to && forwards + backwards != 0) edges_.push_back({from, to, forwards, backwards});
}

/// By colour refinement. Where that takes long, each node is a class.
std::vector<int> CapacityGraph::classesOfNodes(int source, int sink) const {
  constexpr int mostRounds = 16;
  const auto kindOf = [](double out, double in) {
    return hashCombine(mixBits(std::bit_cast<std::uint64_t>(out)),
                       std::bit_cast<std::uint64_t>(in));
  };
  std::vector<int> classes(nodes_);
  classes[source] = 1;
  classes[sink] = 2;
  for (int round = 0, count = 0; round < mostRounds; ++round) {
    std::vector<std::uint64_t> colours(nodes_);
    for (int node = 0; node < nodes_; ++node) colours[node] = hashCombine(1, classes[node]);
    for (const auto& [from, to, forwards, backwards] : edges_) {
      colours[from] += hashCombine(kindOf(forwards, backwards), classes[to]);
      colours[to] += hashCombine(kindOf(backwards, forwards), classes[from]);
    }
    std::unordered_map<std::uint64_t, int> classOfColour;
    for (int node = 0; node < nodes_; ++node)
      classes[node] =
          classOfColour.try_emplace(colours[node], countOf(classOfColour)).first->second;
    if (std::exchange(count, countOf(classOfColour)) == countOf(classOfColour)) return classes;
  }
  std::iota(classes.begin(), classes.end(), 0);
  return classes;
}

MaxFlow CapacityGraph::maxFlow(int source, int sink) const {
  const std::vector<int> classes = classesOfNodes(source, sink);
  ArcCapacities between(std::ranges::max(classes) + 1);
  for (const auto& [from, to, forwards, backwards] : edges_) {
    if (classes[from] == classes[to]) continue;
    between[classes[from]][classes[to]] += forwards;
    between[classes[to]][classes[from]] += backwards;
  }
  const MaxFlow ofClasses = maxFlowOver(between, classes[source], classes[sink]);
  MaxFlow result{ofClasses.flow};
  for (const int own : classes) result.isBeforeCut.push_back(ofClasses.isBeforeCut[own]);
  return result;
}

}  // namespace weft
