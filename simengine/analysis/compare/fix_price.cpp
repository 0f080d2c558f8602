#include "simengine/analysis/compare/fix_price.h"

namespace weft {

FixPrice priceFix(const Study& study, const Finding& finding, const CancelToken& cancel) {
  return {.before = outcomeOf(study, cancel),
          .after = outcomeAfter(study.scenario(), finding.fix, cancel)};
}

}  // namespace weft
