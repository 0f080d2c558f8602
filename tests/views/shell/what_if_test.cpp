#include <QLineEdit>
#include <QMenu>

#include "model/core/settings/fabric_settings.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/table_view.h"

namespace weft::test {

class WhatIfTest : public QObject {
  Q_OBJECT

  static constexpr auto design = "gpus=128 switch-ports=16 placement=scattered networks=compute";

  static void whatIf(Desk& desk, const QString& change) {
    emit desk.find<QPushButton>("whatIfButton").menu()->aboutToShow();
    desk.run(change);
  }

 private slots:
  void aWhatIfIsOneClickAndShowsItsDifference() {
    Desk desk(design);
    const QString cost = desk.text("score-cost");
    whatIf(desk, "oversubscription=4");
    QCOMPARE(desk.document.project().variants.back().name, "B 4:1");
    QVERIFY(desk.text("change-cost").startsWith("−$"));
    QCOMPARE(desk.text("change-jct"), "about the same");  // hashing alone varies it by more
    whatIf(desk, "balancing=spray");

    desk.window.showPage("compare");
    Desk::settle();
    WEFT_CONTAINS(desk.text("decision"), "passes every check and test");
    QCOMPARE(desk.find<TableView>("decisionTable").model()->rowCount(), 6);
    desk.clickButton("compareView2");
    WEFT_CONTAINS(desk.text("verdicts"), "B 4:1 saves $");
    WEFT_CONTAINS(desk.text("verdicts"), "It differs in 2 things");
    QCOMPARE(desk.find<TableView>("comparison").model()->columnCount(), 4);

    desk.run("deleteVariant");
    QCOMPARE(desk.text("score-cost"), cost);
  }

  void anotherVendorComesAsItsBlueprintHasIt() {
    Desk desk("blueprint=nvl72-gb300-ethernet gpus=72");
    const auto tryEntry = [&](const QString& subject, const QString& title) {
      desk.document.showVariant(0);
      QMenu* menu = desk.find<QPushButton>("whatIfButton").menu();
      emit menu->aboutToShow();
      for (const QMenu* submenu : menu->findChildren<QMenu*>()) {
        for (QAction* entry : submenu->actions()) {
          if (submenu->title() == subject && entry->text().contains(title)) entry->trigger();
        }
      }
      Desk::settle();
      const QMap<QString, QString> stored = desk.document.scenario().settings.stored();
      return stored["blueprint"] + ' ' + stored["server"];
    };
    QCOMPARE(tryEntry("Vendor", "Arista"), "arista GB300 NVL72");
    QCOMPARE(tryEntry("Transport", "InfiniBand"), "nvl72-gb300-ib GB300 NVL72");
    QCOMPARE(tryEntry("Blueprint", "Cisco"), "cisco GB300 NVL72");
    QCOMPARE(tryEntry("Blueprint", "B200"), "nvl72-gb300-ethernet GB300 NVL72");  // not on offer
    QCOMPARE(desk.document.project().variants[0].name, "A NVIDIA GB300 NVL72 on Spectrum-X");
    QCOMPARE(desk.document.project().variants[1].name, "B Arista Etherlink, leaf and spine");
    QCOMPARE(desk.find<QPushButton>("variant0").text(), "A … Spectrum-X");

    desk.document.showVariant(1);
    whatIf(desk, "oversubscription=2");
    QCOMPARE(desk.document.project().variants.back().name.mid(2),
             "Arista Etherlink, leaf and spine, 2:1");
  }

  void whatIsBeingTypedStaysInItsVariant() {
    Desk desk("gpus=64");
    whatIf(desk, "transport=ib");
    auto& gpus = desk.find<QLineEdit>("gpus");
    gpus.setFocus();
    gpus.selectAll();
    desk.type("128");
    desk.clickButton("variant0");
    desk.canvas.setFocus();
    QCOMPARE(desk.document.project().scenario(0).settings.get(setting::gpus), 64);
    QCOMPARE(desk.document.project().scenario(1).settings.get(setting::gpus), 128);
  }

  void aSlowerVariantSaysByHowMuch() {
    Desk desk(QString(design) + " balancing=adaptive");
    const Seconds before = desk.document.evaluator().complete().training()->completion;
    whatIf(desk, "oversubscription=4");
    const Seconds after = desk.document.evaluator().complete().training()->completion;
    QCOMPARE(desk.text("change-jct"), QString("+%1 %").arg(100 * (after / before - 1), 0, 'f', 1));
  }

  void aSettingIsFoundAndChangedInEveryVariant() {
    Desk desk(design);
    whatIf(desk, "oversubscription=4");
    desk.find<QLineEdit>("settingSearch").setText("rack power");
    desk.enter("rack-kw", "30");
    desk.find<QCheckBox>("everyVariant").click();
    desk.find<QLineEdit>("settingSearch").setText("gpus");
    desk.enter("gpus", "64");
    const auto stored = [&](int variant, const QString& key) {
      return desk.document.project().scenario(variant).settings.text(settingByKey(key));
    };
    QCOMPARE(stored(0, "rack-kw") + ' ' + stored(1, "rack-kw"), "40 30");
    QCOMPARE(stored(0, "gpus") + ' ' + stored(1, "gpus"), "64 64");
    QCOMPARE(stored(1, "oversubscription"), "4");
  }

  void theHeatmapShowsTheHottestTier() {
    const auto rowsOf = [](const QString& settings) {
      const Desk desk(settings);
      return desk.document.evaluator().complete().simulation->heatmap.rowRole;
    };
    QCOMPARE(rowsOf("gpus=24"), Role::Leaf);
    QCOMPARE(rowsOf(design), Role::Spine);
    QCOMPARE(
        rowsOf(
            "gpus=256 switch-ports=16 placement=scattered balancing=spray core-oversubscription=4"),
        Role::Core);
  }

  void aFixIsPricedAppliedAndUndone() {
    Desk desk(QString(design) + " oversubscription=4");
    const Project before = desk.document.project();
    const Money cost = desk.document.inventory()->bom.cost;
    auto& card = desk.find<QWidget>("oversubscribed");
    WEFT_CONTAINS(desk.find<QLabel>("price", &card).text(), "\n+$");
    QTest::mouseClick(&desk.find<QPushButton>("fix", &card), Qt::LeftButton);
    Desk::settle();
    QVERIFY(desk.document.inventory()->bom.cost > cost);
    desk.run("undo");
    QVERIFY(desk.document.project() == before);
  }

  void aPointOfASweepBecomesAVariantWithItsResults() {
    Desk desk(design);
    desk.window.showPage("sweep");
    desk.clickButton("runSweep");
    QCOMPARE(desk.find<TableView>("sweepTable").model()->rowCount(), 16);
    auto& plot = desk.find<ChartView>("sweepPlot");
    const Point cheapest = std::get<XyPlot>(plot.chart().content).series[2].points.front();
    QTest::mouseClick(&plot, Qt::LeftButton, {}, plot.areaOf(cheapest.id).center().toPoint());
    Desk::settle();
    QCOMPARE(desk.document.variant(), 1);
    WEFT_NEAR(desk.document.inventory()->bom.cost.amount(), cheapest.x, 0.01);

    desk.choose("find", "fastest");
    desk.enter("budget", "$1,000");
    desk.clickButton("runSweep");
    WEFT_CONTAINS(desk.text("sweepVerdict"), "No design stays within the budget");
  }
};

WEFT_TEST(WhatIfTest)

}  // namespace weft::test

#include "what_if_test.moc"
