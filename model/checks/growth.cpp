#include "model/checks/growth.h"

#include "model/checks/take_inventory.h"
#include "model/core/integers.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/editing/apply_settings.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

using Owned = std::map<std::tuple<Network, QString, QString, int>, qint64>;

Bom stillToBuy(const Bom& needed, Owned& owned, int phase) {
  Bom purchases{.parts = needed.parts};
  for (BomLine line : needed.lines) {
    qint64& have = owned[{line.network, line.part->id, line.option, line.room}];
    const qint64 more = line.quantity - have;
    if (more <= 0) continue;
    line.power = line.power * (static_cast<double>(more) / static_cast<double>(line.quantity));
    have = std::exchange(line.quantity, more);
    line.phase = phase;
    purchases.lines.push_back(std::move(line));
  }
  purchases.addUp(needed.cost.currency());
  return purchases;
}

/// A link stays where the next phase still joins the same two devices.
std::vector<MovedCable> movedCables(const Fabric& before, const Fabric& after) {
  std::vector<IndexRange> laterDevices;
  laterDevices.reserve(before.design.groups.size());
  for (const Group& group : before.design.groups) laterDevices.push_back(after.devicesOf(group.id));
  const auto later = [&](int device) {
    const IndexRange range = laterDevices[before.devices[device].group];
    return before.devices[device].ordinal < range.count
               ? range.first + before.devices[device].ordinal
               : -1;
  };
  std::map<std::tuple<int, Network, int>, int> unclaimed;
  for (const Link& link : after.links)
    ++unclaimed[{link.lower.device, link.network, link.upper.device}];
  const auto claim = [&](auto entry) {
    if (--entry->second == 0) unclaimed.erase(entry);
  };
  std::vector<const Link*> displaced;
  for (const Link& link : before.links) {
    const auto same =
        unclaimed.find({later(link.lower.device), link.network, later(link.upper.device)});
    if (same != unclaimed.end()) {
      claim(same);
    } else {
      displaced.push_back(&link);
    }
  }
  std::vector<MovedCable> moves;
  for (const Link* link : displaced) {
    const int device = later(link->lower.device);
    moves.push_back({link->network, before.deviceName(link->lower.device),
                     before.deviceName(link->upper.device)});
    const Device& oldPeer = before.devices[link->upper.device];
    for (auto next = unclaimed.lower_bound({device, link->network, 0});
         next != unclaimed.end() && std::get<0>(next->first) == device; ++next) {
      const int peer = std::get<2>(next->first);
      if (after.devices[peer].role != oldPeer.role ||
          after.devices[peer].part->kind != oldPeer.part->kind ||
          std::get<1>(next->first) != link->network)
        continue;
      moves.back().to = after.deviceName(peer);
      claim(next);
      break;
    }
  }
  return moves;
}

/// Fills the places that the design has kept. Today's rules might plan another network than the
/// one that an earlier Weft quoted.
void growAsPlanned(Design& design, int servers) {
  const Group hosts = *design.group(sized::servers);
  for (Group& group : design.groups) {
    if (group.planned <= group.count || group.pins.contains(Pin::Count)) continue;
    int count = static_cast<int>(ceilDiv<qint64>(qint64{group.planned} * servers, hosts.planned));
    if (isSwitch(group.role)) count += count % 2;
    if (group.id != hosts.id && !group.block.isNull())
      count = ceilDiv(servers, design.devicesPerInstance(hosts, group.block)) * group.perBlock;
    group.count = std::clamp(count, group.count, group.planned);
    if (group.count == group.planned) group.planned = 0;
  }
}

/// The drawn ones, and as many more as sizing would add. Empty if there are none, or they are
/// pinned.
std::optional<int> storageNodesAt(const Scenario& scenario, int gpusToday, int gpus) {
  const Group* nodes =
      mainGroup(scenario.design, scenario.catalog, Network::Storage, Role::Storage);
  if (nodes == nullptr || scenario.settings.isSet(setting::storageNodes)) return std::nullopt;
  const int each = scenario.settings.get(setting::gpusPerStorageNode);
  return nodes->count + ceilDiv(gpus, each) - ceilDiv(gpusToday, each);
}

