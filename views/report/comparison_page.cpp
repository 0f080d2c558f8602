#include "views/report/comparison_page.h"

#include <algorithm>

#include "model/core/tr.h"
#include "views/charts/chart_painter.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/report/writers/pages.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/decision_results.h"
#include "views/results/compare/trade_off.h"

namespace weft::report {
namespace {

/// Under the key and caption of the first.
Picture sideBySide(const std::array<Chart, 2>& charts) {
  constexpr double half = contentWidth / 2 - 12;
  constexpr double titleHeight = 18;
  Drawing both;
  double x = 0;
  for (const Chart& chart : charts) {
    const Drawing drawn = drawChart(chart, {.width = half}).drawing;
    both.label(chart.title, {x, 7}, {11, ink.text, true});
    both.place(drawn, {x, titleHeight});
    both.size = {contentWidth, drawn.size.height() + titleHeight};
    x = contentWidth - half;
  }
  return {.key = charts.front().key, .caption = charts.front().caption, .drawing = both};
}

}  // namespace

void addComparison(Section& section, const Comparison& comparison) {
  section.add(sideBySide(comparisonBars(comparison)));
  if (const QStringList sentences = comparisonSentences(comparison); !sentences.isEmpty()) {
    section.add(Heading{Tr::tr("Against %1").arg(comparison.base().name)});
    section.add(Bullets{sentences});
  }
  for (Table& table : narrowComparisonTables(comparison)) section.add(std::move(table));
}

Drawing comparisonPage(const Source& source) {
  if (source.project().variants.size() < 2)
    throw NotApplicable(Tr::tr("A comparison needs a second variant."));
  Section page;
  page.add(recommendationAmongVariants(source));
  const Comparison& comparison = *source.comparison();
  page.addAll(decisionSection(decide(comparison)));
  page.add(Heading{Tr::tr("For the engineer: the first phase")});
  for (Table& table : narrowComparisonTables(comparison)) {
    // The other groups would shrink the page past reading. The report has them.
    table.rows.erase(std::ranges::find(table.rows, Table::RowKind::Group, &Table::Row::kind),
                     table.rows.end());
    page.add(std::move(table));
  }
  return onePage(coverOf(source, Tr::tr("Comparison of variants")), page,
                 source.settings().get(setting::paper));
}

}  // namespace weft::report
