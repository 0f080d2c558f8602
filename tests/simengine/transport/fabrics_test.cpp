#include <QJsonDocument>
#include <QJsonObject>

#include "model/editing/apply_settings.h"
#include "simengine/analysis/transport/tuning.h"
#include "simengine/study/transport_checks.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"
#include "views/results/transport/configuration.h"
#include "views/results/transport/transport_results.h"

namespace weft::test {

class FabricsTest : public QObject {
  Q_OBJECT

  static QString hosts(const QString& more) {
    return "servers=32 gpus-per-server=1 nics-per-server=1 nic-gbps=400 transport=roce wiring=tor "
           "switch-ports=16 servers-per-leaf=8 " +
           more;
  }
  static Findings checked(const Testbed& bed, const FaultMask& faults = {}) {
    return checkTransport(bed.clusterWith(faults), bed.inventory.facility, bed.scenario.settings,
                          faults);
  }
  static Scenario ringOf(int switches) {
    Scenario scenario = emptyScenario();
    const ItemId leaves = drawSwitches(scenario, Role::Leaf, switches, 8);
    drawLinks(scenario, drawServers(scenario, switches, 1, 1), leaves, Pattern::Spread, 1);
    Bundle* ring =
        scenario.design.bundle(drawLinks(scenario, leaves, leaves, Pattern::Explicit, 1));
    for (int i = 0; i < switches; ++i) ring->pairs.push_back({i, (i + 1) % switches});
    return scenario;
  }
  static void verifyCircle(const Cluster& cluster, const std::vector<int>& cycle) {
    QVERIFY(cycle.size() >= 4);
    for (std::size_t i = 0; i < cycle.size(); ++i)
      QCOMPARE(cluster.receiverOn(cycle[i]), cluster.senderOn(cycle[(i + 1) % cycle.size()]));
  }
  /// The victim shares one uplink with one flow of an incast, and has a receiver of its own.
  static double victimShare(const QString& settings, int otherSenders, bool followsPaths = true) {
    const Testbed bed(hosts("spines=8 " + settings));
    const Bytes size = gigabytes(1);
    std::vector<TrafficFlow> flows{{0, 9, size, {}, 0}, {1, 8, size * 100, {}, 0}};
    for (int i = 0; i < otherSenders; ++i) flows.push_back({16 + i, 8, size * 100, {}, 1 + i});
    if (followsPaths) return size.value() / bed.send(flows).finish[0].value() / linkRate;
    Router router(bed.cluster);
    RoutedTraffic routed = routeTraffic(router, bed.options(), flows);
    return size.value() / solveTraffic(router, routed.problem, {})[0] / linkRate;
  }

 private slots:
  // The paper's victim was due half its link, and got a quarter and then a ninth as the incast
  // grew.
  void pfcAloneHasVictimsAndDcqcnHasNone() {
    for (const bool followsPaths : {true, false}) {
      WEFT_NEAR(victimShare("congestion=pfc", 3, followsPaths), 10.0 / 40, 0.02);
      WEFT_NEAR(victimShare("congestion=pfc", 7, followsPaths), 4.5 / 40, 0.12);
    }
    WEFT_NEAR(victimShare("congestion=dcqcn", 7), 7.0 / 8, 0.01);
    WEFT_NEAR(victimShare("ecn-kmin-kb=5000 ecn-kmax-kb=9000 xoff-kb=200", 7), 1.0 / 8, 0.02);
  }

  void theLastFlowIsNearThePacketSimulator() {
    const QStringList lines = QString(contentOf(sourceFile("tests/reference/packets.csv")))
                                  .remove('\r')
                                  .trimmed()
                                  .split('\n');
    const QStringList keys = lines.front().split(',');
    std::vector<double> errors;
    for (const QString& line : lines.mid(1)) {
      const QStringList cells = line.split(',');
      const qsizetype result = keys.indexOf("=last_s");
      QStringList settings;
      for (int i = 1; i < result; ++i) settings << keys[i] + '=' + cells[i];
      const Testbed bed(settings.join(' '));
      const auto flows = flowsFrom(
          bed.study, {.file = sourceFile("tests/reference/traffic/" + cells[0] + ".csv")});
      errors.push_back(std::abs(bed.send(flows).last.value() / cells[result].toDouble() - 1));
    }
    std::ranges::sort(errors);
    QCOMPARE(countOf(errors), 28);
    QVERIFY(errors[14] < 0.04);
    QVERIFY(errors[25] < 0.12);
  }

