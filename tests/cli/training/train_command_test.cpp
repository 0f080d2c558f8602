#include <QJsonArray>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class TrainCommandTest : public QObject {
  Q_OBJECT

  [[nodiscard]] CliRun run(const QString& line) const { return runCli(folder_.path(), line); }

  [[nodiscard]] double stepOnSixteenOfTheCurve() const {
    const QJsonObject point =
        run("train a.weft --scaling --json").json()["scaling"].toArray().at(1).toObject();
    return point["gpus"].toInt() == 16 ? point["step_s"].toDouble() : 0;
  }

  QTemporaryDir folder_;

 private slots:
  void init() {
    QCOMPARE(run("new a.weft --force --set gpus=32 --set model=llama-3.1-8b --set stack=fsdp "
                 "--set seq=2048 --set hash-seeds=1")
                 .exitCode,
             0);
  }

  void scalingFollowsTheFailuresInForce() {
    const double healthy = stepOnSixteenOfTheCurve();
    QCOMPARE(run("set a.weft --set degraded-share=5").exitCode, 0);
    QCOMPARE(run("fail a.weft --degrade server-1 --keep").exitCode, 0);
    const double alone = run("train a.weft --set job-gpus=16 --json").json()["step_s"].toDouble();
    QVERIFY(healthy > 0 && alone > healthy * 1.1);
    WEFT_NEAR(stepOnSixteenOfTheCurve(), alone, 1e-9);
  }

  void whatIsIgnoredOfTheInputsIsSaid() {
    WEFT_CONTAINS(run("train a.weft --set scale-up-gpus=256").error, "holds only 8");
    writeFileAtomically(folder_.filePath("config.json"),
                        R"({"hidden_size": 512, "num_hidden_layers": 2, "num_attention_heads": 8,
                            "intermediate_size": 2048, "vocab_size": 1000,
                            "layer_types": ["full_attention", "hyena"]})");
    for (const QString command : {"train", "infer"})
      WEFT_CONTAINS(run(command + " a.weft --set model=config.json").error, "has hyena");
  }

  void aBadListOfJobsIsNotStored() {
    const CliRun refused = run("set a.weft --set other-jobs=garbage");
    QCOMPARE(refused.exitCode, 2);
    WEFT_CONTAINS(refused.error, "busy:128");
    QCOMPARE(run("train a.weft").exitCode, 0);
  }
};

WEFT_TEST(TrainCommandTest)

}  // namespace weft::test

#include "train_command_test.moc"
