#include <QJsonArray>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

class FirmCommandTest : public QObject {
  Q_OBJECT

  std::optional<QTemporaryDir> folder_;

  [[nodiscard]] CliRun cli(const QString& line) const { return runCli(folder_->path(), line); }
  void must(const QString& line) const {
    if (const CliRun run = cli(line); run.exitCode != 0)
      throw std::runtime_error((line + ": " + run.error).toStdString());
  }
  [[nodiscard]] double priceIn(const QString& project, const QString& part) const {
    for (const QJsonValue line : cli("quote --json " + project).json()["lines"].toArray()) {
      if (line["part"].toString().contains(part)) return line["unit_price"].toDouble();
    }
    return 0;
  }

 private slots:
  void init() {
    folder_.emplace();
    qputenv("WEFT_FIRM", folder_->filePath("data/firm.json").toLocal8Bit());
  }

  void newProjectsStartWithWhatIsKeptAndOldOnesStay() {
    must("new a.weft --set gpus=16 --set firm=Loom --set customer=First --set margin=20");
    must("parts a.weft --copy nvidia-sn5600 --field model=X1");
    must("prices a.weft --part X1 --buying-price 8000");
    must("quote a.weft --line Freight --price 77");
    must("new plain.weft --set gpus=16");
    WEFT_CONTAINS(cli("new b.weft --with-firm").error, "Nothing is kept");
    must("firm --keep a.weft");

    WEFT_CONTAINS(cli("new b.weft --with-firm --set gpus=16 --set switch=X1").error,
                  "the details of Loom");
    const QJsonObject quote = cli("quote b.weft --json").json();
    QCOMPARE(quote["firm"].toString(), "Loom");
    QCOMPARE(quote["customer"].toString(), "");
    QCOMPARE(priceIn("b.weft", "X1"), 10'000.0);
    QCOMPARE(priceIn("b.weft", "Freight"), 0.0);

    must("prices a.weft --part X1 --buying-price 4000");
    must("firm --keep a.weft");
    QCOMPARE(priceIn("b.weft", "X1"), 10'000.0);
    must("firm --apply b.weft --only prices");
    QCOMPARE(priceIn("b.weft", "X1"), 5000.0);

    // A script that does not ask for the firm's data gets what it always got.
    QCOMPARE(cli("new c.weft --set gpus=16 --json").out,
             cli("summary plain.weft --no-simulation --json").out);
    QCOMPARE(cli("new d.weft --example one-rack").error, "");
  }

  void twoProjectsPartsWithOneIdStayApart() {
    for (const auto& [project, model, price] :
         {std::tuple("a.weft", "X1", "1000"), std::tuple("b.weft", "Y2", "2000")}) {
      must(QString("new %1 --set gpus=16").arg(project));
      must(QString("parts %1 --copy nvidia-sn5600 --field model=%2").arg(project, model));
      must(QString("prices %1 --part own-1 --buying-price %2").arg(project, price));
      must(QString("firm --keep %1").arg(project));
    }
    must("firm --apply b.weft");
    for (const auto& [model, price] : {std::pair("X1", 1000.0), std::pair("Y2", 2000.0)}) {
      must(QString("new c.weft --with-firm --force --set gpus=16 --set switch=") + model);
      QCOMPARE(priceIn("c.weft", model), price);
      QCOMPARE(priceIn(QString("b.weft --set switch=") + model, model), price);
    }
  }

  void aDamagedFileIsNamedAndNotOverwritten() {
    must("new a.weft --set gpus=16 --set firm=Loom");
    writeFilesAtomically({{folder_->filePath("data/firm.json"), "{\"version\": 1, \"pri"}});
    for (const char* line : {"new b.weft --with-firm", "firm --keep a.weft"}) {
      const CliRun run = cli(line);
      QCOMPARE(run.exitCode, 2);
      WEFT_CONTAINS(run.error, "firm.json");
    }
    QVERIFY(contentOf(folder_->filePath("data/firm.json")).endsWith("pri"));
    QCOMPARE(cli("new b.weft --set gpus=16").error, "");
    must("firm --clear");
    must("firm --keep a.weft");
  }
};

WEFT_TEST(FirmCommandTest)

}  // namespace weft::test

#include "firm_command_test.moc"
