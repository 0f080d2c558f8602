#pragma once

#include <cmath>

#include "model/io/sheets/sheet_table.h"

namespace weft {

struct TimeColumn {
  std::vector<double> seconds;  ///< for each row; since 1970, where the file gives dates
  bool hasDates = false;
  bool hasZone = false;    ///< a date without one is read as UTC
  bool lacksUnit = false;  ///< bare numbers, taken as seconds: the caller must say so

  /// False for a row that was listed as ignored.
  [[nodiscard]] bool isRead(std::size_t row) const { return !std::isnan(seconds[row]); }
  [[nodiscard]] std::vector<double> secondsRead() const;
};

/// With the usual headings of a time after `headings`, and the units of time.
ColumnSpec timeColumnSpec(const QString& title, QStringList headings = {}, bool isRequired = false);
QStringList timeUnits();
/// In the unit that the user chose for the field, or else that its heading names.
std::optional<double> secondsPerStatedUnit(const SheetTable& table, int field);
/// Says in the account that the field's bare numbers are read in this unit.
void assumeTimeUnit(const SheetTable& table, int field, const QString& unit);

/// Dates in ISO 8601, with month names, or as 31/01/2025 and 1/31/2025 where the column shows
/// which is the day; times of day; and numbers, in the heading's unit or as Unix time in seconds
/// to nanoseconds. A row without a time is listed as ignored. Throws InputError.
TimeColumn readTimeColumn(const SheetTable& table, int field);

/// Seconds in the unit that a heading or a cell names, as "step_ms" and "(µs)" do.
std::optional<double> secondsPerUnitIn(const QString& text);

}  // namespace weft
