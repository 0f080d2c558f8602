#include "views/results/compare/key_metrics.h"

#include <QPushButton>
#include <QRegularExpression>

#include "simengine/workloads/training/training_result.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"

namespace weft::test {

class KeyMetricsTest : public QObject {
  Q_OBJECT

 private slots:
  void theJobsTimeHasItsRangeAndSaysHowSureItIs() {
    Desk desk("gpus=256");
    WEFT_CONTAINS(desk.text("note-jct"), " to ");
    WEFT_CONTAINS(desk.text("note-jct"), "· checked · batch assumed");
    WEFT_CONTAINS(desk.find<QPushButton>("card-jct").toolTip(), "published runs");
  }

  void theLossIsValuedAtThePriceOfAGpuHour() {
    Desk desk("gpus=128 switch-ports=16 placement=scattered oversubscription=4 gpu-hour-price=2");
    const TrainingResult& job = *desk.document.evaluator().complete().training();
    const double dollars = job.completion.value() / 3600 * job.fabricLoss * 128 * 2;
    const auto shown =
        QRegularExpression(R"(\$([\d.]+) k of GPU time)").match(desk.text("note-loss"));
    QVERIFY2(shown.hasMatch(), qPrintable(desk.text("note-loss")));
    QVERIFY(std::abs(shown.captured(1).toDouble() * 1000 / dollars - 1) < 0.05);
  }

  void aJobThatDoesNotFitIsNotCalledLikely() {
    Desk desk("gpus=8 model=llama-3.1-405b networks=compute");
    QCOMPARE(desk.text("note-jct"), "the job does not fit in GPU memory");
  }

  void aNarrowCardStillSaysThatTestsCannotRun() {
    Desk desk;
    desk.openParts();
    desk.type("hgx b200");
    desk.press("Return");
    desk.window.resize(1366, 768);
    QTRY_COMPARE(desk.text("note-acceptance"), "1 test fails · not run: 5");
    QCOMPARE(desk.text("score-acceptance"), "0 of 6 pass");
  }

  void aLossHasNoMoreDigitsThanAreKnown() {
    QCOMPARE(lossShareText(0.0004), "< 0.1 %");
    QCOMPARE(lossShareText(0.03141), "3.1 %");
    QCOMPARE(lossShareText(0.1749), "17 %");
  }

  void theCostNamesTheFullBuildAndHowMuchIsQuoted() {
    Desk desk("gpus=64 grow-to=256");
    WEFT_CONTAINS(desk.find<QPushButton>("card-cost").accessibleName(), "day one");
    WEFT_CONTAINS(desk.text("note-cost"), "at 256 GPUs");

    const Scenario& scenario = desk.document.scenario();
    Inventory inventory = *desk.document.inventory();
    Part quoted = *inventory.bom.lines.front().part;
    Part guessed = quoted;
    quoted.price.isEstimate = false;
    guessed.price.isEstimate = true;
    const auto dollars = [&](double amount) {
      return Money::fromAmount(amount, inventory.bom.cost.currency());
    };
    inventory.bom.lines = {{.part = &quoted, .quantity = 3, .unitPrice = dollars(100)},
                           {.part = &guessed, .quantity = 1, .unitPrice = dollars(100)}};
    inventory.bom.cost = dollars(400);
    const Evaluation evaluation{std::make_shared<const Inventory>(inventory)};
    WEFT_CONTAINS(keyCost({evaluation, scenario.settings}).notes.front(), "75 % quoted");
  }

  void eachCardOpensItsPageAndClipsNothing_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QStringList>("cards");
    QTest::newRow("training") << "gpus=64 grow-to=128"
                              << QStringList{"jct workload", "loss workload", "cost bom",
                                             "power racks", "acceptance tests"};
    QTest::newRow("serving") << "gpus=16 workload=serving"
                             << QStringList{"ceiling serving", "ttft serving"};
  }
  void eachCardOpensItsPageAndClipsNothing() {
    QFETCH(const QString, settings);
    QFETCH(const QStringList, cards);
    Desk desk(settings);
    desk.window.resize(1366, 768);
    for (const QString& card : cards) {
      desk.clickButton("page-topology");
      const auto& note = desk.find<QLabel>("note-" + card.section(' ', 0, 0));
      QVERIFY2(!note.text().isEmpty() &&
                   note.fontMetrics().horizontalAdvance(note.text()) <= note.width(),
               qPrintable(card));
      desk.clickButton("card-" + card.section(' ', 0, 0));
      QVERIFY2(desk.find<QPushButton>("page-" + card.section(' ', 1)).isChecked(),
               qPrintable(card));
    }
  }
};

WEFT_TEST(KeyMetricsTest)

}  // namespace weft::test

#include "key_metrics_test.moc"
