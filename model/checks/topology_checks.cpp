#include "model/checks/checks.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/design/patterns.h"
#include "model/editing/apply_settings.h"
#include "model/editing/item_edits.h"
#include "model/physical/fabric/ports.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

constexpr FindingKind unlinked{"unlinked", Severity::Warning,
                               QT_TRANSLATE_NOOP("Weft", "%1 is not fully connected"),
                               QT_TRANSLATE_NOOP("Weft", "Devices without a link: %2 of %3.")};
constexpr FindingKind oversubscribed{
    "oversubscribed", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "%1 are oversubscribed %2"),
    QT_TRANSLATE_NOOP("Weft", "Traffic queues on the uplinks of %3."),
    QT_TRANSLATE_NOOP("Weft", "Size for 1:1")};
constexpr FindingKind networkNotSized{
    "network-not-sized", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "%1 is not in the design"),
    QT_TRANSLATE_NOOP("Weft",
                      "The servers have no link to this network, so cost and power leave it out.")};
constexpr FindingKind partialMesh{
    "partial-mesh", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "No %1 reaches every %2"),
    QT_TRANSLATE_NOOP("Weft",
                      "Each has %3 uplinks for %4 switches, so two of them share few paths or "
                      "none, and traffic spreads unevenly."),
    QT_TRANSLATE_NOOP("Weft", "Let Weft choose the tiers")};
constexpr FindingKind sharedNic{
    "shared-nic", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "GPUs of %1 share NICs"),
    QT_TRANSLATE_NOOP("Weft", "%2 GPUs have %3 NICs, so each has only a share of one."),
    QT_TRANSLATE_NOOP("Weft", "Give each GPU a NIC")};
constexpr FindingKind noRoomToGrow{
    "no-room-to-grow", Severity::Note, QT_TRANSLATE_NOOP("Weft", "No room to grow"),
    QT_TRANSLATE_NOOP("Weft", "Every cage of %1 is in use, so another pod means moving cables."),
    QT_TRANSLATE_NOOP("Weft", "Size for %2 GPUs")};
constexpr FindingKind cannotGrow{
    "no-room-to-grow", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "No room to grow to %2 GPUs"),
    QT_TRANSLATE_NOOP("Weft", "At that size, %1 would have too few ports."),
    QT_TRANSLATE_NOOP("Weft", "Let Weft choose the spines")};

constexpr FindingKind managersUnlinked{
    "fabric-manager-unlinked", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The fabric has no port left for its managers"),
    QT_TRANSLATE_NOOP("Weft",
                      "Vendors leave out one server for them. Otherwise the subnet manager must "
                      "run on a switch or a server."),
    QT_TRANSLATE_NOOP("Weft", "Size for %1 GPUs")};

void checkFabricManagers(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Design& design = scenario.design;
  const auto isLink = [](const Bundle& bundle) {
    return bundle.lower == sized::fabricManagers && bundle.network != Network::OutOfBand;
  };
  if (design.group(sized::fabricManagers) == nullptr || std::ranges::any_of(design.bundles, isLink))
    return;
  const Counts& counts = inventory.counts;
  const int gpus = counts.gpus - counts.gpus / std::max(1, counts.servers);
  findings.push_back({&managersUnlinked, sized::fabricManagers, {Value::count(gpus)}});
  if (gpus > 0 && !scenario.settings.isSet(setting::growTo) && counts.hosts == counts.servers &&
      scenario.settings.get(setting::wiring) == Wiring::Rail &&
      scenario.settings.get(setting::storageFabric) != StorageFabric::Shared)
    findings.back().fix = bySetting({{setting::gpus.key, QString::number(gpus)}});
}

