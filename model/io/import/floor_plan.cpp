#include "model/io/import/floor_plan.h"

#include <QRegularExpression>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"
#include "model/io/writers/cable_schedule.h"

namespace weft {
namespace {

constexpr int inCoreRoom = -1;

/// "B07", "H2-B07" or "C-B07".
std::optional<RackMove> rackNamed(const QString& name) {
  static const QRegularExpression form(R"(^(?:(?:H([1-9]\d{0,3})|(C))-)?([A-Z]{1,3})(\d{2,3})$)");
  const QRegularExpressionMatch match = form.match(name);
  if (match.captured(4).toInt() == 0 || match.captured(1).toInt() > setting::halls.most)
    return std::nullopt;
  int row = 0;
  for (const QChar letter : match.captured(3)) row = row * 26 + letter.unicode() - 'A' + 1;
  return RackMove{
      .room = match.hasCaptured(2) ? inCoreRoom : std::max(0, match.captured(1).toInt() - 1),
      .row = row - 1,
      .column = match.captured(4).toInt() - 1};
}

/// In the order of the fabric's devices. Empty, with a remark, unless each has a rack.
StatedFloor floorIn(CablePlan& plan, const Design& design,
                    const std::vector<std::vector<int>>& members) {
  StatedFloor floor;
  int halls = 0;
  for (int group = 0; group < countOf(members); ++group) {
    for (int ordinal = 0; ordinal < countOf(members[group]); ++ordinal) {
      const PlanDevice& device = plan.devices[members[group][ordinal]];
      std::optional<RackMove> rack = rackNamed(device.rack);
      if (!rack) {
        plan.remark(RemarkKind::Guessed, "floor", device.line,
                    Tr::tr("Halls, racks and cable lengths are laid out anew, which may change the "
                           "cost: %1 is in no rack with a name such as B07 or H2-B07.")
                        .arg(excerpt(device.name)));
        return {};
      }
      rack->group = design.groups[group].id;
      rack->ordinal = ordinal;
      halls = std::max(halls, rack->room + 1);
      floor.places.push_back({*rack, device.lowestUnit});
    }
  }
  for (StatedPlace& place : floor.places) {
    if (place.rack.room != inCoreRoom) continue;
    place.rack.room = halls;
    floor.coreRoom = halls;
  }
  return floor;
}

using DeviceEnds = std::pair<int, int>;

/// By the devices of the fabric. Of parallel cables, the longest.
std::map<DeviceEnds, Metres> lengthsIn(const CablePlan& plan,
                                       const std::vector<std::vector<int>>& members) {
  std::vector<int> deviceOf(plan.devices.size());
  int next = 0;
  for (const std::vector<int>& group : members) {
    for (const int device : group) deviceOf[device] = next++;
  }
  std::map<DeviceEnds, Metres> lengths;
  for (const PlanCable& cable : plan.cables) {
    if (!cable.length) continue;
    Metres& length = lengths[{deviceOf[cable.lower.device], deviceOf[cable.upper.device]}];
    length = std::max(length, *cable.length);
  }
  return lengths;
}

/// As the file states it, or else what its lengths leave beside the cords in the rooms.
std::optional<Metres> trunkIn(const CablePlan& plan, const std::map<DeviceEnds, Metres>& lengths,
                              const Inventory& inventory) {
  std::map<Metres, int> votes;
  for (const PlanCable& cable : plan.cables) {
    if (cable.trunk) ++votes[*cable.trunk];
  }
  if (!votes.empty()) return commonest(votes).first;
  const std::vector<CableRun> runs = cableRuns(inventory);
  for (int index = 0; index < countOf(runs); ++index) {
    const Link& link = inventory.fabric.links[index];
    const auto stated = lengths.find({link.lower.device, link.upper.device});
    if (stated != lengths.end() && inventory.facility.crossesRooms(link))
      ++votes[stated->second - runs[index].length + inventory.facility.trunkLength];
  }
  return votes.empty() ? std::nullopt : std::optional(commonest(votes).first);
}

/// Only lengths that Weft would not lay anyway are stored, so the rest follow later moves.
void keepOtherLengths(Scenario& scenario, CablePlan& plan,
                      const std::map<DeviceEnds, Metres>& lengths, const Inventory& inventory) {
  const std::vector<CableRun> runs = cableRuns(inventory);
  std::map<DeviceEnds, Metres> laid;
  for (int index = 0; index < countOf(runs); ++index) {
    const Link& link = inventory.fabric.links[index];
    Metres& length = laid[{link.lower.device, link.upper.device}];
    length = std::max(length, runs[index].length);
  }
  int betweenRooms = 0;
  for (const auto& [ends, length] : lengths) {
    if (laid[ends] == length) continue;
    if (inventory.facility.roomOf(ends.first) == inventory.facility.roomOf(ends.second)) {
      scenario.design.floor.runs.push_back({ends.first, ends.second, length});
    } else {
      ++betweenRooms;
    }
  }
  if (betweenRooms == 0) return;
  plan.remark(
      RemarkKind::Guessed, "room-links", 0,
      Tr::tr("Pairs of devices in two rooms whose links get another length than the file's, "
             "from the trunk and the way to each room's panels: %1.")
          .arg(formatCount(betweenRooms)));
}

}  // namespace

void adoptFloor(Scenario& scenario, CablePlan& plan, const std::vector<std::vector<int>>& members,
                bool keepsRoomDistance) {
  const std::map<DeviceEnds, Metres> lengths = lengthsIn(plan, members);
  const auto hasRack = [](const PlanDevice& device) { return !device.rack.isEmpty(); };
  if (lengths.empty() && std::ranges::none_of(plan.devices, hasRack)) return;
  scenario.design.floor = floorIn(plan, scenario.design, members);
  if (scenario.design.floor.places.empty()) return;
  plan.remark(
      RemarkKind::Guessed, "media", 0,
      Tr::tr("Halls, racks and lengths are the file's. Cables and modules are chosen anew by "
             "this project's settings, so the cost may differ from that of its source."));
  Inventory inventory = uncheckedInventory(scenario);
  if (inventory.facility.rooms > 1 && !keepsRoomDistance) {
    const std::optional<Metres> trunk = trunkIn(plan, lengths, inventory);
    if (!trunk || trunk->value() < setting::roomDistance.least) {
      plan.remark(RemarkKind::Guessed, "trunk", 0,
                  Tr::tr("The file does not say how far apart its rooms are, so it is %1 m.")
                      .arg(inventory.facility.trunkLength.value()));
    } else if (*trunk != inventory.facility.trunkLength) {
      scenario.settings.set(setting::roomDistance, QString::number(trunk->value(), 'f', 1));
      inventory = uncheckedInventory(scenario);
    }
  }
  keepOtherLengths(scenario, plan, lengths, inventory);
}

}  // namespace weft
