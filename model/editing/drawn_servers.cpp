#include "model/editing/drawn_servers.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/editing/drawing.h"
#include "model/editing/drawn_changes.h"
#include "model/editing/redraw.h"
#include "model/physical/bom/inventory.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/part_choice.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

/// False if the groups cannot be linked in full. Links that are drawn already stay as they are.
bool linkAsProposed(Scenario& scenario, const ItemId& lower, const ItemId& upper) {
  if (std::ranges::any_of(scenario.design.bundles, [&](const Bundle& bundle) {
        return bundle.lower == lower && bundle.upper == upper;
      }))
    return true;
  try {
    addBundle(scenario, proposeBundle(scenario, lower, upper));
  } catch (const InputError&) {
    return false;
  }
  return std::ranges::none_of(uncheckedInventory(scenario).findings, [&](const Finding& finding) {
    const Bundle* bundle = scenario.design.bundle(finding.subject);
    return bundle != nullptr && finding.severity() == Severity::Error &&
           bundle->network == scenario.design.group(upper)->network;
  });
}

bool linkComputeTiers(Scenario& scenario, ItemId lower) {
  for (const Role role : {Role::Leaf, Role::Spine, Role::Core}) {
    const Group* group = mainGroup(scenario.design, scenario.catalog, Network::Compute, role);
    if (group == nullptr) return role != Role::Leaf;
    const ItemId upper = group->id;
    if (!linkAsProposed(scenario, lower, upper)) return false;
    lower = upper;
  }
  return true;
}

}  // namespace

bool awaitsServers(const Design& design) {
  return !design.isSized && !isDrawing(design) &&
         std::ranges::any_of(design.groups, [](const Group& group) {
           return group.network == Network::Compute && isSwitch(group.role);
         });
}

QStringList addServersToDrawing(Scenario& scenario) {
  const Scenario before = scenario;
  const Settings& settings = before.settings;
  const Part part = chooseServer(settings, scenario.catalog);
  const int hosts = hostsPerServer(part);
  const int count = settings.find(setting::servers)
                        .value_or(ceilDiv(settings.get(setting::gpus), hosts * part.server->gpus));
  const ItemId servers = addGroup(scenario, part, Role::Server, Network::Compute, count * hosts);
  std::set<Network> sized;
  const auto sizeAnew = [&](Network network) {
    redrawNetwork(scenario, network);
    sized.insert(network);
  };
  if (Scenario linked = scenario; linkComputeTiers(linked, servers)) {
    scenario = std::move(linked);
  } else {
    sizeAnew(Network::Compute);
  }
  for (const Network network : {Network::Storage, Network::Frontend, Network::OutOfBand}) {
    const Group* leaves = mainGroup(scenario.design, scenario.catalog, network, Role::Leaf);
    if (leaves == nullptr) continue;
    if (Scenario linked = scenario; linkAsProposed(linked, servers, leaves->id)) {
      scenario = std::move(linked);
    } else {
      sizeAnew(network);
    }
  }
  return sizedAnewText(sized) << changesToDrawing(before, scenario);
}

}  // namespace weft
