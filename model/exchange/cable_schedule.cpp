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

CableSchedule::CableSchedule(const ExportInput& input)
    : inventory_(input.inventory), names_(input), runs_(cableRuns(input.inventory)) {}

std::vector<CableSchedule::Column> CableSchedule::columns() {
  return {{"label", Tr::tr("Label"), 11},
          {"network", Tr::tr("Network"), 11},
          {"a_device", Tr::tr("A device"), 20},
          {"a_port", Tr::tr("A port"), 9},
          {"a_rack", Tr::tr("A rack"), 11},
          {"a_unit", Tr::tr("A unit"), 9},
          {"b_device", Tr::tr("B device"), 20},
          {"b_port", Tr::tr("B port"), 9},
          {"b_rack", Tr::tr("B rack"), 11},
          {"b_unit", Tr::tr("B unit"), 9},
          {"speed_gbps", Tr::tr("Speed (Gb/s)"), 14},
          {"medium", Tr::tr("Medium"), 12},
          {"length_m", Tr::tr("Length (m)"), 12},
          {"cable", Tr::tr("Cable"), 32},
          {"a_module", Tr::tr("A module"), 32},
          {"b_module", Tr::tr("B module"), 32},
          {"a_model", Tr::tr("A model"), 22},
          {"b_model", Tr::tr("B model"), 22}};
}

std::vector<CableSchedule::Cell> CableSchedule::row(int index) const {
  const Fabric& fabric = inventory_.fabric;
  const Link& link = fabric.links[index];
  const CableRun& run = runs_[index];
  const auto unitOf = [&](Port port) {
    return inventory_.facility.slotOfDevice[port.device].lowestUnit + 1.0;
  };
  QStringList cables;
  for (const Part* cable : run.cables) cables << cable->name();
  return {run.label(),
          nameOf(link.network),
          names_.device(link.lower.device),
          names_.lowerPort(index),
          names_.rackOf(link.lower.device),
          unitOf(link.lower),
          names_.device(link.upper.device),
          names_.upperPort(index),
          names_.rackOf(link.upper.device),
          unitOf(link.upper),
          inGbps(link.rate),
          cables.empty() ? QString() : nameOf(run.cables.front()->media->medium),
          run.length.value(),
          cables.empty() ? Tr::tr("nothing in the catalog fits") : cables.join(" + "),
          partNameOrNothing(run.lowerModule),
          partNameOrNothing(run.upperModule),
          fabric.devices[link.lower.device].part->name(),
          fabric.devices[link.upper.device].part->name()};
}

Exported cableScheduleCsv(const ExportInput& input) {
  const CableSchedule schedule(input);
  CsvWriter csv;
  for (const CableSchedule::Column& column : CableSchedule::columns()) csv.text(column.key);
  csv.endRow();
  for (int index = 0; index < schedule.rows(); ++index) {
    for (const CableSchedule::Cell& cell : schedule.row(index)) {
      if (const auto* text = std::get_if<QString>(&cell)) {
        csv.text(*text);
      } else {
        csv.number(std::get<double>(cell));
      }
    }
    csv.endRow();
  }
  Exported file{csv.bytes(), schedule.renames()};
  std::ranges::copy(csv.renames(), std::back_inserter(file.renames));
  return file;
}

}  // namespace weft
