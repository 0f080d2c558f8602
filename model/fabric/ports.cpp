#include "model/fabric/ports.h"

#include "model/base/integers.h"

namespace weft {

PortUse portUseFor(const Group& group, Network network) {
  const bool isManaged = network == Network::OutOfBand && group.network != Network::OutOfBand;
  return isManaged ? PortUse::Management : PortUse::Data;
}

std::optional<BitRate> linkRate(const Design& design, const Catalog& catalog,
                                const Bundle& bundle) {
  const std::array ends{design.group(bundle.lower), design.group(bundle.upper)};
  const auto bothRun = [&](BitRate rate) {
    return std::ranges::all_of(ends, [&](const Group* end) {
      return catalog.at(end->part).ports(portUseFor(*end, bundle.network), rate) > 0;
    });
  };
  if (bundle.rate) return bothRun(*bundle.rate) ? bundle.rate : std::nullopt;
  std::optional<BitRate> fastest;
  for (const Group* end : ends) {
    for (const PortBank& bank : catalog.at(end->part).banks) {
      if (bank.portRate > fastest.value_or(BitRate()) && bothRun(bank.portRate))
        fastest = bank.portRate;
    }
  }
  return fastest;
}

int portsInUse(const Fabric& fabric, IndexRange devices, PortUse use, BitRate rate) {
  std::vector<double> used(devices.count);
  for (const Link& link : fabric.links) {
    for (const Port& port : {link.lower, link.upper}) {
      if (port.device < devices.first || port.device >= devices.end()) continue;
      const PortBank& bank = fabric.bankOf(port);
      if (bank.use == use && bank.supports(rate))
        used[port.device - devices.first] +=
            1.0 * bank.portsPerCage(rate) / bank.portsPerCage(link.rate);
    }
  }
  return static_cast<int>(std::ceil(std::ranges::max(used)));
}

PortAllocator::PortAllocator(const std::vector<Device>& devices) : devices_(devices) {
  firstBank_.reserve(devices.size());
  int banks = 0;
  for (const Device& device : devices) {
    firstBank_.push_back(banks);
    banks += countOf(device.part->banks);
  }
  banks_.resize(banks);
}

std::optional<Port> PortAllocator::nextFree(int device, PortUse use, BitRate rate) const {
  const std::vector<PortBank>& banks = devices_[device].part->banks;
  for (int i = 0; i < countOf(banks); ++i) {
    const PortBank& bank = banks[i];
    if (bank.use != use || !bank.supports(rate)) continue;
    const BankState& state = banks_[firstBank_[device] + i];
    const bool sharesCage = state.rate == rate && state.lanesTaken < bank.portsPerCage(rate);
    if (!sharesCage && state.cagesOpened == bank.cages) continue;
    return Port{device, static_cast<std::int16_t>(i),
                static_cast<std::int16_t>(state.cagesOpened - (sharesCage ? 1 : 0)),
                static_cast<std::int16_t>(sharesCage ? state.lanesTaken : 0)};
  }
  return std::nullopt;
}

void PortAllocator::take(Port port, BitRate rate) {
  banks_[firstBank_[port.device] + port.bank] = {port.cage + 1, port.lane + 1, rate};
}

}  // namespace weft
