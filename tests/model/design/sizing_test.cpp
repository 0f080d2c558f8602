#include "model/sizing/sizing.h"

#include "model/checks/take_inventory.h"
#include "model/core/random.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class SizingTest : public QObject {
  Q_OBJECT

  static QString countsText(const Counts& counts) {
    return QString("%1 %2 %3 %4")
        .arg(counts.leaves)
        .arg(counts.spines)
        .arg(counts.cores)
        .arg(counts.leafSpineLinks);
  }

 private slots:
  void counts_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("leavesSpinesCoresUplinks");
    QTest::newRow("rails share a leaf where they fit") << "servers=32 switch=SN5600 uplink-gbps=800"
                                                       << "4 2 0 128";
    QTest::newRow("SuperPOD, 1 unit") << "servers=31 switch-ports=64"
                                      << "8 4 0 256";
    QTest::newRow("SuperPOD, 3 units") << "servers=95 switch-ports=64"
                                       << "24 16 0 768";
    QTest::newRow("SuperPOD, 4 units") << "gpus=1024 switch-ports=64"
                                       << "32 16 0 1024";
    QTest::newRow("SuperPOD, 16 units") << "servers=512 switch=QM9700"
                                        << "128 128 64 4096";
    QTest::newRow("a part-filled pod") << "servers=40 switch-ports=64"
                                       << "16 8 0 512";
    QTest::newRow("2:1 halves the spines") << "gpus=1024 oversubscription=2"
                                           << "16 4 0 512";
    QTest::newRow("3:1 fills leaves 48 to 16")
        << "servers=96 switch-ports=64 oversubscription=3 wiring=tor"
        << "16 4 0 256";
    QTest::newRow("a taper above the spines") << "gpus=8192 switch-ports=64 core-oversubscription=4"
                                              << "256 256 32 8192";
    QTest::newRow("one rack has a leaf pair") << "gpus=32"
                                              << "2 0 0 0";
  }

  void counts() {
    QFETCH(QString, settings);
    QFETCH(QString, leavesSpinesCoresUplinks);
    const Inventory inventory = takeInventory(sizedAs(settings));
    QCOMPARE(countsText(inventory.counts), leavesSpinesCoresUplinks);
    QCOMPARE(inventory.counts.serverLinks, inventory.counts.gpus);
    QVERIFY(!hasErrors(inventory.findings));
  }

  void serversAreSpreadOverAllLeaves() {
    const Fabric fabric =
        takeInventory(sizedAs("servers=8 nics-per-server=2 servers-per-leaf=4 switch-ports=8"))
            .fabric;
    QMap<int, int> serversByLeaf;
    const IndexRange links = fabric.linksOf(sized::serverLinks);
    for (int i = links.first; i < links.end(); ++i) ++serversByLeaf[fabric.links[i].upper.device];
    QCOMPARE(serversByLeaf.values(), QList<int>(4, 4));
  }

  void randomDesignsAreBuildable() {
    Random random(7);
    for (int trial = 0; trial < 60; ++trial) {
      const double ratio = random.between(2, 8) / 2.0;
      const QString settings =
          QString("servers=%1 nics-per-server=%2 switch-ports=%3 wiring=%4 oversubscription=%5")
              .arg(random.between(1, 200))
              .arg(1 << random.below(4))
              .arg(32 << random.below(3))
              .arg(random.below(2) == 0 ? "rail" : "tor")
              .arg(ratio);
      const Inventory inventory = takeInventory(sizedAs(settings));
      QVERIFY2(
          !hasErrors(inventory.findings) && !codesOf(inventory.findings).contains("oob-missing"),
          qPrintable(settings));
      QVERIFY2(inventory.usage[1].oversubscription.value_or(0) <= ratio + 1e-9,
               qPrintable(settings));
      std::set<std::array<int, 4>> ports;
      for (const Link& link : inventory.fabric.links) {
        for (const Port& port : {link.lower, link.upper}) {
          QVERIFY(port.cage < inventory.fabric.bankOf(port).cages);
          QVERIFY2(ports.insert({port.device, port.bank, port.cage, port.lane}).second,
                   qPrintable(settings));
        }
      }
    }
  }

  void theImpossibleIsRefused() {
    WEFT_CONTAINS(errorOf([] { sizedAs("gpus=131072 switch-ports=32"); }), "more ports");
    WEFT_CONTAINS(errorOf([] { sizedAs("servers-per-leaf=100 switch-ports=64"); }), "cannot take");
    WEFT_CONTAINS(errorOf([] { sizedAs("servers=1000000 switch-ports=4096"); }), "the limit is");
    WEFT_CONTAINS(errorOf([] { sizedAs("switch=QM9700 transport=roce"); }), "does not run");
  }
};

WEFT_TEST(SizingTest)

}  // namespace weft::test

#include "sizing_test.moc"
