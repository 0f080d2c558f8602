#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "tests/simengine/serving/served.h"
#include "tests/support/harness.h"
#include "views/results/serving/serving_results.h"

namespace weft::test {

class DeploymentTest : public QObject {
  Q_OBJECT

  static constexpr const char* deepSeek =
      "model=deepseek-v3 precision=fp8 balancing=spray prompt-tokens=2000 output-tokens=200 ";

  static Service serviceFor(const QString& settings) {
    const Study study(servingAs(settings));
    return serviceOf(study.cluster(), planned(settings), demandOf(study.scenario()).mix,
                     study.settings());
  }

 private slots:
  void eachPoolHasItsOwnSizeAndLayout() {
    const QString design = QString(deepSeek) + "gpu=H200 gpus=64 serving-tp=1 serving-ep=16 ";
    const Deployment plan = planned(design + "prefill-gpus=24 prefill-tp=8 prefill-ep=1");
    QCOMPARE(poolsText(plan), "24 GPUs in TP 8 → 32 GPUs in TP 1, EP 16");
    QCOMPARE(plan.gpuAt(plan.decode, 0, 0, 0), 24);
    QCOMPARE(layoutText(planned(design + "prefill-gpus=8").prefill), "TP 1, EP 8");
    for (const auto& entry : {std::pair("prefill-gpus=64", "none is left"),
                              {"prefill-gpus=56", "needs 16 GPUs"},
                              {"prefill-gpus=4 prefill-tp=8", "prefill-gpus is 4"},
                              {"serving-etp=2", "must divide"}})
      WEFT_CONTAINS(errorOf([&] { planned(design + entry.first); }), entry.second);
  }

  void trainingsExpertsAndStagesLeaveServingAlone() {
    const QString design = QString(deepSeek) + "gpus=128 ";
    QCOMPARE(poolsText(planned(design + "ep=64 pp=2")), poolsText(planned(design)));
  }

  // Half of gpt-oss's 36 layers see only 128 tokens. Each keeps 8 heads of 64, keys and values.
  void theCacheFollowsTheLayersAndItsPrecision() {
    const QString design = "gpus=8 model=gpt-oss-120b serving-tp=1 serving-ep=4 ";
    const Deployment plan = planned(design);
    QCOMPARE(plan.cacheOf(plan.decode, 8192).value(), 18.0 * (8192 + 128) * 1024 * 2);
    const Deployment narrow = planned(design + "kv-precision=fp8");
    QCOMPARE(narrow.cacheOf(narrow.decode, 8192) * 2, plan.cacheOf(plan.decode, 8192));
  }

  void fourBitWeightsComeFromThePrecisionOrTheCheckpoint() {
    const QString design = "gpu=B200 gpus=8 model=llama-3.1-70b serving-tp=1 ";
    const Deployment asked = planned(design + "precision=fp4");
    // 68.45 billion weights in layers at 4.5 bits, and 2.1 billion at the ends in 16.
    WEFT_NEAR(asked.weights(asked.decode).value(), 68.45e9 * 4.5 / 8 + 2 * 2.1e9, 1e-3);
    QCOMPARE(asked.cachePrecision, Precision::Fp8);
    Scenario quantised = servingAs(design + "concurrency=1");
    quantised.model.weightBits = 4;
    const Deployment stored = served(quantised).plan;
    QCOMPARE(stored.weights(stored.decode), asked.weights(asked.decode));
  }

  void aCachedPrefixIsNotComputed() {
    const QString design = QString(oneH100) + "prompt-tokens=8000 output-tokens=10 ";
    const Service service = serviceFor(design + "prefix-cache=75");
    const Seconds rest =
        service.cell.decode.cost
            .ofEach({.prefillTokens = 2000, .prefillPairs = 2000.0 * 7000, .prefillsEnded = 1})
            .total;
    WEFT_NEAR(LoadTester(service).at(1).ttft.mean.value(),
              (rest + service.cell.requestDelay).value(), 1e-6);
  }

  // Three drafts at 80% give (1 − 0.8⁴) / (1 − 0.8) tokens a step.
  void draftsHelpALightLoadAndCostUnderAFullOne() {
    const QString design = QString(oneH100) + "prompt-tokens=100 output-tokens=600 ";
    LoadTester plain(serviceFor(design));
    LoadTester drafting(serviceFor(design + "draft-tokens=3 draft-acceptance=80"));
    const LoadPoint one = drafting.at(1);
    WEFT_NEAR(one.itl.mean / one.tpot.mean, 2.952, 0.01);
    WEFT_NEAR(one.tokensPerSecond, 600 / (one.ttft.mean + one.tpot.mean * 599).value(), 1e-3);
    QVERIFY(one.tokensPerSecond > 2 * plain.at(1).tokensPerSecond);
    LoadTester guessing(serviceFor(design + "draft-tokens=3 draft-acceptance=10"));
    QVERIFY(guessing.at(500).tokensPerSecond < 0.8 * plain.at(500).tokensPerSecond);
  }

