#include "model/physical/racks/facility.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/fabric/expand.h"
#include "model/physical/racks/outlets.h"
#include "model/physical/racks/packing.h"

namespace weft {
namespace {

constexpr Metres unitHeight(0.04445);
constexpr Metres riseToTray(0.5);
constexpr Metres slackInRack(0.5);
constexpr Metres slackBetweenRacks(2.0);
constexpr Metres copperReach(100);

/// The fabric after growth, if it grows. Its floor is today's too, so nothing moves later.
std::optional<Fabric> grownFabric(const Fabric& fabric) {
  const auto grows = [](const Group& group) { return group.planned > group.count; };
  if (std::ranges::none_of(fabric.design.groups, grows)) return std::nullopt;
  Design design = fabric.design;
  for (Group& group : design.groups) group.count = group.places();
  Findings ignored;
  return expand(design, fabric.catalog, ignored);
}

void applyMoves(Floor& floor, const Fabric& fabric) {
  for (const RackMove& move : fabric.design.moves) {
    const IndexRange range = fabric.devicesOf(move.group);
    if (move.ordinal >= range.count || move.room >= floor.rooms) continue;
    const int device = range.first + move.ordinal;
    for (PackedRack& rack : floor.racks) std::erase(rack.devices, device);
    auto target = std::ranges::find_if(floor.racks, [&](const PackedRack& rack) {
      return rack.room == move.room && rack.row == move.row && rack.column == move.column;
    });
    if (target == floor.racks.end()) {
      target = floor.racks.insert(
          std::ranges::upper_bound(floor.racks, move.room, {}, &PackedRack::room),
          {move.room, move.row, move.column});
    }
    target->devices.push_back(device);
  }
}

bool isCoreRoom(const Floor& floor, int room) {
  return floor.hasCoreRoom && room == floor.rooms - 1;
}

Value roomTerm(const Floor& floor, int room) {
  if (isCoreRoom(floor, room))
    return Value("core-room").wordedBy([] { return Tr::tr("Core room"); });
  return Value(QString::number(room + 1)).wordedBy([room] {
    return Tr::tr("Hall %1").arg(room + 1);
  });
}

QString rackName(const Floor& floor, const PackedRack& rack) {
  const bool isCore = isCoreRoom(floor, rack.room);
  const QString room = floor.rooms == 1 ? QString()
                       : isCore         ? "C-"
                                        : QString("H%1-").arg(rack.room + 1);
  return room + rowName(rack.row) + QString("%1").arg(rack.column + 1, 2, 10, QChar('0'));
}

/// Adds what a rack-scale system holds besides its devices, and returns the units that it takes.
int addContents(Rack& rack, const RackSystem& system, const Catalog& catalog) {
  const RackContents contents = RackContents::of(system, catalog);
  rack.system = &system;
  rack.units = system.rackUnits;
  rack.unitsUsed += contents.units;
  rack.load += contents.power;
  // A module may draw a little more than the allowance for its cage.
  constexpr Watts headroom(1000);
  rack.plannedLoad += contents.power + headroom;
  rack.weight += contents.weight;
  return contents.units;
}

/// Servers go at the bottom and the rest just above. Devices of later phases keep their units free.
void stackRack(Facility& facility, const Fabric& fabric, const Fabric& planned, const Floor& floor,
               PackedRack packed) {
  std::ranges::stable_partition(
      packed.devices, [&](int device) { return planned.devices[device].role == Role::Server; });
  Rack rack{.room = packed.room,
            .row = packed.row,
            .column = packed.column,
            .name = rackName(floor, packed),
            .units = facility.limits.units};
  bool hasOwnPower = false;
  int unit = 0;
  int cords = 0;
  for (const int index : packed.devices) {
    const Device& device = planned.devices[index];
    const Part& part = *device.part;
    // A system's switch trays and shelves lie amid its hosts, which keeps its copper short.
    if (const RackSystem* system = part.server && part.server->rack ? &*part.server->rack : nullptr;
        system != nullptr && rack.system == nullptr &&
        countOf(rack.devices) >= std::min(system->hosts, countOf(packed.devices)) / 2) {
      unit += addContents(rack, *system, fabric.catalog);
      hasOwnPower = true;
    }
    rack.plannedLoad += plannedDraw(part);
    cords += powerCordsOf(part);
    unit += part.rackUnits;
    const IndexRange today = fabric.devicesOfGroup[device.group];
    if (device.ordinal >= today.count) continue;
    facility.slotOfDevice[today.first + device.ordinal] = {countOf(facility.racks),
                                                           unit - part.rackUnits};
    rack.devices.push_back(today.first + device.ordinal);
    rack.unitsUsed += part.rackUnits;
    rack.load += part.power.value.value_or(Watts());
    rack.weight += part.weight;
    if (part.isWholeRack) rack.units = part.rackUnits;
    hasOwnPower |= part.isWholeRack;
    facility.roomDetails[rack.room].servers += device.role == Role::Server ? 1 : 0;
  }
  if (rack.devices.empty()) return;
  if (!hasOwnPower && facility.limits.hasPdus) {
    rack.pdus = std::max(facility.limits.pdusFor(rack.plannedLoad),
                         pdusForCords(pduFor(fabric.catalog, facility.limits.feed), cords));
  }
  ++facility.roomDetails[rack.room].racks;
  facility.roomDetails[rack.room].load += rack.load;
  facility.racks.push_back(std::move(rack));
}

Metres toTray(const Facility& facility, RackSlot slot) {
  return unitHeight * std::max(0, facility.racks[slot.rack].units - slot.lowestUnit) + riseToTray;
}

Metres runBetween(const Facility& facility, RackSlot a, RackSlot b) {
  if (a.rack == b.rack) return unitHeight * std::abs(a.lowestUnit - b.lowestUnit) + slackInRack;
  const Rack& from = facility.racks[a.rack];
  const Rack& to = facility.racks[b.rack];
  return toTray(facility, a) + toTray(facility, b) + rackPitch * std::abs(from.column - to.column) +
         rowPitch * std::abs(from.row - to.row) + slackBetweenRacks;
}

/// A room's patch panels hang over its middle.
void measureCords(Facility& facility, const Floor& floor) {
  std::vector<std::pair<int, int>> farCorner(floor.rooms);
  for (const PackedRack& rack : floor.racks) {
    auto& [row, column] = farCorner[rack.room];
    row = std::max(row, rack.row);
    column = std::max(column, rack.column);
  }
  for (const RackSlot slot : facility.slotOfDevice) {
    const Rack& rack = facility.racks[slot.rack];
    const auto [rows, columns] = farCorner[rack.room];
    facility.cordOfDevice.push_back(
        stockLength(toTray(facility, slot) + rackPitch * std::abs(rack.column - columns / 2) +
                    rowPitch * std::abs(rack.row - rows / 2) + slackBetweenRacks));
  }
}

/// The free copper ports of the out-of-band switches, by rack.
std::multimap<int, Port> freeManagementPorts(const Facility& facility, const Fabric& fabric) {
  std::vector<int> used(fabric.devices.size());
  for (const Link& link : fabric.links) {
    for (const Port& port : {link.lower, link.upper}) {
      if (port.bank == 0) used[port.device] = std::max(used[port.device], port.cage + 1);
    }
  }
  std::multimap<int, Port> ports;
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    const Device& device = fabric.devices[i];
    if (device.network != Network::OutOfBand || device.part->kind != PartKind::Switch ||
        device.part->mainBank().cageType != "RJ45")
      continue;
    // From the last port down, away from those that growth will take.
    const RackSystem* system = facility.rackOf(i).system;
    const int wiredInside = system == nullptr
                                ? 0
                                : ceilDiv(RackContents::of(*system, fabric.catalog).managementPorts,
                                          std::max(1, system->managementSwitches));
    for (int cage = device.part->mainBank().cages - 1 - wiredInside; cage >= used[i]; --cage)
      ports.emplace(facility.slotOfDevice[i].rack, Port{i, 0, static_cast<std::int16_t>(cage)});
  }
  return ports;
}

void connectPdus(Facility& facility, const Fabric& fabric) {
  const auto isOutOfBand = [](const Group& group) {
    return group.network == Network::OutOfBand && isSwitch(group.role);
  };
  if (std::ranges::none_of(fabric.design.groups, isOutOfBand)) return;
  std::multimap<int, Port> ports = freeManagementPorts(facility, fabric);
  for (int rack = 0; rack < countOf(facility.racks); ++rack) {
    for (int number = 0; number < facility.racks[rack].pdus; ++number) {
      PduLink link{rack, number};
      const auto after = ports.lower_bound(rack);
      const auto before =
          after == ports.begin() ? ports.end() : ports.lower_bound(std::prev(after)->first);
      auto nearest = ports.end();
      for (const auto candidate : {before, after}) {
        if (candidate == ports.end() ||
            facility.racks[candidate->first].room != facility.racks[rack].room)
          continue;
        const RackSlot top{rack, facility.racks[rack].units};
        const Metres length =
            stockLength(runBetween(facility, top, facility.slotOfDevice[candidate->second.device]));
        if (length > copperReach || (link.port && length >= link.length)) continue;
        link = {rack, number, candidate->second, length};
        nearest = candidate;
      }
      if (link.port) ports.erase(nearest);
      facility.pduLinks.push_back(link);
    }
  }
}

}  // namespace

