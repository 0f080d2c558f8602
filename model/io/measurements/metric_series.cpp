#include "model/io/measurements/metric_series.h"

#include <algorithm>

#include <QRegularExpression>
#include <QSet>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/measurements/records.h"
#include "model/io/measurements/time_column.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

struct KnownMetric {
  ServingMetric metric;
  ColumnSpec spec;
};

std::vector<KnownMetric> knownMetrics() {
  using enum ServingMetric;
  const QStringList share{"fraction", "%"};
  const auto named = [](const char* key, QStringList names, const QStringList& units = {}) {
    for (const QString& name : QStringList(names)) names << "vllm:" + name << "sglang:" + name;
    return ColumnSpec{names.front(), names, false, key, units};
  };
  return {{Running, named("running", {"num_requests_running", "num_running_reqs", "running",
                                      "running_reqs", "requests_running"})},
          {Waiting, named("waiting", {"num_requests_waiting", "num_queue_reqs", "waiting",
                                      "waiting_reqs", "requests_waiting", "pending"})},
          {CacheShare, named("kv-cache",
                             {"kv_cache_usage_perc", "gpu_cache_usage_perc", "token_usage",
                              "kv_cache", "kv_cache_usage", "kv_cache_pct", "kv_cache_usage_pct",
                              "gpu_kv_cache_usage", "gpu_cache_usage"},
                             share)},
          {TokenRate, named("token-rate", {"avg_generation_throughput_toks_per_s", "gen_throughput",
                                           "generation_throughput", "avg_generation_throughput"})},
          {TokenTotal, named("tokens", {"generation_tokens_total", "generation_tokens"})},
          {FirstTokenSum, named("ttft-sum", {"time_to_first_token_seconds_sum"})},
          {FirstTokenCount, named("ttft-count", {"time_to_first_token_seconds_count"})},
          {BetweenSum, named("tpot-sum", {"inter_token_latency_seconds_sum",
                                          "time_per_output_token_seconds_sum"})},
          {BetweenCount, named("tpot-count", {"inter_token_latency_seconds_count",
                                              "time_per_output_token_seconds_count"})},
          {TensorActive, named("tensor", {"DCGM_FI_PROF_PIPE_TENSOR_ACTIVE", "TENSO"}, share)},
          {DramActive, named("dram", {"DCGM_FI_PROF_DRAM_ACTIVE", "DRAMA"}, share)},
          {PowerDraw, named("power", {"DCGM_FI_DEV_POWER_USAGE", "POWER", "power.draw"})}};
}

enum MetricField {
  ScrapeTime,
  MetricName,
  MetricValue,
  Pod,
  Host,
  ServedModel,
  Engine,
  Gpu,
  FirstMetric
};

std::vector<ColumnSpec> metricColumns(const std::vector<KnownMetric>& known) {
  std::vector<ColumnSpec> specs{
      timeColumnSpec(Tr::tr("time")),
      {Tr::tr("metric"), {"metric", "metric name", "name"}},
      {Tr::tr("value"), {"value"}},
      {Tr::tr("Pod"), {"pod", "pod name", "replica", "instance", "endpoint", "url", "worker"}},
      {Tr::tr("Host"), {"host", "hostname", "node", "server"}},
      {Tr::tr("Model"), {"model", "model name"}},
      {Tr::tr("Engine"), {"engine", "engine id", "engine index", "dp rank"}},
      {Tr::tr("GPU"), {"gpu", "gpu id", "gpu index", "uuid", "entity", "index"}}};
  for (const KnownMetric& one : known) specs.push_back(one.spec);
  return specs;
}

class MetricCollector {
 public:
  explicit MetricCollector(std::vector<Sheet> sheets) : specs_(metricColumns(known_)) {
    for (int i = 0; i < countOf(known_); ++i) {
      for (const QString& heading : known_[i].spec.headings) knownByName_[plainName(heading)] = i;
      knownOfField_[FirstMetric + i] = i;
    }
    ColumnMapping mapping = mapColumns(sheets, specs_);
    if (mapping.headerRow >= 0) addLabelledColumns(sheets[mapping.sheet], mapping);
    table_.emplace(std::move(sheets), specs_, mapping);
  }

  MetricLog read() {
    const SheetTable& table = *table_;
    const bool isLong = table.has(MetricName) && table.has(MetricValue);
    for (const auto& [field, known] : knownOfField_) {
      if (table.has(field) && field >= FirstMetric + countOf(known_))
        table.reading().use(table.heading(field), known_[known].spec.title);
    }
    log_.hasTimes = table.has(ScrapeTime);
    const TimeColumn times = log_.hasTimes ? readTimeColumn(table, ScrapeTime) : TimeColumn();
    if (times.lacksUnit) assumeTimeUnit(table, ScrapeTime, "s");
    table.forEachRow([&](const SheetRow& row) {
      const auto i = static_cast<std::size_t>(&row - table.rows().data());
      if (log_.hasTimes && !times.isRead(i)) return;
      const double time = log_.hasTimes ? times.seconds[i] : 0;
      if (isLong) {
        const QString name = table.text(row, MetricName);
        if (const int known = knownAs(name); known >= 0) take(row, time, known, name, MetricValue);
        return;
      }
      for (const auto& [field, known] : knownOfField_) {
        if (table.has(field)) take(row, time, known, table.heading(field), field);
      }
    });
    finish();
    return std::move(log_);
  }

