#include <QJsonArray>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "tests/cli/cli_run.h"
#include "tests/support/harness.h"

namespace weft::test {

/// Quotes, traces and metrics that a release misread, and the options that correct a reading.
class FileAccountsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  /// "@" stands for the folder of inputs.
  CliRun run(const QString& line) {
    QStringList words{qEnvironmentVariable("WEFT_CLI")};
    for (QString word : line.split(u' '))
      words << word.replace(u'@', sourceFile("tests/cli/files/inputs") + u'/');
    return runProgram(folder_.path(), words);
  }
  CliRun inNew(const QString& settings, const QString& line) {
    run("new p.weft --force --set " + settings.split(u' ').join(" --set "));
    return run(line);
  }
  QJsonArray pricesOf(const QString& file) {
    return inNew("gpus=8", "prices p.weft --json --import " + file).json()["entries"].toArray();
  }

 private slots:
  void initTestCase() { qputenv("XDG_CONFIG_HOME", folder_.path().toLocal8Bit()); }

  void aQuoteGivesThePriceOfOnePiece() {
    for (const auto& [file, right] : {std::pair("price-currency-code.csv", "EUR 50000 -1"),
                                      {"price-total-list.csv", "USD 50000 0.4"},
                                      {"price-unit-list-and-unit-price.csv", "USD 50000 0.38"},
                                      {"price-per-hundred.csv", "USD 900 0"},
                                      {"price-distributor-sku.csv", "USD 50000 0.2"}}) {
      const QJsonValue entry = pricesOf(QString("@") + file).at(0);
      QCOMPARE(QString("%1 %2 %3")
                   .arg(entry["currency"].toString())
                   .arg(entry["price"].toDouble())
                   .arg(entry["discount"].toDouble(-1)),
               right);
    }
    const QJsonArray byCode = pricesOf("@price-ordering-codes.csv");
    QCOMPARE(byCode.size(), 7);
  }

  void aNetPriceIsNotDiscountedAgain() {
    inNew("gpus=256 switch=nvidia-sn5600 discount=38",
          "prices p.weft --import @price-unit-list-and-unit-price.csv");
    WEFT_CONTAINS(run("bom p.weft").out, "$31,000");
  }

  void aTraceInMillisecondsKeepsItsRate() {
    const QString infer = "infer p.weft --set model=llama-3.1-8b --set requests=@";
    for (const char* file : {"requests-ms.csv", "requests.jsonl"}) {
      const CliRun read = inNew("gpus=8", infer + file);
      WEFT_CONTAINS(read.error, "is read in milliseconds");
      WEFT_CONTAINS(read.out, "4.00 requests");
    }
    WEFT_CONTAINS(run(infer + "requests-ms.csv --units time=s").out, "0.004");
    WEFT_CONTAINS(run(infer + "requests-ms.csv --units time=days").error, "one of the units");
    WEFT_CONTAINS(run(infer + "requests-ms.csv --columns colour=2").error, "The fields are");
  }

  void otherFilesAreReadOrNamed() {
    WEFT_CONTAINS(inNew("gpus=32", "flows p.weft @traffic-aicb.csv").error, "AICB workload");
    WEFT_CONTAINS(run("parts p.weft --import @device-type-twin-port.yaml").out,
                  "16 cages of 2 ports");
  }

  void choicesAreRememberedForTheSameHeadings() {
    writeFileAtomically(folder_.filePath("q.csv"), "Ware;Menge;Kosten\nX-1;2;700\nFracht;3;50\n");
    QVERIFY(pricesOf("q.csv").isEmpty());
    const QJsonArray chosen = pricesOf(
        "q.csv --columns part=Ware,net-price=3 --match X-1=SN5600 --match Fracht=own --remember");
    QCOMPARE(chosen.size(), 2);
    QCOMPARE(pricesOf("q.csv"), chosen);
    WEFT_CONTAINS(run("bom p.weft").out, "Fracht");
    run("prices p.weft --import q.csv --columns part=1,price=3 --forget");
    QVERIFY(pricesOf("q.csv").isEmpty());
  }
};

WEFT_TEST(FileAccountsTest)

}  // namespace weft::test

#include "file_accounts_test.moc"
