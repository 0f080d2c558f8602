#include "simengine/analysis/audit/measurement.h"

#include <algorithm>
#include <iterator>
#include <tuple>

#include <QFileInfo>

#include "model/checks/simulation/audit.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/editing/drills.h"
#include "model/io/sheets/text_file.h"
#include "simengine/analysis/acceptance/own_error.h"
#include "simengine/analysis/audit/fitting.h"
#include "simengine/analysis/audit/shortfall.h"

namespace weft {
namespace {

/// Libraries change protocol and algorithm below this, which makes dips of its own.
constexpr Bytes leastSteadySize(0x1p27);

void judgeOnItsOwn(JudgedRun& judged, double deepestAcceptedDip) {
  const std::vector<NcclRow>& rows = judged.run.rows;
  const auto wrong = std::ranges::find_if(rows, &NcclRow::hasWrongValues);
  const bool isCorrupt = wrong != rows.end();
  judged.criteria.push_back({.kind = RunCriterion::Kind::NoWrongValues,
                             .passed = !isCorrupt,
                             .line = isCorrupt ? wrong->line : 0});
  if (isCorrupt) judged.causes.push_back({LikelyCause::Kind::CorruptData});
  NcclRow best;
  double dip = 0;
  int line = 0;
  for (const NcclRow& row : rows) {
    if (row.size < best.size || row.busBandwidth > best.busBandwidth) best = row;
    if (row.size < leastSteadySize || row.busBandwidth >= best.busBandwidth * (1 - dip)) continue;
    dip = 1 - row.busBandwidth / best.busBandwidth;
    line = row.line;
  }
  judged.criteria.push_back({.kind = RunCriterion::Kind::NoDip,
                             .passed = dip <= deepestAcceptedDip,
                             .share = dip,
                             .limit = deepestAcceptedDip,
                             .line = line});
  if (dip > deepestAcceptedDip)
    judged.causes.push_back({.kind = LikelyCause::Kind::FallsWithSize, .line = line});
}

void judgeAgainstDesign(JudgedRun& judged, const NcclLog& log, const Study& study,
                        std::optional<double> askedTolerance, const CancelToken& cancel) {
  const NcclRun& run = judged.run;
  const Settings& settings = study.settings();
  const RunPredictor predictor(study, run, cancel);
  std::vector<Bytes> sizes;
  sizes.reserve(run.rows.size());
  for (const NcclRow& row : run.rows)
    sizes.push_back(std::clamp(row.size, Bytes(1), largestPredictedSize));
  const auto largest = static_cast<int>(std::ranges::max_element(sizes) - sizes.begin());
  if (run.rows[largest].time <= Seconds() || run.rows[largest].size <= Bytes())
    refuse(refusal::runMovedNoData);
  judged.predicted = predictor.times(settings, sizes, cancel);
  for (int i = 0; i < countOf(sizes); ++i) {
    if (run.rows[i].size == Bytes()) judged.predicted[i] = {};
  }
  judged.leavesOutFailures = hasDrill(study.scenario());
  if (run.ranksPerNode == 0) judged.serversAssumed = predictor.servers();
  const bool isOtherGpu =
      !run.gpu.isEmpty() && !plainName(run.gpu).contains(plainName(
                                predictor.gpuModel().section(u'-', 0, 0).section(u' ', 0, 0)));
  if (isOtherGpu) judged.otherGpuOfDesign = predictor.gpuModel();

  const double share = judged.predicted[largest] / run.rows[largest].time;
  const double ownError = ownErrorOfCollective(
      sizes[largest], study.cluster(cancel).servers.front().gpu->rackScaleGpus > 0);
  const double tolerance =
      askedTolerance.value_or(settings.isSet(setting::acceptTolerance)
                                  ? settings.get(setting::acceptTolerance)
                                  : std::max(settings.get(setting::acceptTolerance), ownError));
  const bool passed = share >= 1 - tolerance;
  judged.criteria.insert(judged.criteria.begin(), {.kind = RunCriterion::Kind::Bandwidth,
                                                   .passed = passed,
                                                   .share = share,
                                                   .limit = 1 - tolerance,
                                                   .size = sizes[largest]});
  if (!passed) {
    const Shortfall shortfall{.log = log,
                              .predictor = predictor,
                              .settings = settings,
                              .row = run.rows[largest],
                              .share = share,
                              .isOtherGpu = isOtherGpu};
    std::ranges::copy(causesOfShortfall(shortfall, cancel), std::back_inserter(judged.causes));
  }
  judged.fit = fitSettings(predictor, run, settings, cancel);
}

}  // namespace

ByteRate JudgedRun::predictedBusBandwidth(int row) const {
  if (predicted.empty() || predicted[row] <= Seconds()) return {};
  return run.rows[row].size / predicted[row] *
         busFactor(simulatedOp(run.operation).value(), run.ranks);
}

std::optional<bool> JudgedRun::passed() const {
  const bool all = std::ranges::all_of(criteria, &RunCriterion::passed);
  return all && predicted.empty() ? std::nullopt : std::optional(all);
}

std::vector<JudgedRun> judgeLog(const Study& study, const NcclLog& log,
                                const MeasurementOptions& options, const CancelToken& cancel) {
  const Settings& settings = study.settings();
  // A design that cannot be expanded is refused, where a run that does not fit it is only noted.
  std::ignore = study.inventory(cancel);
  std::vector<JudgedRun> all;
  for (const NcclRun& run : log.runs) {
    JudgedRun judged{.run = run, .fileName = QFileInfo(log.origin).fileName()};
    if (!options.operation.isEmpty()) judged.run.operation = options.operation;
    if (options.ranks > 0) judged.run.ranks = options.ranks;
    if (options.ranksPerNode > 0) judged.run.ranksPerNode = options.ranksPerNode;
    if (!options.operation.isEmpty() && options.ranks > 0) judged.run.guesses.clear();
    judgeOnItsOwn(judged, settings.get(setting::deepestDip));
    try {
      judgeAgainstDesign(judged, log, study, options.tolerance, cancel);
    } catch (const InputError& error) {
      judged.refusal = error.message();
    }
    all.push_back(std::move(judged));
  }
  return all;
}

}  // namespace weft
