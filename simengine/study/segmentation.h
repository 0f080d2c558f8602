#pragma once

#include <vector>

#include "model/design/finding.h"
#include "simengine/study/evaluation.h"
#include "simengine/study/failures/culprit.h"

namespace weft {

/// A place where two things meet that were declared apart.
struct Meeting {
  Finding finding;
  Culprit place;
};

/// One for the out-of-band network, and one for each tenant that meets an earlier one. Serving is a
/// tenant while it runs beside training. Each is taken to use every shortest path between its NICs.
/// Throws Cancelled.
std::vector<Meeting> findMeetings(const Cluster& cluster, const Simulation& simulation,
                                  const Settings& settings, const CancelToken& cancel);

Findings checkSegmentation(const Cluster& cluster, const Simulation& simulation,
                           const Settings& settings, const CancelToken& cancel);

}  // namespace weft
