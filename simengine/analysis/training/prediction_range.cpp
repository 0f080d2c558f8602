#include "simengine/analysis/training/prediction_range.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <vector>

#include "model/core/integers.h"
#include "simengine/workloads/training/training_result.h"

namespace weft {
namespace {

double logErrorOf(const HeldOutRun& run) {
  return std::log(run.predicted / run.measured);
}

/// Where there are too few errors for the coverage, the largest.
double coveringError(std::vector<double> errors) {
  if (errors.empty()) return 0;
  std::ranges::sort(errors);
  const auto rank = static_cast<int>(std::ceil(rangeCoverage * (countOf(errors) + 1) - 1e-9));
  return errors[std::min(rank, countOf(errors)) - 1];
}

std::optional<RunKind> runKindOf(const TrainingResult& training) {
  if (training.job.given) return std::nullopt;
  return RunKind{training.gpu.family, training.job.model.experts.has_value()};
}

struct PairError {
  double shareOfChange = 0;  ///< q
  double width = 0;
};

PairError pairErrorOf(std::span<const HeldOutRun> runs) {
  std::vector<double> errors;
  double missed = 0;
  double changed = 0;
  for (const HeldOutRun& run : runs) {
    const auto other = std::ranges::find(runs, run.against, &HeldOutRun::id);
    if (other == runs.end()) continue;
    missed += errors.emplace_back(std::abs(logErrorOf(run) - logErrorOf(*other)));
    changed += std::abs(std::log(run.measured / other->measured));
  }
  return {.shareOfChange = changed > 0 ? missed / changed : 0, .width = coveringError(errors)};
}

bool computeAlike(const TrainingResult& a, const TrainingResult& b) {
  const auto layout = [](const Job& job) {
    return std::tuple(job.tensor, job.context, job.pipeline, job.chunks, job.expert, job.microBatch,
                      job.recompute);
  };
  return a.gpu == b.gpu && layout(a.job) == layout(b.job);
}

}  // namespace

KnownError knownError(std::span<const HeldOutRun> runs, std::optional<RunKind> kind) {
  std::vector<double> logErrors;
  std::vector<double> shares;
  std::set<QString> sources;
  for (const HeldOutRun& run : runs) {
    if (kind && run.kind != *kind) continue;
    logErrors.push_back(std::abs(logErrorOf(run)));
    shares.push_back(std::abs(run.predicted / run.measured - 1));
    sources.insert(run.source);
  }
  if (shares.empty()) return {};
  std::ranges::sort(shares);
  return {.runs = countOf(shares),
          .sources = countOf(sources),
          .median = (shares[(shares.size() - 1) / 2] + shares[shares.size() / 2]) / 2,
          .worst = shares.back(),
          .width = coveringError(logErrors)};
}

PredictionRange rangeOf(std::optional<RunKind> kind, std::span<const HeldOutRun> runs) {
  constexpr int fewestRuns = 4;
  const KnownError similar = kind ? knownError(runs, kind) : KnownError();
  double width = similar.width;
  if (similar.runs == 0) {
    for (const HeldOutRun& run : runs) width = std::max(width, std::abs(logErrorOf(run)));
  } else if (similar.runs < fewestRuns || similar.sources == 1) {
    width = std::max(width, knownError(runs).width);
  }
  return {.factor = std::exp(width), .similarRuns = similar.runs};
}

PredictionRange rangeOf(const TrainingResult& training) {
  return rangeOf(runKindOf(training), heldOutRuns());
}

Seconds doubtOfDifference(const TrainingResult& a, const TrainingResult& b,
                          std::span<const HeldOutRun> runs) {
  const auto lost = [](const TrainingResult& one) { return one.completion * one.fabricLoss; };
  const auto spread = [](const TrainingResult& one) {
    return one.completion * ((one.stepRange.most - one.stepRange.least) / one.step / 2);
  };
  const PairError pairs = pairErrorOf(runs);
  const double ofEither =
      std::max(rangeOf(runKindOf(a), runs).factor, rangeOf(runKindOf(b), runs).factor) - 1;
  const Seconds inFabric = lost(b) - lost(a);
  const Seconds inRest = b.completion - a.completion - inFabric;
  Seconds doubt = Seconds(std::abs(inFabric.value()) + std::abs(inRest.value())) *
                  std::max(pairs.shareOfChange, ofEither);
  const Seconds longer = std::max(a.completion, b.completion);
  if (!computeAlike(a, b)) doubt = std::max(doubt, longer * std::expm1(pairs.width));
  if (runKindOf(a) != runKindOf(b)) doubt = std::max(doubt, longer * ofEither);
  return std::min(doubt, (a.completion + b.completion) * ofEither) + std::max(spread(a), spread(b));
}

}  // namespace weft
