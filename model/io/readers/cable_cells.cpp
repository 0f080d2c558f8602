#include "model/io/readers/cable_cells.h"

#include <QRegularExpression>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/name_clues.h"
#include "model/io/readers/name_ranges.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

bool namesNoDevice(const QString& name) {
  static const QSet<QString> words{"na",    "none", "null",   "tbd",          "tba",     "spare",
                                   "empty", "nc",   "unused", "notconnected", "reserved"};
  if (name.isEmpty()) return true;
  return !name.back().isDigit() &&
         (name == u"-" || name == u"?" || words.contains(plainName(name)));
}

/// "eth0,eth1", one on each line, or "swp[1-4]".
QStringList itemsInCell(const QString& cell) {
  constexpr int mostEnds = 128;
  static const QRegularExpression listed(R"([,;\n&+，、]|\[\d+-\d)");
  static const QRegularExpression separator(R"([;\n，、]| [&+] )");
  if (!cell.contains(listed)) return {cell};
  const auto items = expandNameRanges(QString(cell).replace(separator, ","), mostEnds);
  return items && !items->isEmpty() ? *items : QStringList{cell};
}

int fieldOfSide(bool isA, CableColumn a, CableColumn b) {
  return static_cast<int>(isA ? a : b);
}

}  // namespace

CableSide::CableSide(const SheetTable& table, bool isA, CablePlan& plan)
    : table_(table),
      plan_(plan),
      device_(fieldOfSide(isA, CableColumn::ADevice, CableColumn::BDevice)),
      port_(fieldOfSide(isA, CableColumn::APort, CableColumn::BPort)),
      slot_(fieldOfSide(isA, CableColumn::ASlot, CableColumn::BSlot)),
      isMerged_(leavesRepeatsEmpty()),
      mark_(markBeforePort()) {
  if (mark_.isNull()) return;
  plan.remark(RemarkKind::Guessed, "port-in-device", table.header().line,
              Tr::tr("Each cell under “%1” is taken as a device and its port.")
                  .arg(excerpt(table.heading(device_))));
}

/// Merged cells come out of a spreadsheet as a name with empty cells below it. A column that
/// repeats a name in the next row has none.
bool CableSide::leavesRepeatsEmpty() const {
  QString above;
  for (const SheetRow& row : table_.rows()) {
    const QString name = table_.text(row, device_);
    if (!name.isEmpty() && name == above) return false;
    above = name;
  }
  return true;
}

QChar CableSide::markBeforePort() const {
  if (table_.has(port_) || table_.has(slot_)) return {};
  for (const QChar mark : QStringView(u":/ ")) {
    const auto holdsPort = [&](const SheetRow& row) {
      const QString cell = table_.text(row, device_);
      const QString port = cell.section(mark, 1).trimmed();
      // A MAC address has colons too.
      return !port.isEmpty() &&
             (mark == u':' ? cell.count(mark) < 3 : isHostPort(port).has_value());
    };
    if (std::ranges::count_if(table_.rows(), holdsPort) * 2 > countOf(table_.rows())) return mark;
  }
  return {};
}

std::vector<NamedEnd> CableSide::endsIn(const SheetRow& row) {
  QString device = table_.text(row, device_);
  const QString port = table_.text(row, port_);
  const QString slot = table_.text(row, slot_);
  static const QRegularExpression formulaError(R"(^#[A-Za-z/0]+[!?]$)");
  for (const QString& cell : {device, port, slot}) {
    if (cell.startsWith(u'#') && cell.contains(formulaError))
      table_.fail(row, Tr::tr("“%1” is a formula's error.").arg(excerpt(cell)));
  }
  if (device.isEmpty() && isMerged_ && !port.isEmpty() && !namesNoDevice(deviceAbove_)) {
    device = deviceAbove_;
    plan_.remark(
        RemarkKind::Guessed, "merged-cell", row.line,
        Tr::tr("The empty cell is taken as merged with “%1” above it.").arg(excerpt(device)));
  }
  deviceAbove_ = device;
  if (namesNoDevice(device)) return {};
  const QStringList ports = itemsInCell(port);
  // A sheet with models is Weft's own, in which a name may hold a comma.
  const bool isWhole = ports.size() == 1 && table_.has(static_cast<int>(CableColumn::AModel));
  const QStringList devices = isWhole ? QStringList{device} : itemsInCell(device);
  if (devices.size() != ports.size() && devices.size() > 1 && ports.size() > 1) {
    table_.fail(row, Tr::tr("“%1” and “%2” do not pair up as devices and their ports.")
                         .arg(excerpt(device), excerpt(port)));
  }
  std::vector<NamedEnd> ends;
  for (qsizetype i = 0; i < std::max(devices.size(), ports.size()); ++i) {
    NamedEnd& end =
        ends.emplace_back(NamedEnd{devices[i % devices.size()], ports[i % ports.size()]});
    if (!slot.isEmpty() && slot != u"-")
      end.port = end.port.isEmpty() ? slot : slot + '/' + end.port;
    if (mark_.isNull() || end.device.indexOf(mark_) < 1) continue;
    end = {end.device.section(mark_, 0, 0).trimmed(), end.device.section(mark_, 1).trimmed()};
  }
  return ends;
}

}  // namespace weft
