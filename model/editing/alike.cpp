#include "model/editing/alike.h"

#include "model/editing/drills.h"

namespace weft {

bool simulateAlike(const Scenario& a, const Scenario& b) {
  // A simulation's findings hold names and waivers. Prices are not among its inputs.
  return a.design == b.design && a.model == b.model && a.catalog == b.catalog &&
         a.drill == b.drill && a.importedNames == b.importedNames && a.waivers == b.waivers &&
         a.requests == b.requests && a.ownWorkload == b.ownWorkload &&
         (!hasDrill(a) || recoverAlike(a.settings, b.settings)) &&
         a.settings.inTopics(affectsSimulation) == b.settings.inTopics(affectsSimulation);
}

}  // namespace weft
