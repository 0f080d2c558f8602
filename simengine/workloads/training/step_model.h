#pragma once

#include "simengine/workloads/training/kernels.h"
#include "simengine/workloads/training/step_traffic.h"

/// The time of one training step, for a pipeline that runs one forward and one backward pass in
/// turn (Narayanan et al., arXiv 2104.04473, sections 2.2 and 3).
///
/// The model has L layers. There are p stages of l = ⌈L / p⌉ layers, in v chunks of c = ⌈l / v⌉,
/// and each replica runs m micro-batches.
///
/// One layer of one micro-batch on one GPU (kernels.h), where each rate is the data sheet's times a
/// fitted share:
///
///     f = matrix FLOPs / matrix rate + attention FLOPs / attention rate + bytes / memory rate
///         + launches
///     b = 2 f + what is recomputed; fused attention takes 2.5 times its forward time, not 2
///         (Dao, arXiv 2307.08691)
///
/// The fullest stage sets the pace, and the last one has the output layer h:
///
///     pace      = max(l (f + b), ⌊L / p⌋ (f + b) + h)
///     computing = m pace + (p − 1) c (f + b) + optimiser
///
/// With equal stages, that is the paper's bubble of (p − 1) / (v m). Traffic of time t that runs
/// beside w of compute shows for
///
///     x(t, w) = t − (1 − overlapCost) min(t, w)
///
/// where w = 0 if the stack does not overlap it. The fabric gives the time of each axis's
/// collective, and step_traffic.h its size and count (Korthikanti et al., arXiv 2205.05198):
///
///     tensor, context, expert   (m l + (p − 1) c) x(a layer's collectives, w), with w the layer's
///                               multiplications, its attention, and zero
///     pipeline                  2 (p − 1) s + m v x(s, c (f + b)) for a send of s, or 2 s in place
///                               of x without overlap
///     data                      t + x((n − 1) t, w) for n buckets of t. Gradients run beside
///                               backward passes, and gathered weights beside forward ones. ZeRO 2
///                               reduces for each micro-batch, and ZeRO 3 also gathers twice for
///                               each (Rajbhandari et al., arXiv 1910.02054).
///
///     step = computing + the sum over the axes
///
/// All N GPUs wait for the slowest. If their compute times are normal, with a relative deviation σ,
/// quantile q of steps is longer by σ Φ⁻¹(q^(1/N)) computing: see slowestOf().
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
