#include "simengine/analysis/compare/fix_price.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/merit.h"

namespace weft {

QString FixPrice::text() const {
  if (after.racks == 0 && !after.problem.isEmpty()) return after.problem;
  const QString cost =
      before.cost == after.cost ? Tr::tr("no change") : moneyDifference(before.cost, after.cost);
  const QString ceiling = Tr::tr("Ceiling: %1.").arg(ceilingText(after)) + ' ';
  if (Merit::of(after).isCeiling) return ceiling + Tr::tr("Cost: %1.").arg(cost);
  QString time = timeDifference(before, after);
  if (time.isEmpty())
    time = after.completion ? formatDuration(*after.completion) : Tr::tr("unknown");
  return (after.serving ? ceiling : QString()) + Tr::tr("Time: %1. Cost: %2.").arg(time, cost);
}

FixPrice priceFix(const Scenario& scenario, const Evaluation& evaluation, const Finding& finding,
                  const CancelToken& cancel) {
  return {outcomeOf(evaluation, scenario.settings), outcomeAfter(scenario, finding.fix, cancel)};
}

}  // namespace weft
