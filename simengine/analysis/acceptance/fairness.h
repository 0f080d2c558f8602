#pragma once

#include <algorithm>
#include <span>

namespace weft {

struct Fairness {
  double mean = 0;
  double variance = 0;
  double jain = 0;  ///< 1 if all rates are equal, and 1/n if one of n has everything

  /// There is at least one rate.
  static Fairness of(std::span<const double> rates) {
    double sum = 0;
    double squares = 0;
    for (const double rate : rates) {
      sum += rate;
      squares += rate * rate;
    }
    const auto count = static_cast<double>(rates.size());
    const double mean = sum / count;
    return {mean, std::max(0.0, squares / count - mean * mean),
            squares > 0 ? sum * mean / squares : 0};
  }
};

}  // namespace weft
