#pragma once

#include <span>

#include "model/physical/bom/inventory.h"
#include "model/physical/racks/address_plan.h"
#include "views/results/section.h"

/// Racks, rooms and management addresses.
namespace weft {

/// The racks of one room, or of all. A row's id is its rack, and the last column lists its devices.
Table rackTable(const Inventory& inventory, std::optional<int> room = {});
/// For programs: the rack's devices, from the bottom up.
Table rackDeviceFields(const Inventory& inventory, const Rack& rack);
/// Its load, units and weight against their limits.
QString describeRack(const Facility& facility, const Rack& rack);

/// Of a facility that has a rack.
Metrics siteMetrics(const Inventory& inventory, const Settings& settings);
/// Neighbouring rooms that read alike share a row, so that a campus stays one short table.
Table roomTable(const Facility& facility);

Table addressTable(std::span<const ManagementAddress> plan);

}  // namespace weft
