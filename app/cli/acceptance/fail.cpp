#include <QJsonArray>
#include <QJsonObject>

#include "app/cli/command.h"
#include "app/cli/project_edit.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "model/editing/drills.h"
#include "simengine/analysis/failures/ranking.h"
#include "simengine/study/drill_result.h"
#include "views/results/failures/drill_results.h"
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
      drill.failures.push_back(failureNamed(scenario, inventory, text, part)
                                   .in(mode, scenario.settings.get(setting::degradedShare)));
    }
  }
  if (drill.failures.empty()) drill = scenario.drill;
  if (call.has("at")) {
    bool isNumber = false;
    drill.moment = call.value("at").remove('%').toDouble(&isNumber) / 100;
    if (!isNumber || !(drill.moment >= 0 && drill.moment <= 1))
      throw InputError(Tr::tr("--at takes a percentage from 0 to 100."));
  }
  return drill;
}

void requireJob(const Study& study) {
  if (!isDrillable(study.healthy().simulation(), study.settings()))
    throw InputError(
        Tr::tr("The job cannot run even without a failure. \"weft-cli check\" says why."));
}

Answer rankSingleFailures(const Study& study) {
  requireJob(study);
  const FailureRanking ranking = rankFailures(study);
  return Answer::of({.items = {rankingTable(ranking, study.scenario(), study.inventory()),
                               Paragraph{rankingNote(ranking, study.settings())}}});
}

QJsonArray failuresJson(const std::vector<Failure>& failures, const Study& study) {
  return QJsonArray::fromStringList(
      describeFailures(failures, study.scenario(), study.inventory()));
}

Answer answerForDrill(const Study& given, const Drill& drill) {
  Scenario struck = given.scenario();
  setDrill(struck, drill);
  const Study study(std::move(struck), given.counted());
  requireJob(study);
  const DrillResult& result = *study.simulation().drill;
  Answer answer = Answer::of(drillSection(result, study.scenario(), study.inventory()));
  answer.json["failures"] = failuresJson(result.failures, study);
  answer.json["missing"] = failuresJson(result.missing, study);
  return answer;
}

Answer listSavedDrills(const Study& study) {
  QJsonArray list;
  for (const auto& [name, drill] : study.scenario().savedDrills.asKeyValueRange())
    list << QJsonObject{{"name", name}, {"failures", failuresJson(drill.failures, study)}};
  return {{{"scenarios", list}},
          list.isEmpty()
              ? Tr::tr("No failure scenario is saved. Try --down spine-1 --save NAME.") + '\n'
              : asText(savedDrillTable(study.scenario().savedDrills, study.scenario(),
                                       study.inventory()))};
}

Answer runFail(const Invocation& call) {
  if (call.has("repair")) editProject(call, [](Scenario& stored) { setDrill(stored, {}); });
  if (call.has("remove"))
    editProject(call, [&](Scenario& stored) { removeDrill(stored, call.value("remove")); });
  const Study study = call.study();
  if (call.has("rank")) return rankSingleFailures(study);
  const Drill drill = drillAskedFor(call, study.scenario(), study.inventory());
  if (call.has("save"))
    editProject(call, [&](Scenario& stored) { saveDrill(stored, call.value("save"), drill); });
  if (call.has("keep")) editProject(call, [&](Scenario& stored) { setDrill(stored, drill); });
  if (drill.failures.empty() || call.has("list"))
    return listSavedDrills(Study(call.scenario(), study.counted()));
  return answerForDrill(study, drill);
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
