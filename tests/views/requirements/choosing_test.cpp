#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>

#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "tests/support/harness.h"
#include "tests/views/requirements/forms_driver.h"

namespace weft::test {

class ChoosingTest : public QObject {
  Q_OBJECT

  static void typeInto(Desk& desk, QWidget& dialog, const QString& field, const QString& text) {
    auto& line = desk.find<QLineEdit>(field, &dialog);
    line.setFocus();
    line.selectAll();
    QTest::keyClicks(&line, text);
    Desk::settle();
  }

 private slots:
  void cleanup() { QSettings().clear(); }

  void aGroupIsOfferedThePartsThatTakeItsLinks() {
    Desk desk("gpus=256 switch=SN5600 networks=compute");
    desk.document.select({{desk.group("leaf").id}});
    QStringList fitting;
    QMap<QString, QString> reasons;
    inTableOf(desk, "part", [&](QWidget& dialog, QTreeView& table) {
      fitting = columnOf(table, 0);
      desk.find<QCheckBox>("showMisfits", &dialog).click();
      const QStringList names = columnOf(table, 0);
      const QStringList causes = columnOf(table, 6);
      for (int row = 0; row < names.size(); ++row) reasons[names[row]] = causes[row];
      dialog.close();
    });
    QVERIFY(fitting.contains("Arista 7060X6-64PE") && !fitting.contains("NVIDIA QM9700"));
    QCOMPARE(reasons["NVIDIA QM9700"], "Runs no Ethernet");
    QCOMPARE(reasons["NVIDIA SN4700"], "32 × 400G, where 128 are needed");
    QCOMPARE(desk.group("leaf").part, "nvidia-sn5600");
    pickFromTable(desk, "part", "5610");
    QCOMPARE(desk.group("leaf").part, "nvidia-sn5610");
    desk.document.select({});
    QCOMPARE(shownIn(desk, "switch"), "NVIDIA SN5610");
  }

  void theTableSortsByPriceAndShowsNoBuyingPrice() {
    Desk desk("gpus=16 discount=50 margin=50");
    Part own = Catalog::shipped().at("nvidia-sn5600");
    own.id = own.model = "bargain";
    own.price = {Money::fromAmount(900), "A quotation", false};
    desk.document.edit("Add a part", [&](Scenario& scenario) { scenario.catalog.add(own); });
    QStringList prices;
    inTableOf(desk, "switch", [&](QWidget& dialog, QTreeView& table) {
      constexpr int priceColumn = 5;
      const QHeaderView& header = *table.header();
      QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                        {header.sectionViewportPosition(priceColumn) + 20, 8});
      prices = columnOf(table, priceColumn);
      dialog.close();
    });
    prices.removeAll("–");
    QCOMPARE(prices.first(), "$900");
    QVERIFY(!prices.filter("≈").isEmpty());
  }

  void sixteenServersAreOneSearchAway() {
    Desk desk;
    desk.openParts();
    desk.type("hgx b200");
    QCOMPARE(desk.find<QListWidget>("parts").item(1)->text(), "NVIDIA HGX B200");
    desk.press("Tab");
    desk.type("16");
    desk.press("Return");
    QCOMPARE(desk.group("server").part, "nvidia-hgx-b200");
    QCOMPARE(desk.group("server").count, 16);
    QCOMPARE(desk.document.history().count(), 1);
  }

  void aNewDesignStartsFromABlueprint() {
    Desk desk;
    QStringList seen;
    Desk::inNextDialog([&](QWidget& dialog) {
      typeInto(desk, dialog, "gpus", "144");
      typeInto(desk, dialog, "rack-kw", "160");
      typeInto(desk, dialog, "blueprintSearch", "gb300 infiniband");
      seen << shownIn(desk, "switch", &dialog)
           << desk.find<QLabel>("previewServers", &dialog).text()
           << desk.find<QLabel>("blueprintSource", &dialog).text();
      QTest::mouseClick(&desk.find<QPushButton>("create", &dialog), Qt::LeftButton);
    });
    desk.run("new");
    QCOMPARE(seen.mid(0, 2), (QStringList{"NVIDIA Q3400-RA", "2"}));
    WEFT_CONTAINS(seen.last(), "reference architecture");
    const Settings& settings = desk.document.scenario().settings;
    QCOMPARE(settings.get(setting::blueprint), "nvl72-gb300-ib");
    QCOMPARE(settings.get(setting::rackPower), Watts(160e3));
    QCOMPARE(desk.document.inventory()->counts.gpus, 144);

    pickFromTable(desk, "blueprint", "gb300 spectrum");
    QCOMPARE(desk.group("leaf").part, "nvidia-sn5600");
  }

  void aRackScaleSystemIsAskedForInRacks() {
    Desk desk;
    QStringList seen;
    Desk::inNextDialog([&](QWidget& dialog) {
      typeInto(desk, dialog, "blueprintSearch", "gb300 spectrum");
      QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
      seen << (dialog.isVisible() ? dialog.focusWidget()->objectName() : "closed");
      if (isInSight(desk, "remark-gpus")) seen << "a size that nobody asked for";
      typeInto(desk, dialog, "gpus", "2 racks");
      typeInto(desk, dialog, "grow-to", "4 racks");
      QTest::mouseClick(&desk.find<QPushButton>("create", &dialog), Qt::LeftButton);
    });
    desk.run("new");
    QCOMPARE(seen, QStringList{"gpus"});
    QCOMPARE(desk.document.inventory()->counts.gpus, 144);
    QCOMPARE(desk.document.scenario().settings.get(setting::growTo), 288);
  }

  void aNewDesignIsPricedInTheCustomersCurrency() {
    Desk desk;
    QStringList costs;
    Desk::inNextDialog([&](QWidget& dialog) {
      typeInto(desk, dialog, "gpus", "16");
      auto& currency = desk.find<QComboBox>("currency", &dialog);
      QTest::keyClicks(&currency, "IDR");
      Desk::settle();
      costs << desk.find<QLabel>("previewCost", &dialog).text();
      typeInto(desk, dialog, "dollarRate", "16,500");
      costs << desk.find<QLabel>("previewCost", &dialog).text().left(3);
      QTest::mouseClick(&desk.find<QPushButton>("create", &dialog), Qt::LeftButton);
    });
    desk.run("new");
    QCOMPARE(costs, (QStringList{"Not priced", "IDR"}));
    QCOMPARE(desk.document.scenario().settings.stored()["exchange-rates"], "IDR 16500");
  }

  void anAcceleratorsOwnPortsAreOfferedOnlyWithIt() {
    const auto offersThem = [](const QString& settings) {
      Desk desk(settings);
      QStringList names;
      inTableOf(desk, "nic", [&](QWidget& dialog, QTreeView& table) {
        names = columnOf(table, 0);
        dialog.close();
      });
      return !names.filter("Ascend").isEmpty();
    };
    QVERIFY(!offersThem("gpus=16 networks=compute"));
    QVERIFY(offersThem("gpus=16 blueprint=huawei-ascend"));
  }

  void anEmptyCanvasIsStillOnOffer() {
    Desk desk("gpus=16");
    Desk::inNextDialog([&](QWidget& dialog) {
      QTest::mouseClick(&desk.find<QPushButton>("emptyCanvas", &dialog), Qt::LeftButton);
    });
    desk.run("new");
    QVERIFY(desk.document.design().groups.empty());
    QCOMPARE(desk.window.focusWidget(), &desk.find<QLineEdit>("partSearch"));
  }
};

WEFT_TEST(ChoosingTest)

}  // namespace weft::test

#include "choosing_test.moc"
