#pragma once

#include <functional>
#include <optional>

#include "model/checks/simulation/serving_limit.h"
#include "model/core/value.h"
#include "simengine/study/study.h"

namespace weft {

struct TrainingOutcome {
  Seconds completion;
  Seconds low;  ///< with `high`, the range of `completion`: see PredictionRange
  Seconds high;
  bool isChecked = false;
  Seconds spread;  ///< of `completion` over the hash seeds
  Seconds step;
  std::optional<double> mfu;  ///< unknown for a user's own workload
  double waitingShare = 0;
  double fabricLoss = 0;
  Joules energy;
  Money cost;

  bool operator==(const TrainingOutcome&) const = default;
};

/// Times are at the demand, or at the ceiling if none is stated, and at the target's percentile.
struct ServingOutcome {
  int ceiling = 0;
  Limit limit = Limit::Compute;  ///< what sets the ceiling
  double tokensPerSecond = 0;
  Seconds ttft;
  Seconds tpot;
  double costPerMillion = 0;  ///< of tokens, in the currency of Outcome::cost
  Joules energyPerMillion;
  std::optional<qint64> gpusNeeded;
  bool meetsDemand = true;

  bool operator==(const ServingOutcome&) const = default;
};

/// Why a design cannot be built or run: its first error, or the refusal of its settings.
struct Problem {
  QString code;  ///< the finding's; empty for a refusal
  Value reason;

  bool operator==(const Problem& other) const {
    return code == other.code && reason.text() == other.reason.text();
  }
};

/// The numbers that designs are compared by. Unlike a Study it is small, so a sweep can keep
/// thousands. Each number has its declaration in views/results/headline.h.
struct Outcome {
  std::optional<TrainingOutcome> training;  ///< empty if the job cannot run
  std::optional<ServingOutcome> serving;
  Money cost;
  int unpricedLines = 0;  ///< that `cost` leaves out
  Watts power;
  Watts fullestRack;
  int gpus = 0;
  int racks = 0;
  std::optional<int> leadWeeks;
  std::optional<Problem> problem;

  /// False for a design that is empty or was refused.
  [[nodiscard]] bool hasHardware() const { return racks > 0; }
  [[nodiscard]] bool runs() const { return training || serving; }
  [[nodiscard]] bool onlyServes() const { return serving && !training; }
  [[nodiscard]] bool isBuildable() const { return !problem && runs(); }
  /// Its problem is that the job does not fit in GPU memory.
  [[nodiscard]] bool lacksMemory() const;
  /// Both are zero where that workload does not run.
  [[nodiscard]] Seconds completion() const { return training ? training->completion : Seconds(); }
  [[nodiscard]] int ceiling() const { return serving ? serving->ceiling : 0; }
  /// What is weighed against cost: the job's time, or else the negated ceiling. Lower is better.
  [[nodiscard]] double shortfall() const { return training ? completion().value() : -ceiling(); }

  bool operator==(const Outcome&) const = default;
};

/// How far a design is evaluated.
enum class Depth { Counted, Simulated };

/// Of the parts that the evaluation has.
Outcome outcomeOf(const Evaluation& evaluation, const Settings& settings);
/// Throws InputError and Cancelled.
Outcome outcomeOf(const Study& study, const CancelToken& cancel = {});
/// A scenario that is refused gives an outcome with that problem. Throws Cancelled.
Outcome outcomeAfter(Scenario scenario, const std::function<void(Scenario&)>& change,
                     const CancelToken& cancel = {}, Depth depth = Depth::Simulated);

/// Whether two completion times differ by less than hashing alone makes either of them vary.
bool isWithinSpread(const Outcome& a, const Outcome& b);

}  // namespace weft
