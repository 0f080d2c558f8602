#pragma once

#include "model/core/enum_names.h"
#include "model/io/sheets/sheet.h"

namespace weft {

enum class Signal { Depth, PausesReceived, PausesSent, EcnMarks, Drops, LinkDowns };
constexpr auto enumNames(Signal /*unused*/) {
  return std::array{"depth", "pauses-received", "pauses-sent", "ecn-marks", "drops", "link-downs"};
}
QString signalTitle(Signal signal);

/// What a counter measures, if its whole name is a known one of SONiC, SAI, SNMP, mlx5 or
/// InfiniBand, or is made of known words only.
std::optional<Signal> signalOfCounter(const QString& name);

/// What happened between two samples: events, or for a depth, its product with the time.
struct CounterSpan {
  double from = 0;  ///< seconds
  double to = 0;
  double amount = 0;
};

/// One counter of one port.
struct CounterSeries {
  QString device;
  QString port;
  Signal signal = Signal::Depth;
  std::vector<CounterSpan> spans;  ///< in order
  QString name;
  double stuckAt = 0;  ///< its greatest value, if it has stopped there; the spans end before that

  /// Events in all, or the greatest depth.
  [[nodiscard]] double total() const;
};

struct Counters {
  QString origin;
  std::vector<CounterSeries> series;
  double start = 0;  ///< seconds
  double end = 0;
  double interval = 0;    ///< the median time between samples
  double clockError = 0;  ///< the largest offset that the file states
  bool hasDates = false;
  bool hasZone = false;
  QStringList notes;
};

/// Columns for time, device and port, and then one for each counter, or a counter's name and its
/// value. Counts may be running totals, or for each interval. Throws InputError.
Counters readCounters(std::vector<Sheet> sheets);
Counters readCounterFile(const QString& path, const FileReading& reading = {});

}  // namespace weft
