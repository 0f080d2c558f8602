#include <xlsxwriter.h>

#include <QStringEncoder>

#include "model/io/sheets/sheet_table.h"
#include "tests/support/harness.h"

namespace weft::test {
namespace {

const std::vector<ColumnSpec> priceColumns{{"Part", {"part", "sku"}, true},
                                           {"Price", {"unit price", "price"}, true}};

QString pricesIn(std::vector<Sheet> sheets) {
  const SheetTable table(std::move(sheets), priceColumns);
  QStringList found;
  for (const SheetRow& row : table.rows()) {
    found << table.text(row, 0) + '=' + QString::number(table.number(row, 1).value_or(-1));
  }
  return found.join(' ');
}

QString pricesIn(const QByteArray& bytes) {
  return pricesIn(parseSheets(bytes, "p.csv"));
}

}  // namespace

class SheetsTest : public QObject {
  Q_OBJECT

 private slots:
  void readsAFileHoweverItWasSaved() {
    const QString clean = "Part,Price\nCâble,1234.5\n01,2\n";
    const QList<QByteArray> files{
        clean.toUtf8(),
        "\xEF\xBB\xBF" + clean.toUtf8().replace("\n", "\r\n"),
        clean.toLatin1().replace('\n', '\r'),
        QStringEncoder(QStringEncoder::Utf16LE)(clean),
        QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(clean),
        "Prices, May\n\n SKU ; UNIT_PRICE (EUR)\n;\nCâble;1.234,50 €\n=\"01\";2",
        "sep=|\nprice|part\n1 234,5|Câble\nprice|part\n2|01\n",
        "Part\tPrice\n\"Câble\"\t\"$1,234.50\"\n01\t2e0\n"};
    for (const QByteArray& file : files) QCOMPARE(pricesIn(file), "Câble=1234.5 01=2");
  }

  void settlesAThousandsSeparatorOrRefuses() {
    QCOMPARE(pricesIn("part;price\na;1.234\nb;2,5\n"), "a=1234 b=2.5");
    QCOMPARE(pricesIn("part,price\na,\"1,234\"\nb,n/a\n"), "a=1234 b=-1");
    WEFT_CONTAINS(errorOf([] { pricesIn("part;price\na;1.234\n"); }), "line 2: “1.234” may");
  }

  void namesTheLineOfAFault() {
    WEFT_CONTAINS(errorOf([] { pricesIn("part,price\n\"a\nb\",1\n\nc,1.2.3\n"); }), "line 5");
    WEFT_CONTAINS(errorOf([] { pricesIn("part,price\n\"a,1\nb,2\n"); }), "line 2: a quotation");
    WEFT_CONTAINS(errorOf([] { pricesIn("part,cost\na,1\n"); }), "no column holds “Price”");
    WEFT_CONTAINS(errorOf([] { pricesIn(""); }), "empty");
    WEFT_CONTAINS(errorOf([] { pricesIn(QByteArray(5000, ',') + "x"); }), "limit");
    WEFT_CONTAINS(errorOf([] { pricesIn("PK\x03\x04 cut short"); }), "damaged");
  }

  void findsTheTableInAWorkbook() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("p.xlsx");
    lxw_workbook* book = workbook_new(qPrintable(path));
    worksheet_write_string(workbook_add_worksheet(book, "Cover"), 0, 0, "Offer", nullptr);
    lxw_worksheet* sheet = workbook_add_worksheet(book, "List");
    lxw_format* date = workbook_add_format(book);
    format_set_num_format(date, "dd/mm/yyyy");
    worksheet_write_string(sheet, 2, 1, "Part", nullptr);
    worksheet_write_string(sheet, 2, 3, "Price", nullptr);
    worksheet_write_string(sheet, 4, 1, "01", nullptr);
    worksheet_write_formula_num(sheet, 4, 3, "=1+0.234", nullptr, 1.234);
    worksheet_write_number(sheet, 4, 4, 45658.5, date);
    workbook_close(book);
    QCOMPARE(pricesIn(readSheets(path)), "01=1.234");
    const SheetTable table = SheetTable::read(path, priceColumns);
    WEFT_CONTAINS(table.place(table.rows()[0]), "sheet List, row 5");
    QCOMPARE(table.rows()[0].cell(4), "2025-01-01 12:00:00.000");
  }

  void refusesAnArchiveThatBlowsUp() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("bomb.xlsx");
    lxw_workbook_options options{.constant_memory = LXW_TRUE};
    lxw_workbook* book = workbook_new_opt(qPrintable(path), &options);
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    const QByteArray filler(32000, 'x');
    for (int row = 0; row < 600; ++row) worksheet_write_string(sheet, row, 0, filler, nullptr);
    workbook_close(book);
    WEFT_CONTAINS(errorOf([&] { readSheets(path); }), "unpacks to more than the limit");
  }
};

WEFT_TEST(SheetsTest)

}  // namespace weft::test

#include "sheets_test.moc"