void checkGrowth(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Design& design = scenario.design;
  const bool hasCores = design.group(sized::cores) != nullptr;
  const Group* top = design.group(hasCores ? sized::cores : sized::spines);
  const Bundle* links = design.bundle(hasCores ? sized::coreLinks : sized::uplinks);
  if (top == nullptr || links == nullptr) return;
  const int target = scenario.settings.find(setting::growTo).value_or(0);
  const GroupUsage& usage = inventory.usage[top - design.groups.data()];
  if (target == 0 && usage.cagesUsed == usage.cages) {
    const int twice = std::min(2 * inventory.counts.gpus, limit::gpus);
    findings.push_back({&noRoomToGrow, top->id, {top->name, Value::count(twice)}});
    // Growth fills one hall after another, which would move today's servers out of theirs.
    if (scenario.settings.find(setting::halls).value_or(1) == 1)
      findings.back().fix = bySetting({{setting::growTo.key, QString::number(twice)}});
  }
  if (target <= inventory.counts.gpus) return;
  const qint64 needed =
      qint64{design.group(links->lower)->places()} * linksOfLowerDevice(design, *links);
  const auto rate = linkRate(design, scenario.catalog, *links);
  const qint64 places = top->pins.contains(Pin::Count) ? top->count : top->places();
  if (rate && needed > places * scenario.catalog.at(top->part).mainBank().ports(*rate)) {
    findings.push_back(
        {&cannotGrow, top->id, {top->name, Value::count(target)}, [id = top->id](Scenario& edited) {
           edited.design.group(id)->pins.clear();
           applySettings(edited, {{setting::spines.key, {}}});
         }});
  }
}

void checkMeshes(const Scenario& scenario, Findings& findings) {
  const Design& design = scenario.design;
  for (const Bundle& bundle : design.bundles) {
    // Management needs two paths, not all of them.
    if (bundle.pattern != Pattern::Spread || bundle.network == Network::OutOfBand) continue;
    const Group& lower = *design.group(bundle.lower);
    const Group& upper = *design.group(bundle.upper);
    const int uppers =
        std::min(upper.count, design.devicesPerInstance(upper, design.commonBlock(lower, upper))) /
        bundle.planes;
    if (lower.role != Role::Leaf || upper.role != Role::Spine || bundle.links >= uppers) continue;
    Finding finding{&partialMesh,
                    bundle.id,
                    {lower.name, upper.name, Value::count(bundle.links), Value::count(uppers)}};
    if (bundle.id == sized::uplinks && bundle.pins.empty() && upper.pins.empty())
      finding.fix = bySetting({{setting::tiers.key, {}}, {setting::spines.key, {}}});
    if (isDrawing(design) && bundle.network == Network::Compute)
      finding.fix = bySizingAnew(Network::Compute);
    findings.push_back(finding);
  }
}

void sizeWithoutOversubscription(Scenario& scenario) {
  for (Group& group : scenario.design.groups) {
    if (group.network == Network::Compute) group.pins.erase(Pin::Count);
  }
  for (Bundle& bundle : scenario.design.bundles) {
    if (bundle.network == Network::Compute) bundle.pins.clear();
  }
  applySettings(scenario, {{setting::oversubscription.key, {}},
                           {setting::coreOversubscription.key, {}},
                           {setting::spines.key, {}},
                           {setting::serversPerLeaf.key, {}}});
}

/// The upper switches become like the lower ones.
void offerOneModel(Finding& finding, const Fabric& fabric, const Bundle& bundle) {
  const Part& part = fabric.catalog.at(fabric.design.group(bundle.lower)->part);
  if (part.kind != PartKind::Switch) return;
  finding.arguments.emplace_back(part.model);
  finding.fix = [upper = bundle.upper, id = part.id](Scenario& scenario) {
    Group group = *scenario.design.group(upper);
    group.part = id;
    updateGroup(scenario, group);
  };
}

}  // namespace

