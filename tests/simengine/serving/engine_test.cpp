#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "tests/simengine/serving/served.h"
#include "tests/support/harness.h"

namespace weft::test {

class EngineTest : public QObject {
  Q_OBJECT

  static QString with(const char* base, const QString& more) { return base + more; }

 private slots:
  // DeepSeek, ISCA 2025, in BF16.
  void cacheSizesAreThePublishedOnes() {
    const Deployment llama = planned("gpus=16 model=llama-3.1-405b tp=8 serving-pp=2");
    QCOMPARE(llama.cachePerToken(llama.decode).value() * 16, 516'096);
    const Deployment deepSeek = planned("gpus=32 model=deepseek-v3");
    QCOMPARE(deepSeek.cachePerToken(deepSeek.decode).value(), 70'272);
  }

  void anH100HasTheSame80GibibytesAsInTraining() {
    const Evaluation both = Study(sizedAs("gpu=H100 gpus=8 networks=compute model=llama-3.1-8b "
                                          "workload=either concurrency=1"))
                                .evaluation();
    const Deployment& plan = both.serving()->plan;
    QCOMPARE(plan.gpu.memory.value(), 80 * 0x1p30);
    QCOMPARE(both.training()->tenants.front().platform.gpu.memory, plan.gpu.memory);
    // Less 8.03 billion weights in 16 bits, the workspace, and a step's activations.
    const double activations = 2.0 * plan.stepTokens * (4 * 4096 + 3 * 14'336);
    WEFT_NEAR(plan.cacheMemory(plan.decode).value(),
              (80 * 0x1p30 - 2 * 8.03e9 - 4e9 - activations) * plan.memoryUse, 1e-3);
  }

  void theSeedPairsAndOrdersTheSameLengths() {
    const auto requests = [](int seed) {
      return demandOf(servingAs(with(oneH100, "seed=" + QString::number(seed)))).mix.requests;
    };
    const auto sorted = [&](int seed, int RequestLengths::*length) {
      std::vector<int> lengths;
      for (const RequestLengths& request : requests(seed)) lengths.push_back(request.*length);
      std::ranges::sort(lengths);
      return lengths;
    };
    QVERIFY(requests(7) == requests(7));
    QVERIFY(!std::ranges::is_permutation(requests(7), requests(8)));
    QVERIFY(!std::ranges::equal(requests(7), requests(8), {}, &RequestLengths::prompt,
                                &RequestLengths::prompt));
    QCOMPARE(sorted(7, &RequestLengths::prompt), sorted(8, &RequestLengths::prompt));
    QCOMPARE(sorted(7, &RequestLengths::answer), sorted(8, &RequestLengths::answer));
  }

  void theSameSeedGivesTheSameFiguresAndAnotherNearOnes_data() {
    QTest::addColumn<QString>("demand");
    QTest::newRow("drawn lengths") << "profile=chat concurrency=50";
    QTest::newRow("drawn arrivals") << "prompt-tokens=1000 output-tokens=20 arrival-rate=10";
  }

  void theSameSeedGivesTheSameFiguresAndAnotherNearOnes() {
    QFETCH(QString, demand);
    const auto ttft = [&](const char* seed) {
      return served(with(oneH100, demand + seed)).atDemand.ttft.mean.value();
    };
    const double usual = ttft("");
    const double other = ttft(" seed=2");
    QCOMPARE(ttft(" seed=1"), usual);
    QVERIFY(other != usual);
    WEFT_NEAR(other, usual, 0.1);
  }

  void oneUserWaitsForOneStepAtATime() {
    const ServingResult result = served(with(twoH100, "concurrency=1 max-batched-tokens=2000"));
    const StepCost& cost = result.service.cell.decode.cost;
    Seconds prefill = result.service.cell.requestDelay;
    for (const auto& [done, chunk] : {std::pair(0.0, 2000.0), {2000, 2000}, {4000, 1000}})
      prefill += cost.ofEach({.prefillTokens = chunk,
                              .prefillPairs = chunk * (done + chunk / 2),
                              .prefillsEnded = done == 4000 ? 1.0 : 0.0})
                     .total;
    Seconds decode;
    for (int token = 1; token < 500; ++token)
      decode += cost.ofEach({.decodes = 1, .context = 5000.0 + token}).total;
    WEFT_NEAR(result.atDemand.ttft.p99.value(), prefill.value(), 1e-6);
    WEFT_NEAR(result.atDemand.tpot.median.value(), decode.value() / 499, 1e-6);
    WEFT_NEAR(result.atDemand.tokensPerSecond, 500 / (prefill + decode).value(), 1e-6);
  }

  // With one request in a step, the replica is an M/D/1 queue: Pollaczek and Khinchine.
  void randomArrivalsQueueAsInTheory() {
    const ServingResult result =
        served(with(oneH100, "prompt-tokens=1000 output-tokens=1 max-sequences=1 concurrency=1"));
    ServingCell cell = result.service.cell;
    const double service = (result.atDemand.ttft.mean - cell.requestDelay).value();
    cell.requestDelay = {};
    cell.schedulesAhead = false;
    for (const double load : {0.3, 0.7}) {
      const SteadyState state = runEngine(
          cell, {.arrivals = Arrivals{load / service}, .warmUp = 100, .measured = 100'000});
      WEFT_NEAR(state.ttft.mean.value(), service * (1 + load / (2 * (1 - load))), 0.03);
    }
  }

  void smallChunksShortenTheStallsAndDelayTheFirstToken() {
    const LoadPoint whole = served(with(twoH100, "concurrency=30")).atDemand;
    const LoadPoint chunked =
        served(with(twoH100, "concurrency=30 max-batched-tokens=512")).atDemand;
    QVERIFY(chunked.itl.p99 < whole.itl.p99 / 4);
    QVERIFY(chunked.ttft.median > whole.ttft.median);
  }

  void aFullCachePreemptsUnlessAnswersAreReserved() {
    const QString load =
        with(oneH100, "prompt-tokens=200 output-tokens=4000 length-spread=50 concurrency=600 ");
    const LoadPoint preempting = served(load).atDemand;
    const LoadPoint reserving = served(load + "kv-admission=reserve").atDemand;
    QVERIFY(preempting.preemptions > 0.05);
    QVERIFY(preempting.cacheUse > 0.95);
    QCOMPARE(reserving.preemptions, 0);
    QVERIFY(reserving.running < 0.7 * preempting.running);
  }

  void burstsLengthenTheTailAndOverloadIsNamed() {
    const ServingResult calm = served(with(oneH100, "arrival-rate=8"));
    const ServingResult bursty = served(with(oneH100, "arrival-rate=8 burst=8"));
    QVERIFY(calm.meetsDemand() && !bursty.meetsDemand() && !bursty.atDemand.isOverloaded);
    QVERIFY(bursty.atDemand.ttft.p99 > calm.atDemand.ttft.p99 * 5);
    QVERIFY(*bursty.mostArrivals < 8 && *calm.mostArrivals > 8);
    const ServingResult flooded = served(with(oneH100, "arrival-rate=1000"));
    QVERIFY(flooded.atDemand.isOverloaded);
    WEFT_NEAR(static_cast<double>(*flooded.gpusNeeded), 1000 / *calm.mostArrivals, 0.03);
  }

  void littlesLawAndTheRooflineHoldOnRandomDesigns() {
    Random random(7);
    for (int i = 0; i < 16; ++i) {
      const int users = random.between(1, 300);
      const int pools = random.below(2);
      const QString settings = QString(
                                   "gpus=%1 gpus-per-server=4 model=%2 tp=2 serving-pp=%3 "
                                   "prefill-replicas=%4 prompt-tokens=%5 "
                                   "output-tokens=%6 length-spread=%7 concurrency=%8")
                                   .arg(2 * (1 + i % 2) * (1 + pools))
                                   .arg(i % 4 < 2 ? "llama-3.1-8b" : "mixtral-8x7b")
                                   .arg(1 + i % 2)
                                   .arg(pools)
                                   .arg(random.between(10, 6000))
                                   .arg(random.between(20, 900))
                                   .arg(random.below(3) * 30)
                                   .arg(users);
      const ServingResult result = served(settings);
      const LoadPoint& point = result.atDemand;
      const double answer = result.demand.mix.meanAnswer();
      const double residence = (point.ttft.mean + point.tpot.mean * (answer - 1)).value();
      const double inFlight = point.tokensPerSecond / answer * residence;
      QVERIFY2(std::abs(inFlight / users - 1) < 0.1,
               qPrintable(settings + " holds " + QString::number(inFlight)));
      for (const LoadPoint& each : result.curve) {
        QVERIFY(each.computeUse > 0 && each.computeUse < 1 && each.memoryUse < 1 &&
                each.cacheUse <= 1);
        QVERIFY(each.ttft.median <= each.ttft.p95 && each.ttft.p95 <= each.ttft.p99);
      }
    }
  }

  // NVIDIA's NIM benchmarks: 0.41, 0.69, 0.83 and 8.0 s at 1, 25, 50 and 100 users.
  void theFirstTokenJumpsWhenTheCacheFills() {
    const ServingResult result = served(twoH100);
    LoadTester tester(result.service);
    WEFT_NEAR(tester.at(1).ttft.mean.value(), 0.41, 0.15);
    QVERIFY(tester.at(50).ttft.mean < Seconds(1) && tester.at(50).cacheUse < 0.65);
    WEFT_NEAR(tester.at(100).ttft.mean.value(), 8.0, 0.3);
    QVERIFY(tester.at(100).cacheUse > 0.9);
    QVERIFY(result.ceiling > 50 && result.ceiling < 100);
    QCOMPARE(result.limit, Limit::KvCache);
    QVERIFY(LoadTester(*result.service.withTwice(Limit::KvCache)).at(100).ttft.mean < Seconds(1));
    QVERIFY(LoadTester(*result.service.withTwice(Limit::Compute)).at(100).ttft.mean > Seconds(4));
  }

  void extremeSettingsGiveFiguresOrAMessage() {
    for (const char* settings :
         {"prompt-tokens=1 output-tokens=1", "prompt-tokens=2097152 output-tokens=2097152",
          "concurrency=100M ttft-target-ms=1e7 tpot-target-ms=1e6", "arrival-rate=1e7 burst=1000",
          "arrival-rate=0.001 burst=1000 burst-seconds=3600", "kv-memory-use=5",
          "length-spread=300 max-batched-tokens=64", "request-kb=1e6 firewalls=1"}) {
      const ServingResult result = served(with(oneH100, settings));
      QVERIFY2(std::isfinite(result.atDemand.strain) && result.atDemand.tokensPerSecond > 0 &&
                   std::isfinite(result.atDemand.tokensPerSecond),
               settings);
    }
    for (const auto& entry : {std::pair("tp=2", "needs 2 GPUs"),
                              {"prefill-replicas=1", "none is left"},
                              {"serving-gpus=9", "has 1"},
                              {"concurrency=1 arrival-rate=1", "not both"}})
      WEFT_CONTAINS(errorOf([&] { served(with(oneH100, entry.first)); }), entry.second);
  }
};

WEFT_TEST(EngineTest)

}  // namespace weft::test

#include "engine_test.moc"
