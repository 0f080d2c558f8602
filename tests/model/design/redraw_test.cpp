#include "model/editing/item_edits.h"
#include "model/editing/restructuring.h"
#include "model/editing/variants.h"
#include "model/io/store/examples.h"
#include "model/sizing/drawn_shape.h"
#include "tests/model/design/whiteboard.h"
#include "tests/support/harness.h"

namespace weft::test::drawn {

class RedrawTest : public QObject {
  Q_OBJECT

 private slots:
  void bothOfEachPairGetLinks() {
    const Whiteboard board;
    QCOMPARE(faultsOf(board.scenario), QStringList());
    const Fabric fabric = takeInventory(board.scenario).fabric;
    const auto linksOn = [&](const ItemId& pair, int which) {
      return std::ranges::count_if(fabric.links, [&](const Link& link) {
        return link.upper.device == fabric.devicesOf(pair).first + which &&
               fabric.groupOf(link.lower.device).id != pair;
      });
    };
    for (const int which : {0, 1}) {
      QCOMPARE(linksOn(board.storage, which), 16);
      QCOMPARE(linksOn(board.management, which), (16 + 8 + 4 + 2) / 2);
    }
  }

  void aSlowerLeafKeepsTheBandwidthOfItsUplinks() {
    Whiteboard board;
    QCOMPARE(takeInventory(board.scenario).counts.leafSpineLinks, 64);
    Group leaves = board[board.leaves];
    leaves.part = "nvidia-sn5400";
    WEFT_CONTAINS(updateGroup(board.scenario, leaves).join(' '), "64 × 800G → 128 × 400G");
    QCOMPARE(ratioOf(board.scenario), 1.0);
    QCOMPARE(faultsOf(board.scenario), QStringList());
  }

  void theValuesInForceChangeNothing() {
    Whiteboard board;
    const Design before = board.scenario.design;
    const Settings drawn = requirementsOfDrawing(board.scenario);
    for (const auto& [key, value] : settingsOf(
             "gpus=128 servers=16 gpu=B200 nic-gbps=400 transport=roce vendor=NVIDIA switch=SN5600 "
             "wiring=rail oversubscription=1 spines=4 uplink-gbps=800 "
             "networks=compute,storage,oob"))
      QCOMPARE(drawn.text(settingByKey(key)), value);
    for (const auto& [key, value] : drawn.stored().asKeyValueRange()) {
      QCOMPARE(applySettings(board.scenario, {{key, value}}), QStringList());
      QVERIFY2(board.scenario.design == before, qPrintable(key));
    }
    QCOMPARE(board.set("gpus=121 vendor=nvidia rack-kw=60 wiring="), "");
    QVERIFY(board.scenario.design == before);
  }

  void twoToOneHalvesTheSpines() {
    Whiteboard board;
    WEFT_CONTAINS(board.set("oversubscription=2"), "spine 4 → 2");
    QCOMPARE(ratioOf(board.scenario), 2.0);
    QCOMPARE(board[board.leaves].count, 8);
    board.set("oversubscription=1 spines=4");
    QVERIFY(board.scenario.design == Whiteboard().scenario.design);
  }

  void aThinnerFabricNeverCostsMore() {
    const Scenario drawn = exampleProject("whiteboard").scenario(0);
    Money last = takeInventory(drawn).bom.cost;
    for (const char* ratio : {"2", "3", "4", "5", "8"}) {
      Scenario thinner = drawn;
      applySettings(thinner, {{"oversubscription", ratio}});
      const Money cost = takeInventory(thinner).bom.cost;
      QVERIFY2(cost <= last && ratioOf(thinner) <= QString(ratio).toDouble(), ratio);
      last = cost;
    }
  }

  void anotherVendorOrTransportKeepsTheDrawing() {
    Whiteboard arista;
    arista.set("vendor=Arista");
    for (const ItemId& id : {arista.leaves, arista.spines, arista.storage, arista.management})
      QCOMPARE(arista.scenario.catalog.at(arista[id].part).vendor, "Arista");
    QCOMPARE(faultsOf(arista.scenario), QStringList());

    const Group storage = arista[arista.storage];
    arista.set("transport=ib");
    QCOMPARE(arista[arista.leaves].part, "nvidia-qm9700");
    QCOMPARE(arista[arista.leaves].count, 8);
    QCOMPARE(arista[arista.spines].count, 4);
    QVERIFY(arista[arista.storage] == storage);
    QCOMPARE(ratioOf(arista.scenario), 1.0);
    QCOMPARE(faultsOf(arista.scenario), QStringList());
  }

  void otherNicsKeepTheServerAndTheRatio() {
    Whiteboard board;
    board.set("nic-gbps=200");
    const Part& server = board.scenario.catalog.at(board[board.servers].part);
    QVERIFY(server.model.startsWith("HGX B200") && server.mainBank().portRate == gbps(200));
    QCOMPARE(ratioOf(board.scenario), 1.0);
    board.set("nic-gbps=400");
    QCOMPARE(board[board.servers].part, "nvidia-hgx-b200");
  }

