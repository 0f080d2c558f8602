#include "model/io/readers/ib_listing.h"

#include <set>

#include <QRegularExpression>
#include <QSet>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/terminal_text.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// What a switch says of itself in "MF0;name:model/U1".
struct ChipName {
  QString box;
  QString model;
  QString chip;  ///< "U2", or in a modular switch "L07/U1"
};

ChipName chipNameOf(const IbNode& node) {
  static const QRegularExpression form(R"(^MF\d+;([^:]+):([^/]+)(?:/(.*))?$)");
  const QRegularExpressionMatch match = form.match(node.isSwitch ? node.description : QString());
  return {match.captured(1), match.captured(2), match.captured(3)};
}

class IbFolder {
 public:
  IbFolder(const IbListing& listing, CablePlan& plan)
      : listing_(listing), plan_(plan), index_(plan), places_(listing.nodes.size()) {
    for (const IbNode& node : listing.nodes) chips_.push_back(chipNameOf(node));
    findSharedSwitchNames();
    findPlanarBoxes();
    findSharedAdapterNames();
  }

  void fold() {
    for (int node = 0; node < countOf(listing_.nodes); ++node) {
      if (isInsideSwitch(listing_.nodes[node])) continue;
      if (listing_.nodes[node].isSwitch) {
        addSwitch(node);
      } else {
        addAdapter(node);
      }
    }
    for (const IbLink& link : listing_.links) addLink(link);
    for (const auto& [device, chips] : chipsOfDevice_) {
      if (chips < 2) continue;
      plan_.remark(RemarkKind::Guessed, "chips", plan_.devices[device].line,
                   Tr::tr("%1 shows as %2 chips. They are taken as one switch, and the planes of "
                          "each port as one link.")
                       .arg(plan_.devices[device].name, formatCount(chips)));
    }
  }

 private:
  struct Place {
    int device = -1;  ///< stays so for what is not cabled
    QString adapter;
  };

  [[nodiscard]] bool hasOwnName(int node) const {
    const QString& text = listing_.nodes[node].description;
    return !text.isEmpty() && !shared_.contains(text) && !text.startsWith(u"localhost") &&
           (listing_.nodes[node].isSwitch || !text.endsWith(u"Mellanox Technologies"));
  }

  /// Empty unless the node is a chip on the one board of a named switch.
  [[nodiscard]] QString boxOf(int node) const {
    const ChipName& name = chips_[node];
    const bool isOnBoard = name.chip.startsWith(u'U') && !name.chip.contains(u'/');
    return isOnBoard && hasOwnName(node) ? name.box : QString();
  }
  [[nodiscard]] bool isPlane(int node) const { return planarBoxes_.contains(boxOf(node)); }

  /// A description that several nodes share is a factory default, and names none of them.
  void findSharedSwitchNames() {
    QSet<QString> seen;
    for (const IbNode& node : listing_.nodes) {
      if (!node.isSwitch) continue;
      if (seen.contains(node.description)) shared_.insert(node.description);
      seen.insert(node.description);
    }
  }

  /// Chips are planes if one port of each leads to the same peer, as in a Q3400. The chips of
  /// other boxes are switches of their own.
  void findPlanarBoxes() {
    std::map<std::tuple<QString, int, QString>, int> chipAtPort;
    for (const IbLink& link : listing_.links) {
      for (const auto& [node, port, peer] :
           {std::tuple(link.node, link.port, link.peer), {link.peer, link.peerPort, link.node}}) {
        const QString box = boxOf(node);
        if (box.isEmpty() || box == boxOf(peer) || isInsideSwitch(listing_.nodes[peer], false))
          continue;
        const QString far = boxOf(peer).isEmpty() ? listing_.nodes[peer].description : boxOf(peer);
        const int first = chipAtPort.try_emplace({box, port, far}, node).first->second;
        const bool isSamePeer = first != node && !far.endsWith(u"Technologies") && !far.isEmpty();
        if (isSamePeer || chips_[node].model.startsWith(u"Q34")) planarBoxes_.insert(box);
      }
    }
  }

  /// Some dumps show each port or plane of one adapter as a node, so a name counts as shared only
  /// if the same port of it is cabled to two places.
  void findSharedAdapterNames() {
    std::map<std::pair<QString, int>, std::pair<QString, int>> farEnds;
    for (const IbLink& link : listing_.links) {
      for (const auto& [node, port, peer, peerPort] :
           {std::tuple(link.node, link.port, link.peer, link.peerPort),
            {link.peer, link.peerPort, link.node, link.port}}) {
        if (listing_.nodes[node].isSwitch) continue;
        const QString& text = listing_.nodes[node].description;
        const std::pair far(isPlane(peer) ? boxOf(peer) : QString::number(peer), peerPort);
        if (farEnds.try_emplace({text, port}, far).first->second != far) shared_.insert(text);
      }
    }
  }

