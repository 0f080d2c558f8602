#include "model/io/measurements/counters.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/measurements/time_column.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

enum CounterField {
  SampleTime,
  SampleDevice,
  SamplePort,
  SampleQueue,
  CounterName,
  CounterValue,
  ClockOffset,
  FirstCounter
};

std::vector<ColumnSpec> counterColumns() {
  return {{Tr::tr("Time"),
           {"time", "timestamp", "time s", "time ms", "time us", "timestamp ms", "timestamp ns",
            "datetime", "date time", "ts", "t", "date"},
           true},
          {Tr::tr("Device"),
           {"device", "switch", "host", "hostname", "node", "source", "instance"},
           true},
          {Tr::tr("Port"), {"port", "interface", "iface", "ifname", "interface name", "nic"}, true},
          {Tr::tr("Queue"), {"queue", "txq", "priority", "prio", "tc"}},
          {Tr::tr("Counter"), {"counter", "metric", "name", "counter name", "field"}},
          {Tr::tr("Value"), {"value", "count"}},
          {Tr::tr("Clock offset"),
           {"clock offset", "clock offset s", "clock offset ms", "clock offset us", "clock error",
            "ntp offset"}}};
}

struct Sample {
  double time = 0;
  double value = 0;
};

class SampleCollector {
 public:
  void add(const SheetTable& table, const SheetRow& row, double time, const QString& counter,
           int field) {
    auto known = signals_.constFind(counter);
    if (known == signals_.cend()) known = signals_.insert(counter, signalOfCounter(counter));
    const auto value = *known ? table.number(row, field) : std::nullopt;
    if (!value) return;
    if (*value < 0) table.fail(row, Tr::tr("a counter cannot be negative."));
    const QString device = table.text(row, SampleDevice);
    const QString port = table.text(row, SamplePort);
    if (device.isEmpty()) table.fail(row, Tr::tr("the row names no device."));
    int& number =
        numbers_[(device + u'\n' + port + u'\n' + table.text(row, SampleQueue) + u'\n' + counter)
                     .toCaseFolded()];
    if (number == 0) {
      series.push_back({device, port, **known});
      samples.emplace_back();
      number = countOf(series);
    }
    samples[number - 1].push_back({time, *value});
  }

  [[nodiscard]] QStringList unknownCounters() const {
    QStringList names = signals_.keys(std::nullopt);
    names.removeAll(QString());
    names.sort();
    return names;
  }

  std::vector<CounterSeries> series;
  std::vector<std::vector<Sample>> samples;

 private:
  QHash<QString, std::optional<Signal>> signals_;
  QHash<QString, int> numbers_;
};

/// Running totals fall only when they are reset; counts for each interval fall as often as they
/// rise.
bool areRunningTotals(const SampleCollector& all) {
  qint64 rises = 0;
  qint64 falls = 0;
  for (int i = 0; i < countOf(all.series); ++i) {
    const std::vector<Sample>& samples = all.samples[i];
    for (int k = 1; k < countOf(samples) && all.series[i].signal != Signal::Depth; ++k) {
      rises += samples[k].value > samples[k - 1].value ? 1 : 0;
      falls += samples[k].value < samples[k - 1].value ? 1 : 0;
    }
  }
  return falls * 3 <= rises;
}

void makeSpans(SampleCollector& all, Counters& counters) {
  for (std::vector<Sample>& samples : all.samples)
    std::ranges::stable_sort(samples, {}, &Sample::time);
  const bool areTotals = areRunningTotals(all);
  counters.notes
      << (areTotals
              ? Tr::tr("The counts are read as running totals.")
              : Tr::tr("The counts rise and fall, so they are read as counts for each interval."));
  std::vector<double> intervals;
  int resets = 0;
  int repeats = 0;
  for (int i = 0; i < countOf(all.series); ++i) {
    CounterSeries& series = all.series[i];
    Sample before = all.samples[i].front();
    for (const Sample& sample : std::span(all.samples[i]).subspan(1)) {
      if (sample.time == before.time) {
        ++repeats;
        continue;
      }
      double amount = sample.value;
      if (series.signal == Signal::Depth) {
        amount *= sample.time - before.time;
      } else if (areTotals) {
        resets += sample.value < before.value ? 1 : 0;
        amount = std::max(0.0, sample.value - before.value);
      }
      series.spans.push_back({before.time, sample.time, amount});
      intervals.push_back(sample.time - before.time);
      before = sample;
    }
  }
  if (intervals.empty())
    throw InputError(Tr::tr("%1 has no counter that was sampled twice.").arg(counters.origin));
  std::ranges::nth_element(intervals, intervals.begin() + countOf(intervals) / 2);
  counters.interval = intervals[intervals.size() / 2];
  if (resets > 0)
    counters.notes
        << Tr::tr("Resets of a counter, which count as no events: %1.").arg(formatCount(resets));
  if (repeats > 0)
    counters.notes
        << Tr::tr("Samples skipped because their time repeats: %1.").arg(formatCount(repeats));
  counters.series = std::move(all.series);
}

}  // namespace

