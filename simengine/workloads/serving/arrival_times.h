#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "model/core/random.h"
#include "model/design/request_mix.h"

namespace weft {

/// A Poisson process whose rate steps up at the end of each period. Gaps are drawn at unit rate,
/// and mapped onto time by the inverse of the expected count (Çinlar, 1975).
class ArrivalTimes {
 public:
  explicit ArrivalTimes(std::uint64_t seed) : random_(seed) {}

  /// In seconds from the start.
  double next(const Arrivals& arrivals) {
    expected_ -= std::log1p(-random_.fraction());
    const double period = arrivals.period.value();
    const double perPeriod = arrivals.meanPerSecond() * period;
    const double quiet = std::max(0.0, period - arrivals.burstLength.value());
    const double periods = std::floor(expected_ / perPeriod);
    const double unhurried = (expected_ - periods * perPeriod) / arrivals.perSecond;
    return periods * period + std::min(unhurried, quiet) +
           std::max(0.0, unhurried - quiet) / arrivals.burst;
  }

 private:
  Random random_;
  double expected_ = 0;
};

}  // namespace weft
