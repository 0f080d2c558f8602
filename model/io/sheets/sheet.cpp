#include "model/io/sheets/sheet.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/io/sheets/csv_reader.h"
#include "model/io/sheets/text_file.h"
#include "model/io/sheets/xlsx_reader.h"

namespace weft {

QString Sheet::place(int line) const {
  return separator.isNull()
             ? Tr::tr("%1, sheet %2, row %3").arg(origin, name, QString::number(line))
             : placeInFile(origin, line);
}

std::vector<Sheet> readSheets(const QString& path, const FileReading& reading) {
  return parseSheets(readFileBytes(path, limit::sheetFileBytes), path, reading);
}

std::vector<Sheet> parseSheets(const QByteArray& bytes, const QString& origin,
                               const FileReading& reading) {
  if (isZipArchive(bytes)) return parseXlsx(bytes, origin, reading);
  std::vector<Sheet> sheets;
  sheets.push_back(parseCsv(decodeText(bytes, origin, reading), origin, reading));
  return sheets;
}

void RowCollector::setCell(const Sheet& sheet, int line, int column, const QString& text) {
  if (text.isEmpty()) return;
  // The other errors of formulas stand for a value that is lost, so their rows are bad ones.
  if (text.compare(u"#N/A", Qt::CaseInsensitive) == 0) {
    sheet.reading.ignore(
        Tr::tr("%1: a formula's error, %2, counts as an empty cell.").arg(sheet.place(line), text));
    return;
  }
  if (column >= limit::sheetColumns) {
    throw InputError(Tr::tr("%1: the row has more than the limit of %2 columns.")
                         .arg(sheet.place(line), formatCount(limit::sheetColumns)));
  }
  cellCount_ += std::max<qint64>(1, column + 1 - cells_.size());
  if (cellCount_ > limit::sheetCells) {
    throw InputError(Tr::tr("%1 has more than the limit of %2 cells.")
                         .arg(sheet.origin, formatCount(limit::sheetCells)));
  }
  while (cells_.size() <= column) cells_.emplaceBack();
  cells_[column] = text;
}

void RowCollector::endRow(Sheet& sheet, int line) {
  if (cells_.isEmpty()) return;
  if (++rowCount_ > limit::sheetRows) {
    throw InputError(Tr::tr("%1 has more than the limit of %2 rows.")
                         .arg(sheet.origin, formatCount(limit::sheetRows)));
  }
  const qsizetype width = cells_.size();
  sheet.rows.push_back({line, std::exchange(cells_, {})});
  cells_.reserve(std::min<qsizetype>(width, 32));
}

}  // namespace weft
