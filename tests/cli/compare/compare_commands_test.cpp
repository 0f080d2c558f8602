#include <QJsonArray>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class CompareCommandsTest : public QObject {
  Q_OBJECT

  const QTemporaryDir folder_;
  [[nodiscard]] CliRun cli(const QString& line) const { return runCli(folder_.path(), line); }

 private slots:
  void initTestCase() {
    qputenv("XDG_CACHE_HOME", folder_.path().toLocal8Bit());
    QCOMPARE(cli("new a.weft --set gpus=64 --set switch-ports=16 --set placement=scattered --set "
                 "networks=compute")
                 .exitCode,
             0);
  }

  void variantsAreStoredAndCompared() {
    QCOMPARE(cli("variant a.weft --add --set oversubscription=4").out, "A (baseline)\nB 4:1\n");
    const QJsonArray variants =
        cli("compare a.weft --json --what-if balancing=spray").json()["variants"].toArray();
    QCOMPARE(variants.size(), 3);
    const QJsonObject alone = cli("summary a.weft --variant B --json").json();
    QCOMPARE(variants[1]["jct_s"], alone["jct_s"]);
    QCOMPARE(variants[1]["cost"], alone["cost"]);

    const QJsonValue promised =
        cli("fix a.weft --variant B --apply oversubscribed --json").json()["fixes"][0]["after"];
    QCOMPARE(cli("summary a.weft --variant B --json").json()["cost"], promised["cost"]);
    QCOMPARE(cli("variant a.weft --variant B --remove").out, "A (baseline)\n");
  }

  void aFixSaysWhatItChangedInADrawing() {
    QCOMPARE(cli("new drawn.weft --example whiteboard").exitCode, 0);
    WEFT_CONTAINS(cli("fix drawn.weft --variant B --apply oversubscribed").error,
                  "leaf–spine 96 → 192");
  }

  void aSweepAgreesWithSingleRunsAndLeavesTheFileAlone() {
    const QByteArray before = contentOf(folder_.filePath("a.weft"));
    const QJsonArray designs =
        cli("sweep a.weft --vary oversubscription=1,4 --vary balancing=ecmp,spray --json")
            .json()["designs"]
            .toArray();
    QCOMPARE(designs.size(), 4);
    QCOMPARE(designs[3]["settings"],
             QJsonValue(QJsonObject{{"oversubscription", "4"}, {"balancing", "spray"}}));
    QCOMPARE(designs[3]["jct_s"],
             cli("summary a.weft --set oversubscription=4 --set balancing=spray --json")
                 .json()["jct_s"]);
    QVERIFY(designs[3]["pareto"].toBool());
    QCOMPARE(contentOf(folder_.filePath("a.weft")), before);
    QCOMPARE(cli("sweep a.weft --vary wiring=star").exitCode, 2);
    QCOMPARE(cli("sweep a.weft").exitCode, 2);
  }

  void twoRanksGiveExactlyTheLocalResult() {
    const QString launcher = QStandardPaths::findExecutable("mpirun");
    if (launcher.isEmpty()) QSKIP("Open MPI is not installed");
    for (const char* goal : {"", " --find cheapest"}) {
      const QString line =
          QString("sweep a.weft --json --vary oversubscription=1..4 --vary qps=1,4") + goal;
      QProcess ranks;
      ranks.setWorkingDirectory(folder_.path());
      ranks.start(
          launcher,
          QProcess::splitCommand(
              u"--allow-run-as-root --oversubscribe --bind-to none --mca oob_tcp_if_include lo "
              "--mca pml ob1 --mca btl self,vader -np 2")
              << qEnvironmentVariable("WEFT_CLI") << QProcess::splitCommand(line));
      QVERIFY(ranks.waitForFinished(-1));
      const QString error = ranks.readAllStandardError();
      QVERIFY2(error.contains(QRegularExpression("Designs by rank: [1-9]\\d* [1-9]")),
               qPrintable(error));
      QCOMPARE(QString(ranks.readAllStandardOutput()), cli(line).out);
    }
  }
};

WEFT_TEST(CompareCommandsTest)

}  // namespace weft::test

#include "compare_commands_test.moc"
