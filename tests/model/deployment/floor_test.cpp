#include "model/core/integers.h"
#include "model/editing/restructuring.h"
#include "model/io/store/project_file.h"
#include "model/io/writers/cable_schedule.h"
#include "model/io/writers/formats.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {
namespace {

/// A sorted line for each link, with the rack and unit of both ends and its length.
QStringList floorOf(const Scenario& scenario) {
  const Inventory inventory = takeInventory(scenario);
  const Names names({Project::of(scenario), scenario, inventory});
  const std::vector<CableRun> runs = cableRuns(inventory);
  QStringList lines;
  for (int index = 0; index < countOf(runs); ++index) {
    QStringList ends;
    for (const Port end :
         {inventory.fabric.links[index].lower, inventory.fabric.links[index].upper}) {
      ends << QString("%1 %2 %3")
                  .arg(names.device(end.device), names.rackOf(end.device),
                       QString::number(names.unitOf(end.device)));
    }
    ends.sort();
    lines << ends.join(' ') + ' ' + QString::number(runs[index].length.value());
  }
  lines.sort();
  return lines;
}

constexpr const char* sheetWithRacks =
    "a_device,a_port,a_rack,a_unit,b_device,b_port,b_rack,b_unit,length_m\n"
    "node-1,mlx5_0,A01,1,leaf-1,swp1,A02,40,30\n"
    "node-2,mlx5_0,B03,11,leaf-1,swp2,A02,40,\n";

}  // namespace

class FloorTest : public QObject {
  Q_OBJECT

 private slots:
  void hallsRacksAndLengthsComeBack() {
    for (const char* settings :
         {"gpus=768 halls=3 room-distance-m=420", "gpus=512 halls=2 wiring=tor",
          "gpus=144 gpu=GB200", "gpus=1024 transport=ib oversubscription=4",
          "gpus=64 transport=ib networks=compute,storage,frontend,oob",
          "gpus=184 gpu=B200 wiring=rail-only planes=2 halls=2"}) {
      const Scenario original = sizedAs(settings);
      const Inventory inventory = takeInventory(original);
      for (const QString format : {"cables", "cables-xlsx", "dot", "containerlab"}) {
        const Scenario back =
            importText(exportFormatFor({}, format).write(original, inventory)).scenario;
        QCOMPARE(floorOf(back), floorOf(original));
        QCOMPARE(takeInventory(back).facility.rooms, inventory.facility.rooms);
        WEFT_NEAR(takeInventory(back).bom.cost.amount(), inventory.bom.cost.amount(), 0.005);
      }
    }
  }

  void aReleasedSheetsTrunkFollowsFromItsLengths() {
    const Scenario original = sizedAs("gpus=768 halls=3 room-distance-m=420 port-names=position");
    QByteArray sheet = exportFormatFor({}, "cables").write(original, takeInventory(original));
    QCOMPARE(floorOf(importText(sheet.replace("trunk_m", "other")).scenario), floorOf(original));
  }

  void aLengthHoldsUntilItsDeviceMoves() {
    Scenario scenario = importText(sheetWithRacks).scenario;
    QCOMPARE(floorOf(scenario).front(), "leaf-1 A02 40 node-1 A01 1 30");
    const QTemporaryDir folder;
    saveProject(Project::of(scenario), folder.filePath("p.weft"));
    QVERIFY(loadProject(folder.filePath("p.weft")).scenario(0).design == scenario.design);

    const Inventory inventory = takeInventory(scenario);
    Scenario broken = scenario;
    breakUp(broken, inventory.fabric, scenario.design.groups[0].id);
    QCOMPARE(floorOf(broken), floorOf(scenario));
    moveDevice(scenario.design, moveNamed(inventory.fabric, inventory.facility, "node-1", "A02"));
    QCOMPARE(floorOf(scenario).front(), "leaf-1 A02 40 node-1 A02 1 3");
  }

  void aLaterDeviceGetsARackOfItsOwn() {
    Scenario scenario = importText(sheetWithRacks).scenario;
    ++scenario.design.groups[0].count;
    QCOMPARE(takeInventory(scenario).facility.rackOf(2).name, "C01");
  }

  void otherRacksAreLaidOutAnewAndItIsSaid() {
    const Imported imported = importText(QByteArray(sheetWithRacks).replace("B03", "Cage 7"));
    QCOMPARE(linesWith(imported.plan, "floor"), QList<int>{3});
    QVERIFY(imported.scenario.design.floor.places.empty());
  }
};

WEFT_TEST(FloorTest)

}  // namespace weft::test

#include "floor_test.moc"
