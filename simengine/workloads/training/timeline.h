#pragma once

#include "simengine/workloads/training/step_schedule.h"
#include "simengine/workloads/training/training_result.h"

namespace weft {

/// `Compute` and `Traffic` are those of a user's own workload.
enum class Activity { Forward, Backward, Gradients, Optimiser, Barrier, Compute, Traffic };
constexpr auto enumNames(Activity /*unused*/) {
  return std::array{"forward", "backward", "gradients", "optimiser",
                    "barrier", "compute",  "traffic"};
}

struct TimelineSpan {
  int stage = 0;
  Activity activity = Activity::Forward;
  Seconds start;
  Seconds end;
  int microBatch = -1;  ///< -1 where the span is not one micro-batch's
  int chunk = 0;
};

/// One forward and one backward in turn, with interleaved chunks (Narayanan et al., arXiv
/// 2104.04473). The times are those of one chunk.
std::vector<TimelineSpan> schedulePipeline(int stages, int chunks, int microBatches,
                                           Seconds forward, Seconds backward);

/// The job's schedule with the times that its collectives took.
StepTrace traceOf(const TrainingResult& training);

/// What each pipeline stage does during one step. A pass includes the traffic that it waits for.
std::vector<TimelineSpan> stepTimeline(const TrainingResult& training);

}  // namespace weft
