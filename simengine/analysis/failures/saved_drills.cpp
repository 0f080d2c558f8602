#include "simengine/analysis/failures/saved_drills.h"

#include "simengine/study/drill_result.h"
#include "simengine/study/failures/assessor.h"

namespace weft {

std::vector<FailureEffect> assessDrills(const Study& study, const QList<Drill>& drills,
                                        const CancelToken& cancel) {
  const auto usual = simulationWithJob(study, cancel);
  if (!usual->training) return {};
  const Study healthy = study.healthy();
  const FailureAssessor assessor(healthy.scenario(), healthy.inventory(cancel),
                                 healthy.cluster(cancel), *usual->training, cancel);
  std::vector<FailureEffect> effects;
  for (const Drill& drill : drills) effects.push_back(assessor.assess(drill.failures));
  return effects;
}

}  // namespace weft
