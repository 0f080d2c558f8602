#include <QTemporaryDir>

#include "model/checks/management_islands.h"
#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/core/settings/side_network_settings.h"
#include "model/editing/apply_settings.h"
#include "model/sizing/departures.h"
#include "model/sizing/effective_value.h"
#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class BlueprintsTest : public QObject {
  Q_OBJECT

  static Scenario changed(const QString& first, const QString& then) {
    Scenario scenario = sizedAs(first);
    applySettings(scenario, settingsOf(then));
    return scenario;
  }

  QTemporaryDir own_;

 private slots:
  void initTestCase() { qputenv("WEFT_BLUEPRINTS", own_.path().toLocal8Bit()); }

  void everyBlueprintBuildsSoundly() {
    QStringList faults;
    const std::vector<Blueprint> all = blueprints(&faults);
    QCOMPARE(faults, QStringList());
    QVERIFY(all.size() >= 15);
    for (const Blueprint& blueprint : all) {
      for (const char* size : {"gpus=72", "gpus=256 grow-to=1100"}) {
        const QString settings = "blueprint=" + blueprint.id + ' ' + size;
        for (const Finding& finding : takeInventory(sizedAs(settings)).findings) {
          const QStringList unsound{
              "departs-from-blueprint", "setting-cannot-apply", "unlinked", "oob-missing",
              "oob-through-fabric",     "network-not-sized"};
          QVERIFY2(finding.severity() != Severity::Error && !unsound.contains(finding.code()),
                   qPrintable(settings + ": " + finding.message()));
        }
      }
    }
  }

  /// Table 11 of NVIDIA's NVL72 reference architecture.
  void theNvl72RulesGiveEveryPublishedSize() {
    const std::array compute{12, 12, 24, 24, 32, 32, 44, 44};
    const std::array converged{2, 2, 5, 6, 9, 10, 11, 11};
    for (int racks = 1; racks <= 8; ++racks) {
      const Bom bom =
          takeInventory(sizedAs(QString("blueprint=nvl72-gb300-ethernet servers=%1").arg(racks)))
              .bom;
      QCOMPARE(quantityOf(bom, PartKind::Switch), compute.at(racks - 1));
      QCOMPARE(quantityOf(bom, PartKind::Switch, Network::Frontend), converged.at(racks - 1));
      // One rack has too few ports left for the switches and PDUs, which the source leaves out.
      QCOMPARE(quantityOf(bom, PartKind::Switch, Network::OutOfBand), std::max(3, 2 * racks));
    }
  }

  /// Table 4.1 of the GB200 SuperPOD: each spine reaches one of six groups of cores.
  void gb200HasCoreGroups() {
    const Inventory inventory =
        takeInventory(sizedAs("blueprint=superpod-gb200 gpus=2304 networks=compute"));
    QCOMPARE(inventory.counts.cores, 36);
    const Fabric& fabric = inventory.fabric;
    const IndexRange links = fabric.linksOf(sized::coreLinks);
    QCOMPARE(links.count, 2304);
    for (int i = links.first; i < links.end(); ++i) {
      QCOMPARE(fabric.devices[fabric.links[i].upper.device].ordinal / 6,
               fabric.devices[fabric.links[i].lower.device].ordinal % 6);
    }
  }

  void departuresAreListedAndCanBeTakenBack() {
    Scenario scenario = changed("blueprint=superpod-h100 gpus=512", "oversubscription=2 gpu=H200");
    const Finding finding = findingOf(takeInventory(scenario).findings, "departs-from-blueprint");
    WEFT_CONTAINS(finding.detail(), "oversubscription is 2 instead of 1");
    WEFT_CONTAINS(finding.detail(), "gpu is H200");
    finding.fix(scenario);
    QVERIFY(scenario.design == sizedAs("blueprint=superpod-h100 gpus=512").design);
  }

  void aNetworkBlueprintKeepsTheSystem() {
    const Scenario scenario = changed("blueprint=nvl72-gb300-ib servers=4", "blueprint=arista");
    QCOMPARE(scenario.design.group(sized::servers)->part, "nvidia-gb300-tray");
    QCOMPARE(scenario.design.group(sized::leaves)->part, "arista-7060x6-64pe");
    QCOMPARE(scenario.design.bundle(sized::serverLinks)->planes, 2);
    QVERIFY(departures(scenario, blueprintNamed("arista")).empty());
  }

  void offersForOneSystemServeTheSameNeeds() {
    const QString size = " gpus=1152 grow-to=4608";
    const Design nvidia = sizedAs("blueprint=nvl72-gb300-ethernet" + size).design;
    Scenario arista = sizedAs("blueprint=arista gpu=GB300" + size);
    QVERIFY(arista.design == changed("blueprint=nvl72-gb300-ib" + size, "blueprint=arista").design);
    for (const char* id : {"storage.nodes", "frontend.leaves", "frontend.spines"})
      QCOMPARE(arista.design.group({id})->count, nvidia.group({id})->count);
    const Findings findings = takeInventory(arista).findings;
    QVERIFY(!hasErrors(findings));
    for (const char* code : {"vendor-has-no-match", "departs-from-blueprint", "oob-through-fabric"})
      QVERIFY2(!codesOf(findings).contains(code), code);

    applySettings(arista, settingsOf("server=nvidia-hgx-b200"));
    QVERIFY(!arista.settings.isSet(setting::outsideRate));
  }

  void namingTheBlueprintsOwnSystemChangesNothing() {
    const QString first = "blueprint=nvl72-gb300-ethernet gpus=1152";
    for (const char* again : {" gpu=GB300", " server=nvidia-gb300-nvl72"})
      QVERIFY2(sizedAs(first + again) == sizedAs(first), again);
  }

  void theFrontEndJoinsTheSwitchesOfRacks() {
    const Fabric fabric = takeInventory(sizedAs("blueprint=nvl72-gb300-ethernet gpus=288")).fabric;
    const auto islandsWith = [&](bool hasFrontend) {
      const std::vector<int> islands = managementIslands(fabric, [&](int link) {
        return hasFrontend || fabric.links[link].network != Network::Frontend;
      });
      return QSet<int>(islands.begin(), islands.end()).subtract({-1}).size();
    };
    QCOMPARE(islandsWith(true), 1);
    QCOMPARE(islandsWith(false), 8);
  }

  void whatIfsFollowTheHardware() {
    QCOMPARE(changed("server=nvidia-dgx-h100", "gpu=B200").design.group(sized::servers)->part,
             "nvidia-dgx-b200");
    for (const char* first :
         {"gpu=GB300 planes=2 gpus=1152", "blueprint=nvl72-gb300-ethernet gpus=1152"}) {
      const Design design = changed(first, "transport=ib").design;
      QCOMPARE(design.group(sized::leaves)->count, 16);
      QCOMPARE(design.group(sized::spines)->count, 8);
    }
  }

  void aSwitchBringsItsBalancing() {
    const auto sold = [](const QString& settings) {
      const Scenario scenario = sizedAs("gpus=72 " + settings);
      return balancingSoldWith(scenario.design, scenario.catalog);
    };
    QVERIFY(sold("switch=SN5600") == Balancing::Adaptive);
    QVERIFY(sold("") == Balancing::Adaptive);
    QVERIFY(sold("gpu=GB300") == Balancing::Adaptive);
    QVERIFY(sold("vendor=Arista") == Balancing::Flowlet);
    QVERIFY(!sold("switch=SN5600 nic=broadcom-p1400gd"));
    QVERIFY(!sold("switch-ports=64"));
  }

  void usersAddTheirOwn() {
    addBlueprint(blueprintFrom(sizedAs("gpus=64 vendor=Cisco wiring=tor"), "house"));
    QVERIFY(sizedAs("blueprint=house gpus=512").design ==
            sizedAs("vendor=Cisco wiring=tor gpus=512").design);
    WEFT_CONTAINS(errorOf([] { addBlueprint(blueprintNamed("house")); }), "exists");
    WEFT_CONTAINS(errorOf([] { addBlueprint({.id = "a b"}); }), "cannot name");
    writeFileAtomically(own_.filePath("bad.json"), R"({"title": "x", "settings": {"planes": 99}})");
    WEFT_CONTAINS(errorOf([] { sizedAs("blueprint=bad"); }), "bad.json");
    WEFT_CONTAINS(errorOf([] { sizedAs("blueprint=none"); }), "superpod-h100");

    const Scenario elsewhere = sizedAs("blueprint=house gpus=64");
    QVERIFY(QFile::remove(own_.filePath("house.json")));
    QVERIFY(codesOf(takeInventory(elsewhere).findings).contains("blueprint-missing"));
  }
};

WEFT_TEST(BlueprintsTest)

}  // namespace weft::test

#include "blueprints_test.moc"
