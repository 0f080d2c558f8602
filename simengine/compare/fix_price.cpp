#include "simengine/compare/fix_price.h"

#include "model/base/tr.h"
#include "model/units/format.h"

namespace weft {

QString FixPrice::text() const {
  if (after.racks == 0 && !after.problem.isEmpty()) return after.problem;
  QString time = timeDifference(before, after);
  if (time.isEmpty())
    time = after.completion ? formatDuration(*after.completion) : Tr::tr("unknown");
  return Tr::tr("Time: %1. Cost: %2.")
      .arg(time, before.cost == after.cost ? Tr::tr("no change")
                                           : moneyDifference(before.cost, after.cost));
}

FixPrice priceFix(const Scenario& scenario, const Evaluation& evaluation, const Finding& finding,
                  const CancelToken& cancel) {
  return {outcomeOf(evaluation, scenario.settings), outcomeAfter(scenario, finding.fix, cancel)};
}

}  // namespace weft
