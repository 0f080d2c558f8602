#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include "model/core/format.h"
#include "model/core/settings/quote_settings.h"
#include "model/quote/firm.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/results/purchasing/bill_results.h"
#include "views/widgets/table_view.h"

namespace weft {

class QuotePageTest : public QObject {
  Q_OBJECT

  static void open(test::Desk& desk, const QString& page) {
    desk.window.showPage(page);
    test::Desk::settle();
  }

  /// Every text that the widget shows, without commas.
  static QString textsIn(const QWidget& widget) {
    QStringList texts;
    for (const QWidget* child : widget.findChildren<QWidget*>()) {
      if (!child->isVisible()) continue;
      texts << child->property("text").toString();
      const auto* table = qobject_cast<const QTreeView*>(child);
      if (table == nullptr) continue;
      for (QModelIndex row = table->model()->index(0, 0); row.isValid();
           row = table->indexBelow(row)) {
        for (int column = 0; column < table->model()->columnCount(); ++column)
          texts << row.siblingAtColumn(column).data().toString();
      }
    }
    return texts.join(' ').remove(',');
  }

 private slots:
  void pricesAreTypedDownTheBill() {
    test::Desk desk("gpus=24 margin=20");
    open(desk, "bom");
    auto& table = desk.find<TableView>("bom-lines");
    const auto cell = [&](int row, int column = unitPriceColumn) {
      return table.model()->index(row, column, table.model()->index(0, 0));
    };
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell(1, 0)).center());
    // Key by key, since the first one opens the editor.
    const auto typePrice = [&](const QString& text) {
      for (const QChar key : text) desk.type(key);
      desk.press("Return");
      test::Desk::settle();
    };
    const Money before = desk.document.inventory()->bom.cost;
    desk.press("F2");
    desk.press("Return");
    test::Desk::settle();
    QVERIFY(!desk.document.history().canUndo());

    typePrice("60,000.5");
    QCOMPARE(cell(1).data().toString(), "$60,000.50");
    // Two leaves, which were 55,250 ÷ 0.8 each.
    QCOMPARE(before - desk.document.inventory()->bom.cost, Money(2 * 906'200));

    typePrice("61000");
    QCOMPARE(cell(1).data().toString(), "$61,000.00");
    typePrice("6 apples");
    QCOMPARE(cell(1).data().toString(), "$61,000.00");

    desk.run("showBuyingPrices");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualRect(cell(1, buyingPriceColumn)).center());
    typePrice("40000");
    QCOMPARE(cell(1, buyingPriceColumn).data().toString(), "$40,000.00");
    QCOMPARE(cell(1).data().toString(), "$61,000.00");

    const auto halfType = [&](const QString& text) {
      for (const QChar key : text) desk.type(key);
    };
    halfType("7");
    desk.press("Esc");
    QCOMPARE(cell(1, buyingPriceColumn).data().toString(), "$40,000.00");
    halfType("41000");
    desk.run("zoomIn");
    QCOMPARE(desk.document.scenario().prices.entries.front().listPrice, Money::fromAmount(41000));
  }

  void aCommandKeepsAnAddressThatIsBeingTyped() {
    test::Desk desk("gpus=24");
    open(desk, "quote");
    auto& address = desk.find<QPlainTextEdit>("customer-address");
    address.setFocus();
    QTest::keyClicks(&address, "Jalan Merdeka 1");
    desk.window.findChild<QAction*>("showBuyingPrices")->trigger();
    QCOMPARE(desk.document.scenario().settings.get(setting::customerAddress), "Jalan Merdeka 1");
  }