  void replicasThatShareExpertsWaitForEachOthersPrompts() {
    const Service service = serviceFor(
        QString(deepSeek) + "gpu=H200 gpus=8 serving-tp=1 serving-ep=8 length-spread=30");
    // Each user has a replica to itself, and yet its answer stalls.
    const LoadPoint point = LoadTester(service).at(8);
    QVERIFY(point.itl.p99 > point.itl.median * 3);
    const LoadPoint alone = LoadTester(service).at(1);
    QVERIFY(alone.itl.p99 < alone.itl.median * 1.1);
  }

  // 128 heads each take 2 × (576 + 512) FLOPs for a cached token in each of 61 layers.
  void latentAttentionWorksOnTheWholeLatentVector() {
    const Service service =
        serviceFor(QString(deepSeek) + "gpu=H200 gpus=8 serving-tp=1 serving-ep=8");
    const auto peakTime = [&](double context) {
      return service.cell.decode.cost.ofEach({.decodes = 1, .context = context}).atPeakCompute;
    };
    WEFT_NEAR((peakTime(2e5) - peakTime(1e5)).value() * 989e12, 1e5 * 61 * 128 * 2 * 1088, 0.01);
  }

  void aRackKeepsWideExpertsOffTheFabric() {
    const QString layout = QString(deepSeek) + "serving-tp=1 serving-ep=32 gpus=32 ";
    const Service rack = serviceFor(layout + "gpu=GB200 gpus-per-server=4");
    const Service servers = serviceFor(layout + "gpu=B200");
    QVERIFY(!rack.axes().at(0).crossesFabric && servers.axes().at(0).crossesFabric);
    // DeepEP's own figures for 128 tokens on 400G: 163 to 194 µs, and 318 to 369 to combine.
    WEFT_NEAR(servers.axes().at(0).at(128).value(), 520e-6, 0.3);
    QVERIFY(rack.axes().at(0).at(128) < servers.axes().at(0).at(128) / 3);
  }

  void kvTransfersLoadTheLinksByTheirBytes() {
    const ServingResult result = served(
        "gpus=2 gpus-per-server=1 model=llama-3.1-8b prompt-tokens=8192 output-tokens=200 "
        "concurrency=16 prefill-gpus=1");
    const double bytes = result.atDemand.tokensPerSecond / 200 * 8192 * 131'072;
    WEFT_NEAR(std::ranges::max(result.loads.busySeconds), bytes / 50e9, 0.1);
  }

  // Prompts that fill a step are done one after the other, so the i-th user waits for i of them.
  void aBenchmarksMeanIncludesTheRushAtItsStart() {
    const Service service =
        serviceFor(QString(oneH100) + "prompt-tokens=8192 output-tokens=2000 requests-per-user=1");
    LoadTester tester(service);
    const Seconds prefill = tester.at(1).ttft.mean - service.cell.requestDelay;
    WEFT_NEAR(tester.benchmarked(20).benchmarkTtft / prefill, 21.0 / 2, 0.15);
    QVERIFY(tester.benchmarked(20).ttft.p95 < prefill * 3);
  }

  void littlesLawHoldsOnRandomPools() {
    Random random(11);
    for (int i = 0; i < 10; ++i) {
      const int users = random.between(20, 400);
      const QString settings =
          QString(
              "gpus=16 model=qwen3-30b-a3b serving-tp=%1 serving-ep=%2 prefill-gpus=8 "
              "prefill-tp=%3 prefill-ep=%4 draft-tokens=%5 prefix-cache=%6 prompt-tokens=%7 "
              "output-tokens=300 length-spread=30")
              .arg(1 << random.below(2))
              .arg(1 << random.below(3))
              .arg(1 << random.below(2))
              .arg(1 << random.below(3))
              .arg(random.below(3))
              .arg(random.below(2) * 50)
              .arg(random.between(100, 9000));
      const LoadPoint point = LoadTester(serviceFor(settings)).at(users);
      const double residence = (point.ttft.mean + point.tpot.mean * 299).value();
      QVERIFY2(std::abs(point.tokensPerSecond / 300 * residence / users - 1) < 0.1,
               qPrintable(settings));
    }
  }
};

WEFT_TEST(DeploymentTest)

}  // namespace weft::test

#include "deployment_test.moc"
