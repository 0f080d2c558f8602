#include "model/exchange/cable_schedule.h"

#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/bom/harness.h"
#include "model/exchange/csv_writer.h"

namespace weft {
namespace {

qint64 cageKey(Port port) {
  return (qint64{port.device} << 32) | (qint64{port.bank} << 16) | port.cage;
}

QString partNameOrNothing(const Part* part) {
  return part != nullptr ? part->name() : QString();
}

constexpr std::array cableKeys{"label",      "network",  "a_device", "a_port", "a_rack",
                               "a_unit",     "b_device", "b_port",   "b_rack", "b_unit",
                               "speed_gbps", "medium",   "length_m", "cable",  "a_module",
                               "b_module",   "a_model",  "b_model"};

std::vector<WorkbookColumn> cableColumns() {
  return {{Tr::tr("Label"), 11},
          {Tr::tr("Network"), 11},
          {Tr::tr("A device"), 20},
          {Tr::tr("A port"), 10},
          {Tr::tr("A rack"), 12},
          {Tr::tr("A unit"), 10, true},
          {Tr::tr("B device"), 20},
          {Tr::tr("B port"), 10},
          {Tr::tr("B rack"), 12},
          {Tr::tr("B unit"), 10, true},
          {Tr::tr("Speed (Gb/s)"), 16, true},
          {Tr::tr("Medium"), 13},
          {Tr::tr("Length (m)"), 14, true},
          {Tr::tr("Cable"), 36},
          {Tr::tr("A module"), 36},
          {Tr::tr("B module"), 36},
          {Tr::tr("A model"), 26},
          {Tr::tr("B model"), 26}};
}

std::vector<WorkbookCell> cableRow(const Inventory& inventory, const Names& names, int index,
                                   const CableRun& run) {
  const Fabric& fabric = inventory.fabric;
  const Link& link = fabric.links[index];
  const auto unitOf = [&](Port port) {
    return inventory.facility.slotOfDevice[port.device].lowestUnit + 1.0;
  };
  QStringList cables;
  for (const Part* cable : run.cables) cables << cable->name();
  return {{run.label()},
          {nameOf(link.network)},
          {names.device(link.lower.device)},
          {names.lowerPort(index)},
          {names.rackOf(link.lower.device)},
          {unitOf(link.lower)},
          {names.device(link.upper.device)},
          {names.upperPort(index)},
          {names.rackOf(link.upper.device)},
          {unitOf(link.upper)},
          {inGbps(link.rate)},
          {cables.empty() ? QString() : nameOf(run.cables.front()->media->medium)},
          {run.length.value()},
          {cables.empty() ? Tr::tr("nothing in the catalog fits") : cables.join(" + ")},
          {partNameOrNothing(run.lowerModule)},
          {partNameOrNothing(run.upperModule)},
          {fabric.devices[link.lower.device].part->name()},
          {fabric.devices[link.upper.device].part->name()}};
}

}  // namespace

QString CableRun::label() const {
  const QString cable = 'C' + QString::number(number).rightJustified(5, '0');
  return leg > 0 ? cable + '-' + QString::number(leg) : cable;
}

std::vector<CableRun> cableRuns(const Inventory& inventory) {
  const Fabric& fabric = inventory.fabric;
  std::vector<CableRun> runs(fabric.links.size());
  QHash<qint64, const Part*> moduleInCage;
  for (const MediaItem& item : inventory.cabling.items) {
    if (item.part->kind == PartKind::Transceiver) {
      moduleInCage.insert(cageKey(item.port), item.part);
    } else if (item.part->kind == PartKind::Cable) {
      runs[item.link].cables << item.part;
      runs[item.link].length += item.length;
    }
  }
  int lastNumber = 0;
  forEachHarness(fabric, [&](const Harness& harness) {
    const auto hasCable = [&](int link) { return !runs[link].cables.empty(); };
    const bool isOneCable =
        harness.links.size() > 1 && std::ranges::count_if(harness.links, hasCable) == 1;
    CableRun shared;
    if (isOneCable) {
      shared = runs[*std::ranges::find_if(harness.links, hasCable)];
      shared.number = ++lastNumber;
    }
    for (const int link : harness.links) {
      CableRun& run = runs[link];
      if (isOneCable) {
        ++shared.leg;
        run = shared;
      } else {
        run.number = ++lastNumber;
      }
      if (run.cables.empty()) run.length = inventory.facility.lengthOfLink[link];
      run.lowerModule = moduleInCage.value(cageKey(fabric.links[link].lower));
      run.upperModule = moduleInCage.value(cageKey(fabric.links[link].upper));
    }
  });
  // Labels count up in the order of the links, so that the schedule reads in order.
  std::vector<int> inOrder(lastNumber + 1);
  lastNumber = 0;
  for (CableRun& run : runs) {
    if (inOrder[run.number] == 0) inOrder[run.number] = ++lastNumber;
    run.number = inOrder[run.number];
  }
  return runs;
}

Exported cableScheduleCsv(const ExportInput& input) {
  const Names names(input);
  CsvWriter csv;
  for (const char* key : cableKeys) csv.text(key);
  csv.endRow();
  int index = 0;
  for (const CableRun& run : cableRuns(input.inventory)) {
    for (const WorkbookCell& cell : cableRow(input.inventory, names, index++, run)) {
      if (const auto* text = std::get_if<QString>(&cell.content)) {
        csv.text(*text);
      } else {
        csv.number(std::get<double>(cell.content));
      }
    }
    csv.endRow();
  }
  Exported file{csv.bytes(), names.renames()};
  std::ranges::copy(csv.renames(), std::back_inserter(file.renames));
  return file;
}

Exported cableScheduleXlsx(const ExportInput& input) {
  Workbook book(input.scenario.settings, input.inventory.bom.cost.currency());
  const std::vector<Rename> renames = addCableSheets(book, input);
  return {book.finish(), renames};
}

std::vector<Rename> addCableSheets(Workbook& book, const ExportInput& input) {
  const Names names(input);
  book.addSheet(Tr::tr("Cables"), cableColumns());
  int sheets = 1;
  int index = 0;
  for (const CableRun& run : cableRuns(input.inventory)) {
    if (book.nextRow() > Workbook::mostRows) {
      book.addFilter();
      book.addSheet(Tr::tr("Cables") + ' ' + QString::number(++sheets), cableColumns());
    }
    book.addRow(cableRow(input.inventory, names, index++, run));
  }
  book.addFilter();
  return names.renames();
}

}  // namespace weft
