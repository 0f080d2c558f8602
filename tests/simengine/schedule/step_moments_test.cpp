#include "simengine/workloads/training/step_moments.h"

#include "model/core/integers.h"
#include "simengine/network/cluster.h"
#include "simengine/study/study.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class StepMomentsTest : public QObject {
  Q_OBJECT

 private slots:
  void theMomentsAddUpToTheStepsLoad() {
    for (const char* settings :
         {"gpus=64 model=llama-3.1-8b", "gpus=128 model=llama-3.1-70b pp=4 oversubscription=2",
          "gpus=128 model=mixtral-8x22b"}) {
      const Evaluation evaluation = Study(sizedAs(settings)).evaluation();
      const TrainingResult& training = *evaluation.training();
      const int link = hottestLinks(evaluation.inventory->fabric, training.loads, 1).front();
      double busy = 0;
      float least = 1;
      float most = 0;
      for (const StepMoment& moment : momentsOf(training)) {
        const float full = utilisationAt(training, moment)[link];
        busy += full * (moment.end - moment.start).value();
        least = std::min(least, full);
        most = std::max(most, full);
        QVERIFY(moment.waitingForFabric >= 0 && moment.waitingForFabric <= moment.sendingOnFabric);
        QVERIFY(moment.computing + moment.waitingForFabric < 1 + 1e-9);
      }
      const std::vector<double>& whole = training.loads.busySeconds;
      WEFT_NEAR(busy, std::max(whole[upwards(link)], whole[downwards(link)]), 0.03);
      QVERIFY(most > 2 * least);
    }
  }

  void computeThatTrafficSlowsCountsAsWaiting() {
    const Study study(sizedAs(
        "gpus=1024 balancing=ecmp oversubscription=2 placement=scattered networks=compute"));
    const TrainingResult& training = study.simulation().training.value();
    const std::vector<StepMoment> moments = momentsOf(training);
    double waiting = 0;
    for (const StepMoment& moment : moments) waiting += moment.waitingForFabric;
    QVERIFY(training.fabricLoss > 0.05);
    WEFT_NEAR(waiting / static_cast<double>(moments.size()), training.fabricLoss, 0.2);
  }

  void aJobInOneServerNeverUsesTheFabric() {
    const Evaluation evaluation = Study(sizedAs("gpus=8 model=llama-3.1-8b")).evaluation();
    double inDomain = 0;
    for (const StepMoment& moment : momentsOf(*evaluation.training())) {
      QCOMPARE(moment.sendingOnFabric, 0.0);
      inDomain += moment.sendingInDomain;
    }
    QVERIFY(inDomain > 0);
  }
};

WEFT_TEST(StepMomentsTest)

}  // namespace weft::test

#include "step_moments_test.moc"
