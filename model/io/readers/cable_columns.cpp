#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/cable_sheet.h"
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

/// A sheet lists each device before its port, or each after it.
void placeBesideDevices(ColumnMapping& mapping, const Sheet& sheet, CableColumn a, CableColumn b,
                        const QStringList& sideless) {
  const SheetRow& header = sheet.rows[mapping.headerRow];
  const auto columnOf = [&](CableColumn field) -> int& {
    return mapping.columns[static_cast<int>(field)];
  };
  const auto isFree = [&](CableColumn field) {
    return !sheet.reading.choices().columns.contains(nameOf(field)) &&
           (columnOf(field) < 0 || sideless.contains(plainName(header.cell(columnOf(field)))));
  };
  if (!isFree(a) || !isFree(b)) return;
  const int deviceA = columnOf(CableColumn::ADevice);
  const int deviceB = columnOf(CableColumn::BDevice);
  const int first = std::min(columnOf(a), columnOf(b));
  const int last = std::max(columnOf(a), columnOf(b));
  const bool isLastWithLater = first >= 0 || last > std::max(deviceA, deviceB);
  const auto touches = [&](CableColumn port) {
    return columnOf(port) >= 0 && std::abs(columnOf(port) - last) == 1;
  };
  // The only slot goes with the port beside it.
  const bool followsPort = first < 0 && a == CableColumn::ASlot &&
                           touches(CableColumn::APort) != touches(CableColumn::BPort);
  const bool isLastWithB =
      followsPort ? touches(CableColumn::BPort) : isLastWithLater == (deviceB > deviceA);
  columnOf(a) = isLastWithB ? first : last;
  columnOf(b) = isLastWithB ? last : first;
  const int earlier = std::min(deviceA, deviceB);
  const int later = std::max(deviceA, deviceB);
  if (first >= 0 ? first > later || last < earlier
                 : last >= 0 && a == CableColumn::ASlot && !followsPort) {
    sheet.reading.assume(
        Tr::tr("“%1” does not say whose it is. Column %2 is taken to go with “%3” (--columns).")
            .arg(excerpt(header.cell(last)), QString::number(last + 1),
                 excerpt(header.cell(isLastWithB ? deviceB : deviceA))));
  }
}

void noteUnreadQuantities(const ColumnMapping& mapping, const Sheet& sheet) {
  static const QStringList quantities{"qty", "quantity", "count", "links", "cables", "数量"};
  const QStringList& headings = sheet.rows[mapping.headerRow].cells;
  for (int column = 0; column < countOf(headings); ++column) {
    const auto isSeveral = [&](const SheetRow& row) { return row.cell(column).toInt() > 1; };
    if (quantities.contains(plainName(headings[column])) &&
        std::ranges::count(mapping.columns, column) == 0 &&
        std::ranges::any_of(sheet.rows, isSeveral)) {
      sheet.reading.assume(Tr::tr("“%1” is not read, so a row is one cable. For several, write "
                                  "their ports, as in swp[1-4].")
                               .arg(excerpt(headings[column])));
    }
  }
}

}  // namespace

