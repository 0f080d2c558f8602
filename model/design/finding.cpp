#include "model/design/finding.h"

#include <algorithm>

#include "model/core/tr.h"

namespace weft {

QString Finding::title() const {
  return filledIn(kind->title, arguments);
}
QString Finding::detail() const {
  return filledIn(kind->detail, arguments);
}
QString Finding::fixLabel() const {
  return filledIn(kind->fixLabel, arguments);
}

Findings mergedBySeverity(Findings first, const Findings& second) {
  first.insert(first.end(), second.begin(), second.end());
  std::ranges::stable_sort(first, {}, [](const Finding& finding) {
    return std::pair(finding.isWaived(), finding.severity());
  });
  return first;
}

bool hasErrors(const Findings& findings) {
  return std::ranges::any_of(findings, [](const Finding& finding) {
    return finding.severity() == Severity::Error && !finding.isWaived();
  });
}

}  // namespace weft
