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

  void trafficFollowsTheFailuresInForceAndSaysSo() {
    QCOMPARE(run("new thin.weft --set model=llama-3.1-8b --set servers=32 --set gpus-per-server=1 "
                 "--set wiring=tor --set switch-ports=16 --set servers-per-leaf=8 "
                 "--set oversubscription=4 --set spines=2 --set balancing=spray "
                 "--set congestion=pfc")
                 .exitCode,
             0);
    const QString flows = "flows thin.weft bisection --bytes 1000000000";
    const QString collective = "collective thin.weft --op alltoall --bytes 1000000000";
    const auto verifyTimes = [&](int uplinks) {
      const double rate = uplinks * 50e9 * 4096 / (4096 + 82);
      const QJsonObject json = run(flows + " --json").json();
      QCOMPARE(json["failures_in_force"].toInt(-1), 2 - uplinks);
      WEFT_NEAR(json["last_s"].toDouble(), 8e9 / rate, 0.001);
      const QJsonObject timed = run(collective + " --json").json();
      WEFT_NEAR(timed["results"][0]["time_s"].toDouble(), 6e9 / rate, 0.005);
    };
    verifyTimes(2);
    QVERIFY(!run(flows).out.contains("Failures"));
    QCOMPARE(run("fail thin.weft --down spine-1 --keep").exitCode, 0);
    verifyTimes(1);
    for (const QString& line :
         {flows, collective, QString("links thin.weft --trace --top 1"),
          QString("transport thin.weft"), QString("tune thin.weft --set congestion=dcqcn")})
      WEFT_CONTAINS(run(line).out, "Failures in force: 1.");
    WEFT_CONTAINS(run("transport thin.weft --fail leaf-1,server-1").out, "Failures in force: 2.");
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
