#include "model/checks/take_inventory.h"

#include <algorithm>

#include "model/checks/checks.h"
#include "model/checks/waivers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr FindingKind ignoredSetting{"ignored-setting", Severity::Warning,
                                     QT_TRANSLATE_NOOP("Weft", "The stored value of %1 is ignored"),
                                     "%2", QT_TRANSLATE_NOOP("Weft", "Remove it from the project")};
constexpr FindingKind damagedRecord{"damaged-record", Severity::Error,
                                    QT_TRANSLATE_NOOP("Weft", "The damaged record %1 is ignored"),
                                    "%2", QT_TRANSLATE_NOOP("Weft", "Remove it from the project")};

Findings whatIsIgnored(const Scenario& scenario) {
  Findings findings;
  for (const auto& [key, value] : scenario.settings.ignored().asKeyValueRange()) {
    const auto unset = [name = key](Scenario& fixed) { fixed.settings.unset(settingByKey(name)); };
    findings.push_back({&ignoredSetting, {}, {key, value.cause}, unset});
  }
  for (const auto records : {&Scenario::unreadShared, &Scenario::unreadOwn}) {
    for (const auto& [key, record] : (scenario.*records).asKeyValueRange()) {
      if (record.damage.isEmpty()) continue;
      const auto remove = [records, name = key](Scenario& fixed) { (fixed.*records).remove(name); };
      findings.push_back({&damagedRecord, {}, {key, record.damage}, remove});
    }
  }
  return findings;
}

Findings findingsOf(const Scenario& scenario, Inventory& inventory) {
  offerMorePorts(inventory, inventory.findings);
  return mergedBySeverity(inventory.findings, runChecks(scenario, inventory));
}

/// Leaves that miss some spines may come to share none, which only the simulation would tell.
bool mayCutPaths(const Finding& finding) {
  return finding.code() == "partial-mesh";
}

/// A fix changes the design, which may raise its finding again or break a limit. Those are fixed
/// in turn, as far as they have fixes.
void applyUntilSettled(Scenario& scenario, const Finding& finding, const QStringList& oldErrors) {
  constexpr int mostRounds = 8;
  const std::vector<Bundle> oldBundles = scenario.design.bundles;
  finding.fix(scenario);
  for (int round = 0; round < mostRounds; ++round) {
    Inventory inventory = uncheckedInventory(scenario);
    const Findings left = findingsOf(scenario, inventory);
    const auto next = std::ranges::find_if(left, [&](const Finding& other) {
      const bool isSame = other.code() == finding.code() && other.subject == finding.subject;
      const bool isNewError =
          other.severity() == Severity::Error && !oldErrors.contains(other.code());
      const bool isRewired = mayCutPaths(other) && scenario.design.bundles != oldBundles;
      return other.fix && (isSame || isNewError || isRewired);
    });
    if (next == left.end()) return;
    const Scenario before = scenario;
    next->fix(scenario);
    if (scenario == before) return;
  }
}

void settleFixes(Findings& findings) {
  QStringList errors;
  for (const Finding& finding : findings) {
    if (finding.severity() == Severity::Error) errors << finding.code();
  }
  for (Finding& finding : findings) {
    if (!finding.fix) continue;
    finding.fix = [first = finding, errors](Scenario& edited) {
      applyUntilSettled(edited, first, errors);
    };
  }
}

}  // namespace

Inventory takeInventory(const Scenario& scenario, const CancelToken& cancel) {
  Inventory inventory = uncheckedInventory(scenario, cancel);
  Findings checked = findingsOf(scenario, inventory);
  cancel.throwIfCancelled();
  checkCostCliff(scenario, inventory, checked);
  settleFixes(checked);
  inventory.findings = withWaivers(mergedBySeverity(checked, whatIsIgnored(scenario)), scenario);
  return inventory;
}

}  // namespace weft
