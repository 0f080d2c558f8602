#pragma once

#include <functional>
#include <vector>

#include "model/physical/bom/failure_site.h"
#include "simengine/study/failures/effect.h"

namespace weft {

struct Cluster;
struct TrainingResult;

/// One failure that stands for all that are alike.
struct RankedFailure {
  Failure failure;  ///< of the part that the job loads most
  QString kind;     ///< as in "A spine fails"
  QString example;  ///< see describeFailure()
  int alike = 1;
  bool isAtTheEdge = false;  ///< of a server, a server's link or a leaf
  FailureEffect effect;
};

struct FailureRanking {
  std::vector<RankedFailure> failures;  ///< the most harmful first
  bool isExact = true;                  ///< see Symmetry
};

/// Every single failure of the compute network. `progress` gets the share that is done, from any
/// thread but one at a time. Throws Cancelled.
FailureRanking rankFailures(const Scenario& scenario, const Inventory& inventory,
                            const Cluster& cluster, const TrainingResult& training,
                            const CancelToken& cancel = {},
                            const std::function<void(double)>& progress = {});

}  // namespace weft
