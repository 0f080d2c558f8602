#pragma once

#include "model/fabric/fabric.h"

namespace weft {

/// Which of a group's ports a network's links take: out-of-band reaches others by management port.
PortUse portUseFor(const Group& group, Network network);

/// The bundle's own speed, or else the fastest that both ends run. Nothing if an end cannot run it.
std::optional<BitRate> linkRate(const Design& design, const Catalog& catalog, const Bundle& bundle);

/// Links that the busiest of the devices has, counted in ports of `rate`.
int portsInUse(const Fabric& fabric, IndexRange devices, PortUse use, BitRate rate);

/// Hands out each device's ports in order. A cage runs all its links at one speed.
class PortAllocator {
 public:
  explicit PortAllocator(const std::vector<Device>& devices);

  [[nodiscard]] std::optional<Port> nextFree(int device, PortUse use, BitRate rate) const;
  /// Takes a port that nextFree() has just offered.
  void take(Port port, BitRate rate);

 private:
  struct BankState {
    int cagesOpened = 0;
    int lanesTaken = 0;  ///< in the cage that was opened last
    BitRate rate;
  };

  const std::vector<Device>& devices_;
  std::vector<int> firstBank_;
  std::vector<BankState> banks_;
};

}  // namespace weft
