#include "views/results/serving/serving_curves.h"

#include <algorithm>
#include <functional>

#include "model/core/tr.h"
#include "views/results/headline.h"
#include "views/results/serving/overlay_results.h"
#include "views/results/serving/serving_results.h"

namespace weft {
namespace {

struct ReadingLine {
  QString name;
  Reading reading = Reading::Users;
  std::optional<Reading> standIn;  ///< among measurements that lack `reading`
};

Series predictedSeries(const ServingResult& serving,
                       const std::function<double(const LoadPoint&)>& value) {
  Series series{.style = Series::Style::Line, .hue = seriesHue(0)};
  for (const LoadPoint& point : serving.curve) series.points.push_back({point.users, value(point)});
  return series;
}

Series guideLine(Point from, Point to) {
  return {.points = {std::move(from), std::move(to)},
          .style = Series::Style::Dashed,
          .hue = Hue::Muted};
}

/// A line for each reading, with dots in its hue for what was measured of it.
XyPlot readingPlot(const ServingResult& serving, const Overlay& overlay,
                   const std::vector<ReadingLine>& lines) {
  XyPlot plot{.y = {.unit = unitOf(lines.front().reading)}};
  int place = 0;
  for (const ReadingLine& line : lines) {
    Series predicted = predictedSeries(
        serving, [&](const LoadPoint& point) { return readingsOf(point).at(line.reading); });
    predicted.name = line.name;
    predicted.hue = seriesHue(place++);
    Series dots{.style = Series::Style::Points, .hue = predicted.hue};
    for (const OverlaidPoint& point : overlay.points) {
      auto found = point.measured.find(line.reading);
      if (found == point.measured.end() && line.standIn) found = point.measured.find(*line.standIn);
      if (found != point.measured.end() && found->second > 0)
        dots.points.push_back(
            {point.measured.at(Reading::Users), found->second, Tr::tr("Measured")});
    }
    plot.series.push_back(std::move(predicted));
    if (!dots.points.empty()) plot.series.push_back(std::move(dots));
  }
  return plot;
}

XyPlot withTarget(XyPlot plot, Seconds target) {
  const std::vector<Point>& line = plot.series.front().points;
  plot.series.push_back(
      guideLine({line.front().x, target.value()}, {line.back().x, target.value()}));
  plot.y.logBase = 10;
  return plot;
}

XyPlot overUsers(XyPlot plot, int ceiling) {
  // A logarithmic axis needs a wide range to have ticks all along it.
  constexpr double leastLogarithmicSpan = 50;
  plot.x = {.title = Tr::tr("Concurrent users"), .unit = Unit::Count, .logBase = 2};
  double low = plot.series.front().points.front().y;
  double high = low;
  for (const Series& series : plot.series) {
    for (const Point& point : series.points) {
      low = std::min(low, point.y);
      high = std::max(high, point.y);
    }
  }
  if (low <= 0 || high <= leastLogarithmicSpan * low) plot.y.logBase = 0;
  const double users = ceiling;
  if (ceiling > 0)
    plot.series.push_back(guideLine({users, plot.y.logBase == 0 ? 0 : low}, {users, high}));
  return plot;
}

/// Those with a title are the curve's columns.
Metrics loadPointMetrics(const LoadPoint& point, const RunningCost& cost) {
  return {{"users", Tr::tr("Users"), Value::in(Unit::Count, point.users)},
          {"ttft_s", headline::ttft.shortTitle(), point.ttft.median},
          {"ttft_p99_s", Tr::tr("99th"), point.ttft.p99},
          {"tpot_p50_s", headline::tpot.shortTitle(), point.tpot.median},
          {"tpot_p99_s", Tr::tr("99th"), point.tpot.p99},
          headline::tokenRate.metric(Value::in(Unit::LargeCount, point.tokensPerSecond)),
          {"kv_cache_use", Tr::tr("KV cache"), Value::share(point.cacheUse)},
          {headline::tokenCost.spec().key, headline::tokenCost.shortTitle(),
           Value::in(Unit::UnitPrice, cost.perMillionTokens(point), cost.currency)},
          field("ttft_mean_s", point.benchmarkTtft),
          field("ttft_steady_mean_s", point.ttft.mean),
          field("ttft_p50_s", point.ttft.median),
          field("ttft_p95_s", point.ttft.p95),
          field("tpot_mean_s", point.tpot.mean),
          field("tpot_p95_s", point.tpot.p95),
          field("itl_p50_s", point.itl.median),
          field("itl_p95_s", point.itl.p95),
          field("itl_p99_s", point.itl.p99),
          field("compute_use", Value::share(point.computeUse)),
          field("hbm_use", Value::share(point.memoryUse)),
          field("running", Value::number(point.running)),
          field("refused", Value::number(point.refused)),
          field("preemptions_per_request", Value::number(point.preemptions)),
          field("energy_kwh_per_million_tokens",
                Value::number(inKilowattHours(cost.energyPerMillion(point))))};
}

}  // namespace

std::vector<Chart> servingCharts(const ServingResult& serving, const RunningCost& cost,
                                 const Overlay& overlay) {
  using enum Reading;
  const QString median = Tr::tr("Median");
  const QString p95 = Tr::tr("95th");
  const QString p99 = Tr::tr("99th");
  const LatencyTarget& target = serving.service.target;
  const auto chart = [&](const QString& key, const QString& title, XyPlot plot) {
    return Chart{key, title, overUsers(std::move(plot), serving.ceiling)};
  };
  const auto plot = [&](const std::vector<ReadingLine>& lines) {
    return readingPlot(serving, overlay, lines);
  };
  return {
      chart("first-token", headline::ttft.title(),
            withTarget(plot({{median, TtftMedian, TtftMean}, {p95, TtftP95}, {p99, TtftP99}}),
                       target.ttft)),
      chart("between-tokens", headline::tpot.title(),
            withTarget(plot({{median, TpotMedian, TpotMean}, {p95, TpotP95}, {p99, TpotP99}}),
                       target.tpot)),
      chart("tokens", headline::tokenRate.title(), plot({ReadingLine{.reading = TokensPerSecond}})),
      chart("gpu-use", Tr::tr("Share of a GPU in use"),
            plot({{Tr::tr("KV cache"), CacheUse},
                  {Tr::tr("Compute"), ComputeUse},
                  {"HBM", MemoryUse}})),
      chart("token-cost", headline::tokenCost.title(),
            {.y = {.unit = Unit::UnitPrice, .logBase = 10, .currency = cost.currency},
             .series = {predictedSeries(
                 serving, [&](const LoadPoint& point) { return cost.perMillionTokens(point); })}}),
      // In kilowatt-hours, so that its ticks are round.
      chart("token-energy", headline::tokenEnergy.title(),
            {.y = {.logBase = 10,
                   .format =
                       [](double kwh) {
                         return Value(Joules(kwh / inKilowattHours(Joules(1)))).text();
                       }},
             .series = {predictedSeries(serving, [&](const LoadPoint& point) {
               return inKilowattHours(cost.energyPerMillion(point));
             })}})};
}

QString servingChartsKey(const Overlay& overlay) {
  QStringList sentences{Tr::tr("Dashed lines mark the targets and the ceiling.")};
  if (!overlay.points.empty()) sentences << Tr::tr("Dots are measured.");
  return sentences.join(' ');
}

Table curveTable(const ServingResult& serving, const RunningCost& cost) {
  Table table{.key = "curve"};
  for (const Metric& metric : loadPointMetrics(serving.atDemand, cost))
    table.columns.push_back(Column::of(metric));
  table.columns.emplace_back(Tr::tr("Within target"), "meets_target");
  for (const LoadPoint& point : serving.curve) {
    std::vector<Cell> cells;
    for (const Metric& metric : loadPointMetrics(point, cost)) cells.emplace_back(metric.value);
    cells.emplace_back(
        Value::yesNo(point.meetsTarget())
            .shownAs(Value::yesNo(point.meetsTarget() && serving.service.fits).text()));
    table.add(std::move(cells));
  }
  return table;
}

Metrics loadPointFields(const LoadPoint& point, const RunningCost& cost) {
  Metrics metrics = loadPointMetrics(point, cost);
  for (Metric& metric : metrics) metric.title.clear();
  return metrics;
}

QString sensitivityTitle() {
  return Tr::tr("Sensitivity: latency just past the ceiling, with twice the resource");
}

Chart sensitivityChart(const ServingResult& serving) {
  constexpr double leastTellingGain = 0.005;
  Bars bars;
  for (const auto& [limit, strain] : serving.sensitivities) {
    const double gain = std::max(0.0, 1 - strain / serving.pastCeiling.strain);
    bars.push_back({limitTitle(limit),
                    Value::share(gain).shownAs(gain < leastTellingGain ? Tr::tr("no change")
                                                                       : signedShare(-gain)),
                    limit == serving.limit ? Hue::Accent : Hue::LightGrey});
  }
  return {.key = "sensitivity", .title = sensitivityTitle(), .content = std::move(bars)};
}

Metrics sensitivityFields(const ServingResult& serving) {
  Metrics fields;
  for (const auto& [limit, strain] : serving.sensitivities)
    fields.push_back(field(nameOf(limit), Value::number(strain)));
  return fields;
}

}  // namespace weft
