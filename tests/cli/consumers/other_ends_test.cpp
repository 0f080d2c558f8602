#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include "tests/cli/consumers/consumer.h"

namespace weft::test {
namespace {

constexpr const char* everyNetwork =
    "gpus=64 switch=SN5600 networks=compute,storage,frontend,oob consoles=yes ";

QSet<QString> keysOf(const QJsonObject& sheet, const QStringList& columns) {
  QSet<QString> keys;
  for (const auto& row : sheet["rows"].toArray()) {
    QStringList cells;
    for (const QString& column : columns) cells << row.toObject().value(column).toString();
    keys << cells.join('|');
  }
  return keys;
}

}  // namespace

class OtherEndsTest : public QObject {
  Q_OBJECT

 private slots:
  void graphvizKnowsEveryPort() {
    for (const Scenario& scenario :
         {sizedAs("gpus=16 switch=SN5600"), sizedAs("gpus=16 vendor=Juniper"), awkwardScenario()}) {
      const ExportFolder folder(scenario);
      QCOMPARE(folder.cli("export p.weft t.dot").exitCode, 0);
      const CliRun run = runProgram(folder.path("."), {"dot", "-Tplain", "t.dot"});
      QCOMPARE(run.exitCode, 0);
      QVERIFY2(!run.error.contains(QRegularExpression("port|label")), qPrintable(run.error));
    }
  }

  void labsHaveInterfacesThatEveryKindTakes() {
    const ExportFolder folder(sizedAs("gpus=2048 switch=SN5600"));
    const QJsonObject lab = folder.readBack("t.yml");
    const QJsonValue link = lab["topology"]["links"][1];
    QCOMPARE(link["endpoints"][0].toString(), "server-1:eth2");
    QVERIFY(link["vars"]["b_port"].toString().startsWith("swp"));
    QVERIFY(link["labels"].isUndefined());
    const int prefix = lab["mgmt"]["ipv4-subnet"].toString().section('/', 1).toInt();
    QVERIFY(prefix > 0 && (1 << (32 - prefix)) - 3 >= lab["topology"]["nodes"].toObject().size());
  }

  void labsPassContainerlabsSchema() {
    for (const Scenario& scenario :
         {sizedAs(everyNetwork), sizedAs("gpus=2048"), awkwardScenario()}) {
      const ExportFolder folder(scenario);
      QCOMPARE(folder.cli("export p.weft t.yml").exitCode, 0);
      QCOMPARE(folder.cli("export p.weft lab --as frr").exitCode, 0);
      for (const char* file : {"t.yml", "lab/topology.clab.yml"}) {
        const CliRun run = runConsumer(folder, "lab_schema.py", {file});
        WEFT_REQUIRE_CONSUMER(run);
        QCOMPARE(run.json().value("errors").toArray(), QJsonArray());
      }
    }
  }

  void simAiHasThresholdsForEverySpeed() {
    const ExportFolder folder(sizedAs("servers=16 switch-ports=32 gpu=H100"));
    // Four links of 400G join a leaf to a spine.
    WEFT_CONTAINS(folder.text("t.txt"), " 1600Gbps ");
    QCOMPARE(folder.text("t.conf", "--as simai-ecn"),
             "\nKMAX_MAP 2 400000000000 1500 1600000000000 6000\n"
             "KMIN_MAP 2 400000000000 150 1600000000000 600\n"
             "PMAX_MAP 2 400000000000 1 1600000000000 1\n");
  }

  void simAiSeesARackAsOneDomain() {
    const QString text = ExportFolder(sizedAs("gpus=144 gpu=GB200")).text("t.txt");
    QCOMPARE(text.section(' ', 1, 2), "72 2");
  }

  void netBoxSheetsNameOnlyWhatCameBefore() {
    const ExportFolder folder(sizedAs(QString(everyNetwork) + "name=Oak"));
    QCOMPARE(folder.cli("export p.weft n --as netbox").exitCode, 0);
    QList<QJsonObject> sheets;
    for (const QString& name : QDir(folder.path("n")).entryList(QDir::Files))
      sheets << folder.read("n/" + name);
    QCOMPARE(sheets.size(), 10);
    const QJsonObject devices = sheets[5];
    const QJsonObject cables = sheets[9];
    QCOMPARE(keysOf(devices, {"site"}), keysOf(sheets[0], {"name"}));
    QCOMPARE(keysOf(cables, {"side_a_site", "side_b_site"}), QSet<QString>{"Oak|Oak"});
    QCOMPARE(keysOf(devices, {"manufacturer"}), keysOf(sheets[1], {"name"}));
    QVERIFY(keysOf(devices, {"manufacturer"}).contains("Nvidia"));
    QCOMPARE(keysOf(devices, {"role"}), keysOf(sheets[2], {"name"}));
    QCOMPARE(keysOf(devices, {"manufacturer", "device_type"}),
             keysOf(sheets[3], {"manufacturer", "model"}));
    QCOMPARE(keysOf(devices, {"rack"}), keysOf(sheets[4], {"name"}));
    QSet<QString> ports;
    int sheet = 6;
    for (const QString kind : {"dcim.interface", "dcim.consoleport", "dcim.consoleserverport"}) {
      for (const QString& port : keysOf(sheets[sheet++], {"device", "name"}))
        ports << kind + '|' + port;
    }
    QCOMPARE(keysOf(cables, {"side_a_type", "side_a_device", "side_a_name"}) +
                 keysOf(cables, {"side_b_type", "side_b_device", "side_b_name"}),
             ports);
    QCOMPARE(ports.size(), 2 * cables["rows"].toArray().size());

    const QJsonObject second = folder.readBack("d.csv", "--as netbox-devices --set name=Elm");
    QVERIFY(!keysOf(second, {"name"}).intersects(keysOf(devices, {"name"})));
  }

  void libreOfficeNumbersTheContentsItself() {
    if (QStandardPaths::findExecutable("soffice").isEmpty()) QSKIP("LibreOffice is not installed");
    const ExportFolder folder(sizedAs("gpus=64"));
    QCOMPARE(folder.cli("export p.weft r.docx").exitCode, 0);
    runProgram(folder.path("."),
               {"soffice", "-env:UserInstallation=file://" + folder.path("profile"), "--headless",
                "--convert-to", "pdf", "r.docx"});
    if (!QFile::exists(folder.path("r.pdf"))) QSKIP("LibreOffice has no Writer");
    const QStringList pages = folder.read("r.pdf").value("pages").toVariant().toStringList();
    int entries = 0;
    for (const auto& entry : QRegularExpression(R"((\d+\. [A-Za-z ]+?) ?\.* ?(\d+)(?= ))")
                                 .globalMatch(pages.value(0))) {
      WEFT_CONTAINS(pages.value(entry.captured(2).toInt() - 1), entry.captured(1));
      ++entries;
    }
    QVERIFY(entries >= 10);
  }
};

WEFT_TEST(OtherEndsTest)

}  // namespace weft::test

#include "other_ends_test.moc"
