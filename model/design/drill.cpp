#include "model/design/drill.h"

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {

Failure Failure::in(FailureMode other, double shareIfDegraded) const {
  Failure changed = *this;
  changed.mode = other;
  changed.share = other == FailureMode::Degraded ? shareIfDegraded : 0;
  return changed;
}

void requireFewFailures(const Drill& drill) {
  if (countOf(drill.failures) > mostFailuresInADrill)
    throw InputError(Tr::tr("A scenario can have at most %1 failures.").arg(mostFailuresInADrill));
}

}  // namespace weft
