#pragma once

#include "simengine/workloads/training/job.h"
#include "simengine/workloads/training/step_schedule.h"
#include "simengine/workloads/training/step_traffic.h"

/// The schedule of a model's job, whose pipeline runs one forward and one backward pass in turn
/// (Narayanan et al., arXiv 2104.04473; the sizes are from Korthikanti et al., arXiv 2205.05198).
///
/// There are p stages of v chunks, and each replica runs m micro-batches. The schedule is that of
/// the average stage, which waits in every pass for the fullest. With ∥ for side by side:
///
///     layer   multiplications ∥ tensor traffic → attention ∥ context traffic → routing
///             → dispatch → experts → combine
///     pass    a chunk's layers ∥ the send to the next stage
///     step    gather the first weights → wait for p − 1 forward passes
///             → first forward passes ∥ gather the other weights
///             → forward and backward passes in turn
///             → last backward passes ∥ reduce gradients
///             → wait for p − 1 backward passes → reduce the last gradients → optimiser
///
/// With equal stages, the waits are the paper's bubble of (p − 1) / (v m). Where the software does
/// not overlap an axis, ∥ becomes →. With expert overlap, the passes in turn hide each other's
/// dispatch and combine. ZeRO 2 reduces, and ZeRO 3 also gathers twice, for each round of p
/// micro-batches (Rajbhandari et al., arXiv 1910.02054).
///
/// All N GPUs wait for the slowest. If their compute times are normal, with a relative deviation σ,
/// quantile q of steps is longer by σ Φ⁻¹(q^(1/N)) computing: see slowestOf().
namespace weft {

struct KernelTimes;

/// Job::given, if there is one.
StepSchedule scheduleOf(const Job& job, const GpuSpec& gpu);
StepSchedule scheduleOf(const Job& job, const KernelTimes& kernels);

/// How many standard deviations the slowest of `count` normal times lies above the mean, at a
/// quantile of steps.
double slowestOf(int count, double quantile);

}  // namespace weft
