#include <set>

#include "model/catalog/model_json.h"
#include "model/core/random.h"
#include "model/editing/drawing.h"
#include "model/sizing/sizing.h"
#include "simengine/analysis/training/scaling.h"
#include "simengine/study/link_values.h"
#include "simengine/workloads/training/kernels.h"
#include "simengine/workloads/training/timeline.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"
#include "views/results/training/link_trace_results.h"
#include "views/results/training/step_results.h"
#include "views/results/training/training_results.h"

namespace weft::test {

class TrainingTest : public QObject {
  Q_OBJECT

  static Evaluation evaluate(Scenario scenario) { return Study(std::move(scenario)).evaluation(); }

  static TrainingResult train(const QString& settings) {
    return evaluate(sizedAs("networks=compute hash-seeds=1 " + settings))
        .simulation->training.value();
  }

  static Seconds sumOf(const TrainingResult& result) {
    Seconds sum;
    for (const StepShare& share : result.breakdown) sum += share.time;
    return sum;
  }

 private slots:
  void presetsHaveTheirPublishedSizes() {
    WEFT_NEAR(loadModel("gpt-3-175b").parameters(), 174.6e9, 1e-3);
    WEFT_NEAR(loadModel("mt-nlg-530b").parameters(), 529.6e9, 1e-3);
    WEFT_NEAR(loadModel("mixtral-8x7b").parameters(), 46702792704, 1e-4);
    WEFT_NEAR(loadModel("deepseek-v3").parameters(), 671026404352, 1e-4);
  }

  void everyPartOfTheBreakdownHasItsCause() {
    const TrainingResult result = train(
        "gpus=256 wiring=tor switch-ports=32 oversubscription=3 placement=scattered "
        "model=mixtral-8x7b tp=4 loss=0.001 "
        "cp=2 pp=2 ep=4 recompute=full other-jobs=busy:64 storage-path=shared token-bytes=1000");
    for (const auto& [part, time] : result.breakdown) {
      // These cost nothing unless they happen to meet the job on its worst link.
      if (part == StepPart::OtherJobs || part == StepPart::Storage) continue;
      const bool isAbsent = part == StepPart::Failures || part == StepPart::Distance;
      QVERIFY2((time > Seconds()) != isAbsent, qPrintable(nameOf(part)));
    }
    WEFT_NEAR(sumOf(result).value(), result.step.value(), 1e-12);
    WEFT_CONTAINS(trainingVerdict(result), "fabric costs");
    const TrainingResult starved = train("gpus=64 storage-gbs=0.01 token-bytes=1000");
    QVERIFY(starved.timeIn(StepPart::Storage) > starved.step / 2);
  }

  void anyJobAddsUpAndUsesEachGpuOnce() {
    for (int seed = 0; seed < 16; ++seed) {
      Random random(seed);
      const auto any = [&](const QString& key, const QStringList& values) {
        return key + '=' + values[random.below(countOf(values))] + ' ';
      };
      const TrainingResult result =
          train(any("servers", {"1", "3", "8", "13"}) + any("model", modelPresets()) +
                any("stack", allNames<SoftwareStack>()) + any("balancing", allNames<Balancing>()) +
                any("gpu", {"A100", "H100", "MI300X"}) + any("cp", {"auto", "2"}) +
                any("outer-axis", allNames<OuterAxis>()) + any("batch", {"8", "100"}) +
                any("library", {"auto", "msccl"}));
      WEFT_NEAR(sumOf(result).value(), result.step.value(), 1e-12);
      QVERIFY(result.mfu > 0 && result.mfu < 0.8 && result.slowStep >= result.step &&
              result.completion > result.run.training);
      for (const StepShare& share : result.breakdown) QVERIFY(share.time >= Seconds());
      const Job& job = result.job;
      std::set<int> ranks;
      for (int i = 0; i < job.gpus(); ++i)
        ranks.insert(job.rank(i % job.tensor, i / job.tensor % job.replicas(),
                              i / job.tensor / job.replicas()));
      QVERIFY(countOf(ranks) == job.gpus() && *ranks.rbegin() == job.gpus() - 1);
      WEFT_NEAR(std::ranges::max(stepTimeline(result), {}, &TimelineSpan::end).end.value(),
                result.step.value(), 1e-9);
    }
  }

