#include "model/core/tr.h"
#include "views/report/report.h"
#include "views/results/addresses/address_results.h"

namespace weft::report {
namespace {

void writeAddresses(const Source& source, Section& section) {
  const Inventory& inventory = source.inventory();
  std::optional<AddressListing> listing;
  try {
    listing.emplace(source.scenario(), inventory);
  } catch (const InputError& error) {
    section.add(Callout{Tr::tr("The fabric has no address plan"), error.message()});
    return;
  }
  if (listing->plan().subnets.empty() && listing->plan().switches.empty()) return;
  section.add(Paragraph{listing->notes().join(' ')});
  if (!listing->plan().switches.empty()) section.add(listing->tiers());
  if (!listing->plan().subnets.empty()) section.add(listing->subnets());
  section.add(
      Paragraph{Tr::tr("A device keeps these addresses as the cluster grows. The address "
                       "sheet lists every port. It and the switches' configurations are the "
                       "deployment team's starting point."),
                true});
}

const ReportSection addressesSection({ReportPart::Addresses,
                                      QT_TRANSLATE_NOOP("Weft", "Address plan"), 450,
                                      writeAddresses});

}  // namespace
}  // namespace weft::report
