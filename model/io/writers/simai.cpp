#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"
#include "model/io/writers/topology_formats.h"

namespace weft {
namespace {

/// What SimAI's own generator writes.
constexpr Seconds simAiLinkDelay = microseconds(0.5);
constexpr Seconds simAiScaleUpDelay = microseconds(0.025);

/// SimAI numbers the GPUs first, then one scale-up switch for each domain, then the switches.
struct SimAiNodes {
  const ServerSpec* server = nullptr;
  int servers = 0;
  int switches = 0;
  int gpusPerDomain = 0;
  bool splitsDomains = false;  ///< into their servers, since they differ in size
  std::vector<int> ordinalOf;  ///< of each device among servers or switches; -1 if left out

  [[nodiscard]] int gpus() const { return servers * server->gpus; }
  [[nodiscard]] int domains() const { return gpus() / gpusPerDomain; }
  [[nodiscard]] int firstSwitch() const { return gpus() + domains(); }
};

SimAiNodes numberNodes(const Fabric& fabric, const Settings& settings) {
  SimAiNodes nodes;
  for (const Device& device : fabric.devices) {
    const auto& server = device.part->server;
    if (server && server->gpus > 0) {
      if (nodes.server != nullptr && nodes.server->gpus != server->gpus)
        throw NotApplicable(Tr::tr("SimAI needs the same number of GPUs in every server."));
      nodes.server = &*server;
      nodes.ordinalOf.push_back(nodes.servers++);
    } else {
      const bool isKept = isSwitch(device.role) && device.network == Network::Compute;
      nodes.ordinalOf.push_back(isKept ? nodes.switches++ : -1);
    }
  }
  if (nodes.server == nullptr) throw NotApplicable(Tr::tr("SimAI needs at least one GPU server."));
  const std::vector<Host> hosts = gpuHostsOf(fabric, settings);
  std::vector<int> sizes(hosts.back().domain + 1);
  for (const Host& host : hosts) sizes[host.domain] += host.gpus;
  nodes.splitsDomains = std::ranges::min(sizes) != std::ranges::max(sizes);
  nodes.gpusPerDomain = nodes.splitsDomains ? nodes.server->gpus : sizes.front();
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

struct SimAiLinks {
  std::map<std::pair<int, int>, BitRate> rates;
  BitRate slowest{std::numeric_limits<double>::infinity()};  ///< of the design's own links
  bool hasParallelLinks = false;
  bool sharesNics = false;
};

SimAiLinks mergeLinks(const Fabric& fabric, const SimAiNodes& nodes) {
  SimAiLinks links;
  for (const Link& link : fabric.links) {
    if (link.network != Network::Compute) continue;
    const IndexRange lower = nodesAt(fabric, nodes, link.lower, link.rate);
    const IndexRange upper = nodesAt(fabric, nodes, link.upper, link.rate);
    const int ways = lower.count * upper.count;
    links.sharesNics |= ways > 1;
    for (int way = 0; way < ways; ++way) {
      const int from = lower.first + way / upper.count;
      const int to = upper.first + way % upper.count;
      BitRate& rate = links.rates[{std::min(from, to), std::max(from, to)}];
      links.hasParallelLinks |= rate > BitRate();
      links.slowest = std::min(links.slowest, link.rate);
      rate += link.rate / ways;
    }
  }
  return links;
}

QString simAiGbps(BitRate rate) {
  return QString::number(inGbps(rate), 'g', 12);
}

/// SimAI stops at a switch port whose speed has none. Merged links share one queue, so their
/// thresholds add up.
QString thresholdLines(const SimAiLinks& links, const Settings& settings) {
  std::map<qint64, double> scaleByBits;
  for (const auto& [ends, rate] : links.rates) {
    // As ns-3 reads the topology's number.
    scaleByBits[static_cast<qint64>(simAiGbps(rate).toDouble() * 1e9)] = rate / links.slowest;
  }
  const auto line = [&](const char* key, const auto& valueAt) {
    QString text = QString(key) + ' ' + QString::number(scaleByBits.size());
    for (const auto& [bits, scale] : scaleByBits)
      text += ' ' + QString::number(bits) + ' ' + valueAt(scale);
    return text + '\n';
  };
  const auto kilobytesOf = [](Bytes size) {
    return
        [size](double scale) { return QString::number(std::llround(size.value() * scale / 1e3)); };
  };
  return line("KMAX_MAP", kilobytesOf(settings.get(setting::ecnKmax))) +
         line("KMIN_MAP", kilobytesOf(settings.get(setting::ecnKmin))) +
         line("PMAX_MAP",
              [&](double /*unused*/) { return QString::number(settings.get(setting::ecnPmax)); });
}

QString simAiLink(int from, int to, BitRate rate, Seconds delay) {
  static const QRegularExpression trailingZeros("\\.?0+$");
  return QString("%1 %2 %3Gbps %4ms 0\n")
      .arg(from)
      .arg(to)
      .arg(simAiGbps(rate))
      .arg(QString::number(delay.value() * 1e3, 'f', 9).remove(trailingZeros));
}

}  // namespace

Exported simAiTopology(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const SimAiNodes nodes = numberNodes(fabric, input.scenario.settings);
  const SimAiLinks links = mergeLinks(fabric, nodes);
  const Part& gpu = fabric.catalog.at(nodes.server->gpu);
  const int allNodes = nodes.firstSwitch() + nodes.switches;
  QString text = QString("%1 %2 %3 %4 %5 ")
                     .arg(allNodes)
                     .arg(nodes.gpusPerDomain)
                     .arg(nodes.domains())
                     .arg(nodes.switches)
                     .arg(nodes.gpus() + countOf(links.rates)) +
                 hostName(gpu.model) + '\n';
  for (int node = nodes.gpus(); node < allNodes; ++node) text += QString::number(node) + ' ';
  text += '\n';
  for (int rank = 0; rank < nodes.gpus(); ++rank) {
    text += simAiLink(rank, nodes.gpus() + rank / nodes.gpusPerDomain,
                      toBitRate(gpu.gpu->scaleUpRate), simAiScaleUpDelay);
  }
  const Seconds delay = input.scenario.settings.find(setting::hopLatency).value_or(simAiLinkDelay);
  for (const auto& [ends, rate] : links.rates)
    text += simAiLink(ends.first, ends.second, rate, delay);

  Exported file{text.toUtf8()};
  file.notes << Tr::tr(
                    "SimAI stops at a link speed that has no ECN thresholds. Add these lines, "
                    "which the export simai-ecn writes, to the end of SimAI.conf:") +
                    '\n' + thresholdLines(links, input.scenario.settings).trimmed();
  if (!QStringList{"A100", "A800", "H100", "H800"}.contains(gpu.model))
    file.notes
        << Tr::tr("SimAI knows only the A100, A800, H100 and H800, and not the %1.").arg(gpu.model);
  if (nodes.splitsDomains)
    file.notes << Tr::tr("The scale-up domains differ in size, so each server became one.");
  if (links.hasParallelLinks) {
    file.notes << Tr::tr(
        "SimAI takes one link between two nodes, so parallel links became one "
        "faster link. It will show fewer hash collisions.");
  }
  if (links.sharesNics)
    file.notes << Tr::tr("GPUs that share a NIC each got a fixed share of its speed.");
  return file;
}

Exported simAiThresholds(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const Settings& settings = input.scenario.settings;
  // SimAI.conf ends without a line break.
  return {('\n' + thresholdLines(mergeLinks(fabric, numberNodes(fabric, settings)), settings))
              .toUtf8()};
}

}  // namespace weft
