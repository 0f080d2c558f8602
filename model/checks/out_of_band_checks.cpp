#include "model/checks/checks.h"
#include "model/checks/management_islands.h"
#include "model/core/integers.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/editing/graft.h"
#include "model/physical/racks/address_plan.h"
#include "model/sizing/drawn_shape.h"

namespace weft {
namespace {

constexpr FindingKind notManaged{
    "oob-missing", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "Out-of-band misses %1"),
    QT_TRANSLATE_NOOP("Weft", "Devices that cannot be reached when the fabric is down: %2 of %3."),
    QT_TRANSLATE_NOOP("Weft", "Complete out-of-band")};
constexpr FindingKind noConsole{
    "console-missing", Severity::Note, QT_TRANSLATE_NOOP("Weft", "No console server reaches %1"),
    QT_TRANSLATE_NOOP("Weft", "Switches whose serial console is not connected: %2 of %3."),
    QT_TRANSLATE_NOOP("Weft", "Complete out-of-band")};
constexpr FindingKind onlyInBand{
    "oob-through-fabric", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Only the fabric leads to %1"),
    QT_TRANSLATE_NOOP("Weft",
                      "Devices whose management port is joined to the rest of the out-of-band "
                      "network only through another network, or not at all: %2 of %3."),
    QT_TRANSLATE_NOOP("Weft", "Complete out-of-band")};
constexpr FindingKind onFrontend{
    "oob-on-frontend", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The front end joins the out-of-band switches"),
    QT_TRANSLATE_NOOP("Weft",
                      "Only a VLAN keeps management apart, and it is lost if the front end fails."),
    QT_TRANSLATE_NOOP("Weft", "Give them a pair of their own")};
constexpr FindingKind pdusNotManaged{
    "oob-missing", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "Out-of-band misses PDUs"),
    QT_TRANSLATE_NOOP("Weft",
                      "PDUs without a free copper port within 100 m in their room: %1 of %2. Add "
                      "an out-of-band switch.")};
constexpr FindingKind subnetTooSmall{
    "oob-subnet-too-small", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The management subnet is too small"),
    QT_TRANSLATE_NOOP("Weft", "A subnet for each out-of-band switch takes a /%1."),
    QT_TRANSLATE_NOOP("Weft", "Use 10.0.0.0/%1")};

/// Marks the largest set of out-of-band switches that are joined among themselves.
std::vector<bool> mainManagementNetwork(const Fabric& fabric) {
  const std::vector<int> islands = managementIslands(fabric, [](int /*link*/) { return true; });
  std::vector<int> members(islands.size());
  for (const int island : islands) {
    if (island >= 0) ++members[island];
  }
  const auto largest = std::ranges::max_element(members) - members.begin();
  std::vector<bool> isInMain(islands.size());
  for (int device = 0; device < countOf(islands); ++device)
    isInMain[device] = islands[device] == largest;
  return isInMain;
}

void restoreOutOfBand(Scenario& scenario) {
  Design& design = scenario.design;
  std::erase_if(design.deleted, [](const ItemId& id) { return id.text.startsWith("oob."); });
  for (Group& group : design.groups) {
    if (group.network == Network::OutOfBand) group.pins.clear();
  }
  applySettings(scenario, {{setting::networks.key, scenario.settings.text(setting::networks)}});
}

/// To the switches that were drawn for it, where there are any and the group has no link to them.
void manageInDrawing(Scenario& scenario, const ItemId& group) {
  const Design& design = scenario.design;
  if (mainGroup(design, scenario.catalog, Network::OutOfBand, Role::Leaf) == nullptr ||
      design.isManaged(group))
    return redrawNetwork(scenario, Network::OutOfBand);
  manageTheUnmanaged(scenario);
}

struct Reach {
  int managementPorts = 0;
  bool hasMainPath = false;
  bool hasConsole = false;
};

std::vector<Reach> reachOfDevices(const Fabric& fabric) {
  const std::vector<bool> isInMain = mainManagementNetwork(fabric);
  std::vector<Reach> reach(fabric.devices.size());
  for (const Link& link : fabric.links) {
    if (link.network != Network::OutOfBand) continue;
    for (const auto& [port, peer] : {std::pair(link.lower, link.upper), {link.upper, link.lower}}) {
      const PortUse use = fabric.bankOf(port).use;
      reach[port.device].hasConsole |= use == PortUse::Console;
      reach[port.device].managementPorts += use == PortUse::Management ? 1 : 0;
      reach[port.device].hasMainPath |= use == PortUse::Management && isInMain[peer.device];
    }
  }
  return reach;
}

}  // namespace

void checkOutOfBand(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Fabric& fabric = inventory.fabric;
  if (std::ranges::count(scenario.settings.get(setting::networks), Network::OutOfBand) == 0 ||
      fabric.devices.empty())
    return;
  const std::vector<Reach> reach = reachOfDevices(fabric);
  const bool hasConsoleServers =
      std::ranges::any_of(reach, &Reach::hasConsole) || scenario.settings.get(setting::consoles);
  for (int i = 0; i < countOf(fabric.design.groups); ++i) {
    const Group& group = fabric.design.groups[i];
    if (group.network == Network::OutOfBand && isSwitch(group.role)) continue;
    const auto report = [&](const FindingKind& kind, const auto& isFaulty) {
      const IndexRange range = fabric.devicesOfGroup[i];
      const auto count =
          std::count_if(reach.begin() + range.first, reach.begin() + range.end(), isFaulty);
      if (count == 0) return;
      findings.push_back(
          {&kind, group.id, {group.name, Value::count(count), Value::count(group.count)}});
      if (!group.id.isDrawn()) findings.back().fix = restoreOutOfBand;
      if (isDrawing(fabric.design))
        findings.back().fix = [id = group.id](Scenario& edited) { manageInDrawing(edited, id); };
    };
    int ports = 0;
    bool hasConsole = false;
    for (const PortBank& bank : fabric.catalog.at(group.part).banks) {
      ports += bank.use == PortUse::Management ? bank.cages : 0;
      hasConsole |= bank.use == PortUse::Console;
    }
    report(notManaged,
           [&](const Reach& device) { return device.managementPorts < std::max(1, ports); });
    report(onlyInBand,
           [](const Reach& device) { return device.managementPorts > 0 && !device.hasMainPath; });
    if (hasConsole && hasConsoleServers)
      report(noConsole, [](const Reach& device) { return !device.hasConsole; });
  }
  for (const Bundle& bundle : fabric.design.bundles) {
    if (bundle.network == Network::Frontend && bundle.id.text.startsWith("oob.uplinks.")) {
      findings.push_back(
          {&onFrontend,
           bundle.id,
           {},
           bySetting({{setting::outOfBandUplinks.key, nameOf(OutOfBandUplinks::Own)}})});
    }
  }
  const std::vector<PduLink>& pdus = inventory.facility.pduLinks;
  if (const auto missed = std::ranges::count_if(pdus, [](const PduLink& pdu) { return !pdu.port; });
      missed > 0)
    findings.push_back({&pdusNotManaged, {}, {Value::count(missed), Value::count(countOf(pdus))}});
  if (const auto prefix = prefixLacking(fabric, scenario.settings))
    findings.push_back(
        {&subnetTooSmall,
         {},
         {Value::count(*prefix)},
         bySetting({{setting::oobSubnet.key, QString("10.0.0.0/%1").arg(*prefix)}})});
}

}  // namespace weft
