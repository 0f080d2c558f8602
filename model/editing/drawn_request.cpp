#include "model/editing/drawn_request.h"

#include <algorithm>
#include <cmath>

#include "model/catalog/generic_parts.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/sizing/departures.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/part_choice.h"
#include "model/sizing/prerequisites.h"

namespace weft {
namespace {

bool isInForce(const SettingSpec& spec, const QString& value, const Scenario& scenario,
               const Settings& drawn) {
  if (&spec == &setting::gpus) {
    // A size is rounded up to whole servers.
    const qint64 beyond = drawn.get(setting::gpus) - value.toLongLong();
    return beyond >= 0 && beyond * drawn.get(setting::servers) < drawn.get(setting::gpus);
  }
  if (&spec == &setting::networks) return spec.canonical("compute," + value) == drawn.text(spec);
  if (&spec == &setting::halls) return value.toInt() == hallsIn(scenario.design);
  if (!drawn.isSet(spec)) return value == scenario.settings.text(spec);
  // As far as a ratio is shown.
  if (spec.kind == ValueKind::Ratio)
    return std::abs(value.toDouble() - drawn.text(spec).toDouble()) < 0.005;
  return value.compare(drawn.text(spec), Qt::CaseInsensitive) == 0 ||
         meansTheSame(spec, value, drawn.text(spec), scenario.catalog);
}

/// The stored settings, with the hardware and the shape of the drawing in place of their own. It
/// leaves open what sizing would choose alike, so that it can follow another change.
Settings likeTheDrawing(const Scenario& scenario, const Settings& drawn, bool takesBlueprint) {
  using namespace setting;
  using Specs = std::initializer_list<const SettingSpec*>;
  Settings like = scenario.settings;
  for (const SettingSpec* spec :
       Specs{&servers,    &gpu,         &gpusPerServer, &nicsPerServer,  &nic,
             &nicRate,    &switchPorts, &spinePorts,    &spineSwitch,    &coreSwitch,
             &spines,     &tiers,       &railsPerLeaf,  &serversPerLeaf, &planes,
             &uplinkRate, &halls,       &growTo,        &wiring,         &oversubscription})
    like.unset(*spec);
  const auto take = [&](Specs specs) {
    for (const SettingSpec* spec : specs) {
      if (drawn.isSet(*spec)) like.set(*spec, drawn.text(*spec));
    }
  };
  take({&gpus, &server, &networks, &storageNodes, &halls});
  const Catalog& catalog = scenario.catalog;
  const Design& design = scenario.design;
  if (catalog.named(PartKind::Server, drawn.get(server)).id !=
      mainGroup(design, catalog, Network::Compute, Role::Server)->part)
    take({&nic});
  if (takesBlueprint) return like;
  take({&transport, &vendor, &switchModel, &wiring, &storageSwitch, &frontendSwitch});
  if (drawn.text(spineSwitch) != drawn.text(switchModel)) take({&spineSwitch});
  if (drawn.text(coreSwitch) != drawn.text(spineSwitch)) take({&coreSwitch});
  if (drawn.find(planes) > 1) take({&planes});
  // Spare uplinks are those of leaves that are not full yet.
  if (drawn.get(oversubscription) > 1) take({&oversubscription});
  like.unset(coreOversubscription);
  if (drawn.get(coreOversubscription) > 1) take({&coreOversubscription});
  for (const Bundle& bundle : design.bundles) {
    if (design.group(bundle.lower)->role != Role::Storage) continue;
    const Network carrier = design.group(bundle.upper)->network;
    if (carrier == Network::Compute) like.set(storageFabric, nameOf(StorageFabric::Shared));
    if (carrier == Network::Frontend && !drawn.isSet(storageSwitch))
      like.set(storageFabric, nameOf(StorageFabric::Frontend));
  }
  return like;
}

/// A server whose NICs are bought apart stays, and takes others. So does a stand-in to which an
/// import gave ports of its own.
void keepServerWithOtherNics(Settings& wanted, Catalog& catalog) {
  const auto name = wanted.find(setting::server);
  const auto rate = wanted.find(setting::nicRate);
  if (!name || !rate || wanted.isSet(setting::nic)) return;
  const Part& server = catalog.named(PartKind::Server, *name);
  const bool isParticular = !server.vendor.isEmpty() || server.id.contains("-with");
  if (isParticular && !server.server->nicsBuiltIn && server.mainBank().portRate != *rate)
    wanted.set(setting::nic, genericNic(catalog, *rate).id);
}

}  // namespace

bool DrawnRequest::changes(std::initializer_list<const SettingSpec*> specs) const {
  return std::ranges::any_of(specs,
                             [&](const SettingSpec* spec) { return changed.contains(spec); });
}

bool DrawnRequest::changesServers() const {
  return std::ranges::any_of(changed, [](const SettingSpec* spec) { return namesSystem(*spec); });
}

bool DrawnRequest::changesSwitches() const {
  using namespace setting;
  return changes({&vendor, &transport, &switchModel, &switchPorts});
}

DrawnRequest requestOfDrawing(Scenario& scenario, const std::vector<Assignment>& assignments) {
  using namespace setting;
  DrawnRequest request{requirementsOfDrawing(scenario)};
  std::vector<Assignment> changes;
  Settings restated;
  for (const Assignment& assignment : assignments) {
    const SettingSpec& spec = settingByKey(assignment.key);
    const QString value = spec.canonical(assignment.value);
    if (!spec.resizes || value.isEmpty()) continue;
    request.assigned.insert(&spec);
    if (isInForce(spec, value, scenario, request.inForce)) {
      restated.set(spec, value);
    } else {
      request.changed.insert(&spec);
      changes.push_back(assignment);
    }
  }
  Scenario like = scenario;
  like.settings = likeTheDrawing(scenario, request.inForce, request.changes({&blueprint}));
  assignSettings(like, changes);
  Settings& wanted = request.wanted = like.settings;
  wanted.overlay(restated);
  wanted.unset(growTo);
  if (request.changesServers() && !request.assigned.contains(&planes) &&
      !request.changes({&blueprint}))
    wanted.unset(planes);
  if (request.changes({&nicRate})) keepServerWithOtherNics(wanted, scenario.catalog);
  // Nobody asked for the drawing's vendor, so it may give way to one that has the transport.
  if (request.changes({&transport}) && !request.assigned.contains(&vendor) &&
      switchesOf(wanted, scenario.catalog, wanted.text(vendor), wanted.get(transport)).empty())
    wanted.unset(vendor);
  // Likewise a transport that was only drawn gives way to a vendor that has none but Ethernet.
  const auto sells = [&](Transport kind) {
    return !switchesOf(wanted, scenario.catalog, wanted.text(vendor), kind).empty();
  };
  if (request.changes({&vendor}) && !request.assigned.contains(&transport) &&
      !wanted.isSet(switchModel) && scenario.settings.find(transport) != Transport::InfiniBand &&
      !sells(wanted.get(transport)) && sells(Transport::Roce)) {
    wanted.set(transport, nameOf(Transport::Roce));
    request.changed.insert(&transport);
  }
  return request;
}

}  // namespace weft
