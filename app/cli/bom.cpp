#include "app/cli/options.h"
#include "model/checks/growth.h"
#include "model/core/tr.h"
#include "views/results/purchasing/bill_results.h"

namespace weft::cli {
namespace {

Answer runBom(const Invocation& call) {
  const BillOptions options{.grouping = chosenOption<BomGrouping>(call, "by"),
                            .showsBuying = call.has("buying"),
                            .showsRemarks = true};
  const Study study = call.study();
  const Inventory& inventory = study.inventory();
  const Bom bom = options.grouping == BomGrouping::Phase
                      ? planGrowth(study.scenario()).allPurchases()
                      : inventory.bom;
  return Answer::of(billSection(bom, inventory.facility, options));
}

const Registration bomCommand([] {
  return Command{"bom",
                 Tr::tr("List the bill of materials."),
                 {"PROJECT"},
                 {{"by",
                   Tr::tr("Group by %1. By phase, it lists the purchases of all phases.")
                       .arg(allNames<BomGrouping>().join(", ")),
                   "GROUPING", "network"},
                  {"buying", Tr::tr("Show buying prices too.")}},
                 runBom};
});

}  // namespace
}  // namespace weft::cli
