#pragma once

#include "simengine/workloads/training/training.h"

namespace weft {

enum class Activity { Forward, Backward, Gradients, Optimiser, Barrier };
constexpr auto enumNames(Activity /*unused*/) {
  return std::array{"forward", "backward", "gradients", "optimiser", "barrier"};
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

/// What each pipeline stage does during one step. A pass includes the traffic that it waits for.
std::vector<TimelineSpan> stepTimeline(const TrainingResult& training);

}  // namespace weft
