#include "views/results/serving/serving_curves.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

using SeriesKind = ServingSeries::Kind;

ServingSeries predictedSeries(const ServingResult& serving, const QString& name, int shade,
                              const std::function<double(const LoadPoint&)>& value) {
  ServingSeries series{name, SeriesKind::Predicted, shade};
  for (const LoadPoint& point : serving.curve) series.points << QPointF(point.users, value(point));
  return series;
}

/// A line for each named reading, with what was measured of it. A measured mean stands in for a
/// median that was not.
ServingChart readingChart(const ServingResult& serving, const Overlay& overlay, const QString& name,
                          const QString& title,
                          const std::vector<std::pair<Reading, QString>>& lines) {
  using enum Reading;
  ServingChart chart{name, title, [first = lines.front().first](double value) {
                       return formatReading(first, value);
                     }};
  int shade = 0;
  for (const auto& line : lines) {
    const Reading reading = line.first;
    chart.series.push_back(
        predictedSeries(serving, line.second, shade,
                        [&](const LoadPoint& point) { return readingsOf(point).at(reading); }));
    const Reading second = reading == FirstTokenMedian      ? FirstTokenMean
                           : reading == BetweenTokensMedian ? BetweenTokensMean
                                                            : reading;
    ServingSeries dots{{}, SeriesKind::Measured, shade++};
    for (const OverlaidPoint& point : overlay.points) {
      const auto found = point.measured.find(point.measured.contains(reading) ? reading : second);
      if (found != point.measured.end() && found->second > 0)
        dots.points << QPointF(point.measured.at(Users), found->second);
    }
    if (!dots.points.empty()) chart.series.push_back(dots);
  }
  return chart;
}

ServingChart withTarget(ServingChart chart, Seconds target) {
  const QList<QPointF> line = chart.series.front().points;
  chart.isLogarithmic = true;
  chart.series.push_back({{},
                          SeriesKind::Guide,
                          0,
                          {{line.front().x(), target.value()}, {line.back().x(), target.value()}}});
  return chart;
}

void markCeiling(ServingChart& chart, int ceiling) {
  double low = chart.isLogarithmic ? chart.series.front().points.front().y() : 0;
  double high = low;
  for (const ServingSeries& series : chart.series) {
    for (const QPointF& point : series.points) {
      low = std::min(low, point.y());
      high = std::max(high, point.y());
    }
  }
  // A logarithmic axis needs a wide range to have ticks all along it.
  chart.isLogarithmic &= low > 0 && high > 50 * low;
  if (!chart.isLogarithmic) low = 0;
  if (ceiling > 0)
    chart.series.push_back(
        {{}, SeriesKind::Guide, 0, {{1.0 * ceiling, low}, {1.0 * ceiling, high}}});
}

}  // namespace

std::vector<ServingChart> servingCharts(const ServingResult& serving, const RunningCost& cost,
                                        const Overlay& overlay) {
  using enum Reading;
  const QString median = Tr::tr("Median");
  const QString p95 = Tr::tr("95th");
  const QString p99 = Tr::tr("99th");
  const LatencyTarget& target = serving.service.target;
  std::vector<ServingChart> charts{
      withTarget(
          readingChart(serving, overlay, "first-token", Tr::tr("Time to first token"),
                       {{FirstTokenMedian, median}, {FirstTokenP95, p95}, {FirstTokenP99, p99}}),
          target.firstToken),
      withTarget(
          readingChart(
              serving, overlay, "between-tokens", Tr::tr("Time between tokens"),
              {{BetweenTokensMedian, median}, {BetweenTokensP95, p95}, {BetweenTokensP99, p99}}),
          target.betweenTokens),
      readingChart(serving, overlay, "tokens", Tr::tr("Tokens a second"), {{TokensPerSecond, {}}}),
      readingChart(
          serving, overlay, "gpu-use", Tr::tr("Share of a GPU in use"),
          {{CacheUse, Tr::tr("KV cache")}, {ComputeUse, Tr::tr("Compute")}, {MemoryUse, "HBM"}}),
      {"token-cost",
       Tr::tr("Cost of a million tokens"),
       [currency = cost.currency](double value) { return formatTokenPrice(value, currency); },
       true,
       {predictedSeries(serving, {}, 0,
                        [&](const LoadPoint& point) { return cost.perMillionTokens(point); })}},
      {"token-energy",
       Tr::tr("Energy of a million tokens"),
       [](double value) { return formatEnergy(Joules(value * 3.6e6)); },
       true,
       {predictedSeries(serving, {}, 0, [&](const LoadPoint& point) {
         return inKilowattHours(cost.energyPerMillion(point));
       })}}};
  for (ServingChart& chart : charts) markCeiling(chart, serving.ceiling);
  return charts;
}

QList<QStringList> curveTable(const ServingResult& serving, const RunningCost& cost) {
  QList<QStringList> rows{{Tr::tr("Users"), Tr::tr("First token"), Tr::tr("99th"),
                           Tr::tr("Between tokens"), Tr::tr("99th"), Tr::tr("Tokens a second"),
                           Tr::tr("KV cache"), Tr::tr("A million tokens"),
                           Tr::tr("Within target")}};
  for (const LoadPoint& point : serving.curve) {
    rows << QStringList{formatCount(std::llround(point.users)),
                        formatDuration(point.firstToken.median),
                        formatDuration(point.firstToken.p99),
                        formatDuration(point.betweenTokens.median),
                        formatDuration(point.betweenTokens.p99),
                        formatLargeCount(point.tokensPerSecond),
                        formatPercent(point.cacheUse),
                        formatTokenPrice(cost.perMillionTokens(point), cost.currency),
                        point.meetsTarget() && serving.service.fits ? Tr::tr("Yes") : Tr::tr("No")};
  }
  return rows;
}

}  // namespace weft
