#include "views/results/requirements/settings_in_force.h"

#include <algorithm>
#include <cmath>

#include "model/catalog/catalog_words.h"
#include "model/core/countries.h"
#include "model/core/error.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/local_values.h"
#include "model/core/settings/report_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/sizing/departures.h"
#include "model/sizing/prerequisites.h"
#include "views/results/requirements/part_table.h"
#include "views/results/requirements/subjects.h"
#include "views/results/requirements/values_in_design.h"

namespace weft {
namespace {

/// What it means to leave a setting empty.
QString textOfNoValue(const SettingSpec& spec) {
  using namespace setting;
  const std::array<const SettingSpec*, 5> limits{&racks, &roomPower, &coolingLimit, &mostRecovery,
                                                 &mostFailureSlowdown};
  if (std::ranges::count(limits, &spec) > 0) return Tr::tr("No limit");
  if (&spec == &growTo) return Tr::tr("No growth");
  if (&spec == &country || &spec == &cooling || &spec == &concurrency || &spec == &arrivalRate)
    return Tr::tr("Not stated");
  if (&spec == &reportLanguage) return Tr::tr("As the window");
  if (&spec == &gpuHourPrice) return Tr::tr("By the servers' price");
  if (&spec == &blueprint || spec.kind == ValueKind::ChoiceList) return Tr::tr("None");
  if (kindNamedBy(spec)) return Tr::tr("None yet");
  return spec.kind == ValueKind::Text && &spec != &vendor ? QString() : Tr::tr("Weft chooses");
}

bool isSameValue(const SettingSpec& spec, const QString& one, const QString& other,
                 const Catalog& catalog) {
  if (one == other) return true;
  if (one.isEmpty() || other.isEmpty()) return false;
  // A ratio is read off the design to three digits.
  if (spec.kind == ValueKind::Ratio) return std::abs(one.toDouble() / other.toDouble() - 1) < 0.005;
  return meansTheSame(spec, one, other, catalog);
}

/// Sizing fits these to each other, so that the server's own part number is not the one named.
bool isAdaptedBySizing(const SettingSpec& spec) {
  return &spec == &setting::server || &spec == &setting::networks;
}

}  // namespace

QString whoseTitle(Whose whose) {
  switch (whose) {
    case Whose::User:
      return Tr::tr("Yours");
    case Whose::Blueprint:
      return Tr::tr("From the blueprint");
    case Whose::Design:
      return Tr::tr("From the design");
    case Whose::Default:
      return Tr::tr("Default");
  }
  return {};
}

QString titleOfChoice(const SettingSpec& spec, const QString& name) {
  if (&spec == &setting::networks) return networkTitle(enumFromName<Network>(name).value());
  if (&spec == &setting::media && name == nameOf(MediaPolicy::Cheapest))
    return Tr::tr("Cheapest that reaches");
  return choiceTitle(name);
}

QString textOfValue(const SettingSpec& spec, const QString& value, const Catalog& catalog) {
  if (value.isEmpty()) return textOfNoValue(spec);
  if (&spec == &setting::country) return countryName(value);
  if (&spec == &setting::blueprint) {
    const auto followed = findBlueprint(value);
    return followed ? catalogText(followed->title) : value;
  }
  if (const auto kind = kindNamedBy(spec)) {
    try {
      return soldName(catalog.named(*kind, value));
    } catch (const InputError&) {
      return value;
    }
  }
  if (spec.choices.isEmpty()) return localValue(spec, value);
  QStringList titles;
  for (const QString& name : value.split(',')) titles << titleOfChoice(spec, name);
  return titles.join(", ");
}

QMap<QString, QString> settingsOfBlueprint(const Scenario& scenario) {
  const auto followed = findBlueprint(scenario.settings.text(setting::blueprint));
  if (!followed) return {};
  QMap<QString, QString> all = demandsOfSystem(scenario, *followed);
  all.insert(followed->suggested);
  all.insert(followed->settings);
  return all;
}

InForce inForce(const SettingSpec& spec, const Scenario& scenario, const Evaluation& evaluation,
                const QMap<QString, QString>& ofBlueprint) {
  const Catalog& catalog = scenario.catalog;
  const QString asked = scenario.settings.text(spec);
  InForce now{.value = asked};
  if (scenario.settings.isSet(spec)) {
    const bool isBrought = isSameValue(spec, asked, ofBlueprint.value(spec.key), catalog);
    now.whose = isBrought ? Whose::Blueprint : Whose::User;
  }
  auto read = valueInJob(spec, scenario, evaluation.training());
  if (!read) read = valueInDesign(spec, scenario, evaluation.inventory.get());
  if (read && !scenario.design.groups.empty()) {
    const bool isAsAsked = isSameValue(spec, asked, read->value, catalog);
    // A drawing is edited by hand, which leaves the settings behind.
    if (!isAsAsked && (now.whose != Whose::User || !scenario.design.isSized))
      now.whose = Whose::Design;
    if (!isAsAsked && now.whose == Whose::User && !isAdaptedBySizing(spec))
      now.note = Tr::tr("You asked for %1.").arg(textOfValue(spec, asked, catalog));
    if (!isAsAsked || !isNumeric(spec)) now.value = read->value;
    now.text = read->text;
  } else if (read && (now.whose == Whose::Default || read->value == asked)) {
    now.value = read->value;
    now.text = read->text;
  }
  if (now.text.isEmpty()) now.text = textOfValue(spec, now.value, catalog);
  if (const auto missing = missingPrerequisite(spec, scenario)) {
    now.isRelevant = scenario.settings.isSet(spec) && asked != ofBlueprint.value(spec.key);
    now.note = describe(*missing);
  }
  return now;
}

Table inForceTable(const std::vector<const SettingSpec*>& specs, const Scenario& scenario,
                   const Evaluation& evaluation) {
  Table table{.columns = {Column(Tr::tr("Key"), "key"), Column(Tr::tr("Setting")),
                          Column::field("value"), Column(Tr::tr("In force"), "text"),
                          Column(Tr::tr("Whose"), "whose"), Column({}, "note")},
              .key = "requirements"};
  const QMap<QString, QString> ofBlueprint = settingsOfBlueprint(scenario);
  for (const SettingSpec* spec : specs) {
    const InForce now = inForce(*spec, scenario, evaluation, ofBlueprint);
    if (!now.isRelevant) continue;
    table.add({spec->key, requirementLabel(*spec), now.value.isEmpty() ? Value() : Value(now.value),
               now.text, Value::term(now.whose, whoseTitle), now.note});
  }
  return table;
}

}  // namespace weft
