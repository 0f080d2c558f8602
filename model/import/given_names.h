#pragma once

#include "model/import/folding/grouping.h"
#include "model/project/inventory.h"

/// A design numbers its devices and ports. The names that they had in an imported file are kept
/// beside it, by group and ordinal, so they outlast edits.
namespace weft {

void storeGivenNames(Scenario& scenario, const Grouping& grouping, const CablePlan& plan);

struct GivenNames {
  QStringList devices;  ///< parallel to the fabric's
  QStringList ports;    ///< the lower and the upper of each link; null where none was given
};

/// Throws InputError if what is stored is damaged.
GivenNames givenNames(const Scenario& scenario, const Fabric& fabric);

/// The fabric as a completed plan, with its devices and links in the same order.
CablePlan planOf(const Scenario& scenario, const Inventory& inventory);

/// A cable sheet that imports as the same plan.
QByteArray cableSheetCsv(const CablePlan& plan);

}  // namespace weft
