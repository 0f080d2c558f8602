#include "simengine/routing/switch_graph.h"

#include <algorithm>
#include <numeric>

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "model/base/integers.h"

namespace weft {

struct SwitchGraph::Adjacency {
  boost::compressed_sparse_row_graph<boost::directedS> graph;
};

SwitchGraph::SwitchGraph(int switches, std::vector<SwitchLink> links)
    : firstTrunk_(switches + 1), hopsByDestination_(switches) {
  const auto ends = [](const SwitchLink& link) { return std::pair(link.from, link.to); };
  std::ranges::stable_sort(links, {}, ends);
  std::vector<std::pair<int, int>> edges;
  for (const SwitchLink& link : links) {
    if (edges.empty() || edges.back() != ends(link)) {
      edges.push_back(ends(link));
      trunks_.push_back({link.to, countOf(resources_), 0});
      ++firstTrunk_[link.from + 1];
    }
    ++trunks_.back().links;
    resources_.push_back(link.resource);
  }
  std::partial_sum(firstTrunk_.begin(), firstTrunk_.end(), firstTrunk_.begin());
  adjacency_ = std::make_unique<Adjacency>(Adjacency{
      {boost::edges_are_sorted, edges.begin(), edges.end(), static_cast<std::size_t>(switches)}});
}

SwitchGraph::~SwitchGraph() = default;

const std::vector<std::uint16_t>& SwitchGraph::hopsTo(int destination) {
  std::vector<std::uint16_t>& hops = hopsByDestination_[destination];
  if (hops.empty()) {
    hops.assign(hopsByDestination_.size(), noPath);
    hops[destination] = 0;
    const auto recorder = boost::record_distances(hops.data(), boost::on_tree_edge());
    boost::breadth_first_search(adjacency_->graph, destination,
                                boost::visitor(boost::make_bfs_visitor(recorder)));
  }
  return hops;
}

}  // namespace weft
