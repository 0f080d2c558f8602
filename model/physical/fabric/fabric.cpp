#include "model/physical/fabric/fabric.h"

namespace weft {

QString Fabric::deviceName(int device) const {
  const auto group = static_cast<std::size_t>(devices[device].group);
  const int ordinal = devices[device].ordinal;
  const QString given = group < givenNames.size() ? givenNames[group].value(ordinal) : QString();
  return given.isEmpty() ? design.groups[group].deviceName(ordinal) : given;
}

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
