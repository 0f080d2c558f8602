#include "simengine/workloads/serving/latency.h"

#include <algorithm>
#include <utility>

namespace weft {

Latency LatencySamples::takeSummary() {
  std::vector<Sample> sorted = std::exchange(samples_, {});
  if (sorted.empty()) return {};
  std::ranges::sort(sorted, {}, &Sample::seconds);
  double weights = 0;
  double sum = 0;
  // Each weight becomes the sum of those up to it.
  for (auto& [seconds, weight] : sorted) {
    sum += seconds * weight;
    weight = weights += weight;
  }
  const auto at = [&](double share) {
    return Seconds(std::ranges::lower_bound(sorted, share * weights, {}, &Sample::weight)->seconds);
  };
  return {.mean = Seconds(sum / weights), .median = at(0.5), .p95 = at(0.95), .p99 = at(0.99)};
}

}  // namespace weft
