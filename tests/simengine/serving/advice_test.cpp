#include <algorithm>

#include "model/editing/apply_settings.h"
#include "simengine/analysis/serving/serving_range.h"
#include "tests/simengine/serving/served.h"
#include "tests/support/harness.h"
#include "views/results/serving/planning_results.h"
#include "views/results/serving/serving_results.h"
#include "views/results/traffic/link_results.h"

namespace weft::test {

class AdviceTest : public QObject {
  Q_OBJECT

  /// Every server has a leaf of its own, so all that leaves it crosses the spines.
  static constexpr const char* wideExperts =
      "gpu=H200 gpus=32 wiring=tor servers-per-leaf=1 balancing=spray model=deepseek-v3 "
      "precision=fp8 serving-tp=1 serving-ep=32 prompt-tokens=200 output-tokens=600 "
      "tpot-target-ms=80 ";

 private slots:
  void latencyMovesWithTheFabricForTheReasonNamed_data() {
    QTest::addColumn<QString>("thinner");
    QTest::newRow("slower NICs") << "nic-gbps=100";
    QTest::newRow("oversubscription") << "oversubscription=4";
  }

  void latencyMovesWithTheFabricForTheReasonNamed() {
    QFETCH(QString, thinner);
    const QString design = QString(wideExperts) + "concurrency=2048 ";
    const ServingResult wide = served(design);
    const ServingResult thin = served(design + thinner);
    QVERIFY(thin.atDemand.tpot.mean > wide.atDemand.tpot.mean * 1.25);
    QCOMPARE(limitText(thin), "Interconnect (fabric)");
    const AxisTimes experts = thin.service.axes().at(0);
    QVERIFY(experts.axis == ServingAxis::Expert && experts.wire == LinkKind::Fabric);
    // The whole of the loss is time on the links.
    const auto offLinks = [](const ServingResult& one) {
      return one.atDemand.tpot.mean.value() * (1 - one.atDemand.linkShare);
    };
    WEFT_NEAR(offLinks(thin), offLinks(wide), 0.1);
  }

