#include "simengine/study/evaluation.h"

#include "simengine/workloads/serving/serving.h"

namespace weft {

Findings Evaluation::findings() const {
  return mergedBySeverity(simulation ? simulation->findings : Findings(),
                          inventory ? inventory->findings : Findings());
}

std::optional<Joules> Evaluation::jobEnergy() const {
  if (!inventory || training() == nullptr) return std::nullopt;
  const bool isShared = serving() != nullptr && serving()->sharing;
  const double share = isShared ? 1 - 1.0 * serving()->plan.gpusGiven / inventory->counts.gpus : 1;
  return inventory->bom.power * share * training()->completion;
}

}  // namespace weft
