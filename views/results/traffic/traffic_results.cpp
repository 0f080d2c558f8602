#include "views/results/traffic/traffic_results.h"

#include <algorithm>
#include <cmath>

#include <QLocale>

#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "views/results/traffic/traffic_names.h"

namespace weft {
namespace {

QString seedsText(const SeedRange& range, double efficiency) {
  if (range.seeds == 1 && efficiency == 1) return {};
  QString text = ' ' + Tr::tr("ECMP efficiency is %1.").arg(formatPercent(efficiency));
  if (range.most > range.least) {
    text += ' ' + Tr::tr("Over %1 hash seeds it takes %2 to %3.")
                      .arg(range.seeds)
                      .arg(formatDuration(range.least), formatDuration(range.most));
  }
  return text;
}

Metrics seedRangeFields(const SeedRange& range) {
  return {field("over_seeds.least_s", range.least), field("over_seeds.median_s", range.median),
          field("over_seeds.most_s", range.most),
          field("over_seeds.seeds", Value::count(range.seeds))};
}

/// With nccl-tests' two decimals, so that the tables can be held side by side.
Value inNcclDigits(ByteRate rate) {
  return Value(rate).shownAs(textLocale().toString(inGigabytesPerSecond(rate), 'f', 2));
}

Value busRateOverSeeds(const CollectiveRow& row) {
  const auto rateAt = [&](Seconds time) {
    return textLocale().toString(inGigabytesPerSecond(row.busBandwidth) * (row.range.median / time),
                                 'f', 1);
  };
  return Value(row.busBandwidth).shownAs(rateAt(row.range.most) + "–" + rateAt(row.range.least));
}

QString loadSparkline(const std::vector<double>& loads) {
  constexpr std::size_t stride = 5;
  const QString bars = " ▁▂▃▄▅▆▇█";
  const int tallest = countOf(bars) - 1;
  QString line;
  for (std::size_t i = stride / 2; i < loads.size(); i += stride)
    line += bars[std::clamp(static_cast<int>(std::ceil(loads[i] * tallest - 0.01)), 0, tallest)];
  return line;
}

Table resourceTable(const QString& key, const QString& heading,
                    const std::vector<ResourceLoad>& loads) {
  Table table{.columns = {{heading, "name"},
                          {Tr::tr("Busy"), "busy"},
                          {Tr::tr("Links as busy"), "alike"},
                          Tr::tr("Load over time")},
              .key = key};
  for (const ResourceLoad& load : loads) {
    table.add({resourceName(load.id),
               Value::share(load.busyShare),
               Value::count(load.alike),
               {loadSparkline(load.overTime), Tone::Muted}},
              load.resource);
  }
  return table;
}

}  // namespace

QString groupingNote(const TrafficAnalysis& analysis) {
  if (analysis.result.solved.problem.groupingWindow() == 0) return {};
  return Tr::tr(
      "With this many flows, close finishes may be taken as one, which moves a flow's time by "
      "about 1%.");
}

QString expertsNote(const CollectiveBenchmark& benchmark) {
  if (!movesTokens(benchmark.op)) return {};
  const ExpertRouting& routing = benchmark.experts;
  QString note =
      Tr::tr("Each token visits %1 of %2 experts, drawn evenly. The size counts a copy for each.")
          .arg(formatCount(routing.chosen), formatCount(routing.experts));
  if (routing.chosenGroups < routing.groups)
    note +=
        ' ' +
        Tr::tr("It reaches at most %1 scale-up domains.").arg(formatCount(routing.chosenGroups));
  if (benchmark.ranks > routing.experts)
    note +=
        ' ' + Tr::tr("There are more GPUs than experts, so experts are taken to be replicated.");
  return note;
}

QString collectiveSummary(const CollectiveCurves& curves) {
  const CollectiveRow& row = curves.chosen;
  const QString note = expertsNote(curves.bySize);
  return Tr::tr("%1 of %2 on %3 GPUs takes %4 (%5): %6 GB/s of bus bandwidth.")
             .arg(opTitle(curves.bySize.op), Value::binarySize(row.size).text(),
                  formatCount(curves.bySize.ranks), formatDuration(row.time.total()),
                  algorithmTitle(row.algorithm),
                  formatNumber(inGigabytesPerSecond(row.busBandwidth))) +
         seedsText(row.range, row.ecmpEfficiency) + (note.isEmpty() ? note : ' ' + note);
}

QString flowsSummary(const TrafficAnalysis& analysis) {
  const QString note = groupingNote(analysis);
  return Tr::tr(
             "The last of %1 flows ends after %2; the median takes %3 and the 99th percentile %4.")
             .arg(formatCount(countOf(analysis.result.flows)), formatDuration(analysis.result.last),
                  formatDuration(analysis.detail.flowTimeAt(0.5)),
                  formatDuration(analysis.detail.flowTimeAt(0.99))) +
         seedsText(analysis.range, analysis.ecmpEfficiency) + (note.isEmpty() ? note : ' ' + note);
}

Metrics collectiveMetrics(const CollectiveBenchmark& benchmark) {
  return {{"op", Tr::tr("Collective"), Value::term(benchmark.op, opTitle)},
          {"gpus", Tr::tr("GPUs"), Value::count(benchmark.ranks)},
          {"line_rate_gbs", Tr::tr("Line rate"), benchmark.lineRate}};
}

Table collectiveTable(const CollectiveBenchmark& benchmark) {
  Table table{.columns = {{Tr::tr("Size"), "bytes"},
                          {Tr::tr("Algorithm"), "algorithm"},
                          {Tr::tr("Protocol"), "protocol"},
                          {Tr::tr("Time"), "time_s"},
                          {Tr::tr("algbw (GB/s)"), "algbw_gbs"},
                          {Tr::tr("busbw (GB/s)"), "busbw_gbs"}},
              .key = "results"};
  const bool hasRange = !benchmark.rows.empty() && benchmark.rows.back().range.seeds > 1;
  for (Column column :
       {Column(Tr::tr("over seeds")), Column(Tr::tr("ECMP efficiency"), "ecmp_efficiency")}) {
    column.isShown = hasRange;
    table.columns.push_back(column);
  }
  for (const Metric& metric : seedRangeFields({}))
    table.columns.push_back(Column::field(metric.key));
  for (const CollectiveRow& row : benchmark.rows) {
    std::vector<Cell> cells{Value::binarySize(row.size),
                            Value::term(row.algorithm, algorithmTitle),
                            nameOf(row.time.schedule.protocol),
                            row.time.total(),
                            inNcclDigits(row.algorithmBandwidth),
                            inNcclDigits(row.busBandwidth),
                            busRateOverSeeds(row),
                            Value::share(row.ecmpEfficiency)};
    for (const Metric& metric : seedRangeFields(row.range)) cells.emplace_back(metric.value);
    table.add(std::move(cells));
  }
  return table;
}

Metrics flowsMetrics(const TrafficAnalysis& analysis) {
  const SeedRange& range = analysis.range;
  Metrics metrics = seedRangeFields(range);
  metrics.push_back({{}, Tr::tr("Flows"), Value::count(countOf(analysis.result.flows))});
  metrics.push_back({"last_s", Tr::tr("Last finish"), analysis.result.last});
  if (range.seeds > 1) {
    metrics.push_back(
        {{},
         Tr::tr("Over %1 hash seeds").arg(range.seeds),
         Tr::tr("%1 to %2").arg(formatDuration(range.least), formatDuration(range.most))});
  }
  metrics.push_back(
      {"ecmp_efficiency", Tr::tr("ECMP efficiency"), Value::share(analysis.ecmpEfficiency)});
  return metrics;
}

Metrics flowTimeMetrics(const TrafficDetail& detail) {
  return {{"flow_times_s.least", Tr::tr("Shortest flow"), detail.flowTimeAt(0)},
          {"flow_times_s.median", Tr::tr("Median flow"), detail.flowTimeAt(0.5)},
          field("flow_times_s.p95", detail.flowTimeAt(0.95)),
          {"flow_times_s.p99", Tr::tr("99th percentile of flows"), detail.flowTimeAt(0.99)},
          {"flow_times_s.most", Tr::tr("Longest flow"), detail.flowTimeAt(1)}};
}

Table bottleneckTable(const TrafficDetail& detail) {
  return resourceTable("bottlenecks", Tr::tr("Held back by"), detail.bottlenecks);
}

Table watchedLinkTable(const TrafficDetail& detail) {
  return resourceTable("links", Tr::tr("Link"), detail.watched);
}

}  // namespace weft
