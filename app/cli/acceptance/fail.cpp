#include <algorithm>

#include <QJsonArray>
#include <QJsonObject>

#include "app/cli/acceptance/failure_output.h"
#include "app/cli/command.h"
#include "app/cli/project_edit.h"
#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "model/editing/drills.h"
#include "simengine/study/drill_result.h"
#include "views/results/failures/failure_results.h"

namespace weft::cli {
namespace {

Drill drillAskedFor(const Invocation& call, const Scenario& scenario, const Inventory& inventory) {
  struct Kind {
    const char* option;
    FailedPart part;
    FailureMode mode;
  };
  Drill drill = call.has("scenario") ? savedDrill(scenario, call.value("scenario")) : Drill();
  for (const auto& [option, part, mode] : {Kind{"down", FailedPart::Link, FailureMode::Down},
                                           {"port", FailedPart::Port, FailureMode::Down},
                                           {"trunk", FailedPart::Trunk, FailureMode::Down},
                                           {"degrade", FailedPart::Link, FailureMode::Degraded},
                                           {"flap", FailedPart::Link, FailureMode::Flapping}}) {
    for (const QString& text : call.values(option)) {
      drill.failures.push_back(Failure::named(scenario, inventory, text, part)
                                   .in(mode, scenario.settings.get(setting::degradedShare)));
    }
  }
  if (drill.failures.empty()) drill = drillOf(scenario);
  if (call.has("at")) {
    bool isNumber = false;
    drill.moment = call.value("at").remove('%').toDouble(&isNumber) / 100;
    if (!isNumber || !(drill.moment >= 0 && drill.moment <= 1))
      throw InputError(Tr::tr("--at takes a percentage from 0 to 100."));
  }
  return drill;
}

Simulation unlessJobless(Simulation simulation) {
  if (!simulation.training && !simulation.drill)
    throw InputError(
        Tr::tr("The job cannot run even without a failure. \"weft-cli check\" says why."));
  return simulation;
}

Answer rankSingleFailures(const Scenario& scenario, const Inventory& inventory) {
  const Simulation healthy = unlessJobless(simulateUnharmed(scenario, inventory));
  const FailureRanking ranking = rankFailures(
      scenario, inventory, buildCluster(inventory.fabric, inventory.facility, scenario.settings),
      *healthy.training);
  Table table(QString("lr") + effectAlignments + 'l');
  table.add(QStringList{Tr::tr("Failure"), Tr::tr("Alike")} + effectHeader() << Tr::tr("Example"));
  for (const RankedFailure& ranked : ranking.failures) {
    table.add(QStringList{ranked.kind, formatCount(ranked.alike)} + effectCells(ranked.effect)
              << ranked.example);
  }
  return {{{"single_failures", rankingJson(ranking)}},
          table.text() + '\n' + rankingNote(ranking, scenario.settings) + '\n'};
}

Answer answerForDrill(Scenario scenario, const Inventory& inventory, const Drill& drill) {
  setDrill(scenario, drill);
  const Simulation simulation = unlessJobless(simulate(scenario, inventory));
  const DrillResult& result = *simulation.drill;
  Answer answer{effectJson(result.effect), result.sentences().join('\n') + "\n\n"};
  answer.json["failures"] = QJsonArray::fromStringList(result.failures);
  answer.json["missing"] = QJsonArray::fromStringList(result.missing);
  if (result.ceilings) {
    answer.json["usual_concurrency_ceiling"] = result.ceilings->first;
    answer.json["concurrency_ceiling"] = result.ceilings->second;
  }
  if (result.isJobAStandIn) return answer;
  answer.json["usual_jct_s"] = result.usualCompletion.value();
  answer.json["jct_s"] = result.completion ? QJsonValue(result.completion->value()) : QJsonValue();
  if (const auto& collective = result.interruption) {
    Table table("lrrr");
    table.add({collective->collective, Tr::tr("From"), Tr::tr("Rate"), Tr::tr("Busiest link")});
    QJsonArray stages;
    for (const Interruption::Stage& stage : collective->stages) {
      const double busiest = std::ranges::max(stage.utilisation);
      table.add({stage.title, formatDuration(stage.start), formatPercent(stage.rateShare),
                 formatPercent(busiest)});
      stages << QJsonObject{{"title", stage.title},
                            {"start_s", stage.start.value()},
                            {"rate", stage.rateShare},
                            {"busiest_link", busiest}};
    }
    answer.text += table.text() + '\n';
    answer.json["collective"] = QJsonObject{
        {"usual_s", collective->usual.value()},
        {"time_s", collective->taken ? QJsonValue(collective->taken->value()) : QJsonValue()},
        {"stages", stages}};
  }
  answer.text += Tr::tr("Job completion time: %1, and %2 without the failures.")
                     .arg(result.completion ? formatDuration(*result.completion) : Tr::tr("never"),
                          formatDuration(result.usualCompletion)) +
                 '\n';
  return answer;
}

Answer listSavedDrills(const Scenario& scenario, const Inventory& inventory) {
  Table table("ll");
  QJsonArray list;
  const QMap<QString, Drill> saved = savedDrills(scenario);
  for (auto entry = saved.begin(); entry != saved.end(); ++entry) {
    QStringList failures;
    for (const Failure& failure : entry->failures)
      failures << describeFailure(failure, scenario, inventory);
    table.add({entry.key(), failures.join("; ")});
    list << QJsonObject{{"name", entry.key()}, {"failures", QJsonArray::fromStringList(failures)}};
  }
  return {{{"scenarios", list}},
          list.isEmpty()
              ? Tr::tr("No failure scenario is saved. Try --down spine-1 --save NAME.") + '\n'
              : table.text()};
}

Answer runFail(const Invocation& call) {
  if (call.has("repair")) editProject(call, [](Scenario& stored) { setDrill(stored, {}); });
  if (call.has("remove"))
    editProject(call, [&](Scenario& stored) { removeDrill(stored, call.value("remove")); });
  const Scenario scenario = call.scenario();
  const Inventory inventory = takeInventory(scenario);
  if (call.has("rank")) return rankSingleFailures(scenario, inventory);
  const Drill drill = drillAskedFor(call, scenario, inventory);
  if (call.has("save"))
    editProject(call, [&](Scenario& stored) { saveDrill(stored, call.value("save"), drill); });
  if (call.has("keep")) editProject(call, [&](Scenario& stored) { setDrill(stored, drill); });
  return drill.failures.empty() || call.has("list") ? listSavedDrills(call.scenario(), inventory)
                                                    : answerForDrill(scenario, inventory, drill);
}

const Registration failCommand([] {
  return Command{
      "fail",
      Tr::tr("Fail some parts and see what happens, or rank all single failures."),
      {"PROJECT"},
      {{"down",
        Tr::tr(
            "Take down a device (spine-3), a link (leaf-1,spine-3), another link between the two "
            "(leaf-1,spine-3,2) or all of them (leaf-1,spine-3,all)."),
        "PART"},
       {"degrade", Tr::tr("Leave such a part only degraded-share of its rate."), "PART"},
       {"flap", Tr::tr("Let such a part go down and come back, again and again."), "PART"},
       {"port", Tr::tr("Fail the port of the first device that holds this link."), "LINK"},
       {"trunk", Tr::tr("Cut the trunk that holds this link, or a room's first."), "LINK|ROOM"},
       {"at", Tr::tr("How far the interrupted collective has come (50)."), "PERCENT"},
       {"scenario", Tr::tr("Start from this saved scenario."), "NAME"},
       {"save", Tr::tr("Save the failures in the project as a scenario."), "NAME"},
       {"remove", Tr::tr("Remove a saved scenario."), "NAME"},
       {"list", Tr::tr("List the saved scenarios.")},
       {"keep", Tr::tr("Leave the failures in force, so that every command follows them.")},
       {"repair", Tr::tr("Remove the failures in force.")},
       {"rank", Tr::tr("Rank all single failures by their harm.")}},
      runFail};
});

}  // namespace
}  // namespace weft::cli