  void aRoundTripCrossesEachTierUpAndDown() {
    for (const auto& [servers, switches] : {std::pair(4, 1), {16, 3}, {64, 5}}) {
      const Testbed bed(
          QString("servers=%1 gpus-per-server=1 wiring=tor switch-ports=8 hop-latency-us=1")
              .arg(servers));
      const Facility& facility = bed.inventory.facility;
      const double cables = 2 * std::ranges::max(facility.lengthOfLink).value() / 1.98e8;
      WEFT_NEAR(transportConfig(bed.cluster, facility, bed.scenario.settings).roundTrip.value(),
                2.5e-6 + 2 * (switches * 1e-6 + cables), 1e-9);
      Router router(bed.cluster);
      QCOMPARE(router.findRoute(0, servers - 1).value().switches, switches);
    }
  }

  void lossSlowsTrafficByItsGoodput() {
    const auto seconds = [](const QString& settings, int from) {
      return Testbed(hosts(settings)).send({{from, 20, gigabytes(1)}}).last.value();
    };
    const double clean = seconds("", 0);
    WEFT_NEAR(clean / seconds("loss=0.01 selective-repeat=yes", 0), 0.99, 1e-3);
    QVERIFY(seconds("loss=0.001", 0) > 1.08 * clean);
    WEFT_NEAR(seconds("bad-link-loss=0.001", 0), seconds("loss=0.001", 0), 1e-6);
    WEFT_NEAR(seconds("bad-link-loss=0.001", 1), clean, 1e-4);
  }

  void tooLittleHeadroomTurnsPausesIntoDrops() {
    const auto drops = [](const QString& settings) {
      const Scenario scenario = sizedAs(hosts("congestion=pfc " + settings));
      const TransportAnalysis analysis = analyseTransport(Study(scenario), CountedTraffic::Incast);
      return std::pair(
          std::ranges::max(counterValues(analysis.counters(), PortCounter::Drops).ofLink) > 0,
          analysis.envelope.isLossless);
    };
    QCOMPARE(drops(""), std::pair(false, true));
    QCOMPARE(drops("headroom-kb=30"), std::pair(true, false));
  }

  void pausesAreTracedToTheirPort() {
    for (const QString balancing : {"ecmp", "spray"}) {
      const Scenario scenario = sizedAs(hosts("congestion=pfc balancing=" + balancing));
      const TransportAnalysis analysis = analyseTransport(Study(scenario), CountedTraffic::Incast);
      const int worst = hotPortTable(analysis, PortQueue::Training, 1).rows.at(0).id;
      QCOMPARE(worst, reversed(analysis.cluster->nics[0].links[0].outwards));
      QCOMPARE(analysis.counters()[worst].senders, 16);
      QVERIFY(analysis.counters()[worst].victims > 0);
      QVERIFY(analysis.counters()[worst].pausedLinks > 16);
    }
  }

  void notificationsReturnInTheirOwnQueue() {
    for (const QString balancing : {"ecmp", "spray"}) {
      const Scenario scenario = sizedAs(hosts("balancing=" + balancing));
      const TransportAnalysis analysis = analyseTransport(Study(scenario), CountedTraffic::Incast);
      const int fromReceiver = analysis.cluster->nics[0].links[0].outwards;
      const double caused = analysis.counters()[reversed(fromReceiver)][PortCounter::Notifications];
      const FabricCounters& own = analysis.counters(PortQueue::Notifications);
      QVERIFY(caused > 0);
      QVERIFY(own[fromReceiver][PortCounter::Packets] >= caused * 0.999);
      QCOMPARE(own[fromReceiver][PortCounter::Pauses], 0.0F);
    }
    const Scenario without = sizedAs(hosts("cnp-class=no"));
    QCOMPARE(analyseTransport(Study(without)).queues.size(), 1U);
  }

  void aCheckpointIsCountedInTheQueueOfStorage() {
    const auto packetsFromServer = [](const QString& path, PortQueue queue) {
      const Scenario scenario =
          sizedAs(hosts("model=llama-3.1-8b balancing=spray storage-path=" + path));
      const TransportAnalysis analysis = analyseTransport(Study(scenario));
      const WholeRun& run = analysis.study.simulation().training.value().run;
      return analysis.counters(
                 queue)[analysis.cluster->nics[0].links[0].outwards][PortCounter::Packets] /
             ((run.checkpointSize / run.checkpointWrite).value() / 32 / 4096);
    };
    WEFT_NEAR(packetsFromServer("priority", PortQueue::Storage), 1, 1e-3);
    WEFT_NEAR(packetsFromServer("shared", PortQueue::Training) -
                  packetsFromServer("priority", PortQueue::Training),
              1, 0.1);
  }

