#pragma once

#include <optional>
#include <span>

#include "model/catalog/held_out_runs.h"
#include "model/core/quantity.h"

/// How far a predicted time may be from the real one, from published runs whose source was left out
/// of the fit.
///
/// A run's error is e = |ln(predicted / measured)|. Of the n runs that are like the job, take the
/// ⌈0.8 (n + 1)⌉-th smallest error w: a further run of their kind has an error of at most w with a
/// chance of 80% or more (split conformal prediction). Then
///
///     low = time / exp(w)      high = time × exp(w)
///
/// That needs four runs. With fewer, or with only one source, w is at least that of all runs. With
/// none, the job is not checked, and w is the largest error of any run.
///
/// Most of the error is common to two variants and leaves their difference. Over the pairs of runs
/// that differ in one thing, with r the ratio of their times,
///
///     q = Σ |ln r_predicted − ln r_measured| / Σ |ln r_measured|
///
/// is the share of a change that is mispredicted. A difference is in doubt by q, or by exp(w) − 1
/// if that is more, of the change in the time lost to the fabric and of the change in the rest.
/// Where the GPUs or the layouts differ it is at least the pairs' own w of the longer time, and
/// between kinds of run the wider of their ranges. Half the spread over hash seeds is added.
namespace weft {

struct TrainingResult;

inline constexpr double rangeCoverage = 0.8;

/// Of the held-out runs of one kind, or of all.
struct KnownError {
  int runs = 0;
  int sources = 0;
  double median = 0;  ///< of |predicted / measured − 1|, like `worst`
  double worst = 0;
  double width = 0;  ///< w
};
KnownError knownError(std::span<const HeldOutRun> runs, std::optional<RunKind> kind = {});

struct PredictionRange {
  double factor = 1;  ///< exp(w)
  int similarRuns = 0;

  [[nodiscard]] bool isChecked() const { return similarRuns > 0; }
  [[nodiscard]] Seconds low(Seconds time) const { return time / factor; }
  [[nodiscard]] Seconds high(Seconds time) const { return time * factor; }
};
/// No run is like a job without a kind.
PredictionRange rangeOf(std::optional<RunKind> kind, std::span<const HeldOutRun> runs);
PredictionRange rangeOf(const TrainingResult& training);

/// How far the difference of two completion times may be off, either way.
Seconds doubtOfDifference(const TrainingResult& a, const TrainingResult& b,
                          std::span<const HeldOutRun> runs = heldOutRuns());

}  // namespace weft
