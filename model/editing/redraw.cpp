#include "model/editing/redraw.h"

#include <algorithm>
#include <cmath>

#include "model/core/error.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/editing/drawing.h"
#include "model/editing/drawn_changes.h"
#include "model/editing/drawn_counts.h"
#include "model/editing/drawn_faults.h"
#include "model/editing/drawn_parts.h"
#include "model/editing/graft.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

using Networks = std::set<Network>;

Networks networksIn(const Settings& settings) {
  const std::vector<Network> listed = settings.get(setting::networks);
  return {listed.begin(), listed.end()};
}

/// The networks that only sizing can give what is asked for.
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
  addIf(Network::Storage, request.changes({&storageFabric, &gpusPerStorageNode, &storageNodes,
                                           &storageServersPerLeaf, &storageOversubscription}));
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

class Redrawer {
 public:
  Redrawer(const Scenario& before, const DrawnRequest& request, Networks asked)
      : before_(before),
        request_(request),
        asked_(std::move(asked)),
        shape_(shapeOf(before.design, before.catalog)),
        harm_(before),
        start_(before) {}

  Scenario run() {
    removeUnwantedNetworks();
    notes_ << changeSideSwitches(start_, request_);
    if (Scenario edited = start_; !asked_.contains(Network::Compute) && editInPlace(edited)) {
      if (edited.design == before_.design && asked_.empty()) return edited;
      if (auto mended = withSizedNetworks(edited, asked_)) return std::move(*mended);
    }
    Networks networks = asked_;
    networks.insert(Network::Compute);
    // What stood in the old pods has no place in the new ones.
    for (const Group& group : start_.design.groups) {
      if (!group.block.isNull()) networks.insert(group.network);
    }
    return *withSizedNetworks(start_, networks);
  }

  [[nodiscard]] QStringList notes(const Scenario& after) const {
    QStringList notes;
    QStringList names;
    for (const Network network : sized_) names << networkTitle(network);
    if (!sized_.empty()) notes << Tr::tr("Sized anew by Weft's rules: %1.").arg(names.join(", "));
    const DrawnShape shape = shapeOf(after.design, after.catalog);
    if (!shape_.isRegular && (hasNewUplinks_ || sized_.contains(Network::Compute)))
      notes << (shape.isRegular ? Tr::tr("The compute network was irregular, and is regular now.")
                                : Tr::tr("The uplinks are now even, whatever they were before."));
    if (request_.changes({&setting::oversubscription}) && !shape.oversubscription)
      notes << Tr::tr("The leaves have no uplinks, so oversubscription does not apply.");
    return notes << changesToDrawing(before_, after) << notes_;
  }
  [[nodiscard]] bool hasSized(Network network) const { return sized_.contains(network); }

 private:
  void removeUnwantedNetworks() {
    if (!request_.changes({&setting::networks})) return;
    Networks unwanted = networksIn(request_.inForce);
    for (const Network network : networksIn(request_.wanted)) unwanted.erase(network);
    unwanted.erase(Network::Compute);
    std::vector<ItemId> ids;
    for (const Group& group : start_.design.groups) {
      if (unwanted.contains(group.network)) ids.push_back(group.id);
    }
    removeItems(start_, ids);
  }

  [[nodiscard]] int gpusWanted(Catalog& catalog) const {
    const auto servers = request_.wanted.find(setting::servers);
    if (!servers) return request_.wanted.get(setting::gpus);
    const Part& server = chooseServer(request_.wanted, catalog);
    return static_cast<int>(std::min<qint64>(
        qint64{*servers} * hostsPerServer(server) * server.server->gpus, limit::gpus + 1));
  }

  bool editInPlace(Scenario& edited) {
    using namespace setting;
    if (request_.changesServers() && !changeServers(edited, request_)) return false;
    if ((request_.changesServers() || request_.changes({&gpus, &servers})) &&
        !resizeServers(edited, gpusWanted(edited.catalog)))
      return false;
    requireExpandable(edited.design, edited.catalog);
    changeSwitches(edited, request_);
    if (shape_.tiers == 0) return true;
    const DrawnShape shape = shapeOf(edited.design, edited.catalog);
    const Part& server = edited.catalog.at(
        mainGroup(edited.design, edited.catalog, Network::Compute, Role::Server)->part);
    const BitRate linkRate =
        request_.changesServers() ? server.mainBank().portRate / shape_.planes : shape_.serverRate;
    if (shape.serverRate < linkRate || shape.fabrics != shape_.fabrics) return false;
    if (request_.changesSwitches() &&
        choosePlanes(request_.wanted, edited.catalog, server) != shape_.planes)
      return false;
    return !shape.oversubscription ? !request_.changes({&spines}) : followRatio(edited, shape);
  }

  /// More servers raise the ratio, as they do when drawn. Other NICs leave it as it was.
  bool followRatio(Scenario& edited, const DrawnShape& shape) {
    using namespace setting;
    const bool isStated = request_.assigned.contains(&oversubscription);
    const bool hasOtherUplinks = request_.changes({&spines, &uplinkRate});
    if (!isStated && !hasOtherUplinks && shape.serverRate == shape_.serverRate) return true;
    UplinkWish wish{isStated ? request_.wanted.get(oversubscription)
                             : shape_.oversubscription.value_or(1)};
    if (!hasOtherUplinks && std::abs(wish.oversubscription - *shape.oversubscription) < 0.005)
      return true;
    if (request_.assigned.contains(&spines)) wish.spines = request_.wanted.get(spines);
    if (request_.assigned.contains(&uplinkRate)) wish.rate = request_.wanted.get(uplinkRate);
    hasNewUplinks_ = true;
    return layUplinks(edited, wish);
  }

