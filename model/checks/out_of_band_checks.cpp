#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/checks/checks.h"
#include "model/settings/fabric_settings.h"
#include "model/units/format.h"

namespace weft {
namespace {

constexpr FindingKind notManaged{
    "oob-missing", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "Out-of-band misses %1"),
    QT_TRANSLATE_NOOP("Weft", "Devices that cannot be reached when the fabric is down: %2 of %3.")};

}  // namespace

void checkOutOfBand(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  if (std::ranges::count(scenario.settings.get(setting::networks), Network::OutOfBand) == 0) return;
  const Fabric& fabric = inventory.fabric;
  std::vector<bool> isManaged(fabric.devices.size());
  for (const Link& link : fabric.links) {
    if (link.network == Network::OutOfBand)
      isManaged[link.lower.device] = isManaged[link.upper.device] = true;
  }
  for (int i = 0; i < countOf(fabric.design.groups); ++i) {
    const Group& group = fabric.design.groups[i];
    const IndexRange range = fabric.devicesOfGroup[i];
    const auto missed =
        std::count(isManaged.begin() + range.first, isManaged.begin() + range.end(), false);
    if (missed > 0 && group.network != Network::OutOfBand) {
      findings.push_back(
          {&notManaged, group.id, {group.name, formatCount(missed), formatCount(group.count)}});
    }
  }
}

}  // namespace weft
