#include "model/io/measurements/traffic_file.h"

#include <cmath>

#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/io/measurements/records.h"
#include "model/io/measurements/time_column.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

enum FlowField { FlowSource, FlowDestination, FlowSize, FlowStart, FlowSpine };

std::vector<ColumnSpec> flowColumns() {
  const QStringList sizeUnits{"B", "KB", "MB", "GB", "KiB", "MiB", "GiB"};
  QStringList sizes{"bytes", "size bytes", "size"};
  for (const QString& unit : sizeUnits) sizes << "size " + unit;
  QStringList starts{"start_us", "start", "start time"};
  for (const QString& unit : timeUnits()) starts << "start " + unit << "start time " + unit;
  return {{"src", {"src", "source", "from"}, true},
          {"dst", {"dst", "destination", "dest", "to"}, true},
          {"bytes", sizes, true, "bytes", sizeUnits},
          {"start_us", starts, false, "start", timeUnits()},
          {"spine", {"spine"}}};
}

double bytesPerUnitOfFlows(const SheetTable& table) {
  static const QRegularExpression named(R"((?:^|[\s_(\[])([KMG])(i?)B[)\]]?$)",
                                        QRegularExpression::CaseInsensitiveOption);
  const QString chosen = table.chosenUnit(FlowSize);
  const auto unit = named.match(chosen.isEmpty() ? table.heading(FlowSize) : chosen);
  if (chosen.isEmpty() && !unit.hasMatch() && plainName(table.heading(FlowSize)) == u"size")
    table.reading().assume(Tr::tr("“%1” names no unit, and is read in %2 (--units).")
                               .arg(table.heading(FlowSize), Tr::tr("bytes")));
  table.noteUnit(FlowSize, unit.captured(1).toUpper() + unit.captured(2).toLower() + u'B');
  if (!unit.hasMatch()) return 1;
  const auto power = static_cast<int>(QString("KMG").indexOf(unit.captured(1).toUpper())) + 1;
  return std::pow(unit.captured(2).isEmpty() ? 1000.0 : 1024.0, power);
}

}  // namespace

std::vector<TrafficFlow> readTrafficFile(const QString& path, TrafficBounds bounds,
                                         const FileReading& reading) {
  constexpr double mostBytes = 1e15;
  constexpr double latestStartSeconds = 1e6;
  std::vector<Sheet> sheets = readRecords(path, reading);
  if (guessColumns(sheets, {{"comm_type", {"comm_type"}}}).columns.front() >= 0) {
    throw InputError(Tr::tr("%1 is an AICB workload, whose rows are collectives and not flows. "
                            "Run it with \"train --set workload-file=%1\".")
                         .arg(path));
  }
  const SheetTable table(std::move(sheets), flowColumns());
  if (table.rows().empty()) throw InputError(Tr::tr("%1 has no flows.").arg(path));
  // Starts that are skipped or in the wrong unit would run every flow at once.
  const std::optional<double> startUnit = secondsPerStatedUnit(table, FlowStart);
  for (const QString& heading : table.header().cells) {
    if (!startUnit && plainName(heading).startsWith("start") &&
        !reading.choices().ignores(heading, -1))
      table.fail(table.header(),
                 Tr::tr("start times need a unit: head the column start_us or start_ms, or choose "
                        "one (--units)."));
  }
  const double sizeUnit = bytesPerUnitOfFlows(table);
  const double timeUnit = startUnit.value_or(1);
  std::vector<TrafficFlow> flows;
  for (const SheetRow& row : table.rows()) {
    const auto read = [&](FlowField field, double most, std::optional<double> fallback = {}) {
      const std::optional<double> value = table.number(row, field);
      if (!value && field == FlowStart && table.has(field))
        reading.assume(Tr::tr("A flow without a start time starts at once."));
      if (!value && fallback) return *fallback;
      const bool mustBeWhole = field != FlowSize && field != FlowStart;
      if (value && *value >= 0 && *value <= most && (!mustBeWhole || *value == std::floor(*value)))
        return *value;
      if (most < 0)
        table.fail(row, Tr::tr("it names a %1, and the design has none").arg(table.heading(field)));
      table.fail(row, (mustBeWhole ? Tr::tr("%1 is \"%2\", and must be a whole number from 0 to %3")
                                   : Tr::tr("%1 is \"%2\", and must be a number from 0 to %3"))
                          .arg(table.heading(field), excerpt(table.text(row, field)),
                               formatCount(static_cast<qint64>(most))));
    };
    flows.push_back({static_cast<int>(read(FlowSource, bounds.gpus - 1)),
                     static_cast<int>(read(FlowDestination, bounds.gpus - 1)),
                     Bytes(read(FlowSize, mostBytes / sizeUnit) * sizeUnit),
                     Seconds(read(FlowStart, latestStartSeconds / timeUnit, 0) * timeUnit),
                     static_cast<int>(read(FlowSpine, bounds.spines - 1, -1))});
  }
  return flows;
}

}  // namespace weft
