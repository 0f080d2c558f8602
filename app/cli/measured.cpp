#include <QJsonArray>

#include "app/cli/project_edit.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"
#include "model/physical/bom/inventory.h"
#include "simengine/analysis/audit/measurement.h"

namespace weft::cli {
namespace {

double boundedOption(const Invocation& call, const QString& option, double fallback, double most) {
  if (!call.has(option)) return fallback;
  const auto value = parseInUnit(call.value(option), "%");
  if (value && *value >= 0 && *value <= most) return *value;
  throw InputError(
      Tr::tr("--%1 takes a number from 0 to %2.").arg(option, QString::number(most, 'f', 0)));
}

QString measuredRows(const JudgedRun& judged, int runNumber, QJsonArray& rows) {
  Table table("rrrrrr");
  table.add({Tr::tr("size (B)"), Tr::tr("time (us)"), Tr::tr("predicted"), Tr::tr("busbw (GB/s)"),
             Tr::tr("predicted"), Tr::tr("share")});
  for (int i = 0; i < countOf(judged.run.rows); ++i) {
    const NcclRow& row = judged.run.rows[i];
    const double busbw = inGigabytesPerSecond(row.busBandwidth);
    const double predictedBusbw = inGigabytesPerSecond(judged.predictedBusBandwidth(i));
    const bool isPredicted = predictedBusbw > 0 && row.time > Seconds();
    rows << QJsonObject{
        {"run", runNumber},
        {"line", row.line},
        {"op", judged.run.operation},
        {"bytes", row.size.value()},
        {"time_s", row.time.value()},
        {"algbw_gbs", inGigabytesPerSecond(row.algorithmBandwidth)},
        {"busbw_gbs", busbw},
        {"predicted_time_s", isPredicted ? judged.predicted[i].value() : QJsonValue()},
        {"predicted_busbw_gbs", isPredicted ? predictedBusbw : QJsonValue()}};
    table.add({QString::number(row.size.value(), 'f', 0),
               QString::number(row.time / microseconds(1), 'f', 1),
               isPredicted ? QString::number(judged.predicted[i] / microseconds(1), 'f', 1) : "-",
               QString::number(busbw, 'f', 2),
               isPredicted ? QString::number(predictedBusbw, 'f', 2) : "-",
               isPredicted ? QString::number(100 * (judged.predicted[i] / row.time), 'f', 0) + '%'
                           : "-"});
  }
  return table.text();
}

QString measuredVerdict(const JudgedRun& judged, QJsonArray& runs) {
  QStringList lines = judged.notes;
  QJsonArray criteria;
  for (const Criterion& criterion : judged.criteria) {
    criteria << QJsonObject{
        {"name", criterion.name}, {"figure", criterion.figure}, {"passed", criterion.passed}};
    lines << (criterion.passed ? Tr::tr("Pass  %1: %2") : Tr::tr("FAIL  %1: %2"))
                 .arg(criterion.name, criterion.figure);
  }
  if (!judged.causes.isEmpty())
    lines << Tr::tr("Likely causes:") << "  - " + judged.causes.join("\n  - ");
  QJsonObject offer;
  for (const SettingChange& change : judged.calibration.changes) offer[change.key] = change.after;
  if (!offer.isEmpty())
    lines << Tr::tr("--calibrate %1 changes %2")
                 .arg(QString::number(runs.size() + 1), judged.calibration.describe());
  runs << QJsonObject{{"op", judged.run.operation},
                      {"ranks", judged.run.ranks},
                      {"passed", judged.passed() ? *judged.passed() : QJsonValue()},
                      {"criteria", criteria},
                      {"causes", QJsonArray::fromStringList(judged.causes)},
                      {"notes", QJsonArray::fromStringList(judged.notes)},
                      {"calibration", offer}};
  return lines.join('\n') + "\n\n";
}

Answer runMeasured(const Invocation& call) {
  const NcclLog log = readNcclLog(call.argument(1));
  const MeasurementOptions options{
      call.has("tolerance") ? std::optional(boundedOption(call, "tolerance", 0, 100) / 100)
                            : std::nullopt,
      plainName(call.value("op")), static_cast<int>(boundedOption(call, "ranks", 0, limit::gpus)),
      static_cast<int>(boundedOption(call, "ranks-per-node", 0, limit::gpus))};
  const Scenario scenario = call.scenario();
  const std::vector<JudgedRun> all =
      judgeLog(log, takeInventory(scenario).fabric, scenario.settings, options);
  QJsonArray rows;
  QJsonArray runs;
  QString text;
  for (const JudgedRun& judged : all) {
    text += judged.title() + '\n' + measuredRows(judged, countOf(runs) + 1, rows);
    text += measuredVerdict(judged, runs);
  }
  for (const QString& skipped : log.skipped) text += skipped + '\n';
  std::optional<Calibration> inForce = calibrationOf(scenario);
  if (call.has("calibrate")) {
    const int run = call.value("calibrate").toInt();
    if (run < 1 || run > countOf(all))
      throw InputError(
          Tr::tr("--calibrate takes the number of a run, from 1 to %1.").arg(all.size()));
    if (all[run - 1].calibration.changes.empty())
      throw InputError(Tr::tr("No setting brings the prediction nearer to this run."));
    editProject(call, [&](Scenario& stored) {
      applyCalibration(stored, all[run - 1].calibration);
      inForce = calibrationOf(stored);
    });
  }
  if (inForce)
    text += Tr::tr("Calibrated to %1: %2 \"weft-cli uncalibrate\" takes it back.")
                .arg(inForce->source, inForce->describe()) +
            '\n';
  return {{{"rows", rows},
           {"runs", runs},
           {"skipped", QJsonArray::fromStringList(log.skipped)},
           {"calibrated_to", inForce ? inForce->source : QJsonValue()}},
          text};
}

Answer runUncalibrate(const Invocation& call) {
  const auto calibration = calibrationOf(call.scenario());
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
      {{"tolerance",
        Tr::tr("How far below the prediction a run may fall and pass (accept-tolerance)."),
        "PERCENT"},
       {"op", Tr::tr("The collective, where the log does not name it."), "OP"},
       {"ranks", Tr::tr("The number of ranks, where the log does not show it."), "N"},
       {"ranks-per-node", Tr::tr("The ranks on each node, likewise."), "N"},
       {"calibrate", Tr::tr("Store the settings that fit this run of the log, counted from 1."),
        "RUN"}},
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
