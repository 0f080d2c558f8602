#include "views/report/requirement_table.h"

#include "model/catalog/catalog_words.h"
#include "model/core/countries.h"
#include "model/core/format.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/sizing/departures.h"
#include "simengine/workloads/serving/serving.h"
#include "views/report/phrases.h"

namespace weft::report {
namespace {

/// Prices are not among them, since a discount or a margin is no requirement.
constexpr std::array requirementTopics{SettingTopic::Cluster, SettingTopic::Site,
                                       SettingTopic::Fabric, SettingTopic::Traffic,
                                       SettingTopic::Placement};

/// The defaults that a customer should confirm; the others are the architect's choices.
const std::array<const SettingSpec*, 4> notableDefaults{&setting::rackPower, &setting::cooling,
                                                        &setting::rackUnits, &setting::rackWeight};

QString settingText(const SettingSpec& spec, const Scenario& scenario) {
  const QString value = scenario.settings.text(spec);
  if (&spec == &setting::country) return countryName(value);
  if (const Part* part = spec.lookup != Lookup::None ? scenario.catalog.find(value) : nullptr)
    return partTitle(*part);
  if (spec.kind == ValueKind::Integer && *spec.unit == '\0') return formatCount(value.toLongLong());
  if (spec.choices.isEmpty()) return spec.display(value);
  QStringList titles;
  for (const QString& choice : value.split(',')) {
    const auto network = enumFromName<Network>(choice);
    titles << (network ? networkTitle(*network) : choiceTitle(choice));
  }
  return listed(titles);
}

QString originOf(const SettingSpec& spec, const Settings& settings) {
  return settings.isSet(spec) ? Tr::tr("Stated") : Tr::tr("Assumed");
}

/// What the vendor's architecture decides is no requirement of the customer's.
QMap<QString, QString> decidedByBlueprint(const Scenario& scenario) {
  const auto blueprint = findBlueprint(scenario.settings.text(setting::blueprint));
  if (!blueprint) return {};
  QMap<QString, QString> decided = demandsOfSystem(scenario, *blueprint);
  decided.insert(blueprint->settings);
  decided.remove(setting::server.key);
  decided.remove(setting::cooling.key);
  decided[setting::blueprint.key] = blueprint->id;
  return decided;
}

void addWorkloadRows(Table& table, const Source& source) {
  const Evaluation evaluation = source.evaluation();
  const Settings& settings = source.settings();
  const TrainingResult* training = evaluation.training();
  const ServingResult* serving = evaluation.serving();
  const bool trainsModel = training != nullptr && !training->job.given;
  if (!trainsModel && serving == nullptr) return;
  table.addGroup({Tr::tr("Workload")});
  table.add({Tr::tr("AI model"), trainsModel ? training->job.model.name : serving->plan.model.name,
             originOf(setting::model, settings)});
  if (trainsModel)
    table.add({Tr::tr("Tokens to train on"), formatLargeCount(training->job.tokens),
               originOf(setting::tokens, settings)});
  if (serving == nullptr) return;
  table.add({Tr::tr("Longest wait for the first token"),
             formatDuration(serving->service.target.ttft),
             originOf(setting::ttftTarget, settings)});
  table.add({Tr::tr("Longest wait between tokens"), formatDuration(serving->service.target.tpot),
             originOf(setting::tpotTarget, settings)});
}

}  // namespace

Table requirementTable(const Source& source) {
  const Scenario& scenario = source.scenario();
  const Settings& settings = scenario.settings;
  const QMap<QString, QString> decided = decidedByBlueprint(scenario);
  const bool hasSystems = std::ranges::any_of(
      source.inventory().facility.racks, [](const Rack& rack) { return rack.system != nullptr; });
  Table table{{Tr::tr("Requirement"), Tr::tr("Value"), Tr::tr("Origin")}};
  addWorkloadRows(table, source);
  for (const SettingTopic topic : requirementTopics) {
    bool hasTitle = false;
    for (const SettingSpec* spec : allSettings()) {
      // What sizing reads says nothing about a design that was drawn, but for its site.
      if (spec->topic != topic ||
          (!scenario.design.isSized && spec->resizes && topic != SettingTopic::Site))
        continue;
      const bool isStated =
          settings.isSet(*spec) && decided.value(spec->key) != settings.text(*spec);
      const bool isAssumed =
          *spec->fallback != '\0' && std::ranges::count(notableDefaults, spec) > 0;
      if (!isStated && !isAssumed) continue;
      if (!std::exchange(hasTitle, true)) table.addGroup({topicTitle(topic)});
      QString value = settingText(*spec, scenario);
      if (spec == &setting::growTo) value = Tr::tr("%1 GPUs").arg(value);
      if (!isStated && hasSystems) value = Tr::tr("%1, except the GPU racks").arg(value);
      table.add({Tr::tr(spec->label), value, originOf(*spec, settings)});
    }
  }
  return table;
}

Table assumedRequirements(const Source& source) {
  Table assumed{{Tr::tr("What we assumed"), Tr::tr("Please confirm")}};
  for (const Table::Row& row : requirementTable(source).rows) {
    if (!row.spans() && row.text(2) == Tr::tr("Assumed")) assumed.add({row.text(0), row.text(1)});
  }
  return assumed;
}

}  // namespace weft::report
