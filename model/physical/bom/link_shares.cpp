#include "model/physical/bom/link_shares.h"

#include "model/core/integers.h"
#include "model/design/pricing.h"
#include "model/physical/bom/harness.h"

namespace weft {

std::vector<LinkShare> linkShares(const Fabric& fabric, const Cabling& cabling) {
  std::vector<LinkShare> shares(fabric.links.size());
  for (const MediaItem& item : cabling.items) {
    shares[item.link].amount += unitPrice(*item.part, item.length).value_or(Money()).amount();
    shares[item.link].power += item.part->power.value.value_or(Watts());
  }
  forEachHarness(fabric, [&](const Harness& harness) {
    LinkShare mean;
    for (const int link : harness.links) {
      mean.amount += shares[link].amount / countOf(harness.links);
      mean.power += shares[link].power / countOf(harness.links);
    }
    for (const int link : harness.links) shares[link] = mean;
  });
  return shares;
}

}  // namespace weft
