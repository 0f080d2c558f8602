#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

/// Times are at the demand, or at the ceiling if none is stated, and at the target's percentile.
struct ServingOutcome {
  int ceiling = 0;
  QString limit;  ///< the stored name of what sets the ceiling
  double tokensPerSecond = 0;
  Seconds firstToken;
  Seconds betweenTokens;
  double costPerMillion = 0;  ///< of tokens, in the currency of Outcome::cost
  Joules energyPerMillion;
  std::optional<qint64> gpusNeeded;
  bool meetsDemand = true;

  bool operator==(const ServingOutcome&) const = default;
};

/// The figures that designs are compared by. Unlike an Evaluation it is small, so a sweep can keep
/// thousands.
struct Outcome {
  std::optional<Seconds> completion;  ///< empty if the job cannot run
  Seconds spread;                     ///< of `completion` over the hash seeds
  double mfu = 0;
  Money cost;
  Watts power;
  Watts fullestRack;
  int gpus = 0;
  int racks = 0;
  std::optional<int> leadWeeks;
  Joules jobEnergy;
  Money jobCost;
  QString problem;  ///< why the design cannot be built or run; empty if it can
  std::optional<ServingOutcome> serving;
  int unpricedLines = 0;  ///< that `cost` leaves out

  [[nodiscard]] bool runs() const { return completion || serving; }
  [[nodiscard]] bool isBuildable() const { return problem.isEmpty() && runs(); }
  bool operator==(const Outcome&) const = default;
};

Outcome outcomeOf(const Evaluation& evaluation, const Settings& settings);
/// A scenario that is refused gives an outcome with that problem. Throws Cancelled.
Outcome outcomeAfter(Scenario scenario, const std::function<void(Scenario&)>& change,
                     const CancelToken& cancel = {}, bool simulates = true);

/// Whether two completion times differ by less than hashing alone makes either of them vary.
bool isWithinSpread(const Outcome& a, const Outcome& b);
/// As in "+14 %", "no change" or "+0.4 %, within the spread"; empty unless the job runs on both.
QString timeDifference(const Outcome& from, const Outcome& to);
/// With a true minus sign or a plus sign before `magnitude`.
QString signedText(double difference, const QString& magnitude);
QString moneyDifference(Money from, Money to);

}  // namespace weft
