#include "model/sizing/sizing.h"
#include "simengine/workloads/training/training.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

/// Published effects, in direction and rough size. docs/accuracy.md lists their sources.
class EffectsTest : public QObject {
  Q_OBJECT

  static TrainingResult train(const QString& settings) {
    const Testbed bed("hash-seeds=3 " + settings);
    return simulateTraining(bed.cluster, bed.scenario.model, bed.scenario.settings);
  }

  static bool isBetween(double value, double least, double most) {
    if (value < least || value > most) qWarning("%g is not between %g and %g", value, least, most);
    return value >= least && value <= most;
  }

  /// Its traffic only just hides behind its compute.
  const QString demanding_ = "model=llama-3.1-70b stack=fsdp seq=2048 micro-batch=1 ";

 private slots:
  void queuePairsSpeedUpAllReduce() {
    const auto seconds = [](int queuePairs) {
      return Testbed(QString("gpus=256 wiring=tor switch-ports=32 congestion=pfc qps=%1")
                         .arg(queuePairs))
          .transferSeconds(Op::AllReduce, Algorithm::Ring, gigabytes(8));
    };
    // Meta, which runs PFC alone at 400G, saw up to 40%. Weft gives more: see docs/accuracy.md.
    QVERIFY(isBetween(1 - seconds(16) / seconds(1), 0.2, 0.65));
  }

  void fragmentationHurtsStaticRouting() {
    const QString job = demanding_ + "gpus=256 wiring=tor switch-ports=32 batch=256 ";
    const Seconds packed = train(job + "balancing=static").step;
    // Meta saw 30% and more.
    QVERIFY(isBetween(train(job + "balancing=static fragmentation=50").step / packed, 1.2, 2));
    QVERIFY(isBetween(train(job + "balancing=spray fragmentation=50").step / packed, 0.99, 1.01));
  }

  void aNoisyNeighbourHurtsEcmpAndNotSpraying() {
    const QString job =
        demanding_ + "gpus=512 switch-ports=64 batch=128 placement=scattered other-jobs=busy:384 ";
    // Spectrum-X: 667 to 668 ms sprayed, and 735 to 1,180 ms with ECMP.
    QVERIFY(isBetween(train(job + "balancing=spray").tenants[0].slowdown, 0, 0.01));
    double sum = 0;
    for (int seed = 1; seed <= 8; ++seed)
      sum += train(job + QString("hash-seeds=1 seed=%1").arg(seed)).tenants[0].slowdown;
    QVERIFY(isBetween(sum / 8, 0.2, 1));
  }

  void aSecondJobOnTheSameUplinksSlowsTheFirst() {
    const TrainingResult result =
        train(demanding_ +
              "gpus=256 wiring=tor switch-ports=32 oversubscription=3 batch=128 "
              "placement=scattered hash-seeds=5 other-jobs=llama-3.1-70b:128");
    // Crux: 1.53 to 1.70 s.
    QVERIFY(isBetween(result.tenants[0].slowdown, 0.03, 0.3));
    QVERIFY(result.timeIn(StepPart::OtherJobs) > result.step * 0.01);
  }

  void plannedPathsBeatEcmpAndMatchInfiniBand() {
    const QString fabric =
        "gpu=H100 servers=8 transport=roce wiring=tor servers-per-leaf=2 spines=2 switch-ports=32 ";
    const auto seconds = [](const QString& settings) {
      return Testbed(settings).transferSeconds(Op::AllReduce, Algorithm::Ring, gigabytes(4));
    };
    // Tolly: 253 against 389 GB/s, and a scheduled fabric within 0.5% of InfiniBand.
    QVERIFY(isBetween(seconds(fabric + "balancing=static") / seconds(fabric), 0.4, 0.8));
    WEFT_NEAR(seconds(fabric + "balancing=spray"), seconds("gpu=H100 servers=8 transport=ib"),
              0.005);
  }

  void sprayingSpeedsUpAnAllToAll() {
    const auto seconds = [](const QString& balancing) {
      return Testbed("servers=128 gpus-per-server=1 wiring=tor switch-ports=32 balancing=" +
                     balancing)
          .transferSeconds(Op::AllToAll, Algorithm::Direct, gigabytes(4));
    };
    // Spectrum-X: 49.3 GB/s against at most 43.
    QVERIFY(isBetween(seconds("ecmp") / seconds("adaptive"), 1.05, 1.3));
  }