QString signalTitle(Signal signal) {
  switch (signal) {
    case Signal::Depth:
      return Tr::tr("Queue depth");
    case Signal::PausesReceived:
      return Tr::tr("Pauses received");
    case Signal::PausesSent:
      return Tr::tr("Pauses sent");
    case Signal::EcnMarks:
      return Tr::tr("ECN marks");
    case Signal::Drops:
      return Tr::tr("Drops");
  }
  return {};
}

std::optional<Signal> signalOfCounter(const QString& name) {
  static const QRegularExpression received("rx|rcv|receiv|^in|xmitwait");
  static const QRegularExpression sent("tx|sent|xmit|transmit|^out");
  static const QRegularExpression pause("pause|pfc|xmitwait");
  static const QRegularExpression drop(
      "drop|discard|drp|outofbuffer|seqerr|outofsequence|rxerr|rcverr|inerrors|crcerr|symbolerr");
  static const QRegularExpression depth("depth|occupancy|watermark|queuebytes|qlen|queuelength");
  const QString plain = plainName(name);
  if (plain.contains(drop)) return Signal::Drops;
  if (plain.contains(pause) && plain.contains(received)) return Signal::PausesReceived;
  if (plain.contains(pause) && plain.contains(sent)) return Signal::PausesSent;
  if (plain.contains(u"ecn") || plain.contains(u"cnp") || plain.endsWith(u"marked"))
    return Signal::EcnMarks;
  if (plain.contains(depth)) return Signal::Depth;
  return plain.contains(pause) ? std::optional(Signal::PausesReceived) : std::nullopt;
}

double CounterSeries::total() const {
  double total = 0;
  for (const CounterSpan& span : spans) {
    total = signal == Signal::Depth ? std::max(total, span.amount / (span.to - span.from))
                                    : total + span.amount;
  }
  return total;
}

Counters readCounters(std::vector<Sheet> sheets) {
  std::vector<ColumnSpec> specs = counterColumns();
  ColumnMapping mapping = guessColumns(sheets, specs);
  Counters counters{sheets.at(0).origin};
  const bool isLong = mapping.columns[CounterName] >= 0 && mapping.columns[CounterValue] >= 0;
  const QStringList headings =
      mapping.headerRow < 0 ? QStringList() : sheets[mapping.sheet].rows[mapping.headerRow].cells;
  for (int column = 0; column < countOf(headings) && !isLong; ++column) {
    if (std::ranges::count(mapping.columns, column) > 0) continue;
    specs.push_back({headings[column]});
    mapping.columns.push_back(column);
  }
  std::vector<SheetRow>& rows = sheets[mapping.sheet].rows;
  if (mapping.headerRow >= 0 && mapping.headerRow + 2 < countOf(rows)) {
    const auto below = rows.begin() + mapping.headerRow + 1;
    if (std::ranges::none_of(below->cells.join(QString()), [](QChar c) { return c.isDigit(); })) {
      counters.notes << Tr::tr("Line %1 has no numbers, and is skipped.").arg(below->line);
      rows.erase(below);
    }
  }
  const SheetTable table(std::move(sheets), specs, mapping);
  const TimeColumn times = readTimeColumn(table, SampleTime);
  const double offsetUnit = secondsPerUnitIn(table.heading(ClockOffset)).value_or(1);
  SampleCollector all;
  for (int i = 0; i < countOf(table.rows()); ++i) {
    const SheetRow& row = table.rows()[i];
    if (isLong) all.add(table, row, times.seconds[i], table.text(row, CounterName), CounterValue);
    for (int field = FirstCounter; field < countOf(specs); ++field)
      all.add(table, row, times.seconds[i], specs[field].title, field);
    counters.clockError = std::max(
        counters.clockError, std::abs(table.number(row, ClockOffset).value_or(0)) * offsetUnit);
  }
  if (all.series.empty()) {
    table.fail(table.header(),
               Tr::tr("there are no counters of queue depth, pauses, ECN marks or drops."));
  }
  makeSpans(all, counters);
  if (const QStringList unknown = all.unknownCounters(); !unknown.isEmpty()) {
    counters.notes << Tr::tr("Counters that are not used (%1): %2.")
                          .arg(formatCount(unknown.size()), unknown.mid(0, 12).join(", "));
  }
  counters.start = std::ranges::min(times.seconds);
  counters.end = std::ranges::max(times.seconds);
  counters.hasDates = times.hasDates;
  counters.hasZone = times.hasZone;
  return counters;
}

}  // namespace weft