  void mfuCountsTheModelsFlops() {
    const TrainingResult result = train("gpus=256 gpu-mtbf-hours=0");
    const double flopsPerToken = 6 * 69.5e9 + 6.0 * 80 * 8192 * 8192;
    WEFT_NEAR(result.mfu, flopsPerToken * 512 * 8192 / result.step.value() / (256 * 989e12), 1e-3);
    WEFT_NEAR(result.completion / result.step, 1e12 / (512 * 8192), 1e-4);
  }

  void theBubbleFollowsTheScheduleAndTheClosedForm() {
    for (const int chunks : {1, 5}) {
      const TrainingResult result =
          train(QString("gpus=64 tp=8 pp=4 batch=32 micro-batch=1 vocab=1 vpp=%1").arg(chunks));
      const double closedForm = (4.0 - 1) / (chunks * 16);
      const Seconds layer = kernelTimes(result.job, result.gpu).layer();
      WEFT_NEAR(result.timeIn(StepPart::Bubble) / (layer * 20 * 16), closedForm, 1e-3);
      const auto spans = schedulePipeline(4, chunks, 16, Seconds(1), Seconds(2));
      WEFT_NEAR(std::ranges::max(spans, {}, &TimelineSpan::end).end.value(),
                3 * chunks * 16 * (1 + closedForm), 1e-12);
    }
    for (const int microBatches : {1, 3, 7, 13})
      QCOMPARE(countOf(schedulePipeline(4, 3, microBatches, Seconds(1), Seconds(2))),
               24 * microBatches);
  }

  void zeroStagesNeedThePapersMemoryAndTraffic() {
    const auto at = [](int stage) {
      return train(
          QString("gpus=64 model=llama-3.1-8b stack=nemo tp=1 pp=1 batch=64 micro-batch=1 zero=%1")
              .arg(stage));
    };
    const double parameters = loadModel("llama-3.1-8b").parameters();
    const std::array bytesHeld{16.0, 4 + 12.0 / 64, 2 + 14.0 / 64, 16.0 / 64 + 4.0 / 32};
    for (int stage = 0; stage < 4; ++stage) {
      const TrainingResult result = at(stage);
      const AxisTraffic traffic = result.axes.at(0).traffic;
      WEFT_NEAR(result.job.stateMemory().value() / parameters, bytesHeld.at(stage), 1e-9);
      WEFT_NEAR(
          traffic.size.value() * traffic.timesPerStep * busFactor(traffic.op, 64) / parameters,
          (stage == 3 ? 6 : 4) * 63.0 / 64, 1e-9);
    }
  }

  void theChosenLayoutIsNoWorseThanUsualOnes() {
    const QString cluster = "gpus=256 balancing=spray ";
    const TrainingResult chosen = train(cluster);
    QVERIFY(chosen.job.fitsIn(chosen.gpu) && chosen.job.gpus() == 256);
    for (const QString layout : {"tp=8 pp=1", "tp=8 pp=4", "tp=4 pp=8"})
      QVERIFY(chosen.step < train(cluster + layout).step * 1.02);
  }

  void theSlowestRankSetsThePace() {
    WEFT_NEAR(slowestOf(1, 0.95), 1.64485, 1e-5);
    // The median of the maximum lies a little below its mean, which is 2.34 and 3.97.
    WEFT_NEAR(slowestOf(64, 0.5), 2.34, 0.03);
    WEFT_NEAR(slowestOf(16384, 0.5), 3.97, 0.02);
    const QString job = "gpus=64 jitter=0 balancing=spray model=llama-3.1-8b stack=fsdp ";
    const TrainingResult even = train(job);
    QCOMPARE(even.timeIn(StepPart::Stragglers).value(), 0.0);
    const Seconds computing = even.step * (1 - even.waitingShare());
    WEFT_NEAR(train(job + "slow-gpu=80").timeIn(StepPart::Stragglers) / computing, 0.25, 1e-6);
    const TrainingResult slowLink = train(job + "slow-link=25");
    QVERIFY(slowLink.timeIn(StepPart::Stragglers) > even.timeIn(StepPart::Data));
    QCOMPARE(std::ranges::count_if(slowLink.lostOnLink, [](float lost) { return lost > 1e-3; }), 1);
  }

