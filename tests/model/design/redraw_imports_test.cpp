#include "model/editing/variants.h"
#include "model/io/import/import.h"
#include "tests/model/design/whiteboard.h"
#include "tests/support/harness.h"

namespace weft::test::drawn {

class RedrawImportsTest : public QObject {
  Q_OBJECT

  static constexpr const char* infiniBand = "ibnetdiscover/topograph-ndr.out";
  static constexpr const char* stripes = "containerlab/two-stripe-rail-optimized.clab.yaml";

  static Scenario sample(const char* name) {
    return importTopology(TopologyFile::open(sampleFile(name), {}), emptyScenario()).scenario;
  }

 private slots:
  void initTestCase() {
    if (!QFile::exists(sampleFile(infiniBand))) QSKIP("The samples are absent.");
  }

  void anImportGetsItsOutOfBandNetworkInOneFix() {
    Scenario scenario = sample(infiniBand);
    const Inventory before = takeInventory(scenario);
    findingOf(before.findings, "oob-missing").fix(scenario);
    QCOMPARE(faultsOf(scenario), QStringList());
    QVERIFY(takeInventory(scenario).counts == before.counts);
  }

  void anImportTakesWhatIfsAndKeepsItsNames() {
    const Scenario imported = sample(infiniBand);
    const Inventory before = takeInventory(imported);
    for (const char* change : {"transport=roce", "oversubscription=2", "wiring=tor"}) {
      Scenario scenario = imported;
      QVERIFY2(!applySettings(scenario, settingsOf(change)).isEmpty(), change);
      const Inventory after = takeInventory(scenario);
      QVERIFY2(after.counts.gpus >= before.counts.gpus && !hasErrors(after.findings), change);
      QCOMPARE(after.fabric.deviceName(0), before.fabric.deviceName(0));
    }
  }

  void theOneHallThatItHasChangesNothing() {
    const Scenario imported = sample(infiniBand);
    Scenario scenario = imported;
    QCOMPARE(applySettings(scenario, settingsOf("halls=1")), QStringList());
    QVERIFY(scenario.design == imported.design);
  }

  /// The fullest of 31 leaves needs 19 uplinks, and 31 × 19 ports fill ten switches of 64.
  void aPrimeNumberOfUplinksDoesNotBuyAsManySpines() {
    Scenario scenario = sample(infiniBand);
    applySettings(scenario, settingsOf("oversubscription=1"));
    QCOMPARE(takeInventory(scenario).counts.spines, 10);
    QVERIFY(ratioOf(scenario) <= 1);
  }

  void serversThatDoNotFollowAreNamed() {
    Scenario scenario = sample(infiniBand);
    WEFT_CONTAINS(applySettings(scenario, settingsOf("nic-gbps=200")).join(' '),
                  "server-type2 stay as they are");
  }

  void hostsKeepTheirLinksWhenTheirNetworkIsSizedAnew() {
    for (const char* name : {stripes, "dot/cldemo-vagrant.topology.dot"}) {
      Scenario scenario = sample(name);
      const QStringList before = faultsOf(scenario);
      WEFT_CONTAINS(applySettings(scenario, settingsOf("gpus=1024")).join(' '), "Sized anew");
      for (const QString& fault : faultsOf(scenario)) {
        QVERIFY2(before.contains(fault) || fault.startsWith("Out-of-band misses"),
                 qPrintable(fault));
      }
    }
  }

  void aVendorWithoutInfiniBandBringsItsEthernet() {
    Scenario scenario = sample(infiniBand);
    WEFT_CONTAINS(applySettings(scenario, settingsOf("vendor=Arista")).join(' '),
                  "becomes Ethernet");
    for (const Group& group : scenario.design.groups) {
      if (isSwitch(group.role)) QCOMPARE(scenario.catalog.at(group.part).vendor, "Arista");
    }
    QVERIFY(!hasErrors(takeInventory(scenario).findings));
  }

  void otherNicsLeaveTheFrontEndAlone() {
    for (const char* change : {"nic-gbps=200", "nic-gbps=800"}) {
      Scenario scenario = sample(stripes);
      const QString said = applySettings(scenario, settingsOf(change)).join(' ');
      QVERIFY2(said.contains("server–leaf") && !said.contains("frontend"), qPrintable(said));
      QVERIFY2(!hasErrors(takeInventory(scenario).findings), change);
    }
  }

  void aRatioThatCannotBeHadIsNotPassedOver() {
    Scenario scenario = sample(stripes);
    WEFT_CONTAINS(applySettings(scenario, settingsOf("oversubscription=2")).join(' '),
                  "stay at 1:1");
    QCOMPARE(ratioOf(scenario), 1.0);
  }

  void whatIsInstalledStaysWhenEveryVariantChanges() {
    const Scenario imported = sample(infiniBand);
    Project project = Project::of(sizedAs("gpus=256"));
    project.store(addVariant(project, 0, "installed", {}), imported);
    const QStringList said =
        applyToEveryVariant(project, settingsOf("gpus=2048 wiring=tor rack-kw=60"));
    WEFT_CONTAINS(said.join(' '), "installed was imported, and keeps its hardware");
    QCOMPARE(takeInventory(project.scenario(0)).counts.gpus, 2048);
    const Scenario installed = project.scenario(1);
    QVERIFY(installed.design == imported.design);
    QVERIFY(installed.importedNames == imported.importedNames);
    QCOMPARE(installed.settings.text(settingByKey("rack-kw")), "60");
  }
};

WEFT_TEST(RedrawImportsTest)

}  // namespace weft::test::drawn

#include "redraw_imports_test.moc"
