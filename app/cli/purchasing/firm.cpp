#include "model/quote/firm.h"

#include "app/cli/command.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/store/project_file.h"
#include "model/io/store/watched_file.h"

namespace weft::cli {
namespace {

FirmChoice chosenFirmData(const Invocation& call) {
  if (!call.has("only")) return allFirmData;
  FirmChoice chosen;
  for (const QString& name : call.value("only").toLower().split(',')) {
    const auto data = enumFromName<FirmData>(name.trimmed());
    if (!data)
      throw InputError(Tr::tr("--only takes some of %1.").arg(allNames<FirmData>().join(", ")));
    chosen.insert(*data);
  }
  return chosen;
}

void applyToFile(const Firm& firm, const FirmChoice& chosen, const QString& path) {
  if (std::ranges::none_of(chosen, [&](FirmData data) { return firm.has(data); }))
    throw InputError(Tr::tr("Nothing of that is kept. Keep it first, with --keep PROJECT."));
  WatchedFile file(path);
  Project project = loadProject(path);
  Scenario scenario = project.scenario(project.baseline);
  firm.applyTo(scenario, chosen);
  project.store(project.baseline, scenario);
  file.save(project);
}

Answer runFirm(const Invocation& call) {
  if (call.has("set"))
    throw InputError(
        Tr::tr("This changes the file, so it does not go with --set. Use \"weft-cli set\" first."));
  const FirmChoice chosen = chosenFirmData(call);
  // Clearing everything is also the way out of a damaged file.
  Firm firm = call.has("clear") && chosen == allFirmData ? Firm() : loadFirm();
  if (call.has("clear")) firm.forget(chosen);
  if (call.has("keep")) {
    const Project project = loadProject(call.value("keep"));
    firm.keep(project.scenario(project.baseline), chosen);
  }
  if (call.has("clear") || call.has("keep")) saveFirm(firm);
  if (call.has("apply")) applyToFile(firm, chosen, call.value("apply"));

  QJsonObject settings;
  for (const auto& [key, value] : firm.settings.stored().asKeyValueRange()) settings[key] = value;
  QString text = firm.isEmpty() ? Tr::tr("Nothing is kept between projects.")
                                : Tr::tr("Kept in %1: %2.").arg(firmPath(), firm.describe());
  if (call.has("apply")) text += '\n' + Tr::tr("Copied into %1.").arg(call.value("apply"));
  return {{{"file", firmPath()},
           {"settings", settings},
           {"has_logo", !firm.logoPng.isEmpty()},
           {"prices", countOf(firm.prices.entries)},
           {"parts", countOf(firm.parts.all())}},
          text + '\n'};
}

const Registration firmCommand([] {
  return Command{
      "firm",
      Tr::tr("Show or change what is kept between projects: your details, prices and parts."),
      {},
      {{"keep", Tr::tr("Keep this project's, so that new projects start with them."), "PROJECT"},
       {"apply", Tr::tr("Copy what is kept into this project, and save it."), "PROJECT"},
       {"clear", Tr::tr("Forget what is kept. No project changes.")},
       {"only", Tr::tr("Only some of %1.").arg(allNames<FirmData>().join(", ")), "KINDS"}},
      runFirm};
});

}  // namespace
}  // namespace weft::cli
