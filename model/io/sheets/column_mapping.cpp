#include <algorithm>
#include <array>
#include <span>

#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/sheets/sheet_table.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr int rowsSearchedForHeader = 100;

/// `names` has the plain headings of each field.
std::vector<int> columnsNamedBy(const SheetRow& row, const std::vector<QStringList>& names) {
  static const QRegularExpression unit(
      R"([(\[{（【].*|\b(?:USD|EUR|CNY|RMB|GBP|JPY|CHF|INR|CAD|AUD|SGD|HKD|KRW)\b|(?:\bper|/) ?10+\b)",
      QRegularExpression::CaseInsensitiveOption);
  QStringList whole;
  QStringList bare;
  for (const QString& cell : row.cells) {
    whole << plainName(cell.left(200));
    bare << plainName(cell.left(200).replace(u'_', u' ').remove(unit));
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

std::vector<QStringList> plainHeadingsOf(const std::vector<ColumnSpec>& specs) {
  std::vector<QStringList> names;
  for (const ColumnSpec& spec : specs) {
    QStringList& plain = names.emplace_back();
    for (const QString& heading : spec.headings) plain << plainName(heading);
  }
  return names;
}

void recallChoices(const std::vector<Sheet>& sheets) {
  const FileReading& reading = sheets.at(0).reading;
  if (!reading.remembersAny()) return;
  for (const Sheet& sheet : sheets) {
    for (int row = 0; row < std::min(countOf(sheet.rows), rowsSearchedForHeader); ++row) {
      if (reading.recall(sheet.rows[row].cells)) return;
    }
  }
}

/// By its heading or its number; -1 if there is none.
int columnChosenAs(const QString& choice, const QStringList& headings) {
  if (choice.toInt() > 0) return choice.toInt() <= limit::sheetColumns ? choice.toInt() - 1 : -1;
  if (headings.contains(choice)) return static_cast<int>(headings.indexOf(choice));
  return columnsNamedBy({0, headings}, {{plainName(choice)}}).front();
}

ColumnMapping mappingAt(const ReadHeader& header, const std::vector<Sheet>& sheets) {
  const auto sheet = header.sheet.isEmpty() ? sheets.begin()
                                            : std::ranges::find(sheets, header.sheet, &Sheet::name);
  if (sheet == sheets.end())
    throw InputError(Tr::tr("%1 has no sheet “%2”.").arg(sheets[0].origin, header.sheet));
  const auto row = std::ranges::find(sheet->rows, header.line, &SheetRow::line);
  if (row == sheet->rows.end() && header.line > 0)
    throw InputError(Tr::tr("%1: there are no headings here.").arg(sheet->place(header.line)));
  return {static_cast<int>(sheet - sheets.begin()),
          row == sheet->rows.end() ? -1 : static_cast<int>(row - sheet->rows.begin())};
}

void enterFirstRows(const std::vector<Sheet>& sheets, const ColumnMapping& mapping) {
  constexpr int rowsOffered = 12;
  constexpr int sheetsOffered = 40;
  Account& account = sheets[0].reading.account();
  const Sheet& chosen = sheets[mapping.sheet];
  account.header = {chosen.name, mapping.headerRow < 0 ? 0 : chosen.rows[mapping.headerRow].line};
  account.firstRows.clear();
  for (const Sheet& sheet : std::span(sheets).first(std::min(countOf(sheets), sheetsOffered))) {
    // Records bring their headings with them.
    if (sheet.rows.empty() || sheet.rows[0].line == 0) continue;
    account.firstRows.push_back({{sheet.name, 0}, {}});
    const int rows = std::min(countOf(sheet.rows), std::max(rowsOffered, mapping.headerRow + 1));
    for (const SheetRow& row : std::span(sheet.rows).first(rows))
      account.firstRows.push_back(
          {{sheet.name, row.line}, excerpt(row.cells.mid(0, 20).join(", "))});
  }
}

}  // namespace

QString ColumnSpec::name() const {
  return key.isEmpty() ? headings.value(0).toLower().replace(u' ', u'-') : key;
}

ColumnMapping guessColumns(const std::vector<Sheet>& sheets, const std::vector<ColumnSpec>& specs) {
  ColumnMapping best{0, -1, std::vector<int>(specs.size(), -1)};
  std::array bestScore{0, 0, 0};
  const std::vector<QStringList> names = plainHeadingsOf(specs);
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

ColumnMapping mapColumns(const std::vector<Sheet>& sheets, const std::vector<ColumnSpec>& specs) {
  recallChoices(sheets);
  const ReadChoices& choices = sheets.at(0).reading.choices();
  std::vector<ColumnSpec> sought = specs;
  for (ColumnSpec& spec : sought) {
    const QString choice = choices.columns.value(spec.name());
    if (choice.isEmpty() || choice == ReadChoices::noColumn || choice.toInt() > 0) continue;
    spec.headings = QStringList{choice};
    spec.isRequired = true;
  }
  ColumnMapping mapping =
      choices.header ? mappingAt(*choices.header, sheets) : guessColumns(sheets, sought);
  const bool namesNothing =
      !choices.header && std::ranges::all_of(mapping.columns, [](int at) { return at < 0; });
  enterFirstRows(sheets, mapping);
  const Sheet& sheet = sheets[mapping.sheet];
  const SheetRow header = mapping.headerRow < 0 ? SheetRow() : sheet.rows[mapping.headerRow];
  SheetRow unchosen = header;
  const auto withhold = [&](const QString& choice) {
    const int column = columnChosenAs(choice, header.cells);
    if (column >= 0 && column < countOf(unchosen.cells)) unchosen.cells[column].clear();
    return column;
  };
  for (int column = 0; column < countOf(header.cells); ++column) {
    if (choices.ignores(header.cells[column], column)) unchosen.cells[column].clear();
  }
  std::vector<QStringList> names = plainHeadingsOf(specs);
  std::vector<int> chosen(specs.size(), -1);
  for (int field = 0; field < countOf(specs); ++field) {
    const QString choice = choices.columns.value(specs[field].name());
    if (choice.isEmpty()) continue;
    names[field].clear();
    if (choice == ReadChoices::noColumn) continue;
    chosen[field] = withhold(choice);
    if (chosen[field] < 0) {
      throw InputError(Tr::tr("%1: there is no column “%2”. The headings are %3.")
                           .arg(sheet.place(header.line), excerpt(choice),
                                header.cells.mid(0, 30).join(", ").left(600)));
    }
  }
  mapping.columns = columnsNamedBy(unchosen, names);
  for (int field = 0; field < countOf(specs); ++field)
    mapping.columns[field] = std::max(mapping.columns[field], chosen[field]);
  // Columns that are all given by number may have no headings, and data has digits.
  if (namesNothing && std::ranges::any_of(chosen, [](int at) { return at >= 0; }) &&
      header.cells.join(QString()).contains(QRegularExpression(R"(\d)"))) {
    mapping.headerRow = -1;
    sheet.reading.account().header.line = 0;
    sheet.reading.assume(Tr::tr("The first row is read as data, not as headings."));
  }
  return mapping;
}

}  // namespace weft
