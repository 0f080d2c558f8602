#include "simengine/analysis/serving/variant_curves.h"

#include "simengine/analysis/serving/serving_study.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

ServingCurve servingCurveOf(const QString& name, const Study& study, const CancelToken& cancel) {
  constexpr double leastGain = 1.01;
  const Evaluation evaluation =
      (serves(study.settings()) ? study : servingAlone(study)).evaluation(cancel);
  const ServingResult* serving = evaluation.serving();
  if (serving == nullptr || !serving->service.fits) return {name};
  ServingCurve curve{name, serving->plan.gpusGiven, runningCost(evaluation, study.settings())};
  for (const LoadPoint& point : serving->curve) {
    const bool gains = curve.points.empty() ||
                       point.tokensPerSecond > leastGain * curve.points.back().tokensPerSecond;
    if (gains && point.tpot.median > Seconds()) curve.points.push_back(point);
  }
  return curve;
}

}  // namespace weft
