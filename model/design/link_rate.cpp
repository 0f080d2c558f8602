#include "model/design/link_rate.h"

#include <algorithm>

namespace weft {

PortUse portUseFor(const Group& group, Network network) {
  if (network == Network::OutOfBand) {
    return group.network == network && isSwitch(group.role) ? PortUse::Data : PortUse::Management;
  }
  if (group.role != Role::Server || network == Network::Compute) return PortUse::Data;
  return network == Network::Storage ? PortUse::Storage : PortUse::Frontend;
}

std::array<PortUse, 2> portUsesOf(const Design& design, const Catalog& catalog,
                                  const Bundle& bundle) {
  const Group& upper = *design.group(bundle.upper);
  if (catalog.at(upper.part).kind == PartKind::ConsoleServer)
    return {PortUse::Console, PortUse::Console};
  const auto hasFabricPorts = [&](const Group& group) {
    return std::ranges::count(catalog.at(group.part).banks, PortUse::Fabric, &PortBank::use) > 0;
  };
  if (hasFabricPorts(upper) && hasFabricPorts(*design.group(bundle.lower)))
    return {PortUse::Fabric, PortUse::Fabric};
  return {portUseFor(*design.group(bundle.lower), bundle.network),
          portUseFor(upper, bundle.network)};
}

std::optional<BitRate> linkRate(const Design& design, const Catalog& catalog,
                                const Bundle& bundle) {
  const std::array ends{design.group(bundle.lower), design.group(bundle.upper)};
  const std::array uses = portUsesOf(design, catalog, bundle);
  const auto bothRun = [&](BitRate rate) {
    return catalog.at(ends[0]->part).ports(uses[0], rate) > 0 &&
           catalog.at(ends[1]->part).ports(uses[1], rate) > 0;
  };
  if (bundle.rate) return bothRun(*bundle.rate) ? bundle.rate : std::nullopt;
  std::optional<BitRate> fastest;
  for (const int end : {0, 1}) {
    for (const PortBank& bank : catalog.at(ends.at(end)->part).banks) {
      if (bank.use == uses.at(end) && bank.portRate > fastest.value_or(BitRate()) &&
          bothRun(bank.portRate))
        fastest = bank.portRate;
    }
  }
  return fastest;
}

}  // namespace weft
