#include "app/cli/command.h"
#include "model/core/tr.h"
#include "views/results/purchasing/bill_results.h"

namespace weft::cli {
namespace {

Answer runWhy(const Invocation& call) {
  return Answer::of({.items = {reasonTable(call.scenario())}});
}

const Registration whyCommand([] {
  return Command{"why", Tr::tr("Say why each count is what it is."), {"PROJECT"}, {}, runWhy};
});

}  // namespace
}  // namespace weft::cli
