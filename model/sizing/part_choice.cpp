#include "model/sizing/part_choice.h"

#include "model/catalog/generic_parts.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

struct ServerNeeds {
  const Part* gpu = nullptr;
  int gpus = 0;
  int nics = 0;
  BitRate nicRate;

  bool operator==(const ServerNeeds&) const = default;
};

bool isOf(const Part& part, const QString& vendor) {
  return !vendor.isEmpty() && part.vendor.compare(vendor, Qt::CaseInsensitive) == 0;
}

QString wantedVendor(const Settings& requirements, const Catalog& catalog) {
  QString vendor = requirements.find(setting::vendor).value_or("NVIDIA");
  if (vendor.compare("generic", Qt::CaseInsensitive) == 0) return {};
  const QStringList vendors = catalog.switchVendors();
  if (requirements.isSet(setting::vendor) && !vendors.contains(vendor, Qt::CaseInsensitive)) {
    throw InputError(Tr::tr("The catalog has no switch from \"%1\". It has: %2.")
                         .arg(vendor, vendors.join(", ")));
  }
  return vendor;
}

const Part& unnamedSwitch(const Settings& requirements, Catalog& catalog, const PortBank& nics,
                          BitRate downRate, BitRate upRate) {
  const Transport transport = requirements.get(setting::transport);
  const QString vendor = wantedVendor(requirements, catalog);
  if (!requirements.isSet(setting::switchPorts)) {
    // The most ports, from cages no faster than the links call for; then the first in the catalog.
    // HDR adapters have 50G lanes, to which the optics of later InfiniBand do not fall back.
    const bool isHdr = transport == Transport::InfiniBand && nics.cageType == "QSFP56";
    const BitRate fastestCage = isHdr ? nics.cageRate : std::max(gbps(800), downRate * 2);
    const auto rank = [&](const Part* part) {
      const PortBank& bank = part->mainBank();
      return std::pair(bank.cageRate <= fastestCage, bank.ports(downRate));
    };
    const Part* best = nullptr;
    for (const Part* part : switchesOf(requirements, catalog, vendor, transport)) {
      const PortBank& bank = part->mainBank();
      const bool fillsCages = downRate * bank.portsPerCage(downRate) == bank.cageRate;
      if (fillsCages && bank.supports(downRate) && bank.supports(upRate) &&
          (best == nullptr || rank(part) > rank(best)))
        best = part;
    }
    if (best != nullptr) return *best;
  }
  // A faster uplink takes a whole cage, which splits for the servers.
  constexpr int usualPorts = 64;
  const BitRate cageRate = std::max(downRate, upRate);
  const PortBank cage{.cageRate = cageRate, .portRate = cageRate, .mostPortsPerCage = 4};
  const int cages =
      requirements.find(setting::switchPorts).value_or(usualPorts) / cage.portsPerCage(downRate);
  return genericSwitch(catalog, transport, cages, cageRate);
}

/// Chassis, deep buffers, scheduled fabrics and co-packaged optics are bought only by name.
bool isOrdinary(const Part& part) {
  constexpr Bytes deepBuffer(1e9);
  return fabricPortsOf(part) == nullptr && part.components.empty() &&
         part.mainBank().builtInOptics.isEmpty() &&
         part.packetBuffer.value_or(Bytes()) < deepBuffer;
}

/// The tray of the rack-scale system that has this GPU.
const Part* trayWith(const Catalog& catalog, const QString& gpu) {
  for (const Part* part : catalog.ofKind(PartKind::Server)) {
    if (part->server->rack && part->server->gpu == gpu) return part;
  }
  return nullptr;
}

/// The same maker's server with another GPU: of the same line, such as DGX, if there is one.
const Part* siblingWith(const Catalog& catalog, const Part& server, const QString& gpu) {
  const auto lineOf = [](const Part& part) { return part.model.section(' ', 0, 0); };
  const Part* found = nullptr;
  for (const Part* part : catalog.ofKind(PartKind::Server)) {
    if (isOf(*part, server.vendor) && part->server->gpu == gpu &&
        (found == nullptr || (lineOf(*part) == lineOf(server) && lineOf(*found) != lineOf(server))))
      found = part;
  }
  return found != nullptr ? found : trayWith(catalog, gpu);
}

