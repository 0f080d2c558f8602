#include "model/checks/checks.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/sizing/departures.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/effective_value.h"
#include "model/sizing/part_choice.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

constexpr FindingKind cannotApply{"setting-cannot-apply", Severity::Warning,
                                  QT_TRANSLATE_NOOP("Weft", "The setting %1=%2 does not apply"),
                                  "%3", QT_TRANSLATE_NOOP("Weft", "Remove %1")};
constexpr FindingKind departs{"departs-from-blueprint", Severity::Note,
                              QT_TRANSLATE_NOOP("Weft", "The design departs from %1"), "%2",
                              QT_TRANSLATE_NOOP("Weft", "Take the blueprint's settings")};
constexpr FindingKind blueprintMissing{
    "blueprint-missing", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The blueprint %1 is not on this machine"),
    QT_TRANSLATE_NOOP("Weft", "The design keeps its settings, but cannot be compared with it.")};
constexpr FindingKind balancingUnused{
    "balancing-needs-nic", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "%1 is simulated without its adaptive routing"),
    QT_TRANSLATE_NOOP("Weft", "That needs NICs from the same maker, so flows are hashed instead.")};

constexpr FindingKind balancingAssumed{
    "balancing-assumes-nic", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Adaptive routing needs NICs from %1"),
    QT_TRANSLATE_NOOP(
        "Weft",
        "No NIC is named, so the figures assume such NICs. With others, flows are hashed.")};

constexpr const char* hasMoreGpus = QT_TRANSLATE_NOOP("Weft", "The design has more GPUs already.");

struct Obstacle {
  const SettingSpec* spec;
  bool holds;
  const char* cause;
};

std::vector<Obstacle> obstaclesInSizing(const Scenario& scenario, const Inventory& inventory) {
  using namespace setting;
  const Settings& given = scenario.settings;
  const Design& design = scenario.design;
  const Counts& counts = inventory.counts;
  const Part& host = scenario.catalog.at(design.group(sized::servers)->part);
  const auto has = [&](const char* id) { return design.group({id}) != nullptr; };
  const auto wants = [&](Network network) {
    return std::ranges::count(given.get(networks), network) > 0;
  };
  const auto followed = findBlueprint(given.text(blueprint));
  // A blueprint has rules for every size and network, which are no fault where they are idle.
  const auto isOwn = [&](const SettingSpec& spec) {
    return !followed || followed->settings.value(spec.key) != given.text(spec);
  };
  const char* noCores = QT_TRANSLATE_NOOP("Weft", "The design has no cores.");
  const char* noSpines = QT_TRANSLATE_NOOP("Weft", "The design has no spines.");
  const char* noStorage = QT_TRANSLATE_NOOP("Weft", "The design has no separate storage network.");
  const char* noFrontend = QT_TRANSLATE_NOOP("Weft", "The design has no separate front end.");
  const char* notWanted =
      QT_TRANSLATE_NOOP("Weft", "Its network is not among the networks to size.");
  const char* isNamed = QT_TRANSLATE_NOOP("Weft", "The named part has its own ports.");
  std::vector<Obstacle> all{
      {&tiers, given.isSet(spines) && given.get(tiers) == 3,
       QT_TRANSLATE_NOOP("Weft", "Pinned spines make a fabric of two tiers.")},
      {&switchPorts, given.isSet(switchModel), isNamed},
      {&spinePorts, given.isSet(spineSwitch), isNamed},
      {&nicRate, given.isSet(nic) && host.mainBank().portRate != given.get(nicRate), isNamed},
      {&growTo, given.get(growTo) < counts.gpus, hasMoreGpus},
      {&gpus, given.isSet(servers) && given.get(gpus) != counts.gpus,
       QT_TRANSLATE_NOOP("Weft", "The number of servers sets the size.")},
      {&server,
       host.vendor.isEmpty() && host.id != given.text(server) && host.model != given.text(server),
       QT_TRANSLATE_NOOP(
           "Weft", "It is not sold with these GPUs and NICs, so a generic server stands in.")},
      {&railsPerLeaf, given.get(wiring) != Wiring::Rail,
       QT_TRANSLATE_NOOP("Weft", "Only rail wiring shares leaves among rails.")},
      {&coreSwitch, !has("compute.cores"), noCores},
      {&coreOversubscription, !has("compute.cores") && given.get(coreOversubscription) != 1,
       noCores},
      {&spineSwitch, !has("compute.spines"), noSpines},
      {&spinePorts, !has("compute.spines"), noSpines},
      {&storageSwitch, !has("storage.leaves"), noStorage},
      {&storageServersPerLeaf, !has("storage.leaves"), noStorage},
      {&frontendSwitch, !has("frontend.leaves"), noFrontend},
      {&borderLeaves, !has("frontend.leaves"), noFrontend},
      {&managementNodes, !wants(Network::Frontend) && given.get(managementNodes) > 0, notWanted},
      {&storageNodes, !wants(Network::Storage), notWanted},
      {&frontendFabric,
       given.get(frontendFabric) == FrontendFabric::Shared && has("frontend.leaves"),
       QT_TRANSLATE_NOOP(
           "Weft", "The front end can share only a compute network that is one Ethernet fabric.")},
      {&storageFabric,
       given.get(storageFabric) == StorageFabric::Own && wants(Network::Storage) &&
           !has("storage.leaves"),
       QT_TRANSLATE_NOOP(
           "Weft", "The server has no ports for storage alone, so storage is on the front end.")},
      {&fabricManagers,
       given.get(fabricManagers) > 0 && !has("compute.fabric-managers") &&
           !has("storage.fabric-managers"),
       QT_TRANSLATE_NOOP(
           "Weft",
           "The design has no InfiniBand network that an appliance of the catalog can manage.")}};
  std::erase_if(
      all, [&](const Obstacle& obstacle) { return !obstacle.holds || !isOwn(*obstacle.spec); });
  return all;
}

