#include "app/cli/command.h"
#include "app/cli/purchasing/nested_json.h"
#include "model/core/tr.h"
#include "views/results/purchasing/growth_results.h"

namespace weft::cli {
namespace {

Answer runGrowth(const Invocation& call) {
  const GrowthPlan plan = planGrowth(call.scenario());
  for (const QString& error : phaseErrors(plan)) printError(error);
  const Table phases = phaseTable(plan);
  const auto movesOf = [&](int phase) { return movedCableFields(plan.phases[phase]); };
  return {{{phases.key, asNestedJson(phases, movesOf)}},
          asText(Section{.items = {phases, movedCableTable(plan)}})};
}

const Registration growthCommand([] {
  return Command{"growth",
                 Tr::tr("Show the phases up to grow-to, and the cables that must move."),
                 {"PROJECT"},
                 {},
                 runGrowth};
});

}  // namespace
}  // namespace weft::cli
