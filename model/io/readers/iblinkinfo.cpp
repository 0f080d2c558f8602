#include <QRegularExpression>
#include <QSet>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/ib_listing.h"
#include "model/io/readers/readers.h"
#include "model/io/readers/terminal_text.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// The GUID and description are there with --line; without it, only an adapter's GUID.
const QRegularExpression linkInfoLine(
    R"re(^\s*(?:0x(?<guid>[\da-f]{1,16})\s+)?(?:"(?<name>.*?)"\s*)?(?<lid>\d+)\s+(?<port>\d{1,3}))re"
    R"re(\[[ \d]*\]\s*==\((?<state>.*?)\)==>\s*(?:(?:0x(?<peerGuid>[\da-f]{1,16})\s+)?)re"
    R"re((?<peerLid>\d+)\s+(?<peerPort>\d{1,3})\[[ \d]*\]\s*"(?<peerName>.*)"(?<note>.*))?)re",
    QRegularExpression::CaseInsensitiveOption);

/// From "4X 53.125 Gbps": a lane's signalling rate, a little above what it is sold as.
std::optional<BitRate> rateOfLinkState(const QString& state) {
  static const QRegularExpression form(R"((\d{1,2})X\s*([\d.]+)\s*Gbps)",
                                       QRegularExpression::CaseInsensitiveOption);
  const QRegularExpressionMatch match = form.match(state);
  const int lanes = match.captured(1).toInt();
  const double signalled = match.captured(2).toDouble();
  for (const double lane : {2.5, 5.0, 10.0, 14.0, 25.0, 50.0, 100.0, 200.0}) {
    if (lanes > 0 && signalled >= lane && signalled < lane * 1.1) return gbps(lanes * lane);
  }
  return std::nullopt;
}

class LinkInfoReader {
 public:
  explicit LinkInfoReader(CablePlan& plan) : plan_(plan) {}

  void read(const QString& row, int line) {
    static const QRegularExpression heading(
        R"(^\s*(Switch|CA|Router):?\s+(?:0x([\da-f]{1,16})\s*)?(.*):\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    if (const auto port = linkInfoLine.match(row); port.hasMatch()) {
      readPort(port, line);
    } else if (const auto node = heading.match(row); node.hasMatch()) {
      heading_ = IbNode{node.captured(2), node.captured(3).simplified(), line, 0,
                        node.captured(1).compare(u"CA", Qt::CaseInsensitive) != 0};
    } else {
      skipIbLine(plan_, row.trimmed(), line);
    }
  }

  void finish() {
    tellKinds();
    addIbListing(listing_, plan_);
    if (!inactive_.empty()) {
      plan_.remark(RemarkKind::Fault, "link-not-active", inactive_.front(),
                   Tr::tr("Ports that are cabled but not active, from this line on: %1. Their "
                          "links are kept.")
                       .arg(formatCount(countOf(inactive_))));
    }
    if (!slowed_.empty()) {
      plan_.remark(RemarkKind::Fault, "could-be-faster", slowed_.front(),
                   Tr::tr("Ports that run slower than both ends could, from this line on: %1.")
                       .arg(formatCount(countOf(slowed_))));
    }
  }

 private:
  void readPort(const QRegularExpressionMatch& match, int line) {
    const bool isOneLine = match.hasCaptured(u"name");
    if (!isOneLine && !heading_)
      failAtLine(plan_.origin, line, Tr::tr("a port comes before any Switch or CA line."));
    if (!match.hasCaptured(u"peerPort")) {
      if (match.captured(u"state").contains(u"Down", Qt::CaseInsensitive)) return;
      plan_.remark(RemarkKind::Skipped, "no-peer", line,
                   Tr::tr("The port is up, but the line does not name its peer."));
      return;
    }
    const QString guid = match.hasCaptured(u"guid") ? match.captured(u"guid")
                         : heading_                 ? heading_->id
                                                    : QString();
    const int node = nodeAt(isOneLine ? guid : QString(), match.captured(u"lid"),
                            isOneLine ? match.captured(u"name") : heading_->description, line);
    if (!isOneLine) describe(node, guid, line);
    const int peer = nodeAt(match.captured(u"peerGuid"), match.captured(u"peerLid"),
                            match.captured(u"peerName"), line);
    const QString state = match.captured(u"state");
    listing_.links.push_back({node, match.captured(u"port").toInt(), peer,
                              match.captured(u"peerPort").toInt(), rateOfLinkState(state), line});
    if (!state.contains(u"Active", Qt::CaseInsensitive)) inactive_.push_back(line);
    if (match.captured(u"note").contains(u"Could be", Qt::CaseInsensitive)) slowed_.push_back(line);
  }

