#include <cmath>

#include <QJsonArray>

#include "model/core/format.h"
#include "model/core/random.h"
#include "model/editing/variants.h"
#include "simengine/analysis/training/prediction_range.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/scoreboard.h"

namespace weft::test {

class RangesTest : public QObject {
  Q_OBJECT

  static constexpr RunKind denseHopper{GpuFamily::Hopper, false};
  static constexpr RunKind sparseHopper{GpuFamily::Hopper, true};

  static HeldOutRun offBy(double factor, RunKind kind, int source) {
    return {.source = QString::number(source),
            .kind = kind,
            .measured = Seconds(1),
            .predicted = Seconds(factor)};
  }

 private slots:
  void aFurtherRunLiesInTheRangeFourTimesInFive() {
    constexpr int trials = 4000;
    Random random(7);
    const auto error = [&] { return std::exp(std::pow(random.fraction() - 0.5, 3)); };
    int inside = 0;
    for (int trial = 0; trial < trials; ++trial) {
      std::vector<HeldOutRun> runs(9);
      for (int i = 0; i < 9; ++i) runs[i] = offBy(error(), denseHopper, i);
      const PredictionRange range = rangeOf(denseHopper, runs);
      const Seconds predicted(error());
      inside += range.low(predicted) <= Seconds(1) && Seconds(1) <= range.high(predicted) ? 1 : 0;
    }
    WEFT_NEAR(1.0 * inside / trials, 0.8, 0.03);
  }

  void fewRunsBorrowFromAllAndNoneGiveTheWorst() {
    std::vector<HeldOutRun> runs{offBy(1.01, sparseHopper, 0), offBy(0.5, denseHopper, 0)};
    for (int i = 1; i <= 8; ++i) runs.push_back(offBy(1.1, denseHopper, i));
    WEFT_NEAR(rangeOf(denseHopper, runs).factor, 1.1, 1e-12);
    WEFT_NEAR(rangeOf(sparseHopper, runs).factor, 1.1, 1e-12);
    const PredictionRange unlike = rangeOf(RunKind{GpuFamily::Other, false}, runs);
    QVERIFY(!unlike.isChecked());
    WEFT_NEAR(unlike.factor, 2, 1e-12);
  }

  void digitsEndWhereTheDoubtBegins() {
    const Seconds day(86'400);
    QCOMPARE(formatDuration(day * 42.37, day * 4), "42 days");
    QCOMPARE(formatDuration(day * 42.37, day * 0.3), "42.4 days");
    QCOMPARE(formatDuration(day * 423.7, day * 40), "420 days");
    QCOMPARE(formatDuration(day * 4.237, day * 40), "4 days");
    QCOMPARE(formatDuration(Seconds(0.04237), Seconds(1e-9)), "42.4 ms");
  }

  void ascendIsSaidToBeUnchecked() {
    const auto noteOn = [](const char* gpu) {
      const Study study(sizedAs(QString("gpus=16 networks=compute model=llama-3.1-8b gpu=") + gpu));
      return scoreboard(study.evaluation(), study.settings()).front().note;
    };
    WEFT_CONTAINS(noteOn("ascend-910b"), "not checked against measurements");
    QVERIFY(!noteOn("H100").contains("not checked"));
  }

  void aDifferenceHasANarrowerRangeThanEitherTime() {
    Project project = Project::of(
        sizedAs("gpus=64 networks=compute model=llama-3.1-8b balancing=spray tp=1 pp=1 cp=1 zero=1 "
                "micro-batch=1 recompute=selective batch=128"));
    addVariant(project, 0, "slow", settingsOf("nic-gbps=200"));
    const QJsonValue slow = comparisonJson(compareVariants(project)).value("variants")[1];
    const auto number = [&](const char* key) { return slow[key].toDouble(); };
    QVERIFY(number("jct_low_s") < number("jct_s") && number("jct_s") < number("jct_high_s"));
    QVERIFY(0 < number("jct_change_low_s") && number("jct_change_low_s") < number("jct_change_s"));
    QVERIFY(number("jct_change_high_s") - number("jct_change_low_s") <
            number("jct_high_s") - number("jct_low_s"));
  }

  void aRetunedWhatIfAlsoShowsTheBaselinesLayout() {
    const QString design = "gpus=64 networks=compute model=llama-3.1-70b balancing=spray ";
    Project project = Project::of(sizedAs(design + "gpu=H100"));
    for (const char* change : {"gpu=B200", "oversubscription=2", "gpu=A100-40"})
      addVariant(project, 0, change, settingsOf(change));
    const Comparison comparison = compareVariants(project);
    const Job& job = comparison.base().study.simulation().training.value().job;
    const Study pinned(sizedAs(design + QString("gpu=B200 tp=%1 pp=%2 vpp=%3 micro-batch=%4")
                                            .arg(job.tensor)
                                            .arg(job.pipeline)
                                            .arg(job.chunks)
                                            .arg(job.microBatch)));
    const Seconds kept = comparison.variants[1].sameLayout.value().completion.value();
    WEFT_NEAR(kept / pinned.simulation().training.value().completion, 1, 1e-9);
    QVERIFY(kept > comparison.variants[1].outcome.completion());
    WEFT_CONTAINS(comparisonSentence(comparison, 1), "In the baseline's layout it finishes");
    QVERIFY(!comparison.variants[2].sameLayout);
    QVERIFY(!comparison.variants[3].sameLayout.value().completion);
  }
};

WEFT_TEST(RangesTest)

}  // namespace weft::test

#include "ranges_test.moc"
