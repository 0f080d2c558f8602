#pragma once

#include "model/checks/growth.h"
#include "views/document/document.h"

namespace weft {

/// Plans the growth in the background, once for each inventory.
class GrowthSource {
 public:
  /// Null while it is being planned; `onReady` is then called later.
  const GrowthPlan* planFor(const Document& document, const std::function<void()>& onReady);
  /// Why there is no plan.
  [[nodiscard]] QString status() const;

 private:
  std::shared_ptr<const Inventory> inventory_;
  std::optional<GrowthPlan> plan_;
  QString failure_;
  LatestTask task_;
};

}  // namespace weft
