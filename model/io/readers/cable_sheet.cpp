#include "model/io/readers/cable_sheet.h"

#include <QRegularExpression>
#include <QSet>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/name_clues.h"
#include "model/io/readers/patch_panels.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// Each side with each noun, either way round: "source port" and "port a".
QStringList sideHeadings(const QStringList& sides, const QStringList& nouns,
                         const QStringList& more) {
  QStringList headings;
  for (const QString& noun : nouns) {
    for (const QString& side : sides) headings << side + ' ' + noun;
    for (const QString& side : sides) headings << noun + ' ' + side;
  }
  return headings + more;
}

class CableRows {
 public:
  explicit CableRows(CablePlan& plan) : plan_(plan), index_(plan) {}

  void read(const SheetTable& table) {
    table_ = &table;
    const bool isFromUfm =
        text(table.header(), CableColumn::ADevice).startsWith(u"#Fields", Qt::CaseInsensitive);
    if (isFromUfm) plan_.transport = Transport::InfiniBand;
    for (const SheetRow& row : table.rows()) readRow(row);
  }

  [[nodiscard]] const std::vector<std::optional<PanelSide>>& panelSides() const {
    return panelSides_;
  }

 private:
  [[nodiscard]] QString text(const SheetRow& row, CableColumn column) const {
    return table_->text(row, static_cast<int>(column));
  }

  CableEnd readEnd(const SheetRow& row, bool isA) {
    using enum CableColumn;
    const QString name = text(row, isA ? ADevice : BDevice);
    CableEnd end{index_.add(name.toCaseFolded(), name, row.line), text(row, isA ? APort : BPort)};
    PlanDevice& device = plan_.devices[end.device];
    if (device.name != name && !respelt_.contains(name)) {
      respelt_.insert(name);
      plan_.remark(RemarkKind::Guessed, "letter-case", row.line,
                   Tr::tr("“%1” is taken to be “%2”.").arg(name, device.name));
    }
    panelSides_.push_back(panelSideIn(text(row, isA ? AKind : BKind)));
    const QString label = text(row, isA ? ARole : BRole);
    if (device.label.isEmpty() && !label.contains(u"peer")) device.label = label;
    if (device.model.isEmpty()) device.model = text(row, isA ? AModel : BModel);
    static const QRegularExpression date(
        R"(^(\d{4}-\d\d-\d\d|\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$))");
    if (end.port.size() >= 5 && end.port.at(0).isDigit() && end.port.contains(date)) {
      plan_.remark(RemarkKind::Fault, "port-as-date", row.line,
                   Tr::tr("The port “%1” looks like a name that a spreadsheet turned into a date.")
                       .arg(excerpt(end.port)));
    }
    return end;
  }

  void readSpeed(const SheetRow& row, PlanCable& cable) {
    const QString speed = text(row, CableColumn::Speed);
    if (speed.isEmpty()) return;
    if (!speeds_.contains(speed)) {
      speeds_.insert(speed, parseLinkSpeed(speed, text(table_->header(), CableColumn::Speed)));
      if (speeds_.value(speed) && speed.endsWith(u"DR", Qt::CaseInsensitive))
        plan_.transport = Transport::InfiniBand;
    }
    cable.rate = speeds_.value(speed);
    if (cable.rate) return;
    plan_.remark(RemarkKind::Skipped, "unreadable-speed", row.line,
                 Tr::tr("“%1” is not a link speed; the link is kept.").arg(excerpt(speed)));
  }

  /// NetBox's cables have no speed, so it goes into their description, as in "400G compute".
  void readDescription(const SheetRow& row, PlanCable& cable) {
    static const QRegularExpression form(R"(^([\d.]+(?:e-\d+)?[GT])\b\s*(\w*))");
    const QString description = text(row, CableColumn::Description);
    if (description.isEmpty() || cable.rate) return;
    const QRegularExpressionMatch match = form.match(description);
    const QString speed = match.captured(1);
    if (!speeds_.contains(speed)) speeds_.insert(speed, parseLinkSpeed(speed));
    cable.rate = speeds_.value(speed);
    if (!cable.network) cable.network = networkNamed(match.captured(2));
  }

  void readRow(const SheetRow& row) {
    const QString kind = text(row, CableColumn::AKind).toLower();
    if (text(row, CableColumn::ADevice).isEmpty() || text(row, CableColumn::BDevice).isEmpty()) {
      plan_.remark(RemarkKind::Skipped, "no-device", row.line,
                   Tr::tr("The row does not name a device at both ends: “%1”.")
                       .arg(excerpt(row.cells.join(' '))));
      return;
    }
    if (kind.startsWith(u"dcim.power")) {
      plan_.remark(RemarkKind::Skipped, "power-cable", row.line, Tr::tr("This is a power cable."));
      return;
    }
    PlanCable cable{readEnd(row, true), readEnd(row, false), row.line};
    cable.network = networkNamed(text(row, CableColumn::Network));
    if (kind.startsWith(u"dcim.console")) cable.network = Network::OutOfBand;
    readSpeed(row, cable);
    readDescription(row, cable);
    constexpr BitRate usualSerialRate(115'200);
    if (kind.startsWith(u"dcim.console") && !cable.rate) cable.rate = usualSerialRate;
    plan_.cables.push_back(std::move(cable));
  }

  CablePlan& plan_;
  DeviceIndex index_;
  const SheetTable* table_ = nullptr;
  QHash<QString, std::optional<BitRate>> speeds_;
  QSet<QString> respelt_;
  std::vector<std::optional<PanelSide>> panelSides_;  ///< two for each cable
};

}  // namespace

