#include "model/design/project.h"

#include <functional>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/seeds.h"

namespace weft {

Project Project::of(const Scenario& only) {
  Project project{.variants = {Variant{.name = "A"}}};
  project.store(0, only);
  return project;
}

Scenario Project::scenario(int variant) const {
  const Variant& chosen = variants.at(variant);
  Scenario whole{.settings = shared,
                 .design = chosen.design,
                 .layout = chosen.layout,
                 .catalog = catalog,
                 .model = model,
                 .prices = prices,
                 .savedDrills = savedDrills,
                 .requests = requests,
                 .ownWorkload = ownWorkload,
                 .measuredRuns = measuredRuns,
                 .logoPng = logoPng,
                 .unreadShared = unread,
                 .drill = chosen.drill,
                 .importedNames = chosen.importedNames,
                 .importReport = chosen.importReport,
                 .waivers = chosen.waivers,
                 .calibration = chosen.calibration,
                 .unreadOwn = chosen.unread};
  whole.settings.overlay(chosen.settings);
  return whole;
}

void Project::store(int variant, const Scenario& scenario) {
  shared = scenario.settings.inTopics(isSharedByVariants);
  model = scenario.model;
  catalog = scenario.catalog;
  prices = scenario.prices;
  savedDrills = scenario.savedDrills;
  requests = scenario.requests;
  ownWorkload = scenario.ownWorkload;
  measuredRuns = scenario.measuredRuns;
  logoPng = scenario.logoPng;
  unread = scenario.unreadShared;

  Variant& chosen = variants.at(variant);
  chosen.settings = scenario.settings.inTopics(std::not_fn(isSharedByVariants));
  chosen.design = scenario.design;
  chosen.layout = scenario.layout;
  chosen.drill = scenario.drill;
  chosen.importedNames = scenario.importedNames;
  chosen.importReport = scenario.importReport;
  chosen.waivers = scenario.waivers;
  chosen.calibration = scenario.calibration;
  chosen.unread = scenario.unreadOwn;

  for (Variant& each : variants) {
    for (const SettingSpec* spec : allSettings()) {
      if (!isSeedSetting(*spec)) continue;
      each.settings.set(*spec, scenario.settings.stored().value(spec->key));
    }
  }
}

int Project::variantNamed(const QString& name) const {
  if (name.isEmpty()) return baseline;
  QStringList names;
  for (int i = 0; i < countOf(variants); ++i) {
    if (variants[i].name == name) return i;
    names << variants[i].name;
  }
  throw InputError(
      Tr::tr("There is no variant \"%1\". The project has: %2.").arg(name, names.join(", ")));
}

}  // namespace weft
