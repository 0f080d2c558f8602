#include "model/core/random.h"
#include "model/io/readers/name_ranges.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/model/import/small_topologies.h"
#include "tests/support/harness.h"

namespace weft::test {
namespace {

QByteArray seedOfReader(const QString& path) {
  return contentOf(sourceFile("tests/fuzz/inputs/" + path));
}

}  // namespace

class FabricDumpsTest : public QObject {
  Q_OBJECT

 private slots:
  void readsIbLinkInfo() {
    const CablePlan plan = planOfText(seedOfReader("iblinkinfo/seed.txt"));
    QCOMPARE(linksIn(plan),
             QStringList({"edge [1] gpu1 [mlx5_0] 400 compute",
                          "edge [2] gpu1 [mlx5_1] 200 compute", "edge [33] top [9] 40 compute"}));
    QCOMPARE(linesWith(plan, "could-be-faster"), QList{6});
    QCOMPARE(linesWith(plan, "link-not-active"), QList{8});
    QVERIFY(linesWith(plan, "unknown-line").isEmpty());
  }

  void joinsThePortsOfOneAdapter() {
    QCOMPARE(
        linksIn(planOfText(seedOfReader("iblinkinfo/seed-line.txt"))),
        QStringList({"edge [1] gpu1 [mlx4_0] 56 compute", "edge [2] gpu1 [mlx4_0/2] 56 compute"}));
  }

  void refusesSwitchesThatCannotBeToldApart() {
    const QString record =
        "Switch: 0x%1 Quantum:\n 0 1[  ] ==( 4X 2.5 Gbps Initialize/ LinkUp)==> 0 1[  ] \"a b\"\n";
    WEFT_CONTAINS(errorOf([&] { planOfText((record.arg(1) + record.arg(2)).toUtf8()); }),
                  "iblinkinfo --line");
  }

  void addsUpThePlanesOfASwitch() {
    QCOMPARE(linksIn(planOfText(seedOfReader("ibnetdiscover-ports/seed.txt"))),
             QStringList({"edge [1] gpu1 [mlx5_0] 400 compute", "edge [73] top [5] 400 compute"}));
  }

  void keepsChipsThatAreNoPlanesApart() {
    const CablePlan plan = planOfText(
        "SW 1 1 0xa1 4x XDR - CA 7 1 0xb1 ( 'MF0;box:Q3200_RA/U1' - 'gpu1 mlx5_0' )\n"
        "SW 2 1 0xa2 4x XDR - CA 8 1 0xb2 ( 'MF0;box:Q3200_RA/U2' - 'gpu2 mlx5_0' )\n");
    QCOMPARE(plan.devices.size(), 4U);
    QCOMPARE(linesWith(plan, "chip-as-switch"), QList{2});
  }

  void readsADumpAsATerminalLogsIt() {
    QByteArray logged = "\x1b[1m[root@gpu7 ~]# \x1b[0mibnetdiscover\r\n";
    for (QByteArray row : smallSubnet.split('\n'))
      logged += "[2026-01-31 10:00:00.123] " + row.replace('\t', "") + "\r\n";
    const CablePlan plan = planOfText(logged + "--More--\r\n[root@gpu7 ~]# ");
    QCOMPARE(linksIn(plan), linksIn(planOfText(smallSubnet)));
    QVERIFY(linesWith(plan, "unknown-line").isEmpty());
  }

