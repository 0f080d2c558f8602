#pragma once

#include <optional>
#include <vector>

#include "simengine/collectives/collective.h"
#include "simengine/workloads/training/parallel_axis.h"

/// One step as the rank that sets the pace sees it: a graph of compute and collectives.
///
/// A GPU computes one task at a time, and each axis runs one collective at a time, both in the
/// order of the list. A task starts when its turn has come and those that it waits for have ended.
/// A collective takes cores and memory bandwidth, so compute that runs beside one for a time t ends
/// `overlapCost` × t later. What repeats is a block, which is timed once.
namespace weft {

enum class TaskKind {
  Compute,
  Recompute,
  Wait,        ///< for other ranks, as while a pipeline fills
  Collective,  ///< on `axis`
  Block,       ///< it holds the GPU as compute does
};

struct StepTask {
  TaskKind kind = TaskKind::Compute;
  Seconds time;  ///< of compute, or of a wait
  ParallelAxis axis = ParallelAxis::Tensor;
  Op op = Op::AllReduce;
  Bytes size;  ///< as nccl-tests counts it
  /// An earlier block of the schedule. A Wait that names one lasts while another rank runs it,
  /// and a Recompute runs it again.
  int block = -1;
  double repeats = 1;      ///< one after the other
  std::vector<int> after;  ///< earlier tasks of the same block
};

struct StepBlock {
  std::vector<StepTask> tasks;
  /// What the host takes to launch them. It runs ahead of the GPU, but not always, so the block
  /// takes the 4-norm of the two times.
  Seconds launches;

  /// Returns its index, for later tasks to wait for.
  int add(StepTask task);
  /// The same, for a task that also waits for the one added before it.
  int then(StepTask task);
};

struct StepSchedule {
  std::vector<StepBlock> blocks;  ///< the last one is the step
  /// One for each axis stands for all its collectives on the fabric: see deriveTraffic().
  ByAxis<AxisTraffic> traffic;
  Seconds atPeak;  ///< the model's FLOPs over all GPUs' peak; zero if they are not known
  double overlapCost = 0;
  /// Blocks of one micro-batch on one chunk of a pipeline stage; -1 in a user's own workload.
  int forwardPass = -1;
  int backwardPass = -1;

  /// Returns its index.
  int add(StepBlock block);
};

/// Given `ranks` and `stride` in the schedule's traffic, fills in the rest. The collective that
/// moves most of an axis's bytes stands for the others, whose time is scaled by their bytes on the
/// wire. An axis without collectives is left with one rank.
void deriveTraffic(StepSchedule& schedule);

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

/// Runs the schedule, given the time of the collective that stands for each axis. It takes some
/// microseconds.
ComposedStep composeStep(const StepSchedule& schedule, const ByAxis<CollectiveTime>& times);

/// A task of the step's own block, when it ran.
struct StepSpan {
  TaskKind kind = TaskKind::Compute;
  Seconds start;
  Seconds end;
  ByAxis<double> collectives;  ///< in it, counted as AxisTraffic::timesPerStep is
  ByAxis<Seconds> exposed;     ///< for how long a block waits for them
};

struct StepTrace {
  std::vector<StepSpan> spans;
  std::vector<Seconds> blockTimes;  ///< of one run of each
  Seconds duration;

  /// The share of each of `parts` equal parts of the step in which a link is busy, if one
  /// collective of each axis keeps it busy for `busy`.
  [[nodiscard]] std::vector<double> loadOverStep(const ByAxis<Seconds>& busy, int parts) const;
};

StepTrace traceStep(const StepSchedule& schedule, const ByAxis<CollectiveTime>& times);

}  // namespace weft
