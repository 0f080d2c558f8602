#include "model/io/writers/workbook_looks.h"

#include <cmath>
#include <numeric>
#include <xlsxwriter.h>

#include "model/core/whole_units.h"

namespace weft {
namespace {

using RowLook = Workbook::RowLook;

QByteArray patternOf(NumberFormat number, Currency currency) {
  QByteArray amount = decimalsOf(currency) == 0 ? "#,##0" : "#,##0.00";
  switch (number) {
    case NumberFormat::General:
      break;
    case NumberFormat::Whole:
      return "#,##0";
    case NumberFormat::Tenths:
      return "#,##0.0";
    case NumberFormat::Money:
      return '"' + (currency == Currency() ? QString("$") : currency.code() + ' ').toLatin1() +
             '"' + amount;
    case NumberFormat::Percent:
      return "0.0%";
    case NumberFormat::Amount:
      return amount;
    case NumberFormat::EstimatedAmount:
      return "\"≈ \"" + amount;
    case NumberFormat::Rate:
      return "0.0###%";
  }
  return "General";
}

double fontSizeOf(RowLook look) {
  return look == RowLook::Title ? 16 : look == RowLook::Subtitle ? 13 : 11;
}

}  // namespace

CellLook CellLook::of(const WorkbookCell& cell, RowLook look, bool ofForm) {
  // A word in place of an amount is there to be typed over.
  const bool holdsText =
      std::holds_alternative<QString>(cell.content) && cell.format != NumberFormat::Amount;
  return {cell.format, look, holdsText, ofForm, cell.isRight, cell.isLeft, cell.isInput};
}

void CellLook::applyTo(lxw_format* format, Currency currency) const {
  format_set_num_format(format, isText ? QByteArray("@") : patternOf(number, currency));
  format_set_font_size(format, fontSizeOf(row));
  if (row != RowLook::Plain && row != RowLook::Quiet && row != RowLook::Ruled)
    format_set_bold(format);
  if (row == RowLook::Strong) format_set_bg_color(format, 0xe7edfc);
  if (row == RowLook::Total) format_set_bg_color(format, 0xc9d5ee);
  if (row == RowLook::Quiet) format_set_font_color(format, 0x626d80);
  if (row == RowLook::Heading) {
    format_set_font_color(format, LXW_COLOR_WHITE);
    format_set_bg_color(format, 0x25324a);
  }
  if (row == RowLook::Ruled) {
    format_set_bottom(format, LXW_BORDER_THIN);
    format_set_bottom_color(format, 0xdfe3ea);
  }
  if (!isInForm) return;
  format_set_text_wrap(format);
  format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
  if (isRight || isLeft) format_set_align(format, isRight ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
  if (isLeft && isText) format_set_indent(format, 1);  // clear of a figure before it
  if (!isInput) return;
  format_set_bg_color(format, 0xfff6d6);
  format_set_border(format, LXW_BORDER_THIN);
  format_set_border_color(format, 0xdfe3ea);
}

double heightOfRow(const std::vector<WorkbookCell>& cells, RowLook look,
                   const std::vector<int>& charactersOfColumns) {
  constexpr double tallestRow = 409;
  constexpr char16_t firstWideLetter = 0x2e80;
  const double size = fontSizeOf(look);
  double mostLines = 1;
  auto column = charactersOfColumns.begin();
  for (const WorkbookCell& cell : cells) {
    const double room = std::reduce(column, column + cell.span) * 11 / size;
    column += cell.span;
    const auto* text = std::get_if<QString>(&cell.content);
    if (text == nullptr) continue;
    double lines = 0;
    for (const QString& paragraph : text->split('\n')) {
      const auto wide =
          std::ranges::count_if(paragraph, [](QChar c) { return c.unicode() >= firstWideLetter; });
      lines += std::max(1.0, std::ceil(static_cast<double>(paragraph.size() + wide) / room));
    }
    mostLines = std::max(mostLines, lines);
  }
  return std::min(tallestRow, mostLines * size * 1.35 + 2);
}

}  // namespace weft