  /// Without --line, a peer is known only by its LID and description.
  int nodeAt(const QString& guid, const QString& lid, const QString& description, int line) {
    const QString name = description.simplified();
    const QString id = guid.isEmpty() ? "lid" + lid : guid.toLower();
    return listing_.add(guid.isEmpty() ? id + ' ' + name : id, {id, name, line});
  }

  void describe(int index, const QString& guid, int line) {
    IbNode& node = listing_.nodes[index];
    if (described_.contains(index) && !guid.isEmpty() && node.id != guid.toLower()) {
      failAtLine(plan_.origin, line,
                 Tr::tr("two nodes “%1” have the same LID, so their links cannot be told apart. "
                        "Bring the output of “iblinkinfo --line”.")
                     .arg(excerpt(node.description)));
    }
    if (!described_.contains(index)) node.line = heading_->line;
    described_.insert(index);
    node.isSwitch = heading_->isSwitch;
    if (!guid.isEmpty()) node.id = guid.toLower();
  }

  /// Of a node without a heading, its description tells the kind, or else its ports do.
  void tellKinds() {
    static const QRegularExpression adapter(R"( (mlx\d|hca|ib[ps]\d|hfi|qib)\S*$|ConnectX|Aggreg)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression chip(R"(^MF\d+;|switch|quantum|infiniscale)",
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<int> highestPort(listing_.nodes.size());
    std::vector<bool> hasAdapter(listing_.nodes.size());
    std::vector<bool> isAdapter;
    isAdapter.reserve(listing_.nodes.size());
    for (const IbNode& node : listing_.nodes)
      isAdapter.push_back(node.description.contains(adapter));
    for (const IbLink& link : listing_.links) {
      highestPort[link.node] = std::max(highestPort[link.node], link.port);
      highestPort[link.peer] = std::max(highestPort[link.peer], link.peerPort);
      if (isAdapter[link.peer]) hasAdapter[link.node] = true;
      if (isAdapter[link.node]) hasAdapter[link.peer] = true;
    }
    constexpr int mostPortsOfAdapter = 2;
    for (int i = 0; i < countOf(listing_.nodes); ++i) {
      IbNode& node = listing_.nodes[i];
      if (!described_.contains(i)) {
        node.isSwitch = !isAdapter[i] && (node.description.contains(chip) || hasAdapter[i] ||
                                          highestPort[i] > mostPortsOfAdapter);
      }
      node.id.prepend(node.isSwitch ? "S-" : "H-");
    }
  }

  CablePlan& plan_;
  IbListing listing_;
  std::optional<IbNode> heading_;
  QSet<int> described_;
  std::vector<int> inactive_;
  std::vector<int> slowed_;
};

}  // namespace

bool looksLikeIbLinkInfo(const QString& text) {
  return hasTerminalLine(text, [](const QString& row) { return row.contains(linkInfoLine); });
}

CablePlan readIbLinkInfo(const QString& text, const QString& origin) {
  CablePlan plan{origin, "iblinkinfo", Transport::InfiniBand};
  LinkInfoReader reader(plan);
  forEachTerminalLine(text, [&](const QString& row, int line) { reader.read(row, line); });
  reader.finish();
  return plan;
}

}  // namespace weft
