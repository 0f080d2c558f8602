#include "views/report/writers/report_content.h"

#include "model/core/language.h"
#include "views/charts/chart_painter.h"

namespace weft::report {

Chapter Chapter::of(const Section& section) {
  Chapter chapter{section.key, section.title, {}, section.hasOwnPage};
  const auto addTable = [&](const Table& table) {
    Table shown = table.forPeople();
    if (!shown.rows.empty() && !shown.columns.empty()) chapter.items.emplace_back(std::move(shown));
  };
  const Overloaded add{
      addTable,
      [&](const Metrics& metrics) { addTable(tableOf(metrics)); },
      [&](const Cards& cards) { chapter.items.emplace_back(Cards{forPeople(cards.metrics)}); },
      [&](const Chart& chart) {
        if (!chart.isEmpty()) chapter.items.emplace_back(pictureOf(chart, contentWidth));
      },
      [&](const Paragraph& paragraph) {
        chapter.items.emplace_back(
            Paragraph{withoutChineseGaps(paragraph.text), paragraph.isAside});
      },
      [&](const Callout& callout) {
        chapter.items.emplace_back(Callout{callout.title, withoutChineseGaps(callout.text)});
      },
      [&](Bullets bullets) {
        for (QString& item : bullets.items) item = withoutChineseGaps(item);
        if (!bullets.items.isEmpty()) chapter.items.emplace_back(std::move(bullets));
      },
      [&](const auto& asItIs) { chapter.items.emplace_back(asItIs); }};
  for (const Item& item : section.items) std::visit(add, item);
  return chapter;
}

}  // namespace weft::report
