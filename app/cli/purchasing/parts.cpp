#include "app/cli/options.h"
#include "app/cli/project_edit.h"
#include "model/catalog/part_json.h"
#include "model/core/error.h"
#include "model/editing/part_editing.h"
#include "views/results/purchasing/catalog_results.h"

namespace weft::cli {
namespace {

Answer listParts(const Invocation& call) {
  const Scenario scenario = call.scenario();
  const std::vector<const Part*> parts =
      call.has("kind") ? scenario.catalog.ofKind(chosenOption<PartKind>(call, "kind"))
                       : scenario.catalog.all();
  QJsonArray list;
  for (const Part* part : parts) list.append(toJson(*part));
  return {{{"parts", list}},
          asText(Section{
              .items = {partTable(parts, true), Paragraph{Tr::tr("≈ marks an estimate.")}}})};
}

Answer editPart(const Invocation& call) {
  Answer answer;
  editProject(call, [&](Scenario& scenario) {
    Part part = call.has("copy")
                    ? copyOfPart(scenario.catalog.at(call.value("copy")), scenario.catalog)
                    : scenario.catalog.at(call.value("edit"));
    for (const QString& text : call.values("field")) {
      const Assignment field = Assignment::parse(text);
      part = withField(part, scenario.catalog, field.key, field.value);
    }
    storePart(scenario, part);
    answer = {{{"parts", QJsonArray{toJson(part)}}},
              asText(partFieldTable(part, scenario.catalog))};
  });
  return answer;
}

Answer runParts(const Invocation& call) {
  if (call.has("copy") || call.has("edit")) return editPart(call);
  if (call.has("field")) throw InputError(Tr::tr("--field needs --edit or --copy."));
  QStringList notes;
  if (call.has("remove")) {
    editWholeProject(call, [&](Project& project) { removePart(project, call.value("remove")); });
    notes << Tr::tr("Removed %1.").arg(call.value("remove"));
  } else if (call.has("import")) {
    editProject(call, [&](Scenario& scenario) {
      for (const QString& path : call.values("import"))
        notes << importParts(scenario, path, call.reading());
    });
  } else {
    return listParts(call);
  }
  return {{{"notes", QJsonArray::fromStringList(notes)}}, notes.join('\n') + '\n'};
}

const Registration partsCommand([] {
  return Command{
      "parts",
      Tr::tr("List the project's catalog, or change it."),
      {"PROJECT"},
      {{"kind", Tr::tr("List only this kind."), "KIND"},
       {"import",
        Tr::tr("Add a NetBox device type (.yaml), or parts as --json lists them (.json)."), "FILE"},
       {"copy", Tr::tr("Add a part like this one."), "ID"},
       {"edit", Tr::tr("Show a part's fields, and change those given."), "ID"},
       {"field", Tr::tr("With --copy or --edit, set a field."), "KEY=VALUE"},
       {"remove", Tr::tr("Remove a part that you added."), "ID"}},
      runParts};
});

}  // namespace
}  // namespace weft::cli
