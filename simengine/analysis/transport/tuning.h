#pragma once

#include "simengine/analysis/transport/transport_analysis.h"

namespace weft {

/// How a set of thresholds fares over the incasts that the tuner prepares for.
struct TuningScore {
  double settledThroughput = 1;  ///< the worst
  double onsetThroughput = 1;    ///< the worst, over the first milliseconds
  double pausedShare = 0;        ///< the worst, once settled
  Seconds queueDelay;            ///< the worst mean, once settled
  double cost = 0;               ///< what is minimised
};

struct Tuning {
  std::vector<int> senders;
  TransportConfig before;
  TransportConfig after;
  TuningScore scoreBefore;
  TuningScore scoreAfter;
  std::vector<Assignment> settings;  ///< that turn one into the other
};

/// Searches the thresholds for incasts of two senders, of the chosen size, and of the analysis's
/// hottest port. Throws InputError unless the design runs DCQCN, and Cancelled.
Tuning tuneTransport(const TransportAnalysis& analysis, const CancelToken& cancel = {});

}  // namespace weft
