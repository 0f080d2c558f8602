#include "model/sizing/compute_network.h"

#include "model/base/integers.h"
#include "model/sizing/clos.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

void addUpperTiers(Design& design, const ClosPlan& plan, const Part& part, BitRate rate) {
  const bool hasCores = plan.cores > 0;
  design.groups.push_back({sized::spines, "spine", Role::Spine, Network::Compute, part.id,
                           plan.spines, hasCores ? sized::zone : ItemId{},
                           hasCores ? plan.spinesPerZone : 1});
  const int reached = hasCores ? plan.spinesPerZone : plan.spines;
  const bool isEven = plan.uplinksPerLeaf % reached == 0;
  design.bundles.push_back({sized::uplinks, sized::leaves, sized::spines, Network::Compute,
                            isEven ? Pattern::Mesh : Pattern::Spread,
                            isEven ? plan.uplinksPerLeaf / reached : plan.uplinksPerLeaf, rate});
  if (!hasCores) return;
  design.groups.push_back(
      {sized::cores, "core", Role::Core, Network::Compute, part.id, plan.cores});
  design.bundles.push_back({sized::coreLinks, sized::spines, sized::cores, Network::Compute,
                            Pattern::Stripe, plan.uplinksPerSpine, rate});
}

}  // namespace

void addComputeNetwork(Design& design, const Settings& requirements, Catalog& catalog) {
  const Part& server = chooseServer(requirements, catalog);
  const BitRate downRate = server.mainBank().portRate;
  const BitRate upRate = requirements.find(setting::uplinkRate).value_or(downRate);
  const Part& fabricSwitch = chooseSwitch(requirements, catalog, downRate, upRate);
  const ClosNeeds needs{
      .servers = requirements.find(setting::servers)
                     .value_or(ceilDiv(requirements.get(setting::gpus), server.server->gpus)),
      .linksPerServer = server.mainBank().ports(downRate),
      .wiring = requirements.get(setting::wiring),
      .switchPorts = fabricSwitch.mainBank(),
      .downRate = downRate,
      .upRate = upRate,
      .oversubscription = requirements.get(setting::oversubscription),
      .coreOversubscription = requirements.get(setting::coreOversubscription),
      .serversPerLeaf = requirements.find(setting::serversPerLeaf),
      .spines = requirements.find(setting::spines)};
  const ClosPlan plan = planClos(needs);

  const bool hasZones = plan.podsPerZone > 0;
  if (hasZones) design.blocks.push_back({sized::zone, "Zone"});
  design.blocks.push_back(
      {sized::pod, "Pod", hasZones ? sized::zone : ItemId{}, std::max(1, plan.podsPerZone)});
  design.groups.push_back({sized::servers, "server", Role::Server, Network::Compute, server.id,
                           needs.servers, sized::pod, plan.serversPerPod});
  design.groups.push_back({sized::leaves, "leaf", Role::Leaf, Network::Compute, fabricSwitch.id,
                           plan.leaves(), sized::pod, plan.leavesPerPod});
  design.bundles.push_back({sized::serverLinks, sized::servers, sized::leaves, Network::Compute,
                            needs.wiring == Wiring::Rail ? Pattern::Rail : Pattern::TopOfRack,
                            needs.linksPerServer});
  if (plan.spines > 0) {
    addUpperTiers(design, plan, fabricSwitch, upRate);
  } else if (plan.leaves() == 2) {
    // Listed, because the two leaves may be in different pods.
    design.bundles.push_back({.id = sized::peerLinks,
                              .lower = sized::leaves,
                              .upper = sized::leaves,
                              .pattern = Pattern::Explicit,
                              .rate = upRate,
                              .pairs = std::vector(plan.uplinksPerLeaf, DevicePair{0, 1})});
  }
}

}  // namespace weft
