#include "model/fabric/fabric.h"

namespace weft {

IndexRange Fabric::devicesOf(const ItemId& group) const {
  const Group* found = design.group(group);
  return found != nullptr ? devicesOfGroup[found - design.groups.data()] : IndexRange{};
}

IndexRange Fabric::linksOf(const ItemId& bundle) const {
  const Bundle* found = design.bundle(bundle);
  return found != nullptr ? linksOfBundle[found - design.bundles.data()] : IndexRange{};
}

int Fabric::nicOf(Port port, BitRate rate) const {
  const PortBank& bank = bankOf(port);
  const int perCage = bank.portsPerCage(rate);
  return (port.cage * perCage + port.lane) * devices[port.device].part->server->nics /
         (bank.cages * perCage);
}

Transport Fabric::transport() const {
  for (const Group& group : design.groups) {
    const auto runs = catalog.at(group.part).transport;
    if (group.network == Network::Compute && runs) return *runs;
  }
  return Transport::Roce;
}

}  // namespace weft
