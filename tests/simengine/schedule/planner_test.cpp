#include "simengine/workloads/training/planner.h"

#include <algorithm>
#include <set>

#include "model/catalog/model_json.h"
#include "simengine/study/study.h"
#include "simengine/workloads/training/step_estimate.h"
#include "simengine/workloads/training/step_model.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/training/load_results.h"

namespace weft::test {

class PlannerTest : public QObject {
  Q_OBJECT

  static Study studyOf(const QString& settings) {
    return Study(sizedAs("networks=compute transport=ib balancing=spray " + settings));
  }

  static TrainingResult train(const QString& settings) {
    return studyOf(settings).simulation().training.value();
  }

  static QStringList codes(const QString& settings) {
    return codesOf(studyOf(settings).evaluation().findings());
  }

  static const AxisResult& axisOf(const TrainingResult& result, ParallelAxis axis) {
    return *std::ranges::find(result.axes, axis, &AxisResult::axis);
  }

  static double bytesOf(const TrainingResult& result, ParallelAxis axis) {
    const AxisTraffic& traffic = axisOf(result, axis).traffic;
    return traffic.size.value() * traffic.timesPerStep;
  }

 private slots:
  void aPresetHasTheBatchThatItWasTrainedWith() {
    const auto batchOf = [](const QString& settings) {
      return train("gpu=GB300 gpus=288 " + settings).job.batch;
    };
    QCOMPARE(batchOf("model=deepseek-v3"), 15360);
    QCOMPARE(batchOf("model=deepseek-v3 seq=8192"), 7680);
    QCOMPARE(batchOf("model=llama-3.1-70b"), 512);
  }

  // Megatron Bridge publishes 4,256 and 4,912 tokens a second for each GB200, four months apart.
  void deepSeekKeepsItsExpertsInsideARack() {
    for (const QString batch : {"4096", "8192", "15360"}) {
      const TrainingResult result =
          train("gpu=GB200 gpus=576 model=deepseek-v3 precision=mxfp8 batch=" + batch);
      QVERIFY(result.job.expert >= 8 && result.job.fitsIn(result.gpu));
      QVERIFY(!axisOf(result, ParallelAxis::Expert).crossesFabric);
      QVERIFY(result.job.gpus() >= 512);
      WEFT_NEAR(result.tokensPerSecond() / result.job.gpus(), 4256, 0.2);
    }
  }

  void sixteenRacksKeepTheirExpertsInsideToo() {
    const TrainingResult result = train(
        "blueprint=nvl72-gb300-ethernet gpus=1152 model=deepseek-v3 precision=fp8 batch=9216");
    QVERIFY(!axisOf(result, ParallelAxis::Expert).crossesFabric);
  }

  void aGroupOf64LeavesEightSparesInEachRack() {
    const TrainingResult result =
        train("gpu=GB200 gpus=288 model=deepseek-v3 batch=4096 seq=4096 tp=1 pp=4 ep=64");
    QCOMPARE(result.job.gpus(), 256);
    QVERIFY(!axisOf(result, ParallelAxis::Expert).crossesFabric);
  }

  // Megatron-MoE-ModelZoo measured 17.6, 19.7 and 29.0 s.
  void qwensMeasuredLayoutsAreRankedAsMeasured() {
    const QString job =
        "gpus=256 model=qwen3-235b-a22b seq=4096 batch=2048 etp=1 pp=8 vpp=4 micro-batch=1 ";
    std::vector<Seconds> steps;
    std::vector<Seconds> estimates;
    for (const QString layout : {"tp=2 ep=32 expert-overlap=yes", "tp=2 ep=32 expert-overlap=no",
                                 "tp=4 ep=8 expert-overlap=no"}) {
      const TrainingResult result = train(job + layout);
      steps.push_back(result.step);
      estimates.push_back(estimateStep(result.job, result.tenants.front().platform));
    }
    QVERIFY(std::ranges::is_sorted(steps) && std::ranges::is_sorted(estimates));
    QVERIFY(train(job).step < steps.front() * 1.02);
  }

  void fewerGpusNeverGetAFasterPlan() {
    Settings settings;
    settings.set(setting::batch, "256");
    Platform platform = train("gpus=16 model=llama-3.1-8b").tenants.front().platform;
    Seconds before;
    for (int servers = 32; servers >= 24; --servers) {
      platform.gpus = 8 * servers;
      platform.domainsBySize = {{8, servers}};
      const Seconds step =
          estimateStep(planJob(loadModel("llama-3.1-70b"), settings, platform), platform);
      QVERIFY(step > before * 0.99);
      before = std::max(before, step);
    }
  }

  void fsdpUsesEveryGpu() {
    for (const QString job : {"gpus=1024", "gpus=64 batch=32"})
      QVERIFY(!codes(job + " stack=fsdp model=llama-3.1-8b").contains("idle-gpus"));
  }

  void aRailOnlyDesignGetsALayoutThatItCanRun() {
    for (const QString job : {"servers=3", "servers=5 batch=12", "servers=7 model=mixtral-8x7b",
                              "servers=12 batch=20"}) {
      const Study study = studyOf("wiring=rail-only " + job);
      QVERIFY2(study.simulation().training.has_value(), qPrintable(job));
      QVERIFY(!study.simulation().training.value().tenants.front().platform.joinsRails);
    }
  }

