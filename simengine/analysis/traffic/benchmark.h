#pragma once

#include "simengine/collectives/phase.h"
#include "simengine/study/study.h"

namespace weft {

/// One row of an nccl-tests table. Its values are those of the median hash seed.
struct CollectiveRow {
  Bytes size;
  Algorithm algorithm = Algorithm::Auto;
  CollectiveTime time;
  ByteRate algorithmBandwidth;
  ByteRate busBandwidth;
  SeedRange range;
  /// The rate on these paths over the rate with all paths in use; 1 when sprayed.
  double ecmpEfficiency = 1;
};

struct CollectiveBenchmark {
  Op op = Op::AllReduce;
  std::vector<CollectiveRow> rows;
  int ranks = 0;
  ByteRate lineRate;      ///< the bus bandwidth that a ring cannot pass
  LinkLoads loads;        ///< at the last size
  TrafficDetail detail;   ///< likewise
  ExpertRouting experts;  ///< where tokens move
};

struct CollectiveQuery {
  Op op = Op::AllReduce;
  Algorithm algorithm = Algorithm::Auto;
  std::vector<Bytes> sizes;
  std::optional<int> ranks;  ///< empty: all GPUs that are up
  std::vector<int> watched;  ///< see describeTraffic()
};

/// 1 KiB to 16 GiB, in steps of four.
std::vector<Bytes> usualMessageSizes();
/// 2, 4, 8 and so on, and then all.
std::vector<int> usualRankCounts(int gpus);

/// What benchmarkCollective() runs, without a size.
Collective collectiveOf(const Study& study, const CollectiveQuery& query,
                        const CancelToken& cancel = {});

/// One operation at each size, on GPUs that are up, placed as the settings say. Throws InputError
/// and Cancelled.
CollectiveBenchmark benchmarkCollective(const Study& study, const CollectiveQuery& query,
                                        const CancelToken& cancel = {});

}  // namespace weft
