#include "views/widgets/setting_fields.h"

#include "model/catalog/blueprint.h"
#include "model/catalog/model_json.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/sizing/effective_value.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

PartKind kindLookedUp(Lookup lookup) {
  if (lookup == Lookup::Gpu) return PartKind::Gpu;
  if (lookup == Lookup::Nic) return PartKind::Nic;
  if (lookup == Lookup::Firewall) return PartKind::Firewall;
  if (lookup == Lookup::LoadBalancer) return PartKind::LoadBalancer;
  return lookup == Lookup::Server ? PartKind::Server : PartKind::Switch;
}

bool namesPart(const SettingSpec& spec) {
  return spec.lookup != Lookup::None && spec.lookup != Lookup::Model &&
         spec.lookup != Lookup::Blueprint;
}

std::vector<Choice> choicesFor(const SettingSpec& spec, const Scenario& scenario) {
  std::vector<Choice> choices;
  if (namesPart(spec)) {
    choices = partChoices(scenario.catalog, kindLookedUp(spec.lookup));
  } else if (spec.lookup == Lookup::Blueprint) {
    choices.push_back({{}, Tr::tr("None")});
    for (const Blueprint& blueprint : blueprints())
      choices.push_back({blueprint.id, blueprint.title});
    return choices;
  } else if (spec.lookup == Lookup::Model) {
    for (const QString& name : modelPresets()) choices.push_back({name, loadModel(name).name});
  } else {
    for (const QString& name : spec.choices) choices.push_back({name, choiceTitle(name)});
  }
  if (*spec.fallback == '\0') choices.insert(choices.begin(), {{}, Tr::tr("Automatic")});
  return choices;
}

QString storedValue(const SettingSpec& spec, const Scenario& scenario) {
  QString value = effectiveValue(spec, scenario);
  if (!namesPart(spec) || value.isEmpty()) return value;
  try {
    return scenario.catalog.named(kindLookedUp(spec.lookup), value).id;
  } catch (const InputError&) {
    return value;
  }
}

}  // namespace

SettingsSource SettingsSource::of(Document& document) {
  return {[&document]() -> const Scenario& { return document.scenario(); },
          [&document](const SettingSpec& spec, const QString& value) {
            document.set(Tr::tr("Change %1").arg(Tr::tr(spec.label)), {{spec.key, value}});
          }};
}

Field settingField(const SettingSpec& spec, const SettingsSource& source) {
  Field field{.name = spec.key, .label = Tr::tr(spec.label), .help = Tr::tr(spec.help)};
  field.write = [&spec, source](const QString& value) { source.write(spec, value); };
  if (spec.lookup != Lookup::None || spec.kind == ValueKind::Choice ||
      spec.kind == ValueKind::YesNo) {
    field.choices = [&spec, source] { return choicesFor(spec, source.scenario()); };
    field.read = [&spec, source] { return storedValue(spec, source.scenario()); };
    return field;
  }
  // A design that was drawn or imported has its own size, which the setting would belie.
  const auto isDrawnSize = [&spec, source] {
    return (&spec == &setting::gpus || &spec == &setting::servers) &&
           !source.scenario().design.isSized;
  };
  field.read = [&spec, source, isDrawnSize] {
    const Settings& settings = source.scenario().settings;
    return settings.isSet(spec) && !isDrawnSize() ? spec.display(settings.text(spec)) : QString();
  };
  field.placeholder = [&spec, source, isDrawnSize] {
    if (isDrawnSize()) return Tr::tr("As drawn");
    // A named server has its own.
    const Scenario& scenario = source.scenario();
    if (const Group* servers = scenario.design.group(sized::servers)) {
      const Part& server = scenario.catalog.at(servers->part);
      if (&spec == &setting::gpusPerServer) return QString::number(server.server->gpus);
      if (&spec == &setting::nicRate)
        return spec.display(QString::number(server.mainBank().portRate / gbps(1)));
    }
    if (*spec.fallback != '\0') return spec.display(spec.canonical(spec.fallback));
    return spec.kind == ValueKind::Text ? QString() : Tr::tr("Automatic");
  };
  return field;
}

void addTopics(FieldForm& form, std::initializer_list<SettingTopic> sections,
               const SettingsSource& source) {
  for (const SettingTopic section : sections) {
    form.addHeading(topicTitle(section));
    for (const SettingSpec* spec : allSettings()) {
      if (spec->topic == section) form.add(settingField(*spec, source));
    }
  }
}

std::vector<Choice> partChoices(const Catalog& catalog, PartKind kind) {
  std::vector<Choice> choices;
  for (const Part* part : catalog.ofKind(kind)) choices.push_back({part->id, part->name()});
  return choices;
}

}  // namespace weft
