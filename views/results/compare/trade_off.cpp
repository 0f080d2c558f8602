#include "views/results/compare/trade_off.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/design/workloads.h"
#include "views/results/compare/differences.h"

namespace weft {
namespace {

Chart barsByVariant(const Headline& headline, const Comparison& comparison) {
  Bars bars;
  for (const ComparedVariant& variant : comparison.variants) {
    const Value value = headline.valueIn(variant.outcome);
    const bool cannotRun = !value.isKnown() && headline.part() != OutcomePart::Hardware;
    bars.push_back({.title = variant.name,
                    .value = cannotRun ? value.shownAs(Tr::tr("cannot run")) : value,
                    .hue = seriesHue(countOf(bars))});
  }
  return {.key = "comparison", .title = headline.title(), .content = std::move(bars)};
}

}  // namespace

Chart tradeOffChart(const Settings& settings, std::vector<Series> series) {
  const auto axisOf = [&](const Headline& headline) {
    return Axis{.title = headline.title(),
                .unit = headline.spec().unit,
                .startsAtZero = false,
                .currency = projectCurrency(settings)};
  };
  return {.key = "trade-off",
          .content = XyPlot{.x = axisOf(headline::cost),
                            .y = axisOf(weighedAgainstCost(settings)),
                            .series = std::move(series)}};
}

void addTradeOffPoint(Series& series, const Settings& settings, const Outcome& outcome,
                      QString label, int id) {
  if (const auto delivered = weighedAgainstCost(settings).numberIn(outcome))
    series.points.push_back(
        {.x = outcome.cost.amount(), .y = *delivered, .label = std::move(label), .id = id});
}

Chart tradeOffChart(const Comparison& comparison) {
  const Settings& settings = comparison.base().study.settings();
  std::vector<Series> all;
  for (int i = 0; i < countOf(comparison.variants); ++i) {
    const ComparedVariant& variant = comparison.variants[i];
    addTradeOffPoint(all.emplace_back(Series{.style = Series::Style::Labelled}), settings,
                     variant.outcome, variant.name.section(' ', 0, 0), i);
  }
  return tradeOffChart(settings, std::move(all));
}

std::array<Chart, 2> comparisonBars(const Comparison& comparison) {
  const Settings& settings = comparison.base().study.settings();
  Chart delivered = barsByVariant(weighedAgainstCost(settings), comparison);
  delivered.caption = trains(settings)
                          ? Tr::tr("Time and cost of each variant. Shorter is better.")
                          : Tr::tr("The users that each variant can serve, and its cost.");
  return {std::move(delivered), barsByVariant(headline::cost, comparison)};
}

}  // namespace weft
