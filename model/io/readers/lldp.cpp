#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/lldp_neighbours.h"
#include "model/io/readers/name_clues.h"
#include "model/io/readers/readers.h"
#include "model/io/readers/terminal_text.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

bool isLldpJson(const QString& text) {
  static const QRegularExpression key(R"re("(lldp|lldpNeighbors|l_port_id)"\s*:)re");
  return QStringView(text).trimmed().startsWith(u'{') && text.left(1 << 12).contains(key);
}

/// Whose output follows: from "ssh leaf1 lldpctl", a prompt, "=== leaf1 ===" or Ansible's heading.
QString hostAnnouncedBy(const QString& row) {
  static const QRegularExpression remote(R"(\bssh\s+(?:[\w.-]+@)?(\w[\w.-]*)\s.*lldp)");
  static const QRegularExpression banner(
      R"(^(?|[=#*-]{2,}>? *(\w[\w.-]*?) *<?[=#*-]{2,}\s*$|(\w[\w.-]*) \| (?:CHANGED|SUCCESS)))");
  for (const QRegularExpression* form : {&remote, &banner}) {
    if (const auto match = form->match(row); match.hasMatch()) return match.captured(1);
  }
  return hostInPrompt(row);
}

class LldpText {
 public:
  explicit LldpText(CablePlan& plan) : plan_(plan) {}

  void read(const QString& row, int line) {
    if (const QString host = hostAnnouncedBy(row); !host.isEmpty()) {
      endRecord();
      host_ = host;
      headedPort_.clear();
      table_.reset();
    } else if (auto table = LldpTable::headedBy(row)) {
      table_ = std::move(table);
      for (const LldpTable::Column& column : table_->columns()) {
        if (!column.heading.isEmpty())
          (column.field == nullptr ? plan_.ignoredKeys : plan_.usedKeys).insert(column.heading);
      }
    } else if (const auto detail = lldpDetailIn(row)) {
      table_.reset();
      readDetail(*detail, line);
    } else if (table_) {
      readRow(row, line);
    }
  }

  std::vector<LldpNeighbour> finish() {
    endRecord();
    return std::move(all_);
  }

 private:
  void readRow(const QString& row, int line) {
    static const QRegularExpression trimming(R"(^[\s=+|-]*$|^\s*(total\b|\{\w+(:\d)?\}))",
                                             QRegularExpression::CaseInsensitiveOption);
    if (row.contains(trimming)) return;
    // NX-OS puts a long name on a line of its own.
    const bool startsWithName = table_->columns()[0].field == &LldpNeighbour::peerChassis;
    if (startsWithName && !row.trimmed().contains(u' ') && !row.contains(u',') &&
        !row.contains(u'\t') && !row.contains(u';')) {
      longName_ = row.trimmed();
      return;
    }
    const QString name = std::exchange(longName_, {});
    const bool continues = !name.isEmpty() && row.startsWith(u' ');
    auto neighbour = table_->read(continues ? '?' + row.mid(1) : row);
    if (!neighbour) {
      plan_.remark(RemarkKind::Skipped, "unknown-line", line,
                   Tr::tr("“%1” does not name a port, a neighbour and its port.")
                       .arg(excerpt(row.simplified())));
      return;
    }
    if (continues) neighbour->peerChassis = name;
    if (neighbour->host.isEmpty()) neighbour->host = host_;
    neighbour->line = line;
    all_.push_back(*neighbour);
  }

  /// Makers order the keys differently, so a neighbour ends where one of its keys comes again.
  void readDetail(const LldpDetail& detail, int line) {
    if (detail.startsPort || !(record_.*detail.field).isEmpty()) endRecord();
    if (detail.startsPort) {
      headedPort_ = detail.value;
      return;
    }
    if (record_.line == 0) record_.line = line;
    record_.*detail.field = detail.value;
  }

  void endRecord() {
    if (record_.port.isEmpty()) record_.port = headedPort_;
    record_.host = host_;
    if (record_.line > 0) all_.push_back(record_);
    record_ = {};
  }

  CablePlan& plan_;
  std::vector<LldpNeighbour> all_;
  std::optional<LldpTable> table_;
  LldpNeighbour record_;
  QString host_;
  QString headedPort_;
  QString longName_;
};

bool isMacAddress(const QString& text) {
  static const QRegularExpression form(R"(^([\da-f]{2}[:. -]?){5}[\da-f]{2}$)",
                                       QRegularExpression::CaseInsensitiveOption);
  return text.contains(form);
}

/// A switch calls its own port Et1, and tells its neighbour Ethernet1. A host's eth1 is another.
QString lldpPortKey(const QString& port) {
  static const QRegularExpression form(R"(^([A-Z][a-zA-Z])[a-zA-Z-]* ?(\d.*))");
  const QRegularExpressionMatch match = form.match(port);
  return match.hasMatch() ? match.captured(1).toUpper() + match.captured(2) : port;
}

