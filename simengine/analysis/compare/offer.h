#pragma once

#include <optional>
#include <vector>

#include "simengine/analysis/compare/comparison.h"

namespace weft {

/// Whether a variant may be recommended, or else the first reason why not.
enum class Standing { Sound, Untested, HasError, HasLaterError, MissesDemand, FailsTests };

Standing standingOf(const ComparedVariant& variant);

/// A variant in money, beside the others of its comparison, which must outlive it.
struct Offer {
  const ComparedVariant* variant = nullptr;
  Standing standing = Standing::Sound;
  double trainingShare = 0;  ///< of the GPUs' time; the rest serves
  /// Of the GPUs' time, against the best that the same GPUs do: with a perfect fabric in training,
  /// and in any variant in serving.
  double trainingLoss = 0;
  double servingLoss = 0;
  int weeksLate = 0;  ///< after the servers, or else after the quickest variant
  /// How many such clusters do the work of the largest. It is 1 where all have the same GPUs.
  double scale = 1;

  [[nodiscard]] const Deal& deal() const { return variant->deal; }
  /// It has no known fault, though it may not have been tested.
  [[nodiscard]] bool contends() const {
    return standing == Standing::Sound || standing == Standing::Untested;
  }
  [[nodiscard]] double lostShare() const {
    return trainingShare * trainingLoss + (1 - trainingShare) * servingLoss;
  }
  /// These two are zero where GPU time has no price.
  [[nodiscard]] Money lostTime(const DealStage& stage) const;
  [[nodiscard]] Money weekOfWaiting() const;
  [[nodiscard]] Money waiting() const { return weekOfWaiting() * weeksLate; }
  /// With every phase.
  [[nodiscard]] Money wholeCost() const;
  /// What offers are ranked by: the whole cost, for the same work.
  [[nodiscard]] Money weighedCost() const;
  /// The same if no later phase is built.
  [[nodiscard]] Money weighedCostToday() const;
};

/// In the order of the variants.
std::vector<Offer> offersIn(const Comparison& comparison);

}  // namespace weft
