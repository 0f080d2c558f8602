#include "simengine/study/study.h"

#include <future>

#include "model/editing/drills.h"
#include "simengine/study/lazy.h"
#include "simengine/study/sharing.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class StudyTest : public QObject {
  Q_OBJECT

  static Scenario smallDesign(const QString& more = {}) {
    return sizedAs("networks=compute gpus=32 model=llama-3.1-8b hash-seeds=1 " + more);
  }

  static Scenario withServerDown(Scenario scenario) {
    setDrill(scenario, {{failureNamed(scenario, Study(scenario).inventory(), "server-2")}});
    return scenario;
  }

  template <class Work>
  static bool isCancelled(Work work) {
    try {
      work();
    } catch (const Cancelled&) {
      return true;
    }
    return false;
  }

 private slots:
  void resultsAreLazyAndOutliveTheCopyThatMadeThem() {
    const Study study(smallDesign());
    QVERIFY(!study.soFar().inventory);
    const Cluster& cluster = Study(study).cluster();
    QVERIFY(study.soFar().inventory && !study.soFar().simulation);
    QCOMPARE(&study.cluster(), &cluster);
    QCOMPARE(cluster.fabric, &study.inventory().fabric);
    auto other = std::async(std::launch::async, [study] { return &study.simulation(); });
    QCOMPARE(&study.simulation(), other.get());
  }

  void cancelledWorkLeavesNothingBehind() {
    const Study study(smallDesign());
    std::ignore = study.cluster();
    const CancelToken cancel;
    cancel.cancel();
    QVERIFY(isCancelled([&] { std::ignore = study.simulation(cancel); }));
    QVERIFY(!study.soFar().simulation);
    QCOMPARE(study.simulation().training.value().step,
             Study(smallDesign()).simulation().training.value().step);
  }

  void aWaitingThreadCanLeaveOrTakeOver() {
    Lazy<int> lazy;
    std::promise<void> hasStarted;
    std::promise<void> mayEnd;
    auto first = std::async(std::launch::async, [&] {
      return isCancelled([&] {
        lazy.get({}, [&]() -> int {
          hasStarted.set_value();
          mayEnd.get_future().wait();
          throw Cancelled();
        });
      });
    });
    hasStarted.get_future().wait();
    const CancelToken cancel;
    cancel.cancel();
    const bool hasLeft = isCancelled([&] { lazy.get(cancel, [] { return 1; }); });
    auto patient = std::async(std::launch::async, [&] { return *lazy.get({}, [] { return 2; }); });
    mayEnd.set_value();
    QVERIFY(hasLeft && first.get());
    QCOMPARE(patient.get(), 2);
    QCOMPARE(*lazy.get({}, [] { return 3; }), 2);
  }

  void theClusterFollowsFailuresWhetherOrNotTheJobRuns() {
    for (const QString job : {"", "tp=8 pp=4", "tp=8 pp=8", "workload=serving"}) {
      const Study study(withServerDown(smallDesign(job)));
      QCOMPARE(study.cluster().usableGpus(), 24);
      QCOMPARE(study.healthy().cluster().usableGpus(), 32);
      QCOMPARE(study.simulation().training.has_value(), job.isEmpty());
      QVERIFY(study.simulation().faults == study.faults());
    }
  }

  void derivedStudiesShareWhatTheyCan() {
    const Study study(withServerDown(smallDesign()));
    std::ignore = study.simulation();
    QVERIFY(study.healthy().soFar().simulation);
    QCOMPARE(&study.healthy().healthy().cluster(), &study.healthy().cluster());
    QCOMPARE(&study.healthy().inventory(), &study.inventory());
    Settings settings = study.settings();
    settings.set(setting::batch, "48");
    const Study other = study.with(settings);
    QCOMPARE(&other.inventory(), &study.inventory());
    QCOMPARE(other.simulation().training.value().job.batch, 48);
    QCOMPARE(other.cluster().usableGpus(), 24);
  }

  void aKnownSimulationGivesItsFaultsToTheCluster() {
    const Scenario scenario = withServerDown(smallDesign());
    const Evaluation known = Study(scenario).evaluation();
    const Study seeded(scenario, known);
    QCOMPARE(&seeded.simulation(), known.simulation.get());
    QCOMPARE(seeded.cluster().usableGpus(), 24);
    QVERIFY(!seeded.healthy().soFar().simulation);
  }

  void theFirstRememberedResultStays() {
    const Study study(emptyScenario());
    QVERIFY(!study.known<int>());
    Study(study).remember(std::make_shared<const int>(1));
    study.remember(std::make_shared<const int>(2));
    QCOMPARE(*study.known<int>(), 1);
    QVERIFY(!study.known<double>());
  }

  void workloadsMeetThroughTheirStreams() {
    const Study study(smallDesign("serving-gpus=16 serving-pp=2 serving-tp=8 concurrency=64"));
    TrainingWorkload training(study.cluster(), study.scenario().model, study.settings(), {});
    ServingWorkload serving(study.cluster(), study.scenario(), {});
    QCOMPARE(training.gpusHeld() + serving.gpusHeld(), 32);
    const int servingLink = linkOf(study.cluster().nics.back().links.front().outwards);
    training.run({});
    QCOMPARE(training.loads().utilisation(servingLink), 0.0);
    runBesideEachOther(serving, training);
    QVERIFY(training.crossesFabric() && serving.crossesFabric());
    QVERIFY(training.loads().utilisation(servingLink) > 0);
    WEFT_NEAR(training.loads().utilisation(servingLink), serving.loads().utilisation(servingLink),
              1e-6);
  }
};

WEFT_TEST(StudyTest)

}  // namespace weft::test

#include "study_test.moc"
