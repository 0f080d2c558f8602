#include "simengine/workloads/serving/north_south.h"

#include <algorithm>
#include <set>

#include "model/checks/simulation/serving.h"
#include "model/core/integers.h"
#include "simengine/network/drawn_paths.h"

namespace weft {
namespace {

// Assumptions: a token of text, and one streamed as a JSON event in a packet of its own.
constexpr double bytesPerPromptToken = 4;
constexpr double bytesPerStreamedToken = 300;
constexpr int hopsThroughSpine = 3;

/// Each device passes no more than its links to the front-end network, if it has any.
std::optional<Gate> applianceGate(const Fabric& fabric, PartKind kind,
                                  const std::vector<BitRate>& linked) {
  Gate gate{kind == PartKind::Firewall ? Limit::Firewall : Limit::LoadBalancer};
  for (int device = 0; device < countOf(fabric.devices); ++device) {
    const Part& part = *fabric.devices[device].part;
    if (part.kind != kind) continue;
    const GatewaySpec& spec = *part.gateway;
    ++gate.devices;
    gate.throughput +=
        linked[device] > BitRate() ? std::min(spec.throughput, linked[device]) : spec.throughput;
    gate.sessions = gate.sessions.value_or(0) + spec.sessions;
    gate.latency = std::max(gate.latency, spec.latency);
  }
  return gate.devices > 0 ? std::optional(gate) : std::nullopt;
}

/// Users come in at the gateways that are linked, or else at the front-end network's top tier.
std::vector<int> entrancesOf(const Fabric& fabric, const std::vector<BitRate>& linked) {
  for (const Role role : {Role::Appliance, Role::Core, Role::Spine, Role::Leaf}) {
    std::vector<int> found;
    for (int index = 0; index < countOf(fabric.devices); ++index) {
      const Device& device = fabric.devices[index];
      const bool isGateway = device.part->gateway && linked[index] > BitRate();
      if (device.role == role &&
          (role == Role::Appliance ? isGateway : device.network == Network::Frontend))
        found.push_back(index);
    }
    if (!found.empty()) return found;
  }
  return {};
}

/// What the drawn links carry between the entrances and the serving servers.
std::optional<Gate> frontendGate(const Cluster& cluster, const Deployment& plan,
                                 const std::vector<BitRate>& linked) {
  const Fabric& fabric = *cluster.fabric;
  Crossing crossing{.farDevices = entrancesOf(fabric, linked), .shareOf = [&](int link) {
                      return fabric.links[linkOf(link)].network == Network::Frontend ? 1.0 : 0.0;
                    }};
  for (const int gpu : plan.gpus) ++crossing.servers[cluster.serverOf(gpu).device];
  std::set<int> leaves;
  bool hasSpines = false;
  for (const Link& link : fabric.links) {
    if (link.network != Network::Frontend) continue;
    if (crossing.servers.contains(link.lower.device)) leaves.insert(link.upper.device);
    hasSpines = hasSpines || fabric.devices[link.upper.device].role == Role::Spine;
  }
  if (leaves.empty()) return std::nullopt;
  const CrossingRate across = rateAcross(cluster, crossing);
  if (across.rate == ByteRate()) refuse(refusal::noWayForRequests, {});
  return Gate{.devices = countOf(leaves),
              .throughput = toBitRate(across.rate),
              .latency = cluster.hopLatency * (hasSpines ? hopsThroughSpine : 1),
              .serversCutOff = across.serversCutOff};
}

}  // namespace

const Gate* NorthSouth::find(Limit kind) const {
  const auto found = std::ranges::find(gates, kind, &Gate::kind);
  return found == gates.end() ? nullptr : &*found;
}

// Links carry both directions at once, and an appliance's throughput is their sum.
double NorthSouth::requestsPerSecond(const Gate& gate) const {
  const Bytes each =
      gate.kind == Limit::Interconnect ? std::max(upload, download) : upload + download;
  return toByteRate(gate.throughput).value() / each.value();
}

Seconds NorthSouth::spacing() const {
  Seconds longest;
  for (const Gate& gate : gates) longest = std::max(longest, Seconds(1 / requestsPerSecond(gate)));
  return longest;
}

Seconds NorthSouth::delay() const {
  Seconds latency;
  Seconds sending;
  for (const Gate& gate : gates) {
    latency += gate.latency * 2;
    sending = std::max(sending, upload / toByteRate(gate.throughput / gate.devices));
  }
  return latency + sending;
}

const Gate* NorthSouth::fewestSessions() const {
  const Gate* fewest = nullptr;
  for (const Gate& gate : gates) {
    if (gate.sessions && (fewest == nullptr || *gate.sessions < *fewest->sessions)) fewest = &gate;
  }
  return fewest;
}

NorthSouth northSouthOf(const Cluster& cluster, const Deployment& plan, const RequestMix& mix,
                        const Settings& settings) {
  const Fabric& fabric = *cluster.fabric;
  std::vector<BitRate> linked(fabric.devices.size());
  for (const Link& link : fabric.links) {
    if (link.network == Network::Frontend) linked[link.lower.device] += link.rate;
  }
  NorthSouth path{
      .upload = settings.get(setting::requestSize) + Bytes(bytesPerPromptToken * mix.meanPrompt()),
      .download = Bytes(bytesPerStreamedToken * mix.meanAnswer())};
  for (const std::optional<Gate>& gate : {applianceGate(fabric, PartKind::Firewall, linked),
                                          applianceGate(fabric, PartKind::LoadBalancer, linked),
                                          frontendGate(cluster, plan, linked)}) {
    if (gate) path.gates.push_back(*gate);
  }
  return path;
}

}  // namespace weft
