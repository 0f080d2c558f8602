#include <algorithm>
#include <memory>

#include <QTest>

#include "model/checks/take_inventory.h"
#include "model/core/random.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drawing.h"
#include "model/editing/drills.h"
#include "model/editing/variants.h"
#include "simengine/analysis/acceptance/fairness.h"
#include "simengine/analysis/acceptance/suite.h"
#include "simengine/analysis/traffic/benchmark.h"
#include "simengine/flow/max_flow.h"
#include "simengine/network/weak_points.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/procedure_results.h"
#include "views/results/acceptance/test_results.h"
#include "views/results/compare/comparison_table.h"

namespace weft::test {
namespace {

/// Eight rails in two pods: 16 leaves and 8 spines of 32 ports.
const QString soundDesign = "gpus=256 switch-ports=32 balancing=spray model=llama-3.1-8b ";

struct Tested {
  explicit Tested(Scenario given)
      : scenario(std::move(given)),
        study(scenario),
        evaluation(study.evaluation()),
        acceptance(*acceptanceOf(study)) {}
  explicit Tested(const QString& changes) : Tested(sizedAs(soundDesign + changes)) {}

  [[nodiscard]] QString failed() const {
    QStringList names;
    for (const TestResult& result : acceptance.tests) {
      if (!result.passes(scenario.settings)) names << nameOf(result.test);
    }
    return names.join(' ');
  }

  [[nodiscard]] const TestCheck& check(AcceptanceTest test, const QString& code) const {
    const std::vector<TestCheck>& all = acceptance.of(test).checks;
    return all.at(std::ranges::find(all, code, &TestCheck::code) - all.begin());
  }

  [[nodiscard]] QString verdict(AcceptanceTest test) const {
    return testVerdict(acceptance, test, scenario.settings);
  }

  [[nodiscard]] const Link& link(int index) const {
    return evaluation.inventory->fabric.links[index];
  }

  Scenario scenario;
  Study study;
  Evaluation evaluation;
  Acceptance acceptance;
};

/// Lists the server links one by one, with the first two of the sixth server swapped.
Scenario withSwappedRails(Scenario scenario) {
  const Fabric fabric = takeInventory(scenario).fabric;
  const int index = std::ranges::find(fabric.links, Network::Compute, &Link::network)->bundle;
  Bundle& bundle = scenario.design.bundles[index];
  for (int i = fabric.linksOfBundle[index].first; i < fabric.linksOfBundle[index].end(); ++i) {
    const Link& link = fabric.links[i];
    const int server = fabric.devices[link.lower.device].ordinal;
    const int nic = fabric.nicOf(link.lower, link.rate);
    bundle.pairs.push_back({server, fabric.devices[link.upper.device].ordinal,
                            server == 5 && nic < 2 ? 1 - nic : nic});
  }
  bundle.pattern = Pattern::Explicit;
  return scenario;
}

}  // namespace

class SixTestsTest : public QObject {
  Q_OBJECT

  using enum AcceptanceTest;

 private slots:
  void aSprayedDesignAtOneToOnePassesAllSix_data() {
    QTest::addColumn<QString>("settings");
    for (const char* settings :
         {"gpus=256", "gpus=1024", "gpus=1024 transport=ib", "gpus=1000", "gpus=256 wiring=tor",
          "gpus=256 wiring=tor-pair", "gpus=512 planes=2", "gpus=512 switch-ports=16",
          "gpus=256 gpu=MI300X", "gpus=288 gpu=GB200 gpus-per-server=4 rack-kw=140",
          "gpus=512 halls=2", "gpus=256 congestion=uec", "gpus=256 placement=scattered",
          "gpus=256 networks=compute,storage,frontend,oob", "gpus=256 other-jobs=busy:64",
          "gpus=256 workload=serving", "gpus=256 workload=both"})
      QTest::newRow(settings) << settings;
  }

  void aSprayedDesignAtOneToOnePassesAllSix() {
    QFETCH(QString, settings);
    const Tested design(sizedAs(settings + " balancing=spray"));
    for (const TestResult& result : design.acceptance.tests) {
      QVERIFY2(result.passes(design.scenario.settings), qPrintable(design.verdict(result.test)));
      QVERIFY(!result.checks.empty() && !result.procedures.empty());
      QVERIFY(!testChart(design.acceptance, result.test, design.scenario.settings).isEmpty());
    }
    WEFT_NEAR(scoreOf(design.acceptance, design.scenario.settings).score, 1, 1e-12);
  }

