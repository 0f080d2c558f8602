#include "views/report/writers/typesetting.h"

#include <numeric>

#include "model/core/integers.h"
#include "model/core/language.h"

namespace weft::report {
namespace {

constexpr TextStyle bodyText{12.5};
constexpr TextStyle asideText{10.5, ink.muted};
constexpr TextStyle cellText{10.5};
constexpr TextStyle strongCellText{10.5, ink.text, true};
constexpr double cellPadding = 6;
constexpr double itemSpace = 11;
constexpr int mostRowsKeptWhole = 9;

using Strips = std::vector<Strip>;

/// A strip for each line. Neither the first nor the last line is left alone on a page.
void addLines(Strips& strips, const QString& text, TextStyle style, double spaceAbove,
              double indent = 0) {
  const QStringList lines = wrapText(text, style, contentWidth - indent);
  for (int i = 0; i < countOf(lines); ++i) {
    Drawing line{{contentWidth, style.lineHeight()}};
    line.label(lines[i], {indent, style.lineHeight() / 2}, style);
    const int after = countOf(lines) - 1 - i;
    strips.push_back({line, i == 0 ? spaceAbove : 0, after == 1 || (i == 0 && after > 0)});
  }
}

void addItem(Strips& strips, const Heading& heading) {
  Drawing words;
  words.size = {contentWidth,
                words.text(heading.text, {0, 0, contentWidth, 0}, {14, ink.text, true}) - 4};
  strips.push_back({words, 20, true});
}

void addItem(Strips& strips, const Paragraph& paragraph) {
  if (paragraph.isAside && !strips.empty()) strips.back().keepsWithNext = true;
  addLines(strips, paragraph.text, paragraph.isAside ? asideText : bodyText,
           paragraph.isAside ? 7 : itemSpace);
}

void addItem(Strips& strips, const Callout& callout) {
  Drawing words;
  words.label(callout.title, {18, 19}, {11, ink.accent, true});
  Drawing box{{contentWidth, words.text(callout.text, {18, 30, contentWidth - 34, 0}, {13}) + 42}};
  box.box({{}, box.size}, ink.accentWash);
  box.box({0, 0, 4, box.size.height()}, ink.accent);
  box.place(words, {});
  strips.push_back({box, itemSpace + 3});
}

void addItem(Strips& strips, const Bullets& bullets) {
  for (const QString& item : bullets.items) {
    const std::size_t first = strips.size();
    addLines(strips, item, bodyText, &item == &bullets.items.front() ? itemSpace : 4, 16);
    strips[first].drawing.box({3, bodyText.lineHeight() / 2 - 1.5, 4, 4}, ink.accent, 2);
  }
}

void addItem(Strips& strips, const Cards& row) {
  constexpr double gap = 8;
  constexpr TextStyle noteText{9.5, ink.muted};
  const int perRow = row.perRow();
  const double width = (contentWidth + gap) / perRow - gap;
  const auto linesOfNote = [&](const Metric& figure) {
    return wrapText(figure.note, noteText, width - 22);
  };
  int mostLines = 1;
  for (const Metric& figure : row.metrics)
    mostLines = std::max(mostLines, countOf(linesOfNote(figure)));
  const double height = 72 + (mostLines - 1) * noteText.lineHeight();
  Drawing cards{{contentWidth, ceilDiv(countOf(row.metrics), perRow) * (height + gap) - gap}};
  for (int i = 0; i < countOf(row.metrics); ++i) {
    const int line = i / perRow;
    const QPointF corner(i % perRow * (width + gap), line * (height + gap));
    const Metric& figure = row.metrics[i];
    cards.box({corner, QSizeF(width, height)}, ink.inset, 6);
    cards.label(figure.title, corner + QPointF(13, 16), asideText, Align::Left, width - 22);
    cards.label(figure.text(), corner + QPointF(13, 37), {19, ink.text, true}, Align::Left,
                width - 22);
    QPointF place = corner + QPointF(13, 58);
    for (const QString& words : linesOfNote(figure)) {
      cards.label(words, place, noteText);
      place.ry() += noteText.lineHeight();
    }
  }
  strips.push_back({cards, itemSpace + 3});
}

/// Neither a product's name nor a command's option may break after its hyphen.
QStringList wrapCell(const QString& text, TextStyle style, double width) {
  if (!text.contains(writesChinese() ? " -" : "-")) return wrapText(text, style, width);
  QStringList lines;
  for (const QString& paragraph : text.split('\n')) {
    QString line;
    for (const QString& word : paragraph.split(' ', Qt::SkipEmptyParts)) {
      if (!line.isEmpty() && textWidth(line + ' ' + word, style) > width)
        lines << wrapText(std::exchange(line, {}), style, width);
      line += (line.isEmpty() ? "" : " ") + word;
    }
    lines << wrapText(line, style, width);
  }
  return lines;
}

Drawing tableRow(const Table& table, const QStringList& cells, const std::vector<double>& widths,
                 TextStyle style, Colour ground) {
  constexpr int mostLines = 24;
  constexpr double padding = 4;
  Drawing words;
  double x = 0;
  double height = 0;
  for (int column = 0; column < countOf(widths); ++column) {
    const QRectF area(x + cellPadding, padding, widths[column] - 2 * cellPadding, 0);
    QStringList lines = wrapCell(cells.value(column), style, area.width());
    if (lines.size() > mostLines) lines = lines.first(mostLines) << "…";
    height = std::max(height, words.text(lines.join('\n'), area, style,
                                         table.holdsNumbers(column) ? Align::Right : Align::Left));
    x += widths[column];
  }
  Drawing row{{contentWidth, height + 2 * padding}};
  if (ground != ink.card) row.box({{}, row.size}, ground);
  row.line({{0, row.size.height() - 0.4}, {contentWidth, row.size.height() - 0.4}}, ink.border,
           0.75);
  row.place(words, {});
  return row;
}

void addItem(Strips& strips, const Table& table) {
  const std::vector<double> widths = columnWidths(table);
  std::shared_ptr<const Drawing> header;
  if (table.hasHeadings()) {
    header = std::make_shared<const Drawing>(
        tableRow(table, table.headings(), widths, {cellText.size, ink.card, true}, ink.spine));
    strips.push_back({*header, itemSpace + 2, true});
  }
  for (int i = 0; i < countOf(table.rows); ++i) {
    const Table::Row& row = table.rows[i];
    const int after = countOf(table.rows) - 1 - i;
    const bool isGroup = row.kind == Table::RowKind::Group;
    if (row.kind == Table::RowKind::Total && !strips.empty()) strips.back().keepsWithNext = true;
    const TextStyle style = row.kind == Table::RowKind::Plain ? cellText : strongCellText;
    const bool isShort = countOf(table.rows) <= mostRowsKeptWhole;
    strips.push_back({row.spans() ? tableRow({}, row.texts(), {contentWidth}, style, groundOf(row))
                                  : tableRow(table, row.texts(), widths, style, groundOf(row)),
                      i == 0 && !header ? itemSpace : 0.0,
                      after > 0 && (isShort || isGroup || i == 0 || after == 1), header});
  }
}

void addItem(Strips& strips, const Picture& picture) {
  Drawing figure = picture.drawing;
  const double top = figure.size.height() + 7;
  figure.size = {contentWidth,
                 top + figure.text(picture.caption, {0, top, contentWidth, 0}, asideText)};
  strips.push_back({figure, itemSpace + 6});
}

}  // namespace

std::vector<Strip> typeset(const std::vector<PaperItem>& items) {
  Strips strips;
  bool followsParagraph = false;
  for (const PaperItem& item : items) {
    // A paragraph stays with the figure or table that it introduces.
    if (followsParagraph &&
        (std::holds_alternative<Picture>(item) || std::holds_alternative<Table>(item)))
      strips.back().keepsWithNext = true;
    std::visit([&](const auto& one) { addItem(strips, one); }, item);
    const auto* paragraph = std::get_if<Paragraph>(&item);
    followsParagraph =
        paragraph != nullptr ? !paragraph->isAside : std::holds_alternative<Callout>(item);
  }
  return strips;
}

Colour groundOf(const Table::Row& row) {
  if (row.kind == Table::RowKind::Group) return ink.accentWash;
  return row.kind == Table::RowKind::Total ? ink.inset : ink.card;
}

Strip chapterTitleStrip(const QString& title) {
  Drawing drawing{{contentWidth, 38}};
  drawing.label(title, {0, 13}, {21, ink.text, true}, Align::Left, contentWidth);
  drawing.line({{0, 34}, {contentWidth, 34}}, ink.accent, 1.5);
  return {drawing, 38, true};
}

std::vector<double> columnWidths(const Table& table) {
  const int columns = countOf(table.columns);
  std::vector<double> widths(columns);
  std::vector<double> unwrapped(columns);
  for (int column = 0; column < columns; ++column) {
    double& width = widths[column];
    for (const QString& word : table.columns[column].title.split(' '))
      width = std::max(width, textWidth(word, strongCellText));
    for (const Table::Row& row : table.rows) {
      if (!row.spans())
        width = std::max(width,
                         textWidth(row.text(column),
                                   row.kind == Table::RowKind::Plain ? cellText : strongCellText));
    }
    width += 2 * cellPadding + 1;
    unwrapped[column] = std::max(
        width, textWidth(table.columns[column].title, strongCellText) + 2 * cellPadding + 1);
  }
  const auto sumOf = [](const std::vector<double>& all) {
    return std::reduce(all.begin(), all.end());
  };
  if (sumOf(unwrapped) <= contentWidth) widths = unwrapped;
  // The widest columns give way first.
  for (double cap = contentWidth; sumOf(widths) > contentWidth; cap -= 1) {
    for (double& width : widths) width = std::min(width, cap);
  }
  const double stretch = contentWidth / sumOf(widths);
  for (double& width : widths) width *= stretch;
  return widths;
}

}  // namespace weft::report
