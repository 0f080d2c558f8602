#include <QJsonArray>

#include "app/cli/project_edit.h"
#include "app/cli/reading_options.h"
#include "model/checks/take_inventory.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"
#include "views/results/audit/measured_results.h"

namespace weft::cli {
namespace {

double boundedOption(const Invocation& call, const QString& option, double fallback, double most) {
  if (!call.has(option)) return fallback;
  const auto value = parseInUnit(call.value(option), "%");
  if (value && *value >= 0 && *value <= most) return *value;
  throw InputError(
      Tr::tr("--%1 takes a number from 0 to %2.").arg(option, QString::number(most, 'f', 0)));
}

/// Adds the run to the lists "rows" and "runs", and to the text.
void addJudgedRun(const JudgedRun& judged, QJsonArray& rows, QJsonArray& runs, Section& whole) {
  const int number = countOf(runs) + 1;
  const Table sizes = measuredRowsTable(judged, number);
  const QStringList notes = runNotes(judged);
  const QStringList causes = likelyCauses(judged);
  Section section;
  section.add(Heading{runVerdict(judged)});
  section.add(runFields(judged));
  section.add(sizes);
  section.add(Bullets{notes});
  section.add(criteriaTable(judged));
  if (!causes.isEmpty())
    section.add(Callout{Tr::tr("Likely causes:"), "  - " + causes.join("\n  - ")});
  if (!judged.fit.changes.empty())
    section.add(Paragraph{
        Tr::tr("--calibrate %1 changes %2").arg(QString::number(number), judged.fit.describe())});
  whole.addAll(section);

  for (const QJsonValueRef row : asJson(sizes)) rows << row;
  QJsonObject offer;
  for (const SettingChange& change : judged.fit.changes) offer[change.key] = change.after;
  QJsonObject json = asJson(section);
  insertJson(json, "notes", QJsonArray::fromStringList(notes));
  insertJson(json, "causes", QJsonArray::fromStringList(causes));
  insertJson(json, "calibration", offer);
  runs << json;
}

Answer runMeasured(const Invocation& call) {
  const NcclLog log = readNcclLog(call.argument(1), call.reading());
  call.requireChoicesApplied();
  const MeasurementOptions options{
      call.has("tolerance") ? std::optional(boundedOption(call, "tolerance", 0, 100) / 100)
                            : std::nullopt,
      plainName(call.value("op")), static_cast<int>(boundedOption(call, "ranks", 0, limit::gpus)),
      static_cast<int>(boundedOption(call, "ranks-per-node", 0, limit::gpus))};
  const Study study = call.study();
  const std::vector<JudgedRun> all = judgeLog(study, log, options);
  QJsonArray rows;
  QJsonArray runs;
  Section section;
  for (const JudgedRun& judged : all) addJudgedRun(judged, rows, runs, section);
  section.add(Bullets{log.skipped});
  std::optional<Calibration> inForce = study.scenario().calibration;
  if (call.has("calibrate")) {
    const int run = call.value("calibrate").toInt();
    if (run < 1 || run > countOf(all))
      throw InputError(
          Tr::tr("--calibrate takes the number of a run, from 1 to %1.").arg(all.size()));
    if (all[run - 1].fit.changes.empty())
      throw InputError(Tr::tr("No setting brings the prediction nearer to this run."));
    editProject(call, [&](Scenario& stored) {
      applyCalibration(stored, calibrationOffer(all[run - 1]));
      inForce = stored.calibration;
    });
  }
  if (inForce)
    section.add(Paragraph{Tr::tr("Calibrated to %1: %2 \"weft-cli uncalibrate\" takes it back.")
                              .arg(inForce->source, inForce->describe())});
  return {{{"rows", rows},
           {"runs", runs},
           {"skipped", QJsonArray::fromStringList(log.skipped)},
           {"calibrated_to", inForce ? inForce->source : QJsonValue()}},
          asText(section)};
}

Answer runUncalibrate(const Invocation& call) {
  const auto calibration = call.scenario().calibration;
  if (calibration) editProject(call, removeCalibration);
  return {{{"removed", calibration.has_value()}},
          (calibration ? Tr::tr("The calibration to %1 is removed.").arg(calibration->source)
                       : Tr::tr("The variant is not calibrated.")) +
              '\n'};
}

const Registration measuredCommand([] {
  return Command{
      "measured",
      Tr::tr("Hold nccl-tests or rccl-tests output against the prediction."),
      {"PROJECT", "LOG"},
      withReadingOptions(
          {{"tolerance",
            Tr::tr("How far below the prediction a run may fall and pass (accept-tolerance)."),
            "PERCENT"},
           {"op", Tr::tr("The collective, where the log does not name it."), "OP"},
           {"ranks", Tr::tr("The number of ranks, where the log does not show it."), "N"},
           {"ranks-per-node", Tr::tr("The ranks on each node, likewise."), "N"},
           {"calibrate", Tr::tr("Store the settings that fit this run of the log, counted from 1."),
            "RUN"}}),
      runMeasured};
});

const Registration uncalibrateCommand([] {
  return Command{"uncalibrate",
                 Tr::tr("Put back the settings that a calibration changed."),
                 {"PROJECT"},
                 {},
                 runUncalibrate};
});

}  // namespace
}  // namespace weft::cli
