#include "model/io/readers/cable_sheet.h"

#include <QRegularExpression>
#include <QSet>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/cable_cells.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/name_clues.h"
#include "model/io/readers/patch_panels.h"
#include "model/io/readers/readers.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

class CableRows {
 public:
  explicit CableRows(CablePlan& plan) : plan_(plan), index_(plan) {}

  void read(const SheetTable& table) {
    table_ = &table;
    const QString heading = text(table.header(), CableColumn::ADevice).toLower();
    const bool isFromUfm = heading.startsWith(u"#fields") || heading.startsWith(u"#start");
    if (isFromUfm) plan_.transport = Transport::InfiniBand;
    speedUnit_ = table.chosenUnit(static_cast<int>(CableColumn::Speed));
    if (speedUnit_.isEmpty()) speedUnit_ = text(table.header(), CableColumn::Speed);
    CableSide a(table, true, plan_);
    CableSide b(table, false, plan_);
    for (const SheetRow& row : table.rows()) {
      std::vector<NamedEnd> first;
      std::vector<NamedEnd> second;
      try {
        first = a.endsIn(row);
        second = b.endsIn(row);
      } catch (const InputError& error) {
        plan_.remark(RemarkKind::Skipped, "unpaired-ends", row.line, error.message());
        continue;
      }
      readRow(row, first, second);
    }
  }

  void finish() {
    numberLegs();
    traceThroughPanels(plan_, panelSides_);
  }

 private:
  [[nodiscard]] QString text(const SheetRow& row, CableColumn column) const {
    return table_->text(row, static_cast<int>(column));
  }

  CableEnd readEnd(const SheetRow& row, const NamedEnd& named, bool isA) {
    using enum CableColumn;
    const QString& name = named.device;
    CableEnd end{index_.add(name.toCaseFolded(), name, row.line), named.port};
    PlanDevice& device = plan_.devices[end.device];
    if (device.name != name && !respelt_.contains(name)) {
      respelt_.insert(name);
      plan_.remark(RemarkKind::Guessed, "letter-case", row.line,
                   Tr::tr("“%1” is taken to be “%2”.").arg(name, device.name));
    }
    panelSides_.push_back(panelSideIn(text(row, isA ? AKind : BKind)));
    const QString label = text(row, isA ? ARole : BRole);
    if (device.label.isEmpty() && !label.contains(u"peer", Qt::CaseInsensitive))
      device.label = label;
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
    cable.rate = speeds_.of(speed, speedUnit_);
    if (!cable.rate) {
      plan_.remark(RemarkKind::Skipped, "unreadable-speed", row.line,
                   Tr::tr("“%1” is not a link speed; the link is kept.").arg(excerpt(speed)));
    }
    if (!cable.rate || spellings_.contains(speed)) return;
    spellings_.insert(speed);
    static const QRegularExpression generation(R"((?<![a-wyz])[sdqfehnx]dr(?![a-z]))",
                                               QRegularExpression::CaseInsensitiveOption);
    if (speed.contains(generation)) plan_.transport = Transport::InfiniBand;
    if (!speed.back().isDigit() || !speed.front().isDigit() || namesSpeedUnit(speedUnit_)) return;
    table_->reading().assume(Tr::tr("The speed “%1” has no unit, and is taken as %2.")
                                 .arg(excerpt(speed), formatPortRate(*cable.rate)));
  }

  /// NetBox's cables have no speed, so it goes into their description, as in "400G compute".
  void readDescription(const SheetRow& row, PlanCable& cable) {
    static const QRegularExpression form(R"(^([\d.]+(?:e-\d+)?[GT])\b\s*(\w*))");
    const QString description = text(row, CableColumn::Description);
    if (description.isEmpty() || cable.rate) return;
    const QRegularExpressionMatch match = form.match(description);
    cable.rate = speeds_.of(match.captured(1));
    if (!cable.network) cable.network = networkNamed(match.captured(2));
  }

  /// False, with a remark, for a row that holds no data cable.
  bool holdsCables(const SheetRow& row, int first, int second) {
    if (first == 0 || second == 0) {
      plan_.remark(RemarkKind::Skipped, "no-device", row.line,
                   Tr::tr("The row does not name a device at both ends: “%1”.")
                       .arg(excerpt(row.cells.join(' '))));
    } else if (text(row, CableColumn::AKind).startsWith(u"dcim.power", Qt::CaseInsensitive) ||
               text(row, CableColumn::CableType).compare(u"power", Qt::CaseInsensitive) == 0) {
      plan_.remark(RemarkKind::Skipped, "power-cable", row.line, Tr::tr("This is a power cable."));
    } else if (std::max(first, second) % std::min(first, second) != 0) {
      plan_.remark(RemarkKind::Skipped, "unpaired-ends", row.line,
                   Tr::tr("The row has %1 ends on one side and %2 on the other.")
                       .arg(formatCount(first), formatCount(second)));
    } else {
      return true;
    }
    return false;
  }

