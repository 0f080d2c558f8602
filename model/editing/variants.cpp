#include "model/editing/variants.h"

#include "model/catalog/blueprint.h"
#include "model/catalog/model_json.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/design/seeds.h"
#include "model/editing/apply_settings.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/effective_value.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

QString letterOf(const Variant& variant) {
  return variant.name.section(' ', 0, 0);
}

QStringList valuesToTry(const SettingSpec& spec, const Scenario& scenario) {
  const bool hasCores = std::ranges::count(scenario.design.groups, Role::Core, &Group::role) > 0;
  if (&spec == &setting::oversubscription || (&spec == &setting::coreOversubscription && hasCores))
    return {"1", "2", "3", "4"};
  if (&spec == &setting::nicRate) return {"200", "400", "800"};
  if (&spec == &setting::queuePairs) return {"1", "4", "16"};
  return everyValue(spec, scenario.catalog);
}

bool isImported(const Scenario& scenario) {
  return isDrawing(scenario.design) && !scenario.importedNames.groups.isEmpty();
}

bool altersDesign(const Scenario& scenario, const Assignment& assignment) {
  if (!settingByKey(assignment.key).resizes) return false;
  Scenario tried = scenario;
  try {
    applySettings(tried, {assignment});
  } catch (const InputError&) {
    return true;
  }
  return tried.design != scenario.design;
}

}  // namespace

QStringList everyValue(const SettingSpec& spec, const Catalog& catalog) {
  if (spec.lookup == Lookup::Model) return modelPresets();
  QStringList values = spec.choices;
  if (spec.lookup == Lookup::Blueprint) {
    for (const Blueprint& blueprint : blueprints()) values << blueprint.id;
  }
  for (const Part* part : catalog.all()) {
    if (part->kind == PartKind::Switch && &spec == &setting::vendor) values << part->vendor;
    if ((part->kind == PartKind::Switch && spec.lookup == Lookup::Switch) ||
        (part->kind == PartKind::Server && spec.lookup == Lookup::Server) ||
        (part->nic && spec.lookup == Lookup::Nic) ||
        (part->kind == PartKind::Gpu && spec.lookup == Lookup::Gpu))
      values << part->model;
    if ((part->kind == PartKind::Firewall && spec.lookup == Lookup::Firewall) ||
        (part->kind == PartKind::LoadBalancer && spec.lookup == Lookup::LoadBalancer))
      values << part->id;
  }
  values.removeAll(QString());
  values.removeDuplicates();
  return values;
}

std::vector<WhatIf> whatIfs(const Scenario& scenario) {
  std::vector<WhatIf> all;
  const std::vector<const SettingSpec*> worthTrying{&setting::oversubscription,
                                                    &setting::coreOversubscription,
                                                    &setting::nicRate,
                                                    &setting::vendor,
                                                    &setting::transport,
                                                    &setting::wiring,
                                                    &setting::media,
                                                    &setting::balancing,
                                                    &setting::queuePairs,
                                                    &setting::placement};
  const Settings drawn = requirementsOfDrawing(scenario);
  for (const SettingSpec* tried : worthTrying) {
    const SettingSpec& spec = *tried;
    // A drawing has no value for what it lacks, such as uplinks.
    if (spec.resizes && !scenario.design.isSized && !drawn.isSet(spec)) continue;
    const QString inForce = drawn.isSet(spec) ? drawn.text(spec) : effectiveValue(spec, scenario);
    for (const QString& value : valuesToTry(spec, scenario)) {
      if (spec.canonical(value) != inForce)
        all.push_back(
            {Tr::tr(spec.label), displayValue(spec, spec.canonical(value)), {{spec.key, value}}});
    }
  }
  return all;
}

void storeAndResize(Project& project, int variant, const Scenario& scenario) {
  const Catalog before = project.catalog;
  project.store(variant, scenario);
  for (int other = 0; other < countOf(project.variants); ++other) {
    Design& design = project.variants[other].design;
    const bool hasNewRules = design.isSized && before.edition() != project.catalog.edition();
    if (other == variant || !(hasNewRules || needsSizingAgain(design, before, project.catalog)))
      continue;
    keepHandEdits(design, sizeDesign(project.scenario(other).settings, project.catalog));
    requireExpandable(design, project.catalog);
  }
}

void requireRoomForVariant(const Project& project) {
  if (countOf(project.variants) >= mostVariants)
    throw InputError(
        Tr::tr("A project holds at most %1 variants. Delete one first.").arg(mostVariants));
}

