#include "model/sizing/departures.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

bool isOfBlueprints(const SettingSpec& spec) {
  const std::array<const SettingSpec*, 5> ofProjects{&setting::blueprint, &setting::gpus,
                                                     &setting::servers, &setting::networks,
                                                     &setting::storageNodes};
  return (spec.topic == SettingTopic::Cluster || spec.topic == SettingTopic::Fabric ||
          &spec == &setting::balancing) &&
         std::ranges::count(ofProjects, &spec) == 0;
}

bool takesAnyServer(const Blueprint& blueprint) {
  return !blueprint.settings.contains(setting::server.key) &&
         !blueprint.settings.contains(setting::gpu.key);
}

/// The whole rack that `server` names or, without one, that has the `gpu`.
QString rackScaleModel(const Scenario& scenario) {
  Catalog scratch = scenario.catalog;
  try {
    const auto& rack = chooseServer(scenario.settings, scratch).server->rack;
    return rack ? rack->model : QString();
  } catch (const InputError&) {
    return {};  // sizing says what is wrong
  }
}

/// A part has several names, of which its id is one.
QString comparable(const SettingSpec& spec, const QString& value, const Catalog& catalog) {
  if (value.isEmpty()) return spec.canonical(spec.fallback).toLower();
  for (const Part* part :
       spec.lookup == Lookup::None ? std::vector<const Part*>() : catalog.all()) {
    if (QStringList{part->id, part->model, part->name()}.contains(value, Qt::CaseInsensitive))
      return part->server && part->server->rack ? part->server->rack->model
             : part->isWholeRack                ? part->model
                                                : part->id;
  }
  return value.toLower();
}

}  // namespace

bool meansTheSame(const SettingSpec& spec, const QString& one, const QString& other,
                  const Catalog& catalog) {
  return comparable(spec, one, catalog) == comparable(spec, other, catalog);
}

QMap<QString, QString> demandsOfSystem(const Scenario& scenario, const Blueprint& blueprint) {
  const QString system = takesAnyServer(blueprint) ? rackScaleModel(scenario) : QString();
  QMap<QString, QString> demands;
  for (const Blueprint& ofMaker : system.isEmpty() ? std::vector<Blueprint>() : blueprints()) {
    if (ofMaker.isUsers || ofMaker.settings.value(setting::server.key) != system) continue;
    for (const QString key :
         {setting::gpusPerStorageNode.key, setting::frontendOversubscription.key,
          setting::outsideRate.key, setting::borderLeaves.key, setting::managementNodes.key}) {
      if (ofMaker.settings.contains(key) && !blueprint.settings.contains(key))
        demands.insert(key, ofMaker.settings.value(key));
    }
    break;
  }
  return demands;
}

bool namesSystem(const SettingSpec& spec) {
  const std::array<const SettingSpec*, 6> specs{&setting::server,        &setting::gpu,
                                                &setting::gpusPerServer, &setting::nicsPerServer,
                                                &setting::nic,           &setting::nicRate};
  return std::ranges::count(specs, &spec) > 0;
}

std::vector<Departure> departures(const Scenario& scenario, const Blueprint& blueprint) {
  const auto demands = demandsOfSystem(scenario, blueprint);
  std::vector<Departure> found;
  for (const SettingSpec* spec : allSettings()) {
    const bool isNamed = blueprint.settings.contains(spec->key);
    if (spec == &setting::networks || spec->topic == SettingTopic::Site ||
        (!isNamed && (!isOfBlueprints(*spec) || (takesAnyServer(blueprint) && namesSystem(*spec)))))
      continue;
    const QString wanted = blueprint.settings.value(
        spec->key, demands.value(spec->key, spec->canonical(spec->fallback)));
    const QString given = scenario.settings.text(*spec);
    if (!meansTheSame(*spec, wanted, given, scenario.catalog))
      found.push_back({spec, wanted, given});
  }
  return found;
}

bool hasHandEdits(const Design& design) {
  const auto isEdited = [](const auto& item) {
    return item.id.isDrawn() || item.pins.size() > item.pins.count(Pin::Name);
  };
  return !design.deleted.empty() || std::ranges::any_of(design.groups, isEdited) ||
         std::ranges::any_of(design.bundles, [&](const Bundle& bundle) {
           return isEdited(bundle) || !bundle.media.isEmpty();
         });
}

Blueprint blueprintFrom(const Scenario& scenario, const QString& id) {
  Blueprint blueprint{.id = id.toLower(),
                      .title = id,
                      .vendor = scenario.settings.text(setting::vendor),
                      .isUsers = true};
  const auto followed = findBlueprint(scenario.settings.text(setting::blueprint));
  for (const SettingSpec* spec : allSettings()) {
    const bool belongs = isOfBlueprints(*spec) || spec == &setting::networks ||
                         (followed && followed->settings.contains(spec->key));
    if (belongs && scenario.settings.isSet(*spec))
      blueprint.settings.insert(spec->key, scenario.settings.text(*spec));
  }
  return blueprint;
}

}  // namespace weft
