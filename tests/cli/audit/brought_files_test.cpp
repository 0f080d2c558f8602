#include <QJsonArray>
#include <QTemporaryDir>

#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

/// Files of the kinds that a release misread or refused, with their right results.
class BroughtFilesTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  /// A name after "@" is that of an input.
  CliRun run(const QString& line) {
    QStringList words{qEnvironmentVariable("WEFT_CLI")};
    for (const QString& word : line.split(u' '))
      words << (word.startsWith(u'@') ? sourceFile("tests/cli/audit/inputs/" + word.mid(1)) : word);
    return runProgram(folder_.path(), words);
  }
  QJsonObject imported(const QString& arguments) {
    return run("import --out p.weft --force --json @" + arguments).json();
  }
  QJsonObject measured(const QString& settings, const QString& log) {
    run("new p.weft --force --set " + settings.split(u' ').join(" --set "));
    return run("measured p.weft --json @" + log).json();
  }
  CliRun diagnosed(const QString& counters) {
    imported("two-leaf.csv");
    return run("diagnose p.weft --steps @steps.csv @" + counters);
  }

 private slots:
  void importsWithoutAFalseFault_data() {
    QTest::addColumn<QString>("expected");
    // Servers, leaves, spines and links.
    for (const auto& [file, counts] : std::vector<std::pair<const char*, const char*>>{
             {"ndt-hosts-only.csv", "3 2 0 24"},
             {"cables-slot-and-port.csv", "2 2 0 4"},
             {"netbox-breakout.csv", "4 1 0 5"},
             {"cables-node-id-peer-id.csv", "2 1 1 3"},
             {"cables-gbk.csv", "2 1 0 2"},
             {"ibnetdiscover-terminal-log.txt", "2 1 0 2"},
             {"ibnetdiscover-p.txt", "2 1 0 2"},
             {"ibnetdiscover-xdr.txt", "4 1 0 32"},
             {"iblinkinfo.txt", "2 1 0 2"},
             {"topology.conf", "6 2 1 8"},
             {"air.json", "2 1 0 2"},
             {"hedgehog-wiring.yaml", "2 1 0 2"},
             {"lldp-neighbors.txt", "0 1 2 2"}})
      QTest::newRow(file) << counts;
  }

  void importsWithoutAFalseFault() {
    QFETCH(QString, expected);
    const QJsonObject answer = imported(QTest::currentDataTag());
    QMap<QString, int> counts;
    for (const QJsonValueRef group : answer["groups"].toArray())
      counts[group.toObject()["role"].toString()] += group.toObject()["count"].toInt();
    QCOMPARE(QString::asprintf("%d %d %d %d", counts["server"], counts["leaf"], counts["spine"],
                               answer["links"].toInt()),
             expected);
    for (const QJsonValueRef warning : answer["warnings"].toArray())
      QVERIFY2(warning.toObject()["kind"] != "fault",
               qPrintable(warning.toObject()["message"].toString()));
  }

  void keepsSpeedsModelsAndNames() {
    const QString xdr = run("import --out p.weft --force @ibnetdiscover-xdr.txt").out;
    WEFT_CONTAINS(xdr, "NVIDIA Q3400-RA");
    WEFT_CONTAINS(xdr, "8 × 800G");
    WEFT_CONTAINS(run("import --out p.weft --force @iblinkinfo.txt").out, "1 × 200G");
    WEFT_CONTAINS(run("import --out p.weft --force @cables-gbk.csv").out, "交换机");
  }

  void theUplinkSpeedApplies() {
    imported("cables-800g-uplinks.csv");
    WEFT_CONTAINS(run("check p.weft").out, "oversubscribed 2:1");
    QCOMPARE(imported("cables-800g-uplinks.csv --set uplink-gbps=800")["links"].toInt(), 6);
    QVERIFY(!run("check p.weft").out.contains("oversub"));
  }

  void healthyRunsPass() {
    const QJsonObject split =
        measured("gpus=32 transport=ib", "nccl-split-mask.log").value("runs")[0].toObject();
    QCOMPARE(split["ranks"].toInt(), 4);
    QVERIFY(split["passed"].toBool());
    const QJsonValue values =
        measured("gpus=64", "nccl-per-iteration.log").value("runs")[0]["criteria"][1];
    QCOMPARE(values["name"].toString(), "No wrong values");
    QVERIFY(values["passed"].toBool());
  }

  void eighteenTraysAreOneRack() {
    const auto predicted = [&](const QString& settings) {
      const QJsonObject answer = measured(settings, "nccl-gb200-18-trays.log");
      return answer["rows"][2]["predicted_busbw_gbs"].toDouble();
    };
    // CoreWeave publishes 839 GB/s at 4 GiB for a full rack.
    WEFT_NEAR(predicted("server=nvidia-gb200-nvl72 gpus=144 rack-kw=140"), 839, 0.1);
    WEFT_NEAR(predicted("gpu=GB200 gpus-per-server=4 gpus=144"), 839, 0.1);
  }

  void countersGetTheirVerdicts() {
    const QString stuck = diagnosed("counters-xmitwait-stuck.csv").out;
    WEFT_CONTAINS(stuck, "This data cannot tell");
    WEFT_CONTAINS(stuck, "PortXmitWait of leaf1 [Ethernet16] is stuck at 4294967295");
    WEFT_CONTAINS(diagnosed("counters-negative-after-clear.csv").out, "The network, here: spine1");
    WEFT_CONTAINS(diagnosed("counters-link-downed.csv").out, "leaf1 [Ethernet16] goes down");
  }

  void snapshotsAreNamed() {
    WEFT_CONTAINS(diagnosed("counters-perfquery.txt").error, "perfquery output");
    WEFT_CONTAINS(diagnosed("counters-show-pfc.txt").error, "one snapshot without times");
  }

  void headsThatDoNotShareOutAreAFinding() {
    run("new p.weft --force --set gpus=192");
    const CliRun trained = run("train p.weft --set model=llama-3.1-70b --set tp=24");
    WEFT_CONTAINS(trained.out + trained.error, "24 GPUs cannot share 64 heads");
  }
};

WEFT_TEST(BroughtFilesTest)

}  // namespace weft::test

#include "brought_files_test.moc"
