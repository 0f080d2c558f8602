#pragma once

#include <array>
#include <vector>

#include "model/design/design.h"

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

  [[nodiscard]] Failure in(FailureMode other, double shareIfDegraded) const;
  bool operator==(const Failure&) const = default;
};

/// Failures that strike together.
struct Drill {
  std::vector<Failure> failures;
  double moment = 0.5;  ///< how far the collective that they interrupt has come

  bool operator==(const Drill&) const = default;
};

inline constexpr int mostFailuresInADrill = 256;
inline constexpr double leastDegradedShare = 0.01;

/// Throws InputError past the limit.
void requireFewFailures(const Drill& drill);

}  // namespace weft
