#include <xlsxwriter.h>

#include "model/checks/take_inventory.h"
#include "model/core/random.h"
#include "model/design/pricing.h"
#include "model/io/measurements/measured_serving.h"
#include "model/io/measurements/records.h"
#include "model/io/measurements/time_column.h"
#include "model/io/parts/netbox_device_type.h"
#include "model/io/parts/part_matcher.h"
#include "model/io/parts/price_import.h"
#include "model/io/readers/cable_sheet.h"
#include "model/io/readers/readers.h"
#include "model/io/sheets/text_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class AccountsTest : public QObject {
  Q_OBJECT

  static Readings pointIn(const QString& input, const FileReading& reading = {}) {
    return readMeasuredServing(sourceFile("tests/cli/files/inputs/" + input), reading).points.at(0);
  }

 private slots:
  void oneForeignCharacterDecidesTheEncoding() {
    const QByteArray prose =
        "part,description\nSN5600,the one that is in the station and the other ";
    for (const QByteArray& start : {prose, "time,count\n" + QByteArray("1,2\n").repeated(9000)}) {
      QVERIFY(decodeText(start + "\xC3\xA8\n", "f").endsWith(u"è\n"));
      QVERIFY(decodeText(start + "\xE8\n", "f").endsWith(u"è\n"));
    }
    const FileReading guessed;
    QCOMPARE(decodeText("\xD0\xCD\xBA\xC5,\xB5\xA5\xBC\xDB\nSN5600,5\n", "f", guessed),
             "型号,单价\nSN5600,5\n");
    QCOMPARE(guessed.account().encoding, "GB18030");
    QCOMPARE(guessed.account().assumed.size(), 1);
    QCOMPARE(decodeText("\xE8", "f", FileReading({.encoding = "windows-1250"})), "č");
    WEFT_CONTAINS(errorOf([] { decodeText("a", "f", FileReading({.encoding = "runes"})); }),
                  "no encoding");
  }

  void aWorkbookIsReadAsItIsShown() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("p.xlsx");
    lxw_workbook* book = workbook_new(qPrintable(path));
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    lxw_format* padded = workbook_add_format(book);
    format_set_num_format(padded, "#,##0.00_C_H_F");
    lxw_format* euros = workbook_add_format(book);
    format_set_num_format(euros, "#,##0.00\\ [$€-407]");
    worksheet_merge_range(sheet, 0, 0, 1, 0, "leaf1", nullptr);
    worksheet_write_string(sheet, 0, 1, "a_x000D_b", nullptr);
    worksheet_write_number(sheet, 0, 2, 45000, padded);
    worksheet_write_string(sheet, 1, 1, "#N/A", nullptr);
    worksheet_write_number(sheet, 1, 2, 7, euros);
    workbook_close(book);
    const Sheet read = readSheets(path).at(0);
    QCOMPARE(read.rows.at(0).cells.join('|'), "leaf1|ab|45000");
    QCOMPARE(read.rows.at(1).cells.join('|'), "leaf1||7 €");
    WEFT_CONTAINS(read.reading.account().ignored.join(' '), "#N/A");
  }

  void whatAQuoteAsksIsWhatIsPaid() {
    Random random(3);
    Scenario scenario = sizedAs("gpus=8 discount=17");
    for (const char* layout : {"Unit List,Unit Price\n%1,%2", "Qty,Price\n%3,%2", "Net Price\n%2",
                               "Qty,Ext List,Ext Price\n%3,%4,%5", "Qty,Price,Total\n%3,%1,%5",
                               "Qty,Price,Discount,Total\n%3,%2,30%,%5",
                               "Qty,Net price per 100\n%3,%6", "Qty,Cost,Amount\n%3,%6,%5"}) {
      const int net = random.between(100, 90'000);
      const int pieces = random.between(2, 50);
      QString text = QString("Part,") + QString(layout).replace("\n", "\nSN5600,") + "\nTotal,1\n";
      int place = 0;
      for (const int value : {2 * net, net, pieces, 2 * net * pieces, net * pieces, 100 * net})
        text.replace('%' + QString::number(++place), QString::number(value));
      readPriceList(parseSheets(text.toUtf8(), "q.csv"), scenario).applyTo(scenario);
      const Catalog buying = pricedCatalog(scenario, PriceLevel::Buying);
      QVERIFY2(buying.at("nvidia-sn5600").price.value == Money::fromAmount(net), layout);
    }
  }

  void aSuffixThatMakesAnotherPartIsNotDropped() {
    const Catalog& catalog = Catalog::shipped();
    const PartMatcher matcher(catalog);
    QCOMPARE(matcher.match("MSN4600C-CS2FC", {}).parts.at(0)->id, "nvidia-sn4600c");
    QCOMPARE(matcher.match("MCP7Y00-N01A", {}).length, Metres(1.5));
    for (const char* other : {"SN5600-3Y", "DCS-7060X6-64PE-FAN", "MMA4Z00-NS-R"})
      QVERIFY2(matcher.match(other, {}).parts.empty(), other);
  }

  void everyOrderingCodeNamesItsPartAndLength() {
    const Catalog& catalog = Catalog::shipped();
    const PartMatcher matcher(catalog);
    for (const Part* part : catalog.all()) {
      for (const OrderingCode& form : part->codes) {
        for (const QString& code : {form.code, form.alias, form.code.toLower() + '='}) {
          if (code.size() < 2) continue;
          const PartMatch found = matcher.match(code, part->vendor);
          QVERIFY2(found.parts == std::vector{part} && found.length == form.length,
                   qPrintable(code));
        }
      }
    }
    QCOMPARE(matcher.match("920-9N42F-00RI-7C0", "Mellanox").parts.at(0)->id, "nvidia-sn5600");
    QCOMPARE(matcher.match("A-O800-O800-1.5M", {}).length, Metres(1.5));
    QVERIFY(matcher.match("QSFP-400G-DR4", "FS").parts.empty());
    QVERIFY(matcher.match("DAC-QSFP-100G-1M", "FS").parts.empty());
  }

  void aHeadingMayScaleItsPricesAndNameTheirCurrency() {
    for (const auto& [table, amount, code] :
         {std::tuple("Part,Price (k$)\nSN5600,50.5", 50'500, "USD"),
          {"Part,List price (kEUR)\nSN5600,50", 50'000, "EUR"},
          {"Part,Price (USD '000)\nSN5600,50", 50'000, "USD"},
          {"Part,\"Price (per 1,000)\"\nSN5600,50000", 50, "USD"},
          {"型号,单价（万元）\nSN5600,35", 350'000, "CNY"},
          {"型号,单价(欧元)\nSN5600,35", 35, "EUR"},
          {"Part,Price (TWD)\nSN5600,35", 35, "TWD"},
          {"Part,Price/C\nSN5600,3500", 35, "USD"}}) {
      const PriceImport read = readPriceList(parseSheets(table, "q.csv"), emptyScenario());
      QVERIFY2(read.entries.at(0).listPrice == Money::fromAmount(amount, *currencyFromCode(code)),
               table);
    }
  }

  void whatMayMoveAPriceIsSaid() {
    for (const auto& [table, said] :
         {std::pair("Part,List,Discount,Extra discount\nSN5600,5,30%,10%", "“Extra discount”"),
          {"Part,Price (incl. VAT)\nSN5600,5", "includes tax"},
          {"Part,List,Discount\nSN5600,5,-30%", "minus sign"},
          {"Part,Qty,Total\nSN5600,2,500\nRebate,,-100", "line 3: the row takes an amount off"},
          {"Part,Description,Price\nSUP-3Y,SN5600,5", "no “SUP-3Y”"}}) {
      const FileReading reading;
      QCOMPARE(readPriceList(parseSheets(table, "q.csv", reading), emptyScenario()).entries.size(),
               1U);
      WEFT_CONTAINS(reading.account().assumed.join(' '), said);
    }
    QVERIFY(readPriceList(parseSheets("Part,List,Net\nSN5600,5,#REF!", "q.csv"), emptyScenario())
                .entries.empty());
  }

  void oneStrayDateDoesNotRefuseALog() {
    const SheetTable table(
        parseRecords("[{\"t\": 0, \"x\":\n  NaN},\n{\"t\": 5}, {\"t\": 1772445600}]", "r.json"),
        {timeColumnSpec("time")});
    const TimeColumn times = readTimeColumn(table, 0);
    QCOMPARE(times.secondsRead(), (std::vector{0.0, 5.0}));
    QVERIFY(times.lacksUnit && !times.hasDates);
  }

  void twoModelsAreTwoReplicas() {
    const FileReading reading;
    const QByteArray scrape =
        "vllm:num_requests_running{model_name=\"%\"} 8 1772445600000\n"
        "vllm:kv_cache_usage_perc{model_name=\"%\"} 0.2 1772445600000\n";
    readServingMetrics(
        parseRecords(QByteArray(scrape).replace('%', 'a') + scrape, "m.prom", reading));
    WEFT_CONTAINS(reading.account().assumed.join(' '), "2 pods, hosts or models");
  }

  void aCableSheetSaysWhatItCannotTell() {
    const FileReading reading;
    const CablePlan plan = readCableSheet(parseSheets(
        "Source,Destination,Port,Port,Qty\na,b,1,2,4\n#REF!,b,3,4,1\n", "c.csv", reading));
    QCOMPARE(plan.cables.size(), 1U);
    WEFT_CONTAINS(reading.account().assumed.join(' '),
                  "Column 4 is taken to go with “Destination”");
    WEFT_CONTAINS(reading.account().assumed.join(' '), "“Qty” is not read");
    const CablePlan shuffled =
        readCableSheet(parseSheets("Port,Destination,Port,Slot,Source\n7,b,1,ocp,a\n", "c.csv"));
    QCOMPARE(shuffled.cables.at(0).lower.port, "ocp/1");
  }

  void aLineOfOnesOwnIsBilled() {
    Scenario scenario = sizedAs("gpus=24");
    const Money before = takeInventory(scenario).bom.cost;
    const FileReading reading({.parts = {{"Freight", ReadChoices::ownLine}}});
    readPriceList(parseSheets("part,qty,price\nFreight,3,5\nFreight,1,5\n", "q.csv", reading),
                  scenario)
        .applyTo(scenario);
    QCOMPARE((takeInventory(scenario).bom.cost - before).amount(), 20.0);
  }

  void anInterfaceNamedByItsOpticIsAPort() {
    QString yaml = "model: X\ninterfaces:\n";
    for (int i = 1; i <= 32; ++i) yaml += QString("- {name: Eth1/%1, type: 400gbase-dr4}\n").arg(i);
    const Part part = parseNetBoxDeviceType(yaml, "x.yaml", Catalog::shipped()).part;
    QVERIFY(part.kind == PartKind::Switch && part.mainBank().cages == 32);
  }

  void metricsAreReadByTheirNames() {
    using enum Reading;
    QCOMPARE(pointIn("vllm-two-pods-staggered.csv"),
             (Readings{{Users, 32}, {TokensPerSecond, 1000}}));
    for (const char* input : {"vllm-timestamp-unix.csv", "vllm-short-names.csv"}) {
      QCOMPARE(pointIn(input).at(TokensPerSecond), 1500);
      QCOMPARE(pointIn(input).at(CacheUse), 0.2);
    }
    QCOMPARE(pointIn("vllm-scrape.prom"), (Readings{{Users, 32}, {CacheUse, 0.2}}));
    QCOMPARE(pointIn("dcgm-blank-value.csv").at(ComputeUse), 0.3);
    const FileReading reading;
    pointIn("vllm-mostly-failed.json", reading);
    WEFT_CONTAINS(reading.account().assumed.join(' '), "400 of 500 requests failed");
  }

  void enginesAddUpAndABadLineIsSkipped() {
    QString text;
    for (int second = 0; second < 3; ++second) {
      for (int engine = 0; engine < 2; ++engine) {
        text += QString(
                    "vllm:num_requests_running{engine=\"%1\"} 8 %2\n"
                    "vllm:generation_tokens_total{engine=\"%1\"} %3 %2\n")
                    .arg(engine)
                    .arg(1'772'445'600'000LL + 1000LL * second)
                    .arg(100 * second);
      }
    }
    const FileReading reading;
    const std::vector<Readings> points =
        readServingMetrics(parseRecords(text.toUtf8() + "cut{sho\n", "m.prom", reading));
    QCOMPARE(points.at(0), (Readings{{Reading::Users, 16}, {Reading::TokensPerSecond, 200}}));
    WEFT_CONTAINS(reading.account().ignored.join(' '), "line 13");
  }
};

WEFT_TEST(AccountsTest)

}  // namespace weft::test

#include "accounts_test.moc"
