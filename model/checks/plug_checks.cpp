#include <cmath>
#include <set>

#include "model/checks/checks.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/editing/new_catalog.h"
#include "model/physical/bom/media_fit.h"
#include "model/physical/fabric/ports.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

constexpr FindingKind nicTooSlow{
    "nic-cannot-run", Severity::Error, QT_TRANSLATE_NOOP("Weft", "The %1 cannot run %2 on %3"),
    QT_TRANSLATE_NOOP("Weft", "Its fastest link there is %4, so these links would not come up."),
    QT_TRANSLATE_NOOP("Weft", "Split each NIC into %5 planes")};
constexpr FindingKind nicLacksTransport{
    "nic-lacks-transport", Severity::Error, QT_TRANSLATE_NOOP("Weft", "The %1 does not run %2"),
    QT_TRANSLATE_NOOP("Weft", "Its links to the %3 would not come up."),
    QT_TRANSLATE_NOOP("Weft", "Use the %4")};
constexpr FindingKind fabricOnlyPorts{
    "fabric-only-ports", Severity::Error,
    QT_TRANSLATE_NOOP("Weft", "%1 uses fabric ports for ordinary links"),
    QT_TRANSLATE_NOOP("Weft",
                      "The %2 has %3 cages for Ethernet. Its other %4 carry cells, and join only "
                      "the leaves and spines of a scheduled fabric."),
    QT_TRANSLATE_NOOP("Weft", "Let Weft choose the switches")};
constexpr FindingKind liquidSwitch{
    "liquid-switch", Severity::Error, QT_TRANSLATE_NOOP("Weft", "%1 needs a liquid-cooled rack"),
    QT_TRANSLATE_NOOP("Weft", "Nothing says that the site has any: the servers are cooled by air."),
    QT_TRANSLATE_NOOP("Weft", "Cool with liquid")};
constexpr FindingKind mediaNotSold{"media-not-sold", Severity::Error,
                                   QT_TRANSLATE_NOOP("Weft", "%1 is not sold for the %2"), "%3",
                                   "%4"};

/// What is known of a part today. A stored project's own copy keeps what was known then.
const Part& asKnownToday(const Part& part, const Catalog& catalog) {
  const Part* shipped =
      catalog.edition() == Edition::First ? Catalog::shipped().find(part.id) : nullptr;
  return shipped != nullptr && shipped->kind == part.kind ? *shipped : catalog.at(part.id);
}

Value transportTerm(Transport transport) {
  return QString(transport == Transport::Roce ? "Ethernet" : "InfiniBand");
}

/// Whether they are the compute links that the settings for NICs change.
bool areServerLinks(const Design& design, const ItemId& bundle) {
  return isDrawing(design) ? design.bundle(bundle)->network == Network::Compute
                           : bundle == sized::serverLinks;
}

void offerOtherNic(Finding& finding, const Scenario& scenario, Transport transport, BitRate rate) {
  const Part* other = scenario.catalog.cheapest(PartKind::Nic, [&](const Part& part) {
    return part.nic && part.nic->cages == 1 && part.nic->topRate(transport) == rate &&
           part.nic->cageRate == rate && !part.codes.empty();
  });
  if (other == nullptr || !areServerLinks(scenario.design, finding.subject)) return;
  finding.arguments.emplace_back(other->name());
  finding.fix = bySetting({{"nic", other->id}});
}

void checkNicOf(const Scenario& scenario, const Fabric& fabric, const Link& link,
                Findings& findings) {
  const Part& server = *fabric.devices[link.lower.device].part;
  const Part& upper = *fabric.devices[link.upper.device].part;
  if (!server.server || !upper.transport) return;
  const Part* card = fabric.catalog.find(
      isOnNic(fabric, link.lower) ? server.server->nic : fabric.bankOf(link.lower).adapter);
  if (card == nullptr) return;
  const std::optional<NicSpec>& nic = asKnownToday(*card, fabric.catalog).nic;
  if (!nic || link.rate <= nic->topRate(*upper.transport)) return;
  const BitRate top = nic->topRate(*upper.transport);
  const ItemId& bundle = fabric.design.bundles[link.bundle].id;
  if (top == BitRate()) {
    findings.push_back({&nicLacksTransport,
                        bundle,
                        {card->name(), transportTerm(*upper.transport), upper.name()}});
    offerOtherNic(findings.back(), scenario, *upper.transport, link.rate);
    return;
  }
  const int planes = static_cast<int>(std::ceil(server.mainBank().portRate / top));
  findings.push_back(
      {&nicTooSlow,
       bundle,
       {card->name(), link.rate, transportTerm(*upper.transport), top, Value::count(planes)}});
  if (areServerLinks(scenario.design, bundle) && planes <= server.mainBank().mostPortsPerCage)
    findings.back().fix = bySetting({{setting::planes.key, QString::number(planes)}});
}

int cagesFor(const Part& part, PortUse use) {
  int cages = 0;
  for (const PortBank& bank : part.banks) cages += bank.use == use ? bank.cages : 0;
  return cages;
}

