#pragma once

#include "simengine/workloads/training/kernels.h"
#include "simengine/workloads/training/step_traffic.h"

namespace weft {

/// A step without stragglers, in parts that add up to it.
struct ComposedStep {
  Seconds atPeak;
  Seconds inefficiency;
  Seconds recomputation;
  Seconds bubble;           ///< filling and draining the pipeline, and waiting for fuller stages
  ByAxis<Seconds> exposed;  ///< what each axis's traffic adds

  [[nodiscard]] Seconds computing() const { return atPeak + inefficiency + recomputation + bubble; }
  [[nodiscard]] Seconds total() const;
};

/// Puts a step together from its kernels and from the time of one collective of each axis, hiding
/// traffic behind compute as the software stack does.
ComposedStep composeStep(const Job& job, const KernelTimes& kernels,
                         const ByAxis<AxisTraffic>& traffic, const ByAxis<CollectiveTime>& times);

/// How many standard deviations the slowest of `count` normal times lies above the mean, at a
/// quantile of steps.
double slowestOf(int count, double quantile);

}  // namespace weft
