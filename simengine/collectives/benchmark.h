#pragma once

#include "simengine/collectives/phase.h"

namespace weft {

/// One row of an nccl-tests table.
struct CollectiveRow {
  Bytes size;
  Algorithm algorithm = Algorithm::Auto;
  CollectiveTime time;
  ByteRate algorithmBandwidth;
  ByteRate busBandwidth;
};

struct CollectiveBenchmark {
  std::vector<CollectiveRow> rows;
  LinkLoads loads;  ///< at the last size
};

/// 1 KiB to 16 GiB, in steps of four.
std::vector<Bytes> usualMessageSizes();

/// One operation on all GPUs, placed as the settings say, at each size. Throws InputError.
CollectiveBenchmark benchmarkCollective(const Fabric& fabric, const Settings& settings, Op op,
                                        Algorithm algorithm, const std::vector<Bytes>& sizes,
                                        const CancelToken& cancel = {});

}  // namespace weft
