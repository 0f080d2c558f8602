#include "model/io/sheets/sheet_table.h"

#include <QRegularExpression>
#include <QSet>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr int rowsSearchedForHeader = 100;

/// `names` has the plain headings of each field.
std::vector<int> columnsNamedBy(const SheetRow& row, const std::vector<QStringList>& names) {
  static const QRegularExpression bracketed(R"([(\[].*)");
  QStringList whole;
  QStringList bare;
  for (const QString& cell : row.cells) {
    whole << plainName(cell.left(200));
    bare << plainName(cell.left(200).remove(bracketed));
  }
  std::vector<int> columns(names.size(), -1);
  for (int field = 0; field < countOf(names); ++field) {
    for (const QString& name : names[field]) {
      const qsizetype column = whole.contains(name) ? whole.indexOf(name) : bare.indexOf(name);
      if (column < 0 || name.isEmpty()) continue;
      columns[field] = static_cast<int>(column);
      whole[column].clear();
      bare[column].clear();
      break;
    }
  }
  return columns;
}

struct NumberText {
  QString digits;  ///< with their sign, points and commas
  QString exponent;
  QString unit;
};

std::optional<NumberText> splitNumber(QString text) {
  static const QRegularExpression form(
      R"(^([+-]?)([^\d.,+-]*)([+-]?)((?:[\d.,]|(?<=\d)[ '’_\x{202f}](?=\d{3}))++)([eE][+-]?\d+)?(\D*)$)");
  static const QRegularExpression spacing(R"([ '’_\x{202f}])");
  if (text.size() > 100) return std::nullopt;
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

}  // namespace

ColumnMapping guessColumns(const std::vector<Sheet>& sheets, const std::vector<ColumnSpec>& specs) {
  ColumnMapping best{0, -1, std::vector<int>(specs.size(), -1)};
  std::array bestScore{0, 0, 0};
  std::vector<QStringList> names;
  for (const ColumnSpec& spec : specs) {
    QStringList& plain = names.emplace_back();
    for (const QString& heading : spec.headings) plain << plainName(heading);
  }
  for (int sheet = 0; sheet < countOf(sheets); ++sheet) {
    const std::vector<SheetRow>& rows = sheets[sheet].rows;
    for (int row = 0; row < std::min(countOf(rows), rowsSearchedForHeader); ++row) {
      const std::vector<int> columns = columnsNamedBy(rows[row], names);
      std::array score{0, 0, countOf(rows[row].cells)};
      for (int field = 0; field < countOf(specs); ++field) {
        if (columns[field] >= 0) ++score[specs[field].isRequired ? 0 : 1];
      }
      if (score <= bestScore) continue;
      bestScore = score;
      best = {sheet, row, columns};
    }
  }
  return best;
}

SheetTable SheetTable::read(const QString& path, const std::vector<ColumnSpec>& specs) {
  return {readSheets(path), specs};
}

SheetTable::SheetTable(std::vector<Sheet> sheets, std::vector<ColumnSpec> specs,
                       const std::optional<ColumnMapping>& mapping)
    : specs_(std::move(specs)), decimalMarks_(specs_.size()) {
  const ColumnMapping found = mapping ? *mapping : guessColumns(sheets, specs_);
  sheet_ = std::move(sheets.at(found.sheet));
  columns_ = found.columns;
  if (sheet_.rows.empty()) throw InputError(Tr::tr("%1 is empty.").arg(sheet_.origin));
  if (found.headerRow >= 0) header_ = sheet_.rows.at(found.headerRow);
  sheet_.rows.erase(sheet_.rows.begin(), sheet_.rows.begin() + found.headerRow + 1);
  std::erase_if(sheet_.rows, [&](const SheetRow& row) { return row.cells == header_.cells; });
  for (int field = 0; field < countOf(specs_); ++field) {
    if (has(field) || !specs_[field].isRequired) continue;
    fail(header_,
         Tr::tr("no column holds “%1”. Head one of them %2.")
             .arg(specs_[field].title, specs_[field].headings.mid(0, 3).join(Tr::tr(" or "))));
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