void letSizingChooseSwitches(Scenario& scenario) {
  for (Group& group : scenario.design.groups) {
    if (isSwitch(group.role) &&
        cagesFor(asKnownToday(scenario.catalog.at(group.part), scenario.catalog), PortUse::Fabric) >
            0)
      group.pins.erase(Pin::Part);
  }
  applySettings(scenario,
                {{setting::switchModel.key, {}}, {"spine-switch", {}}, {"core-switch", {}}});
}

/// Whether the group's switches need more cages for Ethernet than they have.
bool lacksEthernetCages(const Fabric& fabric, const Group& group, int cages) {
  const IndexRange devices = fabric.devicesOf(group.id);
  const auto isBeyond = [&](Port port) {
    return port.device >= devices.first && port.device < devices.end() &&
           fabric.bankOf(port).use == PortUse::Data && port.cage >= cages;
  };
  const auto asksForEthernet = [&](const Bundle& bundle) {
    const std::array uses = portUsesOf(fabric.design, fabric.catalog, bundle);
    return (bundle.lower == group.id && uses[0] == PortUse::Data) ||
           (bundle.upper == group.id && uses[1] == PortUse::Data);
  };
  return cages == 0 ? std::ranges::any_of(fabric.design.bundles, asksForEthernet)
                    : std::ranges::any_of(fabric.links, [&](const Link& link) {
                        return isBeyond(link.lower) || isBeyond(link.upper);
                      });
}

void checkSwitchGroups(const Scenario& scenario, const Fabric& fabric, Findings& findings) {
  const std::vector<Group>& groups = fabric.design.groups;
  const bool hasLiquidServers = std::ranges::any_of(groups, [&](const Group& group) {
    return group.role == Role::Server && fabric.catalog.at(group.part).needsLiquid;
  });
  for (const Group& group : groups) {
    const Part& part = asKnownToday(fabric.catalog.at(group.part), fabric.catalog);
    if (part.kind != PartKind::Switch) continue;
    // Where the site is said to be cooled by air, the check of the racks says it.
    if (part.needsLiquid && !hasLiquidServers && !scenario.settings.isSet(setting::cooling))
      findings.push_back({&liquidSwitch,
                          group.id,
                          {part.name()},
                          bySetting({{setting::cooling.key, nameOf(Cooling::Liquid)}})});
    const int fabricCages = cagesFor(part, PortUse::Fabric);
    const int cages = cagesFor(part, PortUse::Data);
    if (fabricCages == 0 || !lacksEthernetCages(fabric, group, cages)) continue;
    findings.push_back({&fabricOnlyPorts,
                        group.id,
                        {group.name, part.name(), Value::count(cages), Value::count(fabricCages)}});
    if (!group.id.isDrawn()) findings.back().fix = letSizingChooseSwitches;
  }
}

/// Nothing if the media are sold for that switch.
std::optional<Value> whyUnsold(const Part& media, const Part& device, const PortBank& bank) {
  if (device.kind != PartKind::Switch || bank.use != PortUse::Data) return std::nullopt;
  if (isUnsoldStandIn(media, device, bank))
    return Value::phrase(
        QT_TRANSLATE_NOOP("Weft",
                          "Lanes of 200G take single-mode modules, or active copper of up to 3 m. "
                          "The cost of these links is too low."));
  if (media.transport && device.transport && media.transport != device.transport)
    return Value::phrase(QT_TRANSLATE_NOOP("Weft", "It runs only %1."),
                         {transportTerm(*media.transport)});
  return std::nullopt;
}

void checkMediaAreSold(const Inventory& inventory, Findings& findings) {
  const Fabric& fabric = inventory.fabric;
  std::set<std::pair<int, const Part*>> seen;
  std::set<int> reported;
  for (const MediaItem& item : inventory.cabling.items) {
    const Link& link = fabric.links[item.link];
    if (isFibre(item.part->media->medium) && item.part->kind == PartKind::Cable) continue;
    if (!seen.emplace(link.bundle, item.part).second) continue;
    const Part& media = asKnownToday(*item.part, fabric.catalog);
    const Part& device = *fabric.devices[link.upper.device].part;
    const std::optional<Value> why = whyUnsold(media, device, fabric.bankOf(link.upper));
    if (!why || !reported.insert(link.bundle).second) continue;
    const bool isOlder = fabric.catalog.edition() == Edition::First;
    const ItemId& bundle = fabric.design.bundles[link.bundle].id;
    findings.push_back(
        {&mediaNotSold,
         bundle,
         {media.name(), device.name(), *why,
          isOlder ? Value::phrase(QT_TRANSLATE_NOOP("Weft", "Take the new catalog"))
                  : Value::phrase(QT_TRANSLATE_NOOP("Weft", "Let Weft choose the media"))},
         [bundle, isOlder](Scenario& scenario) {
           scenario.design.bundle(bundle)->media.clear();
           if (isOlder) takeNewCatalog(scenario);
         }});
  }
}

}  // namespace

void checkPlugs(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Fabric& fabric = inventory.fabric;
  // All links of a bundle join the same two parts at one speed.
  for (const IndexRange& links : fabric.linksOfBundle) {
    if (links.count > 0) checkNicOf(scenario, fabric, fabric.links[links.first], findings);
  }
  checkSwitchGroups(scenario, fabric, findings);
  checkMediaAreSold(inventory, findings);
}

}  // namespace weft
