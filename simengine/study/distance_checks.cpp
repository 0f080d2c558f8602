#include "simengine/study/distance_checks.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "model/checks/simulation/transport.h"
#include "model/core/settings/collective_settings.h"
#include "model/core/settings/congestion_settings.h"
#include "model/design/scenario.h"
#include "simengine/transport/connection.h"

namespace weft {
namespace {

/// No buffer on a switch's own chip is this large.
constexpr Bytes leastDeepBuffer(1e9);

const Part* deepBufferSwitchFor(const Part& part, BitRate rate, const Catalog& catalog) {
  std::vector<const Part*> parts = catalog.ofKind(PartKind::Switch);
  std::erase_if(parts, [&](const Part* other) {
    return other->packetBuffer.value_or(Bytes()) < leastDeepBuffer ||
           other->transport == Transport::InfiniBand ||
           other->mainBank().portRate < part.mainBank().portRate ||
           other->mainBank().ports(rate) < part.mainBank().ports(rate);
  });
  const auto cheapest = std::ranges::min_element(parts, {}, [](const Part* other) {
    return other->price.value ? other->price.value->amount()
                              : std::numeric_limits<double>::infinity();
  });
  return cheapest == parts.end() ? nullptr : *cheapest;
}

bool spansHalls(const Cluster& cluster) {
  return std::ranges::any_of(cluster.servers, [&](const Server& server) {
    return server.room != cluster.servers.front().room;
  });
}

}  // namespace

void checkDistance(const Cluster& cluster, const TransportConfig& config, Findings& findings) {
  if (cluster.nics.empty() || config.roundTrip <= config.roundTripInRoom) return;
  const LibraryOptions& library = cluster.library;
  const Nic& nic = cluster.nics.front();
  const int nics = cluster.servers[nic.server].nics.count;
  const Bytes filling = toByteRate(nic.rate) * config.roundTrip;
  const double ofRing = bytesInFlight(library, ChannelUse::Collective, Protocol::Simple) *
                        collectiveChannels(library, nics, nic.rate) / (filling * nics);
  const double ofSend = bytesInFlight(library, ChannelUse::SendRecv, Protocol::Simple) *
                        sendRecvChannels(library, nic.rate) / filling;
  const double least = std::min(ofRing, ofSend);
  if (least >= 1) return;

  constexpr Bytes mebibyte(1 << 20);
  const double needed = std::exp2(std::ceil(std::log2(library.buffer / least / mebibyte)));
  const double mebibytes = std::min(needed, setting::channelBuffer.most);
  // Go-back-N repeats a whole round trip for each drop, which costs far more than was gained.
  const bool wouldGoBack =
      config.shortfallOn(config.neediestLink) > 0 && !config.retransmission.isSelective;
  Finding limited{
      wouldGoBack ? &finding::distanceLimitsLossyChannels : &finding::distanceLimitsChannels,
      cluster.fabric->design.bundles[cluster.fabric->links[config.neediestLink].bundle].id,
      {config.roundTrip, Value::binarySize(library.buffer), Value::share(std::min(1.0, ofRing)),
       Value::share(std::min(1.0, ofSend)), Value::binarySize(mebibyte * needed)}};
  if (mebibyte * mebibytes > library.buffer) {
    limited.fix = [mebibytes, wouldGoBack](Scenario& scenario) {
      if (wouldGoBack) scenario.settings.set(setting::selectiveRepeat, "yes");
      scenario.settings.set(setting::channelBuffer, QString::number(mebibytes));
    };
  }
  findings.push_back(limited);
  if (ofRing >= 1 || library.isHierarchical || !spansHalls(cluster)) return;
  findings.push_back(
      {&finding::flatAllReduceBetweenSites,
       limited.subject,
       {config.roundTrip},
       [](Scenario& scenario) { scenario.settings.set(setting::hierarchicalCollectives, "yes"); }});
}

std::function<void(Scenario&)> deepBufferFix(const Cluster& cluster, const Facility& facility) {
  const Fabric& fabric = *cluster.fabric;
  std::map<ItemId, QString> partOfGroup;
  for (const Link& link : fabric.links) {
    if (link.network != Network::Compute || !facility.crossesRooms(link)) continue;
    for (const int device : {link.lower.device, link.upper.device}) {
      const Part& part = *fabric.devices[device].part;
      const ItemId& group = fabric.groupOf(device).id;
      if (part.kind != PartKind::Switch || partOfGroup.contains(group)) continue;
      const Part* deep = deepBufferSwitchFor(part, link.rate, fabric.catalog);
      if (deep == nullptr) return {};
      partOfGroup[group] = deep->id;
    }
  }
  return [partOfGroup](Scenario& scenario) {
    for (Group& group : scenario.design.groups) {
      const auto found = partOfGroup.find(group.id);
      if (found == partOfGroup.end()) continue;
      group.part = found->second;
      group.pins.insert(Pin::Part);
    }
  };
}

}  // namespace weft
