#include <QDir>
#include <QFileInfo>

#include "model/checks/take_inventory.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drawing.h"
#include "model/editing/part_editing.h"
#include "model/editing/substitution.h"
#include "model/io/parts/netbox_device_type.h"
#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class PartsTest : public QObject {
  Q_OBJECT

  static Part deviceType(const QString& yaml) {
    return parseNetBoxDeviceType(yaml, "type.yaml", Catalog::shipped()).part;
  }

 private slots:
  void everyShippedPartHasAPriceAndAPowerFigure() {
    for (const Part* part : Catalog::shipped().all())
      QVERIFY2((part->price.value > Money() || part->price.source.startsWith("In ")) &&
                   part->power.value && !part->price.source.isEmpty(),
               qPrintable(part->id));
  }

  void aDeviceTypeBecomesASwitch() {
    QString yaml =
        "manufacturer: Müller\nmodel: X1\nu_height: 2.0\nweight: 22\nweight_unit: "
        "lb\npower-ports:\n- {name: A, maximum_draw: 2400, allocated_draw: 300}\n"
        "- {name: B, maximum_draw: 2400, allocated_draw: 300}\ninterfaces:\n- {name: Management1, "
        "type: 1000base-t}\n";
    for (int i = 0; i < 32; ++i) yaml += QString("- {name: e%1, type: 400gbase-x-qsfpdd}\n").arg(i);
    const Part part = deviceType(yaml);
    QVERIFY(part.kind == PartKind::Switch && part.rackUnits == 2 && !part.price.value &&
            part.vendor == "Müller");
    QCOMPARE(part.portSummary() + part.mainBank().cageType, "32 × 400GQSFP-DD");
    QCOMPARE(part.ports(PortUse::Management, gbps(1)), 1);
    QCOMPARE(part.power.value, Watts(300));
    WEFT_NEAR(part.weight.value(), 9.979, 1e-3);
  }

  void aBadDeviceTypeNamesItsLine() {
    WEFT_CONTAINS(errorOf([] { deviceType("model: X\nu_height: tall\n"); }), "line 2");
    WEFT_CONTAINS(errorOf([] { deviceType("model: X\ninterfaces: [a, b\n"); }), "not valid YAML");
    WEFT_CONTAINS(errorOf([] { deviceType("- 1\n"); }), "no NetBox device type");
  }

  void theLibrarysDeviceTypesAreRead() {
    const QDir folder(sampleFile("netbox"));
    if (!folder.exists("Nvidia_SN5600.yaml")) QSKIP("The samples are absent.");
    Scenario scenario = emptyScenario();
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
      importParts(scenario, file.filePath());
    QCOMPARE(scenario.catalog.all().size(), Catalog::shipped().all().size() + 10);
    QCOMPARE(scenario.catalog.at("netbox-dell-powerswitch-n3248te-on").power.value, Watts(212));
    QCOMPARE(
        scenario.catalog.at("netbox-arista-dcs-7060x6-64pe-f").ports(PortUse::Management, gbps(1)),
        1);
    QCOMPARE(scenario.catalog.at("netbox-nvidia-dgx-b200").server->gpu, "b200");
    applySettings(scenario, settingsOf("gpus=256 switch=netbox-edgecore-as9817-64o-o-ac-f"));
    const Inventory inventory = takeInventory(scenario);
    QVERIFY(inventory.counts.leaves == 4 && codesOf(inventory.findings).contains("no-price"));
  }

  void anOwnPartIsSizedWith() {
    Scenario scenario = sizedAs("gpus=1024");
    Part part = copyOfPart(scenario.catalog.at("nvidia-sn5600"), scenario.catalog);
    storePart(scenario, part);
    applySettings(scenario, settingsOf("switch=" + part.id));
    storePart(scenario, withField(part, scenario.catalog, "ports.0.gbps", "400"));
    QCOMPARE(scenario.design.group(sized::leaves)->count, 32);
    QVERIFY(!withField(part, scenario.catalog, "price", "").price.value);
    QVERIFY(!errorOf([&] { withField(part, scenario.catalog, "ports.0.cages", "0"); }).isEmpty());
    Project project = Project::of(scenario);
    WEFT_CONTAINS(errorOf([&] { removePart(project, part.id); }), "uses");
  }

  void aDesignMovesToAnotherVendor() {
    Scenario scenario = sizedAs("gpus=256");
    const ItemId drawn =
        addGroup(scenario, scenario.catalog.at("nvidia-sn4700"), Role::Leaf, Network::Frontend, 1);
    const QString report = moveToVendor(scenario, "juniper").join('\n');
    QCOMPARE(scenario.design.group(sized::leaves)->part, "juniper-qfx5240-64od");
    QCOMPARE(scenario.design.group(drawn)->part, "juniper-qfx5130-32cd");
    WEFT_CONTAINS(report, "no match for oob-");
    QVERIFY(std::ranges::none_of(takeInventory(scenario).bom.lines, [](const BomLine& line) {
      // A NIC may keep its modules; a switch may not.
      const bool isAtSwitch = line.part->kind == PartKind::Switch ||
                              (line.part->media && line.part->media->cageType == "OSFP finned");
      return line.part->vendor == "NVIDIA" && isAtSwitch;
    }));

    Scenario infiniBand = sizedAs("gpus=256 switch=QM9700");
    WEFT_CONTAINS(moveToVendor(infiniBand, "Arista").join('\n'), "no match for leaf");
    QCOMPARE(takeInventory(infiniBand).fabric.transport(), Transport::InfiniBand);
  }
};

WEFT_TEST(PartsTest)

}  // namespace weft::test

#include "parts_test.moc"