  void readsEachMakersNeighbours_data() {
    QTest::addColumn<QString>("text");
    QTest::newRow("Junos")
        << "me@leaf1> show lldp neighbors\n"
           "Local Interface    Parent Interface    Chassis Id          Port info  System Name\n"
           "P1                 -                   02:00:00:00:00:01   P2         "
           "spine1\n\n{master:0}\n";
    QTest::newRow("SONiC") << "admin@leaf1:~$ show lldp table\nCapability codes: (R) Router\n"
                              "LocalPort  RemoteDevice  RemotePortID  Capability  RemotePortDescr\n"
                              "---------  ------------  ------------  ----------  ---------------\n"
                              "P1         spine1        P2                        to leaf one\n";
    QTest::newRow("Cumulus") << "cumulus@leaf1:mgmt:~$ nv show interface lldp\n"
                                "Interface  Speed  Type  Remote Host  Remote Port\n"
                                "P1         400G   swp   spine1       P2\n";
    QTest::newRow("Dell")
        << "leaf1# show lldp neighbors\nLoc PortID   Rem Host Name   Rem Port Id   Rem Chassis Id\n"
           "P1           spine1          P2            02:00:00:00:00:01\n";
    QTest::newRow("Huawei") << "<leaf1>display lldp neighbor brief\n"
                               "Local Interface  Exptime(s) Neighbor Interface  Neighbor Device\n"
                               "P1                      120 P2                  spine1\n";
    QTest::newRow("spacing lost") << "leaf1#sh lldp nei\nDevice ID Local Intf Hold-time Capability "
                                     "Port ID\nspine1 P1 120 P2\n";
    QTest::newRow("SR Linux")
        << "A:leaf1# show system lldp neighbor\n"
           "| Name | Neighbor | Neighbor System Name | Neighbor Port |\n+====+\n"
           "| P1 | 02:00:00:00:00:01 | spine1 | P2 |\n";
    QTest::newRow("NetQ") << "Hostname  Interface  Peer Hostname  Peer Interface  Last Changed\n"
                             "leaf1     P1         spine1         P2              Sat Jan 31\n";
    QTest::newRow("Cisco detail") << "=== leaf1 ===\nChassis id: 0200.0000.0001\nPort id: "
                                     "P2\nLocal Port id: P1\nSystem Name: spine1\n";
    QTest::newRow("Arista detail")
        << "leaf1>show lldp neighbors detail\nInterface P0 detected 0 LLDP neighbors:\n"
           "Interface P1 detected 1 LLDP neighbors:\n  - Chassis ID type: MAC address (4)\n"
           "    Port ID     : \"P2\"\n  - System Name: \"spine1\"\n";
    QTest::newRow("keys and values")
        << "$ ssh leaf1 lldpctl -f "
           "keyvalue\nlldp.P1.via=LLDP\nlldp.P1.chassis.name=spine1\nlldp.P1.port.ifname=P2\n";
  }

  void readsEachMakersNeighbours() {
    QFETCH(QString, text);
    const CablePlan plan = planOfText(text.toUtf8());
    QCOMPARE(linksIn(plan), QStringList{"leaf1 [P1] spine1 [P2] 400 compute"});
    QVERIFY(linesWith(plan, "unknown-line").isEmpty());
  }

  void countsANeighbourThatBothEndsReportOnce() {
    QCOMPARE(
        linksIn(planOfText(seedOfReader("lldp/seed-tables.txt"))),
        QStringList({"a-leaf-with-a-very-long-name.example.com [swp9] spine1 [Eth1/2] 400 compute",
                     "gpu1 [0200.0000.0001] leaf1 [Et1] 400 compute",
                     "leaf1 [Et49/1] spine1 [Eth1/1] 400 compute"}));
  }

  void readsLldpd() {
    QCOMPARE(linksIn(planOfText(seedOfReader("lldp/seed-lldpctl.txt"))),
             QStringList(
                 {"gpu1 [ens1] leaf1 [swp1] 400 compute", "gpu1 [ens2] leaf2 [swp1] 400 compute"}));
    const CablePlan plan = planOfText(seedOfReader("lldp/seed.json"));
    QCOMPARE(linksIn(plan), QStringList{"file [ens1] leaf1 [swp1] 400 compute"});
    QCOMPARE(linesWith(plan, "unnamed-host"), QList{2});
  }

