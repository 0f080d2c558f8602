#include "views/results/compare/remedy_results.h"

#include "model/core/tr.h"
#include "model/editing/variants.h"

namespace weft {

QString remedyCode(AcceptanceTest test) {
  return "test-" + nameOf(test);
}

QString remedyTitle(const Remedy& remedy) {
  QStringList parts;
  if (remedy.mended) parts << remedy.mended->fixLabel();
  if (!remedy.assignments.empty()) parts << describeAssignments(remedy.assignments);
  return parts.join(", ");
}

QString remedyLabel(const Remedy& remedy) {
  return remedy.mended ? remedyTitle(remedy) : Tr::tr("Change to %1").arg(remedyTitle(remedy));
}

QString remedyPriceText(const Remedy& remedy) {
  QStringList sentences{Tr::tr("Then %1 of 6 tests pass.").arg(remedy.testsPassed),
                        fixPriceText(remedy.price)};
  if (remedy.needsOtherParts)
    sentences << Tr::tr(
        "These switches and NICs are not known to balance that way, and the price leaves out parts "
        "that do.");
  return sentences.join(' ');
}

QString noRemedyText() {
  return Tr::tr(
      "No change of balancing, ratio, wiring or spines passes this test. Mend its cause, or agree "
      "another limit with the customer.");
}

OfferedFix offeredFix(const Remedy& remedy) {
  return {.code = remedyCode(remedy.test),
          .label = remedyLabel(remedy),
          .priceText = remedyPriceText(remedy),
          .price = remedy.price};
}

}  // namespace weft
