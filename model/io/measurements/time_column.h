#pragma once

#include "model/io/sheets/sheet_table.h"

namespace weft {

struct TimeColumn {
  std::vector<double> seconds;  ///< for each row; since 1970, where the file gives dates
  bool hasDates = false;
  bool hasZone = false;  ///< a date without one is read as UTC
};

/// Dates in ISO 8601, with month names, or as 31/01/2025 and 1/31/2025 where the column shows
/// which is the day; times of day; and numbers, in the heading's unit or as Unix time in seconds
/// to nanoseconds. Throws InputError.
TimeColumn readTimeColumn(const SheetTable& table, int field);

/// Seconds in the unit that a heading or a cell names, as "step_ms" and "(µs)" do.
std::optional<double> secondsPerUnitIn(const QString& text);

}  // namespace weft
