#include "simengine/network/flowlets.h"

#include <limits>

#include "model/core/integers.h"

namespace weft {
namespace {

int cheapestFrom(const std::vector<double>& costs, int first) {
  int best = first;
  double least = costs[first];
  for (const auto& [begin, end] : {std::pair(first + 1, countOf(costs)), std::pair(0, first)}) {
    for (int i = begin; i < end; ++i) {
      if (costs[i] >= least) continue;
      least = costs[i];
      best = i;
    }
  }
  return best;
}

}  // namespace

int Flowlets::choose(const SwitchGraph::Steps& steps, int at, int hashed, double share) {
  const int atClass = graph_.classOf(at);
  if (steps[atClass].linksCloser == 1) return 0;
  if (!graph_.isEdgeClass(atClass)) {
    list(further_, steps, at, share);
    return cheapestFrom(further_.costs, hashed);
  }
  if (ofLeaf_.steps != &steps || ofLeaf_.from != at || ofLeaf_.share != share) {
    list(ofLeaf_, steps, at, share);
  } else {
    for (int i = 0; i < countOf(ofLeaf_.peers); ++i) {
      if (ofLeaf_.peers[i] == stalePeer_) ofLeaf_.costs[i] = costOf(ofLeaf_, *ofLeaf_.links[i]);
    }
  }
  stalePeer_ = -1;
  return cheapestFrom(ofLeaf_.costs, hashed);
}

void Flowlets::add(const SwitchLink& link, double share) {
  load_[link.resource] += static_cast<float>(share);
  if (ofLeaf_.steps == nullptr) return;
  const bool isFirst = link.from == ofLeaf_.from;
  // Of the links beyond the first, a way's cost counts only the last of two.
  if (!isFirst && (*ofLeaf_.steps)[graph_.classOf(ofLeaf_.from)].hops != 2) return;
  const int peer = isFirst ? link.to : link.from;
  if (stalePeer_ >= 0 && stalePeer_ != peer) ofLeaf_.steps = nullptr;
  stalePeer_ = peer;
}

void Flowlets::list(Ways& ways, const SwitchGraph::Steps& steps, int at, double share) const {
  ways.steps = &steps;
  ways.from = at;
  ways.share = share;
  ways.links.clear();
  ways.peers.clear();
  ways.costs.clear();
  graph_.forEachCloserGroup(steps, graph_.classOf(at), [&](const SwitchGraph::LinkGroup& closer) {
    for (const SwitchLink& link : graph_.linksOf(at, closer)) {
      ways.links.push_back(&link);
      ways.peers.push_back(link.to);
      ways.costs.push_back(costOf(ways, link));
    }
  });
}

/// The load of the link with this flow on it, over what can be sent through it. Flowlets also leave
/// a way whose last link is busy, since their gaps grow with its queue (LetFlow, NSDI 2017).
double Flowlets::costOf(const Ways& ways, const SwitchLink& link) const {
  const SwitchGraph::Steps& steps = *ways.steps;
  const SwitchGraph::LinkGroup& linkGroup = graph_.linkGroup(graph_.groupOf(link.resource));
  const double own = (load_[link.resource] + ways.share) * linkGroup.links /
                     SwitchGraph::reachThrough(steps, linkGroup);
  if (steps[linkGroup.to].hops != 1) return own;
  double last = std::numeric_limits<double>::infinity();
  graph_.forEachCloserGroup(steps, linkGroup.to, [&](const SwitchGraph::LinkGroup& lastGroup) {
    for (const SwitchLink& next : graph_.linksOf(link.to, lastGroup))
      last = std::min(last, (load_[next.resource] + ways.share) / next.capacity);
  });
  // The sum breaks ties between ways whose worse links are alike.
  constexpr double tieBreak = 1e-3;
  return std::max(own, last) + tieBreak * (own + last);
}

}  // namespace weft