void checkTopology(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Design& design = scenario.design;
  for (int i = 0; i < countOf(design.groups); ++i) {
    const Group& group = design.groups[i];
    const GroupUsage& usage = inventory.usage[i];
    if (usage.unlinkedDevices > 0 && inventory.fabric.devices.size() > 1) {
      findings.push_back(
          {&unlinked,
           group.id,
           {group.name, Value::count(usage.unlinkedDevices), Value::count(group.count)}});
    }
    if (const auto& server = scenario.catalog.at(group.part).server;
        server && server->nics < server->gpus) {
      Finding finding{&sharedNic,
                      group.id,
                      {group.name, Value::count(server->gpus), Value::count(server->nics)}};
      if (group.id == sized::servers || isDrawing(design))
        finding.fix = bySetting({{setting::nicsPerServer.key, QString::number(server->gpus)}});
      findings.push_back(finding);
    }
    if (group.network == Network::Compute && usage.oversubscription > 1.001) {
      Finding finding{
          &oversubscribed,
          group.id,
          {Value::term(group.role, roleTitle), Value::ratio(*usage.oversubscription), group.name}};
      if (!group.id.isDrawn()) finding.fix = sizeWithoutOversubscription;
      if (isDrawing(design) && group.role != Role::Core) {
        const auto& ratio =
            group.role == Role::Leaf ? setting::oversubscription : setting::coreOversubscription;
        finding.fix = bySetting({{ratio.key, "1"}});
      }
      findings.push_back(finding);
    }
  }
  for (const Network network : scenario.settings.get(setting::networks)) {
    if ((network == Network::Storage || network == Network::Frontend) &&
        std::ranges::count(design.bundles, network, &Bundle::network) == 0) {
      findings.push_back({&networkNotSized, {}, {Value::term(network, networkTitle)}});
    }
  }
  checkMeshes(scenario, findings);
  checkFabricManagers(scenario, inventory, findings);
  checkGrowth(scenario, inventory, findings);
}

void offerMorePorts(const Inventory& inventory, Findings& findings) {
  const Design& design = inventory.fabric.design;
  for (Finding& finding : findings) {
    const Bundle* bundle = design.bundle(finding.subject);
    if (finding.code() == "mixed-transport" && isDrawing(design))
      offerOneModel(finding, inventory.fabric, *bundle);
    if (finding.code() != "too-few-ports" || bundle == nullptr) continue;
    const Group& upper = *design.group(bundle->upper);
    if (!bundle->id.isDrawn()) {
      finding.arguments.emplace_back(
          Value::phrase(QT_TRANSLATE_NOOP("Weft", "Let Weft size them")));
      finding.fix = [id = bundle->id](Scenario& scenario) {
        Bundle& links = *scenario.design.bundle(id);
        links.pins.clear();
        for (const ItemId& end : {links.lower, links.upper})
          std::erase_if(scenario.design.group(end)->pins, [](Pin pin) { return pin != Pin::Name; });
        applySettings(scenario, {{setting::spines.key, {}}});
      };
      continue;
    }
    const int ports = inventory.fabric.catalog.at(upper.part)
                          .ports(portUsesOf(design, inventory.fabric.catalog, *bundle)[1],
                                 *linkRate(design, inventory.fabric.catalog, *bundle));
    const int linksEach = linksOfLowerDevice(design, *bundle);
    const auto needed = static_cast<int>(std::min<qint64>(
        ceilDiv<qint64>(qint64{design.group(bundle->lower)->count} * linksEach, ports),
        limit::devices));
    const bool canSpread = bundle->pattern == Pattern::Mesh || bundle->pattern == Pattern::Spread ||
                           bundle->pattern == Pattern::Fill;
    if (!canSpread || needed <= upper.count || !upper.block.isNull() || !upper.id.isDrawn() ||
        bundle->lower == bundle->upper) {
      if (!isDrawing(design)) continue;
      finding.arguments.emplace_back(
          Value::phrase(QT_TRANSLATE_NOOP("Weft", "Let Weft size them")));
      finding.fix = bySizingAnew(bundle->network);
      continue;
    }
    finding.arguments.emplace_back(Value::phrase(
        QT_TRANSLATE_NOOP("Weft", "Spread them over %1 switches"), {Value::count(needed)}));
    finding.fix = [id = bundle->id, needed, linksEach](Scenario& scenario) {
      Bundle& links = *scenario.design.bundle(id);
      if (links.pattern == Pattern::Mesh) links.pattern = Pattern::Spread;
      links.links = linksEach;
      scenario.design.group(links.upper)->count = needed;
      requireExpandable(scenario.design, scenario.catalog);
    };
  }
}

}  // namespace weft
