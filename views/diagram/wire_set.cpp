#include "views/diagram/wire_set.h"

#include <algorithm>

#include <QHash>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/physical/fabric/ports.h"
#include "views/diagram/lanes.h"
#include "views/results/traffic/harm_text.h"
#include "views/results/traffic/link_results.h"

namespace weft {
namespace {

/// As an architect says it: "800G 2×DR", "400G DAC", "2×400G DAC".
QString mediumName(const MediaSpec& media) {
  if (media.medium == Medium::TwistedPair) return "RJ45";
  if (media.optic.isEmpty() && media.ports > 1)
    return QString::number(media.ports) + "×" + formatPortRate(media.portRate) + ' ' +
           nameOf(media.medium).toUpper();
  const QString kind = media.optic.isEmpty() ? nameOf(media.medium).toUpper()
                       : media.ports > 1     ? QString::number(media.ports) + "×" + media.optic
                                             : media.optic;
  return media.portRate > BitRate() ? formatPortRate(media.portRate * media.ports) + ' ' + kind
                                    : kind;
}

void tally(const Inventory& inventory, IndexRange links, LinkTally& sum) {
  const Cabling& cabling = inventory.cabling;
  std::map<const Part*, int> linksOfPart;
  for (int link = links.first; link < links.end(); ++link) {
    ++sum.linksAtRate[inventory.fabric.links[link].rate];
    sum.longest = std::max(sum.longest, inventory.facility.lengthOfLink[link]);
    const int upperEnd = 2 * link + 1;
    if (upperEnd >= countOf(cabling.moduleAtEnd)) continue;
    const int module = cabling.moduleAtEnd[upperEnd];
    const int item = module >= 0 ? module : cabling.cableAtEnd[upperEnd];
    if (item >= 0) ++linksOfPart[cabling.items[item].part];
  }
  for (const auto& [part, count] : linksOfPart) {
    if (part->media) sum.linksOfMedium[mediumName(*part->media)] += count;
  }
}

/// Null for links that no caption counts.
LinkTally* tallyOf(WireSet& set, const Bundle& bundle, PortUse use) {
  const Group& lower = *set.fabric().design.group(bundle.lower);
  const Group& upper = *set.fabric().design.group(bundle.upper);
  if (use == PortUse::Console) return nullptr;
  if (bundle.network != Network::Compute) return &set.linksOfNetwork[bundle.network];
  if (laneNetworkOf(lower) != Network::Compute) return nullptr;
  return lower.role == upper.role ? &set.linksWithin[upper.role] : &set.linksUpTo[upper.role];
}

bool isQuietBundle(const Design& design, const Bundle& bundle, PortUse use) {
  const Group& lower = *design.group(bundle.lower);
  if (bundle.id.isDrawn()) return false;
  if (use == PortUse::Console) return true;
  if (use == PortUse::Management)
    return lower.role != Role::Server && laneNetworkOf(lower) != Network::OutOfBand;
  return lower.role == Role::Appliance &&
         laneNetworkOf(lower) != laneNetworkOf(*design.group(bundle.upper));
}

std::vector<LinkTile> tilesOf(const WireSet& set, IndexRange links) {
  constexpr int devicesOfTile = 32;
  const Fabric& fabric = set.fabric();
  std::vector<LinkTile> tiles;
  QHash<std::pair<int, int>, int> tileAt;
  const auto widen = [](std::pair<int, int>& range, int ordinal) {
    range = {std::min(range.first, ordinal), std::max(range.second, ordinal)};
  };
  std::pair current(-1, -1);
  LinkTile* tile = nullptr;
  for (int i = links.first; i < links.end(); ++i) {
    const PackedLink link{i, fabric.devices[fabric.links[i].lower.device].ordinal,
                          fabric.devices[fabric.links[i].upper.device].ordinal, set.valueOf(i)};
    const std::pair key(link.lower / devicesOfTile, link.upper / devicesOfTile);
    if (tile == nullptr || key != current) {
      const int index = tileAt.value(key, countOf(tiles));
      if (index == countOf(tiles)) {
        tileAt.insert(key, index);
        tiles.push_back({{link.lower, link.lower}, {link.upper, link.upper}, link});
      }
      current = key;
      tile = &tiles[index];
    }
    widen(tile->lowers, link.lower);
    widen(tile->uppers, link.upper);
    if (link.value > tile->worst.value) tile->worst = link;
    tile->links.push_back(link);
  }
  return tiles;
}

}  // namespace

WireSet packWires(Evaluation evaluation, LinkValues values, const CancelToken& cancel) {
  WireSet set{std::move(evaluation), std::move(values)};
  const Fabric& fabric = set.fabric();
  for (int index = 0; index < countOf(fabric.design.bundles); ++index) {
    cancel.throwIfCancelled();
    const Bundle& bundle = fabric.design.bundles[index];
    const PortUse use = portUsesOf(fabric.design, fabric.catalog, bundle).front();
    BundleWires& wires = set.bundles.emplace_back(
        BundleWires{index, use == PortUse::Management || use == PortUse::Console,
                    isQuietBundle(fabric.design, bundle, use)});
    const IndexRange links = fabric.linksOfBundle[index];
    wires.tiles = tilesOf(set, links);
    for (int i = links.first; i < links.end(); ++i) {
      if (set.valueOf(i) > set.valueOf(set.worstLink)) set.worstLink = i;
    }
    if (LinkTally* sum = tallyOf(set, bundle, use)) tally(*set.evaluation.inventory, links, *sum);
  }
  set.cagesUsed.resize(fabric.devices.size());
  for (const Link& link : fabric.links) {
    for (const Port& port : {link.lower, link.upper}) {
      if (port.bank == 0)
        set.cagesUsed[port.device] = std::max(set.cagesUsed[port.device], port.cage + 1);
    }
  }
  return set;
}

WireSet packWires(const Evaluation& evaluation, LinkQuantity chosen, const CancelToken& cancel) {
  const LinkQuantity quantity = shownQuantity(evaluation, chosen);
  WireSet set = packWires(evaluation, linkValues(evaluation, quantity), cancel);
  set.quantity = quantity;
  set.title = quantityTitle(quantity);
  set.fullScaleText =
      formatQuantity(quantity, set.values.fullScale, evaluation.inventory->bom.cost.currency());
  if (quantity == LinkQuantity::Harm) set.verdict = harmVerdict(evaluation);
  return set;
}

}  // namespace weft
