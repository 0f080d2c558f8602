#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/design/request_mix.h"
#include "simengine/workloads/serving/latency.h"
#include "simengine/workloads/serving/scheduler.h"

namespace weft {

/// A pool's part of a cell. A group of p stages keeps p batches in flight. Each is a lane, with its
/// share of the cache.
struct CellPool {
  StepCost cost;
  SchedulerLimits limits;  ///< of a replica in one lane
  int groups = 1;
  int lanesPerGroup = 1;
  int replicasPerGroup = 1;

  [[nodiscard]] int lanes() const { return groups * lanesPerGroup; }
  [[nodiscard]] int schedulers() const { return lanes() * replicasPerGroup; }
};

/// The smallest set of replicas that works by itself: one group, or a few of each pool.
struct ServingCell {
  CellPool decode;
  std::optional<CellPool> prefill;
  std::vector<RequestLengths> requests;  ///< each fits in a lane's cache
  double prefixShare = 0;
  Seconds pathDelay;     ///< what the north-south path adds to every request
  Seconds requestDelay;  ///< what the engine's front end adds
  Seconds handover;      ///< between the pools, besides the KV transfer
  /// Engines prepare the next step while one runs, so a new request misses that one too.
  bool schedulesAhead = true;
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

/// The mean time to the first token of the first `measured` requests, if all users start at once.
/// Throws Cancelled.
Seconds openingTtft(const ServingCell& cell, const CellLoad& load, const CancelToken& cancel = {});

}  // namespace weft
