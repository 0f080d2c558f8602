#include "model/catalog/catalog_words.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/charts/chart_painter.h"
#include "views/drawing/link_colours.h"
#include "views/report/option_tables.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/decision_results.h"
#include "views/results/compare/differences.h"
#include "views/results/compare/trade_off.h"
#include "views/results/traffic/harm_text.h"
#include "views/results/traffic/link_results.h"

namespace weft::report {
namespace {

/// Two to a picture. They share the one scale of harm.
void addHeatmapsOfOptions(Section& section, const Comparison& comparison) {
  constexpr double half = contentWidth / 2 - 12;
  constexpr double titleHeight = 32;
  const auto hasHarm = [](const ComparedVariant& variant) {
    return harmBand(worstHarm(variant.study.soFar())) > 0;
  };
  if (std::ranges::none_of(comparison.variants, hasHarm)) return;
  std::vector<Drawing> pairs;
  int drawn = 0;
  for (const ComparedVariant& variant : comparison.variants) {
    const Evaluation evaluation = variant.study.soFar();
    for (const Item& item : busyLinksSection(evaluation).items) {
      const auto* chart = std::get_if<Chart>(&item);
      if (chart == nullptr) continue;
      const double x = drawn++ % 2 == 0 ? 0 : contentWidth - half;
      Drawing& both = x == 0 ? pairs.emplace_back(QSizeF(contentWidth, 0)) : pairs.back();
      const Drawing map = drawChart(*chart, {.width = half, .textSize = 9}).drawing;
      both.label(variant.name, {x, 7}, {11, ink.text, true}, Align::Left, half);
      both.label(harmVerdict(evaluation), {x, 22}, {10, ink.muted}, Align::Left, half);
      both.place(map, {x, titleHeight});
      both.size.setHeight(std::max(both.size.height(), map.size.height() + titleHeight));
    }
  }
  section.add(Heading{Tr::tr("Where each option's network costs time")});
  for (int i = 0; i < countOf(pairs); ++i)
    section.add(Picture{"heatmaps-" + QString::number(i + 1),
                        Tr::tr("The share of the job's time that each link costs, on one scale."),
                        pairs[i]});
}

void addBarsThatDiffer(Section& section, const Comparison& comparison) {
  const Outcome& base = comparison.base().outcome;
  const auto isUnlike = [&](const ComparedVariant& variant) {
    return differs(weighedAgainstCost(base), base, variant.outcome);
  };
  if (std::ranges::none_of(comparison.variants, isUnlike)) return;
  Chart chart = comparisonBars(comparison).front();
  chart.caption.clear();
  section.add(std::move(chart));
}

Table partDifferencesOnPaper(const Comparison& comparison) {
  Table table = largestPartDifferences(comparison);
  table.columns.at(2).title = comparison.base().name;
  table.columns.at(3).title = Tr::tr("The other option");
  for (Table::Row& row : table.rows) {
    if (!row.spans()) row.cells.front() = catalogText(row.text(0));
  }
  return table;
}

void writeComparison(const Source& source, Section& section) {
  if (source.project().variants.size() < 2) return;
  const Comparison& comparison = *source.comparison();
  section.add(Paragraph{
      Tr::tr(
          "We compared %1 options under the same workload. The rest of this report describes “%2”.")
          .arg(QString::number(comparison.variants.size()),
               comparison.variants[source.variant()].name)});
  addOptionHardware(section, comparison);
  section.add(recommendationAmongVariants(source));
  section.addAll(decisionSection(decide(comparison)));
  addOptionResults(section, comparison);
  addBarsThatDiffer(section, comparison);
  addHeatmapsOfOptions(section, comparison);
  Table table = partDifferencesOnPaper(comparison);
  if (table.rows.empty()) return;
  section.add(Heading{Tr::tr("The largest differences in parts")});
  section.add(std::move(table));
  section.add(Paragraph{Tr::tr("The quantities include spares."), true});
}

const ReportSection comparisonSection({ReportPart::Comparison,
                                       QT_TRANSLATE_NOOP("Weft", "The options compared"), 330,
                                       writeComparison});

}  // namespace
}  // namespace weft::report