  void readsSlurmsTree() {
    const CablePlan plan = planOfText(seedOfReader("slurm/seed.conf"));
    QCOMPARE(plan.devices.size(), 12U);
    QCOMPARE(plan.cables.size(), 11U);
    QVERIFY(linksIn(plan).contains("r2n09 s1 400 compute"));
    QCOMPARE(linesWith(plan, "one-link-each"), QList{0});
    WEFT_CONTAINS(errorOf([] { planOfText("SwitchName=a Nodes=n[1-999][1-999][1-999]\n"); }),
                  "line 1: “n[1-999][1-999][1-999]” is not a list of at most 4,096");
  }

  void rangesGiveWhatALoopGives() {
    Random random(5);
    for (int round = 0; round < 50; ++round) {
      const int first = random.below(120);
      const int last = first + random.below(30);
      QStringList expected;
      for (int n = first; n <= last; ++n) expected << QString::asprintf("n%03d-ib", n);
      const QString list = QString::asprintf("n[%03d-%03d]-ib", first, last);
      QCOMPARE(expandNameRanges(list, last - first + 1).value(), expected);
      QVERIFY(!expandNameRanges(list, last - first));
    }
  }

  void readsAir() {
    const TopologyFile file = TopologyFile::parse(seedOfReader("air/seed.json"), "file");
    const CablePlan plan = readPlan(file, emptyScenario());
    QCOMPARE(linksIn(plan), QStringList{"a [swp1] b [eth1] 400 compute"});
    QCOMPARE(linesWith(plan, "outside-link"), QList{8});
    const Account& account = file.reading.account();
    WEFT_CONTAINS(account.assumed.join(' '), "400G is assumed");
    WEFT_CONTAINS(account.ignored.join(' '), "unconnected");
    QCOMPARE(std::ranges::count(account.columns, QString(), &ReadColumn::meaning), 2);
  }

  void readsAirBelowAComment() {
    const CablePlan plan = planOfText(
        "// exported\n{\"nodes\": {\"gpu1\": {}, \"leaf1\": {}}, \"links\": [\n"
        "[{\"node\": \"gpu1\"}, {\"node\": \"leaf1\"}]]}");
    QCOMPARE(plan.cables.at(0).line, 3);
  }

  void readsHedgehog() {
    const CablePlan plan = planOfText(seedOfReader("hedgehog/seed.yaml"));
    QCOMPARE(linksIn(plan),
             QStringList({"a [E1/1/2] h [enp1s0] 200 compute", "a [E1/33] b [E1/1] 800 compute",
                          "a [E1/34] b [E1/2] 800 compute"}));
    QCOMPARE(linesWith(plan, "outside-link"), QList{19});
  }

  void namesFormatsThatItDoesNotRead_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("name");
    const std::vector<std::pair<const char*, const char*>> cases{
        {"%PDF-1.7\n", "PDF"},
        {"BlockName=b1 Nodes=gpu[01-18,20]\n", "block topology"},
        {"- topology: t\n  tree:\n    switches: [a, b]\n", "topology.yaml"},
        {"Switch\t: 0x00a1 ports 65 \"MF0;a:MQM9700/U1\" enhanced port 0\n", "without their links"},
        {"START_NODES\nNodeDesc,NumPorts\n", "ibdiagnet"},
        {"\tGPU0\tGPU1\tCPU Affinity\nGPU0\t X \tNV18\t0-55\n", "inside one server"},
        {"3 1 0 1 2 A100\n2 \n0 2 400Gbps 0.0005ms 0\n", "SimAI"},
        {"{\"results\": [{\"a_terminations\": [], \"id\": 1}]}", "NetBox's API"},
        {"# size count time algbw busbw\n", "weft-cli measured"},
        {"{\"a\": 1, \"b\": 2}", "no topology that Weft knows"}};
    for (const auto& [text, name] : cases) QTest::newRow(name) << text << name;
  }

  void namesFormatsThatItDoesNotRead() {
    QFETCH(QString, text);
    QFETCH(QString, name);
    WEFT_CONTAINS(errorOf([&] { planOfText(text.toUtf8()); }), name);
  }
};

WEFT_TEST(FabricDumpsTest)

}  // namespace weft::test

#include "fabric_dumps_test.moc"
