#include "model/sizing/out_of_band.h"

#include <bit>
#include <map>

#include "model/base/integers.h"
#include "model/catalog/generic_parts.h"

namespace weft {
namespace {

constexpr BitRate aggregationRate = gbps(100);

/// Access switches stand in the block whose devices they serve, which keeps the copper short.
void addAccessSwitches(Design& design, const ItemId& block, const std::vector<Group>& managed,
                       const Part& part) {
  int perInstance = 0;
  int instances = 1;
  for (const Group& group : managed) {
    const int devices = design.devicesPerInstance(group, block);
    perInstance += devices;
    instances = std::max(instances, ceilDiv(group.count, devices));
  }
  const int switches = ceilDiv(perInstance, part.mainBank().cages);
  const QString place = block.isNull() ? "top" : block.text;
  const ItemId id{"oob.access." + place};
  design.groups.push_back({id, "oob-" + place, Role::Leaf, Network::OutOfBand, part.id,
                           switches * instances, block, switches});
  for (const Group& group : managed) {
    design.bundles.push_back(
        {{"oob.links." + group.id.text}, group.id, id, Network::OutOfBand, Pattern::Fill});
  }
}

/// Every access switch has a link to each of a pair, which is as large as that takes.
void addAggregation(Design& design, Catalog& catalog) {
  std::vector<ItemId> access;
  int switches = 0;
  for (const Group& group : design.groups) {
    if (group.network != Network::OutOfBand) continue;
    access.push_back(group.id);
    switches += group.count;
  }
  if (switches < 2) return;
  constexpr int fewestPorts = 32;
  const int ports =
      std::max(fewestPorts, static_cast<int>(std::bit_ceil(static_cast<unsigned>(switches))));
  const ItemId id{"oob.aggregation"};
  design.groups.push_back({id, "oob-agg", Role::Spine, Network::OutOfBand,
                           genericSwitch(catalog, Transport::Roce, ports, aggregationRate).id, 2});
  for (const ItemId& lower : access) {
    design.bundles.push_back({{"oob.uplinks." + lower.text},
                              lower,
                              id,
                              Network::OutOfBand,
                              Pattern::Mesh,
                              1,
                              aggregationRate});
  }
}

}  // namespace

void addOutOfBandNetwork(Design& design, Catalog& catalog) {
  std::map<ItemId, std::vector<Group>> managedByBlock;
  for (const Group& group : design.groups) managedByBlock[group.block].push_back(group);
  for (const auto& [block, managed] : managedByBlock) {
    addAccessSwitches(design, block, managed, catalog.at("nvidia-sn2201"));
  }
  addAggregation(design, catalog);
}

}  // namespace weft
