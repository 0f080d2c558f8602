#pragma once

#include <optional>
#include <vector>

#include "model/design/drill.h"
#include "model/physical/bom/inventory.h"

namespace weft {

Failure failureOfDevice(const Fabric& fabric, int device);
/// A port is the one at the link's upper end.
Failure failureOfLink(const Fabric& fabric, int link, FailedPart part = FailedPart::Link);
/// From "spine-3", "leaf-1,spine-3", "leaf-1,spine-3,2" or "leaf-1,spine-3,all"; a trunk also
/// from a room's name. Throws InputError.
Failure failureNamed(const Scenario& scenario, const Inventory& inventory, const QString& text,
                     FailedPart part = FailedPart::Link);

/// A failure's part in one Fabric.
struct FailureSite {
  std::optional<int> device;
  std::vector<int> links;  ///< ascending; of a device, all that it has

  /// False if the design no longer has the part.
  [[nodiscard]] bool exists() const { return device || !links.empty(); }
  bool operator==(const FailureSite&) const = default;
};

FailureSite siteOf(const Failure& failure, const Inventory& inventory);

/// As in "spine-3 is down" or "Link 2 of leaf-1 ↔ spine-3 flaps".
QString describeFailure(const Failure& failure, const Scenario& scenario,
                        const Inventory& inventory);

}  // namespace weft
