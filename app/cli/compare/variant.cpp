#include "app/cli/project_edit.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"

namespace weft::cli {
namespace {

void changeVariants(const Invocation& call, Project& project) {
  int chosen = call.variantOf(project);
  if (call.has("add")) {
    const std::vector<Assignment> changes = call.assignments();
    QStringList said;
    chosen =
        addVariant(project, chosen, describeAssignments(changes), changes, call.files(), &said);
    for (const QString& sentence : said) printError(sentence);
  }
  if (call.has("name")) renameVariant(project, chosen, call.value("name"));
  if (call.has("baseline")) project.baseline = chosen;
  if (call.has("remove")) removeVariant(project, chosen);
}

Answer listVariants(const Project& project) {
  Table table{.columns = {Column({}, "name"), Column::field("baseline")}, .key = "variants"};
  for (int i = 0; i < countOf(project.variants); ++i) {
    const QString& name = project.variants[i].name;
    const bool isBaseline = i == project.baseline;
    table.add({Value(name).shownAs(isBaseline ? Tr::tr("%1 (baseline)").arg(name) : name),
               Value::yesNo(isBaseline)});
  }
  return Answer::of({.items = {table}});
}

Answer editVariants(const Invocation& call) {
  Answer answer;
  editWholeProject(
      call,
      [&](Project& project) {
        changeVariants(call, project);
        answer = listVariants(project);
      },
      call.has("add") ? SetOption::ReadByCommand : SetOption::Refused);
  return answer;
}

const Registration variantCommand([] {
  return Command{"variant",
                 Tr::tr("List, add, rename or remove variants."),
                 {"PROJECT"},
                 {{"add", Tr::tr("Store a copy of the variant, with the changes of --set.")},
                  {"name", Tr::tr("Give the variant this name."), "NAME"},
                  {"baseline", Tr::tr("Make the variant the baseline.")},
                  {"remove", Tr::tr("Remove the variant.")}},
                 editVariants};
});

}  // namespace
}  // namespace weft::cli
