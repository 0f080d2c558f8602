#include "simengine/transport/transport_config.h"

#include <set>

#include "model/core/settings/fabric_settings.h"
#include "simengine/transport/storage_path.h"

namespace weft {
namespace {

// SONiC's headroom script: the speed of a signal, and how long a peer may take to obey a pause.
constexpr double metresPerSecond = 1.98e8;
constexpr Bytes pauseQuantum(64);
constexpr double responseQuanta(BitRate rate) {
  constexpr double upTo100G = 394;
  constexpr double upTo200G = 453;
  constexpr double beyond200G = 905;
  if (rate > gbps(200)) return beyond200G;
  return rate > gbps(100) ? upTo200G : upTo100G;
}

// An estimate, after 160 MB on a switch of 51.2 Tb/s and the 12 MB of the DCQCN paper's.
constexpr Seconds bufferDepth = microseconds(25);
constexpr Bytes smallestBuffer(12e6);
/// β in the dynamic pause threshold (DCQCN paper).
constexpr double dynamicFactor = 8;
/// An assumption: Ultra Ethernet steers to this share of a round trip in the queue.
constexpr double uecTargetDelay = 0.75;

Bytes estimatedBuffer(const Part& part) {
  BitRate total;
  for (const PortBank& bank : part.banks) {
    if (bank.use == PortUse::Data) total += bank.cageRate * bank.cages;
  }
  return std::max(smallestBuffer, toByteRate(total) * bufferDepth);
}

void planBuffers(TransportConfig& config, const Cluster& cluster, const Facility& facility,
                 std::optional<Bytes> size) {
  const Fabric& fabric = *cluster.fabric;
  std::vector<BufferPlan> plans(fabric.devices.size());
  config.neededHeadroom.resize(fabric.links.size());
  Bytes most;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    const Link& link = fabric.links[i];
    if (link.network != Network::Compute) continue;
    const Bytes needed = headroomFor(link.rate, facility.lengthOfLink[i], config.mtu);
    config.neededHeadroom[i] = static_cast<float>(needed.value());
    if (needed > most) {
      most = needed;
      config.neediestLink = i;
      config.neediestLength = facility.lengthOfLink[i];
      config.neediestRate = link.rate;
    }
    for (const int device : {link.lower.device, link.upper.device}) {
      ++plans[device].ports;
      if (config.usesPfc())
        plans[device].headroom += config.fixedHeadroom.value_or(needed) * config.losslessClasses();
    }
  }
  const auto spare = [](const BufferPlan& plan) {
    return (plan.size - plan.headroom) / plan.ports;
  };
  for (const int device : cluster.deviceOfSwitch) {
    BufferPlan& plan = plans[device];
    if (plan.ports == 0) continue;
    plan.device = device;
    const Part& part = *fabric.devices[device].part;
    const std::optional<Bytes> known = size ? size : part.packetBuffer;
    plan.size = known ? *known : estimatedBuffer(part);
    if (config.hasSwitches() && spare(plan) >= spare(config.buffer)) continue;
    config.buffer = plan;
    config.isBufferEstimated = !known;
  }
}

/// Of the switches that have a link of the compute network.
int tierCount(const Fabric& fabric) {
  std::set<Role> tiers;
  for (const Link& link : fabric.links) {
    if (link.network != Network::Compute) continue;
    for (const int device : {link.lower.device, link.upper.device}) {
      if (const Role role = fabric.devices[device].role; isSwitch(role)) tiers.insert(role);
    }
  }
  return countOf(tiers);
}

Seconds roundTripAcross(const Cluster& cluster, Metres longest) {
  const int tiers = tierCount(*cluster.fabric);
  const Seconds oneWay = cluster.hopLatency * std::max(0, 2 * tiers - 1) +
                         Seconds(2 * longest.value() / metresPerSecond);
  return hostLatency + oneWay * 2;
}

Metres longestCableInRoom(const Fabric& fabric, const Facility& facility) {
  Metres longest;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    if (fabric.links[i].network == Network::Compute && facility.lengthOfLink[i] > longest &&
        !facility.crossesRooms(fabric.links[i]))
      longest = facility.lengthOfLink[i];
  }
  return longest;
}

Scheme schemeOf(Transport transport, Congestion congestion) {
  if (transport == Transport::InfiniBand) return Scheme::Credits;
  if (congestion == Congestion::Uec) return Scheme::UltraEthernet;
  return congestion == Congestion::Pfc ? Scheme::PfcAlone : Scheme::Dcqcn;
}

}  // namespace

Bytes headroomFor(BitRate rate, Metres cable, Bytes mtu) {
  return mtu * 2 + toByteRate(rate) * Seconds(2 * cable.value() / metresPerSecond) +
         pauseQuantum * responseQuanta(rate);
}

Metres cableCoveredBy(Bytes headroom, BitRate rate, Bytes mtu) {
  const Seconds spare = (headroom - headroomFor(rate, {}, mtu)) / toByteRate(rate);
  return Metres(std::max(0.0, spare.value() * metresPerSecond / 2));
}

