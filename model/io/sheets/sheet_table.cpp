#include "model/io/sheets/sheet_table.h"

#include <QRegularExpression>
#include <QSet>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

struct NumberText {
  QString digits;  ///< with their sign, points and commas
  QString exponent;
  QString unit;
};

std::optional<NumberText> splitNumber(QString text) {
  static const QRegularExpression form(
      R"(^([+-]?)([^\d.,+-]*)([+-]?)((?:[\d.,]|(?<=\d)[ '’_\x{202f}](?=\d{3}))++)([eE][+-]?\d+)?(\D*)$)");
  static const QRegularExpression spacing(R"([ '’_\x{202f}])");
  if (text.size() > 100 || text.startsWith(u'#')) return std::nullopt;
  for (QChar& c : text) c = narrowForm(c);
  const QRegularExpressionMatch match = form.match(text.replace(QChar(0x2212), u'-'));
  if (!match.hasMatch()) return std::nullopt;
  return NumberText{match.captured(1) + match.captured(3) + match.captured(4).remove(spacing),
                    match.captured(5), (match.captured(2) + match.captured(6)).trimmed()};
}

/// Null where the digits do not tell, as in "1234" and "1,234".
QChar decimalMarkShownBy(const QString& digits) {
  static const QRegularExpression either(R"(^[+-]?[1-9]\d{0,2}[.,]\d{3}$)");
  const qsizetype last = std::max(digits.lastIndexOf(u'.'), digits.lastIndexOf(u','));
  if (last < 0 || digits.contains(either)) return {};
  if (digits.count(digits[last]) == 1) return digits[last];
  return digits[last] == u'.' ? u',' : u'.';
}

std::optional<double> valueOfNumber(NumberText number, QChar decimalMark) {
  static const QRegularExpression wellGrouped(R"(^[+-]?(\d*|\d{1,3}(_\d{2,3})*_\d{3})(\.\d*)?$)");
  number.digits.replace(decimalMark == u',' ? u'.' : u',', u'_').replace(u',', u'.');
  if (!number.digits.contains(wellGrouped)) return std::nullopt;
  bool isNumber = false;
  const double value = (number.digits.remove(u'_') + number.exponent).toDouble(&isNumber);
  return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool meansNothing(const QString& text) {
  static const QSet<QString> words{"", "na", "none", "null", "nan"};
  return words.contains(plainName(text));
}

bool isTotalRow(const SheetRow& row) {
  static const QRegularExpression total(
      R"(^(?:(?:grand |sub-? ?|quote |order )?totals?(?:$|[ :(])|(?:sum|summe|gesamt|average|mean|合计|总计|小计)[:：]?$))",
      QRegularExpression::CaseInsensitiveOption);
  const auto first =
      std::ranges::find_if(row.cells, [](const QString& cell) { return !cell.isEmpty(); });
  return first != row.cells.end() && !first->at(0).isDigit() && first->contains(total);
}

}  // namespace

SheetTable SheetTable::read(const QString& path, const std::vector<ColumnSpec>& specs,
                            const FileReading& reading) {
  return {readSheets(path, reading), specs};
}

SheetTable::SheetTable(std::vector<Sheet> sheets, std::vector<ColumnSpec> specs,
                       const std::optional<ColumnMapping>& mapping)
    : specs_(std::move(specs)), decimalMarks_(specs_.size()) {
  const ColumnMapping found = mapping ? *mapping : mapColumns(sheets, specs_);
  for (int other = 0; other < countOf(sheets); ++other) {
    if (other != found.sheet && !sheets[other].rows.empty())
      sheets[other].reading.ignore(
          Tr::tr("The sheet “%1” is not read.").arg(excerpt(sheets[other].name)));
  }
  sheet_ = std::move(sheets.at(found.sheet));
  columns_ = found.columns;
  if (sheet_.rows.empty()) throw InputError(Tr::tr("%1 is empty.").arg(sheet_.origin));
  if (found.headerRow >= 0) header_ = sheet_.rows.at(found.headerRow);
  for (int row = 0; row < found.headerRow; ++row) titles_ << sheet_.rows[row].cells.join(u' ');
  if (!titles_.isEmpty()) {
    reading().ignore(
        Tr::tr("%1: what stands above these headings is taken as a title.").arg(place(header_)));
  }
  sheet_.rows.erase(sheet_.rows.begin(), sheet_.rows.begin() + found.headerRow + 1);
  std::erase_if(sheet_.rows, [&](const SheetRow& row) {
    if (!isTotalRow(row)) return row.cells == header_.cells;
    reading().ignore(Tr::tr("%1: the row is a total.").arg(place(row)));
    return true;
  });
  enterColumns();
  for (int field = 0; field < countOf(specs_); ++field) {
    if (has(field) || !specs_[field].isRequired) continue;
    fail(header_,
         Tr::tr("no column holds “%1”. Head one of them %2, or choose it (--columns %3=HEADING).")
             .arg(specs_[field].title, specs_[field].headings.mid(0, 3).join(Tr::tr(" or ")),
                  specs_[field].name()));
  }
}

