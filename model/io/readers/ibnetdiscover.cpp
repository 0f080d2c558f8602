#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/readers.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

const QRegularExpression ibNodeLine(
    R"re(^[ \t]*(Switch|Ca|Hca|Rt)[ \t]+(\d{1,4})[ \t]+"([^"\n]+)"(?:[^#\n]*#[ \t]*"([^"\n]*)")?)re",
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);

struct IbNode {
  QString id;
  QString description;
  int line = 0;
  int ports = 0;
  bool isSwitch = false;
  int device = -1;  ///< stays so for what is not cabled
  QString adapter;
};

struct IbLink {
  int node = 0;
  QString port;
  QString peer;
  QString peerPort;
  std::optional<BitRate> rate;
  int line = 0;
};

struct IbListing {
  std::vector<IbNode> nodes;
  std::vector<IbLink> links;
  QHash<QString, int> nodeById;
};

IbListing listIbRecords(const QString& text, CablePlan& plan) {
  static const QRegularExpression portLine(
      R"re(^\[(\d+)\][^"]*"([^"]+)"\s*\[(\d+)\](?:.*\s(\d+x\w+))?)re");
  static const QRegularExpression harmless(R"(^(#|\w+=|Chassis|Non-Chassis|Hostname))");
  IbListing listing;
  QHash<QString, std::optional<BitRate>> speeds;
  int line = 0;
  for (const QStringView raw : QStringTokenizer(text, u'\n')) {
    ++line;
    if (raw.trimmed().isEmpty()) continue;
    const QString row = raw.trimmed().left(1000).toString();
    if (row.startsWith(u'[')) {
      const QRegularExpressionMatch port = portLine.match(row);
      if (!port.hasMatch() || listing.nodes.empty()) {
        failAtLine(plan.origin, line,
                   Tr::tr("expected [port] \"peer\"[port] below a Switch or Ca line."));
      }
      const QString speed = port.captured(4);
      if (!speeds.contains(speed)) speeds.insert(speed, parseLinkSpeed(speed));
      listing.links.push_back({countOf(listing.nodes) - 1, port.captured(1), port.captured(2),
                               port.captured(3), speeds.value(speed), line});
    } else if (const QRegularExpressionMatch node = ibNodeLine.match(row); node.hasMatch()) {
      listing.nodeById.insert(node.captured(3), countOf(listing.nodes));
      listing.nodes.push_back({node.captured(3), node.captured(4).simplified(), line,
                               node.captured(2).toInt(),
                               !node.captured(1).toLower().endsWith("ca")});
    } else if (!row.contains(harmless)) {
      plan.remark(RemarkKind::Skipped, "unknown-line", line,
                  Tr::tr("“%1” is neither a node nor a port.").arg(excerpt(row)));
    }
  }
  return listing;
}

/// A switch describes itself as "MF0;name:model/U1", an adapter as "host mlx5_0" or "host HCA-1".
/// A description that several nodes share is a factory default, and names none of them.
void nameIbNodes(IbListing& listing, CablePlan& plan) {
  static const QRegularExpression managedSwitch(R"(^MF\d+;([^:]+):([^/]+)(?:/(.*))?$)");
  static const QRegularExpression hostAdapter(R"(^(\S+) (\S+)$)");
  QHash<QString, int> uses;
  for (const IbNode& node : listing.nodes) ++uses[node.description];
  DeviceIndex index(plan);
  for (IbNode& node : listing.nodes) {
    if (node.description.contains("Aggregation Node", Qt::CaseInsensitive)) {
      plan.remark(
          RemarkKind::Skipped, "aggregation-node", node.line,
          Tr::tr("%1 is an aggregation node inside a switch, and has no cable.").arg(node.id));
      continue;
    }
    const bool isNamed = !node.description.isEmpty() && uses.value(node.description) == 1 &&
                         !node.description.startsWith("localhost");
    const auto parts = (node.isSwitch ? managedSwitch : hostAdapter).match(node.description);
    QString name = !isNamed ? node.id : parts.hasMatch() ? parts.captured(1) : node.description;
    if (node.isSwitch && isNamed && parts.hasCaptured(3) && parts.captured(3) != u"U1") {
      name += '/' + parts.captured(3);
    }
    if (!node.isSwitch && isNamed) node.adapter = parts.captured(2);
    if (!node.isSwitch && !isNamed && !node.description.isEmpty()) {
      plan.remark(RemarkKind::Guessed, "unnamed-adapter", node.line,
                  Tr::tr("“%1” names no host, so the adapter %2 is taken as a server of its own.")
                      .arg(excerpt(node.description), node.id));
    }
    node.device = index.add(node.isSwitch ? node.id : name, name, node.line);
    PlanDevice& device = plan.devices[node.device];
    device.isServer = !node.isSwitch;
    if (!node.isSwitch) continue;
    device.model = parts.captured(2);
    device.ports = node.ports - node.ports % 2;  // the odd one leads to the aggregation node
  }
}

}  // namespace

bool looksLikeIbNetDiscover(const QString& text) {
  return text.left(1 << 16).contains(ibNodeLine);
}

CablePlan readIbNetDiscover(const QString& text, const QString& origin) {
  CablePlan plan{origin, "ibnetdiscover", Transport::InfiniBand};
  IbListing listing = listIbRecords(text, plan);
  nameIbNodes(listing, plan);
  const auto endAt = [](const IbNode& node, const QString& port) {
    if (node.adapter.isEmpty()) return CableEnd{node.device, port};
    return CableEnd{node.device, port == u"1" ? node.adapter : node.adapter + '/' + port};
  };
  for (const IbLink& link : listing.links) {
    if (!listing.nodeById.contains(link.peer)) {
      failAtLine(origin, link.line,
                 Tr::tr("the peer “%1” has no record of its own. Is the file cut short?")
                     .arg(excerpt(link.peer)));
    }
    const IbNode& node = listing.nodes[link.node];
    const IbNode& peer = listing.nodes[listing.nodeById.value(link.peer)];
    if (node.device < 0 || peer.device < 0) continue;
    plan.cables.push_back({endAt(node, link.port), endAt(peer, link.peerPort), link.line, link.rate,
                           Network::Compute});
  }
  return plan;
}

}  // namespace weft
