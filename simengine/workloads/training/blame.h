#pragma once

#include <map>
#include <vector>

#include "simengine/workloads/training/step_runner.h"
#include "simengine/workloads/training/training_result.h"

namespace weft {

/// Tells the causes of a step's time apart, by running it with and without them: see
/// docs/causes.md. No experiment is run twice. All that it is given outlives it.
class StepBlame {
 public:
  /// `result` has its step and its routing, which are those of `actual`.
  StepBlame(const StepRunner& runner, const TrainingResult& result, const StepRun& actual,
            const RoutingOptions& given);

  /// Parts that add up to the step. `ideal` is StepRunner::runOnIdealUplinks().
  std::vector<StepShare> breakdown(const StepRun& ideal);
  /// What the step is longer for this cause, all others being there, as a share.
  double slowdownBy(StepCause cause);

 private:
  /// In seconds, without stragglers.
  std::vector<double> stepsWith(const std::vector<Coalition>& coalitions);
  [[nodiscard]] int seedsFor(Coalition causes) const;
  /// Of the time by which the step is longer than `ideal`.
  std::map<StepPart, Seconds> sharesBeyond(Seconds ideal);

  const StepRunner& runner_;
  const TrainingResult& result_;
  const StepRun& actual_;
  RoutingOptions given_;
  std::map<Coalition, double> known_;
};

}  // namespace weft
