#pragma once

#include "model/io/readers/cable_plan.h"

namespace weft {

enum class LinkChange { Missing, Extra, Moved, Speed };
constexpr auto enumNames(LinkChange /*unused*/) {
  return std::array{"missing", "extra", "moved", "speed"};
}
QString linkChangeTitle(LinkChange change);

struct LinkDifference {
  LinkChange change = LinkChange::Missing;
  QString expected;  ///< empty for an extra link
  QString found;     ///< empty for a missing one
  int line = 0;      ///< in the file of what was built
};

struct PlanComparison {
  int sameLinks = 0;
  std::vector<LinkDifference> differences;
  QStringList notes;  ///< how devices and ports were matched, where not by name

  [[nodiscard]] QString summary() const;
};

/// Two completed plans, link by link.
PlanComparison comparePlans(const CablePlan& design, const CablePlan& built);

}  // namespace weft
