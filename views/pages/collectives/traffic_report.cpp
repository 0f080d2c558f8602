#include "views/pages/collectives/traffic_report.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/collectives/traffic_file.h"
#include "views/style/theme.h"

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

LinkLoads reportCollective(TrafficReport& report, const Cluster& cluster, const Settings& settings,
                           CollectiveQuery query, const CancelToken& cancel) {
  const Bytes size = query.sizes.front();
  query.sizes = usualMessageSizes();
  query.sizes.push_back(size);
  CollectiveBenchmark whole = benchmarkCollective(cluster, settings, query, cancel);
  const CollectiveRow row = whole.rows.back();
  report.summary =
      Tr::tr("%1 of %2 on %3 GPUs takes %4 (%5): %6 GB/s of bus bandwidth.")
          .arg(opTitle(query.op), formatBinarySize(size.value()), formatCount(whole.ranks),
               formatDuration(row.time.total()), algorithmTitle(row.algorithm),
               formatNumber(inGigabytesPerSecond(row.busBandwidth))) +
      seedsText(row.range, row.ecmpEfficiency);
  report.bySize.assign(whole.rows.begin(), whole.rows.end() - 1);
  report.lineRate = whole.lineRate;
  report.detail = std::move(whole.detail);
  query.sizes = {size};
  for (const int ranks : usualRankCounts(whole.ranks)) {
    query.ranks = ranks;
    const CollectiveBenchmark part =
        ranks < whole.ranks ? benchmarkCollective(cluster, settings, query, cancel) : whole;
    report.byRanks.push_back({ranks, part.rows.back(), part.lineRate});
  }
  return whole.loads;
}

PlotAxis busAxis() {
  return {Tr::tr("Bus bandwidth, GB/s")};
}

PlotPoint busPoint(double x, const CollectiveRow& row) {
  return {x, inGigabytesPerSecond(row.busBandwidth),
          nameOf(row.algorithm) + ", " + nameOf(row.time.schedule.protocol) + ", " +
              formatDuration(row.time.total())};
}

PlotSeries lineRateSeries() {
  return {Tr::tr("Line rate"), {}, PlotSeries::Style::Dashed, theme().muted};
}

QString timeTick(double seconds) {
  return seconds == 0 ? "0" : formatDuration(Seconds(seconds));
}

}  // namespace

QString formatBinarySize(double bytes) {
  const QStringList units{"B", "KiB", "MiB", "GiB", "TiB", "PiB"};
  const int power = std::clamp(static_cast<int>(std::log2(std::max(1.0, bytes)) / 10 + 1e-9), 0, 5);
  return formatNumber(std::ldexp(bytes, -10 * power)) + ' ' + units[power];
}

TrafficReport reportTraffic(const Inventory& inventory, const Settings& settings,
                            const TrafficRequest& request, const CancelToken& cancel) {
  const Cluster cluster = buildCluster(inventory.fabric, inventory.facility, settings);
  std::vector<int> watched;
  if (request.watchedLink)
    watched = {upwards(*request.watchedLink), downwards(*request.watchedLink)};
  TrafficReport report;
  LinkLoads loads;
  if (request.op) {
    loads = reportCollective(report, cluster, settings,
                             {*request.op, request.algorithm, {request.size}, {}, watched}, cancel);
  } else {
    const std::vector<TrafficFlow> flows =
        request.file.isEmpty() ? makeTraffic(cluster, request.pattern, request.size,
                                             settings.get(setting::seed), request.degree)
                               : readTrafficFile(request.file, cluster);
    TrafficAnalysis study = analyseTraffic(cluster, settings, flows, watched, cancel);
    report.summary =
        Tr::tr(
            "The last of %1 flows ends after %2; the median takes %3 and the 99th percentile %4.")
            .arg(formatCount(countOf(flows)), formatDuration(study.result.last),
                 formatDuration(study.detail.flowTimeAt(0.5)),
                 formatDuration(study.detail.flowTimeAt(0.99))) +
        seedsText(study.range, study.ecmpEfficiency);
    report.detail = std::move(study.detail);
    loads = std::move(study.loads);
  }
  for (int link = 0; link < countOf(inventory.fabric.links); ++link)
    report.utilisation.push_back(static_cast<float>(loads.utilisation(link)));
  return report;
}

PlotContent bandwidthBySize(const TrafficReport& report) {
  PlotSeries median{Tr::tr("Predicted"), {}, PlotSeries::Style::LineAndPoints, theme().accent};
  PlotSeries worst{Tr::tr("Worst seed"), {}, PlotSeries::Style::Line, theme().warning};
  PlotSeries limit = lineRateSeries();
  bool seedsDiffer = false;
  for (const CollectiveRow& row : report.bySize) {
    median.points.push_back(busPoint(row.size.value(), row));
    worst.points.push_back(
        {row.size.value(), median.points.back().y * (row.range.median / row.range.most)});
    limit.points.push_back({row.size.value(), inGigabytesPerSecond(report.lineRate)});
    seedsDiffer = seedsDiffer || row.range.most > row.range.median;
  }
  PlotContent content{{Tr::tr("Message size"), formatBinarySize, 2}, busAxis(), {median, limit}};
  if (seedsDiffer) content.series.push_back(worst);
  return content;
}

PlotContent bandwidthByGpus(const TrafficReport& report) {
  PlotSeries median{Tr::tr("Predicted"), {}, PlotSeries::Style::LineAndPoints, theme().accent};
  PlotSeries limit = lineRateSeries();
  for (const RankPoint& point : report.byRanks) {
    median.points.push_back(busPoint(point.ranks, point.row));
    limit.points.push_back({1.0 * point.ranks, inGigabytesPerSecond(point.lineRate)});
  }
  return {{Tr::tr("GPUs"), [](double gpus) { return formatCount(std::llround(gpus)); }, 2},
          busAxis(),
          {median, limit}};
}

PlotContent flowTimesPlot(const TrafficDetail& detail) {
  const int steps = std::min(200, countOf(detail.flowTimes));
  PlotSeries done{{}, {{0, 0}}, PlotSeries::Style::Steps, theme().accent};
  for (int i = 1; i <= steps; ++i) {
    const double time = detail.flowTimeAt((i - 1e-6) / steps).value();
    // Points at one time would be drawn in any order.
    if (time > done.points.back().x * (1 + 1e-6)) done.points.push_back({time});
    done.points.back().y = 1.0 * i / steps;
  }
  return {{Tr::tr("Flow time"), timeTick}, {Tr::tr("Flows done"), formatPercent}, {done}};
}

PlotContent loadOverTimePlot(const TrafficDetail& detail) {
  constexpr int mostLines = 3;
  PlotContent content{{Tr::tr("Time"), timeTick}, {Tr::tr("Load"), formatPercent}};
  for (const ResourceLoad& load : detail.watched.empty() ? detail.bottlenecks : detail.watched) {
    if (countOf(content.series) == mostLines) break;
    PlotSeries& series =
        content.series.emplace_back(PlotSeries{load.name, {}, PlotSeries::Style::Line});
    for (int i = 0; i < countOf(load.overTime); ++i)
      series.points.push_back(
          {detail.duration.value() * (i + 0.5) / countOf(load.overTime), load.overTime[i]});
  }
  return content;
}

}  // namespace weft
