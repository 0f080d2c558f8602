#include <QFileInfo>

#include "app/cli/kept_firm.h"
#include "app/cli/summary.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/store/examples.h"
#include "model/io/store/project_file.h"

namespace weft::cli {
namespace {

Answer runNew(const Invocation& call) {
  const QString path = call.argument(0);
  if (QFileInfo(path).size() > 0 && !call.has("force")) {
    throw InputError(
        Tr::tr("%1 exists. Change it with \"weft-cli set\", or replace it with --force.")
            .arg(path));
  }
  if (call.has("example") && call.has("with-firm"))
    throw InputError(Tr::tr("An example starts as it is. Use \"weft-cli firm --apply\" on it."));
  Project project = call.has("example")
                        ? exampleProject(call.value("example"), call.assignments(), call.files())
                        : Project::of(startingFirm(call).sized(call.assignments(), call.files()));
  if (call.has("variant")) project.variants.front().name = call.value("variant");
  Answer answer = summarise(project.scenario(0), false);
  call.requireChoicesApplied();
  saveProject(project, path);
  return answer;
}

const Registration newCommand([] {
  return Command{
      "new",
      Tr::tr("Size a design and save it as a new project."),
      {"PROJECT"},
      {{"example", Tr::tr("Start from an example: %1.").arg(exampleNames().join(", ")), "NAME"},
       {"force", Tr::tr("Replace the file if it exists.")},
       withFirmOption()},
      runNew};
});

}  // namespace
}  // namespace weft::cli
