#include "simengine/network/switch_graph.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>
#include <numeric>
#include <unordered_map>

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "simengine/network/corridors.h"

namespace weft {

struct SwitchGraph::Search {
  struct Destination {
    std::atomic<bool> isFound = false;
    std::mutex finding;
    Steps steps;
  };

  boost::compressed_sparse_row_graph<boost::directedS> classes;
  std::vector<Destination> destinations;
  std::once_flag corridorsFound;
  std::unique_ptr<const Corridors> corridors;
};

SwitchGraph::SwitchGraph(const std::vector<bool>& isEdge, const std::vector<SwitchLink>& links,
                         int resources)
    : isEdge_(isEdge),
      firstLink_(isEdge.size() + 1),
      links_(links.size()),
      groupOf_(resources, -1) {
  for (const SwitchLink& link : links) ++firstLink_[link.from + 1];
  std::partial_sum(firstLink_.begin(), firstLink_.end(), firstLink_.begin());
  std::vector<int> next = firstLink_;
  for (const SwitchLink& link : links) links_[next[link.from]++] = link;

  findClasses();
  const auto place = [&](const SwitchLink& link) {
    return std::tuple(classOf_[link.to], link.capacity, link.to, link.resource);
  };
  for (int i = 0; i < countOf(isEdge); ++i) {
    const std::span own(links_.data() + firstLink_[i], links_.data() + firstLink_[i + 1]);
    if (!std::ranges::is_sorted(own, {}, place)) std::ranges::sort(own, {}, place);
  }
  for (int i = 0; i < classCount(); ++i) addLinkGroups(i);

  std::vector<std::pair<int, int>> edges;
  edges.reserve(linkGroups_.size());
  for (const LinkGroup& linkGroup : linkGroups_) edges.emplace_back(linkGroup.from, linkGroup.to);
  search_ = std::make_unique<Search>();
  search_->classes = {boost::edges_are_sorted, edges.begin(), edges.end(), members_.size()};
  search_->destinations = std::vector<Search::Destination>(members_.size());
}

SwitchGraph::~SwitchGraph() = default;

std::shared_ptr<const SwitchGraph> SwitchGraph::withOnly(
    const std::vector<SwitchLink>& kept) const {
  return std::make_shared<SwitchGraph>(isEdge_, kept, countOf(groupOf_));
}

void SwitchGraph::findClasses() {
  const int switches = countOf(isEdge_);
  classOf_.resize(switches);
  for (int i = 0; i < switches; ++i) classOf_[i] = isEdge_[i] ? i : -1;
  int classes = -1;
  for (int before = -2; classes != before;) {
    std::unordered_map<std::uint64_t, int> classOfColour;
    std::vector<int> refined(switches);
    for (int i = 0; i < switches; ++i) {
      std::uint64_t colour = mixBits(classOf_[i] + 2);
      for (int link = firstLink_[i]; link < firstLink_[i + 1] && !isEdge_[i]; ++link) {
        colour += hashCombine(std::bit_cast<std::uint64_t>(links_[link].capacity),
                              classOf_[links_[link].to] + 2);
      }
      refined[i] = classOfColour.try_emplace(colour, countOf(classOfColour)).first->second;
    }
    classOf_ = std::move(refined);
    before = std::exchange(classes, countOf(classOfColour));
  }
  members_.resize(classes);
  for (int i = 0; i < switches; ++i) members_[classOf_[i]].push_back(i);
}

void SwitchGraph::addLinkGroups(int fromClass) {
  const std::vector<int>& members = members_[fromClass];
  const int first = firstLink_[members.front()];
  for (int i = first; i < firstLink_[members.front() + 1]; ++i) {
    const SwitchLink& link = links_[i];
    const bool isNew = i == first || linkGroups_.back().to != classOf_[link.to] ||
                       linkGroups_.back().capacity != link.capacity;
    if (isNew) {
      linkGroups_.push_back({.from = fromClass,
                             .to = classOf_[link.to],
                             .offset = i - first,
                             .firstResource = link.resource,
                             .capacity = link.capacity});
    }
    ++linkGroups_.back().links;
    linkGroups_.back().poolSize += countOf(members);
    if (isNew || links_[i - 1].to != link.to) ++linkGroups_.back().neighbours;
  }
  for (int index = firstGroup_.back(); index < linkGroupCount(); ++index) {
    double metres = 0;
    for (const int member : members) {
      for (const SwitchLink& link : linksOf(member, linkGroups_[index])) {
        groupOf_[link.resource] = index;
        metres += link.metres;
      }
    }
    linkGroups_[index].metres = static_cast<float>(metres / linkGroups_[index].poolSize);
  }
  firstGroup_.push_back(linkGroupCount());
}

const Corridors& SwitchGraph::corridors() const {
  std::call_once(search_->corridorsFound,
                 [&] { search_->corridors = std::make_unique<Corridors>(*this); });
  return *search_->corridors;
}

const SwitchGraph::Steps& SwitchGraph::stepsToClass(int destinationClass) const {
  Search::Destination& destination = search_->destinations[destinationClass];
  if (!destination.isFound.load(std::memory_order_acquire)) {
    const std::scoped_lock lock(destination.finding);
    if (destination.steps.empty()) destination.steps = findSteps(destinationClass);
    destination.isFound.store(true, std::memory_order_release);
  }
  return destination.steps;
}

SwitchGraph::Steps SwitchGraph::findSteps(int destinationClass) const {
  std::vector<std::uint16_t> hops(members_.size(), noPath);
  std::vector<std::size_t> nearestFirst;
  hops[destinationClass] = 0;
  boost::breadth_first_search(
      search_->classes, destinationClass,
      boost::visitor(boost::make_bfs_visitor(std::pair(
          boost::record_distances(hops.data(), boost::on_tree_edge()),
          boost::write_property(boost::identity_property_map(), std::back_inserter(nearestFirst),
                                boost::on_discover_vertex())))));
  Steps steps(members_.size());
  steps[destinationClass].reach = std::numeric_limits<float>::infinity();
  for (const std::size_t at : nearestFirst) {
    Step& step = steps[at];
    step.hops = hops[at];
    int links = 0;
    for (int i = firstGroup_[at]; i < firstGroup_[at + 1]; ++i) {
      const LinkGroup& linkGroup = linkGroups_[i];
      if (hops[linkGroup.to] >= step.hops) continue;
      if (links == 0) step.firstGroup = static_cast<std::uint16_t>(i - firstGroup_[at]);
      step.endGroup = static_cast<std::uint16_t>(i - firstGroup_[at] + 1);
      links += linkGroup.links;
      step.metres +=
          static_cast<float>(linkGroup.links) * (linkGroup.metres + steps[linkGroup.to].metres);
      step.reach += static_cast<float>(reachThrough(steps, linkGroup));
    }
    step.linksCloser = static_cast<std::uint16_t>(links);
    step.metres /= static_cast<float>(std::max(1, links));
  }
  return steps;
}

const SwitchLink& SwitchGraph::closerLink(const Steps& steps, int switchIndex, int choice) const {
  const Step& step = steps[classOf_[switchIndex]];
  const LinkGroup* const linkGroups = linkGroups_.data() + firstGroup_[classOf_[switchIndex]];
  for (int i = step.firstGroup;; ++i) {
    // Both ends of the span are closer, which saves looking far away in memory.
    const bool isAtEnd = i == step.firstGroup || i + 1 == step.endGroup;
    if (!isAtEnd && steps[linkGroups[i].to].hops >= step.hops) continue;
    if (choice < linkGroups[i].links) return linksOf(switchIndex, linkGroups[i])[choice];
    choice -= linkGroups[i].links;
  }
}

}  // namespace weft