  void aMiswiredRailFailsTopology() {
    const Tested design(withSwappedRails(sizedAs(soundDesign)));
    QCOMPARE(design.failed(), "topology");
    const TestCheck& astray = design.check(Topology, "wrong-rail");
    QCOMPARE(astray.value, 2);
    WEFT_CONTAINS(design.verdict(Topology), "server-6");
    for (const int link : astray.culprit.links)
      QCOMPARE(design.evaluation.inventory->fabric.deviceName(design.link(link).lower.device),
               "server-6");
  }

  void maxFlowFindsFewerSpinesThanPromised() {
    const Tested sound("");
    WEFT_NEAR(sound.check(Topology, "bisection").value, 128 * 400e9, 1e-12);
    QCOMPARE(sound.check(Topology, "paths").value, 16);
    QCOMPARE(sound.check(Topology, "switches-on-path").value, 3);

    Scenario scenario = sizedAs(soundDesign);
    std::ranges::find(scenario.design.groups, Role::Spine, &Group::role)->count = 4;
    for (Bundle& bundle : scenario.design.bundles) {
      if (bundle.network != Network::Compute ||
          scenario.design.group(bundle.upper)->role != Role::Spine)
        continue;
      bundle.pattern = Pattern::Mesh;
      bundle.links = 2;
    }
    const Tested halved(scenario);
    WEFT_NEAR(halved.check(Topology, "oversubscription").value, 2, 1e-12);
    WEFT_CONTAINS(halved.verdict(Topology), "True oversubscription: 2:1, against a limit of 1:1");
  }

  void aSmallerDomainThanPromisedFailsTopology() {
    WEFT_CONTAINS(Tested("accept-domain-gpus=72").verdict(Topology), "high-bandwidth domain: 8");
  }

  void fourToOneUplinksFailBandwidth() {
    const Tested design("switch-ports=40 servers-per-leaf=4 wiring=tor oversubscription=4");
    QVERIFY(design.acceptance.of(Topology).passes(design.scenario.settings));
    QVERIFY(design.check(Bandwidth, "pair-spine").passes(design.scenario.settings));
    const TestCheck& all = design.check(Bandwidth, "all-pairs");
    // DCQCN leaves a contended port idle for a few percent of a long burst.
    QVERIFY(all.value < payloadShare / 4 && all.value > 0.94 * payloadShare / 4);
    WEFT_CONTAINS(design.verdict(Bandwidth), "oversubscribed");
    QVERIFY(isSwitch(design.evaluation.inventory->fabric
                         .devices[design.link(all.culprit.links.at(0)).lower.device]
                         .role));
  }

  void aSlowHostFailsOnePair() {
    const Tested design("gpu=A100");
    WEFT_CONTAINS(causeText(design.check(Bandwidth, "pair-leaf"), design.acceptance.design),
                  "PCIe");
    WEFT_CONTAINS(design.failed(), "bandwidth");
  }

  void hashCollisionsFailFairness() {
    const Tested design("balancing=ecmp");
    QVERIFY(design.check(Congestion, "permutation-fairness").value < 0.95);
    WEFT_CONTAINS(
        checkDetail(design.check(Congestion, "permutation-slowest"), design.acceptance.design),
        "5 hash seeds");
    WEFT_CONTAINS(design.verdict(Congestion), "Flows collide");
  }

  void pausesAloneFailTheNeighbour() {
    const Tested design("congestion=pfc");
    QVERIFY(design.acceptance.of(Bandwidth).passes(design.scenario.settings));
    QVERIFY(!design.check(Congestion, "neighbour").passes(design.scenario.settings));
    WEFT_CONTAINS(design.verdict(Congestion), "Pauses");
  }

  void aLongSpanFailsLatency() {
    const Tested near("halls=2 core-room=yes room-distance-m=100");
    const Tested far("halls=2 core-room=yes room-distance-m=2000");
    QCOMPARE(near.failed(), "");
    QCOMPARE(far.failed(), "latency");
    WEFT_CONTAINS(far.verdict(Latency), "The cables take");
    // To the core room and on, at 5 ns a metre.
    WEFT_NEAR(far.check(Latency, "idle-rooms").value - near.check(Latency, "idle-rooms").value,
              2 * 1900 * 5e-9, 0.02);
    QVERIFY(far.evaluation.inventory->facility.crossesRooms(
        far.link(far.check(Latency, "idle-rooms").culprit.links.at(0))));
  }