int addVariant(Project& project, int from, const QString& title,
               const std::vector<Assignment>& assignments, const ReadingSource& files,
               QStringList* said) {
  requireRoomForVariant(project);
  for (const auto& [key, value] : assignments) {
    if (isSharedSetting(settingByKey(key)))
      throw InputError(Tr::tr("All variants share %1, so one cannot differ in it.").arg(key));
  }
  Scenario scenario = project.scenario(from);
  const QStringList sentences = applySettings(scenario, assignments, files);
  if (said != nullptr) *said << sentences;
  QChar letter = 'A';
  while (std::ranges::count(project.variants, QString(letter), letterOf) > 0)
    letter = QChar(letter.unicode() + 1);
  project.variants.push_back({(letter + (' ' + title)).trimmed()});
  const int added = countOf(project.variants) - 1;
  project.store(added, scenario);
  return added;
}

QStringList applyToEveryVariant(Project& project, const std::vector<Assignment>& assignments,
                                const ReadingSource& files) {
  QStringList lost;
  bool hasProposal = false;
  for (int variant = 0; variant < countOf(project.variants); ++variant)
    hasProposal |= !isImported(project.scenario(variant));
  for (int variant = 0; variant < countOf(project.variants); ++variant) {
    Scenario scenario = project.scenario(variant);
    const QString name = project.variants[variant].name;
    std::vector<Assignment> own = assignments;
    std::erase_if(own, [&](const Assignment& assignment) {
      const SettingSpec* spec = &settingByKey(assignment.key);
      return !scenario.design.isSized && !isDrawing(scenario.design) &&
             (spec == &setting::gpus || spec == &setting::servers);
    });
    // Beside a proposal, an import is the record of what is installed.
    if (hasProposal && isImported(scenario) &&
        std::erase_if(own, [&](const Assignment& one) { return altersDesign(scenario, one); }) > 0)
      lost << Tr::tr("%1 was imported, and keeps its hardware. Change it by itself.").arg(name);
    const bool isNamed = isDrawing(scenario.design) && project.variants.size() > 1;
    const QStringList said = applySettings(scenario, own, files);
    lost << (isNamed && !said.isEmpty() ? QStringList(Tr::tr("%1: %2").arg(name, said.join(' ')))
                                        : said);
    project.store(variant, scenario);
  }
  lost.removeDuplicates();
  return lost;
}

void renameVariant(Project& project, int variant, const QString& name) {
  if (name.trimmed().isEmpty()) throw InputError(Tr::tr("A variant needs a name."));
  if (name != project.variants[variant].name &&
      std::ranges::count(project.variants, name, &Variant::name) > 0)
    throw InputError(Tr::tr("Another variant is already called %1.").arg(name));
  project.variants[variant].name = name;
}

void removeVariant(Project& project, int variant) {
  if (project.variants.size() == 1)
    throw InputError(Tr::tr("A project keeps at least one variant."));
  project.variants.erase(project.variants.begin() + variant);
  project.baseline =
      project.baseline == variant ? 0 : project.baseline - (project.baseline > variant ? 1 : 0);
}

int findVariant(const Project& project, const QString& name) {
  const bool isLetter = std::ranges::count(project.variants, name, &Variant::name) == 0 &&
                        std::ranges::count(project.variants, name, letterOf) == 1;
  return isLetter ? static_cast<int>(std::ranges::find(project.variants, name, letterOf) -
                                     project.variants.begin())
                  : project.variantNamed(name);
}

QString displayValue(const SettingSpec& spec, const QString& stored) {
  if (stored.isEmpty()) return Tr::tr("Automatic");
  return spec.kind == ValueKind::Choice || spec.kind == ValueKind::YesNo ? choiceTitle(stored)
                                                                         : spec.display(stored);
}

QString describeAssignments(const std::vector<Assignment>& assignments) {
  QStringList parts;
  for (const auto& [key, value] : assignments) {
    const SettingSpec& spec = settingByKey(key);
    if (value.isEmpty()) {
      parts << Tr::tr("%1 automatic").arg(Tr::tr(spec.label));
      continue;
    }
    const QString shown = displayValue(spec, spec.canonical(value));
    const bool speaksForItself = spec.kind == ValueKind::Choice || spec.kind == ValueKind::Text ||
                                 spec.kind == ValueKind::Ratio;
    parts << (speaksForItself ? shown : Tr::tr(spec.label) + ' ' + shown);
  }
  return parts.join(", ");
}

}  // namespace weft
