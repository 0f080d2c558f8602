#include <QTabWidget>

#include "model/core/settings/congestion_settings.h"
#include "model/editing/drills.h"
#include "model/sizing/sizing.h"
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
    QVERIFY(desk.text("transport-verdict").startsWith("The network is lossless"));
    const Chart& queue = desk.find<ChartView>("incast-queue").chart();
    QVERIFY(std::get<XyPlot>(queue.content).series.at(0).points.size() > 100);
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

  void bothTrafficPagesFollowTheFailuresInForce() {
    Desk desk("gpus=32 model=llama-3.1-8b transport=roce");
    desk.window.showPage("collectives");
    Desk::settle();
    WEFT_CONTAINS(desk.text("trafficSummary"), "on 32 GPUs");
    const auto fabric = desk.document.currentFabric();
    desk.document.edit("Fail", [&](Scenario& scenario) {
      setDrill(scenario, {{failureOfDevice(*fabric, fabric->devicesOf(sized::servers).first)}});
    });
    Desk::settle();
    WEFT_CONTAINS(desk.text("trafficSummary"), "on 24 GPUs");
    WEFT_CONTAINS(desk.text("trafficFailures"), "Failures in force: 1.");
    openTab(desk, 0);
    WEFT_CONTAINS(desk.text("transport-verdict"), "Failures in force: 1.");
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
