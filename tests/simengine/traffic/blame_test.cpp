#include <algorithm>
#include <array>

#include "model/core/random.h"
#include "model/editing/drills.h"
#include "model/sizing/sizing.h"
#include "simengine/workloads/training/shapley.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

/// A step's parts name what the architect changed.
class BlameTest : public QObject {
  Q_OBJECT

  /// Its traffic is too much to hide behind its compute.
  static Scenario demanding(const QString& more) {
    return sizedAs(
        "networks=compute gpus=256 transport=roce wiring=tor switch-ports=32 model=llama-3.1-70b "
        "stack=fsdp seq=2048 micro-batch=1 batch=256 hash-seeds=3 " +
        more);
  }
  static TrainingResult train(const Scenario& scenario) {
    return Study(scenario).simulation().training.value();
  }

 private slots:
  void sharesAreTheMeanOverAllOrders() {
    constexpr int causes = 4;
    for (int seed = 0; seed < 10; ++seed) {
      Random random(seed);
      std::array<double, 1 << causes> values{};
      for (double& value : values) value = random.fraction();
      std::array<double, causes> sums{};
      std::array order{0, 1, 2, 3};
      do {
        Coalition before = 0;
        for (const int cause : order) {
          sums[cause] += values[before | 1U << cause] - values[before];
          before |= 1U << cause;
        }
      } while (std::ranges::next_permutation(order).found);

      const auto valuesOf = [&](const std::vector<Coalition>& asked) {
        std::vector<double> answers(asked.size());
        std::ranges::transform(asked, answers.begin(), [&](Coalition one) { return values[one]; });
        return answers;
      };
      const std::vector<double> shares = shapleyValues((1U << causes) - 1, valuesOf, 0);
      for (int cause = 0; cause < causes; ++cause)
        QVERIFY(std::abs(shares[cause] - sums[cause] / 24) < 1e-12);
    }
  }

  void aTaperUnderEcmpIsBlamedOnTheTaper() {
    const TrainingResult full = train(demanding("placement=scattered"));
    const Study tapered(demanding("placement=scattered oversubscription=2"));
    const TrainingResult& half = tapered.simulation().training.value();
    QVERIFY(full.timeIn(StepPart::Oversubscription) == Seconds());
    QVERIFY(half.step > full.step * 1.1);
    // Fewer links also make collisions worse, and the two causes share that.
    const double blamed = half.timeIn(StepPart::Oversubscription) / (half.step - full.step);
    QVERIFY(blamed > 0.45 && blamed < 1.1);
    QVERIFY(codesOf(tapered.simulation().findings).contains("oversubscription-cost"));
  }

  void aDegradedUplinkIsBlamedOnFailures() {
    Scenario scenario = demanding("balancing=spray");
    const TrainingResult sound = train(scenario);
    const Study whole(scenario);
    const Fabric& fabric = whole.inventory().fabric;
    setDrill(scenario, {{failureOfLink(fabric, fabric.linksOf(sized::uplinks).first)
                             .in(FailureMode::Degraded, 0.1)}});
    const TrainingResult harmed = train(scenario);
    QVERIFY(harmed.step > sound.step * 1.3);
    WEFT_NEAR(harmed.timeIn(StepPart::Failures).value(), (harmed.step - sound.step).value(), 0.05);
    QVERIFY(harmed.timeIn(StepPart::Oversubscription) < harmed.step * 1e-3);

    for (const QString steering : {"balancing=adaptive", "congestion=uec"}) {
      Scenario steered = demanding(steering);
      setDrill(steered, scenario.drill);
      QVERIFY(train(steered).step < sound.step * 1.02);
    }
  }

  void hallsAreBlamedOnDistance() {
    const TrainingResult near = train(demanding("balancing=spray"));
    const TrainingResult far = train(demanding("balancing=spray halls=2 room-distance-m=25000"));
    QVERIFY(near.timeIn(StepPart::Distance) == Seconds());
    WEFT_NEAR(far.timeIn(StepPart::Distance).value(), (far.step - near.step).value(), 0.05);
  }

  void fabricLossLeavesNvlinkOut() {
    const TrainingResult alone = train(sizedAs("networks=compute gpus=8 model=llama-3.1-8b tp=8"));
    QVERIFY(alone.timeIn(StepPart::Tensor) > alone.step * 0.01);
    QVERIFY(alone.fabricLoss < 1e-9);
    // Only NVLink is left to hold the rings back, so slower NICs lose just what they add.
    const TrainingResult fast = train(demanding("balancing=spray"));
    const TrainingResult slow = train(demanding("balancing=spray nic-gbps=100"));
    QVERIFY(slow.fabricLoss > fast.fabricLoss + 0.3);
    WEFT_NEAR(slow.completion.value() * (1 - slow.fabricLoss),
              fast.completion.value() * (1 - fast.fabricLoss), 0.05);
  }
};

WEFT_TEST(BlameTest)

}  // namespace weft::test

#include "blame_test.moc"
