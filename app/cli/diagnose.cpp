#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/reading_options.h"
#include "model/checks/take_inventory.h"
#include "model/core/error.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/io/import/design_plan.h"
#include "model/physical/fabric/given_names.h"
#include "views/results/audit/diagnosis_results.h"

namespace weft::cli {
namespace {

Seconds secondsOption(const Invocation& call, const QString& option) {
  const auto value = call.has(option) ? parseInUnit(call.value(option), "s") : 0.0;
  if (!value) throw InputError(Tr::tr("--%1 takes a number of seconds.").arg(option));
  return Seconds(*value);
}

Answer runDiagnose(const Invocation& call) {
  const Study study = call.study();
  const Counters counters = readCounterFile(call.argument(1), call.reading());
  const auto steps =
      call.has("steps")
          ? std::optional(readStepTimes(readSheets(call.value("steps"), call.reading())))
          : std::nullopt;
  call.requireChoicesApplied();
  const Diagnosis found =
      diagnose(planOf(study.scenario(), study.inventory()), counters, steps,
               {secondsOption(call, "clock-offset"), secondsOption(call, "clock-error")});
  Answer answer = Answer::of(diagnosisSection(found));
  insertJson(answer.json, "notes", QJsonArray::fromStringList(diagnosisNotes(found)));
  return answer;
}

const Registration diagnoseCommand([] {
  return Command{
      "diagnose",
      Tr::tr("Tell from port counters whether the network slowed a job."),
      {"PROJECT", "COUNTERS"},
      withReadingOptions(
          {{"steps", Tr::tr("The job's step times, as CSV or XLSX."), "FILE"},
           {"clock-offset", Tr::tr("Add this to the steps' times."), "SECONDS"},
           {"clock-error", Tr::tr("By how much the two clocks may disagree."), "SECONDS"}}),
      runDiagnose};
});

}  // namespace
}  // namespace weft::cli
