#include <QJsonArray>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class CommandsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  CliRun cli(const QString& commandLine) { return runCli(folder_.path(), commandLine); }

 private slots:
  void init() {
    QCOMPARE(cli("new a.weft --force --set gpus=1024 --set switch-ports=64").exitCode, 0);
  }

  void summaryHasItsFields() {
    const QJsonObject summary = cli("summary a.weft --json").json();
    for (const char* key : {"gpus", "servers", "racks", "rooms", "cost", "power_w", "server_links",
                            "leaf_spine_links", "gpus_used", "step_s", "jct_s", "mfu"}) {
      QVERIFY2(summary[key].toDouble() > 0, key);
    }
    QCOMPARE(summary["leaves"].toInt(), 32);
    QCOMPARE(summary["spines"].toInt(), 16);
    QCOMPARE(summary["cores"].toInt(-1), 0);
    QVERIFY(!cli("summary a.weft --json --no-simulation").json().contains("jct_s"));
    WEFT_CONTAINS(cli("summary a.weft").out, "Job completion time");
  }

  void onlySetStoresAWhatIf() {
    const QByteArray before = contentOf(folder_.filePath("a.weft"));
    QCOMPARE(cli("summary a.weft --set oversubscription=2:1 --json").json()["spines"].toInt(), 8);
    QCOMPARE(contentOf(folder_.filePath("a.weft")), before);
    QCOMPARE(cli("set a.weft --set oversubscription=2:1").exitCode, 0);
    QCOMPARE(cli("summary a.weft --json").json()["spines"].toInt(), 8);
  }

  void bomSummaryAndExportAgree() {
    const QJsonObject summary = cli("summary a.weft --json").json();
    double cost = 0;
    double watts = 0;
    for (const auto& value : cli("bom a.weft --json").json().value("lines").toArray()) {
      const QJsonObject line = value.toObject();
      if (line["in_cost"].toBool())
        cost += line["quantity"].toDouble() * line["unit_price"].toDouble();
      watts += line["power_w"].toDouble();
    }
    WEFT_NEAR(cost, summary["cost"].toDouble(), 1e-12);
    WEFT_NEAR(watts, summary["power_w"].toDouble(), 1e-12);
    QCOMPARE(cli("export a.weft bom.csv").exitCode, 0);
    WEFT_CONTAINS(contentOf(folder_.filePath("bom.csv")), QString::number(cost, 'f', 2));
  }

  void trainExplainsItsStep() {
    const QJsonObject train = cli("train a.weft --json").json();
    double sum = 0;
    for (const auto& seconds : train["breakdown"].toObject()) sum += seconds.toDouble();
    WEFT_NEAR(sum, train["step_s"].toDouble(), 1e-12);
    QCOMPARE(train["parameters"].toDouble(), 70553706496.0);
  }

  void aConfigIsCopiedIntoTheProject() {
    writeFileAtomically(folder_.filePath("config.json"),
                        R"({"n_layer": 4, "n_embd": 256, "n_head": 4, "vocab_size": 1000})");
    QCOMPARE(cli("set a.weft --set model=config.json").exitCode, 0);
    QVERIFY(QFile::remove(folder_.filePath("config.json")));
    WEFT_NEAR(cli("train a.weft --json").json()["parameters"].toDouble(), 4.7e6, 0.01);
  }

  void collectiveTakesSizesAsNcclTestsDoes() {
    const QJsonArray rows =
        cli("collective a.weft --op allreduce --algorithm ring --bytes 1M:4M --json")
            .json()["results"]
            .toArray();
    QCOMPARE(rows.size(), 3);
    const QJsonObject last = rows.last().toObject();
    QCOMPARE(last["bytes"].toInt(), 4 << 20);
    WEFT_NEAR(last["algbw_gbs"].toDouble(), (4 << 20) / last["time_s"].toDouble() / 1e9, 1e-12);
    WEFT_NEAR(last["busbw_gbs"].toDouble(), last["algbw_gbs"].toDouble() * 2 * 1023 / 1024, 1e-12);
  }

  void checkExitsWithOneOnAnError() {
    QCOMPARE(cli("check a.weft").exitCode, 0);
    const CliRun run = cli("check a.weft --set spines=4 --json");
    QCOMPARE(run.exitCode, 1);
    WEFT_CONTAINS(run.out, "too-few-ports");
  }

  void badInputExitsWithTwoAndChangesNothing() {
    writeFileAtomically(folder_.filePath("notes.txt"), "my notes");
    const QByteArray before = contentOf(folder_.filePath("a.weft"));
    for (const char* line :
         {"frobnicate", "summary", "summary notes.txt", "summary gone.weft", "new notes.txt",
          "new a.weft", "set a.weft --set gpus=0", "set a.weft --set gpus",
          "summary a.weft --variant Z", "summary a.weft --nope", "collective a.weft --op sort",
          "collective a.weft --op allreduce --bytes 0", "export a.weft out.xyz",
          "export a.weft a.weft --as csv"}) {
      const CliRun run = cli(line);
      QVERIFY2(run.exitCode == 2 && run.out.isEmpty() && !run.error.isEmpty(), line);
    }
    QCOMPARE(contentOf(folder_.filePath("a.weft")), before);
    QCOMPARE(contentOf(folder_.filePath("notes.txt")), "my notes");
  }

  void theSettingsPageIsCurrent() {
    QCOMPARE(contentOf(sourceFile("docs/settings.md")), cli("settings --markdown").out.toUtf8());
  }
};

WEFT_TEST(CommandsTest)

}  // namespace weft::test

#include "commands_test.moc"
