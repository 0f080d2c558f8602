#include "views/results/compare/compared_tests.h"

#include <algorithm>
#include <functional>

#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/results/acceptance/acceptance_score.h"

namespace weft {

void addAcceptance(Comparison& comparison, const CancelToken& cancel, int mostGpus) {
  for (ComparedVariant& variant : comparison.variants)
    variant.acceptance = acceptanceIfQuick(variant.scenario, variant.evaluation, cancel, mostGpus);
}

ComparisonSection acceptanceSection(const Comparison& comparison) {
  ComparisonSection section{Tr::tr("Acceptance tests")};
  if (std::ranges::none_of(comparison.variants,
                           [](const ComparedVariant& one) { return one.acceptance != nullptr; }))
    return section;
  using Rating = std::pair<QString, double>;
  const auto addRow = [&](const QString& title,
                          const std::function<Rating(const Acceptance&, const Settings&)>& rate) {
    ComparisonRow& row = section.rows.emplace_back(ComparisonRow{title});
    const ComparedVariant& base = comparison.variants[comparison.baseline];
    for (const ComparedVariant& variant : comparison.variants) {
      if (!variant.acceptance) {
        row.cells.push_back({Tr::tr("not run")});
        continue;
      }
      const auto [text, value] = rate(*variant.acceptance, variant.scenario.settings);
      const double gain =
          base.acceptance ? value - rate(*base.acceptance, base.scenario.settings).second : 0;
      row.cells.push_back({text, {}, gain > 0.005 ? 1 : gain < -0.005 ? -1 : 0});
    }
  };
  addRow(Tr::tr("Profile"), [](const Acceptance& acceptance, const Settings& settings) {
    const AcceptanceScore profile = scoreOf(acceptance, settings);
    return Rating(profile.figure + ", " + profile.scoreText, profile.score);
  });
  for (int index = 0; index < allNames<AcceptanceTest>().size(); ++index) {
    const auto test = static_cast<AcceptanceTest>(index);
    addRow(testTitle(test), [test](const Acceptance& acceptance, const Settings& settings) {
      const TestResult& result = acceptance.of(test);
      const TestCheck* worst = result.worstFailed(settings);
      if (worst == nullptr) return Rating(passText(true), 1);
      return Rating(Tr::tr("Fails: %1, limit %2")
                        .arg(formatInUnit(worst->unit, worst->value), worst->limitText(settings)),
                    result.score(settings));
    });
  }
  return section;
}

}  // namespace weft
