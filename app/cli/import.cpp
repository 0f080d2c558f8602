#include "model/io/import/import.h"

#include <QFileInfo>
#include <QJsonArray>

#include "app/cli/command.h"
#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/import/given_names.h"
#include "model/io/import/plan_comparison.h"
#include "model/io/readers/cable_sheet.h"
#include "model/io/store/project_file.h"
#include "model/io/store/watched_file.h"

namespace weft::cli {
namespace {

QCommandLineOption columnsOption() {
  return {
      "columns",
      Tr::tr("A sheet's columns by heading or number, as in a-device=Host,b-device=3. Fields: %1.")
          .arg(allNames<CableColumn>().join(", ")),
      "MAP"};
}

TopologyFile topologyArgument(const Invocation& call) {
  TopologyFile file = TopologyFile::open(call.argument(0));
  if (call.has("columns") && file.format == TopologyFormat::Sheet) {
    file.mapping = mapCableColumns(file.sheets, call.value("columns").split(u','));
  }
  return file;
}

/// Without sizing, which a size among the settings would start.
Scenario importContext(const Invocation& call, Scenario scenario) {
  scenario.design.isSized = false;
  applySettings(scenario, call.assignments());
  return scenario;
}

Answer reportPlan(const CablePlan& plan) {
  QJsonArray warnings;
  Table table("lrl");
  for (const Remark& remark : plan.remarks) {
    warnings << QJsonObject{{"kind", nameOf(remark.kind)},
                            {"code", remark.code},
                            {"line", remark.line},
                            {"message", remark.text}};
    table.add({remarkKindTitle(remark.kind),
               remark.line > 0 ? Tr::tr("line %1").arg(remark.line) : QString(), remark.text});
  }
  return {{{"format", plan.format},
           {"devices", countOf(plan.devices)},
           {"links", countOf(plan.cables)},
           {"warnings", warnings}},
          table.text() +
              Tr::tr("%1 devices and %2 links.")
                  .arg(formatCount(countOf(plan.devices)), formatCount(countOf(plan.cables))) +
              '\n'};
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
  Project project = adds ? loadProject(path) : Project::of(emptyScenario());
  const TopologyFile file = topologyArgument(call);
  const bool restores = file.holdsProject() && !adds;
  if (restores) project = file.project();
  Imported imported = importTopology(file, importContext(call, project.scenario(project.baseline)));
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

  Answer answer = reportPlan(imported.plan);
  QJsonArray groups;
  Table table("lrl");
  for (const Group& group : imported.scenario.design.groups) {
    const QString part = imported.scenario.catalog.at(group.part).name();
    groups << QJsonObject{{"name", group.name},
                          {"role", nameOf(group.role)},
                          {"network", nameOf(group.network)},
                          {"count", group.count},
                          {"part", part}};
    table.add({"  " + group.name, formatCount(group.count), part});
  }
  answer.json["groups"] = groups;
  answer.json["variant"] =
      (restores ? project.variants[project.baseline] : project.variants.back()).name;
  answer.text += table.text();
  return answer;
}

CablePlan expectedPlan(const Invocation& call, const Scenario& context) {
  const TopologyFile file = TopologyFile::open(call.value("against"));
  if (!file.holdsProject()) return readPlan(file, context);
  const Project project = file.project();
  const Scenario scenario = project.scenario(call.variantOf(project));
  return planOf(scenario, takeInventory(scenario));
}

Answer runWiring(const Invocation& call) {
  const Scenario context = importContext(call, emptyScenario());
  const CablePlan plan = readPlan(topologyArgument(call), context);
  Answer answer = reportPlan(plan);
  if (call.has("against")) {
    const PlanComparison comparison = comparePlans(expectedPlan(call, context), plan);
    QJsonArray differences;
    Table table("lrll");
    if (!comparison.differences.empty())
      table.add({Tr::tr("change"), Tr::tr("line"), Tr::tr("expected"), Tr::tr("found")});
    for (const LinkDifference& one : comparison.differences) {
      differences << QJsonObject{{"change", nameOf(one.change)},
                                 {"line", one.line},
                                 {"expected", one.expected},
                                 {"found", one.found}};
      table.add({linkChangeTitle(one.change), one.line > 0 ? QString::number(one.line) : QString(),
                 one.expected, one.found});
    }
    answer.json["same_links"] = comparison.sameLinks;
    answer.json["differences"] = differences;
    answer.json["notes"] = QJsonArray::fromStringList(comparison.notes);
    answer.text += '\n' + table.text() +
                   (QStringList(comparison.notes) << comparison.summary()).join('\n') + '\n';
  }
  if (call.has("save")) {
    requireNoProjectAt(call.value("save"));
    writeFileAtomically(call.value("save"), cableSheetCsv(plan));
  }
  return answer;
}

const Registration importCommand([] {
  return Command{
      "import",
      Tr::tr("Make a design from ibnetdiscover output, containerlab, DOT, a cable sheet or Weft's "
             "JSON."),
      {"FILE"},
      {{"out", Tr::tr("The project to write. With --variant, one to add to."), "PROJECT"},
       {"force", Tr::tr("Replace the project if it exists.")},
       columnsOption()},
      runImport};
});

const Registration wiringCommand([] {
  return Command{
      "wiring",
      Tr::tr("Find the wiring faults in a topology, and compare it with another."),
      {"FILE"},
      {{"against", Tr::tr("A project, or an earlier topology, to compare with link by link."),
        "FILE"},
       {"save", Tr::tr("Write the links as a cable sheet, to keep as a baseline."), "CSV"},
       columnsOption()},
      runWiring};
});

}  // namespace
}  // namespace weft::cli
