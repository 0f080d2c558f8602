#include "model/editing/apply_settings.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/support/harness.h"

namespace weft::test {

class CableSheetsTest : public QObject {
  Q_OBJECT

  static Imported importedWith(const QString& settings, const QByteArray& more = {}) {
    std::vector<Assignment> given;
    for (const QString& one : settings.split(u' ')) given.push_back(Assignment::parse(one));
    Scenario context = emptyScenario();
    applySettings(context, given);
    const QByteArray sheet = "from,to,speed\ngpu1,leaf1\ngpu2,leaf2\nleaf1,spine1\nleaf2,spine1\n";
    return importTopology(TopologyFile::parse(sheet + more, "file"), context, {}, given);
  }

 private slots:
  void findsEachSidesPort_data() {
    QTest::addColumn<QString>("sheet");
    for (const char* sheet :
         {"Host,NIC,Switch,Port\ngpu1,a,leaf1,b\n", "Switch,Port,Host,Port\nleaf1,b,gpu1,a\n",
          "Port,Switch,Port,Server\nb,leaf1,a,gpu1\n",
          "Leaf,Leaf port,Server,Server port\nleaf1,b,gpu1,a\n",
          "Hostname,Interface,Switch name,Switch port\ngpu1,a,leaf1,b\n",
          "本端设备,本端端口,对端设备,对端端口\ngpu1,a,leaf1,b\n",
          "Source,,Target,\nDevice,Port,Device,Port\ngpu1,a,leaf1,b\n",
          "Source,Destination\ngpu1:a,leaf1:b\n"})
      QTest::newRow(QByteArray(sheet).replace('\n', ' ')) << sheet;
  }

  void findsEachSidesPort() {
    QFETCH(QString, sheet);
    QCOMPARE(linksIn(planOfText(sheet.toUtf8())), QStringList{"gpu1 [a] leaf1 [b] 400 compute"});
  }

  void aSlotGoesWithTheDeviceBeforeIt() {
    QCOMPARE(linksIn(planOfText("From,Port,To,Slot,Port\nleaf1,1,gpu1,ocp,2\n")),
             QStringList{"gpu1 [ocp/2] leaf1 [1] 400 compute"});
    QCOMPARE(linksIn(planOfText("Host,NIC,Port,Switch,Port\ngpu1,n3,2,leaf1,1\n")),
             QStringList{"gpu1 [n3/2] leaf1 [1] 400 compute"});
  }

  void readsBreakoutsMergedCellsAndRanges() {
    const CablePlan plan =
        planOfText(contentOf(sourceFile("tests/fuzz/inputs/cable-sheet/seed-breakouts.csv")));
    QCOMPARE(linksIn(plan), QStringList({"gpu1 [ocp/1] leaf1 [swp1:1] 400 compute",
                                         "gpu1 [pcie/1] leaf1 [swp1:2] 400 compute",
                                         "gpu2 [ocp/1] leaf2 [swp1] 400 compute",
                                         "gpu3 [ocp/1] leaf2 [swp2] 400 compute"}));
    QCOMPARE(linesWith(plan, "merged-cell"), QList{3});
    QVERIFY(linesWith(plan, "port-used-twice").isEmpty());
  }

  void listsAndSkipsRowsThatHoldNoCable() {
    const CablePlan plan = planOfText(
        "from,from port,to,to port\nleaf1,1,gpu1,a\nleaf1,2,spare,\n,3,gpu2,a\n"
        "leaf1,\"4,5\",gpu3,\"a,b,c\"\n");
    QCOMPARE(plan.cables.size(), 1U);
    QCOMPARE(linesWith(plan, "no-device"), QList({3, 4}));
    QCOMPARE(linesWith(plan, "unpaired-ends"), QList{5});
  }

  void aListOfHostsNeedsNoTellingNames() {
    const CablePlan plan = planOfText("from,to\na,x\nb,x\nc,y\n");
    QStringList servers;
    for (const PlanDevice& device : plan.devices) {
      if (*device.isServer) servers << device.name;
    }
    QCOMPARE(servers, QStringList({"a", "b", "c"}));
  }

  void settingsFillInWhatTheFileLeavesOut() {
    const Imported imported = importedWith(
        "server=nvidia-dgx-h100 switch=nvidia-sn5600 uplink-gbps=800 gpus=16 spines=1");
    QStringList parts;
    for (const Group& group : imported.scenario.design.groups) parts << group.part;
    parts.removeDuplicates();
    QCOMPARE(parts, QStringList({"nvidia-dgx-h100", "nvidia-sn5600"}));
    QCOMPARE(linksIn(imported.plan).filter(" 800 ").size(), 2);
    QVERIFY(linesWith(imported.plan, "setting-not-applied").isEmpty());
  }

  void aSettingThatCannotApplyIsRefusedOrNamed() {
    WEFT_CONTAINS(errorOf([] { importedWith("spines=4"); }), "spines=4 does not apply");
    WEFT_CONTAINS(errorOf([] { importedWith("gpus=64"); }), "its GPUs are 2");
    WEFT_CONTAINS(errorOf([] { importedWith("uplink-gbps=800", "leaf1,spine2,100G\n"); }),
                  "other speeds");
    WEFT_CONTAINS(errorOf([] { importedWith("server=nvidia-gb200-nvl72"); }), "does not apply");
    QCOMPARE(
        linesWith(importedWith("wiring=tor rack-kw=60 firewalls=2").plan, "setting-not-applied")
            .size(),
        2);
  }
};

WEFT_TEST(CableSheetsTest)

}  // namespace weft::test

#include "cable_sheets_test.moc"
