#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/ib_listing.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/readers.h"
#include "model/io/readers/terminal_text.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

// A terminal's log may have lost the tabs, so no space between fields is required.
const QRegularExpression ibNodeLine(
    R"re(^\s*(Switch|Ca|Hca|Rt)\s*(\d{1,4})\s*"([^"]+)"(?:[^#]*#\s*"([^"]*)")?)re",
    QRegularExpression::CaseInsensitiveOption);

/// Of "ibnetdiscover -p": kind, LID, port, GUID, width and speed; then the same of a peer.
const QRegularExpression ibPortLine(
    R"(^\s*(SW|CA|RT)\s+\d+\s+(\d{1,3})\s+0x([\da-f]{1,16})\s+(\S+)\s+(\S+)\s*)"
    R"((?:-\s+(SW|CA|RT)\s+\d+\s+(\d{1,3})\s+0x([\da-f]{1,16})\s*(?:\(\s*'(.*?)' - '(.*)'\s*\))?|'(.*)')?\s*$)",
    QRegularExpression::CaseInsensitiveOption);

int addNodeOfPortLine(IbListing& listing, const QString& kind, const QString& guid,
                      const QString& description, int line) {
  const bool isSwitch = kind.compare(u"CA", Qt::CaseInsensitive) != 0;
  const QString id = (isSwitch ? "S-" : "H-") + guid.toLower();
  return listing.add(id, {id, description.simplified(), line, 0, isSwitch});
}

}  // namespace

bool looksLikeIbNetDiscover(const QString& text) {
  return hasTerminalLine(text, [](const QString& row) { return row.contains(ibNodeLine); });
}

CablePlan readIbNetDiscover(const QString& text, const QString& origin) {
  static const QRegularExpression portLine(
      R"re(^\[(\d{1,4})\][^"]*"([^"]+)"\s*\[(\d{1,4})\](?:.*\s(\d+x\w+))?)re");
  static const QRegularExpression harmless(R"(^(\w+=|Chassis|Non-Chassis|Hostname))");
  CablePlan plan{origin, "ibnetdiscover", Transport::InfiniBand};
  IbListing listing;
  QStringList peers;
  LinkSpeeds speeds;
  int current = -1;
  forEachTerminalLine(text, [&](const QString& indented, int line) {
    const QString row = indented.trimmed();
    if (const QRegularExpressionMatch port = portLine.match(row); port.hasMatch()) {
      if (current < 0) {
        failAtLine(origin, line,
                   Tr::tr("expected [port] \"peer\"[port] below a Switch or Ca line."));
      }
      listing.links.push_back({current, port.captured(1).toInt(), 0, port.captured(3).toInt(),
                               speeds.of(port.captured(4)), line});
      peers << port.captured(2);
    } else if (const QRegularExpressionMatch node = ibNodeLine.match(row); node.hasMatch()) {
      current = listing.add(node.captured(3),
                            {node.captured(3), node.captured(4).simplified(), line,
                             node.captured(2).toInt(), !node.captured(1).toLower().endsWith("ca")});
    } else if (!row.contains(harmless)) {
      skipIbLine(plan, row, line);
    }
  });
  for (int i = 0; i < countOf(peers); ++i) {
    listing.links[i].peer = listing.nodeByKey.value(peers[i], -1);
    if (listing.links[i].peer >= 0) continue;
    failAtLine(origin, listing.links[i].line,
               Tr::tr("the peer “%1” has no record of its own. Is the file cut short?")
                   .arg(excerpt(peers[i])));
  }
  addIbListing(listing, plan);
  return plan;
}

bool looksLikeIbPorts(const QString& text) {
  return hasTerminalLine(text, [](const QString& row) { return row.contains(ibPortLine); });
}

CablePlan readIbPorts(const QString& text, const QString& origin) {
  CablePlan plan{origin, "ibnetdiscover-ports", Transport::InfiniBand};
  IbListing listing;
  LinkSpeeds speeds;
  forEachTerminalLine(text, [&](const QString& row, int line) {
    const QRegularExpressionMatch match = ibPortLine.match(row);
    if (!match.hasMatch()) {
      skipIbLine(plan, row.trimmed(), line);
      return;
    }
    const bool isLinked = match.hasCaptured(6);
    const int node = addNodeOfPortLine(listing, match.captured(1), match.captured(3),
                                       match.captured(isLinked ? 9 : 11), line);
    if (!isLinked) return;
    listing.links.push_back(
        {node, match.captured(2).toInt(),
         addNodeOfPortLine(listing, match.captured(6), match.captured(8), match.captured(10), line),
         match.captured(7).toInt(), speeds.of(match.captured(4) + match.captured(5)), line});
  });
  addIbListing(listing, plan);
  return plan;
}

}  // namespace weft