  void lossIsItsOwnPartOfAStep() {
    const Evaluation clean =
        Study(sizedAs(hosts("model=llama-3.1-8b stack=megatron"))).evaluation();
    const Evaluation lossy =
        Study(sizedAs(hosts("model=llama-3.1-8b stack=megatron loss=0.01"))).evaluation();
    QCOMPARE(clean.training()->timeIn(StepPart::PausesAndLoss).value(), 0.0);
    QVERIFY(lossy.training()->step > clean.training()->step * 1.01);
    WEFT_NEAR(lossy.training()->timeIn(StepPart::PausesAndLoss).value(),
              (lossy.training()->step - clean.training()->step).value(), 0.05);
  }

  void usualSettingsRaiseNoFinding() { QVERIFY(checked(Testbed("gpus=1024")).empty()); }

  void aRingCanDeadlockAndAClosCannot() {
    const Testbed ring(ringOf(5));
    verifyCircle(ring.cluster, findBufferCycle(ring.cluster));
    QCOMPARE(codesOf(checked(ring)), QStringList{"deadlock-possible"});
    // In a triangle no path has two hops.
    QVERIFY(findBufferCycle(Testbed(ringOf(3)).cluster).empty());
    for (const QString settings : {"gpus=256", "gpus=512 switch-ports=16", "gpus=128 wiring=tor"})
      QVERIFY(findBufferCycle(Testbed(settings).cluster).empty());
  }

  void detoursRoundTwoFailuresCanDeadlock() {
    const Testbed bed(hosts("oversubscription=4 spines=2"));
    const DetourCycle detour = findDetourCycle(bed.cluster);
    QCOMPARE(countOf(detour.failedLinks), 2);
    verifyCircle(bed.cluster, detour.cycle);
    FaultMask faults;
    for (const int link : detour.failedLinks) faults.links[link] = 0;
    QCOMPARE(codesOf(checked(bed, faults)), QStringList{"deadlock-possible"});
  }

  void findingsComeWithFixesThatWork() {
    for (const auto& [settings, code] :
         {std::pair("xoff-kb=100", "ecn-after-pfc"),
          {"headroom-kb=40", "headroom-too-small"},
          {"storage-path=shared", "storage-shares-queue"},
          {"storage-path=priority storage-class=3", "storage-shares-queue"},
          {"buffer-mb=0.5", "buffer-too-small"}}) {
      const Testbed bed(hosts(settings));
      QCOMPARE(codesOf(checked(bed)), QStringList{code});
      const Finding finding = findingOf(bed.study.simulation().findings, code);
      if (!finding.fix) continue;
      Scenario fixed = bed.scenario;
      finding.fix(fixed);
      QVERIFY(checked(Testbed(fixed)).empty());
    }
  }

  void theTunerMendsBadSettingsAndExportsThem() {
    Scenario scenario =
        sizedAs(hosts("ecn-kmin-kb=5 ecn-kmax-kb=10 headroom-kb=20 incast-senders=8"));
    const TransportAnalysis analysis = analyseTransport(Study(scenario));
    const Tuning tuning = tuneTransport(analysis);
    QVERIFY(tuning.scoreAfter.settledThroughput > tuning.scoreBefore.settledThroughput + 0.01);
    applySettings(scenario, tuning.settings);
    const Testbed tuned(scenario);
    QVERIFY(checked(tuned).empty());
    const std::vector<TrafficFlow> incast =
        makeTraffic(tuned.cluster, TrafficPattern::Incast, gigabytes(1), 1, 8);
    WEFT_NEAR(tuned.send(incast).last.value(), 8e9 / linkRate, 0.01);

    const QJsonDocument sonic = QJsonDocument::fromJson(sonicConfiguration(analysis, tuning.after));
    const QJsonObject groups = sonic["BUFFER_PG"].toObject();
    QCOMPARE(countOf(groups), tuning.after.buffer.ports);
    for (const auto& group : groups)
      QVERIFY(sonic["BUFFER_PROFILE"][group.toObject()["profile"].toString()].isObject());
    const QJsonObject wred = sonic["WRED_PROFILE"]["ROCE"].toObject();
    QCOMPARE(wred["green_min_threshold"].toString().toDouble(),
             scenario.settings.get(setting::ecnKmin).value());
    WEFT_CONTAINS(QString(parameterSheet(analysis, tuning.after)),
                  "ECN Kmax," + wred["green_max_threshold"].toString());
  }
};

WEFT_TEST(FabricsTest)

}  // namespace weft::test

#include "fabrics_test.moc"
