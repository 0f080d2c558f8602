#include "simengine/network/remedies.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "model/core/integers.h"

namespace weft {
namespace {

/// Ports that do not divide evenly leave a switch this far from 1:1.
constexpr double leastTaper = 1.05;
/// The reach of DR optics. Shorter trunks count as the cabling of one site.
constexpr Metres longestTrunkOfASite(500);
constexpr std::array tiersWithUplinks{Role::Leaf, Role::Spine};

bool isUplinkOf(Role tier, const Fabric& fabric, const Link& link) {
  const Role upper = fabric.devices[link.upper.device].role;
  return link.network == Network::Compute && fabric.devices[link.lower.device].role == tier &&
         upper != tier && (upper == Role::Spine || upper == Role::Core);
}

/// By device: the rate of its links from below over that of its uplinks, or 1 if that is little.
std::vector<double> tapersOf(Role tier, const Fabric& fabric) {
  std::vector<double> tapers(fabric.devices.size());
  std::vector<double> up(fabric.devices.size());
  for (const Link& link : fabric.links) {
    if (isUplinkOf(tier, fabric, link)) up[link.lower.device] += link.rate.value();
    if (link.network == Network::Compute && fabric.devices[link.lower.device].role != tier)
      tapers[link.upper.device] += link.rate.value();
  }
  for (std::size_t i = 0; i < tapers.size(); ++i)
    tapers[i] = up[i] > 0 && tapers[i] > leastTaper * up[i] ? tapers[i] / up[i] : 1;
  return tapers;
}

/// More links, not faster ones, since flows that collide on a fast link would not feel it. Only
/// what whole links cannot make up is added as speed.
void addUplinks(Fabric& fabric, Facility& facility) {
  constexpr double roundingSlack = 1e-6;
  for (const Role tier : tiersWithUplinks) {
    const std::vector<double> tapers = tapersOf(tier, fabric);
    for (int i = 0, links = countOf(fabric.links); i < links; ++i) {
      if (!isUplinkOf(tier, fabric, fabric.links[i])) continue;
      const double taper = tapers[fabric.links[i].lower.device];
      const auto parallel = static_cast<std::size_t>(taper + roundingSlack);
      fabric.links[i].rate = fabric.links[i].rate * (taper / static_cast<double>(parallel));
      fabric.links.insert(fabric.links.end(), parallel - 1, Link(fabric.links[i]));
      facility.lengthOfLink.insert(facility.lengthOfLink.end(), parallel - 1,
                                   Metres(facility.lengthOfLink[i]));
    }
  }
}

/// A server that is down has no ranks, so it takes nothing from the others' links.
bool harmsComputeNetwork(const FaultMask& faults, const Fabric& fabric) {
  const auto isComputeLink = [&](const auto& fault) {
    return fabric.links[fault.first].network == Network::Compute;
  };
  const auto carriesCompute = [&](const auto& fault) {
    const Device& device = fabric.devices[fault.first];
    return device.role == Role::Server ? fault.second > 0 : device.network == Network::Compute;
  };
  return std::ranges::any_of(faults.links, isComputeLink) ||
         std::ranges::any_of(faults.devices, carriesCompute);
}

}  // namespace

Remedies remediesFor(const Cluster& cluster) {
  const auto isTapered = [&](Role tier) {
    return std::ranges::max(tapersOf(tier, *cluster.fabric)) > 1;
  };
  return {.addsUplinks = std::ranges::any_of(tiersWithUplinks, isTapered),
          .repairs = harmsComputeNetwork(cluster.faults, *cluster.fabric),
          .joinsRooms =
              cluster.facility->rooms > 1 && cluster.facility->trunkLength > longestTrunkOfASite};
}

RemediedCluster::RemediedCluster(const Cluster& given, Remedies remedies, const Settings& settings,
                                 const CancelToken& cancel)
    : facility_(remedies.joinsRooms ? withoutTrunks(*given.facility, *given.fabric)
                                    : *given.facility) {
  if (remedies.addsUplinks) addUplinks(fabric_.emplace(*given.fabric), facility_);
  cluster_ = buildCluster(fabric_ ? *fabric_ : *given.fabric, facility_, settings,
                          remedies.repairs ? FaultMask() : given.faults, cancel);
  cluster_.library = given.library;
  // A NIC without a link may have been lent another's.
  for (std::size_t nic = 0; nic < given.nics.size(); ++nic) {
    if (cluster_.nics[nic].links.empty()) cluster_.nics[nic].links = given.nics[nic].links;
  }
}

}  // namespace weft
