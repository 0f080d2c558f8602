#pragma once

#include "model/checks/take_inventory.h"
#include "model/core/integers.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drawing.h"
#include "tests/support/scenarios.h"

/// What the tests of drawn and imported designs share.
namespace weft::test::drawn {

/// 16 servers, 8 rail leaves, 4 spines, a storage pair and an out-of-band pair.
struct Whiteboard {
  Scenario scenario = emptyScenario();
  ItemId servers = draw("nvidia-hgx-b200", Role::Server, Network::Compute, 16);
  ItemId leaves = draw("nvidia-sn5600", Role::Leaf, Network::Compute, 8);
  ItemId spines = draw("nvidia-sn5600", Role::Spine, Network::Compute, 4);
  ItemId storage = draw("nvidia-sn5400", Role::Leaf, Network::Storage, 2);
  ItemId management = draw("nvidia-sn2201", Role::Leaf, Network::OutOfBand, 2);

  Whiteboard() {
    join(servers, leaves);
    join(leaves, spines);
    join(servers, storage);
    for (const ItemId& id : {servers, leaves, spines, storage}) join(id, management);
  }
  ItemId draw(const QString& part, Role role, Network network, int count) {
    return addGroup(scenario, scenario.catalog.at(part), role, network, count);
  }
  void join(const ItemId& a, const ItemId& b) {
    addBundle(scenario, proposeBundle(scenario, a, b));
  }
  QString set(const QString& text) { return applySettings(scenario, settingsOf(text)).join(' '); }
  [[nodiscard]] const Group& operator[](const ItemId& id) const {
    return *scenario.design.group(id);
  }
};

/// The errors, and the warnings that something is not connected.
inline QStringList faultsOf(const Scenario& scenario) {
  QStringList faults;
  for (const Finding& finding : takeInventory(scenario).findings) {
    if (finding.severity() == Severity::Error ||
        QStringList{"unlinked", "oob-missing", "oob-through-fabric"}.contains(finding.code()))
      faults << finding.title();
  }
  return faults;
}

inline double ratioOf(const Scenario& scenario) {
  const Inventory inventory = takeInventory(scenario);
  double worst = 0;
  for (int i = 0; i < countOf(scenario.design.groups); ++i) {
    const Group& group = scenario.design.groups[i];
    if (group.network == Network::Compute && group.role == Role::Leaf)
      worst = std::max(worst, inventory.usage[i].oversubscription.value_or(0));
  }
  return worst;
}

}  // namespace weft::test::drawn
