#include "simengine/failures/out_of_band.h"

#include <algorithm>
#include <numeric>

#include "model/base/integers.h"

namespace weft {

std::vector<int> devicesWithoutOutOfBand(const Fabric& fabric, const FaultMask& faults) {
  const auto forwards = [&](int device) {
    return fabric.devices[device].network == Network::OutOfBand &&
           fabric.devices[device].part->kind == PartKind::Switch;
  };
  std::vector<int> leader(fabric.devices.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto leaderOf = [&](int device) {
    while (leader[device] != device) device = leader[device] = leader[leader[device]];
    return device;
  };
  std::vector<std::pair<int, int>> attached;  // a device and its out-of-band switch
  for (int i = 0; i < countOf(fabric.links); ++i) {
    const int lower = fabric.links[i].lower.device;
    const int upper = fabric.links[i].upper.device;
    if (fabric.links[i].network != Network::OutOfBand ||
        faults.ofLink(i) * faults.ofDevice(lower) * faults.ofDevice(upper) == 0)
      continue;
    if (forwards(lower) && forwards(upper)) {
      leader[leaderOf(lower)] = leaderOf(upper);
    } else if (forwards(lower) || forwards(upper)) {
      attached.push_back(forwards(upper) ? std::pair(lower, upper) : std::pair(upper, lower));
    }
  }

  // Where the network has fallen apart, the operator is taken to be in the part that serves most.
  std::vector<int> served(leader.size());
  for (const auto& [device, at] : attached) ++served[leaderOf(at)];
  const auto largest = std::ranges::max_element(served) - served.begin();
  std::vector<bool> isReached(leader.size());
  for (const auto& [device, at] : attached) {
    if (leaderOf(at) == largest) isReached[device] = true;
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
