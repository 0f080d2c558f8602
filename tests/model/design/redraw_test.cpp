#include <QRandomGenerator>

#include "model/checks/growth.h"
#include "model/checks/take_inventory.h"
#include "model/core/integers.h"
#include "model/design/design_json.h"
#include "model/editing/drawing.h"
#include "model/editing/item_edits.h"
#include "model/editing/restructuring.h"
#include "model/editing/variants.h"
#include "model/io/import/import.h"
#include "model/io/store/examples.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class RedrawTest : public QObject {
  Q_OBJECT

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
  static QStringList faultsOf(const Scenario& scenario) {
    QStringList faults;
    for (const Finding& finding : takeInventory(scenario).findings) {
      if (finding.severity() == Severity::Error ||
          QStringList{"unlinked", "oob-missing", "oob-through-fabric"}.contains(finding.code()))
        faults << finding.title();
    }
    return faults;
  }

  static double ratioOf(const Scenario& scenario) {
    const Inventory inventory = takeInventory(scenario);
    double worst = 0;
    for (int i = 0; i < countOf(scenario.design.groups); ++i) {
      const Group& group = scenario.design.groups[i];
      if (group.network == Network::Compute && group.role == Role::Leaf)
        worst = std::max(worst, inventory.usage[i].oversubscription.value_or(0));
    }
    return worst;
  }

  /// As if every item had been drawn, with no setting to tell what was meant.
  static Scenario asDrawn(const Scenario& sized) {
    Scenario drawn = emptyScenario();
    drawn.catalog = sized.catalog;
    Design& design = drawn.design = sized.design;
    design.isSized = false;
    const auto rename = [](ItemId& id) {
      if (!id.isNull() && id != sized::rack) id.text.prepend("drawn.");
    };
    for (Block& block : design.blocks) {
      rename(block.id);
      rename(block.parent);
    }
    for (Group& group : design.groups) {
      rename(group.id);
      rename(group.block);
    }
    for (Bundle& bundle : design.bundles) {
      for (ItemId* id : {&bundle.id, &bundle.lower, &bundle.upper}) rename(*id);
    }
    return drawn;
  }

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

  void aSizeBeyondThePortsIsOneClusterStill() {
    Whiteboard board;
    WEFT_CONTAINS(board.set("gpus=4096"), "Sized anew");
    QVERIFY(takeInventory(board.scenario).counts ==
            takeInventory(sizedAs("gpus=4096 server=nvidia-hgx-b200 switch=SN5600")).counts);
    QCOMPARE(faultsOf(board.scenario), QStringList());
    QVERIFY(!board.scenario.design.isSized);
    WEFT_CONTAINS(errorOf([&] { board.set("switch=nonesuch"); }), "nonesuch");
  }

  void storageFollowsARackScaleSystemToTheFrontEnd() {
    Scenario scenario = exampleProject("whiteboard").scenario(0);
    QCOMPARE(codesOf(takeInventory(scenario).findings), QStringList());
    WEFT_CONTAINS(applySettings(scenario, settingsOf("gpu=GB300")).join(' '), "Front end");
    QCOMPARE(takeInventory(scenario).counts.servers, 3);
    QCOMPARE(faultsOf(scenario), QStringList());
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

  void anImportGetsItsOutOfBandNetworkInOneFix() {
    const QString path = sampleFile("ibnetdiscover/topograph-ndr.out");
    if (!QFile::exists(path)) QSKIP("The samples are absent.");
    Scenario scenario = importTopology(TopologyFile::open(path, {}), emptyScenario()).scenario;
    const Inventory before = takeInventory(scenario);
    findingOf(before.findings, "oob-missing").fix(scenario);
    QCOMPARE(faultsOf(scenario), QStringList());
    QVERIFY(takeInventory(scenario).counts == before.counts);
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

  void anImportTakesWhatIfsAndKeepsItsNames() {
    const QString path = sampleFile("ibnetdiscover/topograph-ndr.out");
    if (!QFile::exists(path)) QSKIP("The samples are absent.");
    const Scenario imported =
        importTopology(TopologyFile::open(path, {}), emptyScenario()).scenario;
    const Inventory before = takeInventory(imported);
    for (const char* change : {"transport=roce", "oversubscription=2", "wiring=tor"}) {
      Scenario scenario = imported;
      QVERIFY2(!applySettings(scenario, settingsOf(change)).isEmpty(), change);
      const Inventory after = takeInventory(scenario);
      QVERIFY2(after.counts.gpus >= before.counts.gpus && !hasErrors(after.findings), change);
      QCOMPARE(after.fabric.deviceName(0), before.fabric.deviceName(0));
    }
  }

  /// A what-if on a drawn copy of a sized design has all that the sized what-if has, connected;
  /// and where it must be sized anew from the same facts, the very same counts.
  void aDrawnCopyFollowsTheSizedDesign() {
    QRandomGenerator random(22);
    const auto pick = [&](const QStringList& all) { return all[random.bounded(countOf(all))]; };
    for (int round = 0; round < 40; ++round) {
      const QString base =
          pick({"gpus=256", "gpus=512", "gpus=1024"}) + ' ' +
          pick({"switch=QM9700", "switch=SN5600", "switch=SN4700", "switch=7060X6-64PE"}) + ' ' +
          pick({"gpu=H100", "server=nvidia-hgx-b200", "server=nvidia-dgx-b200"}) + ' ' +
          pick({"networks=compute,oob", "networks=compute,storage,frontend,oob"});
      const QString change =
          pick({"oversubscription=2", "oversubscription=4", "wiring=tor", "wiring=tor-pair",
                "vendor=Cisco", "transport=ib", "transport=roce", "nic-gbps=200", "gpus=2048",
                "gpus=200", "gpu=GB300", "tiers=3"});
      const QByteArray name = (base + " + " + change).toUtf8();
      Scenario sized = sizedAs(base);
      Scenario drawn = asDrawn(sized);
      applySettings(sized, settingsOf(change));
      applySettings(drawn, settingsOf(change));
      const Counts wanted = takeInventory(sized).counts;
      const Counts counts = takeInventory(drawn).counts;
      QVERIFY2(counts.gpus == wanted.gpus && counts.serverLinks == wanted.serverLinks, name);
      QVERIFY2(faultsOf(drawn).size() <= faultsOf(sized).size(),
               name + faultsOf(drawn).join(": ").toUtf8());
      if (change.startsWith("wiring")) QVERIFY2(counts == wanted, name);
      if (change.startsWith("oversubscription")) {
        QVERIFY2(std::abs(ratioOf(drawn) - change.right(1).toDouble()) < 1e-6, name);
      } else if (!change.startsWith("gpus")) {
        QVERIFY2(ratioOf(drawn) <= 1, name);
      }
      QVERIFY2(designFromJson(JsonReader(toJson(drawn.design), "drawn")) == drawn.design, name);
    }
  }
};

WEFT_TEST(RedrawTest)

}  // namespace weft::test

#include "redraw_test.moc"
