#include "model/checks/management_islands.h"

#include <boost/pending/disjoint_sets.hpp>

#include "model/core/integers.h"

namespace weft {

std::vector<int> managementIslands(const Fabric& fabric,
                                   const std::function<bool(int link)>& works) {
  const auto forwards = [&](int device) {
    return fabric.devices[device].network == Network::OutOfBand &&
           fabric.devices[device].part->kind == PartKind::Switch;
  };
  boost::disjoint_sets_with_storage<> sets(fabric.devices.size());
  for (int i = 0; i < countOf(fabric.links); ++i) {
    const Link& link = fabric.links[i];
    if (forwards(link.lower.device) && forwards(link.upper.device) && works(i))
      sets.union_set(link.lower.device, link.upper.device);
  }
  std::vector<int> islands(fabric.devices.size(), -1);
  for (int device = 0; device < countOf(islands); ++device) {
    if (forwards(device)) islands[device] = static_cast<int>(sets.find_set(device));
  }
  return islands;
}

}  // namespace weft