  void aRebuiltNetworkKeepsNamesNotesAndTheOtherNetworks() {
    Whiteboard board;
    board.scenario.design.group(board.leaves)->name = "rail";
    board.scenario.layout.offsets[board.leaves] = {10, 20};
    board.scenario.layout.notes[{"note.1"}] = {.text = "Phase 2", .on = {{board.servers}}};
    const Whiteboard before = board;
    const QString said = board.set("wiring=tor");
    WEFT_CONTAINS(said, "Sized anew by Weft's rules: Compute.");
    WEFT_CONTAINS(said, "Removed: spine 4");
    QCOMPARE(board[board.leaves].name, "rail");
    QCOMPARE(board[board.leaves].count, 2);
    QVERIFY(board[board.storage] == before[board.storage]);
    QVERIFY(board.scenario.layout == before.scenario.layout);
    QCOMPARE(faultsOf(board.scenario), QStringList());
    board.set("wiring=rail gpus=512");
    QCOMPARE(takeInventory(board.scenario).counts.spines, 4);
    QCOMPARE(faultsOf(board.scenario), QStringList());
  }

  void storageFollowsARackScaleSystemToTheFrontEnd() {
    Scenario scenario = exampleProject("whiteboard").scenario(0);
    QCOMPARE(codesOf(takeInventory(scenario).findings), QStringList());
    WEFT_CONTAINS(applySettings(scenario, settingsOf("gpu=GB300")).join(' '), "Front end");
    QCOMPARE(takeInventory(scenario).counts.servers, 3);
    QCOMPARE(faultsOf(scenario), QStringList());
  }

  void aServerWithMoreManagementPortsGetsLinksForThem() {
    Whiteboard board;
    WEFT_CONTAINS(board.set("gpu=GB300"), "Out-of-band");
    QCOMPARE(faultsOf(board.scenario), QStringList());
  }

  void everyErrorThatASwapCausesHasAFix() {
    for (const char* part : {"nvidia-qm9700", "nvidia-sn4700"}) {
      Whiteboard board;
      board.set("gpus=192 oversubscription=1");
      Group leaves = board[board.leaves];
      leaves.part = part;
      updateGroup(board.scenario, leaves);
      const Finding finding = takeInventory(board.scenario).findings.front();
      QVERIFY2(finding.severity() == Severity::Error && finding.fix, part);
      finding.fix(board.scenario);
      QCOMPARE(faultsOf(board.scenario), QStringList());
      QCOMPARE(board[board.leaves].part, part);
    }
  }

  void networksComeAndGo() {
    Whiteboard board;
    const Counts counts = takeInventory(board.scenario).counts;
    WEFT_CONTAINS(board.set("networks=compute,frontend,oob"), "Removed: storage-leaf");
    QCOMPARE(requirementsOfDrawing(board.scenario).text(setting::networks), "compute,frontend,oob");
    QVERIFY(takeInventory(board.scenario).counts == counts);
    QCOMPARE(faultsOf(board.scenario), QStringList());
  }

  void anIrregularDrawingSaysWhenItIsMadeRegular() {
    Whiteboard board;
    const Fabric fabric = takeInventory(board.scenario).fabric;
    removeLink(board.scenario, fabric, fabric.linksOfBundle[1].first);
    QVERIFY(!board.set("vendor=Dell").contains("regular"));
    QCOMPARE(takeInventory(board.scenario).counts.leafSpineLinks, 63);
    WEFT_CONTAINS(board.set("oversubscription=1"), "was irregular");
    QCOMPARE(takeInventory(board.scenario).counts.leafSpineLinks, 64);
  }

  void whatIfsAreOfferedButNotThoseInForce() {
    QStringList offered;
    for (const WhatIf& whatIf : whatIfs(Whiteboard().scenario))
      offered << whatIf.assignments[0].key + '=' + whatIf.assignments[0].value;
    for (const char* one :
         {"oversubscription=2", "vendor=Arista", "transport=ib", "nic-gbps=800", "wiring=tor"})
      QVERIFY2(offered.contains(one), one);
    for (const char* one : {"oversubscription=1", "vendor=NVIDIA", "transport=roce", "wiring=rail"})
      QVERIFY2(!offered.contains(one), one);
  }

  void spareUplinksStayAsDrawnUnderOtherNics() {
    Whiteboard board;
    WEFT_CONTAINS(board.set("gpus=64"), "uplinks to spare");
    board.set("nic-gbps=200");
    QCOMPARE(takeInventory(board.scenario).counts.leafSpineLinks, 64);
  }
};

WEFT_TEST(RedrawTest)

}  // namespace weft::test::drawn

#include "redraw_test.moc"
