#pragma once

#include <vector>

#include "model/core/quantity.h"

namespace weft {

/// What crossed each link, by directed link: see upwards() and downwards().
struct LinkLoads {
  std::vector<double> busySeconds;  ///< its bytes over its capacity
  std::vector<float> flows;         ///< in the phase that had most; a sprayed flow counts in part
  Seconds duration;                 ///< how long the fabric was in use

  /// Adds a phase that runs `times` over, before or after what is here.
  void add(const LinkLoads& phase, double times);
  /// The busier direction's share of the time that the fabric was in use, from 0 to 1.
  [[nodiscard]] double utilisation(int link) const;
  [[nodiscard]] double mostFlows(int link) const;
};

}  // namespace weft
