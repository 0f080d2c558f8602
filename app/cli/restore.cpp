#include <QFileInfo>

#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/exchange/design_file.h"
#include "model/store/project_file.h"

namespace weft::cli {
namespace {

Answer runRestore(const Invocation& call) {
  const QString path = call.argument(1);
  if (QFileInfo::exists(path))
    throw InputError(Tr::tr("%1 exists already; choose another name.").arg(path));
  saveProject(readDesignJson(call.argument(0)), path);
  return {{{"file", path}}, Tr::tr("Wrote %1.").arg(path) + '\n'};
}

const Registration restoreCommand([] {
  return Command{"restore",
                 Tr::tr("Make a project from a design that was exported as JSON."),
                 {"DESIGN.json", "PROJECT"},
                 {},
                 runRestore};
});

}  // namespace
}  // namespace weft::cli
