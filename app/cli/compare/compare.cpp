#include "app/cli/command.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/decision_results.h"
#include "views/results/compare/decision_text.h"

namespace weft::cli {
namespace {

Answer compare(const Invocation& call) {
  Project project = call.project();
  for (const QString& text : call.values("what-if")) {
    const std::vector<Assignment> change{Assignment::parse(text)};
    QStringList said;
    addVariant(project, project.baseline, describeAssignments(change), change, {}, &said);
    for (const QString& sentence : said) printError(text + ": " + sentence);
  }
  Comparison comparison = compareVariants(project);
  addAcceptance(comparison, {}, call.has("acceptance") ? limit::gpus : mostGpusTestedInScripts);
  Section section;
  if (comparison.variants.size() > 1) {
    testContenders(comparison);
    const Decision decision = decide(comparison);
    section.add(Paragraph{decisionText(decision)});
    section.addAll(decisionSection(decision));
  }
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
      Tr::tr("Say which variant to choose, and show each against the baseline."),
      {"PROJECT"},
      {{"what-if", Tr::tr("Compare a copy of the baseline with this change too."), "KEY=VALUE"},
       {"acceptance", Tr::tr("Run the acceptance tests however large the design is.")}},
      compare};
});

}  // namespace
}  // namespace weft::cli