std::vector<ColumnSpec> cableColumns() {
  const QStringList a{"a",     "side a", "source", "src", "from", "start", "fields start", "local",
                      "a end", "a side", "node",   "1",   "本端", "源",    "a端"};
  const QStringList b{"b",     "side b", "destination", "dst",      "dest",      "to",
                      "end",   "remote", "peer",        "target",   "z",         "b end",
                      "z end", "b side", "z side",      "neighbor", "neighbour", "2",
                      "对端",  "目的",   "b端",         "z端"};
  const QStringList device{"device", "device name", "host", "hostname", "node",  "switch",
                           "system", "system name", "设备", "设备名称", "设备名"};
  const QStringList port{"port", "interface", "port name", "intf", "port id", "端口", "接口"};
  const QStringList slot{"slot", "card", "槽位"};
  std::vector<ColumnSpec> specs{
      {Tr::tr("A device"),
       sideHeadings(
           a, device,
           {"node", "node name", "node id", "device", "device name", "source", "source name", "src",
            "from", "host", "hostname", "server", "server name", "switch", "switch name", "leaf"}),
       true},
      {Tr::tr("A port"),
       sideHeadings(a, port,
                    {"side a name", "termination a", "host port", "host interface", "server port",
                     "server interface", "nic port", "hca port", "nic", "hca", "device port",
                     "port", "interface"})},
      {Tr::tr("B device"),
       sideHeadings(
           b, device,
           {"peer", "peer name", "peer id", "destination", "destination name", "dst", "to",
            "target", "neighbor", "neighbour", "neighbor device id", "device", "device name",
            "switch", "switch name", "leaf", "leaf switch", "tor", "spine"}),
       true},
      {Tr::tr("B port"),
       sideHeadings(b, port, {"side b name", "termination b", "port", "interface"})},
      {.title = Tr::tr("Speed"),
       .headings = {"speed", "speed gbps", "speed mbps", "speed kbps", "link speed", "port speed",
                    "bandwidth", "rate", "gbps", "mbps", "速率", "带宽"},
       .units = {"Gb/s", "Mb/s", "kb/s"}},
      {Tr::tr("Network"), {"network", "fabric"}},
      {Tr::tr("A role"), sideHeadings(a, {"role"}, {"node type"})},
      {Tr::tr("B role"), sideHeadings(b, {"role"}, {"peer type"})},
      {Tr::tr("A model"), sideHeadings(a, {"model"}, {})},
      {Tr::tr("B model"), sideHeadings(b, {"model"}, {})},
      {Tr::tr("A kind of port"), {"side a type", "termination a type"}},
      {Tr::tr("Description"), {"description"}},
      {Tr::tr("B kind of port"), {"side b type", "termination b type"}},
      {Tr::tr("A slot"), sideHeadings(a, slot, {"slot", "card", "nic", "hca"})},
      {Tr::tr("B slot"), sideHeadings(b, slot, {"slot", "card"})},
      {Tr::tr("Cable type"), {"cable type", "type", "cable", "media", "线缆类型"}},
      {Tr::tr("A rack"), {"a rack"}},
      {Tr::tr("B rack"), {"b rack"}},
      {Tr::tr("A unit"), {"a unit"}},
      {Tr::tr("B unit"), {"b unit"}},
      {Tr::tr("Length (m)"), {"length m"}},
      {Tr::tr("Trunk (m)"), {"trunk m"}}};
  for (int field = 0; field < countOf(specs); ++field)
    specs[field].key = nameOf(static_cast<CableColumn>(field));
  return specs;
}

ColumnMapping findCableColumns(const std::vector<Sheet>& sheets) {
  using enum CableColumn;
  ColumnMapping mapping = mapColumns(sheets, cableColumns());
  const auto columnOf = [&](CableColumn field) -> int& {
    return mapping.columns[static_cast<int>(field)];
  };
  if (mapping.headerRow < 0 || columnOf(ADevice) < 0 || columnOf(BDevice) < 0) return mapping;
  const Sheet& sheet = sheets[mapping.sheet];
  const QStringList& headings = sheet.rows[mapping.headerRow].cells;
  // "Leaf port" goes with "Leaf", whichever side that is.
  for (const auto& [device, port] : {std::pair(ADevice, APort), {BDevice, BPort}}) {
    const ReadChoices& choices = sheet.reading.choices();
    if (choices.columns.contains(nameOf(port))) continue;
    const QString noun = plainName(headings.value(columnOf(device)).section(u' ', 0, 0));
    for (int column = 0; column < countOf(headings); ++column) {
      const QString heading = plainName(headings[column]);
      if ((heading == noun + "port" || heading == noun + "interface") && !noun.isEmpty() &&
          std::ranges::count(mapping.columns, column) == 0 &&
          !choices.ignoredColumns.contains(headings[column]))
        columnOf(port) = column;
    }
  }
  // In "Host, NIC, Port, Switch, Port" the NIC is a slot, and each side has a port.
  const auto isPort = [](const QString& heading) { return plainName(heading) == u"port"; };
  const QString ownPort = plainName(headings.value(columnOf(APort)));
  if ((ownPort == u"nic" || ownPort == u"hca") && std::ranges::count_if(headings, isPort) == 2 &&
      columnOf(ASlot) < 0 && sheet.reading.choices().columns.isEmpty()) {
    columnOf(ASlot) = columnOf(APort);
    columnOf(APort) = static_cast<int>(
        headings.rend() - std::find_if(headings.rbegin(), headings.rend(), isPort) - 1);
  }
  placeBesideDevices(mapping, sheet, APort, BPort, {"port", "interface"});
  placeBesideDevices(mapping, sheet, ASlot, BSlot, {"slot", "card"});
  noteUnreadQuantities(mapping, sheet);
  return mapping;
}

}  // namespace weft
