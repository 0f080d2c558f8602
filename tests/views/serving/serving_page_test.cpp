#include <QTemporaryDir>

#include "model/core/files.h"
#include "model/core/format.h"
#include "simengine/workloads/serving/serving.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/document/extensions.h"
#include "views/widgets/chart_view.h"

namespace weft {

class ServingPageTest : public QObject {
  Q_OBJECT

  static void dropFile(test::Desk& desk, const QString& name, const QByteArray& content) {
    const QTemporaryDir folder;
    writeFileAtomically(folder.filePath(name), content);
    test::Desk::takeNextFile();
    QVERIFY(std::ranges::any_of(Extension<DropSpec>::all(), [&](const DropSpec& spec) {
      return spec.open(desk.document, &desk.window, folder.filePath(name));
    }));
    test::Desk::settle();
  }

  static Series tokenSeries(test::Desk& desk, int index) {
    return std::get<XyPlot>(desk.find<ChartView>("tokens").chart().content).series.at(index);
  }

 private slots:
  void thePageFollowsItsFormAndFeedsTheScoreboard() {
    test::Desk desk("gpus=8 precision=fp8");
    emit desk.document.pageRequested("serving");
    test::Desk::settle();
    const QString previewed = desk.text("concurrency_ceiling");
    QVERIFY(desk.document.evaluator().latest().serving() == nullptr);
    desk.clickButton("adoptServing");
    QCOMPARE(desk.text("score-ceiling"), previewed);
    desk.enter("concurrency", "5000");
    const ServingResult& serving = *desk.document.evaluator().latest().serving();
    WEFT_CONTAINS(desk.text("servingVerdict"), "is not met");
    QCOMPARE(desk.text("gpus_needed"), formatCount(*serving.gpusNeeded));
    QCOMPARE(tokenSeries(desk, 0).points.back().y, serving.curve.back().tokensPerSecond);
    desk.choose("workload", "serving");
    QVERIFY(!desk.text("score-ttft").isEmpty());
    desk.enter("serving-gpus", "9");
    WEFT_CONTAINS(desk.text("servingVerdict"), "cannot be served");
  }

  void aChosenLayoutIsAppliedAndUndone() {
    test::Desk desk("gpus=8 precision=fp8 workload=serving serving-tp=1 tpot-target-ms=30");
    emit desk.document.pageRequested("serving");
    test::Desk::settle();
    const auto ceiling = [&] { return desk.document.evaluator().latest().serving()->ceiling; };
    const int before = ceiling();
    desk.clickButton("chooseServingLayout");
    test::Desk::settle();
    WEFT_CONTAINS(desk.text("servingAdvice"), "The best layout");
    desk.clickButton("applyServingAdvice");
    test::Desk::settle();
    QVERIFY(ceiling() > 2 * before);
    QVERIFY(!desk.find<ChartView>("gpu-against-user").chart().isEmpty());
    desk.document.history().undo();
    test::Desk::settle();
    QCOMPARE(ceiling(), before);
  }

  void droppedFilesBecomeTheDemandAndTheOverlay() {
    test::Desk desk("gpus=8 tp=8");
    dropFile(desk, "requests.csv", "prompt_tokens,output_tokens\n100,10\n300,30\n");
    QCOMPARE(desk.document.evaluator().latest().serving()->demand.mix.meanPrompt(), 200);
    dropFile(
        desk, "run.json",
        R"({"max_concurrency": 25, "completed": 100, "total_input_tokens": 20000, "total_output_tokens": 2000, "output_throughput": 700})");
    const Series dots = tokenSeries(desk, 1);
    QVERIFY(dots.style == Series::Style::Points && dots.points.at(0).x == 25 &&
            dots.points.at(0).y == 700);
    desk.document.history().undo();
    test::Desk::settle();
    QVERIFY(tokenSeries(desk, 1).style != Series::Style::Points);
  }
};

WEFT_TEST(ServingPageTest)

}  // namespace weft

#include "serving_page_test.moc"
