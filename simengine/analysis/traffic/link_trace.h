#pragma once

#include "simengine/study/study.h"

namespace weft {

/// One kind of traffic of one tenant, on one link.
struct LinkUser {
  int tenant = 0;                    ///< index into TrainingResult::tenants
  std::optional<ParallelAxis> axis;  ///< empty for a tenant that sends without pause
  double connections = 0;            ///< a sprayed one counts in part
  Bytes perStep;                     ///< in both directions
  std::vector<std::pair<QString, QString>> examples;  ///< servers that send and receive
};

struct LinkTrace {
  std::shared_ptr<const Simulation> simulation;  ///< null if it has no training job to trace
  std::vector<LinkUser> users;
  std::vector<int> links;  ///< of the paths of that traffic, or of a sample of it; ascending
};

/// Routes the jobs again to see what crosses the link. Throws InputError and Cancelled.
LinkTrace traceLink(const Study& study, int link, const CancelToken& cancel = {});

}  // namespace weft
