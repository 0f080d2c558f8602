#include "simengine/analysis/audit/measurement.h"

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"
#include "simengine/analysis/audit/fitting.h"
#include "simengine/analysis/audit/shortfall.h"

namespace weft {
namespace {

/// Libraries change protocol and algorithm below this, which makes dips of its own.
constexpr Bytes leastSteadySize(0x1p27);

void judgeOnItsOwn(JudgedRun& judged, double deepestAcceptedDip) {
  const std::vector<NcclRow>& rows = judged.run.rows;
  const auto wrong = std::ranges::find_if(rows, &NcclRow::hasWrongValues);
  judged.criteria.push_back(
      {Tr::tr("No wrong values"),
       wrong == rows.end() ? Tr::tr("none") : Tr::tr("first on line %1").arg(wrong->line),
       wrong == rows.end()});
  if (wrong != rows.end())
    judged.causes << Tr::tr(
        "Data is corrupted: look for GPU memory errors, and for a faulty NIC or PCIe riser.");
  NcclRow best;
  double dip = 0;
  int line = 0;
  for (const NcclRow& row : rows) {
    if (row.size < best.size || row.busBandwidth > best.busBandwidth) best = row;
    if (row.size < leastSteadySize || row.busBandwidth >= best.busBandwidth * (1 - dip)) continue;
    dip = 1 - row.busBandwidth / best.busBandwidth;
    line = row.line;
  }
  judged.criteria.push_back(
      {Tr::tr("No dip of over %1 from 128 MiB up").arg(formatPercent(deepestAcceptedDip)),
       line == 0 ? Tr::tr("none")
                 : Tr::tr("%1 on line %2").arg(formatPercent(dip), QString::number(line)),
       dip <= deepestAcceptedDip});
  if (dip > deepestAcceptedDip) {
    judged.causes << Tr::tr(
                         "Bandwidth falls as messages grow (line %1): congestion control or "
                         "retransmission sets in, or another job "
                         "shares the fabric. The port counters will show which.")
                         .arg(line);
  }
}

void judgeAgainstDesign(JudgedRun& judged, const NcclLog& log, const Fabric& fabric,
                        const Settings& settings, double tolerance, const CancelToken& cancel) {
  const NcclRun& run = judged.run;
  const RunPredictor predictor(fabric, run);
  std::vector<Bytes> sizes;
  sizes.reserve(run.rows.size());
  for (const NcclRow& row : run.rows)
    sizes.push_back(std::clamp(row.size, Bytes(1), Bytes(0x1p50)));
  const auto largest = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
  if (run.rows[largest].time <= Seconds() || run.rows[largest].size <= Bytes())
    throw InputError(Tr::tr("The run moved no data."));
  judged.predicted = predictor.times(settings, sizes, cancel);
  for (int i = 0; i < countOf(sizes); ++i) {
    if (run.rows[i].size == Bytes()) judged.predicted[i] = {};
  }
  if (run.ranksPerNode == 0) {
    judged.notes << Tr::tr(
                        "The log does not show the ranks on each node, so they are taken to fill "
                        "%1 of the design's servers.")
                        .arg(formatCount(predictor.servers()));
  }
  const bool isOtherGpu =
      !run.gpu.isEmpty() && !plainName(run.gpu).contains(plainName(
                                predictor.gpuModel().section(u'-', 0, 0).section(u' ', 0, 0)));
  if (isOtherGpu) {
    judged.notes
        << Tr::tr("The log is from %1 and the design has %2, so they may not be the same cluster.")
               .arg(run.gpu, predictor.gpuModel());
  }

  const double share = judged.predicted[largest] / run.rows[largest].time;
  judged.criteria.insert(judged.criteria.begin(),
                         {Tr::tr("At least %1 of the predicted bandwidth at %2")
                              .arg(formatPercent(1 - tolerance), formatBytes(sizes[largest])),
                          formatPercent(share), share >= 1 - tolerance});
  if (share < 1 - tolerance) {
    judged.causes << causesOfShortfall(
        {log, run, predictor, settings, run.rows[largest], share, isOtherGpu}, cancel);
  }
  judged.calibration = fitSettings(predictor, run, settings, cancel);
  judged.calibration.source = QFileInfo(log.origin).fileName() + ", " + judged.title();
}

}  // namespace

QString JudgedRun::title() const {
  return run.ranks > 0 ? Tr::tr("%1 on %2 ranks").arg(run.operation, formatCount(run.ranks))
                       : run.operation;
}

ByteRate JudgedRun::predictedBusBandwidth(int row) const {
  if (predicted.empty() || predicted[row] <= Seconds()) return {};
  const Op op = run.operation == u"scatter"
                    ? Op::Gather
                    : enumFromName<Op>(run.operation).value_or(Op::Broadcast);
  return run.rows[row].size / predicted[row] * busFactor(op, run.ranks);
}

std::optional<bool> JudgedRun::passed() const {
  const bool all = std::ranges::all_of(criteria, &Criterion::passed);
  return all && predicted.empty() ? std::nullopt : std::optional(all);
}

std::vector<JudgedRun> judgeLog(const NcclLog& log, const Fabric& fabric, const Settings& settings,
                                const MeasurementOptions& options, const CancelToken& cancel) {
  std::vector<JudgedRun> all;
  for (const NcclRun& run : log.runs) {
    JudgedRun judged{run};
    if (!options.operation.isEmpty()) judged.run.operation = options.operation;
    if (options.ranks > 0) judged.run.ranks = options.ranks;
    if (options.ranksPerNode > 0) judged.run.ranksPerNode = options.ranksPerNode;
    if (options.operation.isEmpty() || options.ranks == 0) judged.notes = run.guesses;
    judgeOnItsOwn(judged, settings.get(setting::deepestDip));
    try {
      judgeAgainstDesign(judged, log, fabric, settings,
                         options.tolerance.value_or(settings.get(setting::acceptTolerance)),
                         cancel);
    } catch (const InputError& error) {
      judged.notes << Tr::tr("There is no prediction. %1").arg(error.message());
    }
    all.push_back(std::move(judged));
  }
  return all;
}

}  // namespace weft
