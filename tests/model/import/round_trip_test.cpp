#include <QTemporaryDir>

#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/core/integers.h"
#include "model/io/import/design_plan.h"
#include "model/io/store/project_file.h"
#include "model/io/writers/design_file.h"
#include "model/io/writers/formats.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {
namespace {

constexpr const char* namedSheet =
    "a_device,a_port,b_device,b_port\n"
    "leaf-oak,swp9,spine-yew,swp2\nleaf-oak,swp8,spine-yew,swp5\n"
    "node-elm,mlx5_1,leaf-oak,swp1\nnode-elm,mlx5_0,leaf-oak,swp4\n"
    "node-ash,mlx5_0,leaf-oak,swp3\nnode-ash,mlx5_1,leaf-oak,swp2\n";

QStringList devicesIn(const CablePlan& plan, bool withModels) {
  QStringList devices;
  for (const PlanDevice& device : plan.devices) {
    devices << device.name + ' ' + nameOf(*device.role) + ' ' + nameOf(*device.network) +
                   (withModels ? ' ' + device.model : QString());
  }
  devices.sort();
  return devices;
}

}  // namespace

class RoundTripTest : public QObject {
  Q_OBJECT

 private slots:
  void everyExportComesBackTheSame_data() {
    QTest::addColumn<QString>("settings");
    for (const char* settings :
         {"gpus=32", "gpus=120 transport=ib networks=compute,storage,frontend,oob",
          "gpus=128 transport=ib networks=compute,storage,frontend,oob consoles=yes",
          "gpus=128 wiring=tor oversubscription=2 switch-ports=32", "gpus=256 switch-ports=16",
          "servers=19 switch-ports=16"}) {
      QTest::newRow(settings) << QString(settings);
    }
  }

  void everyExportComesBackTheSame() {
    QFETCH(QString, settings);
    const Scenario original = sizedAs(settings + " name=Oak");
    const Inventory inventory = takeInventory(original);
    const CablePlan before = planOf(original, inventory);
    for (const QString format : {"cables", "containerlab", "dot", "netbox-cables"}) {
      const Imported imported = importText(exportFormatFor({}, format).write(original, inventory));
      const Inventory again = takeInventory(imported.scenario);
      const CablePlan after = planOf(imported.scenario, again);
      // NetBox keeps models in another table than cables.
      const bool hasModels = format != "netbox-cables";
      QCOMPARE(devicesIn(after, hasModels).replaceInStrings("oak-", ""),
               devicesIn(before, hasModels));
      QCOMPARE(linksIn(after).replaceInStrings("oak-", ""), linksIn(before));
      QCOMPARE(again.counts, inventory.counts);
      for (const Remark& remark : imported.plan.remarks) {
        QVERIFY2(remark.kind == RemarkKind::Guessed, qPrintable(format + ": " + remark.text));
      }
    }
  }

  void aRegularFabricFoldsIntoPodsAndPatterns() {
    const Scenario original = sizedAs("gpus=512 switch-ports=16 networks=compute");
    const Design design = importText(cableSheetCsv(planOfScenario(original))).scenario.design;
    QCOMPARE(design.groups.size(), 4U);
    QCOMPARE(design.blocks.size(), 2U);
    QCOMPARE(design.bundles.size(), 3U);
    QCOMPARE(design.bundles[0].pattern, Pattern::Rail);
    QCOMPARE(std::ranges::count(design.bundles, Pattern::Explicit, &Bundle::pattern), 0);
  }

  void tiersFollowFromTheWiringAlone() {
    const Scenario original = sizedAs("gpus=512 switch-ports=16 networks=compute");
    QByteArray sheet = "from,to\n";
    for (const PlanCable& cable : planOfScenario(original).cables) {
      sheet += QString("x%1,x%2\n").arg(cable.upper.device).arg(cable.lower.device).toUtf8();
    }
    QCOMPARE(takeInventory(importText(sheet).scenario).counts, takeInventory(original).counts);
  }

  void importedNamesReachEveryExport() {
    const Imported first = importText(namedSheet);
    const Inventory inventory = takeInventory(first.scenario);
    for (const QString format : {"cables", "containerlab", "dot", "netbox-cables"}) {
      const Imported again =
          importText(exportFormatFor({}, format).write(first.scenario, inventory));
      QCOMPARE(linksIn(again.plan), linksIn(first.plan));
    }
    for (const QString format : {"slurm", "netbox-devices", "netbox-interfaces"})
      WEFT_CONTAINS(QString(exportFormatFor({}, format).write(first.scenario, inventory)),
                    "node-elm");
  }

  void aLookupAgreesWithTheFile() {
    const Imported imported = importText(namedSheet);
    const Fabric fabric = takeInventory(imported.scenario).fabric;
    const GivenNameLookup given(imported.scenario);
    QStringList links;
    for (int link = 0; link < countOf(fabric.links); ++link) {
      std::array ends = given.ends(fabric, link);
      std::ranges::sort(ends);
      links << ends[0] + ' ' + ends[1] + " 400 compute";
    }
    links.sort();
    QCOMPARE(links, linksIn(imported.plan));
    const Group& servers = imported.scenario.design.groups[0];
    QCOMPARE(given.device(servers, 2), servers.deviceName(2));
  }

  void theDesignJsonComesBackTheSame() {
    const Scenario original = sizedAs("gpus=64 oversubscription=2 qps=4");
    const QTemporaryDir folder;
    const QString path = folder.filePath("design.txt");
    const Project project = Project::of(original);
    writeFileAtomically(
        path, designJson({project, original, takeInventory(original), Audience::Internal}).bytes);
    const TopologyFile file = TopologyFile::open(path);
    QVERIFY(file.project() == project);
    QVERIFY(importTopology(file, sizedAs("gpus=16")).scenario.design == original.design);
    const Imported imported = importTopology(file, emptyScenario());
    QCOMPARE(imported.scenario.settings.stored().value("qps"), "4");
    QCOMPARE(linksIn(planOfScenario(imported.scenario)), linksIn(planOfScenario(original)));
  }

  void portNamesSurviveSavingAndExport() {
    const Imported first =
        importText("a_device,a_port,b_device,b_port\n007,01,=leaf,1/1\n007,02,=leaf,et-0/0/0:1\n");
    const QTemporaryDir folder;
    saveProject(Project::of(first.scenario), folder.filePath("p.weft"));
    const QByteArray exported =
        cableSheetCsv(planOfScenario(loadProject(folder.filePath("p.weft")).scenario(0)));
    QCOMPARE(linksIn(planOfScenario(importText(exported).scenario)),
             QStringList(
                 {"007 [01] =leaf [1/1] 400 compute", "007 [02] =leaf [et-0/0/0:1] 400 compute"}));
  }
};

WEFT_TEST(RoundTripTest)

}  // namespace weft::test

#include "round_trip_test.moc"