void checkBlueprint(const Scenario& scenario, Findings& findings) {
  const auto id = scenario.settings.find(setting::blueprint);
  if (!id) return;
  const auto followed = findBlueprint(*id);
  if (!followed) return findings.push_back({&blueprintMissing, {}, {*id}});
  const auto shown = [](const QString& text) {
    return text.isEmpty() ? Value::phrase(QT_TRANSLATE_NOOP("Weft", "automatic")) : Value(text);
  };
  std::vector<Value> sentences;
  std::vector<Assignment> back;
  for (const Departure& departure : departures(scenario, *followed)) {
    sentences.push_back(Value::phrase(
        QT_TRANSLATE_NOOP("Weft", "%1 is %2 instead of %3."),
        {QString(departure.spec->key), shown(departure.inDesign), shown(departure.inBlueprint)}));
    back.push_back({departure.spec->key, {}});
  }
  if (hasHandEdits(scenario.design))
    sentences.push_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", "It was edited by hand.")));
  if (sentences.empty()) return;
  findings.push_back({&departs, {}, {followed->title, Value::list(sentences, " ")}});
  if (back.empty()) return;
  // All at once, so that none of them counts as a change of hardware that drops the others.
  for (const QString& key : followed->settings.keys()) {
    const SettingSpec& spec = settingByKey(key);
    if (&spec != &setting::networks && spec.topic != SettingTopic::Site) back.push_back({key, {}});
  }
  findings.back().fix = bySetting(back);
}

}  // namespace

void checkSettings(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Settings& settings = scenario.settings;
  const bool isInfiniBand = inventory.fabric.transport() == Transport::InfiniBand;
  std::vector<Obstacle> obstacles{
      {&setting::congestion, isInfiniBand && settings.get(setting::congestion) == Congestion::Uec,
       QT_TRANSLATE_NOOP("Weft", "Ultra Ethernet does not run on InfiniBand.")},
      {&setting::sharp, !isInfiniBand && settings.get(setting::sharp),
       QT_TRANSLATE_NOOP("Weft", "Only InfiniBand switches reduce.")}};
  if (scenario.design.isSized && scenario.design.group(sized::servers) != nullptr)
    std::ranges::copy(obstaclesInSizing(scenario, inventory), std::back_inserter(obstacles));
  if (isDrawing(scenario.design)) {
    obstacles.push_back(
        {&setting::growTo, settings.get(setting::growTo) < inventory.counts.gpus, hasMoreGpus});
    obstacles.push_back(
        {&setting::growth,
         settings.isSet(setting::growTo) && settings.get(setting::growth) != GrowthPolicy::AsNeeded,
         QT_TRANSLATE_NOOP("Weft",
                           "A drawing has the spines that are drawn, and each later phase adds "
                           "those that it needs. To buy them first, draw them.")});
  }
  for (const auto& [spec, holds, cause] : obstacles) {
    if (!holds || !settings.isSet(*spec)) continue;
    // The subject tells these findings apart, for waivers and for `fix --subject`.
    findings.push_back({&cannotApply,
                        {QString("setting.") + spec->key},
                        {QString(spec->key), settings.text(*spec), Value::phrase(cause)},
                        [unwanted = spec](Scenario& edited) { edited.settings.unset(*unwanted); }});
  }
  checkBlueprint(scenario, findings);

  const Group* leaves = mainGroup(scenario.design, scenario.catalog, Network::Compute, Role::Leaf);
  const Group* servers =
      mainGroup(scenario.design, scenario.catalog, Network::Compute, Role::Server);
  if (leaves == nullptr || servers == nullptr || isInfiniBand || settings.isSet(setting::balancing))
    return;
  const Part& leaf = scenario.catalog.at(leaves->part);
  const Part& nic = scenario.catalog.at(scenario.catalog.at(servers->part).server->nic);
  if (leaf.balancing == nameOf(Balancing::Adaptive) && !nic.vendor.isEmpty() &&
      !balancingSoldWith(scenario.design, scenario.catalog))
    findings.push_back({&balancingUnused, leaves->id, {leaf.name()}});
  if (leaf.balancing == nameOf(Balancing::Adaptive) && nic.vendor.isEmpty() &&
      fabricPortsOf(leaf) == nullptr)
    findings.push_back({&balancingAssumed, leaves->id, {leaf.vendor}});
}

}  // namespace weft
