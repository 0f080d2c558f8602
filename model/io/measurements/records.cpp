#include "model/io/measurements/records.h"

#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/sheets/csv_reader.h"
#include "model/io/sheets/text_file.h"
#include "model/io/sheets/xlsx_reader.h"

namespace weft {

std::vector<Sheet> readRecords(const QString& path, const FileReading& reading) {
  return parseRecords(readFileBytes(path, limit::sheetFileBytes), path, reading);
}

std::vector<Sheet> parseRecords(const QByteArray& bytes, const QString& origin,
                                const FileReading& reading) {
  static const QRegularExpression json(R"(^\s*(?:(?:#|//).*\n\s*){0,20}(?:\[\s*)?\{\s*")");
  if (isZipArchive(bytes)) return parseXlsx(bytes, origin, reading);
  const QString text = decodeText(bytes, origin, reading);
  const QString start = text.left(1 << 14);
  std::vector<Sheet> sheets;
  sheets.push_back(start.contains(json)         ? parseJsonRecords(text, origin, reading)
                   : looksLikePrometheus(start) ? parsePrometheus(text, origin, reading)
                                                : parseCsv(text, origin, reading));
  return sheets;
}

// Numbers in these formats are written as in a file that commas separate.
RecordCollector::RecordCollector(const QString& origin, const FileReading& reading)
    : sheet_{origin, {}, u',', {SheetRow()}, reading} {}

void RecordCollector::set(int line, const QString& heading, const QString& text) {
  auto column = columns_.constFind(heading);
  if (column == columns_.constEnd()) {
    column = columns_.insert(heading, countOf(columns_));
    sheet_.rows.front().cells << heading;
  }
  rows_.setCell(sheet_, line, *column, text);
}

void RecordCollector::skip(int line, const QString& cause) {
  constexpr int mostMoreBadThanGood = 1000;
  const QString fault = Tr::tr("%1: %2").arg(sheet_.place(line), cause);
  if (skipped_++ == 0) firstFault_ = fault;
  if (skipped_ > countOf(sheet_.rows) + mostMoreBadThanGood) throw InputError(firstFault_);
  sheet_.reading.ignore(fault);
}

Sheet RecordCollector::finish() {
  if (sheet_.rows.size() == 1)
    throw InputError(skipped_ > 0 ? firstFault_ : Tr::tr("%1 is empty.").arg(sheet_.origin));
  return std::move(sheet_);
}

}  // namespace weft
