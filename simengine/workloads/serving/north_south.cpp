#include "simengine/workloads/serving/north_south.h"

#include <algorithm>

#include "model/core/integers.h"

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

/// Each leaf passes the smaller of its links to the serving servers and its links to spines.
std::optional<Gate> frontendGate(const Cluster& cluster, const Deployment& plan) {
  const Fabric& fabric = *cluster.fabric;
  std::vector<bool> isServing(fabric.devices.size());
  for (const int gpu : plan.gpus) isServing[cluster.serverOf(gpu).device] = true;
  std::vector<BitRate> down(fabric.devices.size());
  std::vector<BitRate> up(fabric.devices.size());
  for (const Link& link : fabric.links) {
    if (link.network != Network::Frontend) continue;
    if (isServing[link.lower.device]) down[link.upper.device] += link.rate;
    if (fabric.devices[link.upper.device].role == Role::Spine) up[link.lower.device] += link.rate;
  }
  Gate gate;
  for (int leaf = 0; leaf < countOf(fabric.devices); ++leaf) {
    if (down[leaf] == BitRate()) continue;
    const bool hasSpines = up[leaf] > BitRate();
    ++gate.devices;
    gate.throughput += hasSpines ? std::min(down[leaf], up[leaf]) : down[leaf];
    gate.latency = std::max(gate.latency, cluster.hopLatency * (hasSpines ? hopsThroughSpine : 1));
  }
  return gate.devices > 0 ? std::optional(gate) : std::nullopt;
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
  for (const std::optional<Gate>& gate :
       {applianceGate(fabric, PartKind::Firewall, linked),
        applianceGate(fabric, PartKind::LoadBalancer, linked), frontendGate(cluster, plan)}) {
    if (gate) path.gates.push_back(*gate);
  }
  return path;
}

}  // namespace weft
