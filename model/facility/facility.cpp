#include "model/facility/facility.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/base/integers.h"
#include "model/settings/site_settings.h"

namespace weft {
namespace {

// Usual dimensions of a data hall; no source states them.
constexpr int rackUnits = 42;
constexpr Metres unitHeight(0.04445);
constexpr Metres rackPitch(0.6);
constexpr Metres rowPitch(3.0);
constexpr Metres riseToTray(0.5);
constexpr Metres slackInRack(0.5);
constexpr Metres slackBetweenRacks(2.0);
constexpr int fewestRacksPerRow = 16;

Metres stockLength(Metres run) {
  constexpr std::array sold{1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 100};
  constexpr double stepBeyond = 50;
  const auto* found = std::ranges::lower_bound(sold, run.value());
  return Metres(found != sold.end() ? *found : std::ceil(run.value() / stepBeyond) * stepBeyond);
}

/// Each group is spread evenly along the racks of its block, with its switches in the middle.
std::vector<int> floorOrder(const Fabric& fabric) {
  std::vector<double> position(fabric.devices.size());
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    const Group& group = fabric.groupOf(i);
    const int each = fabric.design.devicesPerInstance(group, group.block);
    const int instance = fabric.devices[i].ordinal / each;
    const bool spreads = group.role == Role::Server || group.network == Network::OutOfBand;
    const double within = spreads ? (fabric.devices[i].ordinal % each + 0.5) / each : 0.5;
    position[i] = (instance + within) / ceilDiv(group.count, each);
  }
  std::vector<int> order(fabric.devices.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int device) { return position[device]; });
  return order;
}

void packRacks(Facility& facility, const Fabric& fabric, Watts rackLimit) {
  facility.slotOfDevice.resize(fabric.devices.size());
  for (const int device : floorOrder(fabric)) {
    const Part& part = *fabric.devices[device].part;
    const Watts draw = part.power.value.value_or(Watts());
    auto& racks = facility.racks;
    if (racks.empty() || racks.back().unitsUsed + part.rackUnits > rackUnits ||
        racks.back().load + draw > rackLimit) {
      racks.emplace_back();
    }
    facility.slotOfDevice[device] = {countOf(racks) - 1, racks.back().unitsUsed};
    racks.back().unitsUsed += part.rackUnits;
    racks.back().load += draw;
  }
}

/// Rows snake, so that neighbours in the order stay close, and a large hall comes out square.
void layRows(Facility& facility) {
  const double square = std::sqrt(countOf(facility.racks) * (rowPitch / rackPitch));
  const int perRow = std::max(fewestRacksPerRow, static_cast<int>(square));
  for (int i = 0; i < countOf(facility.racks); ++i) {
    Rack& rack = facility.racks[i];
    rack.row = i / perRow;
    rack.column = rack.row % 2 == 0 ? i % perRow : perRow - 1 - i % perRow;
  }
}

Metres runBetween(const Facility& facility, RackSlot a, RackSlot b) {
  if (a.rack == b.rack) return unitHeight * std::abs(a.lowestUnit - b.lowestUnit) + slackInRack;
  const Rack& from = facility.racks[a.rack];
  const Rack& to = facility.racks[b.rack];
  const Metres riseAndDrop =
      unitHeight * (2 * rackUnits - a.lowestUnit - b.lowestUnit) + 2 * riseToTray;
  return riseAndDrop + rackPitch * std::abs(from.column - to.column) +
         rowPitch * std::abs(from.row - to.row) + slackBetweenRacks;
}

}  // namespace

Facility layOutFacility(const Fabric& fabric, const Settings& settings) {
  Facility facility{.rooms = fabric.devices.empty() ? 0 : 1};
  packRacks(facility, fabric, settings.get(setting::rackPower));
  layRows(facility);
  facility.lengthOfLink.reserve(fabric.links.size());
  for (const Link& link : fabric.links) {
    facility.lengthOfLink.push_back(
        stockLength(runBetween(facility, facility.slotOfDevice[link.lower.device],
                               facility.slotOfDevice[link.upper.device])));
  }
  return facility;
}

}  // namespace weft
