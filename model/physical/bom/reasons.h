#pragma once

#include "model/physical/bom/inventory.h"
#include "model/sizing/sizing.h"

namespace weft {

/// Why each group and bundle of the design has its count; hand edits say that they are such.
std::vector<Reason> reasonsOf(const Scenario& scenario);

/// A group's name, or a bundle's two ends.
QString subjectName(const Design& design, const ItemId& id);

/// How the line is counted, followed by the reasons of what it counts.
QStringList explainLine(const BomLine& line, const Inventory& inventory,
                        const std::vector<Reason>& reasons);

}  // namespace weft
