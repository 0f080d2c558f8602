#include "app/cli/project_edit.h"
#include "views/results/purchasing/catalog_update.h"

namespace weft::cli {
namespace {

Answer runCatalog(const Invocation& call) {
  Answer answer;
  editWholeProject(call, [&](Project& project) {
    const CatalogUpdate update = catalogUpdateOf(project);
    Section section = update.section();
    const bool isCurrent = update.project == project;
    section.add(Paragraph{isCurrent          ? Tr::tr("The project has today's catalog.")
                          : call.has("take") ? Tr::tr("The project now has today's catalog.")
                                             : Tr::tr("Nothing was changed. --take stores this.")});
    section.add(Metrics{field("up_to_date", Value::yesNo(isCurrent || call.has("take")))});
    answer = Answer::of(section);
    if (call.has("take")) project = update.project;
  });
  return answer;
}

const Registration catalogCommand([] {
  return Command{"catalog",
                 Tr::tr("List what today's catalog would change in a stored project, or take it."),
                 {"PROJECT"},
                 {{"take", Tr::tr("Store the new catalog, for all variants.")}},
                 runCatalog};
});

}  // namespace
}  // namespace weft::cli
