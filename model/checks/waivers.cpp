#include "model/checks/waivers.h"

#include <algorithm>

#include "model/checks/legacy_waivers.h"
#include "model/core/integers.h"
#include "model/design/scenario.h"

namespace weft {
namespace {

std::vector<Value> valuesInTitle(const Finding& finding) {
  const QString pattern = finding.kind->title;
  std::vector<Value> values;
  for (int i = 0; i < countOf(finding.arguments); ++i) {
    if (pattern.contains('%' + QString::number(i + 1))) values.push_back(finding.arguments[i]);
  }
  return values;
}

QStringList identitiesInTitle(const Finding& finding) {
  QStringList identities;
  for (const Value& value : valuesInTitle(finding)) identities << value.identity();
  return identities;
}

bool holdsFor(const Waiver& waiver, const Finding& finding) {
  if (waiver.subject != finding.subject || waiver.code != finding.code()) return false;
  return waiver.isLegacy ? matchesLegacyWaiver(waiver, valuesInTitle(finding))
                         : waiver.values == identitiesInTitle(finding);
}

}  // namespace

void waiveFinding(Scenario& scenario, const Finding& finding, const QString& reason) {
  std::erase_if(scenario.waivers, [&](const Waiver& waiver) { return holdsFor(waiver, finding); });
  if (reason.trimmed().isEmpty()) return;
  scenario.waivers.push_back({.code = finding.code(),
                              .subject = finding.subject,
                              .values = identitiesInTitle(finding),
                              .reason = reason.trimmed()});
}

Findings withWaivers(Findings findings, const Scenario& scenario) {
  for (Finding& finding : findings) {
    const auto found = std::ranges::find_if(
        scenario.waivers, [&](const Waiver& waiver) { return holdsFor(waiver, finding); });
    finding.waivedBecause = found == scenario.waivers.end() ? QString() : found->reason;
  }
  return mergedBySeverity(std::move(findings), {});
}

}  // namespace weft
