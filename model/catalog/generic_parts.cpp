#include "model/catalog/generic_parts.h"

#include <algorithm>
#include <cmath>

#include <QLocale>

#include "model/catalog/price_rules.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/language.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// A part's name is stored, so it must not follow the locale.
QString rateInName(BitRate rate) {
  return formatPortRate(rate).replace(textLocale().decimalPoint(), ".");
}

/// Prices are from table 4 of the MixNet paper (SIGCOMM 2025); the 1.6T row is 1.5 times the 800G,
/// and the rows below 100G are usual street prices.
struct SpeedClass {
  BitRate rate;
  const char* cageType;
  double switchPortDollars;
  double nicDollars;
};
constexpr std::array speedClasses{
    SpeedClass{.rate = gbps(10), .cageType = "SFP+", .switchPortDollars = 60, .nicDollars = 150},
    SpeedClass{.rate = gbps(25), .cageType = "SFP28", .switchPortDollars = 90, .nicDollars = 300},
    SpeedClass{
        .rate = gbps(100), .cageType = "QSFP28", .switchPortDollars = 187, .nicDollars = 659},
    SpeedClass{
        .rate = gbps(200), .cageType = "QSFP56", .switchPortDollars = 374, .nicDollars = 1079},
    SpeedClass{
        .rate = gbps(400), .cageType = "QSFP112", .switchPortDollars = 1090, .nicDollars = 1499},
    SpeedClass{
        .rate = gbps(800), .cageType = "OSFP", .switchPortDollars = 1400, .nicDollars = 2248},
    SpeedClass{
        .rate = gbps(1600), .cageType = "OSFP224", .switchPortDollars = 2100, .nicDollars = 3372}};

constexpr Watts nicPower(25);                  // a ConnectX-7 with a passive cable
constexpr Watts hostPowerPerGpu(575);          // a DGX H100's 10.2 kW less its GPUs, over 8
constexpr Kilograms serverWeightPerGpu(16.3);  // a DGX H100, over 8

constexpr double hostDollarsPerGpu = 5000;  // processors, memory and chassis, over 8
constexpr BitRate serialRate(115'200);

const SpeedClass& speedClassOf(BitRate rate) {
  const auto* found = std::ranges::lower_bound(speedClasses, rate, {}, &SpeedClass::rate);
  return found == speedClasses.end() ? speedClasses.back() : *found;
}

PortBank rj45Port(PortUse use, BitRate rate) {
  return {.use = use, .cages = 1, .cageType = "RJ45", .cageRate = rate, .portRate = rate};
}

/// A two-port NIC for storage or the front end.
PortBank adapterPorts(PortUse use, BitRate rate) {
  return {.use = use,
          .cages = 2,
          .cageType = rate > gbps(100) ? "QSFP112" : "QSFP28",
          .cageRate = rate,
          .portRate = rate,
          .adapter = QString("generic-nic-2x%1g").arg(inGbps(rate))};
}

QString genericNicId(BitRate rate) {
  return QString("generic-nic-%1g").arg(inGbps(rate));
}

QString nicCageOf(BitRate rate) {
  return rate == gbps(800) ? "OSFP flat" : speedClassOf(rate).cageType;
}

/// A generic NIC is stored as only a price. It has the usual cage of its speed.
const Part& addOnce(Catalog& catalog, const Part& part) {
  if (catalog.find(part.id) == nullptr) catalog.add(part);
  return catalog.at(part.id);
}

}  // namespace

std::optional<NicSpec> portsOfNic(const Part& nic) {
  for (const SpeedClass& speed : speedClasses) {
    if (!nic.nic && nic.id == genericNicId(speed.rate))
      return NicSpec{nicCageOf(speed.rate), 1, speed.rate, speed.rate, speed.rate};
  }
  return nic.nic;
}

const Part& genericNic(Catalog& catalog, BitRate rate) {
  return addOnce(catalog, {.id = genericNicId(rate),
                           .kind = PartKind::Nic,
                           .model = rateInName(rate) + " NIC",
                           .price = {Money::fromAmount(speedClassOf(rate).nicDollars),
                                     "MixNet paper, table 4"},
                           .power = {nicPower, "As a ConnectX-7"}});
}

