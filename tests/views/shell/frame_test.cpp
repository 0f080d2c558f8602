#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>

#include "model/core/integers.h"
#include "model/editing/variants.h"
#include "model/io/store/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "tests/views/driver/desk.h"
#include "views/shell/page_list.h"
#include "views/style/icons.h"
#include "views/widgets/table_view.h"

namespace weft::test {

class FrameTest : public QObject {
  Q_OBJECT

  static QRect placeOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
  }
  static bool isInSight(const QWidget& widget) { return !widget.visibleRegion().isEmpty(); }
  static void shrink(Desk& desk) {
    desk.window.resize(1366, 768);
    Desk::settle();
  }
  static void addVariants(Desk& desk, int all) {
    desk.document.editProject("Variants", [all](Project& project, int& shown) {
      while (countOf(project.variants) < all)
        shown = addVariant(project, 0, "Spectrum-X with two planes", {});
    });
    Desk::settle();
  }

 private slots:
  void theCanvasHasHalfTheWindow() {
    Desk desk("gpus=64");
    QCOMPARE(desk.window.size(), QSize(1600, 1000));
    QVERIFY(isInSight(desk.window.inspector()) && isInSight(desk.find<QWidget>("heatmap")));
    QVERIFY2(desk.canvas.width() * desk.canvas.height() >= 1600 * 1000 / 2,
             qPrintable(QString("%1 × %2").arg(desk.canvas.width()).arg(desk.canvas.height())));
  }

  void noToolMovesTheCanvas() {
    Desk desk("gpus=64");
    const QRect place = placeOf(desk.canvas);
    const QPoint leaf = desk.at("leaf");
    QStringList buttons{"partsButton"};
    for (const ToolSpec& tool : Extension<ToolSpec>::all())
      buttons << QString(tool.name) + "-button";
    for (const QString& button : buttons) {
      desk.clickButton(button);
      QVERIFY2(desk.find<QAbstractButton>(button).isChecked(), qPrintable(button));
      QVERIFY2(!desk.find<QAbstractButton>(button).icon().isNull(), qPrintable(button));
      QCOMPARE(placeOf(desk.canvas), place);
      QCOMPARE(desk.at("leaf"), leaf);
    }
  }

  void pagesFollowTheDealAndFoldToTheirIcons() {
    Desk desk("gpus=16");
    QStringList titles;
    for (const PageSpec& page : allPages()) {
      titles << desk.find<QPushButton>(QString("page-") + page.name).text().trimmed();
      QVERIFY2(!iconNamed(page.name).isNull(), page.name);
    }
    QCOMPARE(titles.join(' '),
             "Topology Racks Addresses Training Serving Collectives Transport Tests "
             "Bill Growth Quote Compare Search Audit");
    shrink(desk);
    QCOMPARE(desk.find<QPushButton>("page-racks").text(), "");
    desk.clickButton("foldPages");
    QCOMPARE(desk.find<QPushButton>("page-racks").text().trimmed(), "Racks");
  }

  void panelsFoldAwayAndComeBack() {
    Desk desk("gpus=64");
    const QRect place = placeOf(desk.canvas);
    for (const char* handle : {"sideHandle", "bottomHandle"}) desk.clickButton(handle);
    QVERIFY(!isInSight(desk.window.inspector()) && !isInSight(desk.find<QWidget>("heatmap")));
    QVERIFY(desk.canvas.width() > place.width() + 250 &&
            desk.canvas.height() > place.height() + 100);
    for (const char* handle : {"sideHandle", "bottomHandle"}) {
      QVERIFY(isInSight(desk.find<QWidget>(handle)));
      desk.clickButton(handle);
    }
    QCOMPARE(placeOf(desk.canvas), place);

    desk.clickButton("page-bom");
    QVERIFY(!isInSight(desk.window.inspector()));
    desk.clickButton("page-topology");
    QCOMPARE(placeOf(desk.canvas), place);
  }

