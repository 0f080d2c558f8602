#pragma once

#include <optional>
#include <vector>

#include "simengine/collectives/collective.h"
#include "simengine/study/failures/effect.h"

namespace weft {

class CancelToken;
class Settings;
struct Cluster;
struct Inventory;
struct TrainingResult;

/// The longest of the job's collectives that meets the failures, which strike while it runs.
struct Interruption {
  struct Stage {
    enum class Kind { Before, Stalled, Resumed };

    Kind kind = Kind::Before;
    Seconds start;
    double rateShare = 0;            ///< of all its transfers as the stage begins, over the usual
    std::vector<float> utilisation;  ///< by link, likewise
  };

  Op op = Op::AllReduce;
  Bytes size;
  Seconds usual;
  std::optional<Seconds> taken;  ///< empty if it never ends
  std::vector<Stage> stages;
};

/// Transfers that cross a dead link stand still through the outage, while the others go on. What is
/// left of each is then routed and solved again. Empty if no collective meets them.
std::optional<Interruption> interruptCollective(const Inventory& inventory,
                                                const Settings& settings, const Cluster& healthy,
                                                const TrainingResult& training,
                                                const FailureEffect& effect, double moment,
                                                const CancelToken& cancel);

}  // namespace weft
