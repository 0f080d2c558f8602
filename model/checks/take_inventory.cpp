#include "model/checks/take_inventory.h"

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

}  // namespace

Inventory takeInventory(const Scenario& scenario, const CancelToken& cancel) {
  Inventory inventory = uncheckedInventory(scenario, cancel);
  offerMorePorts(inventory, inventory.findings);
  const Findings checked = mergedBySeverity(inventory.findings, runChecks(scenario, inventory));
  inventory.findings = withWaivers(mergedBySeverity(checked, whatIsIgnored(scenario)), scenario);
  return inventory;
}

}  // namespace weft
