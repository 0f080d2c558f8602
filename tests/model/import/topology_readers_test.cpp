#include <QFile>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphviz.hpp>

#include "model/checks/take_inventory.h"
#include "model/core/random.h"
#include "model/io/readers/link_speed.h"
#include "model/io/readers/readers.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/model/import/small_topologies.h"
#include "tests/support/harness.h"

namespace weft::test {
namespace {

QString refusalOf(const QByteArray& text) {
  return errorOf([&] { importText(text); });
}

}  // namespace

class TopologyReadersTest : public QObject {
  Q_OBJECT

 private slots:
  void readsContainerlab() {
    const CablePlan plan = importText(smallLab).plan;
    QCOMPARE(linksIn(plan), QStringList({"h1 [eth1] leaf1 [e1-2] 400 compute",
                                         "leaf1 [e1-1] spine1 [e1-1] 400 compute"}));
    QCOMPARE(linesWith(plan, "unlinked"), QList{7});
    QCOMPARE(linesWith(plan, "outside-link"), QList{11});
  }

  void namesTheLineOfAnEndpointWithoutAPort() {
    WEFT_CONTAINS(refusalOf(QByteArray(smallLab).replace("leaf1:e1-1", "leaf1")),
                  "line 9: the endpoint “leaf1” has no port");
    WEFT_CONTAINS(refusalOf(QByteArray(smallLab).replace("spine1:e1-1", "spine9:e1")),
                  "line 9: the link names “spine9”");
  }

  void namesWhatIsNotYaml() {
    WEFT_CONTAINS(refusalOf(QByteArray(smallLab).replace("    h1", "\th1")),
                  "line 6: the line is indented with a tab");
    WEFT_CONTAINS(refusalOf(QByteArray(smallLab).replace("*switch", "*router")),
                  "line 5: an alias");
  }

  void foldsAdaptersIntoTheirHost() {
    const Imported imported = importText(smallSubnet);
    QCOMPARE(linksIn(imported.plan), QStringList({"edge [1] gpu7 [mlx5_0] 200 compute",
                                                  "edge [2] gpu7 [mlx5_1] 100 compute"}));
    QCOMPARE(linesWith(imported.plan, "slow-link"), QList{4});
    QCOMPARE(takeInventory(imported.scenario).fabric.transport(), Transport::InfiniBand);
    WEFT_CONTAINS(refusalOf(smallSubnet.left(smallSubnet.indexOf("Ca\t"))),
                  "line 3: the peer “H-02”");
  }

  void readsDotAsBoostGraphDoes() {
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS,
                                        boost::property<boost::vertex_name_t, std::string>>;
    Graph graph;
    boost::dynamic_properties properties(boost::ignore_other_properties);
    properties.property("node_id", get(boost::vertex_name, graph));
    QVERIFY(boost::read_graphviz(smallGraph.toStdString(), graph, properties));
    QStringList expected;
    for (const auto edge : boost::make_iterator_range(edges(graph))) {
      QStringList ends;
      for (const auto end : {source(edge, graph), target(edge, graph)})
        ends << QString::fromStdString(get(boost::vertex_name, graph, end));
      ends.sort();
      expected << ends.join(' ') + " 400 compute";
    }
    expected.sort();
    QCOMPARE(expected.size(), 8);
    QCOMPARE(linksIn(importText(smallGraph).plan), expected);
    WEFT_CONTAINS(refusalOf("graph {\n a -- b\n c -- ;\n}"), "line 3: expected a name");
  }

  void keepsBothLinksOfAPortUsedTwice() {
    const Imported imported = importText(
        "Source,Source port,Destination,Destination "
        "port\nleaf1,1,spine1,1\nleaf2,1,spine1,2\nleaf1,1,spine2,1\n");
    QCOMPARE(takeInventory(imported.scenario).fabric.links.size(), 3U);
    QCOMPARE(linesWith(imported.plan, "port-used-twice"), QList{4});
    const auto fault = std::ranges::find(imported.plan.remarks, "port-used-twice", &Remark::code);
    WEFT_CONTAINS(fault->text, "on line 2, and for spine2 [1] on line 4");
  }

  void givesTheSameLinksForASheetAsPeopleSaveIt() {
    const auto clean = importText(
        "a_device,a_port,b_device,b_port,speed\nleaf1,01,spine1,1/1,400G\nleaf1,02,spine1,1/"
        "2,400G\n");
    const auto saved = importText(
        "\xEF\xBB\xBFHall 2\r\n\r\n From Device ;FROM PORT;To Device;To Port;Speed (Mb/s)\r\n "
        "leaf1 ;01;spine1;1/1;400.000\r\n;;;;\r\n"
        "SPINE1;1/1;Leaf1;01;400 Gbit/s\r\nspine1;1/2;leaf1;02;400GbE\r\nTotal;2\r\n");
    QCOMPARE(linksIn(saved.plan), linksIn(clean.plan));
  }

  void readsColumnsThatTheUserMaps() {
    const QByteArray sheet = "Von,Nach\nleaf1,spine1\n";
    WEFT_CONTAINS(refusalOf(sheet), "no column holds “A device”");
    const TopologyFile file = TopologyFile::parse(
        sheet, "file", FileReading({.columns = {{"a-device", "Von"}, {"b-device", "2"}}}));
    QCOMPARE(linksIn(readPlan(file, emptyScenario())), QStringList{"leaf1 spine1 400 compute"});
  }

