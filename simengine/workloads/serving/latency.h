#pragma once

#include <vector>

#include "model/core/quantity.h"
#include "model/core/settings/serving_settings.h"

namespace weft {

struct Latency {
  Seconds mean;
  Seconds median;
  Seconds p95;
  Seconds p99;

  [[nodiscard]] Seconds at(Percentile percentile) const {
    return percentile == Percentile::Median ? median : percentile == Percentile::P95 ? p95 : p99;
  }
  [[nodiscard]] Latency after(Seconds wait) const {
    return {mean + wait, median + wait, p95 + wait, p99 + wait};
  }
};

/// Times, each with how often it was seen.
class LatencySamples {
 public:
  void add(double seconds, double weight = 1) { samples_.push_back({seconds, weight}); }
  /// Uses the samples up.
  [[nodiscard]] Latency takeSummary();

 private:
  struct Sample {
    double seconds = 0;
    double weight = 0;
  };

  std::vector<Sample> samples_;
};

}  // namespace weft
