#include <cmath>

#include <QRegularExpression>
#include <QStandardPaths>

#include "model/core/files.h"
#include "tests/cli/exports/export_folder.h"

namespace weft::test {
namespace {

qint64 centsIn(const QJsonValue& amount) {
  return std::llround(amount.toDouble() * 100);
}

/// The number and the cells of the last row that has this text.
std::pair<int, QJsonArray> rowWith(const QJsonValue& sheet, const QString& text) {
  const QJsonArray rows = sheet["rows"].toArray();
  for (auto row = static_cast<int>(rows.size()); row > 0; --row) {
    if (rows[row - 1].toArray().contains(text)) return {row, rows[row - 1].toArray()};
  }
  throw std::runtime_error("no row has " + text.toStdString());
}

qint64 amountBeside(const QJsonValue& sheet, const QString& text) {
  return centsIn(rowWith(sheet, text).second[5]);
}

void mustRun(const ExportFolder& folder, const QString& line) {
  const CliRun run = folder.cli(line);
  if (run.exitCode != 0) throw std::runtime_error((line + ": " + run.error).toStdString());
}

void editWorkbook(const ExportFolder& folder, const QStringList& arguments) {
  const QString python = QFile::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
  const CliRun run = runProgram(
      folder.path("."),
      QStringList{python, "-B", sourceFile("tests/cli/quote/edit_workbook.py")} + arguments);
  if (run.exitCode != 0) throw std::runtime_error(run.error.toStdString());
}

/// Into the folder "calc". False where LibreOffice is missing.
bool saveWithCalc(const ExportFolder& folder, const QString& name) {
  if (QStandardPaths::findExecutable("soffice").isEmpty()) return false;
  runProgram(folder.path("."), {"soffice", "-env:UserInstallation=file://" + folder.path("profile"),
                                "--headless", "--convert-to", "xlsx", "--outdir", "calc", name});
  return QFile::exists(folder.path("calc/" + name));
}

}  // namespace

class QuoteExportsTest : public QObject {
  Q_OBJECT

 private slots:
  void totalsAgreeEverywhere_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("installation");
    QTest::addColumn<int>("decimals");
    QTest::addRow("dollars") << "--set tax=8.875"
                             << "48000.55" << 2;
    QTest::addRow("rupiah") << "--set tax=11 --set currency=IDR --set \"exchange-rates=IDR 16500\""
                            << "25000000000" << 0;
  }

  void totalsAgreeEverywhere() {
    QFETCH(QString, settings);
    QFETCH(QString, installation);
    QFETCH(int, decimals);
    const auto printedAmount = [&](const QJsonValue& amount) {
      return QLocale(QLocale::English).toString(amount.toDouble(), 'f', decimals);
    };
    const ExportFolder folder(sizedAs("gpus=64 discount=12 margin=17"));
    mustRun(folder, "set p.weft " + settings);
    mustRun(folder, "quote p.weft --line Installation --quantity 3 --price " + installation);
    mustRun(folder, "quote p.weft --line Training --price 900 --optional");
    const QJsonObject quote = folder.cli("quote p.weft --json").json();
    QCOMPARE(centsIn(quote["net"]), centsIn(folder.cli("bom p.weft --json").json().value("cost")));
    QVERIFY(std::abs(quote["net"].toDouble() * quote["tax_rate"].toDouble() -
                     quote["tax"].toDouble()) < 0.501 / std::pow(10, decimals));
    QCOMPARE(centsIn(quote["total"]), centsIn(quote["net"]) + centsIn(quote["tax"]));

    const QString pdf = folder.readBack("q.pdf", "--as quote").value("text").toString();
    const QJsonValue sheet = folder.readBack("q.xlsx", "--as quote-xlsx").value("Quotation");
    qint64 sum = 0;
    for (const QJsonValue line : quote["lines"].toArray()) {
      WEFT_CONTAINS(pdf, printedAmount(line["unit_price"]) + ' ' + printedAmount(line["amount"]));
      WEFT_CONTAINS(pdf, line["part_number"].toString());
      if (!line["in_total"].toBool()) continue;
      sum += centsIn(line["unit_price"]) * line["quantity"].toInteger();
      QCOMPARE(amountBeside(sheet, line["item"].toString()), centsIn(line["amount"]));
    }
    QCOMPARE(sum, centsIn(quote["net"]));
    QCOMPARE(pdf.contains(QRegularExpression(R"(,\d{3}\.\d\d)")), decimals > 0);
    WEFT_CONTAINS(pdf, "Net total " + printedAmount(quote["net"]));
    WEFT_CONTAINS(pdf, "% " + printedAmount(quote["tax"]));
    WEFT_CONTAINS(pdf, printedAmount(quote["total"]));
    QCOMPARE(amountBeside(sheet, "Net total"), centsIn(quote["net"]));
    QVERIFY(rowWith(sheet, "Total with tax").first < rowWith(sheet, "Ordering code").first);
    QCOMPARE(amountBeside(sheet, "Tax"), centsIn(quote["tax"]));
    QCOMPARE(amountBeside(sheet, "Total with tax"), centsIn(quote["total"]));
  }

