#include <algorithm>

#include "model/editing/apply_settings.h"
#include "simengine/analysis/transport/tuning.h"
#include "simengine/flow/solver.h"
#include "simengine/transport/connection.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

/// One connection model under flows, collectives and training, and what it costs the job.
class ConnectionsTest : public QObject {
  Q_OBJECT

  /// One rail of scattered NICs, whose uplinks are half as many.
  static QString taperedRail(const QString& more) {
    return "servers=128 gpus-per-server=1 nics-per-server=1 nic-gbps=400 transport=roce wiring=tor "
           "switch-ports=32 servers-per-leaf=16 oversubscription=2 placement=scattered "
           "model=llama-3.1-8b stack=megatron tp=1 pp=1 " +
           more;
  }
  /// Each trunk to the core room is half the way.
  static QString hallsApart(int kilometres, const QString& more = {}) {
    return QString(
               "gpus=512 transport=roce balancing=spray halls=2 core-room=yes room-distance-m=%1 "
               "%2")
        .arg(kilometres * 500)
        .arg(more);
  }
  static double busRate(const QString& settings, Op op, Algorithm algorithm) {
    return Testbed(settings).run(op, algorithm, gigabytes(256)).rows[0].busBandwidth.value();
  }
  static double ringSeconds(const QString& settings, Bytes size) {
    return Testbed(taperedRail(settings)).transferSeconds(Op::AllReduce, Algorithm::Ring, size);
  }
  static double stepSeconds(const Scenario& scenario) {
    return Study(scenario).simulation().training.value().step.value();
  }
  static std::vector<TrafficFlow> ringOfFlows(const std::vector<int>& gpus, Bytes size) {
    std::vector<TrafficFlow> flows;
    flows.reserve(gpus.size());
    for (std::size_t i = 0; i < gpus.size(); ++i)
      flows.push_back({gpus[i], gpus[(i + 1) % gpus.size()], size});
    return flows;
  }

 private slots:
  void channelsAreThoseOfNccl() {
    QCOMPARE(collectiveChannels({}, 1, gbps(400)), 4);
    QCOMPARE(collectiveChannels({}, 8, gbps(400)), 16);
    QCOMPARE(collectiveChannels({}, 1, gbps(100)), 2);
    QCOMPARE(sendRecvChannels({}, gbps(400)), 4);
    QCOMPARE(sendRecvChannels({}, gbps(100)), 1);
    // They reach the links: a lone NIC's uplinks carry quarters of its bytes.
    const Testbed bed(taperedRail("hash-seeds=1"));
    const int fromNic = bed.cluster.nics[0].links[0].outwards;
    for (const auto& [op, algorithm] :
         {std::pair(Op::AllReduce, Algorithm::Ring), {Op::SendRecv, Algorithm::Auto}})
      QCOMPARE(bed.run(op, algorithm, gigabytes(1)).loads.flows[fromNic], 4.0F);
  }

