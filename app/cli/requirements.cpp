#include "app/cli/command.h"
#include "model/core/error.h"
#include "model/core/settings/applicability.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "views/results/requirements/part_table.h"
#include "views/results/requirements/settings_in_force.h"
#include "views/results/requirements/subjects.h"

namespace weft::cli {
namespace {

Table partsForSetting(const Invocation& call) {
  const SettingSpec& spec = settingByKey(call.value("parts"));
  if (!kindNamedBy(spec))
    throw InputError(Tr::tr("%1 names no part. Try server, nic or switch.").arg(spec.key));
  const Scenario scenario = call.scenario();
  Table table =
      partTable(candidatesFor(spec, scenario), pricedCatalog(scenario, PriceLevel::Selling),
                call.value("find"), call.has("all"));
  table.columns.front() = Column(Tr::tr("Value"), table.columns.front().key);
  return table;
}

Answer runRequirements(const Invocation& call) {
  if (call.has("parts")) return Answer::of({.items = {partsForSetting(call)}});
  const Study study = call.study();
  if (!call.has("all") && !call.has("find")) {
    return Answer::of(
        {.items = {inForceTable(firstRequirements(), study.scenario(), study.counted())}});
  }
  std::vector<const SettingSpec*> specs = searchSettings(call.value("find"));
  std::erase_if(specs, [](const SettingSpec* spec) { return isConfidential(*spec); });
  return Answer::of({.items = {inForceTable(specs, study.scenario(), study.evaluation())}});
}

const Registration requirementsCommand([] {
  return Command{
      "requirements",
      Tr::tr("Show the values in force, and whose they are."),
      {"PROJECT"},
      {{"all", Tr::tr("List every setting that applies, or also the parts that do not fit.")},
       {"find", Tr::tr("List only the settings or parts with these words."), "WORDS"},
       {"parts", Tr::tr("List the parts that fit a setting, such as switch."), "KEY"}},
      runRequirements};
});

}  // namespace
}  // namespace weft::cli
