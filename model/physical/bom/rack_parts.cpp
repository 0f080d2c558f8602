#include <cmath>

#include "model/core/settings/extras_settings.h"
#include "model/physical/bom/line_collector.h"
#include "model/physical/racks/outlets.h"

namespace weft {
namespace {

/// What the racks of one room need.
struct RoomNeeds {
  int cabinets = 0;
  int cords = 0;
  Watts liquidLoad;
  std::map<int, int> systemsByGroup;  ///< racks of a rack-scale system
};

void addNeedsOf(const Rack& rack, const Fabric& fabric, RoomNeeds& needs) {
  std::optional<int> system;
  bool hasOwnCabinet = false;
  bool takesLiquid = false;
  for (const int index : rack.devices) {
    const Device& device = fabric.devices[index];
    const Part& part = *device.part;
    if (part.server && part.server->rack) system = device.group;
    hasOwnCabinet |= part.isWholeRack;
    takesLiquid |= part.needsLiquid;
    if (rack.pdus > 0) needs.cords += powerCordsOf(part);
  }
  if (system) ++needs.systemsByGroup[*system];
  if (!system && !hasOwnCabinet) ++needs.cabinets;
  if (takesLiquid) needs.liquidLoad += rack.load;
}

/// Of the one size that costs least for the load.
void addCdus(LineCollector& lines, const Catalog& catalog, int room, Watts load) {
  const auto countFor = [&](const Part* cdu) {
    return static_cast<qint64>(std::ceil(load / Watts(1e3 * cdu->capacity)));
  };
  const std::vector<const Part*> cdus = catalog.ofKind(PartKind::Cdu);
  const auto best = std::ranges::min_element(cdus, {}, [&](const Part* cdu) {
    return std::pair(!cdu->price.value, cdu->price.value.value_or(Money()).cents() * countFor(cdu));
  });
  if (best != cdus.end() && load > Watts()) lines.add(**best, {.room = room}, countFor(*best));
}

}  // namespace

void addRackParts(LineCollector& lines, const Settings& settings, const Fabric& fabric,
                  const Facility& facility) {
  const Catalog& catalog = fabric.catalog;
  std::map<int, RoomNeeds> rooms;
  for (const Rack& rack : facility.racks) addNeedsOf(rack, fabric, rooms[rack.room]);
  const Part* cabinet = catalog.cheapest(PartKind::Cabinet, [&](const Part& part) {
    return std::ranges::none_of(catalog.ofKind(PartKind::Server), [&](const Part* host) {
      return host->server->rack &&
             std::ranges::count(host->server->rack->contents, part.id, &Component::part) > 0;
    });
  });
  const Part* cord = catalog.cheapest(PartKind::PowerCord);
  for (const auto& [room, needs] : rooms) {
    for (const auto& [index, racks] : needs.systemsByGroup) {
      const Group& group = fabric.design.groups[index];
      for (const Component& content : catalog.at(group.part).server->rack->contents)
        lines.addIncluded(catalog.at(content.part), {group.network, room, group.id},
                          qint64{racks} * content.count);
    }
    if (cord != nullptr && needs.cords > 0) lines.add(*cord, {.room = room}, needs.cords);
    if (!settings.get(setting::cabinets)) continue;
    if (cabinet != nullptr && needs.cabinets > 0)
      lines.add(*cabinet, {.room = room}, needs.cabinets);
    addCdus(lines, catalog, room, needs.liquidLoad);
  }
}

}  // namespace weft
