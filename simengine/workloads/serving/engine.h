#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/design/request_mix.h"
#include "simengine/workloads/serving/latency.h"
#include "simengine/workloads/serving/step_cost.h"

namespace weft {

/// The smallest set of replicas that works by itself: one, or a few of each pool. A replica of p
/// stages keeps p batches in flight. Each is a lane, with its share of the cache.
struct ServingCell {
  StepCost cost;
  std::vector<RequestLengths> requests;  ///< each fits in a lane's cache
  int prefillLanes = 0;
  int decodeLanes = 1;
  int lanesPerReplica = 1;
  // Of a lane:
  double cacheTokens = 0;
  int stepTokens = 0;
  int stepSequences = 0;
  Admission admission = Admission::Preempt;
  Seconds pathDelay;       ///< what the north-south path adds to every request
  std::uint64_t seed = 0;  ///< of the arrivals
};

/// Either users or arrivals.
struct CellLoad {
  int users = 0;
  std::optional<Arrivals> arrivals;
  Seconds spacing;  ///< the least time between two requests through the north-south path
  int warmUp = 0;   ///< requests that end before measuring starts
  int measured = 0;
};

/// Averages over the measured time. The shares are those of one GPU.
struct SteadyState {
  double tokensPerSecond = 0;  ///< of answers
  Latency ttft;                ///< time to first token, from when a request is sent
  Latency tpot;                ///< time per output token: the mean of each answer, after its first
  Latency itl;                 ///< inter-token latency: any one gap between two tokens
  double inFlight = 0;         ///< requests that have been sent and not answered in full
  double running = 0;          ///< those that hold cache
  double cacheUse = 0;         ///< by tokens, where answers are made
  double preemptions = 0;      ///< for each request
  double computeUse = 0;
  double memoryUse = 0;
  double linkShare = 0;
};

/// Continuous batching with chunked prefill, step by step. Throws Cancelled.
SteadyState runEngine(const ServingCell& cell, const CellLoad& load,
                      const CancelToken& cancel = {});

}  // namespace weft
