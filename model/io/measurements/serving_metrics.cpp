#include <algorithm>
#include <cmath>
#include <set>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/measurements/measured_serving.h"
#include "model/io/measurements/metric_series.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

struct Mean {
  double sum = 0;
  double weight = 0;

  void add(double total, double count = 1) {
    sum += total;
    weight += count;
  }
  [[nodiscard]] double value() const { return sum / weight; }
};

bool isRunningTotal(ServingMetric metric) {
  using enum ServingMetric;
  return metric == TokenTotal || metric == FirstTokenSum || metric == FirstTokenCount ||
         metric == BetweenSum || metric == BetweenCount;
}

/// What the series of one replica show at one time.
struct Moment {
  std::map<ServingMetric, Mean> change;  ///< of the sum over its series, and of how many have begun
  std::map<ServingMetric, double> growth;
  double tokenSeconds = 0;
};

/// A total of tokens becomes their rate. One that falls was reset, and its interval is left out.
void addMoments(const MetricSeries& series, std::map<double, Moment>& moments) {
  std::optional<double> level;
  const std::pair<const double, double>* before = nullptr;
  for (const auto& sample : series.values) {
    Moment& moment = moments[sample.first];
    const auto* last = std::exchange(before, &sample);
    double now = sample.second;
    if (isRunningTotal(series.metric)) {
      if (last == nullptr || sample.second < last->second) continue;
      moment.growth[series.metric] += sample.second - last->second;
      if (series.metric != ServingMetric::TokenTotal) continue;
      moment.tokenSeconds = std::max(sample.first - last->first, 1e-6);
      now = (sample.second - last->second) / moment.tokenSeconds;
    }
    moment.change[series.metric].add(now - level.value_or(0), level ? 0 : 1);
    level = now;
  }
}

/// Sums up samples by concurrency, in bins that are a factor of √2 wide.
class ConcurrencyBins {
 public:
  void addReplica(const std::vector<const MetricSeries*>& all) {
    std::map<double, Moment> moments;
    std::map<ServingMetric, int> counts;
    for (const MetricSeries* series : all) {
      addMoments(*series, moments);
      ++counts[series->metric];
    }
    engines = std::max(engines, counts[ServingMetric::Running]);
    std::map<ServingMetric, Mean> levels;
    for (const auto& [time, moment] : moments) {
      for (const auto& [metric, change] : moment.change)
        levels[metric].add(change.sum, change.weight);
      if (levels[ServingMetric::Running].weight == counts[ServingMetric::Running])
        add(moment, levels, counts);
    }
  }

  [[nodiscard]] std::vector<Readings> points() const {
    std::vector<Readings> all;
    for (const auto& [index, bin] : bins_) {
      Readings readings;
      for (const auto& [reading, mean] : bin) readings[reading] = std::max(0.0, mean.value());
      if (readings.size() > readings.count(Reading::Users)) all.push_back(readings);
    }
    return all;
  }

  int engines = 0;  ///< the most that a replica has

 private:
  void add(const Moment& moment, std::map<ServingMetric, Mean>& levels,
           std::map<ServingMetric, int>& counts) {
    using enum Reading;
    using enum ServingMetric;
    constexpr int noUsers = -100;
    const bool hasUsers = counts[Running] > 0;
    const double users = levels[Running].sum + levels[Waiting].sum;
    if (hasUsers && users < 0.5) return;
    auto& bin = bins_[hasUsers ? static_cast<int>(std::lround(2 * std::log2(users))) : noUsers];
    if (hasUsers) bin[Users].add(users);
    for (const auto& [metric, reading] : {std::pair(CacheShare, CacheUse),
                                          {TensorActive, ComputeUse},
                                          {DramActive, MemoryUse},
                                          {PowerDraw, GpuWatts}}) {
      if (moment.change.contains(metric)) bin[reading].add(levels[metric].value());
    }
    const ServingMetric rate = counts[TokenRate] > 0 ? TokenRate : TokenTotal;
    if (moment.change.contains(rate) && levels[rate].weight == counts[rate]) {
      const double weight = rate == TokenTotal ? moment.tokenSeconds : 1;
      bin[TokensPerSecond].add(levels[rate].sum * weight, weight);
    }
    for (const auto& [sum, count, reading] : {std::tuple(FirstTokenSum, FirstTokenCount, TtftMean),
                                              {BetweenSum, BetweenCount, TpotMean}}) {
      if (moment.growth.contains(sum) && moment.growth.contains(count) &&
          moment.growth.at(count) > 0)
        bin[reading].add(moment.growth.at(sum), moment.growth.at(count));
    }
  }