void SheetTable::enterColumns() const {
  constexpr int rowsSampled = 50;
  const auto sampled = std::span(rows()).first(std::min(countOf(rows()), rowsSampled));
  Account& account = reading().account();
  account.headingsKey = header_.cells.isEmpty() ? QString() : keyOfHeadings(header_.cells);
  account.columns.clear();
  int width = countOf(header_.cells);
  for (const SheetRow& row : sampled) width = std::max(width, countOf(row.cells));
  for (const int column : columns_) width = std::max(width, column + 1);
  for (int column = 0; column < width; ++column) {
    const auto filled = std::ranges::find_if(
        sampled, [&](const SheetRow& row) { return !row.cell(column).isEmpty(); });
    account.columns.push_back(
        {.heading = header_.cell(column),
         .sample = filled == sampled.end() ? QString() : excerpt(filled->cell(column))});
  }
  account.fields.clear();
  for (int field = 0; field < countOf(specs_); ++field) {
    const ColumnSpec& spec = specs_[field];
    if (!spec.name().isEmpty()) account.fields.push_back({spec.name(), spec.title, spec.units});
    if (!has(field) || spec.name().isEmpty()) continue;
    ReadColumn& column = account.columns[columnOf(field)];
    column.meaning = spec.title;
    column.field = spec.name();
    column.unit = chosenUnit(field);
  }
}

QString SheetTable::chosenUnit(int field) const {
  const ColumnSpec& spec = specs_[field];
  const QString choice = reading().choices().units.value(spec.name());
  if (choice.isEmpty()) return {};
  for (const QString& unit : spec.units) {
    if (unit.compare(choice, Qt::CaseInsensitive) == 0) return unit;
  }
  throw InputError(spec.units.isEmpty()
                       ? Tr::tr("The field “%1” has no unit to choose.").arg(spec.name())
                       : Tr::tr("The field “%1” takes one of the units %2.")
                             .arg(spec.name(), spec.units.join(", ")));
}

void SheetTable::noteUnit(int field, const QString& unit) const {
  std::vector<ReadColumn>& columns = reading().account().columns;
  if (has(field) && columnOf(field) < countOf(columns)) columns[columnOf(field)].unit = unit;
}

void SheetTable::forEachRow(const std::function<void(const SheetRow&)>& read) const {
  // Past this the file is of another kind, and each further fault only costs time.
  constexpr int mostFaults = 20'000;
  int faults = 0;
  QString first;
  for (const SheetRow& row : rows()) {
    try {
      read(row);
    } catch (const InputError& error) {
      if (faults++ == 0) first = error.message();
      if (faults * 2 > countOf(rows()) || faults > mostFaults) throw InputError(first);
      reading().ignore(error.message());
    }
  }
}

QChar SheetTable::decimalMark(int field) const {
  if (decimalMarks_[field]) return *decimalMarks_[field];
  QString shown;
  const auto consult = [&](int source) {
    for (const SheetRow& row : rows()) {
      const auto number = splitNumber(text(row, source));
      const QChar mark = number && (source == field || number->unit.isEmpty())
                             ? decimalMarkShownBy(number->digits)
                             : QChar();
      if (!mark.isNull() && !shown.contains(mark)) shown += mark;
    }
  };
  consult(field);
  if (shown.isEmpty() && sheet_.separator != u',' && !sheet_.separator.isNull()) {
    for (int other = 0; other < countOf(specs_); ++other) consult(other);
    // Points also occur in names and versions, so only another column's commas are believed.
    if (shown != u",") shown.clear();
  }
  // Where decimals take a comma, spreadsheets do not separate cells with one.
  if (shown.isEmpty() && sheet_.separator == u',') shown = ".";
  if (sheet_.separator.isNull()) shown = ".";
  return decimalMarks_[field].emplace(shown.size() == 1 ? shown.at(0) : QChar());
}

std::optional<Measure> SheetTable::measure(const SheetRow& row, int field) const {
  const QString cell = text(row, field);
  if (cell.isEmpty()) return std::nullopt;
  bool isWhole = false;
  const qint64 whole = cell.toLongLong(&isWhole);
  if (isWhole) return Measure{static_cast<double>(whole)};
  const auto number = splitNumber(cell);
  if (!number && meansNothing(cell)) return std::nullopt;
  if (!number) failAsNoNumber(row, field);
  QChar mark = decimalMarkShownBy(number->digits);
  if (mark.isNull() && (number->digits.contains(u'.') || number->digits.contains(u','))) {
    mark = decimalMark(field);
    if (mark.isNull()) {
      fail(row, Tr::tr("“%1” may have decimals or a thousands separator. Write it without the "
                       "separator, or with another number of decimals.")
                    .arg(cell));
    }
  }
  const auto value = valueOfNumber(*number, mark);
  if (!value) failAsNoNumber(row, field);
  return Measure{*value, number->unit};
}

std::optional<double> SheetTable::number(const SheetRow& row, int field) const {
  const auto found = measure(row, field);
  if (!found) return std::nullopt;
  const auto isCurrency = [](QChar c) { return c.category() == QChar::Symbol_Currency; };
  if (!std::ranges::all_of(found->unit, isCurrency)) failAsNoNumber(row, field);
  return found->value;
}

void SheetTable::failAsNoNumber(const SheetRow& row, int field) const {
  fail(row, Tr::tr("“%1” under “%2” is not a number.")
                .arg(excerpt(text(row, field)), specs_[field].title));
}

void SheetTable::fail(const SheetRow& row, const QString& cause) const {
  throw InputError(Tr::tr("%1: %2").arg(place(row), cause));
}

}  // namespace weft
