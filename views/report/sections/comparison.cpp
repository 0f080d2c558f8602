#include "model/core/tr.h"
#include "views/report/comparison_page.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/decision_results.h"

namespace weft::report {
namespace {

void writeComparison(const Source& source, Section& section) {
  if (source.project().variants.size() < 2) return;
  const Comparison& comparison = *source.comparison();
  section.add(Paragraph{
      Tr::tr("%1 variants were run with the same workload. The rest of this report describes %2.")
          .arg(QString::number(comparison.variants.size()),
               comparison.variants[source.variant()].name)});
  section.add(recommendationAmongVariants(source));
  section.addAll(decisionSection(decide(comparison)));
  section.add(Heading{Tr::tr("For the engineer: the first phase")});
  addComparison(section, comparison);
  Table table = largestPartDifferences(comparison);
  if (table.rows.empty()) return;
  section.add(Heading{Tr::tr("The largest differences in parts")});
  section.add(std::move(table));
}

const ReportSection comparisonSection({ReportPart::Comparison,
                                       QT_TRANSLATE_NOOP("Weft", "Comparison of variants"), 600,
                                       writeComparison});

}  // namespace
}  // namespace weft::report