  void thePartsAreOfferedOnAnEmptyCanvasAndOnRequest() {
    Desk desk;
    auto& search = desk.find<QLineEdit>("partSearch");
    desk.enter("gpus", "64");
    QVERIFY(!search.isVisible());
    desk.canvas.setFocus();
    desk.press("P");
    QVERIFY(search.hasFocus());
    desk.press("Esc");
    QVERIFY(!search.isVisible() && desk.canvas.hasFocus());
  }

  void presentShowsTheDrawingAndTheFiveMetricsUntilEscape() {
    Desk desk("gpus=64");
    desk.run("showBuyingPrices");
    QVERIFY(desk.document.view().revealsBuying());
    desk.run("fail");
    desk.clickButton("page-bom");
    desk.clickButton("presentButton");
    QVERIFY(desk.window.findChild<QAction*>("select")->isChecked());
    QVERIFY(desk.window.isFullScreen() && desk.canvas.isVisible());
    QVERIFY(desk.canvas.width() > desk.window.width() - 20);
    for (const char* name : {"jct", "loss", "cost", "power", "acceptance"})
      QVERIFY(isInSight(desk.find<QLabel>(QString("score-") + name)));
    for (const char* name : {"findings", "heatmap", "pageList", "partsButton", "handOver"})
      QVERIFY2(!desk.window.findChild<QWidget*>(name)->isVisible(), name);
    QVERIFY(!desk.document.view().revealsBuying());

    desk.press("Esc");
    QVERIFY(!desk.window.isFullScreen() && isInSight(desk.window.inspector()));
    QVERIFY(!desk.document.view().revealsBuying());
  }

  void twelveVariantsFitASmallScreen() {
    Desk desk("gpus=8");
    shrink(desk);
    addVariants(desk, 12);
    QCOMPARE(desk.window.width(), 1366);
    int right = 0;
    for (const char* name : {"projectName", "variant0", "variant11", "moreVariants", "whatIfButton",
                             "undo-button", "presentButton", "handOver"}) {
      const auto& widget = desk.find<QWidget>(name);
      QVERIFY2(placeOf(widget).left() > right, name);
      QVERIFY2(widget.width() >= widget.sizeHint().width(), name);
      right = placeOf(widget).right();
    }
    QMenu& more = *desk.find<QPushButton>("moreVariants").menu();
    emit more.aboutToShow();
    more.actions().at(9)->trigger();
    QVERIFY(desk.find<QPushButton>("variant9").isChecked());
  }

  void everyMenuFitsASmallScreen() {
    const Desk desk("gpus=8");
    for (const QMenu* menu : desk.window.findChildren<QMenu*>()) {
      int height = 0;
      for (QAction* action : menu->actions()) height += menu->actionGeometry(action).height();
      QVERIFY2(height < 720, qPrintable(menu->title()));
    }
  }

  void fourVariantsAreComparedWithoutScrollingOnASmallScreen() {
    Desk desk("gpus=16");
    shrink(desk);
    addVariants(desk, 4);
    desk.clickButton("page-compare");
    const auto& table = desk.find<TableView>("decisionTable");
    const QModelIndex last = table.model()->index(table.model()->rowCount() - 1, 4);
    QVERIFY(last.isValid());
    QVERIFY(table.viewport()->visibleRegion().boundingRect().contains(table.visualRect(last)));

    const int oneLine = table.header()->height();
    desk.document.editProject("Rename", [](Project& project, int&) {
      renameVariant(project, 0, "A Huawei Atlas 800T A2 on CloudEngine, in two rooms");
    });
    Desk::settle();
    QVERIFY(table.header()->height() > oneLine + 10);
  }

  void theTopBarKeepsTheProjectsNameOnceItIsSaved() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("draft-3.weft");
    saveProject(Project::of(sizedAs("gpus=8 name=Aurora")), path);
    Desk desk;
    desk.window.files().open(path);
    Desk::settle();
    QCOMPARE(desk.document.path(), path);
    QCOMPARE(desk.text("projectName"), "Aurora");
  }
};

WEFT_TEST(FrameTest)

}  // namespace weft::test

#include "frame_test.moc"
