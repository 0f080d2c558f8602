#include "model/physical/racks/stated_floor.h"

#include <map>

#include "model/core/integers.h"

namespace weft {
namespace {

/// -1 for a device that has been removed.
int deviceAtPlace(const Fabric& fabric, const RackMove& place) {
  const IndexRange range = fabric.devicesOf(place.group);
  return place.ordinal < range.count ? range.first + place.ordinal : -1;
}

}  // namespace

void placeAsStated(Floor& floor, const Fabric& fabric) {
  std::map<std::array<int, 3>, PackedRack> stated;
  std::vector<bool> isStated(fabric.devices.size());
  std::vector<int> units(fabric.devices.size());
  int firstFreeRow = 0;
  for (const StatedPlace& place : fabric.design.floor.places) {
    const int device = deviceAtPlace(fabric, place.rack);
    if (device < 0 || isStated[device]) continue;
    const auto& [group, ordinal, room, row, column] = place.rack;
    // Rows snake, so that racks that follow each other are neighbours.
    stated.try_emplace({room, row, row % 2 == 0 ? column : -column}, PackedRack{room, row, column})
        .first->second.devices.push_back(device);
    isStated[device] = true;
    units[device] = place.lowestUnit;
    if (room == 0) firstFreeRow = std::max(firstFreeRow, row + 1);
  }
  if (stated.empty()) return;
  int later = 0;
  for (PackedRack& rack : floor.racks) {
    constexpr int racksPerRow = 16;
    std::erase_if(rack.devices, [&](int device) { return isStated[device]; });
    if (rack.devices.empty()) continue;
    const int row = firstFreeRow + later / racksPerRow;
    const int column = later++ % racksPerRow;
    stated[{0, row, column}] = {0, row, column, std::move(rack.devices)};
  }
  floor = {.rooms = stated.rbegin()->second.room + 1, .lowestUnitOf = std::move(units)};
  const std::optional<int> coreRoom = fabric.design.floor.coreRoom;
  floor.hasCoreRoom = floor.rooms > 1 && coreRoom == floor.rooms - 1;
  for (auto& [where, rack] : stated) {
    std::ranges::stable_sort(rack.devices, {},
                             [&](int device) { return floor.lowestUnitOf[device]; });
    floor.racks.push_back(std::move(rack));
  }
}

void measureAsStated(Facility& facility, const Fabric& fabric) {
  const StatedFloor& floor = fabric.design.floor;
  if (floor.runs.empty()) return;
  std::set<int> moved;
  for (const RackMove& move : fabric.design.moves) moved.insert(deviceAtPlace(fabric, move));
  std::map<std::pair<int, int>, Metres> lengths;
  for (const StatedRun& run : floor.runs) {
    const int lower = deviceAtPlace(fabric, floor.places.at(run.lower).rack);
    const int upper = deviceAtPlace(fabric, floor.places.at(run.upper).rack);
    if (!moved.contains(lower) && !moved.contains(upper)) lengths[{lower, upper}] = run.length;
  }
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    const auto stated = lengths.find({link.lower.device, link.upper.device});
    if (stated != lengths.end()) facility.lengthOfLink[index] = stated->second;
  }
}

}  // namespace weft