  bool isInsideSwitch(const IbNode& node, bool isSaid = true) {
    const bool aggregates = node.description.contains(u"Aggregation Node", Qt::CaseInsensitive);
    const bool routes = node.description.startsWith(u"MF") && node.description.endsWith(u"/RT");
    if (isSaid && aggregates) {
      plan_.remark(
          RemarkKind::Skipped, "aggregation-node", node.line,
          Tr::tr("%1 is an aggregation node inside a switch, and has no cable.").arg(node.id));
    } else if (isSaid && routes) {
      plan_.remark(RemarkKind::Skipped, "inner-router", node.line,
                   Tr::tr("%1 is a router inside a switch, and has no cable.").arg(node.id));
    }
    return aggregates || routes;
  }

  void addSwitch(int index) {
    const IbNode& node = listing_.nodes[index];
    const ChipName& own = chips_[index];
    QString name = !hasOwnName(index) ? node.id : own.box.isEmpty() ? node.description : own.box;
    if (hasOwnName(index) && !isPlane(index) && !own.chip.isEmpty() && own.chip != u"U1") {
      name += '/' + own.chip;
      plan_.remark(RemarkKind::Guessed, "chip-as-switch", node.line,
                   Tr::tr("%1 is a chip or module of %2, but is counted as a switch of its own.")
                       .arg(name, own.box));
    }
    // No host's name holds a line break.
    const QString key = '\n' + (isPlane(index) ? ':' + own.box : QString::number(index));
    places_[index].device = index_.add(key, name, node.line);
    ++chipsOfDevice_[places_[index].device];
    PlanDevice& device = plan_.devices[places_[index].device];
    device.isServer = false;
    device.model = own.model;
    device.ports = node.ports - node.ports % 2;  // the odd one leads to the aggregation node
  }

  /// An adapter describes itself as "host mlx5_0" or "host HCA-1".
  void addAdapter(int index) {
    static const QRegularExpression form(R"(^(\S+) (\S+)$)");
    const IbNode& node = listing_.nodes[index];
    QString name = node.id;
    if (hasOwnName(index)) {
      const QRegularExpressionMatch parts = form.match(node.description);
      name = parts.hasMatch() ? parts.captured(1) : node.description;
      places_[index].adapter = parts.captured(2);
    } else if (!node.description.isEmpty()) {
      plan_.remark(RemarkKind::Guessed, "unnamed-adapter", node.line,
                   Tr::tr("“%1” names no host, so the adapter %2 is taken as a server of its own.")
                       .arg(excerpt(node.description), node.id));
    }
    places_[index].device = index_.add(name, name, node.line);
    plan_.devices[places_[index].device].isServer = true;
  }

  /// Towards a switch with planes, an adapter's port numbers count the planes of one port.
  [[nodiscard]] CableEnd endAt(int node, int port, int peer) const {
    const auto& [device, adapter] = places_[node];
    const int own = !listing_.nodes[node].isSwitch && isPlane(peer) ? 1 : port;
    if (adapter.isEmpty()) return {device, QString::number(own)};
    return {device, own == 1 ? adapter : adapter + '/' + QString::number(own)};
  }

  void addLink(const IbLink& link) {
    if (places_[link.node].device < 0 || places_[link.peer].device < 0) return;
    const PlanCable cable{endAt(link.node, link.port, link.peer),
                          endAt(link.peer, link.peerPort, link.node), link.line, link.rate,
                          Network::Compute};
    if (!isPlane(link.node) && !isPlane(link.peer)) {
      plan_.cables.push_back(cable);
      return;
    }
    const bool joinsChips = cable.lower.device == cable.upper.device && link.node != link.peer &&
                            link.port == link.peerPort;
    const std::pair one(link.node, link.port);
    const std::pair other(link.peer, link.peerPort);
    if (joinsChips || !planesSeen_.insert(std::minmax(one, other)).second) return;
    const int known =
        cableAt_.value({cable.lower, cable.upper}, cableAt_.value({cable.upper, cable.lower}, -1));
    if (known < 0) {
      cableAt_.insert({cable.lower, cable.upper}, countOf(plan_.cables));
      plan_.cables.push_back(cable);
      return;
    }
    std::optional<BitRate>& sum = plan_.cables[known].rate;
    sum = sum && link.rate ? std::optional(*sum + *link.rate) : std::nullopt;
  }

  const IbListing& listing_;
  CablePlan& plan_;
  DeviceIndex index_;
  std::vector<Place> places_;
  std::vector<ChipName> chips_;
  QSet<QString> shared_;
  QSet<QString> planarBoxes_;
  std::map<int, int> chipsOfDevice_;
  std::set<std::pair<std::pair<int, int>, std::pair<int, int>>> planesSeen_;
  QHash<std::pair<CableEnd, CableEnd>, int> cableAt_;
};

}  // namespace

int IbListing::add(const QString& key, IbNode node) {
  if (const int known = nodeByKey.value(key, -1); known >= 0) return known;
  nodes.push_back(std::move(node));
  return nodeByKey[key] = countOf(nodes) - 1;
}

void addIbListing(const IbListing& listing, CablePlan& plan) {
  IbFolder(listing, plan).fold();
}

void skipIbLine(CablePlan& plan, const QString& row, int line) {
  if (row.startsWith(u'#') || isPromptLine(row)) return;
  plan.remark(RemarkKind::Skipped, "unknown-line", line,
              Tr::tr("“%1” is neither a node nor a port.").arg(excerpt(row)));
}

}  // namespace weft
