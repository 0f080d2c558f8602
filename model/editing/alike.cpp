#include "model/editing/alike.h"

#include "model/editing/drills.h"
#include "model/io/measurements/request_file.h"

namespace weft {

/// Accepted findings are among them. Prices are not, so that a price simulates nothing.
static Attachments variantAttachments(const Scenario& scenario) {
  Attachments own = scenario.attachments;
  own.removeIf([](const Attachments::iterator& entry) { return !belongsToVariant(entry.key()); });
  return own;
}

bool simulateAlike(const Scenario& a, const Scenario& b) {
  return a.design == b.design && a.model == b.model && a.catalog == b.catalog &&
         variantAttachments(a) == variantAttachments(b) &&
         a.attachments.value(requestsAttachment) == b.attachments.value(requestsAttachment) &&
         (!hasDrill(a) || recoverAlike(a.settings, b.settings)) &&
         a.settings.inTopics(affectsSimulation) == b.settings.inTopics(affectsSimulation);
}

}  // namespace weft
