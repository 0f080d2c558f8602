#include "model/editing/requirement_changes.h"

#include <algorithm>
#include <map>

#include "model/core/error.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/sizing/departures.h"

namespace weft {
namespace {

using Specs = std::vector<const SettingSpec*>;

/// Earlier settings that would contradict or hide a new value of `spec`.
Specs supersededBy(const SettingSpec* spec) {
  using namespace setting;
  static const std::map<const SettingSpec*, Specs> superseded{
      {&gpus, {&servers}},
      {&servers, {&gpus}},
      {&server, {&gpu, &gpusPerServer, &nicsPerServer, &nicRate, &nic}},
      {&nic, {&nicRate}},
      {&nicRate, {&nic}},
      {&switchModel, {&switchPorts, &transport, &vendor}},
      {&vendor,
       {&switchModel, &switchPorts, &spineSwitch, &spinePorts, &coreSwitch, &storageSwitch,
        &frontendSwitch}},
      {&switchPorts, {&switchModel}},
      {&spineSwitch, {&spinePorts}},
      {&spinePorts, {&spineSwitch}},
      {&concurrency, {&arrivalRate}},
      {&arrivalRate, {&concurrency}},
      {&requestProfile, {&requestFile, &promptTokens, &outputTokens, &lengthSpread}},
      {&requestFile, {&requestProfile, &promptTokens, &outputTokens, &lengthSpread}},
      {&promptTokens, {&requestFile}},
      {&outputTokens, {&requestFile}},
      {&lengthSpread, {&requestFile}},
      {&model, {&layers, &hidden, &feedForward, &heads, &kvHeads, &vocabulary, &gated}}};
  const auto found = superseded.find(spec);
  return found == superseded.end() ? Specs() : found->second;
}

/// The named switch's, or else the setting's.
Transport transportAskedFor(const Settings& settings, const Catalog& catalog) {
  const QString name = settings.text(setting::switchModel);
  if (name.isEmpty()) return settings.get(setting::transport);
  for (const Part* part : catalog.ofKind(PartKind::Switch)) {
    const QStringList names{part->id, part->model, part->name()};
    if (part->transport && names.contains(name, Qt::CaseInsensitive)) return *part->transport;
  }
  return settings.get(setting::transport);
}

/// Unsets those of `specs` that still have the blueprint's value. Returns whether there were any.
bool dropFrom(const QMap<QString, QString>& ofBlueprint, const Specs& specs, Settings& settings,
              const SettingSet& kept) {
  bool hasDropped = false;
  for (const SettingSpec* spec : specs) {
    if (kept.contains(spec) || !settings.isSet(*spec) ||
        ofBlueprint.value(spec->key) != settings.text(*spec))
      continue;
    settings.unset(*spec);
    hasDropped = true;
  }
  return hasDropped;
}

void fillIn(Settings& settings, const QMap<QString, QString>& values) {
  for (const auto& [key, value] : values.asKeyValueRange()) {
    if (const SettingSpec& spec = settingByKey(key); !settings.isSet(spec))
      settings.set(spec, value);
  }
}

/// The hardware becomes the new blueprint's. What else the user had set stays, and so does the
/// server if the new one takes any.
void changeBlueprint(Scenario& scenario, const QString& id, bool isSystemAssigned) {
  using namespace setting;
  Settings& settings = scenario.settings;
  const auto next = id.isEmpty() ? std::nullopt : std::optional(blueprintNamed(id));
  if (next && scenario.catalog.edition() == Edition::First)
    throw InputError(
        Tr::tr("Blueprints need parts that this project's older catalog lacks. Take the new "
               "catalog first."));
  SettingSet system;
  for (const SettingSpec* spec : allSettings()) {
    if (namesSystem(*spec)) system.insert(spec);
  }
  if (const auto old = findBlueprint(settings.text(blueprint))) {
    dropFrom(old->settings, allSettings(), settings, system);
    if (next) dropFrom(old->suggested, {&nic}, settings, {});
  }
  settings.set(blueprint, next ? next->id : QString());
  if (!next) return;
  for (const SettingSpec* spec :
       Specs{&transport, &vendor, &switchModel, &switchPorts, &spineSwitch, &spinePorts,
             &coreSwitch, &planes, &uplinkRate, &storageSwitch, &frontendSwitch})
    settings.unset(*spec);
  if (next->settings.contains(server.key) || next->settings.contains(gpu.key)) {
    for (const SettingSpec* spec : system) settings.unset(*spec);
  }
  const auto isSet = [&](const SettingSpec* spec) { return settings.isSet(*spec); };
  if (!isSystemAssigned && std::ranges::none_of(system, isSet)) fillIn(settings, next->suggested);
  fillIn(settings, next->settings);
}

QMap<QString, QString> demandsUnderBlueprint(const Scenario& scenario) {
  const auto followed = findBlueprint(scenario.settings.text(setting::blueprint));
  return followed ? demandsOfSystem(scenario, *followed) : QMap<QString, QString>();
}

/// Naming the blueprint's own server or its GPU again is no change of hardware.
void undoRestatedSystem(Scenario& scenario, const Settings& before, SettingSet& changed) {
  using namespace setting;
  Settings& settings = scenario.settings;
  if (!settings.isSet(server) || !before.isSet(server) ||
      !meansTheSame(server, settings.text(server), before.text(server), scenario.catalog))
    return;
  settings.set(server, before.text(server));
  if (!before.isSet(gpu)) changed.erase(&server);
  if (!changed.contains(&gpu) || !settings.isSet(gpu)) return;
  const Part& named = scenario.catalog.named(PartKind::Server, settings.text(server));
  if (named.server->gpu != scenario.catalog.named(PartKind::Gpu, settings.text(gpu)).id) return;
  settings.unset(gpu);
  if (!before.isSet(gpu)) changed.erase(&gpu);
}

/// Planes, upper switches and a blueprint's tuning were chosen for the hardware that has gone.
void followHardware(Settings& settings, const Settings& before, const Catalog& catalog,
                    const SettingSet& assigned, const SettingSet& changed) {
  using namespace setting;
  const auto unset = [&](const Specs& specs) {
    for (const SettingSpec* spec : specs) {
      if (!assigned.contains(spec)) settings.unset(*spec);
    }
  };
  const Transport was = transportAskedFor(before, catalog);
  if (assigned.contains(&transport) && settings.find(transport).value_or(was) != was)
    unset({&switchModel});
  const bool hasNewTransport = transportAskedFor(settings, catalog) != was;
  if (hasNewTransport) unset({&planes, &spineSwitch, &coreSwitch});
  const auto followed = findBlueprint(settings.text(blueprint));
  if (!followed) return;
  if (hasNewTransport || changed.contains(&vendor) || changed.contains(&switchModel))
    dropFrom(followed->settings, {&balancing, &congestion, &sharp}, settings, assigned);
  if (hasNewTransport)
    dropFrom(followed->settings, {&storageSwitch, &fabricManagers}, settings, assigned);
  if (changed.contains(&gpu)) dropFrom(followed->suggested, {&nic}, settings, assigned);
  const auto isOfSystem = [](const SettingSpec* spec) { return namesSystem(*spec); };
  if (hasNewTransport || std::ranges::any_of(changed, isOfSystem))
    dropShapeOfBlueprint(settings, assigned);
}

}  // namespace

bool dropShapeOfBlueprint(Settings& settings, const SettingSet& assigned) {
  using namespace setting;
  const auto followed = findBlueprint(settings.text(blueprint));
  return followed && dropFrom(followed->settings,
                              {&planes, &serversPerLeaf, &serversPerZone, &spinesByRail,
                               &storageServersPerLeaf},
                              settings, assigned);
}

SettingSet assignSettings(Scenario& scenario, const std::vector<Assignment>& assignments) {
  Settings& settings = scenario.settings;
  SettingSet assigned;
  std::optional<QString> newBlueprint;
  bool isSystemAssigned = false;
  for (const auto& [key, value] : assignments) {
    const SettingSpec& spec = settingByKey(key);
    assigned.insert(&spec);
    isSystemAssigned |= namesSystem(spec) && &spec != &setting::nic && !value.isEmpty();
    if (&spec == &setting::blueprint) newBlueprint = spec.canonical(value);
  }
  const auto oldDemands = demandsUnderBlueprint(scenario);
  if (newBlueprint) dropFrom(oldDemands, allSettings(), settings, {});
  if (newBlueprint) changeBlueprint(scenario, *newBlueprint, isSystemAssigned);
  const Settings before = settings;
  const auto followed = findBlueprint(settings.text(setting::blueprint));
  SettingSet changed;
  for (const auto& [key, value] : assignments) {
    const SettingSpec& spec = settingByKey(key);
    if (&spec == &setting::blueprint) continue;
    settings.set(spec, value);
    if (followed && !settings.isSet(spec)) settings.set(spec, followed->settings.value(spec.key));
    if (settings.stored().value(spec.key) != before.stored().value(spec.key)) changed.insert(&spec);
  }
  if (followed) undoRestatedSystem(scenario, before, changed);
  for (const SettingSpec* spec : followed ? changed : assigned) {
    for (const SettingSpec* older : supersededBy(spec)) {
      if (settings.isSet(*spec) && !assigned.contains(older)) settings.unset(*older);
    }
  }
  followHardware(settings, before, scenario.catalog, assigned, changed);
  const auto demands = demandsUnderBlueprint(scenario);
  if (!newBlueprint && demands != oldDemands)
    dropFrom(oldDemands, allSettings(), settings, assigned);
  fillIn(settings, demands);
  return assigned;
}

}  // namespace weft
