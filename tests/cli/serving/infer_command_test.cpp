#include <QJsonArray>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class InferCommandTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  CliRun run(const QString& line) { return runCli(folder_.path(), line); }

 private slots:
  void initTestCase() {
    QCOMPARE(run("new a.weft --set gpus=8 --set precision=fp8 --set tp=2 --set prompt-tokens=5000 "
                 "--set output-tokens=500")
                 .exitCode,
             0);
    writeFileAtomically(
        folder_.filePath("run.json"),
        R"({"max_concurrency": 25, "request_rate": "inf", "completed": 100, "total_input_tokens": 500000, "total_output_tokens": 50000, "output_throughput": 623.4})");
  }

  void replicasAddUp() {
    const QJsonObject all = run("infer a.weft --set concurrency=100 --json").json();
    const QJsonObject one =
        run("infer a.weft --set concurrency=25 --set gpus=2 --set gpus-per-server=2 --json").json();
    WEFT_NEAR(all["tokens_per_s"].toDouble(), 4 * one["tokens_per_s"].toDouble(), 0.01);
    WEFT_NEAR(all["ttft_s"].toDouble(), one["ttft_s"].toDouble(), 0.01);
    QCOMPARE(all["concurrency_ceiling"].toInt(), 4 * one["concurrency_ceiling"].toInt());
    QCOMPARE(all["limit"].toString(), "kv-cache");
  }

  void aMeasuredRunIsOverlaidAndKeptOnlyIfAsked() {
    const QJsonValue point =
        run("infer a.weft --measured run.json --json").json()["measured"].toArray().at(0);
    QCOMPARE(point["measured"]["users"].toDouble(), 100);
    WEFT_NEAR(point["predicted"]["tokens_per_s"].toDouble(),
              point["measured"]["tokens_per_s"].toDouble(), 0.1);
    QVERIFY(!run("infer a.weft").out.contains("run.json"));
    QCOMPARE(run("infer a.weft --measured run.json --keep").exitCode, 0);
    WEFT_CONTAINS(run("infer a.weft").out, "run.json");
  }

  void servingStandsInTheScoreboardSweepAndReport() {
    const QString serving = " --set workload=serving";
    const QString summary = run("summary a.weft" + serving).out;
    QVERIFY(summary.contains("Concurrency ceiling") && !summary.contains("Job completion time"));
    WEFT_CONTAINS(run("sweep a.weft --vary gpu=H100,H200" + serving).out, "(KV cache)");
    QCOMPARE(run("export a.weft r.html" + serving).exitCode, 0);
    WEFT_CONTAINS(QString(contentOf(folder_.filePath("r.html"))), "number of users: KV cache");
    QVERIFY(run("train a.weft --json" + serving).json()["step_s"].toDouble() > 0);
  }

  void theLayoutIsChosenAndKeptOnlyIfAsked() {
    QCOMPARE(run("new b.weft --set gpus=8 --set precision=fp8 --set serving-tp=8").exitCode, 0);
    const QJsonObject choice = run("serve-layout b.weft --json").json();
    QVERIFY(!choice["layouts"][0]["in_force"].toBool());
    QCOMPARE(run("infer b.weft --json").json()["tp"].toInt(), 8);
    QCOMPARE(run("serve-layout b.weft --keep").exitCode, 0);
    QCOMPARE(run("infer b.weft --json").json()["tp"].toInt(),
             choice["settings"]["serving-tp"].toString().toInt());
    QVERIFY(run("serve-curves b.weft --json").json()["curves"].toArray().size() > 5);
    WEFT_CONTAINS(run("serve-fabric b.weft").out, "sends nothing over the compute fabric");
  }

  void badInputIsRefused() {
    for (const char* options :
         {"--set concurrency=0", "--set serving-tp=16", "--set requests=none.csv",
          "--measured a.weft", "--set firewall=none"})
      QVERIFY2(run(QString("infer a.weft ") + options).exitCode == 2, options);
  }
};

WEFT_TEST(InferCommandTest)

}  // namespace weft::test

#include "infer_command_test.moc"
