#pragma once

#include <array>

#include <QHash>

#include "model/design/scenario.h"
#include "model/physical/fabric/fabric.h"

/// A scenario's ImportedNames, as they apply to one Fabric.
namespace weft {

/// Makes Fabric::deviceName() give the imported names.
void applyGivenNames(Fabric& fabric, const Scenario& scenario);

/// The names of the compute network's devices of one tier, in order. Empty if the design's own
/// numbering says as much.
QStringList givenNamesOfTier(const Fabric& fabric, Role role);

struct GivenNames {
  QStringList devices;  ///< parallel to the fabric's
  QStringList ports;    ///< the lower and the upper of each link; null where none was given
};

GivenNames givenNames(const Scenario& scenario, const Fabric& fabric);

/// Looks names up one at a time, cheaply enough for every frame.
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
    QStringList devices;
  };

  /// -1 for a device that was not imported.
  [[nodiscard]] int placeOf(const Fabric& fabric, int device) const;

  QHash<QString, NamedGroup> groups_;
  QList<ImportedNames::OfCable> cables_;
};

}  // namespace weft
