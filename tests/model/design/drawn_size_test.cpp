#include "model/checks/growth.h"
#include "model/editing/item_edits.h"
#include "model/io/store/examples.h"
#include "tests/model/design/whiteboard.h"
#include "tests/support/harness.h"

namespace weft::test::drawn {

class DrawnSizeTest : public QObject {
  Q_OBJECT

 private slots:
  void typedGpusAndTheGroupsCountGiveOneDrawing() {
    Whiteboard typed;
    WEFT_CONTAINS(typed.set("gpus=192"), "now 1.5:1");
    Whiteboard counted;
    Group servers = counted[counted.servers];
    servers.count = 24;
    updateGroup(counted.scenario, servers);
    QVERIFY(typed.scenario.design == counted.scenario.design);
    QCOMPARE(faultsOf(typed.scenario), QStringList());

    const Finding finding = findingOf(takeInventory(typed.scenario).findings, "oversubscribed");
    QCOMPARE(finding.title(), "Leaves are oversubscribed 1.5:1");
    finding.fix(typed.scenario);
    QCOMPARE(ratioOf(typed.scenario), 1.0);
    // Only cables are bought.
    QVERIFY(typed.scenario.design.groups == counted.scenario.design.groups);
  }

  void aSizeBeyondThePortsIsOneClusterStill() {
    Whiteboard board;
    WEFT_CONTAINS(board.set("gpus=4096"), "Sized anew");
    QVERIFY(takeInventory(board.scenario).counts ==
            takeInventory(sizedAs("gpus=4096 server=nvidia-hgx-b200 switch=SN5600")).counts);
    QCOMPARE(faultsOf(board.scenario), QStringList());
    QVERIFY(!board.scenario.design.isSized);
    WEFT_CONTAINS(errorOf([&] { board.set("switch=nonesuch"); }), "nonesuch");
  }

  void aDrawingGrowsAtItsRatio() {
    Whiteboard board;
    const Design today = board.scenario.design;
    board.set("grow-to=256");
    QVERIFY(board.scenario.design == today);
    const GrowthPlan plan = planGrowth(board.scenario);
    QCOMPARE(countOf(plan.phases), 2);
    QCOMPARE(plan.phases[1].gpus, 256);
    QVERIFY(plan.phases[1].moves.empty() && plan.phases[1].errors.empty());
    QCOMPARE(quantityOf(plan.phases[1].purchases, PartKind::Switch), 0);
    QCOMPARE(ratioOf(growthScenarios(board.scenario).back()), 1.0);
  }

  void typedGpusGoUnderTheDrawnSwitches() {
    Whiteboard board;
    removeItems(board.scenario, {board.servers});
    const std::vector<Group> switches = board.scenario.design.groups;
    WEFT_CONTAINS(board.set("gpus=128 server=nvidia-hgx-b200"), "Added: server 16");
    QCOMPARE(board.scenario.design.groups.size(), switches.size() + 1);
    for (const Group& group : switches) QVERIFY(board[group.id] == group);
    QVERIFY(takeInventory(board.scenario).counts == takeInventory(Whiteboard().scenario).counts);
    QCOMPARE(faultsOf(board.scenario), QStringList());
  }

  void looseSwitchesBecomeOneClusterOfAnySize() {
    for (const int gpus : {64, 256, 4096}) {
      for (const char* server : {"nvidia-hgx-b200", "nvidia-gb200-nvl72"}) {
        Scenario scenario = emptyScenario();
        const Part part = scenario.catalog.at("nvidia-sn5600");
        addGroup(scenario, part, Role::Leaf, Network::Compute, 8);
        addGroup(scenario, part, Role::Spine, Network::Compute, 4);
        applySettings(scenario, {{"gpus", QString::number(gpus)}, {"server", server}});
        const Inventory inventory = takeInventory(scenario);
        QCOMPARE(countOf(scenario.design.groups), 3);
        QVERIFY(inventory.counts.gpus >= gpus && inventory.counts.gpus < gpus + 72);
        QCOMPARE(inventory.counts.serverLinks, inventory.counts.gpus);
        QVERIFY(inventory.counts.leafSpineLinks > 0 && !hasErrors(inventory.findings));
      }
    }
  }

  void storageGrowsAsInASizedDesign() {
    const auto nodesAt = [](const QString& settings) {
      Scenario scenario = exampleProject("whiteboard").scenario(0);
      applySettings(scenario, settingsOf(settings));
      const Scenario last = growthScenarios(scenario).back();
      return faultsOf(last).isEmpty()
                 ? quantityOf(takeInventory(last).bom, PartKind::Storage, Network::Storage)
                 : -1;
    };
    // A node for each 128 GPUs.
    QCOMPARE(nodesAt("grow-to=384"), 3);
    QCOMPARE(nodesAt("grow-to=2048"), 16);
    QCOMPARE(nodesAt("grow-to=2048 storage-nodes=2"), 2);
  }

  void growthThatCannotApplySaysSo() {
    for (const char* settings : {"grow-to=512 growth=spines-first", "grow-to=64"}) {
      Whiteboard board;
      board.set(settings);
      QVERIFY2(codesOf(takeInventory(board.scenario).findings).contains("setting-cannot-apply"),
               settings);
    }
  }
};

WEFT_TEST(DrawnSizeTest)

}  // namespace weft::test::drawn

#include "drawn_size_test.moc"
