#pragma once

#include <cstdint>
#include <vector>

#include "model/core/cancel.h"
#include "simengine/flow/flow_problem.h"
#include "simengine/network/spray_balance.h"

namespace weft {

/// Remembers which transfers were sprayed between which leaves, and once a problem is whole, moves
/// them away from its busy links: see SprayBalance.
///
/// Transfers that start together are balanced together, by their bytes. Every other transfer counts
/// with what it would send alone in the time that they need.
class Steering {
 public:
  explicit Steering(const SwitchGraph& graph) : graph_(graph) {}

  void clear();
  /// Adds to the transfer that is being laid.
  void addSpray(int source, int destination, double share, bool isInCorridor);
  /// Links that the graph takes for alike no longer are.
  void notePinnedFlow() { hasPinnedFlows_ = true; }
  void endTransfer(const FlowProblem& problem, int index);

  /// Changes only the transfers whose footprints are still as they were laid.
  void apply(FlowProblem& problem, bool isPooled, const CancelToken& cancel) const;

 private:
  struct Laid {
    int transfer = 0;
    std::uint64_t fingerprint = 0;
    IndexRange sprays;
  };
  class Run;

  const SwitchGraph& graph_;
  std::vector<LeafSpray> sprays_;
  std::vector<Laid> laid_;
  bool hasPinnedFlows_ = false;
  bool hasUnlikeWays_ = false;
};

}  // namespace weft