  std::map<int, std::map<Reading, Mean>> bins_;
};

/// Why a running total gives no rate; empty if it does.
QString faultOfTotal(const MetricSeries& series, bool hasTimes) {
  if (!isRunningTotal(series.metric)) return {};
  if (series.values.size() < 2 || (series.metric == ServingMetric::TokenTotal && !hasTimes)) {
    return Tr::tr("“%1” is a running total, and gives no rate without two samples and their times.")
        .arg(excerpt(series.name));
  }
  int falls = 0;
  double before = 0;
  for (const auto& [time, value] : series.values)
    falls += value < std::exchange(before, value) ? 1 : 0;
  if (falls < 2 || falls * 4 < countOf(series.values)) return {};
  return Tr::tr(
             "“%1” should only rise, but often falls. If it is of several engines or pods, choose "
             "the column that tells them apart.")
      .arg(excerpt(series.name));
}

/// DCGM's exporter is a pod of its own, so what has no requests goes with the first that has.
std::map<QString, std::vector<const MetricSeries*>> seriesByReplica(const MetricLog& log,
                                                                    const FileReading& reading) {
  std::set<QString> serving;
  for (const MetricSeries& series : log.series) {
    if (series.metric == ServingMetric::Running) serving.insert(series.replica);
  }
  std::map<QString, std::vector<const MetricSeries*>> replicas;
  for (const MetricSeries& series : log.series) {
    if (const QString fault = faultOfTotal(series, log.hasTimes); !fault.isEmpty()) {
      reading.ignore(fault);
      continue;
    }
    const bool isOwn = serving.empty() || serving.contains(series.replica);
    replicas[isOwn ? series.replica : *serving.begin()].push_back(&series);
  }
  return replicas;
}

}  // namespace

std::vector<Readings> readServingMetrics(std::vector<Sheet> sheets) {
  const FileReading reading = sheets.at(0).reading;
  const QString origin = sheets.at(0).origin;
  const MetricLog log = readMetricSeries(std::move(sheets));
  if (log.series.empty()) {
    throw InputError(
        Tr::tr(
            "%1 has no values under a heading that Weft knows, such as vllm:num_requests_running "
            "or DCGM_FI_PROF_DRAM_ACTIVE. Choose what its columns mean (--columns).")
            .arg(origin));
  }
  const auto replicas = seriesByReplica(log, reading);
  ConcurrencyBins bins;
  for (const auto& [name, series] : replicas) bins.addReplica(series);
  if (replicas.size() > 1) {
    reading.assume(
        Tr::tr("The file has %1 pods, hosts or models. The figures are those of one, on average.")
            .arg(formatCount(countOf(replicas))));
  }
  if (bins.engines > 1) {
    reading.assume(Tr::tr("The users and tokens of %1 engines are added up. If each is a replica, "
                          "set measured-replicas to that number.")
                       .arg(formatCount(bins.engines)));
  }
  std::vector<Readings> points = bins.points();
  if (points.empty()) {
    throw InputError(
        Tr::tr("%1 has no samples under load of metrics such as vllm:num_requests_running with "
               "vllm:kv_cache_usage_perc, or DCGM_FI_PROF_DRAM_ACTIVE.")
            .arg(origin));
  }
  return points;
}

}  // namespace weft
