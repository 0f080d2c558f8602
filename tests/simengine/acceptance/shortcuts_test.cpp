#include <algorithm>
#include <map>
#include <set>

#include <QTest>

#include "model/core/random.h"
#include "simengine/analysis/failures/ranking.h"
#include "simengine/analysis/transport/transport_analysis.h"
#include "simengine/study/failures/assessor.h"
#include "simengine/transport/deadlock.h"
#include "tests/simengine/traffic/testbed.h"
#include "tests/support/harness.h"

namespace weft::test {

/// Each shortcut of the large analyses, against the plain way.
class ShortcutsTest : public QObject {
  Q_OBJECT

  static FailureAssessor assessorOf(const Testbed& bed, const CancelToken& cancel, SeedUse use) {
    return {bed.scenario, bed.inventory, bed.cluster, *bed.study.simulation().training, cancel,
            use};
  }

  /// Over real links and every destination: strikes out links that wait for none that is left.
  static bool linksWaitInACircle(const Cluster& cluster) {
    const SwitchGraph& graph = *cluster.graph;
    std::set<int> leaves;
    for (const Nic& nic : cluster.nics) leaves.insert(nic.links.front().peerSwitch);
    std::map<int, std::set<int>> waitsFor;
    for (const int destination : leaves) {
      const auto hops = [&](int at) { return graph.stepsTo(destination)[graph.classOf(at)].hops; };
      std::vector<std::pair<int, int>> open;  // a switch, and the link that led to it
      open.reserve(leaves.size());
      for (const int leaf : leaves) open.emplace_back(leaf, -1);
      while (!open.empty()) {
        const auto [at, before] = open.back();
        open.pop_back();
        for (const SwitchLink& link : graph.links()) {
          if (link.from != at || hops(link.to) >= hops(at)) continue;
          if (before >= 0) waitsFor[before].insert(link.resource);
          open.emplace_back(link.to, link.resource);
        }
      }
    }
    const auto isFree = [&](const auto& entry) {
      return std::ranges::none_of(entry.second, [&](int next) { return waitsFor.contains(next); });
    };
    while (std::erase_if(waitsFor, isFree) > 0) {
    }
    return !waitsFor.empty();
  }

 private slots:
  void seedsAreSparedOnlyOnLargeHashedFabricsAndUnasked() {
    const Settings hashed = sizedAs("gpus=8 balancing=ecmp").settings;
    Cluster cluster;
    cluster.serverOfGpu.resize(mostGpusWithAllSeeds);
    QCOMPARE(seedUseFor(hashed, cluster), SeedUse::All);
    cluster.serverOfGpu.push_back(0);
    QCOMPARE(seedUseFor(hashed, cluster), SeedUse::Sparing);
    QCOMPARE(seedUseFor(sizedAs("gpus=8 hash-seeds=5").settings, cluster), SeedUse::All);
    QCOMPARE(seedUseFor(sizedAs("gpus=8 balancing=spray").settings, cluster), SeedUse::All);
  }

  void aFailureThatChangesTheStepGetsEverySeed() {
    const Testbed bed(
        "gpus=256 switch-ports=32 balancing=ecmp placement=scattered "
        "model=llama-3.1-8b stack=megatron job-gpus=128");
    const CancelToken cancel;
    const FailureAssessor sparing = assessorOf(bed, cancel, SeedUse::Sparing);
    std::set<int> seedsRun;
    for (const RankedFailure& plain : rankFailures(bed.study).failures) {
      if (plain.kind.mode == FailureMode::Flapping) continue;
      const FailureEffect quick = sparing.assess({&plain.failure, 1});
      QCOMPARE(quick.impact, plain.effect.impact);
      QCOMPARE(quick.overloadedLinks, plain.effect.overloadedLinks);
      seedsRun.insert(quick.slowdown.seeds);
      if (quick.slowdown.seeds > 1) {
        QCOMPARE(quick.harm, plain.effect.harm);
        QCOMPARE(quick.slowdown.most, plain.effect.slowdown.most);
      } else {
        QVERIFY(std::abs(quick.slowdown.median) < 1e-3);
        QVERIFY(quick.slowdown.median >= plain.effect.slowdown.least &&
                quick.slowdown.median <= plain.effect.slowdown.most);
      }
    }
    QCOMPARE(seedsRun, (std::set{1, 5}));
  }

  void aFlapCostsTheSameWhateverWasAssessedBefore() {
    // With one spine there is no way around an uplink.
    for (const char* spines : {"1", "2"}) {
      const Testbed bed(QString("gpus=16 wiring=tor servers-per-leaf=1 oversubscription=4 "
                                "model=llama-3.1-8b balancing=spray spines=") +
                        spines);
      const CancelToken cancel;
      for (const RankedFailure& ranked : rankFailures(bed.study).failures) {
        const FailureEffect afresh =
            assessorOf(bed, cancel, SeedUse::All).assess({&ranked.failure, 1});
        QCOMPARE(ranked.effect.impact, afresh.impact);
        QCOMPARE(ranked.effect.harm, afresh.harm);
      }
    }
  }

  void oneLeafOfAKindFindsEveryBufferCycle() {
    const Testbed bed("gpus=64 gpus-per-server=4 switch-ports=8 wiring=tor");
    Random random(1);
    std::set<bool> answers;
    for (int round = 0; round < 60; ++round) {
      FaultMask faults;
      const std::vector<SwitchLink>& links = bed.cluster.graph->links();
      for (int i = 0; i < round / 2; ++i)
        faults.links[linkOf(links[random.below(countOf(links))].resource)] = 0;
      const Cluster harmed = bed.clusterWith(faults);
      const bool waits = linksWaitInACircle(harmed);
      QCOMPARE(!findBufferCycle(harmed).empty(), waits);
      answers.insert(waits);
    }
    QCOMPARE(answers.size(), 2U);
  }

  void theStepWithLossIsThatOfAWholeSimulation() {
    const QString design =
        "gpus=64 wiring=tor model=llama-3.1-8b stack=megatron hash-seeds=1 jitter=0.01 ";
    TransportAnalysis analysis = analyseTransport(Testbed(design).study);
    addWhatIfs(analysis);
    const Seconds whole =
        Testbed(design + "loss=0.001 selective-repeat=no").study.simulation().training->step;
    QVERIFY(whole > *analysis.step);
    WEFT_NEAR(analysis.losses.at(1).step->value(), whole.value(), 1e-9);
  }
};

WEFT_TEST(ShortcutsTest)

}  // namespace weft::test

#include "shortcuts_test.moc"
