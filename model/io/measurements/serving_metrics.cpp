#include <algorithm>
#include <cmath>
#include <set>

#include <QHash>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/measurements/measured_serving.h"
#include "model/io/measurements/time_column.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

/// Parallel to metricColumns().
enum Metric {
  Running,
  Waiting,
  CacheShare,
  TokenRate,
  TokenTotal,
  FirstTokenSum,
  FirstTokenCount,
  BetweenSum,
  BetweenCount,
  TensorActive,
  DramActive,
  PowerDraw,
  MetricCount,
  ScrapeTime = MetricCount,
  MetricName,
  MetricValue
};

std::vector<ColumnSpec> metricColumns() {
  const auto ofVllm = [](QStringList names) {
    for (const QString& name : QStringList(names)) names << "vllm:" + name;
    return ColumnSpec{names.front(), names};
  };
  const auto ofDcgm = [](const QStringList& names) { return ColumnSpec{names.front(), names}; };
  return {ofVllm({"num_requests_running"}),
          ofVllm({"num_requests_waiting"}),
          ofVllm({"kv_cache_usage_perc", "gpu_cache_usage_perc"}),
          ofVllm({"avg_generation_throughput_toks_per_s"}),
          ofVllm({"generation_tokens_total", "generation_tokens"}),
          ofVllm({"time_to_first_token_seconds_sum"}),
          ofVllm({"time_to_first_token_seconds_count"}),
          ofVllm({"inter_token_latency_seconds_sum", "time_per_output_token_seconds_sum"}),
          ofVllm({"inter_token_latency_seconds_count", "time_per_output_token_seconds_count"}),
          ofDcgm({"DCGM_FI_PROF_PIPE_TENSOR_ACTIVE", "TENSO"}),
          ofDcgm({"DCGM_FI_PROF_DRAM_ACTIVE", "DRAMA"}),
          ofDcgm({"DCGM_FI_DEV_POWER_USAGE", "POWER"}),
          {Tr::tr("time"), {"timestamp", "time", "date", "time s", "elapsed s"}},
          {Tr::tr("metric"), {"metric", "metric name", "name"}},
          {Tr::tr("value"), {"value"}}};
}

struct Mean {
  double sum = 0;
  double weight = 0;

  void add(double total, double count = 1) {
    sum += total;
    weight += count;
  }
  [[nodiscard]] double value() const { return sum / weight; }
};

/// By time. The rows of one time, such as one for each GPU, are averaged.
using MetricSamples = std::map<double, std::map<int, Mean>>;

MetricSamples metricSamples(const SheetTable& table, const std::vector<ColumnSpec>& specs) {
  QHash<QString, int> metricByName;
  for (int metric = 0; metric < MetricCount; ++metric) {
    for (const QString& heading : specs[metric].headings) metricByName[plainName(heading)] = metric;
  }
  const std::vector<double> times =
      table.has(ScrapeTime) ? readTimeColumn(table, ScrapeTime).seconds : std::vector<double>();
  const bool isLong = table.has(MetricName) && table.has(MetricValue);
  MetricSamples samples;
  for (int i = 0; i < countOf(table.rows()); ++i) {
    const SheetRow& row = table.rows()[i];
    const auto take = [&](int metric, int field) {
      const std::optional<Measure> cell = table.measure(row, field);
      if (!cell) return;
      if (cell->value < 0 || cell->value > 1e15 ||
          !(cell->unit.isEmpty() || cell->unit == "%" || cell->unit == "W"))
        table.fail(row, Tr::tr("%1 cannot be \"%2\"")
                            .arg(specs[metric].title, excerpt(table.text(row, field))));
      samples[times.empty() ? (isLong ? 0 : i) : times[i]][metric].add(
          cell->unit == "%" ? cell->value / 100 : cell->value);
    };
    if (isLong) {
      const int metric =
          metricByName.value(plainName(table.text(row, MetricName).section('{', 0, 0)), -1);
      if (metric >= 0) take(metric, MetricValue);
      continue;
    }
    for (int metric = 0; metric < MetricCount; ++metric) {
      if (table.has(metric)) take(metric, metric);
    }
  }
  return samples;
}

