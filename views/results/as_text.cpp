#include "views/results/as_text.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/core/overloaded.h"

namespace weft {
namespace {

/// In a terminal, Chinese characters and their punctuation take two cells each.
qsizetype terminalWidth(const QString& text) {
  const auto isWide = [](QChar letter) {
    const bool isWidePunctuation = (letter >= u'\u3000' && letter <= u'\u303F') ||
                                   (letter >= u'\uFF01' && letter <= u'\uFF60');
    return letter.script() == QChar::Script_Han || isWidePunctuation;
  };
  return text.size() + std::ranges::count_if(text, isWide);
}

/// The text of each cell. Rows below a group are indented.
QList<QStringList> linesOf(const Table& table) {
  QList<QStringList> lines;
  if (table.hasHeadings()) lines << table.headings();
  bool isInGroup = false;
  for (const Table::Row& row : table.rows) {
    QStringList cells = row.texts();
    if (row.kind != Table::RowKind::Plain) {
      isInGroup = row.kind == Table::RowKind::Group;
    } else if (isInGroup && !cells.isEmpty()) {
      cells.front().prepend("  ");
    }
    lines << cells;
  }
  return lines;
}

}  // namespace

QString asText(const Metrics& metrics) {
  return asText(tableOf(metrics));
}

QString asText(const Table& table) {
  const Table shown = table.forPeople();
  if (shown.rows.empty() || shown.columns.empty()) return {};
  const QList<QStringList> lines = linesOf(shown);
  QStringList texts(lines.size());
  for (int column = 0; column < countOf(shown.columns); ++column) {
    qsizetype width = 0;
    for (const QStringList& cells : lines) {
      if (cells.size() > 1) width = std::max(width, terminalWidth(cells.value(column)));
    }
    const bool isRightAligned = shown.holdsNumbers(column);
    for (int line = 0; line < lines.size(); ++line) {
      const QString cell = lines[line].value(column);
      const QString padding(std::max<qsizetype>(0, width - terminalWidth(cell)), u' ');
      texts[line] += (isRightAligned ? padding + cell : cell + padding) + "  ";
    }
  }
  for (QString& text : texts) {
    while (text.endsWith(' ')) text.chop(1);
  }
  return texts.join('\n') + '\n';
}

QString asText(const Section& section) {
  const auto lines = [](const QString& text) { return text.isEmpty() ? text : text + '\n'; };
  const Overloaded textOf{
      [&](const Heading& heading) { return lines(heading.text); },
      [&](const Paragraph& paragraph) { return lines(paragraph.text); },
      [&](const Callout& callout) { return lines(callout.title) + lines(callout.text); },
      [&](const Bullets& bullets) { return lines(bullets.items.join('\n')); },
      [](const Cards& cards) { return asText(cards.metrics); },
      [](const Metrics& metrics) { return asText(metrics); },
      [](const Table& table) { return asText(table); },
      [](const auto& /*drawn*/) { return QString(); }};
  QString all;
  bool needsSpace = false;
  for (const Item& item : section.items) {
    const QString text = std::visit(textOf, item);
    if (text.isEmpty()) continue;
    all += (needsSpace ? "\n" : "") + text;
    needsSpace = !std::holds_alternative<Heading>(item);
  }
  return all;
}

}  // namespace weft
