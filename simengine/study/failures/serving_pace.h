#pragma once

#include "simengine/network/fault_mask.h"
#include "simengine/workloads/serving/serving.h"

/// Serving as the work that failures strike.
namespace weft {

/// Serving gets what is left if it had more. The prefill pool shrinks only to keep one decode
/// group.
Settings settingsAtRestart(Settings settings, const Deployment& plan, const Cluster& cluster,
                           const FaultMask& faults);

struct ServingPace {
  Seconds perToken;  ///< of all replicas together
  LinkLoads loads;   ///< of one second
};

/// Placed anew on this cluster, with as many users as `usual` has. Throws Unreachable, InputError
/// and Cancelled.
ServingPace servingPaceOn(const Cluster& cluster, const ModelShape& model, const Settings& settings,
                          const ServingResult& usual, const CancelToken& cancel);

/// The share of serving's GPUs in groups that have a GPU for which `isHit` holds.
double shareOfGroupsHit(const Deployment& plan, const std::function<bool(int gpu)>& isHit);

}  // namespace weft
