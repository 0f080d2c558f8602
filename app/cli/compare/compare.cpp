#include <QJsonArray>

#include "app/cli/command.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/compared_tests.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/sweep_journal.h"

namespace weft::cli {
namespace {

QJsonObject variantJson(const Comparison& comparison, int index) {
  const ComparedVariant& variant = comparison.variants[index];
  QJsonObject json = toJson(variant.outcome);
  json["name"] = variant.name;
  json["baseline"] = index == comparison.baseline;
  json["within_spread"] =
      index != comparison.baseline &&
      isWithinSpread(comparison.variants[comparison.baseline].outcome, variant.outcome);
  QJsonObject settings;
  for (const SettingDifference& difference : comparison.settings)
    settings[difference.spec->key] = variant.scenario.settings.text(*difference.spec);
  json["settings"] = settings;
  QJsonArray causes;
  for (const auto& [change, time, cost, users] : variant.causes)
    causes << QJsonObject{{"change", change},
                          {"jct_s", time.value()},
                          {"cost", cost.amount()},
                          {"concurrency_ceiling", users}};
  json["causes"] = causes;
  QJsonArray parts;
  for (const BomDifference& line : variant.bom) {
    parts << QJsonObject{{"part", line.part},
                         {"network", nameOf(line.network)},
                         {"baseline_quantity", line.before},
                         {"quantity", line.after},
                         {"cost_change", line.costChange.amount()}};
  }
  json["bom"] = parts;
  if (variant.acceptance)
    json["acceptance"] = scoreJson(*variant.acceptance, variant.scenario.settings);
  return json;
}

Answer compare(const Invocation& call) {
  Project project = call.project();
  for (const QString& text : call.values("what-if")) {
    const std::vector<Assignment> change{Assignment::parse(text)};
    addVariant(project, project.baseline, describeAssignments(change), change);
  }
  Comparison comparison = compareVariants(project);
  addAcceptance(comparison, {}, call.has("acceptance") ? limit::gpus : mostGpusTestedInScripts);
  Table table(QString(countOf(comparison.variants) + 1, 'l'));
  QStringList names{QString()};
  QJsonArray variants;
  QString sentences;
  for (int i = 0; i < countOf(comparison.variants); ++i) {
    const QString& name = comparison.variants[i].name;
    names << (i == comparison.baseline ? Tr::tr("%1 (baseline)").arg(name) : name);
    variants << variantJson(comparison, i);
    if (const QString sentence = comparisonSentence(comparison, i); !sentence.isEmpty())
      sentences += sentence + '\n';
  }
  table.add(names);
  for (const ComparisonSection& section : comparisonTable(comparison)) {
    table.add({section.title});
    for (const ComparisonRow& row : section.rows) {
      QStringList cells{"  " + row.title};
      for (const ComparisonCell& cell : row.cells) cells << cell.withDifference();
      table.add(cells);
    }
  }
  if (variants.size() == 1)
    sentences = Tr::tr(
                    "There is one variant. Try --what-if oversubscription=2, or add one with "
                    "\"weft-cli variant\".") +
                '\n';
  return {{{"variants", variants}}, table.text() + '\n' + sentences};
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