std::vector<ColumnSpec> cableColumns() {
  const QStringList a{"a",     "side a", "source", "src",  "from", "start", "fields start",
                      "local", "a end",  "a side", "node", "1"};
  const QStringList b{"b",     "side b", "destination", "dst",      "dest", "to",
                      "end",   "remote", "peer",        "target",   "z",    "b end",
                      "z end", "b side", "z side",      "neighbor", "2"};
  const QStringList device{"device", "device name", "host", "hostname", "node", "switch"};
  const QStringList port{"port", "interface", "port name", "intf"};
  return {{Tr::tr("A device"),
           sideHeadings(a, device,
                        {"node", "device", "source", "src", "from", "host", "hostname", "switch"}),
           true},
          {Tr::tr("A port"),
           sideHeadings(a, port, {"side a name", "termination a", "port", "interface"})},
          {Tr::tr("B device"),
           sideHeadings(b, device,
                        {"peer", "destination", "dst", "to", "target", "neighbor", "device"}),
           true},
          {Tr::tr("B port"),
           sideHeadings(b, port, {"side b name", "termination b", "port", "interface"})},
          {Tr::tr("Speed"),
           {"speed", "speed gbps", "speed mbps", "speed kbps", "link speed", "port speed",
            "bandwidth", "rate", "gbps", "mbps"}},
          {Tr::tr("Network"), {"network", "fabric"}},
          {Tr::tr("A role"), sideHeadings(a, {"role"}, {"node type"})},
          {Tr::tr("B role"), sideHeadings(b, {"role"}, {"peer type"})},
          {Tr::tr("A model"), sideHeadings(a, {"model"}, {})},
          {Tr::tr("B model"), sideHeadings(b, {"model"}, {})},
          {Tr::tr("A kind of port"), {"side a type", "termination a type"}},
          {Tr::tr("Description"), {"description"}},
          {Tr::tr("B kind of port"), {"side b type", "termination b type"}}};
}

ColumnMapping mapCableColumns(const std::vector<Sheet>& sheets, const QStringList& assignments) {
  std::vector<ColumnSpec> specs = cableColumns();
  std::map<int, int> numbered;
  std::vector<int> named;
  for (const QString& assignment : assignments) {
    const auto field = enumFromName<CableColumn>(assignment.section(u'=', 0, 0));
    const QString heading = assignment.section(u'=', 1);
    if (!field || heading.isEmpty()) {
      throw InputError(Tr::tr("“%1” is not FIELD=COLUMN, where FIELD is one of %2.")
                           .arg(assignment, allNames<CableColumn>().join(", ")));
    }
    const int index = static_cast<int>(*field);
    specs[index].headings = {heading};
    if (heading.toInt() > 0) {
      numbered[index] = heading.toInt() - 1;
    } else {
      named.push_back(index);
    }
  }
  ColumnMapping mapping = guessColumns(sheets, specs);
  for (const int field : named) {
    if (mapping.columns[field] >= 0) continue;
    throw InputError(
        Tr::tr("%1 has no column “%2”.").arg(sheets[0].origin, specs[field].headings[0]));
  }
  if (!numbered.empty() && std::ranges::max(mapping.columns) < 0) mapping.headerRow = -1;
  for (const auto& [field, column] : numbered) mapping.columns[field] = column;
  return mapping;
}

CablePlan readCableSheet(const std::vector<Sheet>& sheets, const ColumnMapping& mapping) {
  const std::vector<ColumnSpec> specs = cableColumns();
  const Sheet& chosen = sheets.at(mapping.sheet);
  CablePlan plan{chosen.origin, "sheet"};
  CableRows rows(plan);
  const SheetTable first({chosen}, specs, ColumnMapping{0, mapping.headerRow, mapping.columns});
  rows.read(first);
  for (const Sheet& sheet : sheets) {
    if (&sheet == &chosen || sheet.rows.empty()) continue;
    const auto header = std::ranges::find(sheet.rows, first.header().cells, &SheetRow::cells);
    if (header == sheet.rows.end()) {
      plan.remark(RemarkKind::Skipped, "other-sheet", 0,
                  Tr::tr("The worksheet “%1” has other headings.").arg(sheet.name));
      continue;
    }
    plan.remark(
        RemarkKind::Guessed, "further-sheet", 0,
        Tr::tr("The worksheet “%1” has the same headings, and is read too.").arg(sheet.name));
    const auto headerRow = static_cast<int>(header - sheet.rows.begin());
    rows.read(SheetTable({sheet}, specs, ColumnMapping{0, headerRow, mapping.columns}));
  }
  traceThroughPanels(plan, rows.panelSides());
  return plan;
}

}  // namespace weft
