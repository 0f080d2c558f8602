#include "model/design/project.h"

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/seeds.h"
#include "model/physical/fabric/expand.h"
#include "model/sizing/sizing.h"

namespace weft {

Project Project::of(const Scenario& only) {
  Project project{.variants = {Variant{.name = "A"}}};
  project.store(0, only);
  return project;
}

Scenario Project::scenario(int variant) const {
  const Variant& chosen = variants.at(variant);
  Scenario whole{shared, chosen.design, chosen.layout, catalog, model, attachments};
  whole.attachments.insert(chosen.attachments);
  whole.settings.overlay(chosen.settings);
  return whole;
}

void Project::store(int variant, const Scenario& scenario) {
  Variant& chosen = variants.at(variant);
  shared = scenario.settings.inTopics(isSharedByVariants);
  model = scenario.model;
  const Catalog before = std::exchange(catalog, scenario.catalog);
  for (Variant& other : variants) {
    if (&other == &chosen || !needsSizingAgain(other.design, before, catalog)) continue;
    Settings requirements = shared;
    requirements.overlay(other.settings);
    keepHandEdits(other.design, sizeDesign(requirements, catalog));
    requireExpandable(other.design, catalog);
  }
  chosen.settings = scenario.settings.inTopics(std::not_fn(isSharedByVariants));
  for (Variant& each : variants) {
    for (const SettingSpec* spec : allSettings()) {
      if (!isSeedSetting(*spec)) continue;
      each.settings.set(*spec, scenario.settings.stored().value(spec->key));
    }
  }
  chosen.design = scenario.design;
  chosen.layout = scenario.layout;
  attachments.clear();
  chosen.attachments.clear();
  for (const auto& [key, content] : scenario.attachments.asKeyValueRange())
    (belongsToVariant(key) ? chosen.attachments : attachments).insert(key, content);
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