  void queuesShowUnderLoad() {
    const auto added = [](const Tested& design) {
      return design.check(Latency, "loaded-spine").value -
             design.check(Latency, "idle-spine").value;
    };
    // Three switches, in each of which 32 inputs make a packet wait for at most 3.5 others.
    const double sprayed = added(Tested(""));
    QVERIFY(sprayed > 0 && sprayed < 3 * 3.6 * 4096 / 50e9);
    const Tested pausing("oversubscription=3 congestion=pfc");
    QVERIFY(added(pausing) > 30e-6);
    WEFT_CONTAINS(pausing.verdict(Latency), "Queues add");
  }

  void scatteredRanksOnThinUplinksFailCollectives() {
    const Tested design("wiring=tor oversubscription=3 placement=scattered");
    WEFT_CONTAINS(design.failed(), "collectives");
    WEFT_CONTAINS(design.verdict(Collectives), "oversubscribed");
    WEFT_CONTAINS(testNotes(design.acceptance, Collectives).join(' '), "drops from one server to");
    QVERIFY(!Tested("oversubscription=3").failed().contains("collectives"));
  }

  void theContractExpectsWhatTheCollectivesPagePredicts() {
    const Tested design("balancing=ecmp placement=scattered");
    const ByteRate predicted =
        benchmarkCollective(design.study, {.op = Op::AllReduce, .sizes = {Bytes(0x1p33)}})
            .rows[0]
            .busBandwidth;
    const Procedure& everywhere = design.acceptance.of(Collectives).procedures.at(2);
    WEFT_CONTAINS(
        procedureText(everywhere, design.acceptance.design).command,
        "-np 256 -N 8 --hostfile hosts-placed -x NCCL_IB_TC=106 all_reduce_perf -b 128M -e 8G");
    WEFT_NEAR(everywhere.expected, predicted.value(), 1e-9);
    QVERIFY(*everywhere.underWorstSeed < everywhere.expected);
    WEFT_NEAR(everywhere.limit(design.scenario.settings), 0.8 * *everywhere.underWorstSeed, 1e-9);
  }

  void aSingleSpineFailsRecovery() {
    const Tested design("gpus=32 wiring=tor spines=1");
    QCOMPARE(design.failed(), "failure");
    WEFT_CONTAINS(design.verdict(Recovery), "spine-1 is down. The job hangs and cannot restart");
    QCOMPARE(design.evaluation.inventory->fabric.deviceName(
                 *design.check(Recovery, "stopping-spines").culprit.device),
             "spine-1");
    QCOMPARE(Tested("gpus=32 wiring=tor spines=2").failed(), "");
  }

  void noOutOfBandFailsRecovery() {
    const Tested design("networks=compute");
    QCOMPARE(design.failed(), "failure");
    QCOMPARE(design.check(Recovery, "out-of-band").value, 32 + 16 + 8);
  }

  void segmentsThatMeetAreFound() {
    const auto meetings = [](const QString& changes) {
      return codesOf(Study(sizedAs(soundDesign + changes)).evaluation().findings())
          .count("tenants-meet");
    };
    // A pod has 128 GPUs. The rails of each meet in the spines.
    QCOMPARE(meetings("other-jobs=busy:128"), 0);
    QCOMPARE(meetings("other-jobs=busy:128 tenant-isolation=links"), 0);
    QCOMPARE(meetings("other-jobs=busy:128 tenant-isolation=switches"), 1);
    QCOMPARE(meetings("other-jobs=busy:64 job-gpus=64 tenant-isolation=links"), 1);
    QCOMPARE(meetings("other-jobs=busy:64 job-gpus=64 tenant-isolation=servers"), 0);
    QCOMPARE(meetings("other-jobs=busy:4 job-gpus=4 tenant-isolation=servers"), 1);
    WEFT_CONTAINS(
        Tested("other-jobs=busy:128 placement=scattered tenant-isolation=links").verdict(Topology),
        "meet at");
  }

