#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"
#include "model/io/writers/topology_formats.h"

namespace weft {
namespace {

/// What SimAI's own generator writes.
constexpr Seconds simAiLinkDelay = microseconds(0.5);
constexpr Seconds simAiScaleUpDelay = microseconds(0.025);

/// SimAI numbers the GPUs first, then one scale-up switch for each server, then the switches.
struct SimAiNodes {
  const ServerSpec* server = nullptr;
  int servers = 0;
  int switches = 0;
  std::vector<int> ordinalOf;  ///< of each device among servers or switches; -1 if left out

  [[nodiscard]] int gpus() const { return servers * server->gpus; }
  [[nodiscard]] int firstSwitch() const { return gpus() + servers; }
};

SimAiNodes numberNodes(const Fabric& fabric) {
  SimAiNodes nodes;
  for (const Device& device : fabric.devices) {
    const auto& server = device.part->server;
    if (server && server->gpus > 0) {
      if (nodes.server != nullptr && nodes.server->gpus != server->gpus)
        throw NotApplicable(Tr::tr("SimAI needs the same number of GPUs in every server."));
      nodes.server = &*server;
      nodes.ordinalOf.push_back(nodes.servers++);
    } else {
      const bool isKept = !server && device.network == Network::Compute;
      nodes.ordinalOf.push_back(isKept ? nodes.switches++ : -1);
    }
  }
  if (nodes.server == nullptr) throw NotApplicable(Tr::tr("SimAI needs at least one GPU server."));
  return nodes;
}

/// A switch, or the GPUs behind a server port's NIC.
IndexRange nodesAt(const Fabric& fabric, const SimAiNodes& nodes, Port port, BitRate rate) {
  const int ordinal = nodes.ordinalOf[port.device];
  if (ordinal < 0) return {};
  const auto& server = fabric.devices[port.device].part->server;
  if (!server) return {nodes.firstSwitch() + ordinal, 1};
  const int nic = std::min(fabric.nicOf(port, rate), server->nics - 1);
  const int first = nic * server->gpus / server->nics;
  return {ordinal * server->gpus + first,
          std::max(1, (nic + 1) * server->gpus / server->nics - first)};
}

QString simAiLink(int from, int to, BitRate rate, Seconds delay) {
  static const QRegularExpression trailingZeros("\\.?0+$");
  return QString("%1 %2 %3Gbps %4ms 0\n")
      .arg(from)
      .arg(to)
      .arg(inGbps(rate), 0, 'g', 12)
      .arg(QString::number(delay.value() * 1e3, 'f', 9).remove(trailingZeros));
}

}  // namespace

Exported simAiTopology(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const SimAiNodes nodes = numberNodes(fabric);
  std::map<std::pair<int, int>, BitRate> rates;
  bool hasParallelLinks = false;
  bool sharesNics = false;
  for (const Link& link : fabric.links) {
    if (link.network != Network::Compute) continue;
    const IndexRange lower = nodesAt(fabric, nodes, link.lower, link.rate);
    const IndexRange upper = nodesAt(fabric, nodes, link.upper, link.rate);
    const int ways = lower.count * upper.count;
    sharesNics |= ways > 1;
    for (int way = 0; way < ways; ++way) {
      const int from = lower.first + way / upper.count;
      const int to = upper.first + way % upper.count;
      BitRate& rate = rates[{std::min(from, to), std::max(from, to)}];
      hasParallelLinks |= rate > BitRate();
      rate += link.rate / ways;
    }
  }

  const Part& gpu = fabric.catalog.at(nodes.server->gpu);
  const int allNodes = nodes.firstSwitch() + nodes.switches;
  QString text = QString("%1 %2 %3 %4 %5 ")
                     .arg(allNodes)
                     .arg(nodes.server->gpus)
                     .arg(nodes.servers)
                     .arg(nodes.switches)
                     .arg(nodes.gpus() + countOf(rates)) +
                 hostName(gpu.model) + '\n';
  for (int node = nodes.gpus(); node < allNodes; ++node) text += QString::number(node) + ' ';
  text += '\n';
  for (int rank = 0; rank < nodes.gpus(); ++rank) {
    text += simAiLink(rank, nodes.gpus() + rank / nodes.server->gpus,
                      toBitRate(gpu.gpu->scaleUpRate), simAiScaleUpDelay);
  }
  const Seconds delay = input.scenario.settings.find(setting::hopLatency).value_or(simAiLinkDelay);
  for (const auto& [ends, rate] : rates) text += simAiLink(ends.first, ends.second, rate, delay);

  Exported file{text.toUtf8()};
  if (hasParallelLinks) {
    file.notes << Tr::tr(
        "SimAI takes one link between two nodes, so parallel links became one "
        "faster link. It will show fewer hash collisions.");
  }
  if (sharesNics)
    file.notes << Tr::tr("GPUs that share a NIC each got a fixed share of its speed.");
  return file;
}

}  // namespace weft