  void tracesCablesThroughPatchPanels() {
    const QByteArray header =
        "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name,speed\n";
    const QByteArray fronts =
        "leaf1,dcim.interface,1,A,dcim.frontport,01,200G\n"
        "leaf1,dcim.interface,2,A,dcim.frontport,02\n"
        "B,dcim.frontport,1,spine1,dcim.interface,7\n"
        "B,dcim.frontport,2,spine2,dcim.interface,7,400G\n";
    const QByteArray crossed =
        "A,dcim.rearport,1,B,dcim.rearport,2\nA,dcim.rearport,2,B,dcim.rearport,1\n"
        "A,dcim.rearport,3,B,dcim.rearport,3\nB,dcim.rearport,2,A,dcim.rearport,1\n";
    const CablePlan oneByOne = importText(header + fronts + crossed).plan;
    QCOMPARE(linksIn(oneByOne),
             QStringList({"leaf1 [1] spine2 [7] 200 compute", "leaf1 [2] spine1 [7] 200 compute"}));
    QCOMPARE(linesWith(oneByOne, "ends-at-panel"), QList{8});
    QCOMPARE(linesWith(oneByOne, "patch-panel"), QList({2, 4}));
    QCOMPARE(oneByOne.devices.size(), 3U);

    const CablePlan trunked =
        importText(header + fronts + "A,dcim.rearport,MPO,B,dcim.rearport,MPO\n").plan;
    QCOMPARE(linksIn(trunked),
             QStringList({"leaf1 [1] spine1 [7] 200 compute", "leaf1 [2] spine2 [7] 400 compute"}));
    QVERIFY(linesWith(trunked, "ends-at-panel").isEmpty());

    const CablePlan unfinished = importText(header + fronts).plan;
    QCOMPARE(unfinished.cables.size(), 4U);
    QCOMPARE(linesWith(unfinished, "panel-as-switch"), QList({2, 4}));
  }

  void knowsAPatchPanelByItsName() {
    const CablePlan plan = importText(
                               "from,from port,to,to port\npp1-leaf1,1,PP-7,Front 04\n"
                               "PP-7,R4,spine1,2\n")
                               .plan;
    QCOMPARE(linksIn(plan), QStringList{"pp1-leaf1 [1] spine1 [2] 400 compute"});
  }

  void readsSpeeds() {
    for (const char* text : {"400", "400G", "400 Gb/s", "400000", "400,000", "0,4T", "4e11",
                             "4xNDR", "ndr", "400gbase-x-osfp", "400.0", "2x400G",
                             "800G to 2 x 400G", "QSFP112 400G-DR4", "NDR 400G"}) {
      QVERIFY2(parseLinkSpeed(text) == gbps(400), text);
    }
    QVERIFY(parseLinkSpeed("1000") == gbps(1));
    QVERIFY(parseLinkSpeed("1600") == gbps(1600));
    QVERIFY(parseLinkSpeed("100", "speed_mbps") == gbps(0.1));
    QVERIFY(!parseLinkSpeed("fast"));
    QVERIFY(!parseLinkSpeed("100G/400G"));
  }

  void refusesWhatBlowsUp() {
    QByteArray laughs = "topology:\n  a0: &a0 [x, x]\n";
    for (int i = 1; i < 40; ++i)
      laughs += QString("  a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1).toUtf8();
    WEFT_CONTAINS(refusalOf(laughs), "aliases expand");
    WEFT_CONTAINS(refusalOf("topology: &a\n  nodes: *a\n"), "line 2: an alias");
    WEFT_CONTAINS(refusalOf("topology:\n  nodes: " + QByteArray(100'000, '[')), "nested deeper");
    WEFT_CONTAINS(refusalOf("graph " + QByteArray(100'000, '{')), "nested deeper");
    QByteArray side;
    for (int i = 0; i < 2100; ++i) side += " n" + QByteArray::number(i);
    WEFT_CONTAINS(refusalOf("graph { {" + side + "} -- {" + side + "} }"), "more than the limit");
  }

  void damagedFilesAreImportedWholeOrRefused() {
    Random random(11);
    int imported = 0;
    for (int round = 0; round < 240; ++round) {
      QByteArray text = std::array{smallLab, smallSubnet, smallGraph}.at(round % 3);
      const int size = static_cast<int>(text.size());
      text.replace(random.below(size), random.below(8),
                   text.mid(random.below(size), random.below(8)));
      errorOf([&] {
        const Imported result = importText(text);
        QCOMPARE(takeInventory(result.scenario).fabric.links.size(), result.plan.cables.size());
        ++imported;
      });
    }
    QVERIFY(imported > 20);
  }

  void countsTheLinksOfRealFiles() {
    if (!QFile::exists(sampleFile("expected.csv"))) QSKIP("The samples are absent.");
    const std::vector<Sheet> expected = readSheets(sampleFile("expected.csv"));
    for (const SheetRow& row : expected[0].rows) {
      if (row.cell(1) != "links") continue;
      const Imported imported = importText(contentOf(sampleFile(row.cell(0))));
      QCOMPARE(QString::number(takeInventory(imported.scenario).fabric.links.size()), row.cell(2));
    }
  }
};

WEFT_TEST(TopologyReadersTest)

}  // namespace weft::test

#include "topology_readers_test.moc"
