#include "app/cli/command.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/comparison_table.h"

namespace weft::cli {
namespace {

Answer compare(const Invocation& call) {
  Project project = call.project();
  for (const QString& text : call.values("what-if")) {
    const std::vector<Assignment> change{Assignment::parse(text)};
    addVariant(project, project.baseline, describeAssignments(change), change);
  }
  Comparison comparison = compareVariants(project);
  addAcceptance(comparison, {}, call.has("acceptance") ? limit::gpus : mostGpusTestedInScripts);
  Section section;
  section.add(comparisonTable(comparison));
  section.add(Bullets{comparisonSentences(comparison)});
  if (comparison.variants.size() == 1)
    section.add(
        Paragraph{Tr::tr("There is one variant. Try --what-if oversubscription=2, or add one with "
                         "\"weft-cli variant\".")});
  return {comparisonJson(comparison), asText(section)};
}

const Registration compareCommand([] {
  return Command{
      "compare",
      Tr::tr("Show the variants against the baseline."),
      {"PROJECT"},
      {{"what-if", Tr::tr("Compare a copy of the baseline with this change too."), "KEY=VALUE"},
       {"acceptance", Tr::tr("Run the acceptance tests however large the design is.")}},
      compare};
});

}  // namespace
}  // namespace weft::cli
