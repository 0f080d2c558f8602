#include "views/report/comparison_page.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/merit.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/report/writers/pages.h"
#include "views/results/compare/comparison_table.h"

namespace weft::report {
namespace {

Drawing timeAndCost(const Comparison& comparison) {
  constexpr double half = contentWidth / 2 - 12;
  const Merit merit = Merit::of(comparison.variants.front().scenario.settings);
  std::vector<Bar> times;
  std::vector<Bar> costs;
  for (const ComparedVariant& variant : comparison.variants) {
    const Outcome& outcome = variant.outcome;
    const Colour colour = ink.series(countOf(times));
    const std::optional<double> value = merit.valueOf(outcome);
    times.push_back({variant.name, value.value_or(0),
                     value ? merit.format(*value) : Tr::tr("cannot run"), colour});
    costs.push_back({variant.name, outcome.cost.amount(), formatMoney(outcome.cost), colour});
  }
  Drawing both;
  double x = 0;
  for (const auto& [title, bars] :
       {std::pair(merit.title(), times), std::pair(Tr::tr("Fabric cost"), costs)}) {
    const Drawing chart = barChart(bars, half);
    both.label(title, {x, 7}, {11, ink.text, true});
    both.place(chart, {x, 18});
    both.size = {contentWidth, chart.size.height() + 18};
    x = contentWidth - half;
  }
  return both;
}

Table sideBySide(const Comparison& comparison, const std::vector<ComparisonSection>& sections,
                 const std::vector<int>& variants) {
  Table table{'l' + QString(countOf(variants), 'r'), {QString()}};
  for (const int variant : variants) {
    const QString& name = comparison.variants[variant].name;
    table.header << (variant == comparison.baseline ? Tr::tr("%1 (baseline)").arg(name) : name);
  }
  for (const ComparisonSection& section : sections) {
    if (&section != &sections.front()) table.addGroup(section.title);
    for (const ComparisonRow& row : section.rows) {
      QStringList cells{row.title};
      for (const int variant : variants) cells << row.cells[variant].withDifference();
      if (std::any_of(cells.begin() + 1, cells.end(), std::not_fn(&QString::isEmpty)))
        table.add(cells);
    }
  }
  return table;
}

}  // namespace

void addComparison(Section& section, const Comparison& comparison) {
  section.add(Picture{"comparison",
                      Merit::of(comparison.variants.front().scenario.settings).isCeiling
                          ? Tr::tr("The users that each variant can serve, and its cost.")
                          : Tr::tr("Time and cost of each variant. Shorter is better."),
                      timeAndCost(comparison)});
  Bullets sentences;
  std::vector<int> others;
  for (int variant = 0; variant < countOf(comparison.variants); ++variant) {
    if (variant != comparison.baseline) others.push_back(variant);
    if (const QString text = comparisonSentence(comparison, variant); !text.isEmpty())
      sentences.items << text;
  }
  if (!sentences.items.isEmpty()) {
    section.add(Heading{Tr::tr("Against %1").arg(comparison.variants[comparison.baseline].name)});
    section.add(sentences);
  }
  std::vector<ComparisonSection> sections = comparisonTable(comparison);
  // The parts are too many to stand side by side on paper.
  std::erase_if(sections, [](const ComparisonSection& section) {
    return section.title == Tr::tr("Parts that differ");
  });
  constexpr int mostInATable = 4;
  const int perTable = ceilDiv(countOf(others), ceilDiv(countOf(others), mostInATable));
  for (int first = 0; first < countOf(others); first += perTable) {
    std::vector<int> columns{comparison.baseline};
    columns.insert(columns.end(), others.begin() + first,
                   others.begin() + std::min(first + perTable, countOf(others)));
    section.add(sideBySide(comparison, sections, columns));
  }
}

Drawing comparisonPage(const Source& source) {
  if (source.project().variants.size() < 2)
    throw NotApplicable(Tr::tr("A comparison needs a second variant."));
  Section page;
  page.add(recommendationAmongVariants(source));
  addComparison(page, *source.comparison());
  page.add(Paragraph{
      Tr::tr("Times are predicted by simulation. Costs leave out the servers and storage nodes.") +
          (source.inventory().bom.hasEstimates() ? ' ' + Tr::tr("Some prices are estimates.")
                                                 : QString()),
      true});
  return onePage(coverOf(source, Tr::tr("Comparison of variants")), page.items,
                 source.settings().get(setting::paper));
}

}  // namespace weft::report
