#include "app/cli/command.h"
#include "model/core/tr.h"
#include "views/results/purchasing/ownership_results.h"

namespace weft::cli {
namespace {

Answer runPower(const Invocation& call) {
  const Study study = call.study();
  return Answer::of(ownershipSection(study.inventory(), study.scenario().settings));
}

const Registration powerCommand([] {
  return Command{"power",
                 Tr::tr("Show power, cooling, energy and the cost of ownership."),
                 {"PROJECT"},
                 {},
                 runPower};
});

}  // namespace
}  // namespace weft::cli
