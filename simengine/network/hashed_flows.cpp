#include "simengine/network/hashed_flows.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace weft {
namespace {

constexpr int counterRange = std::numeric_limits<std::uint16_t>::max() + 1;

}  // namespace

void HashedFlows::begin(int queuePairs) {
  queuePairs_ = queuePairs;
  connections_.clear();
  flows_.clear();
  mostHops_ = 0;
  walked_ = 0;
  if (std::exchange(isCounting_, false)) counters_.clear();
}

void HashedFlows::add(int source, int destination, std::uint64_t ends,
                      std::span<const std::uint64_t> labels) {
  constexpr std::size_t flowsInBatch = 512;
  Connection& connection = connections_.emplace_back();
  connection.flows = countOf(labels) * queuePairs_;
  if (const std::optional<Corridor> corridor = corridors_.between(source, destination)) {
    connection.corridor = *corridor;
  } else {
    connection.steps = &graph_.stepsTo(destination);
    connection.corridor.hops = (*connection.steps)[graph_.classOf(source)].hops;
  }
  mostHops_ = std::max(mostHops_, connection.corridor.hops);
  for (const std::uint64_t label : labels) {
    std::uint64_t hash = hashCombine(ends, label);
    for (int i = 0; i < queuePairs_; ++i) {
      hash = hashCombine(hash, i);
      Flow& flow = flows_.emplace_back();
      flow.hash = hash;
      flow.at = source;
    }
  }
  if (flows_.size() >= flowsInBatch) walkBatch();
}

void HashedFlows::chooseLinks(int hop) {
  Flow* next = flows_.data();
  for (const Connection& connection : connections_) {
    const std::span flows(next, connection.flows);
    next += connection.flows;
    if (hop >= connection.corridor.hops) continue;
    if (connection.steps == nullptr) {
      const Corridor::Leg leg = connection.corridor.leg(hop);
      for (Flow& flow : flows) {
        flow.link =
            graph_.firstLinkOf(flow.at) + leg.offset + hashedChoice(flow.hash, flow.at, leg.links);
        if (isCounting_) __builtin_prefetch(&counters_[flow.link]);
      }
      continue;
    }
    const SwitchGraph::Steps& steps = *connection.steps;
    for (Flow& flow : flows) {
      const int choice =
          hashedChoice(flow.hash, flow.at, steps[graph_.classOf(flow.at)].linksCloser);
      flow.link =
          static_cast<int>(&graph_.closerLink(steps, flow.at, choice) - graph_.links().data());
      if (isCounting_) __builtin_prefetch(&counters_[flow.link]);
    }
  }
}

/// `cross` counts a flow on a link, and returns the switch at its end.
template <class Cross>
void HashedFlows::crossLinks(int hop, Cross cross) {
  Flow* next = flows_.data();
  for (const Connection& connection : connections_) {
    const std::span flows(next, connection.flows);
    next += connection.flows;
    if (hop >= connection.corridor.hops) continue;
    for (Flow& flow : flows) flow.at = cross(flow.link);
    if (connection.steps != nullptr)
      __builtin_prefetch(&(*connection.steps)[graph_.classOf(flows.front().at)]);
  }
}

void HashedFlows::beginCounting() {
  isCounting_ = true;
  if (!counters_.empty()) return;
  counters_.reserve(graph_.links().size());
  for (const SwitchLink& link : graph_.links())
    counters_.push_back({static_cast<std::uint16_t>(link.to)});
}

void HashedFlows::walkBatch() {
  constexpr std::size_t linksScannedForAFlow = 32;
  const std::vector<SwitchLink>& links = graph_.links();
  walked_ += flows_.size();
  if (walked_ * linksScannedForAFlow > links.size() && graph_.switchCount() <= counterRange)
    beginCounting();
  const double share = 1.0 / queuePairs_;
  for (int hop = 0; hop < mostHops_; ++hop) {
    chooseLinks(hop);
    if (isCounting_) {
      crossLinks(hop, [&, counters = counters_.data()](int link) {
        if (++counters[link].flows == 0) tally_.add(links[link].resource, share * counterRange);
        return counters[link].to;
      });
    } else {
      crossLinks(hop, [&](int link) {
        tally_.add(links[link].resource, share);
        return links[link].to;
      });
    }
  }
  connections_.clear();
  flows_.clear();
  mostHops_ = 0;
}

void HashedFlows::lay() {
  if (!flows_.empty()) walkBatch();
  walked_ = 0;
  if (!std::exchange(isCounting_, false)) return;
  const double share = 1.0 / queuePairs_;
  for (std::size_t link = 0; link < counters_.size(); ++link) {
    if (const int flows = std::exchange(counters_[link].flows, std::uint16_t{0}); flows > 0)
      tally_.addLater(graph_.links()[link].resource, share * flows);
  }
}

}  // namespace weft
