#pragma once

#include <algorithm>
#include <vector>

namespace weft {

/// A missing price is no saving, so only the designs with the fewest unpriced lines are weighed.
template <class Design, class UnpricedLines>
void keepFewestUnpriced(std::vector<Design>& designs, UnpricedLines unpriced) {
  if (designs.empty()) return;
  const int fewest = unpriced(std::ranges::min(designs, {}, unpriced));
  std::erase_if(designs, [&](const Design& design) { return unpriced(design) > fewest; });
}

}  // namespace weft
