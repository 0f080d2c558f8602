#include "app/cli/command.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/store/project_file.h"
#include "model/sizing/departures.h"
#include "views/results/purchasing/blueprint_results.h"

namespace weft::cli {
namespace {

Answer runBlueprints(const Invocation& call) {
  if (call.has("save") != call.has("from"))
    throw InputError(Tr::tr("--save and --from go together."));
  if (call.has("add")) addBlueprint(readBlueprint(call.value("add")));
  if (call.has("save")) {
    const Project project = loadProject(call.value("from"));
    addBlueprint(blueprintFrom(project.scenario(call.variantOf(project)), call.value("save")));
  }
  if (call.has("show")) return Answer::of(blueprintDetails(blueprintNamed(call.value("show"))));
  QStringList faults;
  const std::vector<Blueprint> all = blueprints(&faults);
  for (const QString& fault : faults) printError(fault);
  return Answer::of({.items = {blueprintTable(all)}});
}

const Registration blueprintsCommand([] {
  return Command{
      "blueprints",
      Tr::tr("List the vendors' designs and your own, show one, or add one."),
      {},
      {{"show", Tr::tr("Print this blueprint's settings and source."), "ID"},
       {"add", Tr::tr("Check this file, and copy it to your blueprints."), "FILE"},
       {"save", Tr::tr("Make a blueprint of this name from a project's settings."), "ID"},
       {"from", Tr::tr("The project for --save."), "PROJECT"}},
      runBlueprints};
});

}  // namespace
}  // namespace weft::cli