  void buyingPricesAreHiddenUntilAskedFor() {
    // The switch lists at 55,250 and is bought for 34,807.50.
    test::Desk desk("gpus=24 discount=37 margin=23");
    open(desk, "bom");
    desk.clickButton("bom-terms");
    const auto seen = [&] {
      test::Desk::settle();
      QString texts = textsIn(desk.window);
      test::Desk::inNextDialog([&](QWidget& dialog) {
        texts += textsIn(dialog);
        dialog.close();
      });
      desk.run("parts-editor");
      QStringList secrets{"55250", "34807", "Margin", "Discount", "margin $"};
      secrets.removeIf([&](const QString& secret) { return !texts.contains(secret); });
      return secrets;
    };
    QCOMPARE(seen(), QStringList());
    desk.find<QCheckBox>("show-buying").click();
    QCOMPARE(seen().size(), 5);
    desk.document.changeView([](ViewOptions& view) { view.isPresenting = true; });
    QCOMPARE(seen(), QStringList());
  }

  void sellingAtCostIsSaidAndMendedOnTheQuotePage() {
    test::Desk desk("gpus=24 discount=37");
    open(desk, "quote");
    WEFT_CONTAINS(desk.text("quote-points"), "No margin is set");
    QVERIFY(!textsIn(desk.window).contains("Margin"));
    desk.run("showBuyingPrices");
    test::Desk::settle();
    desk.enter("margin", "12");
    test::Desk::settle();
    QVERIFY(!desk.text("quote-points").contains("No margin"));
  }

  void aQuoteIsWrittenSentAndRevised() {
    test::Desk desk("gpus=24");
    open(desk, "quote");
    const Money bill = desk.document.inventory()->bom.cost;
    QCOMPARE(desk.text("quote-total"), formatMoneyExact(bill));
    WEFT_CONTAINS(desk.text("quote-points"), "The customer is not named.");

    test::Desk::inNextDialog([&](QWidget& dialog) {
      QTest::keyClicks(&desk.find<QLineEdit>("line-name", &dialog), "Installation");
      auto& price = desk.find<QLineEdit>("line-price", &dialog);
      QTest::keyClicks(&price, "5,000x");
      QTest::keyClick(&price, Qt::Key_Return);
      WEFT_CONTAINS(desk.find<QLabel>("line-error", &dialog).text(), "is no price");
      QTest::keyClick(&price, Qt::Key_Backspace);
      QTest::keyClick(&price, Qt::Key_Return);
    });
    desk.clickButton("quote-add-line");
    desk.enter("quote-number", "Q-1");
    test::Desk::settle();
    QCOMPARE(desk.text("quote-total"), formatMoneyExact(bill + Money(500'000)));

    desk.clickButton("quote-sent");
    test::Desk::settle();
    WEFT_CONTAINS(desk.text("quote-state"), "Q-1 · sent on");
    desk.enter("tax", "100");
    test::Desk::settle();
    WEFT_CONTAINS(desk.text("quote-state"), "Q-1, revision 1 · not yet sent");
    QCOMPARE(desk.text("quote-total"), formatMoneyExact((bill + Money(500'000)) * 2));
  }

  void theFirmIsKeptForTheNextProject() {
    const QTemporaryDir folder;
    qputenv("WEFT_FIRM", folder.filePath("firm.json").toLocal8Bit());
    test::Desk desk("gpus=24 firm=Loom");
    open(desk, "quote");
    auto& address = desk.find<QPlainTextEdit>("firm-address");
    address.setFocus();
    QTest::keyClicks(&address, "1 Mill Lane");
    QTest::keyClick(&address, Qt::Key_Return);
    QTest::keyClicks(&address, "Leeds");
    QTest::keyClick(&address, Qt::Key_Tab);
    test::Desk::inNextDialog([&](QWidget& dialog) {
      desk.find<QPushButton>("firm-keep", &dialog).click();
      dialog.close();
    });
    desk.run("firm-data");
    QCOMPARE(loadFirm().blank().settings.get(setting::firmAddress), "1 Mill Lane\nLeeds");
    desk.document.history().undo();
    QCOMPARE(address.toPlainText(), "");
  }
};

WEFT_TEST(QuotePageTest)

}  // namespace weft

#include "quote_page_test.moc"
