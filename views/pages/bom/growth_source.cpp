#include "views/pages/bom/growth_source.h"

#include "model/core/tr.h"

namespace weft {

const GrowthPlan* GrowthSource::planFor(const Document& document,
                                        const std::function<void()>& onReady) {
  const auto newest = document.evaluator().latest().inventory;
  if (newest && newest != inventory_ && !document.evaluator().isInventoryStale()) {
    inventory_ = newest;
    plan_.reset();
    failure_.clear();
    task_.start([scenario = document.scenario()](
                    const CancelToken& cancel) { return planGrowth(scenario, cancel); },
                [this, onReady](GrowthPlan plan) {
                  plan_ = std::move(plan);
                  onReady();
                },
                [this, onReady](const QString& message) {
                  failure_ = message;
                  onReady();
                });
  }
  return plan_ && newest == inventory_ && !document.evaluator().isInventoryStale() ? &*plan_
                                                                                   : nullptr;
}

QString GrowthSource::status() const {
  return failure_.isEmpty() ? Tr::tr("Planning the phases…") : failure_;
}

}  // namespace weft
