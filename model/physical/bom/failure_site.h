#pragma once

#include <array>
#include <optional>
#include <vector>

#include "model/physical/bom/inventory.h"

namespace weft {

/// A `Line` is all links between two devices, a `Port` all links in one cage, and a `Trunk` all
/// links in one cable between rooms.
enum class FailedPart { Device, Link, Line, Port, Trunk };
constexpr auto enumNames(FailedPart /*unused*/) {
  return std::array{"device", "link", "line", "port", "trunk"};
}

enum class FailureMode { Down, Degraded, Flapping };
constexpr auto enumNames(FailureMode /*unused*/) {
  return std::array{"down", "degraded", "flapping"};
}

struct DeviceId {
  ItemId group;
  int ordinal = 0;

  bool operator==(const DeviceId&) const = default;
};

/// One thing that is wrong. It names its part by lasting ids, so it survives edits and resizing.
/// All parts but a device are named by one link that they hold.
struct Failure {
  FailedPart part = FailedPart::Device;
  FailureMode mode = FailureMode::Down;
  DeviceId device;  ///< for a port, the one that has it
  DeviceId peer;
  int parallel = 0;  ///< which of the links between the two
  double share = 0;  ///< of its rate that a degraded part keeps

  static Failure ofDevice(const Fabric& fabric, int device);
  /// A port is the one at the link's upper end.
  static Failure ofLink(const Fabric& fabric, int link, FailedPart part = FailedPart::Link);
  /// From "spine-3", "leaf-1,spine-3", "leaf-1,spine-3,2" or "leaf-1,spine-3,all"; a trunk also
  /// from a room's name. Throws InputError.
  static Failure named(const Scenario& scenario, const Inventory& inventory, const QString& text,
                       FailedPart part = FailedPart::Link);

  [[nodiscard]] Failure in(FailureMode other, double shareIfDegraded) const;
  bool operator==(const Failure&) const = default;
};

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
