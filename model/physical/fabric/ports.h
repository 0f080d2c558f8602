#pragma once

#include <map>

#include "model/design/link_rate.h"
#include "model/physical/fabric/fabric.h"

namespace weft {

/// Links that the busiest of the devices has, counted in ports of `rate`.
int portsInUse(const Fabric& fabric, IndexRange devices, PortUse use, BitRate rate);

/// Whether the port is one of a server's NICs on the compute network.
bool isOnNic(const Fabric& fabric, Port port);

/// Hands out each device's ports in order. A cage runs all its links at one speed.
class PortAllocator {
 public:
  explicit PortAllocator(const std::vector<Device>& devices);

  [[nodiscard]] std::optional<Port> nextFree(int device, PortUse use, BitRate rate) const;
  /// Takes a port that nextFree() has just offered.
  void take(Port port, BitRate rate);

  /// Takes a port of one NIC of a server, if it has a free one at that speed. This comes before
  /// the server's other ports are taken; they then fill the gaps.
  std::optional<Port> takeOnNic(int device, int nic, BitRate rate);

  /// The same for one port of any device.
  std::optional<Port> takeAt(int device, CagePlace place, PortUse use, BitRate rate);

  /// Makes the device's next `links` ports come from the end of its bank, until takeFirstCages().
  void takeLastCages(int device, PortUse use, BitRate rate, int links);
  void takeFirstCages();

 private:
  struct BankState {
    int cagesOpened = 0;
    int lanesTaken = 0;  ///< in the cage that was opened last
    BitRate rate;
    int cagesAtEnd = 0;  ///< taken from the far end
  };

  struct Cage {
    BitRate rate;
    std::set<int> lanesTaken;

    [[nodiscard]] bool isFree(int lane, BitRate wanted) const {
      return lanesTaken.empty() || (rate == wanted && !lanesTaken.contains(lane));
    }
  };

  const std::vector<Device>& devices_;
  std::vector<int> firstBank_;
  std::vector<BankState> banks_;
  std::vector<std::pair<int, BankState>> suspended_;  ///< by index into banks_
  std::map<int, std::vector<Cage>> outOfOrder_;       ///< likewise; it replaces a bank's state
};

}  // namespace weft