/// The catalog's server that the settings `server` and `gpu` lead to, if any.
const Part* catalogServer(const Settings& requirements, const Catalog& catalog) {
  const QString gpu = catalog.named(PartKind::Gpu, requirements.get(setting::gpu)).id;
  const auto name = requirements.find(setting::server);
  if (!name) {
    const bool isShaped =
        requirements.isSet(setting::gpusPerServer) || requirements.isSet(setting::nicsPerServer);
    return isShaped ? nullptr : trayWith(catalog, gpu);
  }
  const Part* server = &catalog.named(PartKind::Server, *name);
  if (requirements.isSet(setting::gpu) && server->server->gpu != gpu) {
    if (const Part* sibling = siblingWith(catalog, *server, gpu)) server = sibling;
  }
  const Part* tray = server->isWholeRack ? trayWith(catalog, server->server->gpu) : nullptr;
  return tray != nullptr && tray->server->rack->model == server->model ? tray : server;
}

void requireRuns(const Part& part, std::optional<Transport> transport, BitRate rate) {
  if (transport && part.transport && transport != part.transport) {
    throw InputError(Tr::tr("The switch %1 does not run the transport %2.")
                         .arg(part.name(), nameOf(*transport)));
  }
  if (!part.mainBank().supports(rate)) {
    throw InputError(
        Tr::tr("The switch %1 has no %2 ports.").arg(part.name(), formatPortRate(rate)));
  }
}

}  // namespace

const PortBank* fabricPortsOf(const Part& part) {
  const auto bank = std::ranges::find(part.banks, PortUse::Fabric, &PortBank::use);
  return bank == part.banks.end() ? nullptr : &*bank;
}

Transport computeTransport(const Settings& requirements, const Catalog& catalog) {
  const Transport asked = requirements.get(setting::transport);
  const auto name = requirements.find(setting::switchModel);
  return name ? catalog.named(PartKind::Switch, *name).transport.value_or(asked) : asked;
}

int choosePlanes(const Settings& requirements, const Catalog& catalog, const Part& server) {
  const Part& nic = catalog.at(server.server->nic);
  if (!nic.nic) return requirements.find(setting::planes).value_or(1);
  const Transport transport = computeTransport(requirements, catalog);
  const BitRate top = nic.nic->topRate(transport);
  if (top == BitRate()) {
    throw InputError(
        Tr::tr("The NIC %1 does not run the transport %2.").arg(nic.name(), nameOf(transport)));
  }
  const PortBank& bank = server.mainBank();
  int planes = 1;
  while (bank.portRate / planes > top && planes < bank.mostPortsPerCage) planes *= 2;
  return requirements.find(setting::planes).value_or(planes);
}

std::vector<const Part*> switchesOf(const Settings& requirements, const Catalog& catalog,
                                    const QString& vendor, Transport transport) {
  std::vector<const Part*> parts = catalog.ofKind(PartKind::Switch);
  std::erase_if(parts, [&](const Part* part) {
    return !isOf(*part, vendor) || part->transport.value_or(transport) != transport ||
           part->mainBank().cageType == "RJ45" || !isOrdinary(*part) ||
           (part->needsLiquid && requirements.find(setting::cooling) != Cooling::Liquid);
  });
  // Of two equals the first is taken, and air is simpler.
  std::ranges::stable_sort(parts, {}, &Part::needsLiquid);
  return parts;
}

QString computeVendor(const Draft& draft) {
  if (draft.requirements.isSet(setting::vendor))
    return wantedVendor(draft.requirements, draft.catalog);
  return draft.catalog.at(draft.design.group(sized::leaves)->part).vendor;
}

