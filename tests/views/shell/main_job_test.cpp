#include <QTemporaryDir>

#include "simengine/study/heatmap.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "tests/views/driver/desk.h"
#include "views/shell/page_list.h"

namespace weft {

class MainJobTest : public QObject {
  Q_OBJECT

  static QStringList headline(test::Desk& desk) {
    return {desk.text("score-jct"), desk.text("score-cost"), desk.text("score-power")};
  }

 private slots:
  void drawsSimulatesPricesUndoesAndReopens() {
    test::Desk desk;
    QCOMPARE(desk.text("score-jct"), "–");
    desk.drawLeafSpine(4, 4);
    desk.dragPart("SN2201", Network::OutOfBand, Role::Leaf);
    desk.press("C");
    for (const char* managed : {"server", "leaf", "spine"})
      desk.drag(desk.at(managed), desk.at("oob-leaf"));
    desk.press("V");

    const Evaluation before = desk.document.evaluator().latest();
    const QStringList shownBefore = headline(desk);
    QCOMPARE(before.inventory->counts, (Counts{32, 4, 4, 4, 0, 32, 32, 0, 4}));
    QCOMPARE(test::quantityOf(before.inventory->bom, PartKind::Switch, Network::OutOfBand), 1);
    QVERIFY(before.training() != nullptr);

    desk.click(desk.at("spine"));
    desk.enter("count", "2");
    const Evaluation halved = desk.document.evaluator().latest();
    QVERIFY(halved.inventory->bom.cost < before.inventory->bom.cost);
    QVERIFY(halved.training()->completion > before.training()->completion);
    QVERIFY(desk.text("score-cost") != shownBefore[1]);
    const Fabric& fabric = halved.inventory->fabric;
    const std::vector<int> hottest = hottestLinks(fabric, halved.training()->loads, 8);
    QCOMPARE(hottest.size(), 8U);
    for (const int link : hottest)
      QCOMPARE(fabric.devices[fabric.links[link].upper.device].role, Role::Spine);

    desk.click(desk.inLane(Network::Compute, Role::Spine));
    desk.press("Ctrl+Z");
    QCOMPARE(headline(desk), shownBefore);

    const QTemporaryDir folder;
    test::Desk::typeInNextDialog(folder.filePath("drawn.weft"));
    desk.press("Ctrl+S");
    QVERIFY(!desk.window.isWindowModified());

    test::Desk reopened;
    test::Desk::typeInNextDialog(folder.filePath("drawn.weft"));
    reopened.press("Ctrl+O");
    QCOMPARE(headline(reopened), shownBefore);
    const Evaluation after = reopened.document.evaluator().latest();
    QCOMPARE(after.inventory->bom.cost, before.inventory->bom.cost);
    QCOMPARE(after.training()->completion, before.training()->completion);
  }

  void aGpuCountDrawsTheFabric() {
    test::Desk desk;
    desk.enter("gpus", "256");
    QCOMPARE(desk.group("server").count, 32);
    QVERIFY(desk.text("score-jct") != "–");
    desk.enter("oversubscription", "lots");
    QVERIFY(desk.find<FieldForm>({}, &desk.window.inspector()).hasRefusedValue());
    QCOMPARE(desk.document.history().count(), 1);
  }

  void aForeignFileLeavesTheOpenProjectAlone() {
    test::Desk desk("gpus=64");
    const Project before = desk.document.project();
    QString message;
    test::Desk::inNextDialog([&](QWidget& dialog) {
      message = dialog.findChildren<QLabel*>().back()->text();
      dialog.close();
    });
    desk.window.files().open(test::sourceFile("CMakeLists.txt"));
    test::Desk::settle();
    WEFT_CONTAINS(message, "not a Weft project");
    QVERIFY(desk.document.project() == before);
  }

  void everyPageOpensOnAnEmptyAndOnASizedDesign() {
    for (const char* settings : {"", "gpus=16"}) {
      test::Desk desk(settings);
      for (const PageSpec& page : allPages()) {
        desk.clickButton(QString("page-") + page.name);
        QVERIFY2(page.make == nullptr ? desk.canvas.isVisible()
                                      : desk.find<QWidget>(page.name).isVisible(),
                 page.name);
        QVERIFY(!desk.window.grab().isNull());
        QVERIFY2(desk.window.minimumSizeHint().width() <= 1300 &&
                     desk.window.minimumSizeHint().height() <= 680,
                 page.name);
      }
    }
  }
};

WEFT_TEST(MainJobTest)

}  // namespace weft

#include "main_job_test.moc"
