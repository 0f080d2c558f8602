#pragma once

#include <map>

#include "model/physical/fabric/fabric.h"

namespace weft {

/// What has failed or degraded, as the share of its capacity that is left: 0 is down. Keys are
/// indices into one Fabric. A device's factor applies to all its links, and a server that is down
/// gets no ranks.
struct FaultMask {
  std::map<int, double> links;
  std::map<int, double> devices;

  /// Of the link itself, whatever has become of its ends.
  [[nodiscard]] double ofLink(int link) const { return factorIn(links, link); }
  [[nodiscard]] double ofDevice(int device) const { return factorIn(devices, device); }
  /// The share of its rate that the link really has: its own factor times those of both its ends.
  [[nodiscard]] double leftOfLink(const Fabric& fabric, int link) const {
    const Link& ends = fabric.links[link];
    return ofLink(link) * ofDevice(ends.lower.device) * ofDevice(ends.upper.device);
  }
  bool operator==(const FaultMask&) const = default;

 private:
  static double factorIn(const std::map<int, double>& factors, int index) {
    const auto found = factors.find(index);
    return found == factors.end() ? 1 : found->second;
  }
};

}  // namespace weft
