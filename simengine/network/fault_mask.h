#pragma once

#include <map>

namespace weft {

/// What has failed or degraded, as the share of its capacity that is left: 0 is down. Keys are
/// indices into one Fabric. A device's factor applies to all its links, and a server that is down
/// gets no ranks.
struct FaultMask {
  std::map<int, double> links;
  std::map<int, double> devices;

  [[nodiscard]] double ofLink(int link) const { return factorIn(links, link); }
  [[nodiscard]] double ofDevice(int device) const { return factorIn(devices, device); }
  bool operator==(const FaultMask&) const = default;

 private:
  static double factorIn(const std::map<int, double>& factors, int index) {
    const auto found = factors.find(index);
    return found == factors.end() ? 1 : found->second;
  }
};

}  // namespace weft
