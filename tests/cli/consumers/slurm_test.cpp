#include "model/core/files.h"
#include "tests/cli/consumers/consumer.h"

namespace weft::test {
namespace {

QStringList numbered(const QString& form, int count) {
  QStringList names;
  for (int i = 1; i <= count; ++i) names << form.arg(i);
  return names;
}

/// How many nodes each switch or block has, ascending.
QList<qsizetype> groupSizes(const CliRun& run) {
  QList<qsizetype> sizes;
  for (const auto& nodes : run.json().value("groups").toObject()) sizes << nodes.toArray().size();
  std::ranges::sort(sizes);
  return sizes;
}

/// Two NVL72 racks as a released project holds them: each as one device.
Scenario twoWholeRacks() {
  Scenario scenario = emptyScenario();
  const ItemId racks = drawServers(scenario, 2, 4, 4);
  scenario.design.group(racks)->part = "nvidia-gb200-nvl72";
  scenario.design.group(racks)->name = "rack";
  drawLinks(scenario, racks, drawSwitches(scenario, Role::Leaf, 4, 64), Pattern::Mesh, 18);
  return scenario;
}

}  // namespace

class SlurmTest : public QObject {
  Q_OBJECT

 private slots:
  void theTreeLoads() {
    const ExportFolder folder(sizedAs("servers=32 switch-ports=32 servers-per-leaf=8 wiring=rail"));
    QCOMPARE(folder.cli("export p.weft t.conf").exitCode, 0);
    const CliRun run = runConsumer(folder, "slurm_load.py",
                                   QStringList{"t.conf", "tree"} + numbered("server-%1", 32));
    WEFT_REQUIRE_CONSUMER(run);
    QCOMPARE(groupSizes(run), QList<qsizetype>({8, 8, 8, 8, 32}));
    QCOMPARE(run.json().value("complaints").toArray(), QJsonArray());
  }

  void hostsKeepTheirDots() {
    const ExportFolder folder(emptyScenario());
    const QStringList hosts = numbered("gpu%1.hall.example", 3);
    QString sheet = "a_device,a_port,b_device,b_port\n";
    for (int i = 0; i < 3; ++i)
      sheet += hosts[i] + QString(",mlx5_0,leaf1.hall.example,swp%1\n").arg(i);
    writeFileAtomically(folder.path("c.csv"), sheet.toUtf8());
    QCOMPARE(folder.cli("import c.csv --out p.weft --force").exitCode, 0);
    WEFT_CONTAINS(folder.text("t.conf"), hosts.join(','));
    const CliRun run = runConsumer(folder, "slurm_load.py", QStringList{"t.conf", "tree"} + hosts);
    WEFT_REQUIRE_CONSUMER(run);
    QCOMPARE(groupSizes(run), QList<qsizetype>{3});
  }

  void everyTrayIsANode_data() {
    QTest::addColumn<bool>("areWhole");
    QTest::addColumn<QString>("plugin");
    for (const char* plugin : {"tree", "block"}) {
      QTest::addRow("trays, %s", plugin) << false << QString(plugin);
      QTest::addRow("whole racks, %s", plugin) << true << QString(plugin);
    }
  }

  void everyTrayIsANode() {
    QFETCH(bool, areWhole);
    QFETCH(QString, plugin);
    const ExportFolder folder(areWhole ? twoWholeRacks() : sizedAs("gpus=144 gpu=GB200"));
    const QStringList nodes = areWhole
                                  ? numbered("rack-1-tray%1", 18) + numbered("rack-2-tray%1", 18)
                                  : numbered("tray-%1", 36);
    const bool isBlock = plugin == "block";
    const QString text = folder.text("t.conf", isBlock ? "--as slurm-block" : "");
    if (isBlock) {
      WEFT_CONTAINS(text, areWhole ? "BlockName=block-2 Nodes=rack-2-tray[1-18]\nBlockSizes=18\n"
                                   : "BlockName=block-2 Nodes=tray-[19-36]\nBlockSizes=18\n");
    }
    const CliRun run = runConsumer(folder, "slurm_load.py", QStringList{"t.conf", plugin} + nodes);
    WEFT_REQUIRE_CONSUMER(run);
    QCOMPARE(run.json().value("complaints").toArray(), QJsonArray());
    QCOMPARE(groupSizes(run).back(), isBlock ? 18 : 36);
    if (isBlock) QCOMPARE(groupSizes(run).size(), 2);
  }
};

WEFT_TEST(SlurmTest)

}  // namespace weft::test

#include "slurm_test.moc"
