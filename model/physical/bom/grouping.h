#pragma once

#include "model/physical/bom/bom.h"

namespace weft {

enum class BomGrouping { Kind, Network, Room, Phase };
constexpr auto enumNames(BomGrouping /*unused*/) {
  return std::array{"kind", "network", "room", "phase"};
}

struct BomGroup {
  QString title;
  Bom bom;  ///< its lines, with their totals
};

/// One line for what differs only by room, as an order wants it. The totals stay the same.
Bom withRoomsCombined(const Bom& bom);

/// Rooms are combined unless they are the grouping.
std::vector<BomGroup> groupLines(const Bom& bom, BomGrouping grouping, const Facility& facility);

/// The network's name, or "Site" for PDUs and services.
QString networkTitleOf(const BomLine& line);

}  // namespace weft
