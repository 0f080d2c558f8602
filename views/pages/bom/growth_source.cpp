#include "views/pages/bom/growth_source.h"

#include "model/base/tr.h"

namespace weft {

const GrowthPlan* GrowthSource::planFor(const Document& document,
                                        const std::function<void()>& onReady) {
  const auto newest = document.figures().latest().inventory;
  if (newest && newest != inventory_ && !document.figures().isInventoryStale()) {
    inventory_ = newest;
    plan_.reset();
    failure_.clear();
    job_.start([scenario = document.scenario()](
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
  return plan_ && newest == inventory_ && !document.figures().isInventoryStale() ? &*plan_
                                                                                 : nullptr;
}

QString GrowthSource::status() const {
  return failure_.isEmpty() ? Tr::tr("Planning the phases…") : failure_;
}

}  // namespace weft
