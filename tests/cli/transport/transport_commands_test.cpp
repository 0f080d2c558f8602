#include <QJsonArray>
#include <QTemporaryDir>

#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class TransportCommandsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  CliRun run(const QString& line) { return runCli(folder_.path(), line); }

 private slots:
  void initTestCase() {
    QCOMPARE(run("new a.weft --set gpus=64 --set transport=roce").exitCode, 0);
  }

  void transportShowsPausesAndLoss() {
    const QJsonObject json =
        run("transport a.weft --traffic incast --set congestion=pfc --counters c.csv --json")
            .json();
    QVERIFY(json["hot_ports"][0]["paused_links"].toInt() >= 16);
    QVERIFY(json["losses"][1]["step_s"].toDouble() > json["losses"][4]["step_s"].toDouble());
    WEFT_CONTAINS(QString(contentOf(folder_.filePath("c.csv"))), "pause_origin");
  }

  void tuneWritesBothFiles() {
    const QJsonObject json = run("tune a.weft --sheet p.csv --sonic q.json --json").json();
    QVERIFY(json["after"]["settled_throughput"].toDouble() >
            json["before"]["settled_throughput"].toDouble());
    WEFT_CONTAINS(QString(contentOf(folder_.filePath("p.csv"))), "Headroom");
    WEFT_CONTAINS(QString(contentOf(folder_.filePath("q.json"))), "WRED_PROFILE");
  }

  void transportFollowsTheFailuresInForce() {
    QCOMPARE(run("new f.weft --set gpus=256").exitCode, 0);
    const auto step = [this] {
      return run("transport f.weft --json").json()["losses"][1]["step_s"].toDouble();
    };
    const double intact = step();
    QCOMPARE(run("fail f.weft --down leaf-1 --keep").exitCode, 0);
    QVERIFY(step() > intact);
  }

  void aWrongFileNameIsRefused() {
    const CliRun refused = run("tune a.weft --sheet a.weft");
    QCOMPARE(refused.exitCode, 2);
    WEFT_CONTAINS(refused.error, ".csv");
  }
};

WEFT_TEST(TransportCommandsTest)

}  // namespace weft::test

#include "transport_commands_test.moc"
