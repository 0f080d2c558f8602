#include "model/design/finding.h"

#include <algorithm>

namespace weft {
namespace {

int placeInList(Severity severity) {
  switch (severity) {
    case Severity::Error:
      return 0;
    case Severity::Warning:
      return 1;
    case Severity::Note:
      return 2;
  }
  return 0;
}

}  // namespace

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
    return std::pair(finding.isWaived(), placeInList(finding.severity()));
  });
  return first;
}

bool hasErrors(const Findings& findings) {
  return std::ranges::any_of(findings, [](const Finding& finding) {
    return finding.severity() == Severity::Error && !finding.isWaived();
  });
}

}  // namespace weft
