#pragma once

#include <variant>

#include "simengine/analysis/traffic/collective_curves.h"
#include "simengine/analysis/traffic/flows.h"

namespace weft {

/// A collective, a pattern, or the matrix in a file.
struct TrafficRequest {
  std::optional<Op> op = Op::AllReduce;  ///< empty for the source's flows
  Algorithm algorithm = Algorithm::Auto;
  TrafficSource source;  ///< its size is also the collective's
  std::optional<int> watchedLink;

  bool operator==(const TrafficRequest&) const = default;
};

struct TrafficRun {
  std::variant<CollectiveCurves, TrafficAnalysis> outcome;
  std::vector<float> utilisation;  ///< by link

  [[nodiscard]] const TrafficDetail& detail() const;
};

/// Throws InputError and Cancelled.
TrafficRun runTraffic(const Study& study, const TrafficRequest& request,
                      const CancelToken& cancel = {});

}  // namespace weft