  /// From the most like the drawing to the least.
  [[nodiscard]] std::vector<Settings> settingsToTry(const Scenario& drawn,
                                                    const Networks& networks) const {
    using namespace setting;
    const Settings shape = requirementsOfDrawing(drawn);
    const bool keepsCompute = !networks.contains(Network::Compute);
    std::vector<Settings> all{request_.wanted};
    if (networks == Networks{Network::Compute}) all[0].set(setting::networks, "compute");
    const auto addWith = [&](std::initializer_list<const SettingSpec*> specs) {
      Settings pinned = all.front();
      for (const SettingSpec* spec : specs) {
        if (shape.isSet(*spec) && !pinned.isSet(*spec)) pinned.set(*spec, shape.text(*spec));
      }
      all.insert(all.begin(), pinned);
    };
    Settings loose = all.front();
    if (!request_.changes({&blueprint, &wiring, &planes})) {
      if (shape.find(railsPerLeaf) == 1) addWith({&railsPerLeaf});
      if (keepsCompute || !(request_.changes({&gpus, &servers, &railsPerLeaf}) ||
                            request_.changesServers() || request_.changesSwitches()))
        addWith({&railsPerLeaf, &serversPerLeaf});
      if (keepsCompute) addWith({&spines, &uplinkRate});
    }
    for (const SettingSpec* spec : std::initializer_list<const SettingSpec*>{
             &storageSwitch, &frontendSwitch, &coreSwitch, &spineSwitch, &switchModel}) {
      if (!loose.isSet(*spec) || request_.assigned.contains(spec)) continue;
      loose.unset(*spec);
      all.push_back(loose);
    }
    return all;
  }

  [[nodiscard]] Design sizeLike(Scenario& drawn, const Networks& networks) const {
    const std::vector<Settings> all = settingsToTry(drawn, networks);
    for (const Settings& settings : std::span(all).first(all.size() - 1)) {
      try {
        return sizeDesign(settings, drawn.catalog);
      } catch (const InputError&) {
        continue;
      }
    }
    return sizeDesign(all.back(), drawn.catalog);
  }

  /// Sizes these networks anew, and any other that this leaves harmed. Nothing if that is the
  /// compute network.
  std::optional<Scenario> withSizedNetworks(const Scenario& drawn, Networks networks) {
    while (true) {
      Scenario result = drawn;
      if (!networks.empty()) graftNetworks(result, sizeLike(result, networks), networks, asked_);
      const std::size_t known = networks.size();
      const Networks harmed = harm_.networksHarmedIn(result);
      if (harmed.contains(Network::Compute) && !networks.contains(Network::Compute) &&
          (drawn.design != start_.design || networks.empty()))
        return std::nullopt;
      for (const Network network : harmed) {
        if (network != Network::Compute) networks.insert(network);
      }
      if (networks.size() > known) continue;
      sized_ = networks;
      return result;
    }
  }

  const Scenario& before_;
  const DrawnRequest& request_;
  Networks asked_;
  DrawnShape shape_;
  HarmToDrawing harm_;
  Scenario start_;  ///< with the changes that do not depend on the compute network
  Networks sized_;
  bool hasNewUplinks_ = false;
  QStringList notes_;
};

/// A module or cable that was chosen by name was chosen for the parts at its ends.
QStringList dropMediaOfOldParts(Scenario& scenario, const Design& before) {
  QStringList notes;
  Design& design = scenario.design;
  const auto isSwapped = [&](const ItemId& id) {
    return before.group(id) != nullptr && before.group(id)->part != design.group(id)->part;
  };
  for (Bundle& bundle : design.bundles) {
    const Part* media = scenario.catalog.find(bundle.media);
    if (media == nullptr || !(isSwapped(bundle.lower) || isSwapped(bundle.upper))) continue;
    notes << Tr::tr("%1, which you had chosen, gives way to the cheapest that fits.")
                 .arg(media->name());
    bundle.media.clear();
  }
  return notes;
}

QStringList redrawWith(Scenario& scenario, const DrawnRequest& request, const Networks& asked) {
  const Scenario before = scenario;
  Redrawer redrawer(before, request, asked);
  scenario = redrawer.run();
  QStringList notes = redrawer.notes(scenario) << dropMediaOfOldParts(scenario, before.design);
  if (redrawer.hasSized(Network::Compute) && !scenario.importedNames.cables.isEmpty()) {
    scenario.importedNames.cables.clear();
    scenario.design.floor.runs.clear();
    notes << Tr::tr("The imported port names and cable lengths no longer apply.");
  }
  return notes;
}

}  // namespace

QStringList redraw(Scenario& scenario, const DrawnRequest& request) {
  return request.changed.empty() ? QStringList()
                                 : redrawWith(scenario, request, networksToSize(request));
}

void redrawNetwork(Scenario& scenario, Network network) {
  DrawnRequest request = requestOfDrawing(scenario, {});
  request.wanted.set(setting::networks,
                     request.wanted.text(setting::networks) + ',' + nameOf(network));
  redrawWith(scenario, request, {network});
}

}  // namespace weft
