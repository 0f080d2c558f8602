#include <QJsonArray>

#include "app/cli/command.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/io/import/given_names.h"
#include "simengine/analysis/audit/diagnosis.h"

namespace weft::cli {
namespace {

Seconds secondsOption(const Invocation& call, const QString& option) {
  const auto value = call.has(option) ? parseInUnit(call.value(option), "s") : 0.0;
  if (!value) throw InputError(Tr::tr("--%1 takes a number of seconds.").arg(option));
  return Seconds(*value);
}

Answer runDiagnose(const Invocation& call) {
  constexpr int suspectsPrinted = 10;
  const Scenario scenario = call.scenario();
  const Counters counters = readCounters(readSheets(call.argument(1)));
  const auto steps = call.has("steps")
                         ? std::optional(readStepTimes(readSheets(call.value("steps"))))
                         : std::nullopt;
  const Diagnosis found =
      diagnose(planOf(scenario, takeInventory(scenario)), counters, steps,
               {secondsOption(call, "clock-offset"), secondsOption(call, "clock-error")});
  QString text = found.headline + '\n' + found.reason + "\n\n";
  QJsonArray origins;
  for (const PauseOrigin& origin : found.origins) {
    origins << QJsonObject{{"device", origin.device},
                           {"port", origin.port},
                           {"devices_paused", origin.devicesPaused},
                           {"explanation", origin.explanation}};
    text += Tr::tr("Pauses start at %1. %2")
                .arg(portTitle(origin.device, origin.port), origin.explanation) +
            '\n';
  }
  QJsonArray suspects;
  Table table("llrr");
  if (!found.suspects.empty())
    table.add({Tr::tr("port"), Tr::tr("counter"), Tr::tr("slow steps"), Tr::tr("other steps")});
  for (const Suspect& one : found.suspects) {
    suspects << QJsonObject{{"device", one.device},
                            {"port", one.port},
                            {"signal", nameOf(one.signal)},
                            {"slow_steps", one.slowStepsHit},
                            {"other_steps", one.usualStepsHit},
                            {"total", one.total}};
    if (suspects.size() > suspectsPrinted) continue;
    table.add({portTitle(one.device, one.port), signalTitle(one.signal),
               formatCount(one.slowStepsHit), formatCount(one.usualStepsHit)});
  }
  return {{{"verdict", nameOf(found.verdict)},
           {"headline", found.headline},
           {"reason", found.reason},
           {"device", found.device},
           {"port", found.port},
           {"steps", countOf(found.steps.steps)},
           {"slow_steps", countOf(found.steps.slow)},
           {"share_of_lost_time", found.shareOfLostTime},
           {"pause_origins", origins},
           {"suspects", suspects},
           {"notes", QJsonArray::fromStringList(found.notes)}},
          text + table.text() + found.notes.join('\n') + '\n'};
}

const Registration diagnoseCommand([] {
  return Command{"diagnose",
                 Tr::tr("Tell from port counters whether the network slowed a job."),
                 {"PROJECT", "COUNTERS"},
                 {{"steps", Tr::tr("The job's step times, as CSV or XLSX."), "FILE"},
                  {"clock-offset", Tr::tr("Add this to the steps' times."), "SECONDS"},
                  {"clock-error", Tr::tr("By how much the two clocks may disagree."), "SECONDS"}},
                 runDiagnose};
});

}  // namespace
}  // namespace weft::cli
