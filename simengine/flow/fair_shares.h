#pragma once

#include "simengine/flow/flow_problem.h"

namespace weft {

/// The weighted max-min rates of the running transfers, kept up to date locally.
///
/// Call a transfer's rate over its weight its level. Rates are max-min exactly when every transfer
/// has a bottleneck: a full resource on which no level is above its own. After a change, only the
/// transfers that lost their bottleneck are filled again, with all others fixed. If that breaks the
/// condition for one of them or for a neighbour, the set is widened and filled once more.
class FairShares {
 public:
  explicit FairShares(const FlowProblem& problem);

  void start(int transfer);
  void finish(int transfer);
  /// Restores fairness after any number of starts and finishes. Returns the transfers whose rates
  /// were solved again; the list is valid until the next call of any function here.
  std::span<const int> rebalance();

  [[nodiscard]] double rate(int transfer) const {
    return transfers_[transfer].level * problem_.transfer(transfer).weight;
  }

 private:
  struct TransferState {
    double level = 0;
    double trialLevel = 0;
    int bottleneck = -1;
    int trialBottleneck = -1;
    bool isOpen = false;  ///< in the set that is being solved
  };

  struct User {
    int transfer;
    double demand;  ///< share times weight
  };

  struct ResourceState {
    std::vector<User> users;
    double load = 0;
    int transfersHeld = 0;  ///< those whose bottleneck it is
    // Of the current trial:
    double spare = 0;
    double unfrozenDemand = 0;
    double highestTrialLevel = 0;
    int unfrozenUsers = 0;
    bool isTouched = false;
    bool isTrialBottleneck = false;
  };

  void open(int transfer);
  void beginTrial();
  void fill();
  void freeze(int transfer, int resource, double level);
  bool widen();
  void commit();

  const FlowProblem& problem_;
  std::vector<TransferState> transfers_;
  std::vector<ResourceState> resources_;
  std::vector<int> open_;
  std::vector<int> solved_;
  std::vector<int> freed_;
  std::vector<int> touched_;
  std::vector<std::pair<double, int>> tightest_;
};

}  // namespace weft
