#pragma once

#include "simengine/analysis/traffic/benchmark.h"

namespace weft {

struct RankPoint {
  int ranks = 0;
  CollectiveRow row;
  ByteRate lineRate;
};

/// A collective of one size on all GPUs, and how it changes with the size and with their number.
struct CollectiveCurves {
  CollectiveRow chosen;
  CollectiveBenchmark bySize;  ///< at the usual sizes, but its loads and detail are of `chosen`
  std::vector<RankPoint> byRanks;
};

/// The query has one size. Throws InputError and Cancelled.
CollectiveCurves collectiveCurves(const Study& study, CollectiveQuery query,
                                  const CancelToken& cancel = {});

}  // namespace weft