 private:
  /// A metric may have a column for each engine or pod.
  void addLabelledColumns(const Sheet& sheet, ColumnMapping& mapping) {
    const QStringList& headings = sheet.rows[mapping.headerRow].cells;
    for (int column = 0; column < countOf(headings); ++column) {
      const int known = knownByName_.value(plainName(headings[column].section(u'{', 0, 0)), -1);
      if (known < 0 || !headings[column].contains(u'{') ||
          std::ranges::count(mapping.columns, column) > 0 ||
          sheet.reading.choices().ignores(headings[column], column))
        continue;
      knownOfField_[countOf(specs_)] = known;
      specs_.push_back({known_[known].spec.title});
      mapping.columns.push_back(column);
    }
  }

  int knownAs(const QString& labelled) {
    const QString name = labelled.section(u'{', 0, 0);
    if (const auto seen = knownByText_.constFind(name); seen != knownByText_.constEnd())
      return *seen;
    const FileReading& reading = table_->reading();
    const int known =
        reading.choices().ignores(name, -1) ? -1 : knownByName_.value(plainName(name), -1);
    reading.ignoreColumn(name);
    if (known >= 0) reading.use(name, known_[known].spec.title);
    return *knownByText_.insert(name, known);
  }

  int seriesOf(const SheetRow& row, int known, const QString& name) {
    const SheetTable& table = *table_;
    QString replica =
        table.text(row, Pod) + u' ' + table.text(row, Host) + u' ' + table.text(row, ServedModel);
    int& number =
        numbers_[QStringList{name, replica, table.text(row, Engine), table.text(row, Gpu)}.join(
            u'\n')];
    if (number > 0) return number - 1;
    for (const auto& [label, value] : labelsIn(name)) {
      if ((specs_[Pod].headings + specs_[Host].headings + specs_[ServedModel].headings)
              .contains(QString(label).replace(u'_', u' '), Qt::CaseInsensitive))
        replica += u' ' + value;
    }
    log_.series.push_back({known_[known].metric, name.section(u'{', 0, 0), replica});
    knownOfSeries_.push_back(known);
    number = countOf(log_.series);
    return number - 1;
  }

  void take(const SheetRow& row, double time, int known, const QString& name, int field) {
    // DCGM writes "no value" as this, or as a still larger number in wider types.
    constexpr double dcgmBlank = 0x7ffffff0;
    const SheetTable& table = *table_;
    const std::optional<Measure> cell = table.measure(row, field);
    if (!cell) return;
    const bool isShare = !known_[known].spec.units.isEmpty();
    if ((isShare || known_[known].metric == ServingMetric::PowerDraw) && cell->value >= dcgmBlank) {
      ++blanks_;
      return;
    }
    if (cell->value < 0 || cell->value > (isShare ? 101 : 1e15) ||
        !(cell->unit.isEmpty() || cell->unit == "%" || cell->unit == "W"))
      table.fail(row, Tr::tr("%1 cannot be \"%2\"")
                          .arg(known_[known].spec.title, excerpt(table.text(row, field))));
    const int number = seriesOf(row, known, name);
    if (cell->unit == "%") percentSigns_.insert(known);
    std::map<double, double>& values = log_.series[number].values;
    const auto [at, isNew] =
        values.try_emplace(log_.hasTimes ? time : countOf(values), cell->value);
    if (!isNew) at->second += (cell->value - at->second) / (++repeats_[{number, at->first}] + 1);
  }

  /// The exporters write fractions, and dashboards often percentages.
  [[nodiscard]] bool isInPercent(int known) const {
    static const QRegularExpression saysPercent("pct|percent|%",
                                                QRegularExpression::CaseInsensitiveOption);
    const QString chosen = table_->chosenUnit(FirstMetric + known);
    if (!chosen.isEmpty()) return chosen == u"%";
    if (percentSigns_.contains(known)) return true;
    for (int i = 0; i < countOf(log_.series); ++i) {
      const MetricSeries& series = log_.series[i];
      if (knownOfSeries_[i] != known) continue;
      if (series.name.contains(saysPercent)) return true;
      if (std::ranges::none_of(series.values, [](const auto& at) { return at.second > 1.01; }))
        continue;
      table_->reading().assume(
          Tr::tr("“%1” has values above 1, and is read in percent.").arg(excerpt(series.name)));
      return true;
    }
    return false;
  }

  void finish() {
    for (int known = 0; known < countOf(known_); ++known) {
      if (known_[known].spec.units.isEmpty()) continue;
      const bool isPercent = isInPercent(known);
      table_->noteUnit(FirstMetric + known, isPercent ? "%" : "fraction");
      for (int i = 0; i < countOf(log_.series) && isPercent; ++i) {
        if (knownOfSeries_[i] != known) continue;
        for (auto& [time, value] : log_.series[i].values) value /= 100;
      }
    }
    if (blanks_ > 0) {
      table_->reading().ignore(
          Tr::tr("Values that DCGM marks as blank: %1.").arg(formatCount(blanks_)));
    }
    if (!repeats_.empty()) {
      table_->reading().assume(
          Tr::tr("Samples with the same time are averaged. If they are of several engines or pods, "
                 "choose the column that tells them apart."));
    }
  }

  std::vector<KnownMetric> known_ = knownMetrics();
  std::vector<ColumnSpec> specs_;
  std::optional<SheetTable> table_;
  QHash<QString, int> knownByName_;
  QHash<QString, int> knownByText_;
  std::map<int, int> knownOfField_;
  std::vector<int> knownOfSeries_;
  QHash<QString, int> numbers_;
  QSet<int> percentSigns_;
  std::map<std::pair<int, double>, int> repeats_;
  int blanks_ = 0;
  MetricLog log_;
};

}  // namespace

MetricLog readMetricSeries(std::vector<Sheet> sheets) {
  return MetricCollector(std::move(sheets)).read();
}

}  // namespace weft
