#pragma once

#include <QJsonArray>

#include "model/io/import/grouping.h"
#include "model/physical/bom/inventory.h"

/// A design numbers its devices and ports. The names that they had in an imported file are kept
/// beside it, by group and ordinal, so they outlast edits.
namespace weft {

void storeGivenNames(Scenario& scenario, const Grouping& grouping, const CablePlan& plan);

/// Makes Fabric::deviceName() give the imported names. What is damaged counts as absent.
void applyGivenNames(Fabric& fabric, const Scenario& scenario);

/// The names of the compute network's devices of one tier, in order. Empty if the design's own
/// numbering says as much.
QStringList givenNamesOfTier(const Fabric& fabric, Role role);

struct GivenNames {
  QStringList devices;  ///< parallel to the fabric's
  QStringList ports;    ///< the lower and the upper of each link; null where none was given
};

/// Throws InputError if what is stored is damaged.
GivenNames givenNames(const Scenario& scenario, const Fabric& fabric);

/// Looks names up one at a time, cheaply enough for every frame. What is damaged counts as absent.
class GivenNameLookup {
 public:
  explicit GivenNameLookup(const Scenario& scenario);

  /// Whether any of the group's devices was imported.
  [[nodiscard]] bool covers(const Group& group) const { return groups_.contains(group.id.text); }
  /// The imported name, or else the design's.
  [[nodiscard]] QString device(const Group& group, int ordinal) const;
  /// The lower and the upper end, as in "leaf7 [swp3]", or "leaf7" if no port was given.
  [[nodiscard]] std::array<QString, 2> ends(const Fabric& fabric, int link) const;

 private:
  struct NamedGroup {
    int firstPlace = 0;
    QJsonArray devices;
  };

  /// -1 for a device that was not imported.
  [[nodiscard]] int placeOf(const Fabric& fabric, int device) const;

  QHash<QString, NamedGroup> groups_;
  QJsonArray ends_;
};

/// The fabric as a completed plan, with its devices and links in the same order.
CablePlan planOf(const Scenario& scenario, const Inventory& inventory);

/// A cable sheet that imports as the same plan.
QByteArray cableSheetCsv(const CablePlan& plan);

}  // namespace weft