/// Sums up samples by concurrency, in bins that are a factor of √2 wide.
class ConcurrencyBins {
 public:
  explicit ConcurrencyBins(bool hasTimes) : hasTimes_(hasTimes) {}

  void add(double time, const std::map<int, Mean>& sample) {
    using enum Reading;
    std::map<int, double> growth;
    for (const auto& [metric, mean] : sample) {
      // A counter that falls was reset, and its interval is left out.
      if (latest_.contains(metric) && mean.value() >= latest_[metric])
        growth[metric] = mean.value() - latest_[metric];
      latest_[metric] = mean.value();
    }
    const double elapsed =
        sample.contains(TokenTotal) ? time - std::exchange(tokensTime_, time) : 0;
    const bool hasUsers = latest_.contains(Running);
    const double users = hasUsers ? latest_[Running] + latest_[Waiting] : 0;
    if (hasUsers && users < 0.5) return;
    auto& bin = bins_[hasUsers ? static_cast<int>(std::lround(2 * std::log2(users))) : noUsers];
    if (hasUsers) bin[Users].add(users);
    for (const auto& [metric, reading] : {std::pair(CacheShare, CacheUse),
                                          {TensorActive, ComputeUse},
                                          {DramActive, MemoryUse},
                                          {PowerDraw, GpuWatts},
                                          {TokenRate, TokensPerSecond}}) {
      if (sample.contains(metric)) bin[reading].add(latest_[metric]);
    }
    if (hasTimes_ && growth.contains(TokenTotal) && !sample.contains(TokenRate))
      bin[TokensPerSecond].add(growth[TokenTotal], elapsed);
    for (const auto& [sum, count, reading] : {std::tuple(FirstTokenSum, FirstTokenCount, TtftMean),
                                              {BetweenSum, BetweenCount, TpotMean}}) {
      if (growth.contains(sum) && growth[count] > 0) bin[reading].add(growth[sum], growth[count]);
    }
  }

  [[nodiscard]] std::vector<Readings> points() const {
    std::vector<Readings> all;
    for (const auto& [index, bin] : bins_) {
      if (index == noUsers && bins_.size() > 1) continue;
      Readings readings;
      for (const auto& [reading, mean] : bin) readings[reading] = mean.value();
      if (readings.size() > readings.count(Reading::Users)) all.push_back(readings);
    }
    return all;
  }

 private:
  static constexpr int noUsers = -100;

  bool hasTimes_;
  double tokensTime_ = 0;
  std::map<int, double> latest_;
  std::map<int, std::map<Reading, Mean>> bins_;
};

/// The exporters write fractions, and dashboards often percentages.
void scalePercentages(MetricSamples& samples) {
  std::set<int> inPercent;
  for (const auto& [time, sample] : samples) {
    for (const int metric : {CacheShare, TensorActive, DramActive}) {
      if (sample.contains(metric) && sample.at(metric).value() > 1.01) inPercent.insert(metric);
    }
  }
  for (auto& [time, sample] : samples) {
    for (auto& [metric, mean] : sample) mean.sum /= inPercent.contains(metric) ? 100 : 1;
  }
}

}  // namespace

std::vector<Readings> parseServingMetrics(const QByteArray& bytes, const QString& origin) {
  const std::vector<ColumnSpec> specs = metricColumns();
  std::vector<Sheet> sheets = parseSheets(bytes, origin);
  // Prometheus puts labels after a metric's name.
  for (Sheet& sheet : sheets) {
    for (int i = 0; i < std::min(20, countOf(sheet.rows)); ++i) {
      for (QString& cell : sheet.rows[i].cells) cell = cell.section('{', 0, 0);
    }
  }
  const SheetTable table(std::move(sheets), specs);
  MetricSamples samples = metricSamples(table, specs);
  scalePercentages(samples);
  ConcurrencyBins bins(table.has(ScrapeTime));
  for (const auto& [time, sample] : samples) bins.add(time, sample);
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
