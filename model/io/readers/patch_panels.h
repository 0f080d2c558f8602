#pragma once

#include "model/io/readers/cable_plan.h"

namespace weft {

enum class PanelSide { Front, Rear };

/// From a kind of port such as "dcim.frontport", or from a port's name such as "Rear 7".
std::optional<PanelSide> panelSideIn(const QString& text);

/// Joins the cables that lead through patch panels into links from device to device, and says what
/// became of each. `sides` has what the file states of each cable's lower and upper end; other
/// panels are known by their role, model or name.
void traceThroughPanels(CablePlan& plan, std::vector<std::optional<PanelSide>> sides);

}  // namespace weft
