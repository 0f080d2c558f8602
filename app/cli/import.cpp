#include "model/io/import/import.h"

#include <QFileInfo>
#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/kept_firm.h"
#include "app/cli/reading_options.h"
#include "model/checks/take_inventory.h"
#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/io/import/design_plan.h"
#include "model/io/import/plan_comparison.h"
#include "model/io/store/project_file.h"
#include "model/io/store/watched_file.h"
#include "model/physical/fabric/given_names.h"
#include "views/results/audit/wiring_results.h"

namespace weft::cli {
namespace {

TopologyFile topologyArgument(const Invocation& call) {
  return TopologyFile::open(call.argument(0), call.reading());
}

/// Without the earlier design, which the settings would change.
Scenario importContext(const Invocation& call, Scenario scenario) {
  scenario.design = {};
  applySettings(scenario, call.assignments());
  return scenario;
}

Answer runImport(const Invocation& call) {
  const QString path = call.value("out");
  if (path.isEmpty()) throw InputError(Tr::tr("Name the project to write with --out."));
  const bool adds = QFileInfo(path).size() > 0 && !call.has("force");
  if (adds && !call.has("variant")) {
    throw InputError(
        Tr::tr("%1 exists. Add to it with --variant NAME, or replace it with --force.").arg(path));
  }
  WatchedFile target(path);
  const TopologyFile file = topologyArgument(call);
  const bool restores = file.holdsProject() && !adds;
  Project project = adds       ? loadProject(path)
                    : restores ? file.project()
                               : Project::of(startingFirm(call).blank());
  Imported imported = importTopology(file, importContext(call, project.scenario(project.baseline)),
                                     {}, call.assignments());
  call.requireChoicesApplied();
  if (file.holdsProject() && !call.assignments().empty())
    applySettings(imported.scenario, call.assignments());
  if (restores) {
    project.store(project.baseline, imported.scenario);
    if (call.has("variant") && project.variants.size() == 1)
      project.variants[0].name = call.value("variant");
    std::erase_if(imported.plan.remarks,
                  [](const Remark& remark) { return remark.code == u"rest-of-project"; });
  } else {
    if (!adds) project.variants.clear();
    addImportedVariant(project, call.has("variant") ? call.value("variant") : "A",
                       imported.scenario);
  }
  target.save(project);

  Section section = planSection(imported.plan);
  section.add(importedGroupsTable(imported.scenario));
  section.add(Metrics{field(
      "variant", (restores ? project.variants[project.baseline] : project.variants.back()).name)});
  return Answer::of(section);
}

CablePlan expectedPlan(const Invocation& call, const Scenario& context) {
  const TopologyFile file = TopologyFile::open(call.value("against"), call.reading(false));
  if (!file.holdsProject()) return readPlan(file, context);
  const Project project = file.project();
  const Study study(project.scenario(call.variantOf(project)));
  return planOf(study.scenario(), study.inventory());
}

Answer runWiring(const Invocation& call) {
  const Scenario context = importContext(call, emptyScenario());
  const CablePlan plan = readPlan(topologyArgument(call), context);
  call.requireChoicesApplied();
  Section section = planSection(plan);
  std::optional<PlanComparison> comparison;
  if (call.has("against")) {
    comparison = comparePlans(expectedPlan(call, context), plan);
    section.add(differencesTable(comparison->differences));
    section.add(Bullets{comparison->notes});
    section.add(Metrics{field("same_links", Value::count(comparison->sameLinks))});
    section.add(Paragraph{comparison->summary()});
  }
  Answer answer = Answer::of(section);
  if (comparison) insertJson(answer.json, "notes", QJsonArray::fromStringList(comparison->notes));
  if (call.has("save")) {
    requireNoProjectAt(call.value("save"));
    writeFileAtomically(call.value("save"), cableSheetCsv(plan));
  }
  return answer;
}

const Registration importCommand([] {
  return Command{
      "import",
      Tr::tr(
          "Make a design from a cable sheet, a dump of a fabric, a lab's topology or Weft's JSON."),
      {"FILE"},
      withReadingOptions(
          {{"out", Tr::tr("The project to write. With --variant, one to add to."), "PROJECT"},
           {"force", Tr::tr("Replace the project if it exists.")},
           withFirmOption()}),
      runImport};
});

const Registration wiringCommand([] {
  return Command{
      "wiring",
      Tr::tr("Find the wiring faults in a topology, and compare it with another."),
      {"FILE"},
      withReadingOptions(
          {{"against", Tr::tr("A project, or an earlier topology, to compare with link by link."),
            "FILE"},
           {"save", Tr::tr("Write the links as a cable sheet, to keep as a baseline."), "CSV"}}),
      runWiring};
});

}  // namespace
}  // namespace weft::cli