  void managementThatMeetsDataIsFound() {
    Scenario scenario = emptyScenario();
    const ItemId leaves = drawSwitches(scenario, Role::Leaf, 1, 32);
    drawLinks(scenario, drawServers(scenario, 2, 8, 8), leaves, Pattern::TopOfRack, 8);
    QVERIFY(!codesOf(Study(scenario).evaluation().findings()).contains("management-meets-data"));
    const ItemId management = drawSwitches(scenario, Role::Spine, 1, 32);
    drawLinks(scenario, leaves, management, Pattern::Mesh, 1);
    scenario.design.group(management)->network = Network::OutOfBand;
    WEFT_CONTAINS(
        findingOf(Study(scenario).evaluation().findings(), "management-meets-data").detail(),
        "leaf-1");
    applySettings(scenario, settingsOf("management-isolation=no"));
    QVERIFY(!codesOf(Study(scenario).evaluation().findings()).contains("management-meets-data"));
  }

  void thresholdsAndWeightsJudgeWithoutRunningAgain() {
    Scenario scenario = sizedAs(soundDesign + "halls=2 core-room=yes room-distance-m=2000");
    const auto first = acceptanceOf(Study(scenario));
    const double forTraining = scoreOf(*first, scenario.settings).score;
    applySettings(scenario, settingsOf("accept-for=inference"));
    QVERIFY(scoreOf(*first, scenario.settings).score < forTraining - 0.05);
    applySettings(scenario, settingsOf("accept-room-latency-us=40"));
    QCOMPARE(scoreOf(*first, scenario.settings).passed, 6);
    setDrill(scenario, {{failureOfDevice(takeInventory(scenario).fabric, 0)}});
    QVERIFY(testAlike(first->design.scenario, scenario));
    applySettings(scenario, settingsOf("rerouting-s=40"));
    QVERIFY(!testAlike(first->design.scenario, scenario));
    WEFT_CONTAINS(Tested(scenario).verdict(Recovery), "that stop the job");
  }

  void onlyTheStudyKeepsTheResult() {
    const Study study(sizedAs(soundDesign + "gpus=64"));
    QVERIFY(!acceptanceIfQuick(study, {}, 63));
    const auto first = acceptanceOf(study);
    QVERIFY(acceptanceOf(study) == first && acceptanceIfQuick(study, {}, 63) == first);
    QVERIFY(acceptanceOf(Study(study.scenario())) != first);
  }

  void aComparisonHasEthernetBesideInfiniBand() {
    Project project = Project::of(sizedAs("gpus=256 model=llama-3.1-8b balancing=ecmp"));
    addVariant(project, 0, "InfiniBand", settingsOf("transport=ib balancing=adaptive"));
    Comparison comparison = compareVariants(project);
    addAcceptance(comparison);
    const std::vector<Table::Row> rows = comparisonTable(comparison).rows;
    const Table::Row& score =
        rows.at(std::ranges::find(rows, QString("Score"),
                                  [](const Table::Row& row) { return row.text(0); }) -
                rows.begin());
    QVERIFY(!score.text(1).startsWith("6 of 6"));
    QVERIFY(score.text(2).startsWith("6 of 6"));
    QCOMPARE(score.cells[2].tone, Tone::Good);
  }

  void progressRisesAndCancellingStops() {
    const Scenario scenario = sizedAs(soundDesign);
    std::vector<double> shares;
    acceptanceOf(Study(scenario), {},
                 [&](double share, AcceptanceTest /*test*/) { shares.push_back(share); });
    QVERIFY(std::ranges::is_sorted(shares));
    WEFT_NEAR(shares.back(), 1, 1e-12);
    const CancelToken cancel;
    QVERIFY_THROWS_EXCEPTION(
        Cancelled,
        acceptanceOf(Study(scenario), cancel,
                     [&](double /*share*/, AcceptanceTest /*test*/) { cancel.cancel(); }));
  }

