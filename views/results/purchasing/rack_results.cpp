#include "views/results/purchasing/rack_results.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/purchasing/cells.h"
#include "views/results/purchasing/ownership_results.h"

namespace weft {

Table rackTable(const Inventory& inventory, std::optional<int> room) {
  const Facility& facility = inventory.facility;
  Table table{.columns = {{Tr::tr("Rack"), "name"},
                          Column::field("room"),
                          Column::field("overloaded"),
                          {Tr::tr("Power"), "power_w"},
                          {Tr::tr("Units"), "units"},
                          {Tr::tr("Weight"), "weight_kg"},
                          {Tr::tr("PDUs"), "pdus"},
                          Tr::tr("Devices, from the bottom")},
              .key = "racks"};
  for (int index = 0; index < countOf(facility.racks); ++index) {
    const Rack& rack = facility.racks[index];
    if (room && rack.room != *room) continue;
    const bool isOverloaded = facility.isOverloaded(rack);
    const Tone tone = isOverloaded ? Tone::Bad : Tone::Plain;
    QStringList names;
    for (const int device : rack.devices) names << inventory.fabric.deviceName(device);
    const QString warning = isOverloaded ? Tr::tr("OVERLOADED:") + ' ' : QString();
    table.add({{rack.name, tone},
               facility.roomName(rack.room),
               Value::yesNo(isOverloaded),
               rack.load,
               Value::count(rack.unitsUsed),
               rack.weight,
               Value::count(rack.pdus),
               {warning + names.join(", "), tone}},
              index);
  }
  return table;
}

Table rackDeviceFields(const Inventory& inventory, const Rack& rack) {
  Table table{.columns = {Column::field("name"), Column::field("lowest_unit")}, .key = "devices"};
  for (const int device : rack.devices) {
    table.add({inventory.fabric.deviceName(device),
               Value::count(inventory.facility.slotOfDevice[device].lowestUnit + 1)});
  }
  return table;
}

QString describeRack(const Facility& facility, const Rack& rack) {
  return Tr::tr("%1 of %2 · %3 of %4 U · %5 kg · PDUs: %6")
      .arg(formatPower(rack.load), formatPower(facility.loadLimitOf(rack)),
           formatCount(rack.unitsUsed), formatCount(rack.units), formatNumber(rack.weight.value()),
           formatCount(rack.pdus));
}

Metrics siteMetrics(const Inventory& inventory, const Settings& settings) {
  const Facility& facility = inventory.facility;
  const Ownership ownership = ownershipOf(inventory.bom, settings);
  Metric itLoad = itLoadMetric(ownership);
  itLoad.note = Tr::tr("also the heat to remove");
  const QString rooms = facility.rooms == 1 ? Tr::tr("in %1 room") : Tr::tr("in %1 rooms");
  const Rack& fullest = *std::ranges::max_element(facility.racks, {}, &Rack::load);
  const bool setsOwnLimit = fullest.system != nullptr && !facility.limits.statedLoad;
  return {
      {.title = Tr::tr("Racks"),
       .value = Value::count(countOf(facility.racks)),
       .note = rooms.arg(formatCount(facility.rooms))},
      itLoad,
      facilityPowerMetric(ownership),
      {.title = Tr::tr("Fullest rack"),
       .value = fullest.load,
       .note = setsOwnLimit
                   ? fullest.system->model
                   : Tr::tr("the limit is %1").arg(formatPower(facility.loadLimitOf(fullest)))}};
}

Table roomTable(const Facility& facility) {
  Table table{.columns = {Tr::tr("Room"), Tr::tr("Rooms"), Tr::tr("Racks in each"),
                          Tr::tr("Servers in each"), Tr::tr("Load of each")}};
  const std::vector<Room>& rooms = facility.roomDetails;
  const auto asRead = [](const Room& room) {
    return std::tuple(room.racks, room.servers, Value(room.load).identity());
  };
  for (auto first = rooms.begin(); first != rooms.end();) {
    const auto end = std::find_if(first, rooms.end(),
                                  [&](const Room& room) { return asRead(room) != asRead(*first); });
    const QString name =
        end - first == 1 ? first->name.text()
                         : Tr::tr("%1 to %2").arg(first->name.text(), std::prev(end)->name.text());
    table.add({name, Value::count(end - first), Value::count(first->racks),
               Value::count(first->servers), first->load});
    first = end;
  }
  if (table.rows.size() == rooms.size()) {
    table.columns = {Tr::tr("Room"), Tr::tr("Racks"), Tr::tr("Servers"), Tr::tr("IT load")};
    for (Table::Row& row : table.rows) row.cells.erase(row.cells.begin() + 1);
  }
  return table;
}

Table addressTable(std::span<const ManagementAddress> plan) {
  Table table{.columns = {{Tr::tr("Name"), "name"},
                          {Tr::tr("Rack"), "rack"},
                          {Tr::tr("Address"), "address"},
                          {Tr::tr("Subnet"), "subnet"},
                          {Tr::tr("Gateway"), "gateway"},
                          {Tr::tr("Reached by"), "reached_by"},
                          {Tr::tr("Port"), "port"}},
              .key = "addresses"};
  for (const ManagementAddress& entry : plan) {
    table.add({entry.name, entry.rack, entry.address, entry.subnet, entry.gateway, entry.reachedBy,
               blankIfUnknown(entry.port > 0 ? Value::count(entry.port) : Value())});
  }
  return table;
}

}  // namespace weft