  void adaptiveRoutingLosesOnlyTheLinksThatAreDown() {
    const Testbed bed(
        "servers=40 gpus-per-server=1 wiring=tor switch-ports=40 servers-per-leaf=20 spines=20 "
        "balancing=adaptive");
    const int uplink = bed.inventory.fabric.linksOf(sized::uplinks).first;
    const Cluster harmed = bed.clusterWith({.links = {{uplink, 0}, {uplink + 1, 0}}});
    std::vector<TrafficFlow> flows(20);
    for (int i = 0; i < 20; ++i) flows[i] = {i, i + 20, gigabytes(1)};
    Router router(harmed);
    // Spectrum-X with a tenth of its links down: 378 to 335 Gb/s.
    WEFT_NEAR(bed.send(flows).last / simulateTraffic(router, bed.options(), flows).last,
              335.0 / 378, 0.08);
  }

  void aDualHomedServerOutlivesOneOfItsLinks() {
    const auto withoutFirstLink = [](const QString& planes) {
      const Testbed bed("gpus=256 nics-per-server=1 transport=roce hash-seeds=1 planes=" + planes);
      const Cluster harmed =
          bed.clusterWith({.links = {{bed.inventory.fabric.linksOf(sized::serverLinks).first, 0}}});
      return simulateTraining(harmed, bed.scenario.model, bed.scenario.settings).step /
             bed.study.simulation().training.value().step;
    };
    // Alibaba HPN: 6.25% slower, where a single-homed job halts.
    QVERIFY(isBetween(withoutFirstLink("2"), 1.01, 1.2));
    WEFT_CONTAINS(errorOf([&] { withoutFirstLink("1"); }), "unreachable");
  }

  void planesCostNothing() {
    const QString job = "gpus=2048 transport=ib model=deepseek-v3 ";
    // DeepSeek: 19.93 against 19.95 s.
    WEFT_NEAR(train(job + "planes=8").step.value(), train(job).step.value(), 0.002);
  }

  void placementByTopologyGainsSomePercent() {
    const QString job =
        "gpus=1024 wiring=tor switch-ports=32 core-oversubscription=3 tp=8 pp=4 batch=512 ";
    // ByteDance: 10.6%.
    QVERIFY(isBetween(train(job + "placement=scattered").step / train(job).step, 1.02, 1.2));
  }

  void aTaperCostsLittleIfOnlyGradientsCrossIt() {
    const QString job =
        "gpus=1024 wiring=tor switch-ports=32 tp=8 pp=8 balancing=spray outer-axis=data ";
    const Seconds full = train(job).step;
    const auto loss = [&](const QString& more) {
      return train(job + "core-oversubscription=7 " + more).step / full - 1;
    };
    // Llama 3 ran across pods at 7:1 with no loss that it put down to the network.
    const double withCare = loss("");
    QVERIFY(isBetween(withCare, 0, 0.01));
    QVERIFY(loss("outer-axis=pipeline") > 2 * withCare);
    QVERIFY(loss("placement=scattered") > 0.04);
  }

  void checkpointsSlowTrainingOnlyInSharedQueues() {
    const QString job =
        demanding_ +
        "gpus=128 batch=128 balancing=spray checkpoint-minutes=1 storage-gbs=800 storage-path=";
    const TrainingResult separate = train(job + "separate");
    const TrainingResult priority = train(job + "priority");
    const TrainingResult shared = train(job + "shared");
    QVERIFY(separate.run.checkpointTraffic == Seconds() &&
            priority.run.checkpointTraffic == Seconds());
    QVERIFY(priority.run.checkpointWrite > separate.run.checkpointWrite);
    QVERIFY(shared.run.checkpointTraffic > shared.run.training * 1e-3);
    QVERIFY(shared.completion > separate.completion);
  }

  void aCheckpointOfBloomsSizeTakesItsTime() {
    const WholeRun run = train("gpus=384 gpu=A100 model=gpt-3-175b async-checkpoint=no").run;
    WEFT_NEAR(run.checkpointSize.value(), 2.3e12, 0.1);
    WEFT_NEAR((run.checkpointStalls / run.checkpoints).value(), 40, 0.15);
  }
};

WEFT_TEST(EffectsTest)

}  // namespace weft::test

#include "effects_test.moc"