  // 8,192 tokens of Llama 70B are 2.68 GB of cache, which eight NICs share.
  void theFirstTokenWaitsForTheKvTransfer() {
    const QString design =
        "gpus=16 serving-tp=8 prefill-gpus=8 prompt-tokens=8192 output-tokens=20 concurrency=1 ";
    const Seconds added =
        served(design + "nic-gbps=100").atDemand.ttft.mean - served(design).atDemand.ttft.mean;
    WEFT_NEAR(added.value(), 8192 * 327'680.0 / 8 * (1 / 12.5e9 - 1 / 50e9), 0.15);
  }

  void theFabricMayBeAsThinAsTheServiceAllows() {
    const FabricChoice choice = thinnestFabric(Study(servingAs(wideExperts)));
    const auto failed = std::ranges::find(choice.options, false, &FabricOption::isEnough);
    QVERIFY(failed != choice.options.end());
    QCOMPARE(failed->slowed.value().axis, ServingAxis::Expert);
    WEFT_CONTAINS(adviceOf(choice).verdict, "is too thin");
    for (const FabricOption& option : choice.options)
      QVERIFY(!option.isEnough ||
              option.tokensAtCeiling >= 0.95 * choice.options[0].tokensAtCeiling);

    Scenario inServers = servingAs("gpus=512 model=llama-3.1-8b concurrency=2000");
    const FabricChoice spare = thinnestFabric(Study(inServers));
    QVERIFY(!spare.usesFabric && spare.cheapest > 0);
    applySettings(inServers, adviceOf(spare).change);
    QVERIFY(served(inServers).meetsDemand());
    QCOMPARE(Study(inServers).inventory().bom.cost, spare.options[spare.cheapest].cost);
  }

  void aThinnerFabricNeverLooksBetterWherePrefillSetsTheCeiling() {
    const QString design =
        "gpu=H200 gpus=48 wiring=tor servers-per-leaf=1 balancing=spray model=deepseek-v3 "
        "precision=fp8 profile=finance serving-tp=1 serving-ep=32 prefill-gpus=16 prefill-ep=8 ";
    const ServingResult wide = served(design);
    QCOMPARE(wide.breach(), Breach::Ttft);
    for (const char* thinner : {"oversubscription=8", "nic-gbps=100 oversubscription=4"}) {
      const ServingResult thin = served(design + thinner);
      QVERIFY(thin.ceiling <= wide.ceiling && thin.ceiling > 0.9 * wide.ceiling);
      QVERIFY(thin.atDemand.meetsTarget());
      QVERIFY(thin.atDemand.tokensPerSecond < wide.atDemand.tokensPerSecond);
    }
    WEFT_CONTAINS(servingVerdict(served(design + "nic-gbps=100 oversubscription=8")),
                  "are not counted");
  }

  void expertsAcrossRacksFeelTheRacksNics() {
    const QString design =
        "gpu=GB300 gpus=144 model=deepseek-v3 precision=fp8 serving-tp=1 serving-ep=128 "
        "prompt-tokens=200 output-tokens=100 concurrency=512 ";
    const Seconds usual = served(design).atDemand.tpot.mean;
    QVERIFY(served(design + "nic-gbps=100").atDemand.tpot.mean > usual * 1.1);
  }

  void everyDecodeReplicaGetsItsShareOfTheCaches() {
    const Study study(servingAs("gpus=64 serving-tp=8 prefill-gpus=16 concurrency=100"));
    const ServingResult& serving = *study.simulation().serving;
    const Cluster& cluster = study.cluster();
    // Llama 70B caches 327,680 bytes for a token, and 48 NICs take them in.
    const double each = serving.tokenRates().prompt * 327'680 / 48;
    for (int nic = 16; nic < 64; ++nic) {
      const int link = reversed(cluster.nics[nic].links.front().outwards);
      WEFT_NEAR(serving.loads.busySeconds[link] * cluster.capacities[link], each, 0.05);
    }
  }

  void cachesChangeRailsAtTheSpines() {
    const Study study(
        servingAs("gpus=256 model=llama-3.1-8b serving-tp=1 prefill-gpus=128 concurrency=1000"));
    const Heatmap& heat = study.simulation().heatmap;
    QCOMPARE(heat.rowRole, Role::Spine);
    QVERIFY(std::ranges::max(heat.cells, {}, &Heatmap::Cell::utilisation).utilisation > 0);
  }

  void servingShowsAsHeatBesideAJob() {
    const Study study(
        sizedAs("networks=compute gpus=24 job-gpus=16 model=llama-3.1-8b serving-tp=8 "
                "prefill-gpus=8 concurrency=50"));
    const Evaluation evaluation = study.evaluation();
    const int link = linkOf(study.cluster().nics.back().links.front().outwards);
    QCOMPARE(evaluation.training()->loads.utilisation(link), 0.0);
    const float shown = linkValues(evaluation, LinkQuantity::Utilisation).ofLink[link];
    QVERIFY(shown > 0);
    WEFT_CONTAINS(explainQuantity(evaluation, link, LinkQuantity::Utilisation, shown),
                  "Serving takes");
  }

  void theChosenLayoutIsAsGoodAsTheBestOfAllTried() {
    const QString design =
        "gpus=8 model=llama-3.1-70b precision=fp8 profile=finance tpot-target-ms=25 ";
    double best = 0;
    for (const int tensor : {2, 4, 8}) {
      for (int prefill = 0; prefill + tensor <= 8; prefill += tensor) {
        const ServingResult one =
            served(design + QString("serving-tp=%1 prefill-gpus=%2").arg(tensor).arg(prefill));
        best = std::max(best, one.ceiling > 0 ? one.atDemand.tokensPerSecond : 0);
      }
    }
    Scenario scenario = servingAs(design + "serving-tp=1");
    const LayoutChoice choice = chooseServingLayout(Study(scenario));
    applySettings(scenario, adviceOf(choice).change);
    const ServingResult chosen = served(scenario);
    QVERIFY(chosen.atDemand.tokensPerSecond > 0.95 * best);
    WEFT_NEAR(1.0 * chosen.ceiling, 1.0 * choice.options.front().ceiling, 0.1);
    QVERIFY(chooseServingLayout(Study(scenario)).options.front().isCurrent);
    WEFT_CONTAINS(
        errorOf([] { chooseServingLayout(Study(servingAs("gpus=8 model=deepseek-v3"))); }),
        "No layout");
  }

  void aGpuGivesMoreAsEachUserGetsLess() {
    const ServingCurve curve = servingCurveOf("a", Study(servingAs(twoH100)));
    const std::vector<Chart> charts = tradeOffCharts({curve});
    const std::vector<Point>& output = std::get<XyPlot>(charts[0].content).series.at(0).points;
    const std::vector<Point>& price = std::get<XyPlot>(charts[1].content).series.at(0).points;
    QVERIFY(output.size() > 5);
    for (std::size_t i = 1; i < output.size(); ++i) {
      QVERIFY(output[i].x < output[i - 1].x && output[i].y > output[i - 1].y);
      WEFT_NEAR(output[i].y * price[i].y, output[0].y * price[0].y, 1e-9);
    }
  }

  void aRangeHoldsFourInFiveOfItsRuns() {
    const Deployment plan = planned(twoH100);
    for (const ServingFigure figure : {ServingFigure::Throughput, ServingFigure::FirstToken}) {
      const PredictionRange range = rangeOf(plan, 0, figure);
      const auto held = std::ranges::count_if(heldOutRuns(figure), [&](const HeldOutRun& run) {
        return run.kind == RunKind{GpuFamily::Hopper, false} &&
               run.measured >= range.low(run.predicted) &&
               run.measured <= range.high(run.predicted);
      });
      QVERIFY(range.similarRuns > 10 && static_cast<double>(held + 1) >= 0.8 * range.similarRuns);
      QVERIFY(!rangeOf(plan, 0.5, figure).isChecked());
    }
  }
};

WEFT_TEST(AdviceTest)

}  // namespace weft::test

#include "advice_test.moc"
