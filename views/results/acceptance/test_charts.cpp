#include <algorithm>
#include <vector>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/acceptance/check_text.h"
#include "views/results/acceptance/test_results.h"
#include "views/results/failures/failure_results.h"

namespace weft {
namespace {

Bars cutBars(const TestResult& result) {
  if (result.cuts.empty()) return {};
  Bars bars{{Tr::tr("The NICs' own rate"), Value::share(1)}};
  for (const Cut& cut : result.cuts)
    bars.push_back({cutTitle(cut.kind), Value::share(cut.share())});
  return bars;
}

Bars checkBars(const TestResult& result, const Settings& settings) {
  Bars bars;
  for (const TestCheck& check : result.checks) {
    bars.push_back(
        {checkTitle(check), checkValue(check), check.passes(settings) ? Hue::Accent : Hue::Bad});
  }
  return bars;
}

XyPlot fairSharePlot(const TestResult& result) {
  XyPlot plot{.x = {.title = Tr::tr("Flows, slowest first"), .unit = Unit::Share},
              .y = {.unit = Unit::Share}};
  for (const TestCheck& check : result.checks) {
    const auto* flows = std::get_if<checked::SlowestFlows>(&check.subject);
    if (flows == nullptr) continue;
    Series series{.name = crowdTitle(flows->crowd), .style = Series::Style::Line};
    for (const double share : flows->percentiles)
      series.points.push_back({countOf(series.points) / 100.0, share});
    plot.series.push_back(std::move(series));
  }
  return plot;
}

XyPlot scopeBandwidthPlot(const TestResult& result) {
  XyPlot plot{.x = {.title = Tr::tr("GPUs"), .unit = Unit::Count, .logBase = 2},
              .y = {.unit = Unit::BytesPerSecond}};
  for (const TestCheck& check : result.checks) {
    const auto& speed = std::get<checked::CollectiveSpeed>(check.subject);
    Series series{.name = messageTitle(speed.message)};
    for (const checked::CollectiveSpeed::InScope& rate : speed.rates)
      series.points.push_back({1.0 * rate.gpus, rate.busBandwidth.value()});
    plot.series.push_back(std::move(series));
  }
  return plot;
}

/// The worst of each kind.
Bars harmBars(const FailureRanking& ranking) {
  constexpr int mostBars = 8;
  Bars bars;
  std::vector<FailureKind> kinds;
  for (const RankedFailure& ranked : ranking.failures) {
    if (countOf(bars) == mostBars || std::ranges::count(kinds, ranked.kind) > 0) continue;
    kinds.push_back(ranked.kind);
    bars.push_back({failureKindTitle(ranked.kind), ranked.effect.harm});
  }
  return bars;
}

}  // namespace

Chart testChart(const Acceptance& acceptance, AcceptanceTest test, const Settings& settings) {
  const TestResult& result = acceptance.of(test);
  const QString key = "test-" + nameOf(test);
  switch (test) {
    case AcceptanceTest::Topology:
      return {key, Tr::tr("What each cut can carry, as a share of its NICs' rate"),
              cutBars(result)};
    case AcceptanceTest::Bandwidth:
      return {key, Tr::tr("Share of the line rate"), checkBars(result, settings)};
    case AcceptanceTest::Congestion:
      return {key, Tr::tr("Share of its fair rate that each flow gets"), fairSharePlot(result)};
    case AcceptanceTest::Latency:
      return {key, Tr::tr("A small message, one way"), checkBars(result, settings)};
    case AcceptanceTest::Collectives:
      return {key, Tr::tr("Bus bandwidth"), scopeBandwidthPlot(result)};
    case AcceptanceTest::Recovery:
      return {key, Tr::tr("Job time lost to the worst single failures"),
              harmBars(acceptance.ranking)};
  }
  return {};
}

}  // namespace weft