  void tokensTravelAsCounted() {
    const QString job =
        "gpus=16 model=qwen3-30b-a3b seq=4096 batch=16 micro-batch=1 tp=1 pp=1 ep=16 ";
    // In both passes of 48 layers, 8 copies of 4,096 tokens of 2,048 numbers go out and come back.
    const double numbers = 2.0 * 48 * 8 * 4096 * 2048;
    const TrainingResult plain = train(job + "dispatcher=alltoall precision=fp8");
    WEFT_NEAR(bytesOf(plain, ParallelAxis::Expert), numbers * (2 + 2), 1e-9);
    const TrainingResult deepEp = train(job + "dispatcher=deepep precision=fp8");
    WEFT_NEAR(bytesOf(deepEp, ParallelAxis::Expert), numbers * (2 + 1 + 4.0 / 128), 1e-9);
    QVERIFY(deepEp.timeIn(StepPart::Expert) < plain.timeIn(StepPart::Expert) / 2);
    const TrainingResult hidden = train(job + "dispatcher=deepep precision=fp8 expert-overlap=yes");
    WEFT_NEAR(bytesOf(hidden, ParallelAxis::Expert), bytesOf(deepEp, ParallelAxis::Expert), 1e-9);
  }

  void eachGpuIsInOneGroupOfEachAxis() {
    for (const QString outer : {"pipeline", "data"}) {
      const TrainingResult result =
          train("gpus=64 model=mixtral-8x7b tp=4 etp=2 ep=4 pp=2 outer-axis=" + outer);
      for (const AxisResult& axis : result.axes) {
        if (axis.axis == ParallelAxis::Pipeline) continue;
        std::multiset<int> gpus;
        for (const Collective& group :
             collectivesOf(result.job, axis.axis, result.tenants.front().gpus))
          gpus.insert(group.gpus.begin(), group.gpus.end());
        QVERIFY(gpus.size() == 64 && std::set(gpus.begin(), gpus.end()).size() == 64);
      }
      QCOMPARE(axisOf(result, ParallelAxis::ExpertData).traffic.ranks, 64 / 2 / (2 * 4));
      QCOMPARE(axisOf(result, ParallelAxis::ExpertTensor).traffic.ranks, 2);
    }
  }

  // Megatron-MoE-ModelZoo: real routing is 9 to 24% slower than forced balance.
  void unevenRoutingSlowsTheStepAsPublished() {
    const QString job =
        "gpus=256 model=qwen3-235b-a22b seq=4096 batch=2048 tp=2 etp=1 pp=8 vpp=4 ep=32 "
        "micro-batch=1 expert-overlap=no ";
    const double slower = train(job + "expert-imbalance=30").step / train(job).step - 1;
    QVERIFY(slower > 0.09 && slower < 0.24);
    QVERIFY(codes(job).contains("balanced-routing"));
  }

  void aPredictionLayerCostsALayerAndAnOutputLayer() {
    const QString job = "gpus=8 model=llama-3.1-8b tp=1 pp=1 micro-batch=1 ";
    const double layer = 218e6;
    const double head = 525e6;
    WEFT_NEAR(train(job + "mtp-layers=1").step / train(job).step - 1,
              (layer + head) / (32 * layer + head), 0.2);
  }

  void savingMemoryCostsTime() {
    const QString job = "gpus=8 model=llama-3.1-8b tp=1 pp=1 micro-batch=2 recompute=none ";
    const TrainingResult plain = train(job + "partial-recompute=no");
    QVERIFY(!plain.job.fitsIn(plain.gpu));
    for (const QString saving : {"partial-recompute=yes", "partial-recompute=no offload=optimiser",
                                 "offload=activations"}) {
      const TrainingResult result = train(job + saving);
      QVERIFY2(result.job.memoryPerGpu() < plain.job.memoryPerGpu() && result.step > plain.step,
               qPrintable(saving));
    }
  }

  void narrowFormatsAreFasterOnlyWhereTheGpuHasThem() {
    const QString job = "gpus=8 model=llama-3.1-8b tp=1 pp=1 micro-batch=1 ";
    const auto step = [&](const QString& more) { return train(job + more).step; };
    QVERIFY(step("gpu=B200 precision=fp4") < step("gpu=B200 precision=mxfp8") * 0.9);
    QVERIFY(step("gpu=B300 precision=mxfp8") < step("gpu=B200 precision=mxfp8") * 0.9);
    WEFT_NEAR(step("precision=fp4") / step("precision=fp8"), 1, 1e-3);
    QVERIFY(codes(job + "precision=fp4").contains("precision-unsupported"));
  }

  void headsThatDoNotDivideAreAFinding() {
    QVERIFY(codes("gpus=192 tp=24").contains("uneven-heads"));
  }

  void gradientsLoadTheFabricOnlyAtTheEndsOfAStep() {
    const TrainingResult result =
        train("gpus=16 model=llama-3.1-8b tp=1 pp=1 batch=128 micro-batch=1");
    const std::vector<Point> load = std::get<XyPlot>(loadChart(result).content).series.at(0).points;
    // Of eight micro-batches, only the first forward pass and the last backward one have traffic.
    const auto peak = [&](std::size_t fromEighth, std::size_t toEighth) {
      const auto at = [&](std::size_t eighth) { return load.begin() + load.size() * eighth / 8; };
      return std::ranges::max_element(at(fromEighth), at(toEighth), {}, &Point::y)->y;
    };
    QVERIFY(peak(0, 1) > 0.1);
    QCOMPARE(peak(1, 7), 0.0);
    QVERIFY(peak(7, 8) > 0.1);
  }
};

WEFT_TEST(PlannerTest)

}  // namespace weft::test

#include "planner_test.moc"
