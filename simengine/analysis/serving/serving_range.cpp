#include "simengine/analysis/serving/serving_range.h"

#include <algorithm>
#include <cmath>

namespace weft {

PredictionRange rangeOf(const Deployment& plan, double prefixShare, ServingFigure figure) {
  const bool attendsFully = std::ranges::all_of(
      plan.model.layerKinds(), [](const LayerKind& kind) { return kind.mixer == Mixer::Full; });
  const bool isLikeTheRuns = attendsFully && plan.draftTokens == 0 && prefixShare == 0 &&
                             plan.decode.pipeline == 1 && plan.prefill.pipeline == 1;
  const std::vector<HeldOutRun>& runs = heldOutRuns(figure);
  PredictionRange range = rangeOf(RunKind{plan.gpu.family, plan.model.expertLayers() > 0}, runs);
  if (isLikeTheRuns && range.isChecked()) return range;
  // At least the range of all runs.
  const double ofAll = std::exp(knownError(runs).width);
  return {.factor = range.isChecked() ? std::max(range.factor, ofAll) : ofAll};
}

}  // namespace weft
