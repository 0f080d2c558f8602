#include "model/checks/take_inventory.h"
#include "model/design/design_json.h"
#include "model/editing/restructuring.h"
#include "simengine/collectives/communicator.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"
#include "views/results/traffic/link_results.h"
#include "views/results/traffic/traffic_names.h"

namespace weft::test {
namespace {

/// Four servers whose NIC n goes to rail n, and a spine. NIC 2 of the second runs `speed`, or has
/// no cable if that is empty.
QByteArray railsWith(const QString& speed, bool namesPorts = true, const QString& model = {}) {
  QString sheet = "a_device,a_port,b_device,b_port,speed,a_model\n";
  for (int nic = 0; nic < 8; ++nic) {
    for (int host = 0; host < 4; ++host) {
      const QString own = host == 1 && nic == 2 ? speed : "400G";
      if (own.isEmpty()) continue;
      sheet += QString("gpu%1,%2,rail%3-leaf,%4,%5,%6\n")
                   .arg(QString::number(host), namesPorts ? "mlx5_" + QString::number(nic) : "",
                        QString::number(nic), namesPorts ? QString::number(host) : "", own, model);
    }
    for (int uplink = 0; uplink < 4; ++uplink)
      sheet += QString("rail%1-leaf,up%2,top-spine,%1/%2,400G\n").arg(nic).arg(uplink);
  }
  return sheet.toUtf8();
}

/// For each GPU of a server, the rail of the leaf that it sends to.
QString railsOfGpus(const Cluster& cluster, int server) {
  QString rails;
  const IndexRange gpus = cluster.servers[server].gpus;
  for (int gpu = gpus.first; gpu < gpus.end(); ++gpu) {
    const Nic& nic = cluster.nics[cluster.nicsOf(gpu).first];
    rails += cluster.fabric->deviceName(cluster.receiverOn(nic.links[0].outwards)).at(4);
  }
  return rails;
}

}  // namespace

class InstalledServersTest : public QObject {
  Q_OBJECT

 private slots:
  void oneOddLinkShiftsNoOther_data() {
    QTest::addColumn<QByteArray>("sheet");
    QTest::addColumn<QString>("rails");
    QTest::newRow("missing") << railsWith({}) << "01334567";
    QTest::newRow("missing, without ports") << railsWith({}, false) << "01334567";
    QTest::newRow("missing in a twin cage") << railsWith({}, true, "DGX H100") << "01334567";
    QTest::newRow("slower") << railsWith("200G") << "01234567";
    QTest::newRow("slower than its cage runs") << railsWith("10G") << "01234567";
  }

  void oneOddLinkShiftsNoOther() {
    QFETCH(QByteArray, sheet);
    QFETCH(QString, rails);
    const Testbed bed(importText(sheet).scenario);
    QCOMPARE(railsOfGpus(bed.cluster, 1), rails);
    QCOMPARE(railsOfGpus(bed.cluster, 2), "01234567");
    for (int nic = 0; nic < countOf(bed.cluster.nics); ++nic)
      QCOMPARE(bed.cluster.gpuNearest(nic) % 8, bed.cluster.nics[nic].rail);
    const Design& design = bed.scenario.design;
    QVERIFY(designFromJson({toJson(design), "design"}) == design);
  }

  void aLeafOfAnotherModelKeepsItsRail() {
    QByteArray sheet = railsWith("400G");
    sheet += "rail2-leaf,up9,top-spine,9,400G,SN5600\n";
    const Testbed bed(importText(sheet).scenario);
    QCOMPARE(railsOfGpus(bed.cluster, 0), "01234567");
  }

  void ringsKeepToTheRailsThatAllServersHave() {
    const Testbed bed(importText(railsWith({})).scenario);
    const CollectiveBenchmark ring = bed.run(Op::AllReduce, Algorithm::Ring, gigabytes(8));
    WEFT_NEAR(ring.rows[0].time.transfer.value(), 8e9 * 2 * 31 / 32 / (7 * linkRate), 0.1);
    std::vector<int> gpus(32);
    std::iota(gpus.begin(), gpus.end(), 0);
    Communicator group(bed.cluster);
    group.assign(gpus);
    QCOMPARE(group.rails(), 7);
    for (int channel = 0; channel < 7; ++channel) {
      QCOMPARE(bed.cluster.nics[group.nic(0, channel)].rail,
               bed.cluster.nics[group.nic(1, channel)].rail);
    }
  }

  void editsByHandKeepEachLinkOnItsNic() {
    Scenario scenario = importText(railsWith("400G")).scenario;
    const auto fabric = [&] { return takeInventory(scenario).fabric; };
    QVERIFY(!compactJson(toJson(scenario.design)).contains("\"nic\""));
    removeLink(scenario, fabric(), 8 + 2);
    QCOMPARE(railsOfGpus(Testbed(scenario).cluster, 1), "01334567");
    removeLink(scenario, fabric(), 8 + 6);
    QCOMPARE(railsOfGpus(Testbed(scenario).cluster, 1), "01334560");
    addLink(scenario, fabric(), 1, 4 + 2);
    QCOMPARE(railsOfGpus(Testbed(scenario).cluster, 1), "01234560");
    breakUp(scenario, fabric(), fabric().design.groups[0].id);
    QCOMPARE(railsOfGpus(Testbed(scenario).cluster, 1), "01234560");
    QCOMPARE(fabric().deviceName(1), "gpu1");
  }

  void aHalfCabledServerSharesItsLinksEvenly() {
    Scenario scenario = emptyScenario();
    drawLinks(scenario, drawServers(scenario, 2, 8, 8), drawSwitches(scenario, Role::Leaf, 1, 32),
              Pattern::TopOfRack, 4);
    const Testbed bed(scenario);
    QList<int> nics;
    for (int gpu = 0; gpu < 8; ++gpu) nics << bed.cluster.nicsOf(gpu).first;
    QCOMPARE(nics, QList({0, 1, 2, 3, 0, 1, 2, 3}));
  }

  void resultsUseTheNamesOfTheFile() {
    const Testbed bed(importText(railsWith("400G")).scenario);
    QCOMPARE(linkTitle(bed.inventory.fabric, 9), "gpu1 ↔ rail1-leaf · 400G");
    QCOMPARE(resourceName(bed.cluster, upwards(32)), "rail0-leaf → top-spine");
    QCOMPARE(givenNamesOfTier(bed.inventory.fabric, Role::Spine), QStringList{"top-spine"});
  }
};

WEFT_TEST(InstalledServersTest)

}  // namespace weft::test

#include "installed_servers_test.moc"
