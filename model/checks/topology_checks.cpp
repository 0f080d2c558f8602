#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/checks/checks.h"
#include "model/settings/fabric_settings.h"
#include "model/sizing/sizing.h"
#include "model/units/format.h"

namespace weft {
namespace {

constexpr FindingKind unlinked{"unlinked", Severity::Warning,
                               QT_TRANSLATE_NOOP("Weft", "%1 is not fully connected"),
                               QT_TRANSLATE_NOOP("Weft", "Devices without a link: %2 of %3.")};
constexpr FindingKind oversubscribed{
    "oversubscribed", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "%1 are oversubscribed %2"),
    QT_TRANSLATE_NOOP("Weft", "Traffic that leaves %3 queues on the uplinks."),
    QT_TRANSLATE_NOOP("Weft", "Size for 1:1")};
constexpr FindingKind networkNotSized{
    "network-not-sized", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "%1 is not in the design"),
    QT_TRANSLATE_NOOP("Weft", "Weft does not size this network, so cost and power leave it out.")};

void sizeWithoutOversubscription(Scenario& scenario) {
  for (Group& group : scenario.design.groups) {
    if (group.network == Network::Compute) group.pins.erase(Pin::Count);
  }
  for (Bundle& bundle : scenario.design.bundles) {
    if (bundle.network == Network::Compute) bundle.pins.clear();
  }
  applySettings(scenario, {{setting::oversubscription.key, {}},
                           {setting::coreOversubscription.key, {}},
                           {setting::spines.key, {}},
                           {setting::serversPerLeaf.key, {}}});
}

}  // namespace

void checkTopology(const Scenario& scenario, const Inventory& inventory, Findings& findings) {
  const Design& design = scenario.design;
  for (int i = 0; i < countOf(design.groups); ++i) {
    const Group& group = design.groups[i];
    const GroupUsage& usage = inventory.usage[i];
    if (usage.unlinkedDevices > 0 && inventory.fabric.devices.size() > 1) {
      findings.push_back(
          {&unlinked,
           group.id,
           {group.name, formatCount(usage.unlinkedDevices), formatCount(group.count)}});
    }
    if (group.network == Network::Compute && usage.oversubscription > 1.001) {
      Finding finding{&oversubscribed,
                      group.id,
                      {roleTitle(group.role), formatRatio(*usage.oversubscription), group.name}};
      if (!group.id.isDrawn()) finding.fix = sizeWithoutOversubscription;
      findings.push_back(finding);
    }
  }
  for (const Network network : scenario.settings.get(setting::networks)) {
    if (network == Network::Storage || network == Network::Frontend) {
      findings.push_back({&networkNotSized, {}, {networkTitle(network)}});
    }
  }
}

}  // namespace weft
