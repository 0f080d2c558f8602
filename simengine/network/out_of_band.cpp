#include "simengine/network/out_of_band.h"

#include <algorithm>

#include "model/checks/management_islands.h"
#include "model/core/integers.h"

namespace weft {

std::vector<int> devicesWithoutOutOfBand(const Fabric& fabric, const FaultMask& faults) {
  const auto works = [&](int link) { return faults.leftOfLink(fabric, link) > 0; };
  const std::vector<int> islands = managementIslands(fabric, works);
  std::vector<std::pair<int, int>> attached;  // a device and the island of its switch
  for (int i = 0; i < countOf(fabric.links); ++i) {
    int device = fabric.links[i].lower.device;
    int peer = fabric.links[i].upper.device;
    if (islands[peer] < 0) std::swap(device, peer);
    if (fabric.links[i].network == Network::OutOfBand && islands[device] < 0 &&
        islands[peer] >= 0 && works(i))
      attached.emplace_back(device, islands[peer]);
  }

  // Where the network has fallen apart, the operator is taken to be in the part that serves most.
  std::vector<int> served(islands.size());
  for (const auto& [device, island] : attached) ++served[island];
  const auto largest = std::ranges::max_element(served) - served.begin();
  std::vector<bool> isReached(islands.size());
  for (const auto& [device, island] : attached) {
    if (island == largest) isReached[device] = true;
  }
  std::vector<int> missed;
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    const Device& device = fabric.devices[i];
    if (!isReached[i] && device.network != Network::OutOfBand && device.role != Role::Appliance &&
        faults.ofDevice(i) > 0)
      missed.push_back(i);
  }
  return missed;
}

}  // namespace weft
