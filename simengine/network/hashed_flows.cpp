#include "simengine/network/hashed_flows.h"

#include <algorithm>

namespace weft {

void HashedFlows::add(int source, const Corridor& corridor, std::uint64_t hash, int queuePairs) {
  constexpr std::size_t flowsInBatch = 256;
  connections_.push_back({corridor, queuePairs, 1.0 / queuePairs});
  for (int i = 0; i < queuePairs; ++i) {
    hash = hashCombine(hash, i);
    flows_.push_back({hash, source});
  }
  mostHops_ = std::max(mostHops_, corridor.hops);
  if (flows_.size() >= flowsInBatch) lay();
}

void HashedFlows::lay() {
  if (flows_.empty()) return;
  const std::vector<Corridors::Hop>& hops = graph_.corridors().hops();
  for (int hop = 0; hop < mostHops_; ++hop) {
    const auto forEachFlow = [&](const auto& visit) {
      Flow* first = flows_.data();
      for (const Connection& connection : connections_) {
        if (hop < connection.corridor.hops) {
          for (Flow& flow : std::span(first, connection.flows)) visit(connection, flow);
        }
        first += connection.flows;
      }
    };
    forEachFlow([&](const Connection& connection, Flow& flow) {
      const Corridor::Leg& leg = connection.corridor.leg(hop);
      flow.link =
          graph_.firstLinkOf(flow.at) + leg.offset + hashedChoice(flow.hash, flow.at, leg.links);
    });
    forEachFlow([&](const Connection& connection, Flow& flow) {
      flow.at = hops[flow.link].to;
      tally_.add(hops[flow.link].resource, connection.share);
    });
  }
  clear();
}

void HashedFlows::clear() {
  connections_.clear();
  flows_.clear();
  mostHops_ = 0;
}

}  // namespace weft