  void theWholeRunMatchesAFailureByFailureReplay() {
    const RunConditions conditions{Seconds(1e6), Seconds(30),  {},          Seconds(30),
                                   {},           Seconds(1e4), Seconds(600)};
    const WholeRun run = simulateWholeRun(conditions);
    WEFT_NEAR(run.bestInterval.value(), std::sqrt(2 * 30 * 1e4), 0.03);
    Random random(1);
    constexpr int replays = 40;
    double clock = 0;
    const auto survives = [&](double time) {
      const double failure = -1e4 * std::log(1 - random.fraction());
      clock += std::min(failure, time);
      return failure > time;
    };
    for (double done = 0; done < replays * 1e6;) {
      if (survives(run.interval.value() + 30)) {
        done += run.interval.value();
      } else {
        while (!survives(600)) continue;
      }
    }
    WEFT_NEAR(run.total().value() - 1e6, clock / replays - 1e6, 0.03);
    for (const double factor : {0.8, 1.25}) {
      RunConditions other = conditions;
      other.interval = run.bestInterval * factor;
      QVERIFY(simulateWholeRun(other).total() > run.total());
    }
  }

  void aSprayedOneToOneFabricIsInnocent() {
    const TrainingResult result = train("gpus=512 balancing=spray placement=scattered");
    QVERIFY(result.fabricShare() < 1e-4);
    WEFT_CONTAINS(trainingVerdict(result), "not the cause");
  }

  void aJobInOneServerLeavesTheFabricIdle() {
    for (const QString job : {"tp=8 pp=1 batch=1", "job-gpus=8", "job-servers=server-5"}) {
      const Evaluation evaluation = evaluate(sizedAs("gpus=128 model=llama-3.1-8b " + job));
      QCOMPARE(findingOf(evaluation.findings(), "idle-gpus").title(), "8 of 128 GPUs used");
      QVERIFY(hottestLinks(evaluation.inventory->fabric, evaluation.training()->loads, 1).empty());
    }
  }

  void serversAreTakenAsNamed() {
    const Testbed bed("servers=8 job-servers=server-7..server-5,server-2");
    const std::vector<int> servers =
        serversNamed(bed.cluster, bed.scenario.settings.get(setting::jobServers));
    QCOMPARE(servers, (std::vector{6, 5, 4, 1}));
    QCOMPARE(placeRanks(bed.cluster, 32, bed.scenario.settings).at(24), 8);
    const int first = bed.cluster.servers.front().device;
    QCOMPARE(serverList(bed.inventory.fabric, {first, first + 1, first + 2, first + 5}).text(),
             "server-1..server-3, server-6");
    WEFT_CONTAINS(errorOf([&] { serversNamed(bed.cluster, ServerList::parse("server-9")); }),
                  "server-9");
  }

  void aBadListIsRefusedWhenItIsSet() {
    for (const QString list : {"garbage", "gpt:8", "busy", "busy:0", "busy:1.5"})
      WEFT_CONTAINS(errorOf([&] { Settings().set(setting::otherJobs, "busy:8," + list); }),
                    '"' + list + '"');
    WEFT_CONTAINS(
        errorOf([] { Settings().set(setting::otherJobs, QString("busy:8,").repeated(17)); }),
        "at most 16");
    WEFT_CONTAINS(errorOf([] { Settings().set(setting::jobServers, "server-1.."); }),
                  "both its ends");
    Settings settings;
    settings.set(setting::otherJobs, " Mixtral-8x7B : 256,,busy:128");
    QCOMPARE(settings.get(setting::otherJobs).text(), "mixtral-8x7b:256, busy:128");
  }

