#include "app/cli/command.h"
#include "model/core/tr.h"
#include "views/results/addresses/address_results.h"
#include "views/results/purchasing/rack_results.h"

namespace weft::cli {
namespace {

Answer runAddresses(const Invocation& call) {
  const Study study = call.study();
  const Inventory& inventory = study.inventory();
  if (call.has("fabric")) {
    const AddressListing listing(study.scenario(), inventory);
    Section section{
        .items = {listing.subnets(), listing.switches(), listing.hosts(), listing.links()}};
    for (const QString& note : listing.notes()) printError(note);
    return Answer::of(section);
  }
  for (const Finding& finding : inventory.findings) {
    if (finding.code().startsWith("oob-")) printError(finding.message());
  }
  const std::vector<ManagementAddress> plan =
      planAddresses(inventory.fabric, inventory.facility, study.scenario().settings);
  return Answer::of({.items = {addressTable(plan)}});
}

const Registration addressesCommand([] {
  return Command{"addresses",
                 Tr::tr("List the out-of-band address plan, or the fabric's."),
                 {"PROJECT"},
                 {{"fabric", Tr::tr("List subnets, loopbacks, AS numbers, hosts and links.")}},
                 runAddresses};
});

}  // namespace
}  // namespace weft::cli
