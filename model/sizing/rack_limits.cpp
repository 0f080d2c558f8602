#include "model/sizing/rack_limits.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr Watts liquidCoolingLimit(150'000);  // an assumption, just above a GB300 NVL72

/// The most that a module of up to 10 km draws, in NVIDIA's and Dell's data sheets.
Watts moduleAllowance(const PortBank& bank) {
  if (bank.cageType == "RJ45") return {};
  constexpr std::array<std::pair<double, double>, 5> wattsByGbps{
      {{25, 1.5}, {100, 4}, {200, 5.5}, {400, 10}, {800, 17}}};
  for (const auto& [rate, watts] : wattsByGbps) {
    if (bank.cageRate <= gbps(rate)) return Watts(watts);
  }
  return Watts(33.5);
}

}  // namespace

Watts Feed::capacity() const {
  const double threePhases = voltageKind == VoltageKind::BetweenLines ? std::numbers::sqrt3 : 3;
  return Watts((isThreePhase ? threePhases : 1) * volts * amperes * loading);
}

RackLimits RackLimits::of(const Settings& settings) {
  std::optional<Watts> heat = settings.find(setting::coolingLimit);
  if (const auto kind = settings.find(setting::cooling); kind && !heat)
    heat = kind == Cooling::Air ? airCoolingLimit : liquidCoolingLimit;
  std::optional<Watts> stated = settings.find(setting::rackPower);
  if (settings.isSet(setting::coolingLimit) || settings.find(setting::cooling) == Cooling::Air)
    stated = std::min(*heat, stated.value_or(*heat));
  return {settings.get(setting::rackPower),
          heat,
          settings.get(setting::rackUnits),
          settings.get(setting::rackWeight),
          {1.0 * settings.get(setting::feedAmperes), settings.get(setting::feedVolts),
           settings.get(setting::feedVoltageKind), settings.get(setting::feedIsThreePhase),
           settings.get(setting::feedLoading)},
          settings.get(setting::pdus),
          stated,
          settings.find(setting::rackWeight)};
}

int RackLimits::fitting(const Part& part, Watts otherLoad, int otherUnits) const {
  if (part.isWholeRack) return 1;
  const double most = std::min({(load() - otherLoad) / std::max(plannedDraw(part), Watts(1)),
                                1.0 * (units - otherUnits) / std::max(1, part.rackUnits),
                                weight / std::max(part.weight, Kilograms(1))});
  return std::max(1, static_cast<int>(most));
}

int RackLimits::pdusFor(Watts rackLoad) const {
  constexpr int sides = 2;
  constexpr int mostOnASide = 500;
  if (!hasPdus) return 0;
  const double needed = std::ceil(rackLoad / feed.capacity());
  if (needed > mostOnASide) {
    throw InputError(
        Tr::tr("A rack of %1 would need more than %2 PDUs. Check the feed and the parts' power.")
            .arg(formatPower(rackLoad), QString::number(sides * mostOnASide)));
  }
  return sides * std::max(1, static_cast<int>(needed));
}

RackContents RackContents::of(const RackSystem& system, const Catalog& catalog) {
  RackContents all;
  for (const auto& [id, count] : system.contents) {
    const Part& part = catalog.at(id);
    all.power += part.power.value.value_or(Watts()) * count;
    all.weight += part.weight * count;
    all.units += part.kind == PartKind::Cabinet ? 0 : part.rackUnits * count;
    all.managementPorts += part.ports(PortUse::Management, gbps(1)) * count;
  }
  return all;
}

Watts plannedDraw(const Part& part) {
  Watts draw = part.power.value.value_or(Watts());
  for (const PortBank& bank : part.banks) draw += moduleAllowance(bank) * bank.cages;
  return draw;
}

}  // namespace weft