  void theTimelineShowsEveryStageForTheWholeStep() {
    const TrainingResult result = train("gpus=32 model=llama-3.1-8b tp=2 pp=4 batch=32 vpp=1");
    const auto timeline = std::get<Timeline>(timelineChart(result).content);
    QCOMPARE(timeline.rows.size(), 4);
    WEFT_NEAR(timeline.intervals.back().end.value(), result.step.value(), 1e-9);
    QCOMPARE(timeline.kinds.at(timeline.intervals.back().kind).title, "Waiting for the slowest");
    WEFT_CONTAINS(timeline.describe(0), "Forward, micro-batch 1, chunk 1");
  }

  void adviceNamesThePodsSize() {
    const std::vector<Locality> sizes = localities(Testbed("gpus=1024 switch-ports=64").cluster);
    QVERIFY(sizes.at(0).gpus == 8 && sizes.at(1).gpus == 256);
  }

  void theScalingCurveEndsAtTheJob() {
    const Study study(sizedAs("networks=compute gpus=64 model=llama-3.1-8b hash-seeds=1"));
    const TrainingResult& whole = study.simulation().training.value();
    const auto curve = scalingCurve(study);
    QVERIFY(curve.front().job.gpus() == 8 && curve.back().step == whole.step);
    WEFT_NEAR(curve.front().step / whole.step, 8, 0.1);
  }

  void aHotLinkSaysWhoseTrafficItCarries() {
    const Study study(sizedAs("gpus=256 wiring=tor switch-ports=32 placement=scattered"));
    const Evaluation evaluation = study.evaluation();
    const TrainingResult& training = *evaluation.training();
    QVERIFY(training.stepRange.least < training.step && training.step < training.stepRange.most);
    const LinkValues lost = linkValues(evaluation, LinkQuantity::TimeLost);
    const double wholeLoss = training.fabricShare() * training.completion.value();
    QVERIFY(lost.fullScale > wholeLoss / 4 && lost.fullScale < wholeLoss * 1.001);
    const int worst = static_cast<int>(std::ranges::max_element(lost.ofLink) - lost.ofLink.begin());
    const LinkTrace trace = traceLink(study, worst);
    WEFT_CONTAINS(traceSentences(trace).front(), "→ server-");
    QVERIFY(countOf(trace.links) > 4 && std::ranges::binary_search(trace.links, worst));
    for (const int link : trace.links) QVERIFY(training.loads.utilisation(link) > 0);
  }

  void aJobTooLargeForMemoryStillGetsFigures() {
    const Evaluation evaluation = evaluate(sizedAs("gpus=8"));
    QVERIFY(codesOf(evaluation.findings()).contains("out-of-memory"));
    QVERIFY(evaluation.training()->completion > Seconds());
    const Findings onThree = evaluate(sizedAs("gpus=24")).findings();
    QVERIFY(!codesOf(onThree).contains("out-of-memory"));
    WEFT_CONTAINS(findingOf(onThree, "sharded-state").message(), "1.13 TB");
  }

  void aJobThatCannotRunIsAFinding() {
    WEFT_CONTAINS(
        findingOf(evaluate(sizedAs("gpus=8 tp=8 pp=4")).findings(), "invalid-job").message(), "32");
    WEFT_CONTAINS(findingOf(evaluate(sizedAs("gpus=8 other-jobs=busy:8")).findings(), "invalid-job")
                      .message(),
                  "need 9 GPUs");
    Scenario scenario = sizedAs("gpus=1024");
    removeItems(scenario, {sized::spines});
    const Evaluation evaluation = evaluate(scenario);
    QVERIFY(!evaluation.training() && codesOf(evaluation.findings()).contains("unreachable"));
  }
};

WEFT_TEST(TrainingTest)

}  // namespace weft::test

#include "training_test.moc"
