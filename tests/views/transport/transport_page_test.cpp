#include <QTabWidget>

#include "model/core/settings/congestion_settings.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/widgets/chart_view.h"

namespace weft::test {

class TransportPageTest : public QObject {
  Q_OBJECT

  static void openTab(Desk& desk, int tab) {
    desk.window.showPage("transport");
    Desk::settle();
    desk.find<QTabWidget>("transport-tabs").setCurrentIndex(tab);
    Desk::settle();
  }

 private slots:
  void followsTheSettings() {
    Desk desk("gpus=16 transport=roce");
    openTab(desk, 0);
    QVERIFY(desk.text("transport-verdict").startsWith("Lossless"));
    QVERIFY(desk.find<Plot>("incast-queue").content().series.at(0).points.size() > 100);
    desk.enter("headroom-kb", "20");
    Desk::settle();
    QVERIFY(desk.text("transport-verdict").startsWith("Not lossless"));
  }

  void tunesInOneStepOfTheHistory() {
    Desk desk("gpus=16 transport=roce");
    openTab(desk, 3);
    desk.clickButton("tune");
    Desk::settle();
    desk.clickButton("apply-tuning");
    QVERIFY(desk.document.scenario().settings.isSet(setting::ecnKmin));
    desk.document.history().undo();
    QVERIFY(!desk.document.scenario().settings.isSet(setting::ecnKmin));
  }

  void putsCountersAndCyclesOnTheCanvas() {
    Desk desk(
        "servers=32 gpus-per-server=1 nics-per-server=1 transport=roce wiring=tor switch-ports=16 "
        "servers-per-leaf=8 oversubscription=4 spines=2");
    openTab(desk, 1);
    desk.find<QComboBox>("counted-traffic").setCurrentIndex(1);
    Desk::settle();
    desk.clickButton("show-counter");
    QVERIFY(desk.document.view().custom->values.fullScale > 150e3);
    openTab(desk, 2);
    desk.clickButton("draw-cycle");
    Desk::settle();
    QCOMPARE(desk.document.view().traced.size(), 4U);
  }
};

WEFT_TEST(TransportPageTest)

}  // namespace weft::test

#include "transport_page_test.moc"