Bytes TransportConfig::headroomOn(int link) const {
  const Bytes given = fixedHeadroom.value_or(Bytes(neededHeadroom[link]));
  return buffer.headroom > buffer.size ? given * (buffer.size / buffer.headroom) : given;
}

double TransportConfig::shortfallOn(int link) const {
  if (!usesPfc() || neededHeadroom[link] == 0) return 0;
  return std::max(0.0, 1 - headroomOn(link).value() / neededHeadroom[link]);
}

Bytes TransportConfig::holdsBackAt(int senders) const {
  if (scheme == Scheme::UltraEthernet) return toByteRate(portRate) * roundTrip;
  // A link's credits cover its own round trip, as headroom does.
  const Bytes perInput =
      scheme == Scheme::Credits ? headroomFor(neediestRate, neediestLength, mtu) : xoff;
  return perInput * std::clamp(buffer.ports - 1, 1, senders);
}

CongestedPort TransportConfig::portWith(int senders, BitRate rate) const {
  const Seconds queuing = hasNotificationClass ? Seconds() : marking.kmax / toByteRate(rate);
  return {.rate = rate,
          .senders = senders,
          .packet = mtu,
          .marking = scheme == Scheme::Dcqcn ? marking : EcnMarking{endlessQueue, endlessQueue},
          .feedbackDelay = feedbackDelayFor(roundTrip) + queuing,
          .fullAt = std::min(holdsBackAt(senders), std::max(buffer.shared(), mtu * 2))};
}

PortState TransportConfig::settled(int senders, BitRate rate) const {
  const CongestedPort port = portWith(senders, rate);
  if (scheme == Scheme::Dcqcn) return settledState(port);
  if (scheme == Scheme::UltraEthernet)
    return {.meanQueue = port.fullAt * uecTargetDelay, .peakQueue = port.fullAt};
  return {.meanQueue = port.fullAt, .peakQueue = port.fullAt, .heldShare = 1 - 1.0 / senders};
}

PortHistory TransportConfig::onset(int senders, Seconds duration) const {
  if (scheme != Scheme::UltraEthernet) return simulateOnset(portWith(senders, portRate), duration);
  // Each sender starts with a round trip's window. What does not fit is trimmed, and the trimmed
  // headers tell every sender its share at once.
  const PortState state = settled(senders, portRate);
  return {state,
          {{{}, {}, portRate, portRate},
           {roundTrip, state.peakQueue, portRate, portRate},
           {roundTrip * 2, state.meanQueue, portRate / senders, portRate},
           {std::max(duration, roundTrip * 3), state.meanQueue, portRate / senders, portRate}}};
}

EcnMarking markingOf(const Settings& settings) {
  const Bytes kmin = settings.get(setting::ecnKmin);
  return {kmin, std::max(kmin, settings.get(setting::ecnKmax)), settings.get(setting::ecnPmax)};
}

TransportConfig transportConfig(const Cluster& cluster, const Facility& facility,
                                const Settings& settings) {
  const Congestion congestion = settings.get(setting::congestion);
  TransportConfig config{.scheme = schemeOf(cluster.transport, congestion),
                         .isOnlyBackPressure = congestion == Congestion::Pfc,
                         .marking = markingOf(settings),
                         .fixedHeadroom = settings.find(setting::headroom),
                         .trainingPriority = settings.get(setting::trainingPriority),
                         .storagePriority = storagePathOf(settings) == StoragePath::Priority
                                                ? std::optional(settings.get(setting::storageClass))
                                                : std::nullopt,
                         .hasNotificationClass = settings.get(setting::notificationClass),
                         .mtu = Bytes(settings.get(setting::mtu)),
                         .loss = settings.get(setting::loss),
                         .badLinkLoss = settings.get(setting::badLinkLoss)};
  planBuffers(config, cluster, facility, settings.find(setting::switchBuffer));
  if (config.neediestLink < 0) return config;
  config.portRate = config.neediestRate;
  if (!cluster.nics.empty() && !cluster.nics.front().links.empty()) {
    config.badLink = linkOf(cluster.nics.front().links.front().outwards);
    config.portRate = cluster.fabric->links[config.badLink].rate;
  }
  const int inputs = std::max(1, config.buffer.ports) * config.losslessClasses();
  const Bytes dynamic = config.buffer.shared() * (dynamicFactor / (dynamicFactor + 1) / inputs);
  config.xoff = settings.find(setting::xoff).value_or(std::max(dynamic, config.mtu * 2));
  config.roundTrip = roundTripAcross(cluster, config.neediestLength);
  config.roundTripInRoom =
      facility.rooms > 1 ? roundTripAcross(cluster, longestCableInRoom(*cluster.fabric, facility))
                         : config.roundTrip;
  const Seconds packetTime = config.mtu / toByteRate(config.portRate);
  config.retransmission = {
      .isSelective =
          settings.find(setting::selectiveRepeat).value_or(config.scheme == Scheme::UltraEthernet),
      .packetsInFlight = std::max(1.0, config.roundTrip / packetTime),
      .packetTime = packetTime,
      .timeout = settings.get(setting::retransmitTimeout)};
  return config;
}

}  // namespace weft
