#include <QJsonArray>

#include "app/cli/command.h"
#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/keeping/watched_file.h"
#include "model/store/project_file.h"
#include "simengine/compare/variants.h"

namespace weft::cli {
namespace {

Answer editVariants(const Invocation& call) {
  WatchedFile file(call.argument(0));
  const Project loaded = loadProject(file.path());
  Project project = loaded;
  int chosen = call.variantOf(project);
  if (call.has("add")) {
    const std::vector<Assignment> changes = call.assignments();
    chosen = addVariant(project, chosen, describeAssignments(changes), changes);
  } else if (call.has("set")) {
    throw InputError(
        Tr::tr("Here --set goes with --add. \"weft-cli set\" changes a variant that exists."));
  }
  if (call.has("name")) renameVariant(project, chosen, call.value("name"));
  if (call.has("baseline")) project.baseline = chosen;
  if (call.has("remove")) removeVariant(project, chosen);
  if (project != loaded) file.save(project);

  Answer answer;
  QJsonArray variants;
  for (int i = 0; i < countOf(project.variants); ++i) {
    const QString& name = project.variants[i].name;
    variants << QJsonObject{{"name", name}, {"baseline", i == project.baseline}};
    answer.text += (i == project.baseline ? Tr::tr("%1 (baseline)").arg(name) : name) + '\n';
  }
  answer.json["variants"] = variants;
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
