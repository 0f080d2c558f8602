#include "model/checks/take_inventory.h"
#include "tests/cli/exports/export_folder.h"

namespace weft::test {

class TopologyExportsTest : public QObject {
  Q_OBJECT

 private slots:
  void everyFormatHasEveryDeviceAndLink() {
    const Scenario scenario = sizedAs("gpus=64 switch-ports=16");
    const Fabric fabric = takeInventory(scenario).fabric;
    const qsizetype devices = std::ssize(fabric.devices);
    const qsizetype links = std::ssize(fabric.links);
    const ExportFolder folder(scenario);
    const QJsonObject lab = folder.readBack("t.yml").value("topology").toObject();
    QCOMPARE(lab["nodes"].toObject().size(), devices);
    QStringList ends;
    for (const auto& link : lab["links"].toArray())
      ends << link.toObject().value("endpoints").toVariant().toStringList();
    QCOMPARE(distinctCount(ends), 2 * links);

    const QJsonObject graph = folder.readBack("t.dot");
    QCOMPARE(graph["nodes"].toArray().size(), devices);
    QCOMPARE(graph["edges"].toInteger(), links);

    const QJsonObject boxes = folder.readBack("d.csv", "--as netbox-devices");
    QCOMPARE(distinctCount(columnOf(boxes, "name")), devices);
    const QStringList racks = columnOf(folder.readBack("r.csv", "--as netbox-racks"), "name");
    for (const QString& rack : columnOf(boxes, "rack")) QVERIFY(racks.contains(rack));
    const auto consoles = std::ranges::count_if(fabric.links, [&](const Link& link) {
      return fabric.bankOf(link.lower).use == PortUse::Console;
    });
    QCOMPARE(columnOf(folder.readBack("i.csv", "--as netbox-interfaces"), "name").size(),
             2 * (links - consoles));
    QCOMPARE(distinctCount(columnOf(folder.readBack("c.csv", "--as netbox-cables"), "label")),
             links);
  }

  void theCableScheduleHasTheCablesThatAreBought() {
    for (const char* settings : {"gpus=16", "gpus=256 media=optics", "gpus=128 wiring=tor"}) {
      const Scenario scenario = sizedAs(settings);
      const Inventory inventory = takeInventory(scenario);
      QStringList labels =
          columnOf(ExportFolder(scenario).readBack("c.csv", "--as cables"), "label");
      QCOMPARE(distinctCount(labels), std::ssize(inventory.fabric.links));
      for (QString& label : labels) label = label.section('-', 0, 0);
      QCOMPARE(distinctCount(labels),
               std::ranges::count_if(inventory.cabling.items, [](const MediaItem& item) {
                 return item.part->kind == PartKind::Cable;
               }));
    }
  }

  void slurmSeesTheRailsOfAPodAsOneSwitch() {
    // Leaves of 16 ports take 8 servers each, so 32 servers are four pods under one spine tier.
    const QString conf =
        ExportFolder(sizedAs("servers=32 switch-ports=32 servers-per-leaf=8 wiring=rail"))
            .text("t.conf");
    QCOMPARE(conf.count(" Nodes="), 4);
    WEFT_CONTAINS(conf, "[9-16]\nSwitchName");
    WEFT_CONTAINS(conf, "[25-32]\n");
    QCOMPARE(conf.count(" Switches="), 1);
    QCOMPARE(conf.section(" Switches=", 1).count(','), 3);
  }

  void simAiKeepsEveryBitOfBandwidth() {
    const QStringList lines = ExportFolder(sizedAs("servers=16 switch-ports=32 gpu=H100"))
                                  .text("t.txt")
                                  .split('\n', Qt::SkipEmptyParts);
    // 128 GPUs, 16 NVSwitch nodes, 8 leaves and 4 spines; 128 + 128 + 8 × 4 links.
    QCOMPARE(lines.value(0), "156 8 16 12 288 H100");
    QCOMPARE(lines[1].split(' ', Qt::SkipEmptyParts).size(), 28);
    QCOMPARE(lines.size(), 2 + 288);
    double gigabits = 0;
    for (const QString& line : lines.mid(2 + 128))
      gigabits += line.section(' ', 2, 2).chopped(4).toDouble();
    QCOMPARE(gigabits, 2 * 128 * 400.0);
  }

  void awkwardNamesStayText() {
    const ExportFolder folder(awkwardScenario());
    const QStringList cells = columnOf(folder.readBack("c.csv", "--as cables"), "a_device");
    for (const QString& name : {'\'' + awkwardNames[0], awkwardNames[1], awkwardNames[2],
                                QString("\t1/1"), QString("\t01"), awkwardNames[5]})
      QCOMPARE(cells.count(name), 2);

    const QJsonArray nodes = folder.readBack("t.dot").value("nodes").toArray();
    for (const int index : {0, 1, 3, 4, 5}) QVERIFY(nodes.contains(awkwardNames[index]));
    QVERIFY(nodes.contains("a,\"b\"_c_"));

    const QJsonObject lab =
        folder.readBack("t.yml").value("topology").toObject().value("nodes").toObject();
    QStringList originals;
    for (const QString& node : lab.keys()) {
      QVERIFY(node.contains(QRegularExpression("^[A-Za-z0-9][\\w-]*$")));
      originals << lab[node]["labels"]["name"].toString(node);
    }
    for (const QString& name : awkwardNames) QVERIFY(originals.contains(name));
  }

  void equalNamesAreToldApart() {
    Scenario scenario = awkwardScenario();
    for (Group& group : scenario.design.groups) group.name = "twin";
    const QJsonObject graph = ExportFolder(scenario).readBack("t.dot");
    QCOMPARE(graph["nodes"].toArray().size(), 7);
  }
};

WEFT_TEST(TopologyExportsTest)

}  // namespace weft::test

#include "topology_exports_test.moc"
