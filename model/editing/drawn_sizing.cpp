#include "model/editing/drawn_sizing.h"

#include <span>

#include "model/core/error.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

/// From the most like the drawing to the least.
std::vector<Settings> settingsToTry(const Scenario& drawn, const Networks& networks,
                                    const DrawnRequest& request) {
  using namespace setting;
  const Settings shape = requirementsOfDrawing(drawn);
  const bool keepsCompute = !networks.contains(Network::Compute);
  std::vector<Settings> all{request.wanted};
  if (networks == Networks{Network::Compute}) all[0].set(setting::networks, "compute");
  const auto addWith = [&](std::initializer_list<const SettingSpec*> specs) {
    Settings pinned = all.front();
    for (const SettingSpec* spec : specs) {
      if (shape.isSet(*spec) && !pinned.isSet(*spec)) pinned.set(*spec, shape.text(*spec));
    }
    all.insert(all.begin(), pinned);
  };
  Settings loose = all.front();
  if (!request.changes({&blueprint, &wiring, &planes})) {
    if (shape.find(railsPerLeaf) == 1) addWith({&railsPerLeaf});
    if (keepsCompute || !(request.changes({&gpus, &servers, &railsPerLeaf}) ||
                          request.changesServers() || request.changesSwitches())) {
      addWith({&railsPerLeaf, &serversPerLeaf});
      if (!request.changes({&spines, &halls, &serversPerZone})) addWith({&tiers});
    }
    if (keepsCompute) addWith({&spines, &uplinkRate});
  }
  for (const SettingSpec* spec : std::initializer_list<const SettingSpec*>{
           &storageSwitch, &frontendSwitch, &coreSwitch, &spineSwitch, &switchModel}) {
    if (!loose.isSet(*spec) || request.assigned.contains(spec)) continue;
    loose.unset(*spec);
    all.push_back(loose);
  }
  return all;
}

}  // namespace

Networks networksIn(const Settings& settings) {
  const std::vector<Network> listed = settings.get(setting::networks);
  return {listed.begin(), listed.end()};
}

Networks networksToSize(const DrawnRequest& request) {
  using namespace setting;
  const Networks drawn = networksIn(request.inForce);
  const Networks wanted = networksIn(request.wanted);
  Networks asked;
  const auto addIf = [&](Network network, bool isAsked) {
    if (wanted.contains(network) &&
        (isAsked || !drawn.contains(network) || request.changes({&blueprint})))
      asked.insert(network);
  };
  addIf(Network::Storage,
        request.changes({&storageFabric, &gpusPerStorageNode, &storageServersPerLeaf,
                         &storageOversubscription}) ||
            (request.changes({&storageNodes}) && !request.inForce.isSet(storageNodes)));
  addIf(Network::Frontend,
        request.changes({&frontendFabric, &frontendOversubscription, &outsideRate, &borderLeaves,
                         &managementNodes, &fabricManagers, &outOfBandUplinks}));
  addIf(Network::OutOfBand, request.changes({&outOfBandUplinks, &consoles, &timeServers, &taps}));
  if (request.changes({&firewalls, &firewallModel, &loadBalancers, &loadBalancerModel}))
    asked.insert(Network::Frontend);
  const bool hasCores = request.inForce.find(tiers) == 3;
  const bool reshapes =
      request.changes({&wiring, &planes, &serversPerLeaf, &spineMultiple, &railsPerLeaf, &tiers,
                       &serversPerZone, &spinePorts, &halls}) ||
      (hasCores && request.changes({&coreOversubscription, &spinesByRail})) ||
      (request.changes({&storageFabric}) &&
       request.wanted.get(storageFabric) == StorageFabric::Shared) ||
      (request.changes({&frontendFabric}) &&
       request.wanted.get(frontendFabric) == FrontendFabric::Shared);
  if (request.changes({&blueprint}) || (reshapes && request.inForce.isSet(wiring)))
    asked.insert(Network::Compute);
  return asked;
}

Design sizeLike(Scenario& drawn, const Networks& networks, const DrawnRequest& request) {
  const std::vector<Settings> all = settingsToTry(drawn, networks, request);
  for (const Settings& settings : std::span(all).first(all.size() - 1)) {
    try {
      return sizeDesign(settings, drawn.catalog);
    } catch (const InputError&) {
      continue;
    }
  }
  return sizeDesign(all.back(), drawn.catalog);
}

}  // namespace weft