  void libreOfficeWorksTheFormulasOut() {
    const ExportFolder folder(
        sizedAs("gpus=64 grow-to=128 quote-phases=all quote-servers=yes tax=19 margin=11"));
    mustRun(folder, "quote p.weft --line Installation --quantity 2 --price 1000.50");
    mustRun(folder, "quote p.weft --line Freight");
    const QJsonValue sheet = folder.readBack("q.xlsx", "--as quote-xlsx").value("Quotation");
    QCOMPARE(rowWith(sheet, "Freight").second[5].toString(), "on request");
    editWorkbook(folder, {"set", "q.xlsx", "e.xlsx",
                          QString("D%1=5").arg(rowWith(sheet, "Installation").first),
                          QString("E%1=700").arg(rowWith(sheet, "Freight").first)});
    if (!saveWithCalc(folder, "e.xlsx")) QSKIP("LibreOffice Calc is not installed");
    const QJsonValue worked = folder.read("calc/e.xlsx").value("Quotation");
    mustRun(folder, "quote p.weft --line Installation --quantity 5");
    const QJsonObject quote = folder.cli("quote p.weft --line Freight --price 700 --json").json();
    QCOMPARE(amountBeside(worked, "Net total"), amountBeside(sheet, "Net total") + 370'150);
    QCOMPARE(amountBeside(worked, "Net total"), centsIn(quote["net"]));
    QCOMPARE(amountBeside(worked, "Priced lines, with tax"), centsIn(quote["total"]));
  }

  void noCopyHoldsWhatWePay() {
    // The switch lists at 71,930.00, is bought for 45,315.90 and is sold for 58,851.82.
    const ExportFolder folder(sizedAs("gpus=16 switch=SN5600 discount=37 margin=23"));
    writeFileAtomically(folder.path("list.csv"), "part,list price\nSN5600,71930\n");
    mustRun(folder, "prices p.weft --import list.csv");
    mustRun(folder, "quote p.weft --sent");
    mustRun(folder, "quote p.weft --line Freight --price 1");
    const QString request =
        folder.readBack("r.xlsx", "--as price-request").value("text").toString();
    QVERIFY(!request.contains("58851"));
    for (QString text :
         {folder.readBack("q.pdf", "--as quote --internal").value("text").toString(),
          folder.readBack("q.xlsx", "--as quote-xlsx --internal").value("text").toString(),
          folder.cli("quote p.weft --json").out, request + "58851.82"}) {
      WEFT_CONTAINS(text.remove(','), "58851.82");
      for (const char* secret : {"71930", "45315", "margin", "discount", "buying"})
        QVERIFY2(!text.contains(secret, Qt::CaseInsensitive), secret);
    }
  }

  void theCustomersDesignFileHoldsNoEarlierQuote() {
    const ExportFolder folder(sizedAs("gpus=16 customer=Rival"));
    mustRun(folder, "quote p.weft --sent");
    mustRun(folder, "set p.weft --set customer=Acme");
    mustRun(folder, "export p.weft theirs.json");
    mustRun(folder, "export p.weft ours.json --internal");
    QVERIFY(!contentOf(folder.path("theirs.json")).contains("Rival"));
    QVERIFY(contentOf(folder.path("ours.json")).contains("Rival"));
  }

  void theDecisionDoesNotDenyTheFreightThatItCounts() {
    const ExportFolder folder(sizedAs("gpus=16"));
    const QString compare = "compare p.weft --what-if transport=ib";
    WEFT_CONTAINS(folder.cli(compare).out, "freight and interest are not included");
    mustRun(folder, "quote p.weft --line Freight --price 900");
    WEFT_CONTAINS(folder.cli(compare).out, "Tax and interest are not included");
  }

  void typedTextStaysText() {
    Scenario scenario = awkwardScenario();
    for (const char* key : {"firm", "firm-address", "quote-number", "tax-name", "quote-terms"})
      scenario.settings.set(settingByKey(key), "=1+%1 " + QString(key));
    const ExportFolder folder(scenario);
    mustRun(folder, "quote p.weft --line =SUM(A1) --price 5");
    const QJsonValue sheet = folder.readBack("q.xlsx", "--as quote-xlsx").value("Quotation");
    for (const char* text : {"=1+%1 firm", "=1+%1 quote-number", "=1+%1 quote-terms", "=SUM(A1)"})
      QVERIFY(rowWith(sheet, text).first > 0);
    for (const QJsonValue formula : sheet["formulas"].toObject())
      QVERIFY2(formula.toString().startsWith("=IF("), qPrintable(formula.toString()));
    const QString pdf = folder.readBack("q.pdf", "--as quote").value("text").toString();
    WEFT_CONTAINS(pdf, "<script>a&b</script>");
    WEFT_CONTAINS(pdf, "=1+%1 quote-number");
  }

  void aRevisionSaysWhatChangedInTheCustomersLanguage() {
    const ExportFolder folder(sizedAs("gpus=16 quote-date=2027-03-01 quote-number=Q-7"));
    writeFileAtomically(folder.path("logo.svg"),
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"90\" "
                        "height=\"30\"><text y=\"20\">Loom</text></svg>");
    mustRun(folder, "quote p.weft --logo logo.svg --line Freight --price 1000 --sent");
    mustRun(folder, "quote p.weft --line Freight --price 1250");
    const QJsonObject pdf = folder.readBack("q.pdf", "--as quote");
    QVERIFY(pdf["images"].toInt() > 0);
    for (const char* text : {"Q-7, revision 1", "Valid until 31 March 2027", "rises by $250.00",
                             "Line changed Freight 1 1,000.00 → 1,250.00 +250.00"})
      WEFT_CONTAINS(pdf["text"].toString(), text);
    QCOMPARE(amountBeside(folder.readBack("q.xlsx", "--as quote-xlsx").value("Changes"), "Freight"),
             25'000);
    const QJsonObject chinese =
        folder.readBack("z.xlsx", "--as quote-xlsx --set report-language=zh");
    QVERIFY(chinese.contains("报价单"));
    WEFT_CONTAINS(chinese["text"].toString(), "2027年3月31日");
  }

  void removedLinesAreInTheLanguageOfTheQuoteThatWasSent() {
    const ExportFolder folder(sizedAs("gpus=64 report-language=zh"));
    mustRun(folder, "quote p.weft --sent");
    mustRun(folder, "set p.weft --set gpus=128");
    const QString text = folder.readBack("q.pdf", "--as quote").value("text").toString();
    QVERIFY(text.contains("备件：") && !text.contains("Spare"));
  }

  void theLastTotalAboveTheSignaturesIsOfAllPhases() {
    const ExportFolder folder(sizedAs("gpus=64 grow-to=256 quote-phases=all networks=compute"));
    const QString text = folder.readBack("q.pdf", "--as quote").value("text").toString();
    const QString total =
        QRegularExpression(R"(Total before tax \$([\d,.]+))").match(text).captured(1);
    QVERIFY(!total.isEmpty());
    WEFT_CONTAINS(text, "All phases, before tax " + total);
  }

  void theUserHearsOfAFailingDesignBeforeItGoesOut() {
    const ExportFolder folder(sizedAs("gpus=512 networks=compute,oob"));
    mustRun(folder, "variant p.weft --add --set oversubscription=4");
    const QString ruledOut = "“B 4:1” is ruled out (Fails: ";
    QVERIFY(!folder.cli("quote p.weft").out.contains(ruledOut));
    WEFT_CONTAINS(folder.cli("quote p.weft --variant B").out, ruledOut);
    WEFT_CONTAINS(folder.cli("export p.weft q.pdf --as quote --set quote-alternatives=yes").out,
                  ruledOut);
    const QString notes =
        folder.cli("export p.weft b.pdf --as brief --variant B --set discount=30").out;
    WEFT_CONTAINS(notes, "but the decision recommends “A”");
    WEFT_CONTAINS(notes, "the customer sees the prices that you pay");
  }

  void theCustomersDesignKeepsItsTotalWithoutThePricesThatLost() {
    const ExportFolder folder(sizedAs("gpus=512 networks=compute discount=20 margin=15"));
    mustRun(folder, "prices p.weft --part 980-9I693-F4NS00 --buying-price 5000");
    QVERIFY(!folder.cli("bom p.weft").out.contains("980-9I693-F4NS00"));
    mustRun(folder, "export p.weft p.json");
    mustRun(folder, "import p.json --out q.weft");
    const auto costOf = [&](const QString& name) {
      return centsIn(folder.cli("bom --json " + name).json().value("cost"));
    };
    QVERIFY(costOf("p.weft") > 0);
    QCOMPARE(costOf("q.weft"), costOf("p.weft"));
  }

  void aRequestComesBackAsAPriceList_data() {
    QTest::addColumn<QString>("language");
    QTest::addColumn<bool>("isSavedByCalc");
    QTest::addRow("English") << "en" << false;
    QTest::addRow("Chinese") << "zh" << false;
    QTest::addRow("LibreOffice") << "en" << true;
  }

  void aRequestComesBackAsAPriceList() {
    QFETCH(QString, language);
    QFETCH(bool, isSavedByCalc);
    const ExportFolder folder(sizedAs("gpus=64 grow-to=128 firm=Rupee-INR customer=Secret"));
    mustRun(folder, "variant p.weft --add --name B --set transport=ib");
    const QJsonObject book =
        folder.readBack("r.xlsx", "--as price-request --set report-language=" + language);
    QVERIFY(!book["text"].toString().contains("Secret"));
    const QJsonArray rows =
        book[language == "en" ? "Request for prices" : "询价单"]["rows"].toArray();
    // Every piece of the last variant's last phase is asked for.
    qint64 pieces = 0;
    for (const QJsonValue line :
         folder.cli("quote p.weft --variant B --set quote-servers=yes --json")
             .json()["lines"]
             .toArray())
      pieces += line["phase"] == 2 && !line["part"].toString().startsWith("Tuning")
                    ? line["quantity"].toInteger()
                    : 0;
    for (const QJsonValue row : rows) pieces -= row[11].toInteger();
    QCOMPARE(pieces, 0);

    editWorkbook(folder, {"fill", "r.xlsx", "f.xlsx"});
    if (isSavedByCalc && !saveWithCalc(folder, "f.xlsx"))
      QSKIP("LibreOffice Calc is not installed");
    const QJsonObject read = folder
                                 .cli(QString("prices p.weft --json --import ") +
                                      (isSavedByCalc ? "calc/" : "") + "f.xlsx")
                                 .json();
    const QJsonArray entries = read["entries"].toArray();
    constexpr int firstRow = 4;
    QCOMPARE(entries.size(), rows.size() - firstRow - 1);
    for (int number = 0; number < entries.size(); ++number) {
      const QJsonArray row = rows[firstRow + number].toArray();
      const auto entry = std::ranges::find_if(entries, [&](const QJsonValue& one) {
        return one["part"] == row.last() && one["metres"].toDouble() == row[3].toDouble();
      });
      QVERIFY2(entry != entries.end(), qPrintable(row.last().toString()));
      const QJsonObject terms = (*entry).toObject();
      QCOMPARE(centsIn(terms["price"].toDouble() * (1 - terms["discount"].toDouble())),
               100'025 + 100 * number);
      QCOMPARE(terms["currency"].toString(), "EUR");
      QCOMPARE(terms["lead_weeks"].toInt(), 9);
    }
  }
};

WEFT_TEST(QuoteExportsTest)

}  // namespace weft::test

#include "quote_exports_test.moc"