const Part& genericServer(Catalog& catalog, const Part& gpu, int gpus, int nics, BitRate nicRate,
                          int planes) {
  const bool isSplit = planes > 1;
  Sourced<Money> price;
  if (gpu.price.value) {
    price = {(*gpu.price.value + Money::fromAmount(hostDollarsPerGpu)) * gpus,
             "Its GPUs, and a usual host"};
  }
  return addOnce(
      catalog,
      {.id = QString("generic-server-%1x%2-%3x%4g")
                 .arg(gpus)
                 .arg(gpu.id)
                 .arg(nics)
                 .arg(inGbps(nicRate)) +
             (isSplit ? QString("-%1p").arg(planes) : QString()),
       .kind = PartKind::Server,
       .model =
           QString("%1 × %2, %3 × %4").arg(gpus).arg(gpu.model).arg(nics).arg(rateInName(nicRate)) +
           (isSplit ? QString(" in %1 planes").arg(planes) : QString()),
       .price = price,
       .power = {(gpu.power.value.value_or(Watts()) + hostPowerPerGpu) * gpus,
                 "The GPUs' maximum, and the rest of a DGX H100 for every eight"},
       .rackUnits = std::clamp(gpus, 2, 40),
       .weight = serverWeightPerGpu * gpus,
       .banks = {{PortUse::Data, nics, nicCageOf(nicRate), nicRate, nicRate, planes},
                 rj45Port(PortUse::Management, gbps(1)),
                 adapterPorts(PortUse::Storage, gbps(200)),
                 adapterPorts(PortUse::Frontend, gbps(100))},
       .server = ServerSpec{gpu.id, gpus, genericNic(catalog, nicRate).id, nics}});
}

bool isMadeToMeasure(const Part& part) {
  return part.id.startsWith("generic-") ||
         (part.server && part.id.endsWith('+' + part.server->nic));
}

const Part& withNic(Catalog& catalog, const Part& server, const Part& nic) {
  if (nic.id == server.server->nic) return addOnce(catalog, server);
  const std::optional<NicSpec> known = portsOfNic(nic);
  if (!known)
    throw InputError(Tr::tr("The catalog does not say what ports the %1 has.").arg(nic.name()));
  const NicSpec& ports = *known;
  Part fitted = server;
  fitted.id += '+' + nic.id;
  fitted.model += " with " + nic.model;
  fitted.codes.clear();
  fitted.server->nic = nic.id;
  fitted.server->nicsBuiltIn = false;
  fitted.banks.front() = {.cages = server.server->nics * ports.cages,
                          .cageType = ports.cageType,
                          .cageRate = ports.cageRate,
                          .portRate = std::max(ports.ethernetRate, ports.infinibandRate),
                          .mostPortsPerCage = std::max(server.mainBank().mostPortsPerCage,
                                                       ports.cageRate > gbps(400) ? 2 : 1)};
  return addOnce(catalog, fitted);
}

const Part& genericSwitch(Catalog& catalog, Transport transport, int cages, BitRate cageRate) {
  const SpeedClass& speed = speedClassOf(cageRate);
  const int rackUnits = std::min(ceilDiv(cages, 32), 40);
  Sourced<Money> price{estimatedSwitchPrice(transport, cageRate * cages),
                       "By throughput, from a listed switch"};
  if (catalog.edition() == Edition::First)
    price = {Money::fromAmount(speed.switchPortDollars * cages),
             "By the port, from the MixNet paper, table 4"};
  return addOnce(
      catalog,
      {.id = QString("generic-switch-%1x%2g-%3")
                 .arg(cages)
                 .arg(inGbps(cageRate))
                 .arg(nameOf(transport)),
       .kind = PartKind::Switch,
       .model =
           QString("%1 × %2 %3 switch")
               .arg(cages)
               .arg(rateInName(cageRate), transport == Transport::Roce ? "Ethernet" : "InfiniBand"),
       .price = price,
       .power = {Watts(std::round(switchPowerPerTbps.value() * cages * inGbps(cageRate) / 1000)),
                 "By throughput, between an SN5600 and a QM9700"},
       .rackUnits = rackUnits,
       .weight = Kilograms(12) * rackUnits,
       .transport = transport,
       .banks = {
           {PortUse::Data, cages, speed.cageType, cageRate, cageRate, cageRate < gbps(100) ? 1 : 4},
           rj45Port(PortUse::Management, gbps(1)),
           rj45Port(PortUse::Console, serialRate)}});
}

}  // namespace weft
