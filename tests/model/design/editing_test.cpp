#include "model/checks/take_inventory.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drawing.h"
#include "model/editing/item_edits.h"
#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class EditingTest : public QObject {
  Q_OBJECT

  static void setCount(Scenario& scenario, const ItemId& id, int count) {
    Group group = *scenario.design.group(id);
    group.count = count;
    updateGroup(scenario, group);
  }

 private slots:
  void handEditsSurviveAResize() {
    Scenario scenario = sizedAs("gpus=512");
    Group spines = *scenario.design.group(sized::spines);
    spines.part = "nvidia-sn5400";
    updateGroup(scenario, spines);
    const ItemId drawn = drawSwitches(scenario, Role::Core, 3, 64);
    removeItems(scenario, {{"oob.aggregation"}});

    QVERIFY(applySettings(scenario, settingsOf("gpus=1024")).isEmpty());
    QCOMPARE(scenario.design.group(sized::spines)->part, "nvidia-sn5400");
    QCOMPARE(scenario.design.group(sized::spines)->count, 8);
    QCOMPARE(scenario.design.group(drawn)->count, 3);
    QVERIFY(!scenario.design.group({"oob.aggregation"}));
    WEFT_CONTAINS(applySettings(scenario, settingsOf("gpus=16")).join(' '), "spine");
  }

  void moreServersSizeTheFabric() {
    Scenario scenario = sizedAs("gpus=512");
    setCount(scenario, sized::servers, 128);
    QVERIFY(takeInventory(scenario).counts == takeInventory(sizedAs("gpus=1024")).counts);
  }

  void halvedSpinesAreFoundAndFixed() {
    Scenario scenario = sizedAs("gpus=1024");
    setCount(scenario, sized::spines, 4);
    const Finding finding = findingOf(takeInventory(scenario).findings, "oversubscribed");
    QCOMPARE(finding.title(), "Leaves are oversubscribed 2:1");
    finding.fix(scenario);
    QCOMPARE(takeInventory(scenario).counts.spines, 8);
  }

  void proposalsGiveAOneToOneFabric() {
    Scenario scenario = emptyScenario();
    const ItemId servers = drawServers(scenario, 32, 8, 8);
    const ItemId leaves = drawSwitches(scenario, Role::Leaf, 8, 64);
    const ItemId spines = drawSwitches(scenario, Role::Spine, 4, 64);
    addBundle(scenario, proposeBundle(scenario, leaves, servers));
    addBundle(scenario, proposeBundle(scenario, leaves, spines));
    QVERIFY(scenario.design.bundles[0].pattern == Pattern::Rail);
    QVERIFY(takeInventory(scenario).counts ==
            takeInventory(sizedAs("servers=32 switch-ports=64")).counts);
    WEFT_CONTAINS(errorOf([&] { proposeBundle(scenario, servers, spines); }), "no free port");
  }

  void linksWithoutPortsAreReported() {
    Scenario scenario = emptyScenario();
    const ItemId leaves = drawSwitches(scenario, Role::Leaf, 50, 36);
    drawLinks(scenario, leaves, drawSwitches(scenario, Role::Spine, 4, 36), Pattern::Mesh, 1);
    const Inventory inventory = takeInventory(scenario);
    QCOMPARE(inventory.counts.leafSpineLinks, 144);
    WEFT_CONTAINS(findingOf(inventory.findings, "too-few-ports").message(), "56");
  }

  void aNameStaysTextInAFinding() {
    Scenario scenario = emptyScenario();
    Group group = *scenario.design.group(drawSwitches(scenario, Role::Leaf, 2, 8));
    group.name = "50%2";
    updateGroup(scenario, group);
    QCOMPARE(findingOf(takeInventory(scenario).findings, "unlinked").title(),
             "50%2 is not fully connected");
  }
};

WEFT_TEST(EditingTest)

}  // namespace weft::test

#include "editing_test.moc"
