#include "model/core/files.h"
#include "model/physical/addresses/fabric_addresses.h"
#include "simengine/network/switch_graph.h"
#include "simengine/study/study.h"
#include "tests/cli/consumers/consumer.h"

namespace weft::test {
namespace {

/// For each leaf and each host's address, the links over which the simulator routes there.
QJsonObject pathsOfWeft(const Scenario& scenario) {
  const Study study(scenario);
  const Cluster& cluster = study.cluster();
  const Fabric& fabric = study.inventory().fabric;
  QJsonObject paths;
  for (int from = 0; from < countOf(cluster.deviceOfSwitch); ++from) {
    if (fabric.devices[cluster.deviceOfSwitch[from]].role != Role::Leaf) continue;
    QJsonObject toAddress;
    for (const HostAddress& host : planFabricAddresses(fabric, scenario.settings).hosts) {
      const auto to = static_cast<int>(
          std::ranges::find(cluster.deviceOfSwitch, fabric.links[host.link].upper.device) -
          cluster.deviceOfSwitch.begin());
      toAddress[dottedAddress(host.address)] =
          to == from ? 1 : cluster.graph->stepsTo(to)[cluster.graph->classOf(from)].linksCloser;
    }
    paths[fabric.deviceName(cluster.deviceOfSwitch[from])] = toAddress;
  }
  return paths;
}

}  // namespace

class FrrTest : public QObject {
  Q_OBJECT

 private slots:
  void everyLeafLearnsEveryHostOverWeftsPaths_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<int>("paths");  // from the first leaf to the last host, whole
    QTest::addColumn<int>("pathsLeft");
    QTest::newRow("unnumbered") << "servers=8 switch-ports=8 port-names=cumulus" << 4 << 2;
    QTest::newRow("three tiers") << "servers=6 switch-ports=4 link-addressing=numbered "
                                    "port-names=junos as-pool=64512-65534"
                                 << 2 << 1;
  }

  void everyLeafLearnsEveryHostOverWeftsPaths() {
    QFETCH(QString, settings);
    QFETCH(int, paths);
    QFETCH(int, pathsLeft);
    const Scenario scenario =
        sizedAs("gpus-per-server=2 nics-per-server=2 networks=compute " + settings);
    Scenario failed = scenario;
    const auto spines = std::ranges::find(scenario.design.groups, Role::Spine, &Group::role);
    failed.drill.failures = {{.device = {spines->id, 0}}};

    const Study study(scenario);
    const QString farthest = dottedAddress(
        planFabricAddresses(study.inventory().fabric, scenario.settings).hosts.back().address);
    const QJsonArray talks{QJsonValue(QJsonArray{"server-1", farthest})};
    const std::array wanted{pathsOfWeft(scenario), pathsOfWeft(failed)};
    QCOMPARE(wanted[0]["leaf-1"][farthest].toInt(), paths);
    QCOMPARE(wanted[1]["leaf-1"][farthest].toInt(), pathsLeft);

    const ExportFolder folder(scenario);
    QCOMPARE(folder.cli("export p.weft lab --as frr").exitCode, 0);
    const QJsonArray stages{
        QJsonObject{{"down", QJsonArray()}, {"paths", wanted[0]}, {"talks", talks}},
        QJsonObject{{"down", QJsonArray{"spine-1"}}, {"paths", wanted[1]}, {"talks", talks}}};
    writeFileAtomically(folder.path("stages.json"), QJsonDocument(stages).toJson());
    const CliRun run = runConsumer(folder, "frr_lab.py", {"lab", "stages.json"});
    WEFT_REQUIRE_CONSUMER(run);
    for (const int stage : {0, 1}) {
      const QJsonValue found = run.json().value("stages")[stage];
      QCOMPARE(found["paths"].toObject(), wanted.at(stage));
      QCOMPARE(found["talks"][0].toString(), "answered");
    }
  }

  void theFolderIsLabelledAndHasEachSwitchsQos() {
    const ExportFolder folder(sizedAs("gpus=256 switch=SN5600 networks=compute"));
    WEFT_CONTAINS(folder.cli("export p.weft lab --as frr").out, "starting point");
    WEFT_CONTAINS(contentOf(folder.path("lab/README.txt")), "starting point");
    WEFT_CONTAINS(contentOf(folder.path("lab/switches/spine-1/frr.conf")),
                  " neighbor swp1s1 interface peer-group");
    const auto qos =
        QJsonDocument::fromJson(contentOf(folder.path("lab/switches/leaf-2/qos.json")));
    QVERIFY(qos["CABLE_LENGTH"]["AZURE"]["Ethernet4"].isString());
  }

  void managementPortsAreNotReportedAsRenamed() {
    const ExportFolder folder(sizedAs("gpus=64 switch=SN5600 networks=compute,oob"));
    const CliRun run = folder.cli("export p.weft lab --as frr");
    QCOMPARE(run.exitCode, 0);
    QVERIFY2(!run.out.contains("eth0"), qPrintable(run.out));
  }

  void anImportedFabricHasOneSetOfNames() {
    const ExportFolder folder(emptyScenario());
    writeFileAtomically(folder.path("c.csv"),
                        "a_device,a_port,b_device,b_port,speed_gbps\n"
                        "-gpu$(1),mlx5_0,leaf1,Ethernet16,400\n"
                        "-gpu$(2),mlx5_0,leaf1,Ethernet136,400\n");
    QCOMPARE(folder.cli("import c.csv --out p.weft --force --set transport=roce").exitCode, 0);
    WEFT_CONTAINS(folder.cli("export p.weft lab --as frr").out, "gpu-1-");
    WEFT_CONTAINS(contentOf(folder.path("lab/switches/leaf1/frr.conf")), "interface Ethernet136\n");
    const auto qos = QJsonDocument::fromJson(contentOf(folder.path("lab/switches/leaf1/qos.json")));
    QCOMPARE(qos["PORT_QOS_MAP"].toObject().keys(), QStringList({"Ethernet136", "Ethernet16"}));

    QCOMPARE(folder.cli("export p.weft f --as acceptance-files").exitCode, 0);
    QCOMPARE(contentOf(folder.path("f/hosts")), "gpu-1- slots=1\ngpu-2- slots=1\n");
    WEFT_CONTAINS(folder.cli("accept p.weft --json").out, "--tclass=106 gpu-1-\"");
  }

  void infiniBandHasNothingToRoute() {
    const ExportFolder folder(sizedAs("gpus=64 transport=ib networks=compute"));
    const CliRun run = folder.cli("export p.weft lab --as frr");
    QCOMPARE(run.exitCode, 2);
    WEFT_CONTAINS(run.error, "subnet manager");
  }
};

WEFT_TEST(FrrTest)

}  // namespace weft::test

#include "frr_test.moc"
