#include "simengine/analysis/compare/choice.h"

#include <algorithm>
#include <cmath>

#include "simengine/analysis/compare/fewest_unpriced.h"

namespace weft {

const ComparedVariant* bestVariant(const Comparison& comparison) {
  std::vector<const ComparedVariant*> left;
  for (const ComparedVariant& variant : comparison.variants) {
    if (variant.outcome.isBuildable()) left.push_back(&variant);
  }
  if (left.empty()) return nullptr;
  keepFewestUnpriced(left, [](const ComparedVariant* of) { return of->outcome.unpricedLines; });
  const auto missesDemand = [](const ComparedVariant* of) {
    return of->outcome.serving && !of->outcome.serving->meetsDemand;
  };
  if (!std::ranges::all_of(left, missesDemand)) std::erase_if(left, missesDemand);
  const auto shortfall = [](const ComparedVariant* of) { return of->outcome.shortfall(); };
  const double least = shortfall(std::ranges::min(left, {}, shortfall));
  std::erase_if(left, [&](const ComparedVariant* of) {
    return shortfall(of) > least + std::abs(least) * fastEnoughShare;
  });
  return std::ranges::min(left, {}, [&](const ComparedVariant* of) {
    return std::pair(of->outcome.cost.cents(), shortfall(of));
  });
}

}  // namespace weft
