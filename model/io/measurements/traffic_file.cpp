#include "model/io/measurements/traffic_file.h"

#include <cmath>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/io/sheets/sheet_table.h"
#include "model/io/sheets/text_file.h"

namespace weft {

std::vector<TrafficFlow> readTrafficFile(const QString& path, TrafficBounds bounds) {
  constexpr double mostBytes = 1e15;
  constexpr double latestStart = 1e12;  // microseconds
  enum Field { Source, Destination, Size, Start, Spine };
  std::vector<Sheet> sheets = readSheets(path);
  if (guessColumns(sheets, {{"comm_type", {"comm_type"}}}).columns.front() >= 0) {
    throw InputError(Tr::tr("%1 is an AICB workload, whose rows are collectives and not flows. "
                            "Run it with \"train --set workload-file=%1\".")
                         .arg(path));
  }
  const SheetTable table(std::move(sheets), {{"src", {"src", "source", "from"}, true},
                                             {"dst", {"dst", "destination", "dest", "to"}, true},
                                             {"bytes", {"bytes"}, true},
                                             {"start_us", {"start_us"}},
                                             {"spine", {"spine"}}});
  if (table.rows().empty()) throw InputError(Tr::tr("%1 has no flows.").arg(path));
  // A column that is skipped in silence would start every flow at once.
  for (const QString& heading : table.header().cells) {
    if (!table.has(Start) && plainName(heading).startsWith("start"))
      table.fail(table.header(),
                 Tr::tr("start times must be in a column start_us, in microseconds"));
  }
  std::vector<TrafficFlow> flows;
  for (const SheetRow& row : table.rows()) {
    const auto read = [&](Field field, double most, std::optional<double> fallback = {}) {
      const std::optional<double> value = table.number(row, field);
      if (!value && fallback) return *fallback;
      const bool mustBeWhole = field != Size && field != Start;
      if (value && *value >= 0 && *value <= most && (!mustBeWhole || *value == std::floor(*value)))
        return *value;
      if (most < 0)
        table.fail(row, Tr::tr("it names a %1, and the design has none").arg(table.heading(field)));
      table.fail(row, (mustBeWhole ? Tr::tr("%1 is \"%2\", and must be a whole number from 0 to %3")
                                   : Tr::tr("%1 is \"%2\", and must be a number from 0 to %3"))
                          .arg(table.heading(field), excerpt(table.text(row, field)),
                               formatCount(static_cast<qint64>(most))));
    };
    flows.push_back({static_cast<int>(read(Source, bounds.gpus - 1)),
                     static_cast<int>(read(Destination, bounds.gpus - 1)),
                     Bytes(read(Size, mostBytes)), microseconds(read(Start, latestStart, 0)),
                     static_cast<int>(read(Spine, bounds.spines - 1, -1))});
  }
  return flows;
}

}  // namespace weft
