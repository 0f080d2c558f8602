#include "model/catalog/generic_parts.h"

#include <algorithm>
#include <cmath>

#include "model/base/integers.h"
#include "model/units/format.h"

namespace weft {
namespace {

/// Prices are from table 4 of the MixNet paper (SIGCOMM 2025); the 1.6T row is 1.5 times the 800G.
struct SpeedClass {
  BitRate rate;
  const char* cageType;
  double switchPortDollars;
  double nicDollars;
};
constexpr std::array speedClasses{
    SpeedClass{gbps(100), "QSFP28", 187, 659}, SpeedClass{gbps(200), "QSFP56", 374, 1079},
    SpeedClass{gbps(400), "QSFP112", 1090, 1499}, SpeedClass{gbps(800), "OSFP", 1400, 2248},
    SpeedClass{gbps(1600), "OSFP224", 2100, 3372}};

constexpr Watts nicPower(25);                  // a ConnectX-7 with a passive cable
constexpr Watts hostPowerPerGpu(575);          // a DGX H100's 10.2 kW less its GPUs, over 8
constexpr Kilograms serverWeightPerGpu(16.3);  // a DGX H100, over 8
constexpr Watts switchPowerPerTbps(26);        // between an SN5600 (18) and a QM9700 (29)

const SpeedClass& speedClassOf(BitRate rate) {
  const auto* found = std::ranges::lower_bound(speedClasses, rate, {}, &SpeedClass::rate);
  return found == speedClasses.end() ? speedClasses.back() : *found;
}

PortBank managementPort() {
  return {PortUse::Management, 1, "RJ45", gbps(1), gbps(1), 1};
}

const Part& addOnce(Catalog& catalog, const Part& part) {
  if (catalog.find(part.id) == nullptr) catalog.add(part);
  return catalog.at(part.id);
}

const Part& genericNic(Catalog& catalog, BitRate rate) {
  return addOnce(catalog, {.id = QString("generic-nic-%1g").arg(inGbps(rate)),
                           .kind = PartKind::Nic,
                           .model = formatPortRate(rate) + " NIC",
                           .price = {Money::fromAmount(speedClassOf(rate).nicDollars),
                                     "MixNet paper, table 4"},
                           .power = {nicPower, "As a ConnectX-7"}});
}

}  // namespace

const Part& genericServer(Catalog& catalog, const Part& gpu, int gpus, int nics, BitRate nicRate) {
  return addOnce(
      catalog,
      {.id = QString("generic-server-%1x%2-%3x%4g")
                 .arg(gpus)
                 .arg(gpu.id)
                 .arg(nics)
                 .arg(inGbps(nicRate)),
       .kind = PartKind::Server,
       .model = QString("%1 × %2, %3 × %4")
                    .arg(gpus)
                    .arg(gpu.model)
                    .arg(nics)
                    .arg(formatPortRate(nicRate)),
       .power = {(gpu.power.value.value_or(Watts()) + hostPowerPerGpu) * gpus,
                 "The GPUs' maximum, and the rest of a DGX H100 for every eight"},
       .rackUnits = std::clamp(gpus, 2, 40),
       .weight = serverWeightPerGpu * gpus,
       .banks = {{PortUse::Data, nics, speedClassOf(nicRate).cageType, nicRate, nicRate, 1},
                 managementPort()},
       .server = ServerSpec{gpu.id, gpus, genericNic(catalog, nicRate).id, nics}});
}

const Part& genericSwitch(Catalog& catalog, Transport transport, int cages, BitRate cageRate) {
  const SpeedClass& speed = speedClassOf(cageRate);
  const int rackUnits = std::min(ceilDiv(cages, 32), 40);
  return addOnce(
      catalog,
      {.id = QString("generic-switch-%1x%2g-%3")
                 .arg(cages)
                 .arg(inGbps(cageRate))
                 .arg(nameOf(transport)),
       .kind = PartKind::Switch,
       .model = QString("%1 × %2 %3 switch")
                    .arg(cages)
                    .arg(formatPortRate(cageRate),
                         transport == Transport::Roce ? "Ethernet" : "InfiniBand"),
       .price = {Money::fromAmount(speed.switchPortDollars * cages),
                 "By the port, from the MixNet paper, table 4"},
       .power = {Watts(std::round(switchPowerPerTbps.value() * cages * inGbps(cageRate) / 1000)),
                 "By throughput, between an SN5600 and a QM9700"},
       .rackUnits = rackUnits,
       .weight = Kilograms(12) * rackUnits,
       .transport = transport,
       .banks = {{PortUse::Data, cages, speed.cageType, cageRate, cageRate, 4}, managementPort()}});
}

}  // namespace weft
