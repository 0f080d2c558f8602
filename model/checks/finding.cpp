#include "model/checks/finding.h"

#include <algorithm>

#include "model/base/tr.h"

namespace weft {
namespace {

/// In one pass, so that a "%1" in a user's name stays text; and a text may skip arguments.
QString filledIn(const char* pattern, const QStringList& arguments) {
  const QString text = Tr::tr(pattern);
  QString result;
  for (qsizetype i = 0; i < text.size(); ++i) {
    const int number = text[i] == '%' && i + 1 < text.size() ? text[i + 1].digitValue() : 0;
    if (number > 0) {
      result += arguments.value(number - 1);
      ++i;
    } else {
      result += text[i];
    }
  }
  return result;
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
    return std::pair(finding.isAccepted(), finding.severity());
  });
  return first;
}

bool hasErrors(const Findings& findings) {
  return std::ranges::any_of(findings, [](const Finding& finding) {
    return finding.severity() == Severity::Error && !finding.isAccepted();
  });
}

}  // namespace weft
