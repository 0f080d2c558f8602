#include "model/checks/management_islands.h"

#include <algorithm>

#include <boost/pending/disjoint_sets.hpp>

#include "model/core/integers.h"

namespace weft {

std::vector<int> managementIslands(const Fabric& fabric,
                                   const std::function<bool(int link)>& works) {
  const auto forwards = [&](int device) {
    return fabric.devices[device].network == Network::OutOfBand &&
           fabric.devices[device].part->kind == PartKind::Switch;
  };
  // Where sizing was asked to lay their uplinks to the front end, that joins them in a VLAN.
  const bool ridesOnFrontend = std::ranges::any_of(fabric.design.bundles, [](const Bundle& bundle) {
    return bundle.network == Network::Frontend && bundle.id.text.startsWith("oob.uplinks.");
  });
  const auto carries = [&](int device) {
    return forwards(device) ||
           (ridesOnFrontend && fabric.devices[device].network == Network::Frontend &&
            fabric.devices[device].part->kind == PartKind::Switch);
  };
  boost::disjoint_sets_with_storage<> sets(fabric.devices.size());
  for (int i = 0; i < countOf(fabric.links); ++i) {
    const Link& link = fabric.links[i];
    const bool isOfFrontend = !forwards(link.lower.device) || !forwards(link.upper.device);
    if (carries(link.lower.device) && carries(link.upper.device) &&
        (!isOfFrontend || link.network == Network::Frontend) && works(i))
      sets.union_set(link.lower.device, link.upper.device);
  }
  std::vector<int> islands(fabric.devices.size(), -1);
  for (int device = 0; device < countOf(islands); ++device) {
    if (forwards(device)) islands[device] = static_cast<int>(sets.find_set(device));
  }
  return islands;
}

}  // namespace weft
