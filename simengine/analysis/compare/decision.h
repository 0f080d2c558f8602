#pragma once

#include <optional>
#include <vector>

#include <QStringList>

#include "simengine/analysis/compare/offer.h"

namespace weft {

/// Assumptions: how far an estimated price may be off, each part's on its own, and how far a
/// difference in the users served, for which no measured range exists.
inline constexpr double estimatedPriceDoubt = 0.25;
inline constexpr double servingDifferenceDoubt = 0.5;
/// A lead of no more than this share of the network's price is none.
inline constexpr double negligibleLead = 0.001;

/// How much more another offer costs than the leading one, and how sure that is.
struct Lead {
  int over = 0;  ///< index into Decision::offers
  Money gap;
  bool isNegligible = false;
  Money priceDoubt;       ///< from estimated prices, as far as the two do not share them
  Money timeDoubt;        ///< from the range of the prediction
  Money deliveryDoubt;    ///< the other's waiting, where the leader's lead time is unknown
  QStringList missing;    ///< parts without a price, which could cost the leader any amount
  QStringList estimated;  ///< parts whose price matters most first

  [[nodiscard]] Money doubt() const { return priceDoubt + timeDoubt + deliveryDoubt; }
  [[nodiscard]] bool holds() const { return !isNegligible && missing.isEmpty() && gap > doubt(); }
};

/// What would put another offer first, each with all else unchanged.
struct TurningPoints {
  struct HourPrice {
    int offer = 0;
    double price = 0;
    bool isAbove = false;  ///< whether that offer leads above the price, or below
  };

  std::optional<HourPrice> hourPrice;
  std::optional<int> withoutGrowth;  ///< the offer that leads if no later phase is built
  std::optional<int> weeksOfDelay;   ///< of the leader, that use up its lead
  /// The cheapest that fails, if it costs less than the leader. With no leader, the one that fails
  /// least.
  std::optional<int> ifMended;
};

/// It points into its comparison.
struct Decision {
  std::vector<Offer> offers;
  std::optional<int> leader;  ///< the cheapest without a known fault
  std::vector<Lead> leads;    ///< over the others without one, the nearest first
  TurningPoints turns;

  /// The leader, if it has passed the tests and all its leads hold. Otherwise null.
  [[nodiscard]] const ComparedVariant* recommended() const;
  /// The leads that do not hold.
  [[nodiscard]] std::vector<Lead> ties() const;
};

Decision decide(const Comparison& comparison);
Decision decide(Comparison&& comparison) = delete;

/// Runs the acceptance tests of those variants only on which the decision hangs. Throws Cancelled.
void testContenders(Comparison& comparison, const CancelToken& cancel = {});

}  // namespace weft
