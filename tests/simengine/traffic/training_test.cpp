#include "model/editing/drawing.h"
#include "model/sizing/sizing.h"
#include "simengine/study/evaluation.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class TrainingTest : public QObject {
  Q_OBJECT

  static TrainingResult train(const QString& settings) {
    return evaluate(sizedAs(settings)).simulation->training.value();
  }

 private slots:
  void theBreakdownAddsUp() {
    const TrainingResult result = train("gpus=1024 oversubscription=2 placement=scattered");
    Seconds sum;
    for (const StepShare& share : result.breakdown) {
      QVERIFY2(share.time > Seconds(), qPrintable(nameOf(share.part)));
      sum += share.time;
    }
    WEFT_NEAR(sum.value(), result.step.value(), 1e-12);
    WEFT_NEAR(result.completion / result.step, 1e12 / (512 * 8192), 1e-5);
    const double flopsPerToken = 6 * 69.5e9 + 6.0 * 80 * 8192 * 8192;
    WEFT_NEAR(result.mfu, flopsPerToken * 512 * 8192 / result.step.value() / (1024 * 989e12), 1e-3);
  }

  void theBubbleFollowsTheClosedForm() {
    const TrainingResult result = train("gpus=256 tp=8 pp=4 batch=128");
    WEFT_NEAR(result.timeIn(StepPart::Bubble) / result.timeIn(StepPart::Compute), (4.0 - 1) / 16,
              1e-12);
  }

  void aSprayedOneToOneFabricIsInnocent() {
    const TrainingResult result = train("gpus=1024 balancing=spray placement=scattered");
    QVERIFY(result.timeIn(StepPart::HashCollisions) + result.timeIn(StepPart::Oversubscription) <
            Seconds(1e-9));
  }

  void scatteringCostsTimeOnATaperedFabric() {
    const QString cluster = "gpus=1024 wiring=tor oversubscription=4 balancing=spray ";
    QVERIFY(train(cluster + "placement=scattered").step > train(cluster).step);
  }

  void aJobInOneServerLeavesTheFabricIdle() {
    const Evaluation evaluation =
        evaluate(sizedAs("gpus=128 model=llama-3.1-8b tp=8 pp=1 batch=1"));
    QCOMPARE(findingOf(evaluation.findings(), "idle-gpus").title(), "8 of 128 GPUs used");
    QVERIFY(hottestLinks(evaluation.inventory->fabric, evaluation.training()->loads, 1).empty());
  }

  void aJobTooLargeForMemoryStillGetsFigures() {
    const Evaluation evaluation = evaluate(sizedAs("gpus=8"));
    QVERIFY(codesOf(evaluation.findings()).contains("out-of-memory"));
    QVERIFY(evaluation.training()->completion > Seconds());
    QVERIFY(!codesOf(evaluate(sizedAs("gpus=1024")).findings()).contains("out-of-memory"));
  }

  void aJobThatCannotRunIsAFinding() {
    WEFT_CONTAINS(
        findingOf(evaluate(sizedAs("gpus=8 tp=8 pp=4")).findings(), "invalid-job").message(), "32");
    Scenario scenario = sizedAs("gpus=1024");
    removeItems(scenario, {sized::spines});
    const Evaluation evaluation = evaluate(scenario);
    QVERIFY(!evaluation.training() && codesOf(evaluation.findings()).contains("unreachable"));
  }
};

WEFT_TEST(TrainingTest)

}  // namespace weft::test

#include "training_test.moc"
