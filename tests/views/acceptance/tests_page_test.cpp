#include <algorithm>

#include <QSlider>
#include <QTabWidget>
#include <QTest>

#include "model/editing/drills.h"
#include "simengine/study/drill_result.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/pages/acceptance/test_runner.h"
#include "views/widgets/table_view.h"

namespace weft::test {

class TestsPageTest : public QObject {
  Q_OBJECT

  const QString design_ = "gpus=64 switch-ports=16 wiring=tor balancing=spray model=llama-3.1-8b ";

  static void awaitTests(Desk& desk) {
    QTRY_VERIFY_WITH_TIMEOUT(TestRunner::of(desk.document).isCurrent(), 60000);
    Desk::settle();
  }

  static void clickRow(Desk& desk, const QString& table, int row) {
    auto& view = desk.find<TableView>(table);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(row, 0)).center());
    Desk::settle();
  }

  static Seconds completion(Desk& desk) {
    Desk::settle();
    return desk.document.evaluator().complete().training()->completion;
  }

 private slots:
  void theScoreboardFollowsEditsAndThresholds() {
    Desk desk(design_);
    awaitTests(desk);
    QCOMPARE(desk.text("score-acceptance"), "6 of 6 pass");
    desk.window.showPage("tests");
    clickRow(desk, "test-list", 3);
    const auto first = desk.document.study().known<Acceptance>();
    desk.enter("accept-latency-us", "4");
    QVERIFY(TestRunner::of(desk.document).isCurrent());
    WEFT_CONTAINS(desk.text("note-acceptance"), "latency fails");
    QVERIFY(first != nullptr && desk.document.study().known<Acceptance>() == first);

    desk.document.set("Thin", {{"oversubscription", "3"}});
    QVERIFY(!desk.find<QLabel>("score-acceptance").isEnabled());
    awaitTests(desk);
    clickRow(desk, "test-list", 1);
    WEFT_CONTAINS(desk.text("test-verdict"), "oversubscribed");
    desk.clickButton("show-cause");
    QVERIFY(desk.canvas.isVisible() && !desk.document.view().traced.empty());
  }

  void thePageOpensOnAFailedTestWithItsPricedFix() {
    Desk desk(design_ + "oversubscription=3");
    awaitTests(desk);
    const Money before = desk.document.inventory()->bom.cost;
    desk.window.showPage("tests");
    Desk::settle();
    WEFT_CONTAINS(desk.text("test-verdict"), "oversubscribed");
    WEFT_CONTAINS(desk.text("test-fix-price"), "Then 6 of 6 tests pass.");
    WEFT_CONTAINS(desk.text("test-fix-price"), "Cost: +$");
    desk.clickButton("test-fix");
    awaitTests(desk);
    WEFT_CONTAINS(desk.text("score-acceptance"), "6 of 6");
    QVERIFY(before < desk.document.inventory()->bom.cost);
  }

  void theSimulationNeverWaitsForTheTests() {
    Desk desk(design_ + "seed=77");
    TestRunner& runner = TestRunner::of(desk.document);
    bool wasEarly = false;
    const QObject scope;
    connect(&runner, &TestRunner::changed, &scope,
            [&] { wasEarly |= runner.isBusy() && desk.document.evaluator().isSimulationStale(); });
    desk.document.set("Seed", {{"seed", "78"}});
    QVERIFY(!runner.isBusy());
    connect(&runner, &TestRunner::changed, &scope, [&, isFirst = true]() mutable {
      if (runner.isBusy() && std::exchange(isFirst, false)) runner.stop();
    });
    desk.window.showPage("tests");
    Desk::settle();
    QVERIFY(!wasEarly && !runner.isCurrent() &&
            desk.document.evaluator().complete().training() != nullptr);
    desk.clickButton("run-tests");
    awaitTests(desk);
  }

  void theFailToolMovesHeatAndJobTime() {
    Desk desk(design_);
    const Seconds usual = completion(desk);
    desk.run("fail");
    Desk::settle();
    desk.click(desk.at("spine", 1));
    QVERIFY(completion(desk) > usual);
    QCOMPARE(desk.document.view().crossedOut.size(), 1U);
    WEFT_CONTAINS(desk.text("failure-story"), "spine-2 is down. Traffic reroutes");

    desk.choose("failure-stage", "1");
    QCOMPARE(std::ranges::max(desk.document.view().custom->values.ofLink), 0);
    desk.choose("failure-stage", "2");
    QVERIFY(std::ranges::max(desk.document.view().custom->values.ofLink) > 0.9);
    desk.find<QSlider>("failure-moment").setValue(80);
    QCOMPARE(desk.document.scenario().drill.moment, 0.8);

    Desk::settle();
    desk.click(desk.at("spine", 1));
    QCOMPARE(completion(desk), usual);
    QVERIFY(desk.document.view().crossedOut.empty() && !desk.document.view().custom);
    desk.document.history().undo();
    QVERIFY(completion(desk) > usual);
  }

  void linksFlapAndScenariosAreSaved() {
    Desk desk(design_);
    const Seconds usual = completion(desk);
    desk.run("fail");
    Desk::settle();
    desk.choose("failure-kind", "flap");
    const auto wire = std::ranges::find_if(desk.canvas.marks().wires, [&](const WireMark& mark) {
      return desk.document.design().group(mark.bundle->upper)->role == Role::Spine;
    });
    desk.click(wire->line.center().toPoint());
    const Seconds flapping = completion(desk);
    QCOMPARE(desk.document.evaluator().complete().simulation->drill->effect.impact,
             JobImpact::Stalls);
    Desk::typeInNextDialog("Bad optic");
    desk.clickButton("save-failures");
    desk.clickButton("repair-all");
    QCOMPARE(completion(desk), usual);

    desk.window.showPage("tests");
    desk.find<QTabWidget>("tests-tabs").setCurrentIndex(1);
    awaitTests(desk);
    const QAbstractItemModel* saved = desk.find<TableView>("failure-scenarios").model();
    QCOMPARE(saved->index(0, 2).data().toString(), "Stalls");
    desk.clickButton("run-scenario");
    QCOMPARE(completion(desk), flapping);

    desk.window.showPage("tests");
    clickRow(desk, "failure-ranking", 0);
    desk.clickButton("try-failure");
    QCOMPARE(desk.document.scenario().drill.failures,
             std::vector{TestRunner::of(desk.document).result()->ranking.failures[0].failure});
  }
};

WEFT_TEST(TestsPageTest)

}  // namespace weft::test

#include "tests_page_test.moc"
