#pragma once

#include <optional>

#include "model/core/quantity.h"

namespace weft {

struct RunConditions {
  Seconds training;                 ///< all steps, one after the other
  Seconds checkpointStall;          ///< in which nothing is computed
  Seconds checkpointDrag;           ///< that steps lose while one is written beside them
  Seconds checkpointWrite;          ///< until it is safe
  std::optional<Seconds> interval;  ///< empty: the best
  std::optional<Seconds> meanTimeBetweenFailures;
  Seconds restart;  ///< until training goes on
};

/// A job from start to end, in expectation. The five times add up to it.
struct WholeRun {
  Seconds training;
  Seconds checkpointStalls;
  Seconds checkpointTraffic;
  Seconds lostWork;
  Seconds restarts;

  double failures = 0;
  double checkpoints = 0;
  Bytes checkpointSize;
  Seconds checkpointWrite;
  Seconds checkpointRead;
  Seconds interval;      ///< of training between checkpoints
  Seconds bestInterval;  ///< the one that ends the job soonest

  [[nodiscard]] Seconds total() const {
    return training + checkpointStalls + checkpointTraffic + lostWork + restarts;
  }
};

/// With failures at random, which may also strike a checkpoint or a restart (Daly, 2006).
WholeRun simulateWholeRun(const RunConditions& conditions);

}  // namespace weft
