#include "simengine/analysis/acceptance/check.h"

namespace weft {

std::optional<double> TestCheck::limit(const Settings& settings) const {
  const QString text = threshold != nullptr ? settings.text(*threshold) : QString();
  return text.isEmpty() ? usualLimit : text.toDouble() * threshold->unitInSi;
}

bool TestCheck::passes(const Settings& settings) const {
  constexpr double rounding = 1e-9;
  constexpr double asGoodAsZero = 1e-12;
  const std::optional<double> allowed = limit(settings);
  if (!allowed) return true;
  return bound == Bound::AtLeast ? value >= *allowed * (1 - rounding)
                                 : value <= *allowed * (1 + rounding) + asGoodAsZero;
}

double TestCheck::score(const Settings& settings) const {
  if (passes(settings)) return 1;
  return bound == Bound::AtLeast ? value / *limit(settings) : *limit(settings) / value;
}

}  // namespace weft
