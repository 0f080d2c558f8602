#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/report/comparison_page.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

void addLargestDifferences(Table& table, const ComparedVariant& variant) {
  constexpr int mostLines = 8;
  std::vector<BomDifference> lines = variant.bom;
  if (lines.empty()) return;
  std::ranges::stable_sort(lines, std::greater(), [](const BomDifference& line) {
    return std::abs(line.costChange.cents());
  });
  const Money none = lines.front().costChange * 0;
  const auto change = [&](Money money) {
    return money == none ? QString("–") : moneyDifference(none, money);
  };
  table.addGroup(variant.name);
  Money rest = none;
  for (int i = 0; i < countOf(lines); ++i) {
    const BomDifference& line = lines[i];
    if (i < mostLines) {
      table.add({line.part, networkTitle(line.network), formatCount(line.before),
                 formatCount(line.after), change(line.costChange)});
    } else {
      rest += line.costChange;
    }
  }
  if (countOf(lines) > mostLines)
    table.add(
        {Tr::tr("Other lines: %1").arg(countOf(lines) - mostLines), {}, {}, {}, change(rest)});
}

void writeComparison(const Source& source, Section& section) {
  if (source.project().variants.size() < 2) return;
  const Comparison& comparison = *source.comparison();
  section.add(Paragraph{
      Tr::tr("%1 variants were run with the same workload. The rest of this report describes %2.")
          .arg(QString::number(comparison.variants.size()),
               comparison.variants[source.variant()].name)});
  addComparison(section, comparison);
  Table table{"llrrr",
              {Tr::tr("Part"), Tr::tr("Network"), Tr::tr("In the baseline"),
               Tr::tr("In the variant"), Tr::tr("Cost")}};
  for (const ComparedVariant& variant : comparison.variants) addLargestDifferences(table, variant);
  if (table.rows.empty()) return;
  section.add(Heading{Tr::tr("The largest differences in parts")});
  section.add(std::move(table));
}

const ReportSection comparisonSection({"comparison",
                                       QT_TRANSLATE_NOOP("Weft", "Comparison of variants"), 600,
                                       writeComparison});

}  // namespace
}  // namespace weft::report
