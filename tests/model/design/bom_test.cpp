#include "model/checks/take_inventory.h"
#include "model/design/pricing.h"
#include "model/editing/apply_settings.h"
#include "model/io/writers/bom_csv.h"
#include "model/io/writers/csv_writer.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class BomTest : public QObject {
  Q_OBJECT

 private slots:
  void everyLinkHasTwoModulesAndAFibre() {
    Scenario scenario = emptyScenario();
    applySettings(scenario, settingsOf("media=optics"));
    const ItemId servers = drawServers(scenario, 4, 2, 2);
    const ItemId leaves = drawSwitches(scenario, Role::Leaf, 2, 32);
    drawLinks(scenario, servers, leaves, Pattern::Rail, 2);
    drawLinks(scenario, leaves, drawSwitches(scenario, Role::Spine, 2, 32), Pattern::Mesh, 1);
    const Inventory inventory = takeInventory(scenario);
    QCOMPARE(inventory.fabric.links.size(), 12U);
    QCOMPARE(quantityOf(inventory.bom, PartKind::Transceiver), 24);
    QCOMPARE(quantityOf(inventory.bom, PartKind::Cable), 12);
    QCOMPARE(quantityOf(inventory.bom, PartKind::Nic), 8);
  }

  void twinPortModulesServeTwoLinks() {
    const Inventory inventory =
        takeInventory(sizedAs("servers=127 server=nvidia-dgx-h100 switch=QM9700 media=optics"));
    QCOMPARE(quantityOf(inventory.bom, PartKind::Transceiver), 2044);
    QCOMPARE(quantityOf(inventory.bom, PartKind::Cable), 127 * 8 + 1024);
    for (const BomLine& line : inventory.bom.lines) {
      if (line.part->kind == PartKind::Nic)
        QVERIFY(line.quantity == 127 * 8 && line.total() == Money());
    }
  }

  void aRackIsWiredWithSplitters() {
    const Inventory inventory = takeInventory(sizedAs("gpus=24 networks=compute"));
    QCOMPARE(inventory.facility.racks.size(), 1U);
    QCOMPARE(quantityOf(inventory.bom, PartKind::Transceiver), 0);
    QCOMPARE(
        std::ranges::count_if(inventory.cabling.items,
                              [](const MediaItem& item) { return item.part->media->isSplitter; }),
        12);
  }

  void totalsAreTheSumOfTheirParts() {
    const Inventory inventory =
        takeInventory(sizedAs("gpus=1024 pdus=no cabinets=no spares=0 licences=no support-years=0 "
                              "telemetry=no service-days=0"));
    const Catalog& catalog = inventory.fabric.catalog;
    Money cost = *catalog.at("generic-nic-400g").price.value * 1024;
    Watts power;
    for (const Device& device : inventory.fabric.devices) {
      if (device.role != Role::Server) cost += *device.part->price.value;
      power += *device.part->power.value;
    }
    for (const MediaItem& item : inventory.cabling.items) {
      QVERIFY(item.part->media->reach >= inventory.facility.lengthOfLink[item.link]);
      cost += *unitPrice(*item.part, item.length);
      power += *item.part->power.value;
    }
    QCOMPARE(inventory.bom.cost.cents(), cost.cents());
    WEFT_NEAR(inventory.bom.power.value(), power.value(), 1e-9);
  }

  void aMissingPriceIsNotZero() {
    Scenario scenario = sizedAs("gpus=256");
    Part unpriced = scenario.catalog.at("nvidia-sn5600");
    unpriced.price = {};
    scenario.catalog.add(unpriced);
    const Inventory inventory = takeInventory(scenario);
    QCOMPARE(inventory.bom.unpricedLines(), 1);
    QVERIFY(codesOf(inventory.findings).contains("no-price"));
    WEFT_CONTAINS(bomCsv({Project::of(scenario), scenario, inventory}).bytes, "SN5600,6,,,USD");
  }

  void csvKeepsTextAsText() {
    CsvWriter csv;
    csv.texts({"=HYPERLINK(1)", "a,\"b\"\nc", "交换机"}).number(-1.5).endRow();
    QCOMPARE(csv.bytes(), "\xEF\xBB\xBF'=HYPERLINK(1),\"a,\"\"b\"\"\nc\",交换机,-1.5\r\n");
  }
};

WEFT_TEST(BomTest)

}  // namespace weft::test

#include "bom_test.moc"
