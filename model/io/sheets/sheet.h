#pragma once

#include <vector>

#include <QStringList>

#include "model/io/sheets/reading.h"

namespace weft {

/// Past these a file is refused. A sheet of 250,000 cables takes about a tenth of each.
namespace limit {
inline constexpr qint64 sheetFileBytes = 256 << 20;
inline constexpr qint64 unpackedWorkbookBytes = 1 << 30;
inline constexpr int sheetRows = 4'000'000;
inline constexpr int sheetColumns = 4096;
inline constexpr qint64 sheetCells = 40'000'000;
}  // namespace limit

struct SheetRow {
  int line = 0;       ///< where it starts, from 1, as an editor or a spreadsheet counts
  QStringList cells;  ///< trimmed, and without the empty ones at the end

  /// Empty for a column that the row lacks, or for -1.
  [[nodiscard]] QString cell(int column) const { return cells.value(column); }
};

/// The rows of a CSV file or of one worksheet, as text, without the empty ones.
struct Sheet {
  QString origin;   ///< the file, for messages
  QString name;     ///< of a worksheet
  QChar separator;  ///< null for a worksheet
  std::vector<SheetRow> rows;
  FileReading reading;  ///< of the whole file

  /// As in "cables.csv, line 7" or "cables.xlsx, sheet Hall 1, row 7".
  [[nodiscard]] QString place(int line) const;
};

/// The one sheet of a text file, or a workbook's visible sheets; the content decides which.
/// Throws InputError.
std::vector<Sheet> readSheets(const QString& path, const FileReading& reading = {});
std::vector<Sheet> parseSheets(const QByteArray& bytes, const QString& origin,
                               const FileReading& reading = {});

/// Collects a file's rows, and refuses it as soon as it passes a limit.
class RowCollector {
 public:
  /// Skipped columns become empty cells.
  void setCell(const Sheet& sheet, int line, int column, const QString& text);
  void endRow(Sheet& sheet, int line);

 private:
  QStringList cells_;
  qint64 cellCount_ = 0;
  int rowCount_ = 0;
};

}  // namespace weft
