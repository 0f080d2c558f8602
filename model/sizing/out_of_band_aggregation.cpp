#include "model/sizing/out_of_band_aggregation.h"

#include <bit>

#include "model/catalog/generic_parts.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

struct AggregationLayer {
  const Part* part = nullptr;
  int switches = 2;
};

/// The vendor's own: a pair that needs no splitters if there is one, and two pairs at most.
std::optional<AggregationLayer> layerOfVendor(const Draft& draft, const std::vector<int>& groups,
                                              int links, const Part& accessPart) {
  const BitRate rate = accessPart.banks.at(1).portRate;
  if (accessPart.banks.at(1).cages >= links) return AggregationLayer{&accessPart};
  std::vector<const Part*> parts =
      switchesOf(draft.requirements, draft.catalog, computeVendor(draft), Transport::Roce);
  std::erase_if(parts, [&](const Part* part) {
    // Past a quarter of its speed, a cage is wasted on management.
    return !part->mainBank().supports(rate) || part->mainBank().cageRate > rate * 4;
  });
  std::ranges::stable_sort(parts, {}, [](const Part* part) {
    return std::pair(part->mainBank().cageRate, part->mainBank().cages);
  });
  for (const int switches : {2, 4}) {
    for (const Part* part : parts) {
      const PortBank& bank = part->mainBank();
      int cages = switches > 2 ? switches - 1 : 0;
      for (const int count : groups)
        cages += ceilDiv(ceilDiv(2 * count, switches), bank.portsPerCage(rate));
      if (cages <= bank.cages) return AggregationLayer{part, switches};
    }
  }
  return std::nullopt;
}

AggregationLayer genericLayer(Catalog& catalog, int links, BitRate rate) {
  constexpr int fewestPorts = 32;
  const int ports = std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(links))),
                               fewestPorts, limit::portsPerDevice);
  return {&genericSwitch(catalog, Transport::Roce, ports, rate)};
}

}  // namespace

void addOutOfBandAggregation(Draft& draft, const std::vector<ItemId>& access,
                             const Part& accessPart) {
  std::vector<int> groups;
  int links = 0;
  for (const ItemId& id : access) links += groups.emplace_back(draft.design.group(id)->count);
  const BitRate rate = accessPart.banks.at(1).portRate;
  const bool hasVendor =
      draft.requirements.isSet(setting::vendor) || draft.requirements.isSet(setting::blueprint);
  const auto ofVendor = hasVendor ? layerOfVendor(draft, groups, links, accessPart) : std::nullopt;
  const AggregationLayer layer = ofVendor ? *ofVendor : genericLayer(draft.catalog, links, rate);
  const bool isPair = layer.switches == 2;
  const ItemId id{"oob.aggregation"};
  draft.add(Group{id, "oob-agg", Role::Spine, Network::OutOfBand, layer.part->id, layer.switches},
            (isPair ? Tr::tr("A pair, each with a port for all %1 access switches.")
                    : Tr::tr("One pair lacks the ports for %1 access switches, so there are two."))
                .arg(formatCount(links)));
  if (!isPair) {
    draft.add(Bundle{{"oob.peer-links"}, id, id, Network::OutOfBand, Pattern::Mesh},
              Tr::tr("Each is joined to all the others."));
  }
  for (const ItemId& lower : access) {
    draft.add(Bundle{{"oob.uplinks." + lower.text},
                     lower,
                     id,
                     Network::OutOfBand,
                     isPair ? Pattern::Mesh : Pattern::Spread,
                     isPair ? 1 : 2,
                     rate},
              Tr::tr("One link to each of the pair."));
  }
}

}  // namespace weft
