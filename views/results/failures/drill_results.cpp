#include "views/results/failures/drill_results.h"

#include <algorithm>

#include "model/checks/simulation/failures.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/study/drill_finding.h"
#include "views/results/failures/failure_results.h"
#include "views/results/traffic/traffic_names.h"

namespace weft {
namespace {

QString interruptedTitle(const Interruption& collective) {
  return Tr::tr("%1 of %2").arg(opTitle(collective.op), formatBytes(collective.size));
}

QString interruptionSentence(const Interruption& collective) {
  if (!collective.taken)
    return Tr::tr("The interrupted collective (%1) never ends.").arg(interruptedTitle(collective));
  return Tr::tr("The interrupted collective (%1) takes %2 in place of %3.")
      .arg(interruptedTitle(collective), formatDuration(*collective.taken),
           formatDuration(collective.usual));
}

Table stageTable(const Interruption& collective) {
  Table table{.columns = {{interruptedTitle(collective), "title"},
                          {Tr::tr("From"), "start_s"},
                          {Tr::tr("Rate"), "rate"},
                          {Tr::tr("Busiest link"), "busiest_link"}},
              .key = "collective.stages"};
  for (const Interruption::Stage& stage : collective.stages) {
    table.add({stageTitle(stage.kind), stage.start, Value::share(stage.rateShare),
               Value::share(std::ranges::max(stage.utilisation))});
  }
  return table;
}

}  // namespace

QString stageTitle(Interruption::Stage::Kind kind) {
  switch (kind) {
    case Interruption::Stage::Kind::Before:
      return Tr::tr("Before");
    case Interruption::Stage::Kind::Stalled:
      return Tr::tr("Stalled");
    case Interruption::Stage::Kind::Resumed:
      return Tr::tr("Resumed");
  }
  return {};
}

QStringList describeFailures(const std::vector<Failure>& failures, const Scenario& scenario,
                             const Inventory& inventory) {
  QStringList texts;
  for (const Failure& failure : failures) texts << describeFailure(failure, scenario, inventory);
  return texts;
}

QStringList drillSentences(const DrillResult& drill, const Scenario& scenario,
                           const Inventory& inventory) {
  QStringList all;
  if (!drill.failures.empty()) {
    all << filledIn(finding::failedParts, {failureList(drill.failures, scenario, inventory)});
    if (drill.subject != DrillResult::Subject::None) all << effectSentences(drill.effect);
  }
  if (const auto& effect = drill.onServing; effect && !drill.failures.empty()) {
    all << (effect->impact == JobImpact::Stops
                ? impactArgument(*effect).text()
                : Tr::tr("For serving: %1 Slowdown from then on: %2.")
                      .arg(impactArgument(*effect).text(),
                           Value::share(std::max(0.0, effect->slowdown.median)).text()));
  }
  if (const auto& ceilings = drill.ceilings) {
    all << filledIn(finding::ceilingAfterFailures,
                    {Value::count(ceilings->left), Value::count(ceilings->usual)});
  }
  if (drill.subject == DrillResult::Subject::None && trains(scenario.settings))
    all << Tr::tr("The job cannot run even without the failures.");
  if (drill.interruption && drill.effect.impact != JobImpact::Unaffected)
    all << interruptionSentence(*drill.interruption);
  if (!drill.missing.empty())
    all << filledIn(finding::failedPartsAreGone, {failureList(drill.missing, scenario, inventory)});
  return all;
}

Section drillSection(const DrillResult& drill, const Scenario& scenario,
                     const Inventory& inventory) {
  Section section;
  section.add(Bullets{drillSentences(drill, scenario, inventory)});
  // The sentences have told people all that these fields hold.
  Metrics fields;
  for (const Metric& metric : effectMetrics(drill.effect))
    fields.push_back(field(metric.key, metric.value));
  if (const auto& ceilings = drill.ceilings) {
    fields.push_back(field("usual_concurrency_ceiling", Value::count(ceilings->usual)));
    fields.push_back(field("concurrency_ceiling", Value::count(ceilings->left)));
  }
  if (drill.onServing) {
    for (const Metric& metric : effectMetrics(*drill.onServing))
      fields.push_back(field("serving." + metric.key, metric.value));
  }
  if (const auto& collective = drill.interruption) {
    fields.push_back(field("collective.usual_s", collective->usual));
    fields.push_back(field("collective.time_s", collective->taken));
    section.add(stageTable(*collective));
  }
  if (drill.hitsTheJob()) {
    fields.push_back(field("usual_jct_s", drill.usualCompletion));
    fields.push_back(field("jct_s", drill.completion));
    section.add(
        Paragraph{Tr::tr("Job completion time: %1, and %2 without the failures.")
                      .arg(drill.completion ? formatDuration(*drill.completion) : Tr::tr("never"),
                           formatDuration(drill.usualCompletion))});
  }
  section.add(std::move(fields));
  return section;
}

Table savedDrillTable(const QMap<QString, Drill>& drills, const Scenario& scenario,
                      const Inventory& inventory) {
  Table table{.columns = {{Tr::tr("Scenario"), "name"}, {Tr::tr("Failures")}}};
  for (const auto& [name, drill] : drills.asKeyValueRange()) {
    const QString failures = describeFailures(drill.failures, scenario, inventory).join("; ");
    table.add({name, {failures, Tone::Plain, failures}}, countOf(table.rows));
  }
  return table;
}

Table withEffects(Table drills, const std::vector<FailureEffect>& effects) {
  addEffectColumns(drills);
  for (int i = 0; i < std::min(countOf(effects), countOf(drills.rows)); ++i)
    addEffectCells(drills.rows[i].cells, effects[i]);
  return drills;
}

}  // namespace weft
