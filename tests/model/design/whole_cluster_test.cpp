#include "model/checks/growth.h"
#include "model/checks/take_inventory.h"
#include "model/core/random.h"
#include "model/core/settings/site_settings.h"
#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class WholeClusterTest : public QObject {
  Q_OBJECT

  static Inventory counted(const QString& settings) { return takeInventory(sizedAs(settings)); }
  static double costOf(const QString& settings) { return counted(settings).bom.cost.amount(); }

  static inline const QString allNetworks = " networks=compute,storage,frontend,oob";

 private slots:
  void aRackScaleSystemIsTraysInARack() {
    const Inventory inventory = counted("gpu=GB300 gpus=144");
    QCOMPARE(inventory.counts.servers, 2);
    QCOMPARE(inventory.counts.hosts, 36);
    QCOMPARE(inventory.counts.serverLinks, 2 * 144);
    QVERIFY(!hasErrors(inventory.findings));
    int systems = 0;
    for (const Rack& rack : inventory.facility.racks) {
      if (rack.system == nullptr) continue;
      ++systems;
      QCOMPARE(rack.devices.size(), 18U + 2U);
      QCOMPARE(rack.pdus, 0);
      WEFT_NEAR(rack.load.value(), 142e3, 0.03);
    }
    QCOMPARE(systems, 2);
    QVERIFY(codesOf(counted("gpu=GB300 gpus=144 rack-kw=40").findings).contains("rack-overloaded"));
  }

  void aRackMayBeLargerThanALeaf() {
    for (const char* wiring : {"rail", "tor", "tor-pair", "rail-only"}) {
      const Inventory inventory =
          counted(QString("gpu=GB200 gpus=216 switch-ports=32 wiring=") + wiring);
      QVERIFY2(!hasErrors(inventory.findings), wiring);
      QCOMPARE(inventory.counts.serverLinks, 216);
    }
  }

  void oversubscriptionNeverBuysMoreSpines() {
    const int full = counted("gpus=256").counts.spines;
    for (const char* ratio : {"1.25", "1.5", "2.5", "3"}) {
      QVERIFY(counted(QString("gpus=256 oversubscription=") + ratio).counts.spines <= full);
      QVERIFY(costOf(QString("gpus=256 oversubscription=") + ratio) <= costOf("gpus=256"));
    }
  }

  void fewerUplinksSplitNoTwinCable() {
    // 26 uplinks would be 13 to each spine, and half a cage takes optics.
    const QString small = "gpus=128 transport=ib";
    QCOMPARE(counted(small + " oversubscription=1.25").counts.leafSpineLinks, 4 * 28);
    QVERIFY(costOf(small + " oversubscription=1.25") < costOf(small));
    QVERIFY(costOf("gpus=512 oversubscription=3") < costOf("gpus=520 oversubscription=3"));
  }

  void noFixForGrowthEmptiesAHall() {
    const auto hasFix = [](const QString& settings) {
      return findingOf(takeInventory(sizedAs(settings)).findings, "no-room-to-grow").fix != nullptr;
    };
    QVERIFY(hasFix("gpus=512") && !hasFix("gpus=512 halls=2"));
  }

  void aFullFabricOffersAServersPortsToItsManagers() {
    Scenario scenario = sizedAs("gpus=128 transport=ib" + allNetworks);
    findingOf(takeInventory(scenario).findings, "fabric-manager-unlinked").fix(scenario);
    const Inventory after = takeInventory(scenario);
    QCOMPARE(after.counts.gpus, 120);
    QCOMPARE(after.fabric.linksOf({"compute.fabric-managers.links"}).count, 4);
  }

  void hdrAdaptersGetHdrSwitchesAndCables() {
    const Inventory inventory = counted("gpus=256 gpu=A100 transport=ib nic-gbps=200");
    QCOMPARE(inventory.fabric.design.group(sized::leaves)->part, "nvidia-qm8700");
    QVERIFY(inventory.bom.orderableFabricShare() >= 0.9);
  }

  void frontEndSpinesMayComeAsNeeded() {
    const auto spines = [](const QString& growth) {
      const Inventory inventory =
          counted("blueprint=nvl72-gb300-ib gpus=288 grow-to=2304 growth=" + growth);
      return hasErrors(inventory.findings)
                 ? -1
                 : inventory.fabric.design.group({"frontend.spines"})->count;
    };
    QCOMPARE(spines("as-needed"), 8);
    QCOMPARE(spines(setting::growth.fallback), 16);
  }

  void aStoredProjectGrowsAsItWasPlanned() {
    Scenario stored = sizedAs("gpus=256 grow-to=1024" + allNetworks);
    stored.catalog.setEdition(Edition::First);
    // As another rule might have planned it.
    stored.design.group(sized::storageNodes)->planned = 6;
    const GrowthPlan plan = planGrowth(stored);
    QCOMPARE(plan.phases.back().gpus, 1024);
    QCOMPARE(plan.phases.back().moves.size(), 0U);
    QCOMPARE(growthScenarios(stored).back().design.group(sized::storageNodes)->count, 6);
  }

  void aFixLeavesNoLeavesThatShareNoSpine() {
    Scenario scenario = sizedAs("gpus=760 oversubscription=4 tiers=2 switch-ports=16");
    findingOf(takeInventory(scenario).findings, "oversubscribed").fix(scenario);
    QVERIFY(!codesOf(takeInventory(scenario).findings).contains("partial-mesh"));
  }

  void anOddLinkShiftsNoCage() { QVERIFY(costOf("gpus=504") <= 1.01 * costOf("gpus=512")); }

  void twoRoomsStayTwo() {
    QCOMPARE(counted("gpus=256 halls=2").facility.rooms, 2);
    QCOMPARE(counted("gpus=256 halls=2 core-room=yes").facility.rooms, 3);
    const Inventory deal =
        counted("blueprint=h3c gpus=256 halls=2 room-distance-m=300 rack-kw=15 cooling=air");
    QVERIFY(!hasErrors(deal.findings));
    QCOMPARE(quantityOf(deal.bom, PartKind::Switch, Network::Frontend), 2);
  }

  void dayOneBuysNoIdleLeaf() {
    Random random(20);
    for (int trial = 0; trial < 12; ++trial) {
      const int gpus = 8 * random.between(4, 80);
      const QString settings = QString("gpus=%1 grow-to=%2 transport=%3")
                                   .arg(gpus)
                                   .arg(gpus * random.between(2, 9))
                                   .arg(trial % 2 == 0 ? "ib" : "roce");
      const Fabric fabric = counted(settings + allNetworks).fabric;
      std::vector<bool> hasHost(fabric.devices.size());
      for (const Link& link : fabric.links) {
        if (!isSwitch(fabric.devices[link.lower.device].role)) hasHost[link.upper.device] = true;
      }
      for (int i = 0; const Device& device : fabric.devices) {
        QVERIFY2(hasHost[i] || device.role != Role::Leaf || device.network == Network::OutOfBand,
                 qPrintable(settings + ": " + fabric.deviceName(i)));
        ++i;
      }
    }
  }

  void storageJoinsTheFrontEndBesideInfiniBand() {
    const Inventory inventory =
        counted("gpus=248 transport=ib storage-fabric=frontend" + allNetworks);
    QVERIFY(!hasErrors(inventory.findings));
    QCOMPARE(quantityOf(inventory.bom, PartKind::Switch, Network::Storage), 0);
    const Fabric& fabric = inventory.fabric;
    QCOMPARE(fabric.linksOf({"storage.server-links"}).count, 2 * 31);
    QCOMPARE(fabric.linksOf({"compute.fabric-managers.links"}).count, 4);
    QVERIFY(fabric.catalog.at(fabric.design.group({"frontend.leaves"})->part).transport ==
            Transport::Roce);
  }

  void upperTiersMayBeOtherModels() {
    // 32 leaves of 64 uplinks, on chassis of 1,152 ports.
    QCOMPARE(counted("gpus=2048 vendor=Arista spine-switch=arista-7816lr4").counts.spines, 2);
    const Inventory scheduled = counted("servers=36 switch=7700R4C-38PE");
    QCOMPARE(scheduled.counts.leafSpineLinks, 8 * 20);
    QVERIFY(!hasErrors(scheduled.findings));
    WEFT_CONTAINS(errorOf([] { sizedAs("switch=7700R4C-38PE spine-switch=SN5600"); }), "scheduled");
  }

  void aStepInCostIsPointedOut() {
    Scenario scenario = sizedAs("gpus=520");
    const Finding cliff = findingOf(takeInventory(scenario).findings, "cost-cliff");
    WEFT_CONTAINS(cliff.message(), "512 GPUs");
    WEFT_CONTAINS(cliff.message(), "Part-filled leaves would cost");
    cliff.fix(scenario);
    const Inventory after = takeInventory(scenario);
    QCOMPARE(after.counts.gpus, 512);
    QVERIFY(!codesOf(after.findings).contains("cost-cliff"));
  }

  void aSettingThatCannotApplySaysSo() {
    for (const char* settings :
         {"tiers=3 spines=8", "switch-ports=32 switch=SN5600", "grow-to=64",
          "transport=ib congestion=uec", "sharp=yes", "core-switch=SN5600"}) {
      Scenario scenario = sizedAs(QString("gpus=512 ") + settings);
      const Design before = scenario.design;
      findingOf(takeInventory(scenario).findings, "setting-cannot-apply").fix(scenario);
      QVERIFY2(!codesOf(takeInventory(scenario).findings).contains("setting-cannot-apply"),
               settings);
      QVERIFY2(scenario.design == before, settings);
    }
  }

  void aFixEndsItsFindingAndAddsNoError() {
    for (const char* settings : {"gpus=256 rack-kw=8", "gpus=512 room-kw=300 halls=2",
                                 "gpus=256 oversubscription=4 racks=12", "gpus=512 spines=1"}) {
      const Findings before = counted(settings).findings;
      for (const Finding& finding : before) {
        if (!finding.fix) continue;
        Scenario scenario = sizedAs(settings);
        finding.fix(scenario);
        for (const Finding& left : takeInventory(scenario).findings) {
          const bool isSame = left.code() == finding.code() && left.subject == finding.subject;
          const bool isNew =
              left.severity() == Severity::Error && !codesOf(before).contains(left.code());
          QVERIFY2(!isSame && !isNew,
                   qPrintable(settings + (": " + finding.code()) + ' ' + left.code()));
        }
      }
    }
  }
};

WEFT_TEST(WholeClusterTest)

}  // namespace weft::test

#include "whole_cluster_test.moc"