  void halfDrawnDesignsGetFiniteValues() {
    Random random(10);
    for (int round = 0; round < 40; ++round) {
      Scenario scenario = emptyScenario();
      applySettings(scenario, settingsOf(round % 2 == 0 ? "model=llama-3.1-8b balancing=spray"
                                                        : "hash-seeds=2"));
      const int nics = random.between(1, 4);
      const ItemId servers =
          drawServers(scenario, random.between(1, 9), random.between(1, 8), nics);
      const ItemId leaves =
          drawSwitches(scenario, Role::Leaf, random.between(1, 4), 4 * random.between(1, 6));
      const ItemId spines = drawSwitches(scenario, Role::Spine, random.between(1, 3), 8);
      if (random.below(8) > 0)
        drawLinks(scenario, servers, leaves,
                  random.below(2) == 0 ? Pattern::Spread : Pattern::TopOfRack, nics);
      if (random.below(4) > 0)
        drawLinks(scenario, leaves, spines, Pattern::Spread, random.between(1, 3));
      const Tested design(scenario);
      for (const TestResult& result : design.acceptance.tests) {
        for (const TestCheck& check : result.checks)
          QVERIFY2(std::isfinite(check.value) && check.value >= 0, qPrintable(check.code));
        for (const Procedure& procedure : result.procedures)
          QVERIFY2(std::isfinite(procedure.expected),
                   qPrintable(procedureText(procedure, design.acceptance.design).title));
        QVERIFY(result.score(scenario.settings) >= 0 && result.score(scenario.settings) <= 1);
      }
    }
  }

  void aTestThatCannotRunIsNotPassed() {
    const Tested server(sizedAs("gpus=8 model=llama-3.1-8b"));
    const Settings& settings = server.scenario.settings;
    const AcceptanceScore score = scoreOf(server.acceptance, settings);
    QCOMPARE(score.passed, 0);
    QCOMPARE(score.score, 0.0);
    QCOMPARE(outcomeText(server.acceptance.of(Bandwidth), settings), "Cannot run");
    WEFT_CONTAINS(server.verdict(Bandwidth), "no network to test");

    // A rack's trays reach each other, but it has no fabric to congest.
    const Tested rack(sizedAs("gpus=72 server=nvidia-gb300-tray model=llama-3.1-8b"));
    const AcceptanceScore ofRack = scoreOf(rack.acceptance, rack.scenario.settings);
    QVERIFY(rack.acceptance.of(Bandwidth).passes(rack.scenario.settings));
    QVERIFY(ofRack.notRun == std::vector{Congestion} && !ofRack.passesAll());
    WEFT_CONTAINS(scoreNote(ofRack), "congestion cannot run");
  }

  void maxFlowEqualsTheLeastOfAllCuts() {
    constexpr int nodes = 8;
    Random random(4);
    for (int round = 0; round < 100; ++round) {
      CapacityGraph network(nodes);
      std::vector<double> cuts(1 << nodes);
      for (int arc = random.between(4, 24); arc > 0; --arc) {
        const int from = random.below(nodes);
        const int to = random.below(nodes);
        const int capacity = random.below(10);
        // In odd rounds each inner node has a twin, and the two are solved as one.
        for (int twin = 0; twin <= round % 2; ++twin) {
          const int tail = from < 2 ? from : from ^ twin;
          const int head = to < 2 ? to : to ^ twin;
          network.join(tail, head, capacity, 0);
          for (int set = 0; set < countOf(cuts); ++set)
            cuts[set] += (set >> tail & 1) > (set >> head & 1) ? capacity : 0;
        }
      }
      double least = 1e9;
      for (int set = 1; set < countOf(cuts); set += 4) least = std::min(least, cuts[set]);
      const MaxFlow most = network.maxFlow(0, 1);
      QCOMPARE(most.flow, least);
      int found = 0;
      for (int node = 0; node < nodes; ++node) found |= (most.isBeforeCut[node] ? 1 : 0) << node;
      QCOMPARE(cuts[found], least);
    }
  }

  void aDoubledLinkIsNoBridge() {
    // A triangle, then a doubled link, then a single one.
    const WeakPoints weak = findWeakPoints(6, {{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 2}, {3, 4}});
    QVERIFY(weak.isCutNode == std::vector({false, false, true, true, false, false}));
    QVERIFY(weak.isBridge == std::vector({false, false, false, false, false, true}));
  }

  void jainsIndexHasItsKnownValues() {
    QCOMPARE(Fairness::of(std::vector{3.0, 3.0, 3.0}).jain, 1.0);
    QCOMPARE(Fairness::of(std::vector{5.0, 0.0, 0.0, 0.0}).jain, 0.25);
    QCOMPARE(Fairness::of(std::vector{1.0, 3.0}).variance, 1.0);
  }
};

WEFT_TEST(SixTestsTest)

}  // namespace weft::test

#include "six_tests_test.moc"
