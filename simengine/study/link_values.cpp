#include "simengine/study/link_values.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/physical/bom/link_shares.h"
#include "simengine/study/harm.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

LinkQuantity shownQuantity(const Evaluation& evaluation, LinkQuantity chosen) {
  const bool onlyServes = evaluation.training() == nullptr && evaluation.serving() != nullptr;
  return chosen == LinkQuantity::Harm && onlyServes ? LinkQuantity::Utilisation : chosen;
}

LinkValues linkValues(const Evaluation& evaluation, LinkQuantity quantity) {
  LinkValues values;
  if (!evaluation.inventory) return values;
  const Inventory& inventory = *evaluation.inventory;
  if (quantity == LinkQuantity::Cost || quantity == LinkQuantity::Power) {
    for (const LinkShare& share : linkShares(inventory.fabric, inventory.cabling)) {
      values.ofLink.push_back(
          static_cast<float>(quantity == LinkQuantity::Cost ? share.amount : share.power.value()));
    }
  } else if (const TrainingResult* training = evaluation.training()) {
    for (int link = 0; link < countOf(inventory.fabric.links); ++link) {
      const double value =
          quantity == LinkQuantity::Harm    ? harmOf(*training, link)
          : quantity == LinkQuantity::Flows ? training->loads.mostFlows(link)
          : quantity == LinkQuantity::TimeLost
              ? training->lostOnLink[link] * (training->completion / training->step)
              : training->loads.utilisation(link);
      values.ofLink.push_back(static_cast<float>(value));
    }
  }
  if (evaluation.serving() != nullptr &&
      (quantity == LinkQuantity::Utilisation || quantity == LinkQuantity::Flows)) {
    const LinkLoads& loads = evaluation.serving()->loads;
    values.ofLink.resize(inventory.fabric.links.size());
    for (int link = 0; link < countOf(values.ofLink); ++link) {
      const double value =
          quantity == LinkQuantity::Flows ? loads.mostFlows(link) : loads.utilisation(link);
      values.ofLink[link] = std::max(values.ofLink[link], static_cast<float>(value));
    }
  }
  if (values.ofLink.empty()) return values;
  const bool isShare = quantity == LinkQuantity::Harm || quantity == LinkQuantity::Utilisation;
  values.fullScale = isShare ? 1 : std::ranges::max(values.ofLink);
  return values;
}

}  // namespace weft