const Part& chooseManagementSwitch(const Draft& draft) {
  for (const Part* part : draft.catalog.ofKind(PartKind::Switch)) {
    const bool hasUplinks =
        part->banks.size() > 1 && part->banks[1].use == PortUse::Data && part->banks[1].cages >= 2;
    if (isOf(*part, computeVendor(draft)) && part->mainBank().cageType == "RJ45" && hasUplinks)
      return *part;
  }
  return draft.catalog.at("generic-management-switch");
}

const Part& chooseServer(const Settings& requirements, Catalog& catalog) {
  const int planes = requirements.find(setting::planes).value_or(1);
  if ((planes & (planes - 1)) != 0)
    throw InputError(Tr::tr("A NIC splits into 1, 2, 4 or 8 planes, not %1.").arg(planes));
  const Part* server = catalogServer(requirements, catalog);
  ServerNeeds base{&catalog.named(PartKind::Gpu, requirements.get(setting::gpu)),
                   requirements.get(setting::gpusPerServer),
                   requirements.get(setting::gpusPerServer), requirements.get(setting::nicRate)};
  ServerNeeds needs = base;
  if (server != nullptr) {
    base = {&catalog.at(server->server->gpu), server->server->gpus, server->server->nics,
            server->mainBank().portRate};
    if (!requirements.isSet(setting::gpu)) needs.gpu = base.gpu;
  }
  needs.gpus = requirements.find(setting::gpusPerServer).value_or(base.gpus);
  needs.nics = requirements.find(setting::nicsPerServer).value_or(base.nics);
  const auto nicName = requirements.find(setting::nic);
  const Part* nic = nicName ? &catalog.named(PartKind::Nic, *nicName) : nullptr;
  const BitRate nicRate = requirements.find(setting::nicRate).value_or(base.nicRate);
  // Trays stay in their rack whatever their NICs.
  const bool keepsServer = nic != nullptr || (server != nullptr && server->server->rack);
  needs.nicRate = keepsServer ? base.nicRate : nicRate;
  if (server == nullptr || needs != base) {
    server = &genericServer(catalog, *needs.gpu, needs.gpus, needs.nics, nicRate, planes);
  } else if (nic == nullptr && nicRate != base.nicRate) {
    nic = &genericNic(catalog, nicRate);
  }
  return nic == nullptr || nic->id == server->server->nic ? *server
                                                          : withNic(catalog, *server, *nic);
}

const Part& chooseSwitch(const Settings& requirements, Catalog& catalog, const PortBank& nics,
                         BitRate downRate, BitRate upRate) {
  const auto name = requirements.find(setting::switchModel);
  const Part& part = name ? catalog.named(PartKind::Switch, *name)
                          : unnamedSwitch(requirements, catalog, nics, downRate, upRate);
  if (part.mainBank().use == PortUse::Fabric) {
    throw InputError(
        Tr::tr("%1 has only fabric ports, so it can be a spine but no leaf.").arg(part.name()));
  }
  for (const BitRate rate : {downRate, upRate})
    requireRuns(part, requirements.find(setting::transport), rate);
  return part;
}

const Part& chooseSwitchAbove(const Part& below, const std::optional<QString>& name,
                              const Catalog& catalog, BitRate rate) {
  const bool isScheduled = fabricPortsOf(below) != nullptr;
  const auto suits = [&](const Part& part) {
    return (part.mainBank().use == PortUse::Fabric) == isScheduled &&
           (isScheduled || fabricPortsOf(part) == nullptr);
  };
  const Part* part = name ? &catalog.named(PartKind::Switch, *name) : &below;
  for (const Part* other : catalog.ofKind(PartKind::Switch)) {
    if (!name && !suits(*part) && suits(*other) && isOf(*other, below.vendor)) part = other;
  }
  if (!suits(*part)) {
    throw InputError(Tr::tr("%1 cannot stand above %2: a scheduled fabric takes its own leaves and "
                            "spines, and no others.")
                         .arg(part->name(), below.name()));
  }
  requireRuns(*part, below.transport, rate);
  return *part;
}

}  // namespace weft