  void theSameTrafficTakesTheSameTime_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<double>("tolerance");
    // Hashes fall differently for flows and for channels, so those agree only in the median.
    QTest::newRow("dcqcn") << "congestion=dcqcn" << 0.07;
    QTest::newRow("pfc") << "congestion=pfc" << 0.07;
    QTest::newRow("dcqcn, sprayed") << "congestion=dcqcn balancing=spray" << 0.002;
    QTest::newRow("dcqcn, fixed paths") << "congestion=dcqcn balancing=static" << 0.002;
    QTest::newRow("pfc, sprayed") << "congestion=pfc balancing=spray" << 0.002;
    QTest::newRow("uec") << "congestion=uec" << 0.002;
  }
  void theSameTrafficTakesTheSameTime() {
    QFETCH(const QString, settings);
    QFETCH(const double, tolerance);
    const Testbed bed(taperedRail("channels=4 hash-seeds=11 " + settings));
    const TrainingResult& training = bed.study.simulation().training.value();
    const auto data = std::ranges::find(training.axes, ParallelAxis::Data, &AxisResult::axis);
    QVERIFY(data != training.axes.end());
    QVERIFY(data->time.schedule == (Schedule{Algorithm::Ring, Protocol::Simple}));
    const AxisTraffic& traffic = data->traffic;

    const double alone = bed.transferSeconds(traffic.op, Algorithm::Ring, traffic.size);
    WEFT_NEAR(data->time.transfer.value(), alone, tolerance);
    const auto flows = ringOfFlows(placeRanks(bed.cluster, 128, bed.scenario.settings),
                                   traffic.size * busFactor(traffic.op, 128));
    WEFT_NEAR(analyseTraffic(bed.study, flows, {}).result.last.value(), alone, tolerance);
  }

  void uncontendedTrafficPaysNothing() {
    for (const QString congestion : {"dcqcn", "pfc"}) {
      const Testbed bed("gpus=512 transport=roce balancing=spray congestion=" + congestion);
      Cluster ideal = bed.cluster;
      ideal.congestion = {};
      Router router(ideal);
      const auto flows = makeTraffic(ideal, TrafficPattern::Permutation, gigabytes(1), 1);
      QCOMPARE(bed.send(flows).last, simulateTraffic(router, bed.options(), flows).last);
    }
  }

  // The shortcut that collectives take, against following every pause. The traffic is not that to
  // which it was fitted.
  void blockingFromLoadsIsThatOfFollowingPaths() {
    for (const QString channels : {"2", "8"}) {
      const Testbed bed(taperedRail("congestion=pfc channels=" + channels));
      double followed = 0;
      double fromLoads = 0;
      double maxMin = 0;
      for (int seed = 0; seed < 6; ++seed) {
        const auto flows =
            makeTraffic(bed.cluster, TrafficPattern::Permutation, gigabytes(1), seed);
        followed += bed.send(flows).last.value();
        Router router(bed.cluster);
        FlowProblem problem = routeTraffic(router, bed.options(), flows).problem;
        maxMin += std::ranges::max(solveFinishTimes(problem));
        fromLoads += std::ranges::max(solveTraffic(router, problem, {}));
      }
      QVERIFY(maxMin < 0.96 * followed);
      WEFT_NEAR(fromLoads, followed, 0.04);
    }
  }

  // In htsim twice the flows save 15%, where the fullest link alone would promise 25%.
  void moreChannelsSaveLessUnderPfcThanTheyPromise() {
    const auto saved = [](const QString& settings) {
      return 1 - ringSeconds(settings + " hash-seeds=31 channels=4", gigabytes(1)) /
                     ringSeconds(settings + " hash-seeds=31 channels=2", gigabytes(1));
    };
    const double underPfc = saved("congestion=pfc");
    QVERIFY(underPfc > 0.10 && underPfc < 0.20);
    QVERIFY(saved("transport=ib balancing=ecmp") > underPfc + 0.01);
  }

  // Meta saw this at 400G. In Weft it holds where links are loaded evenly, so pauses block nothing.
  void usualThresholdsAreWorseThanPfcAlone() {
    const Bytes bucket = gigabytes(0.064);
    QVERIFY(ringSeconds("balancing=spray congestion=dcqcn", bucket) >
            ringSeconds("balancing=spray congestion=pfc", bucket));
    const auto exchange = [&](const QString& congestion) {
      return Testbed(taperedRail("balancing=spray congestion=" + congestion))
          .transferSeconds(Op::AllToAll, Algorithm::Auto, gigabytes(1));
    };
    QVERIFY(exchange("dcqcn") > 1.03 * exchange("pfc"));
  }

  void theTunerSpeedsAJobUpAndBadThresholdsSlowIt() {
    Scenario scenario = sizedAs(taperedRail("networks=compute"));
    const double usual = stepSeconds(scenario);
    QVERIFY(stepSeconds(sizedAs(taperedRail("networks=compute ecn-kmin-kb=5 ecn-kmax-kb=10"))) >
            usual);
    QVERIFY(stepSeconds(sizedAs(taperedRail("networks=compute congestion=pfc"))) != usual);
    applySettings(scenario, tuneTransport(analyseTransport(Study(scenario))).settings);
    QVERIFY(stepSeconds(scenario) < usual * 0.999);
  }

  void distanceCostsWhatTheBuffersCannotCover() {
    constexpr double roundTrip = 2 * 50e3 / 1.98e8;
    constexpr double mebibyte = 1 << 20;
    const double ring = busRate(hallsApart(50), Op::AllReduce, Algorithm::Ring);
    WEFT_NEAR(ring, 16 * 4 * mebibyte / roundTrip, 0.08);
    WEFT_NEAR(
        ring / busRate("gpus=512 transport=roce balancing=spray", Op::AllReduce, Algorithm::Ring),
        1.0 / 3, 0.1);
    WEFT_NEAR(busRate(hallsApart(50), Op::SendRecv, Algorithm::Auto), 4 * mebibyte / roundTrip,
              0.05);
    const Bytes size = gigabytes(8);
    WEFT_NEAR(size.value() / Testbed(hallsApart(50)).send({{0, 256, size}}).last.value(),
              4 * mebibyte / roundTrip, 0.05);
    WEFT_NEAR(busRate(hallsApart(1000), Op::SendRecv, Algorithm::Auto),
              4 * mebibyte / (20 * roundTrip), 0.01);
  }

  // Two sites some hundred microseconds apart lost almost half (nccl-tests issue 241).
  void aRingOverTwoSitesLosesAlmostHalf() {
    const QString site = "gpus=32 transport=roce balancing=spray ";
    const double left = busRate(site + "halls=2 core-room=yes room-distance-m=15000", Op::AllReduce,
                                Algorithm::Ring) /
                        busRate(site, Op::AllReduce, Algorithm::Ring);
    QVERIFY(left > 0.5 && left < 0.65);
  }

  // China Telecom and NVIDIA report 95 and 96% of one site.
  void theFixesWinDistanceBack() {
    const QString job = " networks=compute model=llama-3.1-70b tp=8 pp=2 outer-axis=data";
    const double oneSite = stepSeconds(sizedAs("gpus=512 transport=roce balancing=spray" + job));
    Scenario scenario = sizedAs(hallsApart(120, job));
    QVERIFY(stepSeconds(scenario) > 1.04 * oneSite);
    for (const QString code : {"distance-in-every-step", "distance-limits-bandwidth"}) {
      const double before = stepSeconds(scenario);
      findingOf(Study(scenario).simulation().findings, code).fix(scenario);
      QVERIFY(stepSeconds(scenario) < before);
      QVERIFY(!codesOf(Study(scenario).simulation().findings).contains(code));
    }
    QVERIFY(oneSite / stepSeconds(scenario) > 0.95);
  }

  // Under ECMP they fill links that lack headroom, and go-back-N would triple the step.
  void largerBuffersDoNotBringDropsThatCostMore() {
    Scenario scenario = sizedAs(hallsApart(50, "networks=compute balancing=ecmp hash-seeds=1"));
    const double before = stepSeconds(scenario);
    findingOf(Study(scenario).simulation().findings, "distance-limits-bandwidth").fix(scenario);
    QVERIFY(stepSeconds(scenario) < before * 1.01);
  }

  void deepBuffersKeepLongLinksLossless() {
    Scenario scenario = sizedAs(hallsApart(50, "networks=compute"));
    const Study shallow(scenario);
    findingOf(shallow.simulation().findings, "buffer-too-small").fix(scenario);
    const Study deep(scenario);
    QVERIFY(!codesOf(deep.simulation().findings).contains("buffer-too-small"));
    QVERIFY(!hasErrors(deep.inventory().findings));
    QVERIFY(analyseTransport(deep).envelope.isLossless);
    QCOMPARE(deep.inventory().fabric.links.size(), shallow.inventory().fabric.links.size());
  }

  void aThousandKilometresCanBeCabled() {
    QVERIFY(!hasErrors(Testbed(hallsApart(1000)).inventory.findings));
  }
};

WEFT_TEST(ConnectionsTest)

}  // namespace weft::test

#include "connections_test.moc"
