#include "model/physical/fabric/ports.h"

#include "model/core/integers.h"

namespace weft {
namespace {

Port portAt(int device, int bank, int place, int perCage) {
  return {device, static_cast<std::int16_t>(bank), static_cast<std::int16_t>(place / perCage),
          static_cast<std::int16_t>(place % perCage)};
}

}  // namespace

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

bool isOnNic(const Fabric& fabric, Port port) {
  return fabric.devices[port.device].part->server && fabric.bankOf(port).use == PortUse::Data;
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
    if (const auto cages = outOfOrder_.find(firstBank_[device] + i); cages != outOfOrder_.end()) {
      const int perCage = bank.portsPerCage(rate);
      for (int place = 0; place < bank.cages * perCage; ++place) {
        if (cages->second[place / perCage].isFree(place % perCage, rate))
          return portAt(device, i, place, perCage);
      }
      continue;
    }
    const BankState& state = banks_[firstBank_[device] + i];
    const bool sharesCage = state.rate == rate && state.lanesTaken < bank.portsPerCage(rate);
    if (!sharesCage && state.cagesOpened + state.cagesAtEnd >= bank.cages) continue;
    return Port{device, static_cast<std::int16_t>(i),
                static_cast<std::int16_t>(state.cagesOpened - (sharesCage ? 1 : 0)),
                static_cast<std::int16_t>(sharesCage ? state.lanesTaken : 0)};
  }
  return std::nullopt;
}

void PortAllocator::take(Port port, BitRate rate) {
  const int index = firstBank_[port.device] + port.bank;
  if (const auto cages = outOfOrder_.find(index); cages != outOfOrder_.end()) {
    cages->second[port.cage].rate = rate;
    cages->second[port.cage].lanesTaken.insert(port.lane);
    return;
  }
  BankState& state = banks_[index];
  state = {port.cage + 1, port.lane + 1, rate, state.cagesAtEnd};
}

std::optional<Port> PortAllocator::takeOnNic(int device, int nic, BitRate rate) {
  const Part& part = *devices_[device].part;
  if (!part.server || nic >= part.server->nics) return std::nullopt;
  const int nics = part.server->nics;
  for (int i = 0; i < countOf(part.banks); ++i) {
    const PortBank& bank = part.banks[i];
    if (bank.use != PortUse::Data || !bank.supports(rate)) continue;
    const std::vector<Cage>& cages =
        outOfOrder_.try_emplace(firstBank_[device] + i, bank.cages).first->second;
    const int perCage = bank.portsPerCage(rate);
    // The inverse of Fabric::nicOf().
    const auto firstPlace = [&](int of) { return ceilDiv(of * bank.cages * perCage, nics); };
    for (int place = firstPlace(nic); place < firstPlace(nic + 1); ++place) {
      if (!cages[place / perCage].isFree(place % perCage, rate)) continue;
      const Port port = portAt(device, i, place, perCage);
      take(port, rate);
      return port;
    }
  }
  return std::nullopt;
}

std::optional<Port> PortAllocator::takeAt(int device, CagePlace place, PortUse use, BitRate rate) {
  const std::vector<PortBank>& banks = devices_[device].part->banks;
  if (place.bank >= countOf(banks)) return std::nullopt;
  const PortBank& bank = banks[place.bank];
  if (bank.use != use || !bank.supports(rate) || place.cage >= bank.cages ||
      place.lane >= bank.portsPerCage(rate))
    return std::nullopt;
  const std::vector<Cage>& cages =
      outOfOrder_.try_emplace(firstBank_[device] + place.bank, bank.cages).first->second;
  if (!cages[place.cage].isFree(place.lane, rate)) return std::nullopt;
  const Port port{device, place.bank, place.cage, place.lane};
  take(port, rate);
  return port;
}

void PortAllocator::takeLastCages(int device, PortUse use, BitRate rate, int links) {
  const auto first = nextFree(device, use, rate);
  if (!first) return;
  const PortBank& bank = devices_[device].part->banks[first->bank];
  const int index = firstBank_[device] + first->bank;
  BankState later = banks_[index];
  const int cages = ceilDiv(links, bank.portsPerCage(rate));
  const int start = bank.cages - later.cagesAtEnd - cages;
  // A full bank needs every lane, and has no room to grow into anyway.
  if (start < later.cagesOpened) return;
  banks_[index] = {start, 0, BitRate(), later.cagesAtEnd};
  later.cagesAtEnd += cages;
  suspended_.emplace_back(index, later);
}

void PortAllocator::takeFirstCages() {
  for (const auto& [index, state] : suspended_) banks_[index] = state;
  suspended_.clear();
}

}  // namespace weft
