#pragma once

#include <cstdint>

#include "model/core/cancel.h"
#include "simengine/flow/finish_times.h"
#include "simengine/flow/partition.h"

namespace weft {

/// The weighted max-min rates of the running transfers, kept up to date locally.
///
/// Call a transfer's rate over its weight its level. Rates are max-min exactly when every transfer
/// is at its own limit or is held by a bottleneck: a full resource on which no level is above its
/// own. A change of level disturbs the other resources of that transfer, if they hold any or are
/// overfull. Settling a resource fills it again with all else fixed, which may disturb others in
/// turn. A bottleneck depends only on those of lower level, so they are settled lowest first, and
/// most of them once.
class FairShares {
 public:
  /// `due` gets each running transfer's finish at its present rate.
  FairShares(const FlowProblem& problem, const Partition& partition, FinishTimes& due);

  /// Turns to a part, in which nothing runs yet. Transfers are then known by their place in it.
  void beginPart(int part);

  void start(int transfer, double now);
  void finish(int transfer);
  /// Restores fairness after any number of starts and finishes.
  void rebalance(double now, const CancelToken& cancel);

  /// Zero unless it is running.
  [[nodiscard]] double rate(int transfer) const {
    return flows_[transfer].level * problem_.transfer(transfers_[transfer]).weight;
  }

  /// How many rates have been looked at since the part began.
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  static constexpr int nobody = -1;

  struct Flow {
    double level = 0;
    double limit = 0;  ///< the level that it would have alone
    int holder = nobody;
    int firstUse = 0;
    int endUse = 0;
  };

  /// In `uses_` the index is a resource's, and in `users_` a transfer's.
  struct Demand {
    int index;
    double amount;  ///< share times weight, over the capacity
  };

  struct Resource {
    double load = 0;  ///< as a fraction of the capacity
    float level = 0;  ///< of the transfers that it holds; it only orders the work
    int held = 0;
    int firstUser = 0;
    int endUser = 0;  ///< finished users are dropped when it is next settled
    bool isQueued = false;
  };

  void enqueue(int resource, float level);
  void addLoad(const Flow& flow, double change, int except);
  void setLevel(int transfer, double level, int settling, double now);
  void settle(int index, double now);
  double fillLevel(int index);
  void restartFromLimits(double now);

  const FlowProblem& problem_;
  const Partition& partition_;
  FinishTimes& due_;
  std::span<const int> transfers_;
  std::int64_t work_ = 0;
  std::vector<int> overfull_;  ///< resources that hold nobody yet, and so come before the queue
  std::vector<Flow> flows_;
  std::vector<Resource> resources_;
  std::vector<Demand> uses_;
  std::vector<Demand> users_;
  std::vector<double> ceilings_;      ///< of the users of the resource that is being settled
  std::vector<std::uint64_t> queue_;  ///< a heap of level and resource
};

}  // namespace weft
