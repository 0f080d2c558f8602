#include <QMimeData>

#include "model/core/files.h"
#include "model/core/format.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/document/extensions.h"
#include "views/results/training/range_results.h"
#include "views/widgets/chart_view.h"

namespace weft {

class WorkloadPagesTest : public QObject {
  Q_OBJECT

  static void open(test::Desk& desk, const QString& page) {
    emit desk.document.pageRequested(page);
    test::Desk::settle();
  }

  static Point lastPointOf(test::Desk& desk, const QString& chart) {
    return std::get<XyPlot>(desk.find<ChartView>(chart).chart().content).series.at(0).points.back();
  }

  static bool drop(test::Desk& desk, const QString& path) {
    test::Desk::takeNextFile();
    const bool isTaken = std::ranges::any_of(Extension<DropSpec>::all(), [&](const DropSpec& spec) {
      return spec.open(desk.document, &desk.window, path);
    });
    test::Desk::settle();
    return isTaken;
  }

 private slots:
  void theWorkloadPageFollowsItsForm() {
    test::Desk desk("gpus=32 model=llama-3.1-8b");
    open(desk, "workload");
    desk.enter("pp", "2");
    const TrainingResult& training = *desk.document.evaluator().latest().training();
    WEFT_CONTAINS(desk.text("layout"), "PP 2");
    QCOMPARE(desk.text("step_s"), stepValue(training).text());
    QCOMPARE(lastPointOf(desk, "scaling").y, training.completion.value());
    desk.enter("tp", "32");
    WEFT_CONTAINS(desk.text("verdict"), "cannot run");
  }

  void aDroppedConfigBecomesTheModel() {
    test::Desk desk("gpus=16 layers=4");
    const QTemporaryDir folder;
    const QString path = folder.filePath("tiny.config.json");
    writeFileAtomically(
        path,
        R"({"num_hidden_layers": 12, "hidden_size": 768, "num_attention_heads": 12, "vocab_size": 1000})");
    QVERIFY(drop(desk, path));
    QCOMPARE(desk.text("model"), "tiny");
    QCOMPARE(desk.document.evaluator().latest().training()->job.model.layers, 12);
    writeFileAtomically(path, "{}");
    QVERIFY(drop(desk, path));
    QCOMPARE(desk.text("model"), "tiny");
  }

  void serversArePickedOnTheCanvas() {
    test::Desk desk("gpus=32 model=llama-3.1-8b");
    desk.document.select({{desk.group("server").id}, 2});
    desk.run("giveJobServers");
    QCOMPARE(desk.document.evaluator().latest().training()->tenants.front().gpus.front(), 16);
    QCOMPARE(desk.document.evaluator().latest().training()->job.gpus(), 8);
  }

  void theCollectivesPageRunsWhatIsChosen() {
    test::Desk desk("gpus=32 congestion=pfc");  // which leaves the full port hardly a gap
    open(desk, "collectives");
    const auto atFullSize = [&] { return lastPointOf(desk, "byGpus"); };
    QCOMPARE(atFullSize().x, 32.0);
    const double allReduce = atFullSize().y;
    desk.choose("traffic", "alltoall");
    QVERIFY(atFullSize().y < allReduce / 3);
    desk.choose("traffic", "allreduce");
    desk.choose("algorithm", "sharp");
    WEFT_CONTAINS(desk.text("trafficSummary"), "InfiniBand");
    desk.choose("traffic", "incast");
    WEFT_CONTAINS(desk.text("trafficSummary"), "16 flows");
    desk.clickButton("showHeat");
    WEFT_NEAR(std::ranges::max(desk.document.view().custom->values.ofLink), 1, 0.005);
  }
};

WEFT_TEST(WorkloadPagesTest)

}  // namespace weft

#include "workload_pages_test.moc"
