#include <QLineEdit>
#include <QTemporaryDir>

#include "model/core/files.h"
#include "model/core/format.h"
#include "model/io/store/project_file.h"
#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/pages/catalog/catalog_dialogs.h"
#include "views/pages/racks/elevation_view.h"
#include "views/pages/racks/floor_view.h"
#include "views/widgets/table_view.h"

namespace weft {

class PurchasingTest : public QObject {
  Q_OBJECT

 private slots:
  void aLineSelectsWhatItCountsAndTakesAPrice() {
    test::Desk desk("gpus=24 margin=20");
    desk.window.showPage("bom");
    test::Desk::settle();
    auto& table = desk.find<TableView>("bom-lines");
    const QModelIndex leaves = table.model()->index(1, 0, table.model()->index(0, 0));
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(leaves).center());
    QVERIFY(desk.document.selection().contains(sized::leaves));
    WEFT_CONTAINS(desk.text("bom-why"), "share each leaf");

    const Money before = desk.document.inventory()->bom.cost;
    test::Desk::typeInNextDialog("54250");
    desk.clickButton("bom-set-price");
    test::Desk::settle();
    QCOMPARE((before - desk.document.inventory()->bom.cost).amount(), 2 * (55'250 / 0.8 - 54'250));

    const auto heading = [&] { return table.model()->headerData(5, Qt::Horizontal).toString(); };
    QCOMPARE(heading(), "Power");
    desk.run("showBuyingPrices");
    QCOMPARE(heading(), "Buying price");
    desk.document.changeView([](ViewOptions& view) { view.isPresenting = true; });
    QCOMPARE(heading(), "Power");
  }

  void theNewCatalogIsListedBeforeItIsTaken() {
    test::Desk desk("gpus=24");
    desk.document.editProject("Open", [](Project& project, int& /*current*/) {
      project = loadProject(test::sourceFile("tests/model/formats/version-1.weft"));
    });
    test::Desk::settle();
    const Money before = desk.document.inventory()->bom.cost;
    QString summary;
    test::Desk::inNextDialog([&](QWidget& dialog) {
      test::Desk::settle();
      summary = desk.find<QLabel>("catalog-summary", &dialog).text();
      desk.find<QPushButton>("take-catalog", &dialog).click();
    });
    offerNewCatalog(desk.document, &desk.window);
    test::Desk::settle();
    WEFT_CONTAINS(summary, "from " + formatMoneyExact(before) + " to " +
                               formatMoneyExact(desk.document.inventory()->bom.cost));
    QVERIFY(desk.document.inventory()->bom.orderableShare() > 0.5);
  }

  void aDeviceIsDraggedToAnotherRack() {
    test::Desk desk("gpus=24");
    desk.window.showPage("racks");
    test::Desk::settle();
    auto& elevation = desk.find<ElevationView>("elevation");
    const auto& floor = desk.find<FloorView>("floor");
    QTest::mousePress(&elevation, Qt::LeftButton, {}, elevation.rectOf(0).center().toPoint());
    QTest::mouseRelease(
        &elevation, Qt::LeftButton, {},
        elevation.mapFromGlobal(floor.mapToGlobal(floor.rectOf({1, 0}).center().toPoint())));
    test::Desk::settle();
    QCOMPARE(desk.document.inventory()->facility.rackOf(0).name, "B01");
    desk.clickButton("put-back");
    test::Desk::settle();
    QCOMPARE(desk.document.inventory()->facility.racks.size(), 1U);
  }

  void aPriceListIsShownBeforeItIsTaken() {
    test::Desk desk("gpus=24");
    const QTemporaryDir folder;
    writeFileAtomically(folder.filePath("list.csv"), "Part;Price\nSN5600;50250,00\nSN0;1\n");
    QString facts;
    const Money before = desk.document.inventory()->bom.cost;
    QString summary;
    test::Desk::inNextDialog([&](QWidget& dialog) {
      test::Desk::settle();
      summary = desk.find<QLabel>("price-summary", &dialog).text();
      facts = desk.find<QLabel>("price-veil", &dialog).text();
      desk.find<QPushButton>("take-prices", &dialog).click();
    });
    showPriceImport(desk.document, &desk.window, folder.filePath("list.csv"));
    test::Desk::settle();
    QCOMPARE(summary, "Matched: 1. Not taken: 1.");
    WEFT_CONTAINS(facts, "The prices are read as USD. Lines that are not taken: 3.");
    QCOMPARE((before - desk.document.inventory()->bom.cost).amount(), 10'000.0);
  }

  void thePartsEditorAddsAPart() {
    test::Desk desk("gpus=24");
    test::Desk::inNextDialog([&](QWidget& dialog) {
      desk.find<QPushButton>("part-copy", &dialog).click();
      test::Desk::settle();
      auto& model = desk.find<QLineEdit>("model", &dialog);
      model.selectAll();
      QTest::keyClicks(&model, "X1");
      QTest::keyClick(&model, Qt::Key_Return);
      dialog.close();
    });
    desk.run("parts-editor");
    QCOMPARE(desk.document.scenario().catalog.at("own-1").model, "X1");
  }
};

WEFT_TEST(PurchasingTest)

}  // namespace weft

#include "purchasing_test.moc"
