#pragma once

#include "model/physical/bom/inventory.h"
#include "model/physical/bom/ownership.h"
#include "views/results/section.h"

/// Power, cooling, energy and the cost of ownership.
namespace weft {

Metric itLoadMetric(const Ownership& ownership);
Metric facilityPowerMetric(const Ownership& ownership);
/// The draw of each kind of part, largest first.
Chart powerChart(const Bom& bom);

/// Under the headings Power, Cost and Rooms: metrics, and tables of a title, a value and a note.
Section ownershipSection(const Inventory& inventory, const Settings& settings);

}  // namespace weft
