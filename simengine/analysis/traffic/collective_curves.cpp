#include "simengine/analysis/traffic/collective_curves.h"

namespace weft {

CollectiveCurves collectiveCurves(const Study& study, CollectiveQuery query,
                                  const CancelToken& cancel) {
  const Bytes size = query.sizes.front();
  query.sizes = usualMessageSizes();
  query.sizes.push_back(size);
  CollectiveCurves curves{.bySize = benchmarkCollective(study, query, cancel)};
  CollectiveBenchmark& whole = curves.bySize;
  curves.chosen = whole.rows.back();
  whole.rows.pop_back();

  query.sizes = {size};
  for (const int ranks : usualRankCounts(whole.ranks)) {
    if (ranks == whole.ranks) break;
    query.ranks = ranks;
    const CollectiveBenchmark part = benchmarkCollective(study, query, cancel);
    curves.byRanks.push_back({ranks, part.rows.back(), part.lineRate});
  }
  curves.byRanks.push_back({whole.ranks, curves.chosen, whole.lineRate});
  return curves;
}

}  // namespace weft
