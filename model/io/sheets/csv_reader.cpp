#include "model/io/sheets/csv_reader.h"

#include <map>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

class CsvCursor {
 public:
  CsvCursor(QStringView text, QChar separator)
      : at_(text.utf16()), end_(at_ + text.size()), separator_(separator.unicode()) {}

  [[nodiscard]] bool atEnd() const { return at_ == end_; }
  [[nodiscard]] bool rowEnded() const { return rowEnded_; }
  [[nodiscard]] bool quoteIsOpen() const { return quoteIsOpen_; }
  [[nodiscard]] int line() const { return line_; }

  QString nextCell() {
    while (at_ != end_ && *at_ == u' ') ++at_;
    QString cell = at_ != end_ && *at_ == u'"' ? quoted() : QString();
    const char16_t* start = at_;
    while (at_ != end_ && *at_ != separator_ && *at_ != u'\n') ++at_;
    cell += QStringView(start, at_);
    rowEnded_ = at_ == end_ || *at_ == u'\n';
    if (at_ != end_) ++at_;
    line_ += rowEnded_ ? 1 : 0;
    return std::move(cell).trimmed();
  }

 private:
  QString quoted() {
    const char16_t* start = ++at_;
    for (; at_ != end_; ++at_) {
      line_ += *at_ == u'\n' ? 1 : 0;
      if (*at_ != u'"') continue;
      if (at_ + 1 == end_ || at_[1] != u'"') {
        return QStringView(start, at_++).toString().replace("\"\"", "\"");
      }
      ++at_;
    }
    quoteIsOpen_ = true;
    return {};
  }

  const char16_t* at_;
  const char16_t* end_;
  char16_t separator_;
  int line_ = 1;
  bool rowEnded_ = false;
  bool quoteIsOpen_ = false;
};

/// The true separator cuts most rows into the same number of cells; others occur here and there.
QChar likeliestSeparator(QStringView text) {
  QChar best = u',';
  std::pair bestScore(0, 0);
  for (const QChar separator : QStringView(u"\t;,|")) {
    std::map<int, int> rowsByWidth;
    CsvCursor cursor(text.left(1 << 16), separator);
    int rowsCut = 0;
    for (int width = 1; !cursor.atEnd(); ++width) {
      cursor.nextCell();
      if (!cursor.rowEnded()) continue;
      if (width > 1) ++rowsByWidth[width];
      rowsCut += width > 1 ? 1 : 0;
      width = 0;
    }
    for (const auto& [width, rows] : rowsByWidth) {
      const std::pair score(rows + rowsCut, width);
      if (score <= bestScore) continue;
      bestScore = score;
      best = separator;
    }
  }
  return best;
}

/// Counting rows takes a fraction of the time and memory of reading them.
void refuseTooManyRows(QStringView text, const Sheet& sheet) {
  int rows = 0;
  bool isQuoted = false;
  bool hasText = false;
  for (const QChar c : text) {
    if (c == u'"') {
      isQuoted = !isQuoted;
    } else if (c == u'\n' && !isQuoted) {
      rows += std::exchange(hasText, false) ? 1 : 0;
    } else if (c > u' ' && c != sheet.separator) {
      hasText = true;
    }
  }
  if (rows <= limit::sheetRows) return;
  throw InputError(Tr::tr("%1 has more than the limit of %2 rows.")
                       .arg(sheet.origin, formatCount(limit::sheetRows)));
}

/// Undoes the two ways in which writers keep a spreadsheet from interpreting text.
QString withoutGuard(QString cell) {
  if (cell.size() < 2) return cell;
  if (cell.at(0) == u'\'' && QStringView(u"=+-@").contains(cell.at(1))) return cell.mid(1);
  if (cell.at(0) == u'=' && cell.at(1) == u'"' && cell.endsWith(u'"')) {
    return cell.mid(2, cell.size() - 3);
  }
  return cell;
}

}  // namespace

Sheet parseCsv(QStringView text, const QString& origin, const FileReading& reading) {
  const bool declaresSeparator =
      text.size() > 5 && text.startsWith(u"sep=", Qt::CaseInsensitive) && text[5] == u'\n';
  Sheet sheet{origin, {}, declaresSeparator ? text[4] : likeliestSeparator(text), {}, reading};
  reading.setFormat("CSV");
  refuseTooManyRows(text, sheet);
  CsvCursor cursor(declaresSeparator ? text.mid(5) : text, sheet.separator);
  RowCollector rows;
  while (!cursor.atEnd()) {
    const int line = cursor.line();
    int column = 0;
    do {
      rows.setCell(sheet, line, column++, withoutGuard(cursor.nextCell()));
    } while (!cursor.rowEnded());
    if (cursor.quoteIsOpen()) {
      throw InputError(Tr::tr("%1: a quotation mark is never closed.").arg(sheet.place(line)));
    }
    rows.endRow(sheet, line);
  }
  return sheet;
}

}  // namespace weft