  void readRow(const SheetRow& row, const std::vector<NamedEnd>& first,
               const std::vector<NamedEnd>& second) {
    if (!holdsCables(row, countOf(first), countOf(second))) return;
    const bool isConsole =
        text(row, CableColumn::AKind).startsWith(u"dcim.console", Qt::CaseInsensitive);
    PlanCable cable{.line = row.line};
    cable.network = isConsole ? Network::OutOfBand : networkNamed(text(row, CableColumn::Network));
    readSpeed(row, cable);
    readDescription(row, cable);
    constexpr BitRate usualSerialRate(115'200);
    if (isConsole && !cable.rate) cable.rate = usualSerialRate;
    const int links = std::max(countOf(first), countOf(second));
    if (countOf(plan_.cables) + links > limit::importedCables) {
      failAtLine(
          plan_.origin, row.line,
          Tr::tr("more than the limit of %1 links.").arg(formatCount(limit::importedCables)));
    }
    const bool splits = first.size() != second.size() || isCalledABreakout(row);
    for (int i = 0; i < links; ++i) {
      cable.lower = readEnd(row, first[i * countOf(first) / links], true);
      cable.upper = readEnd(row, second[i * countOf(second) / links], false);
      if (splits) legs_.push_back(countOf(plan_.cables));
      plan_.cables.push_back(cable);
    }
    if (links > 1) {
      plan_.remark(
          RemarkKind::Guessed, "several-ends", row.line,
          (cable.rate
               ? Tr::tr("The row is taken as %1 links, paired in order, of %2 each.")
                     .arg(formatCount(links), formatPortRate(*cable.rate))
               : Tr::tr("The row is taken as %1 links, paired in order.").arg(formatCount(links))));
    } else if (looksLikeRange(cable.lower.port) && looksLikeRange(cable.upper.port)) {
      plan_.remark(RemarkKind::Guessed, "port-range", row.line,
                   Tr::tr("“%1” is taken as one port. Write a range of ports as in swp[1-4].")
                       .arg(excerpt(cable.lower.port)));
    }
  }

  /// Nokia's e1-2 is one port.
  static bool looksLikeRange(const QString& port) {
    static const QRegularExpression form(R"(^(?!e\d).*\d ?(-|~|\.\.) ?\d+$)");
    return (port.contains(u'-') || port.contains(u'~') || port.contains(u"..")) &&
           port.contains(form);
  }

  bool isCalledABreakout(const SheetRow& row) {
    static const QRegularExpression form(R"(break.?out|split|fan.?out|\b[248] ?[x×] ?\d\d|y.cable)",
                                         QRegularExpression::CaseInsensitiveOption);
    return std::ranges::any_of(
        std::array{CableColumn::CableType, CableColumn::Speed, CableColumn::Description},
        [&](CableColumn column) {
          const QString cell = text(row, column);
          return cell.size() > 4 && cell.contains(form);
        });
  }

  /// The legs of a breakout share a cage, but each is a port: swp1:1, swp1:2.
  void numberLegs() {
    QHash<CableEnd, QHash<CableEnd, int>> legsAt;
    for (const int index : legs_) {
      const PlanCable& cable = plan_.cables[index];
      for (const auto& [end, peer] :
           {std::pair(cable.lower, cable.upper), {cable.upper, cable.lower}}) {
        QHash<CableEnd, int>& legs = legsAt[end];
        if (!legs.contains(peer)) legs.insert(peer, countOf(legs) + 1);
      }
    }
    for (const int index : legs_) {
      PlanCable& cable = plan_.cables[index];
      const PlanCable listed = cable;
      for (const auto& [end, peer] :
           {std::pair(&cable.lower, &listed.upper), {&cable.upper, &listed.lower}}) {
        const QHash<CableEnd, int> legs = legsAt.value(*end);
        if (legs.size() > 1 && !end->port.isEmpty())
          end->port += ':' + QString::number(legs.value(*peer));
      }
    }
  }

  CablePlan& plan_;
  DeviceIndex index_;
  const SheetTable* table_ = nullptr;
  LinkSpeeds speeds_;
  QString speedUnit_;
  QSet<QString> spellings_;  ///< of speeds
  QSet<QString> respelt_;
  std::vector<int> legs_;                             ///< the cables of breakouts
  std::vector<std::optional<PanelSide>> panelSides_;  ///< two for each cable
};

}  // namespace

CablePlan readCableSheet(const std::vector<Sheet>& sheets) {
  const std::vector<ColumnSpec> specs = cableColumns();
  const ColumnMapping mapping = findCableColumns(sheets);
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
  rows.finish();
  return plan;
}

}  // namespace weft
