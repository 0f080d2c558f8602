#pragma once

#include <vector>

#include "simengine/analysis/audit/prediction.h"

namespace weft {

/// Why a run may have failed a criterion.
struct LikelyCause {
  enum class Kind {
    CorruptData,
    FallsWithSize,  ///< at `line`
    OtherGpu,
    InsideOneServer,
    TcpSockets,   ///< as `line` says
    NoGpuDirect,  ///< as `line` says
    HashCollisions,
    SmallMtu,
    HalfSpeedLink,
    OneNicInUse,    ///< of `nics`
    VaryingTimes,   ///< in place and out of place differ by `share`
    SmallMessages,  ///< up to `size`
    OneSlowPart
  };

  Kind kind = Kind::OneSlowPart;
  int line = 0;
  int nics = 0;
  double share = 0;
  Bytes size;
};

struct Shortfall {
  const NcclLog& log;
  const RunPredictor& predictor;
  const Settings& settings;
  const NcclRow& row;  ///< the largest
  double share = 0;    ///< of the predicted bandwidth that was measured
  bool isOtherGpu = false;
};

/// What the log says outright comes first, then faults that give the measured time when they are
/// simulated, then those that the size of the gap suggests.
std::vector<LikelyCause> causesOfShortfall(const Shortfall& shortfall, const CancelToken& cancel);

}  // namespace weft
