#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>

#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class CatalogCommandTest : public QObject {
  Q_OBJECT

 private slots:
  void theListedChangesAddUpToWhatIsTaken() {
    const QTemporaryDir folder;
    const auto run = [&](const QString& line) { return runCli(folder.path(), line).json(); };
    QVERIFY(
        QFile::copy(sourceFile("tests/model/formats/version-1.weft"), folder.filePath("p.weft")));
    const QByteArray stored = contentOf(folder.filePath("p.weft"));
    const double before = run("bom p.weft --json")["cost"].toDouble();
    const QJsonObject listed = run("catalog p.weft --json");
    QCOMPARE(contentOf(folder.filePath("p.weft")), stored);
    QVERIFY(!listed["up_to_date"].toBool());

    double change = 0;
    for (const QJsonValue line : listed["changes"].toArray())
      change += line["cost_change"].toDouble();
    QJsonObject baseline;
    for (const QJsonValue variant : listed["variants"].toArray()) {
      change -= variant["cost_after"].toDouble() - variant["cost_before"].toDouble();
      if (variant["cost_before"].toDouble() == before) baseline = variant.toObject();
    }
    QVERIFY(std::abs(change) < 0.01);

    run("catalog p.weft --take --json");
    QCOMPARE(run("bom p.weft --json")["cost"].toDouble(), baseline["cost_after"].toDouble());
    QVERIFY(run("catalog p.weft --json")["changes"].toArray().isEmpty());
  }

  void exportsCarryTheOrderingCodes() {
    const QTemporaryDir folder;
    runCli(folder.path(), "new p.weft --set gpus=256 --set switch=QM9700 --set media=optics");
    const QJsonArray lines = runCli(folder.path(), "bom p.weft --json").json()["lines"].toArray();
    QVERIFY(std::any_of(lines.begin(), lines.end(), [](const QJsonValue& line) {
      return line["vendor"] == "NVIDIA" && line["part_number"] == "980-9I510-00NS00" &&
             line["ordering"] == "orderable";
    }));
    for (const char* format : {"csv", "cables"}) {
      runCli(folder.path(), QString("export p.weft %1.csv --as %1").arg(format));
      WEFT_CONTAINS(contentOf(folder.filePath(QString(format) + ".csv")), "980-9I510-00NS00");
    }
  }
};

WEFT_TEST(CatalogCommandTest)

}  // namespace weft::test

#include "catalog_command_test.moc"
