#include <QFileInfo>

#include "app/cli/command.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/exchange/formats.h"

namespace weft::cli {
namespace {

Answer runExport(const Invocation& call) {
  const QString path = call.argument(1);
  const ExportFormat& format = exportFormatFor(path, call.value("as"));
  if (QFileInfo(path) == QFileInfo(call.argument(0))) {
    throw InputError(Tr::tr("%1 is the project itself; export to another file.").arg(path));
  }
  const Scenario scenario = call.scenario();
  writeFileAtomically(path, format.write(scenario, takeInventory(scenario)));
  return {{{"file", path}, {"format", format.name}}, Tr::tr("Wrote %1.").arg(path) + '\n'};
}

const Registration exportCommand([] {
  return Command{
      "export",
      Tr::tr("Write a document; .csv is the bill of materials."),
      {"PROJECT", "OUT"},
      {{"as", Tr::tr("The format, where the file's extension does not say it."), "FORMAT"}},
      runExport};
});

}  // namespace
}  // namespace weft::cli
