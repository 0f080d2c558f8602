#include <QJsonArray>
#include <QTemporaryDir>

#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class RequirementsCommandTest : public QObject {
  Q_OBJECT

  const QTemporaryDir folder_;
  [[nodiscard]] CliRun cli(const QString& line) const { return runCli(folder_.path(), line); }

 private slots:
  void initTestCase() {
    QCOMPARE(cli("new a.weft --set blueprint=nvl72-gb300-ethernet --set gpus=100").exitCode, 0);
  }

  void itShowsTheValuesInForceAndWhoseTheyAre() {
    QMap<QString, QString> shown;
    const QJsonArray rows = cli("requirements a.weft --json").json()["requirements"].toArray();
    for (const QJsonValue row : rows)
      shown[row["key"].toString()] = row["value"].toString() + ' ' + row["whose"].toString();
    QCOMPARE(shown["gpus"], "144 user");
    QCOMPARE(shown["switch"], "nvidia-sn5600 blueprint");
    QCOMPARE(shown["nic"], "nvidia-connectx-8 design");
    QCOMPARE(shown["model"], "llama-3.1-70b default");
  }

  void theFiveFiguresValueTheLossAndNameTheFullBuild() {
    QCOMPARE(cli("new b.weft --set gpus=64 --set grow-to=128 --set gpu-hour-price=2").exitCode, 0);
    const QJsonObject json = cli("summary b.weft --figures --json").json();
    const double lost = json["jct_s"].toDouble() * json["fabric_loss"].toDouble();
    QVERIFY(lost > 0);
    WEFT_NEAR(json["fabric_loss_s"].toDouble(), lost, 1e-6);
    WEFT_NEAR(json["fabric_loss_cost"].toDouble(), lost / 3600 * 64 * 2, 1e-3);
    QVERIFY(json["full_cost"].toDouble() > json["cost"].toDouble());
    QVERIFY(json["quoted_share"].isDouble());
  }

  void itListsPartsAtTheirSellingPrice() {
    const auto priceWith = [&](const QString& terms) {
      const QJsonArray parts =
          cli("requirements a.weft --parts switch --find SN5610 --json " + terms)
              .json()["parts"]
              .toArray();
      return parts.size() == 1 ? parts[0]["price"].toDouble() : 0;
    };
    const double list = priceWith("--set discount=0");
    QVERIFY(list > 0);
    WEFT_NEAR(priceWith("--set discount=40 --set margin=20"), list * 0.6 / 0.8, 1e-6);
    QCOMPARE(cli("requirements a.weft --parts gpus").exitCode, 2);
  }
};

WEFT_TEST(RequirementsCommandTest)

}  // namespace weft::test

#include "requirements_command_test.moc"
