#include "simengine/analysis/failures/saved_drills.h"

#include "simengine/study/drill_result.h"
#include "simengine/study/failures/assessor.h"

namespace weft {

std::vector<FailureEffect> assessDrills(const Study& study, const QList<Drill>& drills,
                                        const CancelToken& cancel) {
  const Study healthy = study.healthy();
  if (!isDrillable(healthy.simulation(cancel), healthy.settings())) return {};
  const FailureAssessor assessor = assessorFor(healthy, cancel);
  std::vector<FailureEffect> effects;
  for (const Drill& drill : drills) effects.push_back(assessor.assess(drill.failures));
  return effects;
}

}  // namespace weft