Metres stockLength(Metres run) {
  constexpr std::array sold{1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 100};
  constexpr double stepBeyond = 50;
  const auto* found = std::ranges::lower_bound(sold, run.value());
  return Metres(found != sold.end() ? *found : std::ceil(run.value() / stepBeyond) * stepBeyond);
}

QString rowName(int row) {
  constexpr int letters = 26;
  return (row < letters ? QString() : rowName(row / letters - 1)) + QChar('A' + row % letters);
}

Facility layOutFacility(const Fabric& fabric, const Settings& settings) {
  const std::optional<Fabric> grown = grownFabric(fabric);
  const Fabric& planned = grown ? *grown : fabric;
  Floor floor = packFloor(planned, settings);
  applyMoves(floor, planned);

  Facility facility{.rooms = floor.rooms,
                    .limits = RackLimits::of(settings),
                    .trunkLength = Metres(std::ceil(settings.get(setting::roomDistance).value()))};
  for (int room = 0; room < floor.rooms; ++room)
    facility.roomDetails.push_back({.name = roomTerm(floor, room)});
  facility.slotOfDevice.resize(fabric.devices.size());
  for (const PackedRack& rack : floor.racks) stackRack(facility, fabric, planned, floor, rack);
  if (floor.rooms > 1) measureCords(facility, floor);
  facility.lengthOfLink.reserve(fabric.links.size());
  for (const Link& link : fabric.links) {
    const int a = link.lower.device;
    const int b = link.upper.device;
    facility.lengthOfLink.push_back(facility.crossesRooms(link)
                                        ? facility.cordOfDevice[a] + facility.trunkLength +
                                              facility.cordOfDevice[b]
                                        : stockLength(runBetween(facility, facility.slotOfDevice[a],
                                                                 facility.slotOfDevice[b])));
  }
  connectPdus(facility, fabric);
  return facility;
}

Facility withoutTrunks(Facility facility, const Fabric& fabric) {
  for (int i = 0; i < countOf(fabric.links); ++i) {
    if (facility.crossesRooms(fabric.links[i])) facility.lengthOfLink[i] -= facility.trunkLength;
  }
  facility.trunkLength = {};
  return facility;
}

}  // namespace weft