/// Leaves each neighbour with its best name and port, or drops it.
void settleLldpNames(std::vector<LldpNeighbour>& all, CablePlan& plan) {
  static const QSet<QString> blanks{"", "null", "notadvertised", "na", "localhost"};
  std::erase_if(all, [&](LldpNeighbour& one) {
    if (blanks.contains(plainName(one.peer))) one.peer = one.peerChassis;
    const QString& description = one.peerPortDescription;
    if (isMacAddress(one.peerPort) && isHostPort(description) && !description.contains(u' '))
      one.peerPort = description;
    if (one.port.isEmpty() || blanks.contains(plainName(one.peer))) {
      plan.remark(RemarkKind::Skipped, "no-device", one.line,
                  Tr::tr("The neighbour lacks a name or a local port."));
      return true;
    }
    if (isMacAddress(one.peer)) {
      plan.remark(RemarkKind::Guessed, "unnamed-neighbour", one.line,
                  Tr::tr("The neighbour %1 sends no name, and is taken as a device of its own.")
                      .arg(one.peer));
    }
    return false;
  });
}

/// Output that names no host is named after the file. Where a port comes again after others, the
/// output of another host has begun.
void nameSilentHosts(std::vector<LldpNeighbour>& all, CablePlan& plan) {
  const QString stem = QFileInfo(plan.origin).completeBaseName();
  QSet<QString> ports;
  QString last;
  int hosts = 0;
  for (LldpNeighbour& one : all) {
    if (!one.host.isEmpty()) continue;
    const bool isNew = hosts == 0 || (one.port != last && ports.contains(one.port));
    hosts += isNew ? 1 : 0;
    one.host = hosts > 1 ? stem + '-' + QString::number(hosts) : stem;
    if (isNew) {
      ports.clear();
      plan.remark(RemarkKind::Guessed, "unnamed-host", one.line,
                  Tr::tr("The text does not say whose neighbours these are, so that device is "
                         "called %1. Copy the prompt with the output to name it.")
                      .arg(one.host));
    }
    ports.insert(last = one.port);
  }
}

/// A prompt says "leaf1" where the neighbours say "leaf1.example.com".
void addLldpCables(const std::vector<LldpNeighbour>& all, CablePlan& plan) {
  DeviceIndex index(plan);
  LinkSpeeds speeds;
  for (const LldpNeighbour& one : all) index.add(one.host.toCaseFolded(), one.host, one.line);
  for (const LldpNeighbour& one : all) {
    int peer = index.find(one.peer.section(u'.', 0, 0).toCaseFolded());
    if (peer < 0) peer = index.add(one.peer.toCaseFolded(), one.peer, one.line);
    plan.cables.push_back({{index.find(one.host.toCaseFolded()), one.port},
                           {peer, one.peerPort},
                           one.line,
                           speeds.of(one.speed)});
  }
}

/// Gives a cable that both ends report the same ports in both reports, so that it counts once.
void reconcileLldpPorts(CablePlan& plan) {
  const auto keyOf = [](const CableEnd& end) {
    return CableEnd{end.device, lldpPortKey(end.port)};
  };
  QHash<CableEnd, int> reportAt;
  for (int i = 0; i < countOf(plan.cables); ++i) reportAt.insert(keyOf(plan.cables[i].lower), i);
  for (PlanCable& cable : plan.cables) {
    const int found = reportAt.value(keyOf(cable.upper), -1);
    if (found < 0) continue;
    PlanCable& mirror = plan.cables[found];
    // The mirror may know this port only by its address or description.
    const bool namesOther =
        reportAt.value(keyOf(mirror.upper), -1) >= 0 && keyOf(mirror.upper) != keyOf(cable.lower);
    if (mirror.upper.device != cable.lower.device || namesOther) continue;
    cable.upper = mirror.lower;
    mirror.upper = cable.lower;
  }
}

/// On a switch that runs Linux, eth0 is the management port.
void findLldpManagementLinks(CablePlan& plan) {
  QSet<int> switches;
  for (const PlanCable& cable : plan.cables) {
    for (const CableEnd* end : {&cable.lower, &cable.upper}) {
      if (isHostPort(end->port) == false) switches.insert(end->device);
    }
  }
  for (PlanCable& cable : plan.cables) {
    for (const CableEnd* end : {&cable.lower, &cable.upper}) {
      if (end->port == u"eth0" && switches.contains(end->device))
        cable.network = Network::OutOfBand;
    }
  }
}

}  // namespace

bool looksLikeLldp(const QString& text) {
  bool namesPort = false;
  bool namesPeerPort = false;
  const auto tells = [&](const QString& row) {
    if (const auto detail = lldpDetailIn(row)) {
      namesPort |= detail->field == &LldpNeighbour::port;
      namesPeerPort |= detail->field == &LldpNeighbour::peerPort;
    }
    return (namesPort && namesPeerPort) || LldpTable::headedBy(row).has_value();
  };
  return isLldpJson(text) || hasTerminalLine(text, tells);
}

CablePlan readLldp(const QString& text, const QString& origin) {
  CablePlan plan{origin, "lldp"};
  std::vector<LldpNeighbour> all;
  if (isLldpJson(text)) {
    all = lldpNeighboursInJson(text, origin);
  } else {
    LldpText reader(plan);
    forEachTerminalLine(text, [&](const QString& row, int line) { reader.read(row, line); });
    all = reader.finish();
  }
  settleLldpNames(all, plan);
  nameSilentHosts(all, plan);
  addLldpCables(all, plan);
  reconcileLldpPorts(plan);
  findLldpManagementLinks(plan);
  return plan;
}

}  // namespace weft
