#pragma once

#include "simengine/collectives/traffic.h"
#include "simengine/study/study.h"

namespace weft {

struct TrafficAnalysis {
  TrafficResult result;  ///< of the median hash seed, like `loads` and `detail`
  SeedRange range;
  double ecmpEfficiency = 1;  ///< the last finish with all paths in use, over `result.last`
  LinkLoads loads;
  TrafficDetail detail;
};

/// The matrix in a file, or else a pattern.
struct TrafficSource {
  QString file;
  TrafficPattern pattern = TrafficPattern::Permutation;
  Bytes size;  ///< of each flow of the pattern
  int degree = usualIncastDegree;
  ReadChoices choices;  ///< for the file

  bool operator==(const TrafficSource&) const = default;
};

/// In a file, failed GPUs and spines keep their numbers. Throws InputError and Cancelled.
std::vector<TrafficFlow> flowsFrom(const Study& study, const TrafficSource& source,
                                   const CancelToken& cancel = {}, const ReadingSource& files = {});

/// Over the hash seeds of the settings. For `watched`, see describeTraffic(). Throws InputError,
/// also for a flow on a server that is down, and Cancelled.
TrafficAnalysis analyseTraffic(const Study& study, std::span<const TrafficFlow> flows,
                               const std::vector<int>& watched = {},
                               const CancelToken& cancel = {});

}  // namespace weft