/// Today's phase is the drawing as it stands. Each later one grows from the last at its ratio.
std::vector<Scenario> growDrawing(const Scenario& scenario) {
  std::vector<Scenario> scenarios{scenario};
  if (!scenario.settings.isSet(setting::growTo)) return scenarios;
  const Design& design = scenario.design;
  const DrawnShape shape = shapeOf(design, scenario.catalog);
  const Group& servers = *mainGroup(design, scenario.catalog, Network::Compute, Role::Server);
  const Part& part = scenario.catalog.at(servers.part);
  const int unit =
      part.server->gpus * (servers.block.isNull() ? hostsPerServer(part) : servers.perBlock);
  const int target = scenario.settings.get(setting::growTo);
  const int steps = scenario.settings.get(setting::growthPhases) - 1;
  int reached = shape.gpus;
  for (int step = 1; step <= steps && reached < target; ++step) {
    const int even = shape.gpus + (target - shape.gpus) * step / steps;
    const int size = std::min(target, ceilDiv(even, unit) * unit);
    if (size <= reached) continue;
    reached = size;
    std::vector<Assignment> change{{setting::gpus.key, QString::number(size)}};
    if (const auto nodes = storageNodesAt(scenario, shape.gpus, size))
      change.push_back({setting::storageNodes.key, QString::number(*nodes)});
    Scenario phase = scenarios.back();
    // Uplinks that were laid ahead of their servers are not taken out.
    Scenario filled = phase;
    applySettings(filled, change);
    const double ratio = std::max(1.0, shape.oversubscription.value_or(1));
    if (shapeOf(filled.design, filled.catalog).oversubscription > ratio + 0.005) {
      change.push_back({setting::oversubscription.key, QString::number(ratio)});
      applySettings(phase, change);
    } else {
      phase = std::move(filled);
    }
    scenarios.push_back(std::move(phase));
  }
  return scenarios;
}

}  // namespace

Bom GrowthPlan::allPurchases() const {
  Bom all;
  for (const GrowthPhase& phase : phases) {
    for (BomLine line : phase.purchases.lines) {
      if (all.parts.find(line.part->id) == nullptr) all.parts.add(*line.part);
      line.part = all.parts.find(line.part->id);
      all.lines.push_back(std::move(line));
    }
  }
  all.addUp(phases.front().purchases.cost.currency());
  return all;
}

std::vector<Scenario> growthScenarios(const Scenario& scenario) {
  if (isDrawing(scenario.design)) return growDrawing(scenario);
  std::vector<Scenario> scenarios{scenario};
  const Group* servers = scenario.design.group(sized::servers);
  if (servers == nullptr || servers->planned <= servers->count) return scenarios;
  const int steps = scenario.settings.get(setting::growthPhases) - 1;
  const int perPod = scenario.design.devicesPerInstance(*servers, sized::pod);
  int reached = servers->count;
  for (int step = 1; step <= steps; ++step) {
    // Even steps, each rounded up to whole pods.
    const int even = servers->count + (servers->planned - servers->count) * step / steps;
    const int size = std::min(servers->planned, ceilDiv(even, perPod) * perPod);
    if (size <= reached) continue;
    reached = size;
    Scenario& phase = scenarios.emplace_back(scenario);
    if (scenario.catalog.edition() == Edition::First &&
        scenario.settings.get(setting::growth) != GrowthPolicy::AsNeeded) {
      growAsPlanned(phase.design, size);
    } else {
      keepHandEdits(phase.design, sizePhase(phase.settings, phase.catalog, size));
    }
  }
  return scenarios;
}

GrowthPlan planGrowth(const Scenario& scenario, const CancelToken& cancel) {
  GrowthPlan plan;
  Owned owned;
  Fabric before;
  for (const Scenario& phase : growthScenarios(scenario)) {
    Inventory inventory = takeInventory(phase, cancel);
    std::erase_if(inventory.findings, [](const Finding& finding) { return !hasErrors({finding}); });
    plan.phases.push_back(
        {inventory.counts.gpus, countOf(inventory.facility.racks), inventory.bom.power,
         stillToBuy(inventory.bom, owned, countOf(plan.phases)),
         plan.phases.empty() ? std::vector<MovedCable>() : movedCables(before, inventory.fabric),
         inventory.findings});
    before = std::move(inventory.fabric);
  }
  return plan;
}

}  // namespace weft
