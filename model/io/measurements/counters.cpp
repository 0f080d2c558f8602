#include "model/io/measurements/counters.h"

#include <QHash>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/measurements/records.h"
#include "model/io/measurements/time_column.h"
#include "model/io/readers/known_formats.h"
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

/// Each has a field from FirstCounter on, for a column whose name Weft does not know.
constexpr std::array choosableSignals{Signal::Depth,    Signal::PausesReceived, Signal::PausesSent,
                                      Signal::EcnMarks, Signal::Drops,          Signal::LinkDowns};

std::vector<ColumnSpec> counterColumns() {
  std::vector<ColumnSpec> specs{
      timeColumnSpec(Tr::tr("Time"), {"time"}, true),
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
  for (const Signal signal : choosableSignals)
    specs.push_back({.title = signalTitle(signal), .key = nameOf(signal)});
  return specs;
}

struct Sample {
  double time = 0;
  double value = 0;
};

/// What collectors write where they have no reading: DCGM's blanks, and -1 as an unsigned number.
bool isBlankReading(double value) {
  const auto isJustBelow = [&](double power) { return value >= power - 16 && value <= power; };
  return isJustBelow(0x1p47) || isJustBelow(0x1p63) || isJustBelow(0x1p64);
}

class SampleCollector {
 public:
  void add(const SheetTable& table, const SheetRow& row, double time, const QString& counter,
           int field, Signal signal) {
    const auto value = table.number(row, field);
    if (!value) return;
    const QString device = table.text(row, SampleDevice);
    const QString port = table.text(row, SamplePort);
    if (device.isEmpty()) table.fail(row, Tr::tr("the row names no device."));
    int& number =
        numbers_[(device + u'\n' + port + u'\n' + table.text(row, SampleQueue) + u'\n' + counter)
                     .toCaseFolded()];
    if (number == 0) {
      series.push_back({device, port, signal, {}, counter});
      samples.emplace_back();
      number = countOf(series);
    }
    samples[number - 1].push_back({time, *value});
  }

  std::vector<CounterSeries> series;
  std::vector<std::vector<Sample>> samples;

 private:
  QHash<QString, int> numbers_;
};

/// InfiniBand's counters stop at their greatest value, of 8, 16 or 32 bits. Nothing after the first
/// such sample tells anything, and neither does a blank.
void dropMeaninglessSamples(SampleCollector& all, const FileReading& reading) {
  qint64 blanks = 0;
  for (int i = 0; i < countOf(all.series); ++i) {
    std::vector<Sample>& samples = all.samples[i];
    CounterSeries& series = all.series[i];
    const double last = samples.back().value;
    const bool isGreatest = last == 0x1p32 - 1 || isBlankReading(last) ||
                            (last == 0x1p16 - 1 && series.signal != Signal::Depth) ||
                            (last == 0x1p8 - 1 && series.signal == Signal::LinkDowns);
    while (isGreatest && samples.size() > 1 && samples[samples.size() - 2].value == last) {
      samples.pop_back();
      series.stuckAt = last;
    }
    blanks += static_cast<qint64>(
        std::erase_if(samples, [](const Sample& sample) { return isBlankReading(sample.value); }));
  }
  if (blanks > 0) {
    reading.ignore(Tr::tr("Values that stand for “no reading”, and are left out: %1.")
                       .arg(formatCount(blanks)));
  }
}

/// What a running total gained. One of 32 bits may have wrapped round; any other fall is a reset.
std::optional<double> gainBetween(double before, double after) {
  if (after >= before) return after - before;
  const bool hasWrapped = before < 0x1p32 && before - after > 0x1p32 * 0.75;
  return hasWrapped ? std::optional(after + 0x1p32 - before) : std::nullopt;
}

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

void makeSpans(SampleCollector& all, Counters& counters, const FileReading& reading) {
  for (std::vector<Sample>& samples : all.samples)
    std::ranges::stable_sort(samples, {}, &Sample::time);
  dropMeaninglessSamples(all, reading);
  const bool areTotals = areRunningTotals(all);
  reading.assume(
      areTotals
          ? Tr::tr("The counts are read as running totals.")
          : Tr::tr("The counts rise and fall, so they are read as counts for each interval."));
  std::vector<double> intervals;
  int resets = 0;
  int repeats = 0;
  for (int i = 0; i < countOf(all.series); ++i) {
    CounterSeries& series = all.series[i];
    if (all.samples[i].empty()) continue;
    Sample before = all.samples[i].front();
    for (const Sample& sample : std::span(all.samples[i]).subspan(1)) {
      if (sample.time == before.time) {
        ++repeats;
        continue;
      }
      // SONiC shows a total less its value at the last clearing, which may be negative.
      double amount = std::max(0.0, sample.value);
      if (series.signal == Signal::Depth) {
        amount *= sample.time - before.time;
      } else if (areTotals) {
        const std::optional<double> gain = gainBetween(before.value, sample.value);
        resets += gain ? 0 : 1;
        amount = gain.value_or(0);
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

/// Gives a field to each column that is headed by a known counter, and returns the signals of the
/// fields from FirstCounter on.
std::vector<Signal> addCounterColumns(const Sheet& sheet, std::vector<ColumnSpec>& specs,
                                      ColumnMapping& mapping) {
  std::vector<Signal> meanings(choosableSignals.begin(), choosableSignals.end());
  if (mapping.headerRow < 0) return meanings;
  const QStringList& headings = sheet.rows[mapping.headerRow].cells;
  const QStringList& ignored = sheet.reading.choices().ignoredColumns;
  for (int column = 0; column < countOf(headings); ++column) {
    const auto signal = signalOfCounter(headings[column]);
    if (!signal || std::ranges::count(mapping.columns, column) > 0 ||
        ignored.contains(headings[column], Qt::CaseInsensitive) ||
        ignored.contains(QString::number(column + 1)))
      continue;
    specs.push_back({headings[column]});
    mapping.columns.push_back(column);
    meanings.push_back(*signal);
  }
  return meanings;
}

/// To node_exporter, the host is the "instance" and a NIC is a "device".
void placeNicsInHosts(const Sheet& sheet, ColumnMapping& mapping) {
  if (mapping.headerRow < 0 || !sheet.reading.choices().columns.isEmpty()) return;
  const SheetRow& header = sheet.rows[mapping.headerRow];
  const int port = mapping.columns[SamplePort];
  if (!header.cells.contains(u"instance") ||
      header.cell(mapping.columns[SampleDevice]) != u"device" ||
      (port >= 0 && header.cell(port) != u"port") || mapping.columns[SampleQueue] >= 0)
    return;
  const int name = mapping.columns[CounterName];
  if (std::ranges::none_of(
          sheet.rows, [&](const SheetRow& row) { return row.cell(name).startsWith(u"node_"); }))
    return;
  mapping.columns[SampleQueue] = port;
  mapping.columns[SamplePort] = std::exchange(mapping.columns[SampleDevice],
                                              static_cast<int>(header.cells.indexOf(u"instance")));
}

/// In a table with a row for each counter.
class NamedCounters {
 public:
  std::optional<Signal> signalOf(const QString& name, const FileReading& reading) {
    if (const auto known = signals_.constFind(name); known != signals_.cend()) return *known;
    const std::optional<Signal> signal = signalOfCounter(name);
    if (signal && signals_.size() < mostListed)
      reading.assume(
          Tr::tr("The counter %1 is read as: %2.").arg(excerpt(name), signalTitle(*signal)));
    return *signals_.insert(name, signal);
  }

  [[nodiscard]] QStringList unknown() const { return signals_.keys(std::nullopt); }

 private:
  static constexpr int mostListed = 1000;
  QHash<QString, std::optional<Signal>> signals_;
};

}  // namespace

double CounterSeries::total() const {
  double total = 0;
  for (const CounterSpan& span : spans) {
    total = signal == Signal::Depth ? std::max(total, span.amount / (span.to - span.from))
                                    : total + span.amount;
  }
  return total;
}

Counters readCounterFile(const QString& path, const FileReading& reading) {
  const QByteArray bytes = readFileBytes(path, limit::sheetFileBytes);
  return namingKnownFormats(bytes, path, FileUse::Counters,
                            [&] { return readCounters(parseRecords(bytes, path, reading)); });
}

Counters readCounters(std::vector<Sheet> sheets) {
  std::vector<ColumnSpec> specs = counterColumns();
  ColumnMapping mapping = mapColumns(sheets, specs);
  Counters counters{sheets.at(0).origin};
  const bool isLong = mapping.columns[CounterName] >= 0 && mapping.columns[CounterValue] >= 0;
  if (!isLong) mapping.columns[CounterName] = mapping.columns[CounterValue] = -1;
  placeNicsInHosts(sheets[mapping.sheet], mapping);
  const std::vector<Signal> meanings = addCounterColumns(sheets[mapping.sheet], specs, mapping);
  const SheetTable table(std::move(sheets), specs, mapping);
  const FileReading& reading = table.reading();
  for (int field = FirstCounter; field < countOf(specs); ++field) {
    if (!table.has(field)) continue;
    ReadColumn& column = reading.account().columns[table.columnOf(field)];
    column.meaning = signalTitle(meanings[field - FirstCounter]);
    column.field = nameOf(meanings[field - FirstCounter]);
  }
  const TimeColumn times = readTimeColumn(table, SampleTime);
  if (times.lacksUnit) assumeTimeUnit(table, SampleTime, "s");
  const double offsetUnit = secondsPerUnitIn(table.heading(ClockOffset)).value_or(1);
  SampleCollector all;
  NamedCounters named;
  table.forEachRow([&](const SheetRow& row) {
    const auto index = static_cast<std::size_t>(&row - table.rows().data());
    if (!times.isRead(index)) return;
    const double time = times.seconds[index];
    const QString name = table.text(row, CounterName);
    if (const auto signal = isLong ? named.signalOf(name, reading) : std::nullopt)
      all.add(table, row, time, name, CounterValue, *signal);
    for (int field = FirstCounter; field < countOf(specs); ++field)
      all.add(table, row, time, table.heading(field), field, meanings[field - FirstCounter]);
    counters.clockError = std::max(
        counters.clockError, std::abs(table.number(row, ClockOffset).value_or(0)) * offsetUnit);
  });
  if (all.series.empty()) {
    table.fail(table.header(),
               Tr::tr("there are no counters of queue depth, pauses, ECN marks or drops."));
  }
  makeSpans(all, counters, reading);
  QStringList unknown = named.unknown();
  for (const ReadColumn& column : reading.account().columns) {
    if (column.meaning.isEmpty() && !isLong) unknown << column.heading;
  }
  unknown.removeAll(QString());
  unknown.sort();
  if (!unknown.isEmpty()) {
    counters.notes << Tr::tr("Counters that are not used (%1): %2.")
                          .arg(formatCount(unknown.size()), unknown.mid(0, 12).join(", "));
  }
  counters.start = std::ranges::min(times.secondsRead());
  counters.end = std::ranges::max(times.secondsRead());
  counters.hasDates = times.hasDates;
  counters.hasZone = times.hasZone;
  return counters;
}

}  // namespace weft
