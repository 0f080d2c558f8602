#include "model/sizing/part_choice.h"

#include "model/catalog/generic_parts.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/settings/fabric_settings.h"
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

const Part& unnamedSwitch(const Settings& requirements, Catalog& catalog, BitRate downRate,
                          BitRate upRate) {
  const Transport transport = requirements.get(setting::transport);
  const QString vendor = wantedVendor(requirements, catalog);
  if (!requirements.isSet(setting::switchPorts)) {
    // The most ports, from cages no faster than the links call for; then the first in the catalog.
    const BitRate fastestCage = std::max(gbps(800), downRate * 2);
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

}  // namespace

std::vector<const Part*> switchesOf(const Settings& requirements, const Catalog& catalog,
                                    const QString& vendor, Transport transport) {
  std::vector<const Part*> parts = catalog.ofKind(PartKind::Switch);
  std::erase_if(parts, [&](const Part* part) {
    return !isOf(*part, vendor) || part->transport.value_or(transport) != transport ||
           part->mainBank().cageType == "RJ45" ||
           (part->needsLiquid && requirements.find(setting::cooling) == Cooling::Air);
  });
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
  const int planes = requirements.get(setting::planes);
  if ((planes & (planes - 1)) != 0)
    throw InputError(Tr::tr("A NIC splits into 1, 2, 4 or 8 planes, not %1.").arg(planes));
  const Part* named = nullptr;
  ServerNeeds base{&catalog.named(PartKind::Gpu, requirements.get(setting::gpu)),
                   requirements.get(setting::gpusPerServer),
                   requirements.get(setting::gpusPerServer), requirements.get(setting::nicRate)};
  ServerNeeds needs = base;
  if (const auto name = requirements.find(setting::server)) {
    named = &catalog.named(PartKind::Server, *name);
    base = {&catalog.at(named->server->gpu), named->server->gpus, named->server->nics,
            named->mainBank().portRate};
    if (!requirements.isSet(setting::gpu)) needs.gpu = base.gpu;
  }
  needs.gpus = requirements.find(setting::gpusPerServer).value_or(base.gpus);
  needs.nics = requirements.find(setting::nicsPerServer).value_or(base.nics);
  needs.nicRate = requirements.find(setting::nicRate).value_or(base.nicRate);
  if (named != nullptr && needs == base) return *named;
  return genericServer(catalog, *needs.gpu, needs.gpus, needs.nics, needs.nicRate, planes);
}

const Part& chooseSwitch(const Settings& requirements, Catalog& catalog, BitRate downRate,
                         BitRate upRate) {
  const auto name = requirements.find(setting::switchModel);
  const Part& part = name ? catalog.named(PartKind::Switch, *name)
                          : unnamedSwitch(requirements, catalog, downRate, upRate);
  const auto transport = requirements.find(setting::transport);
  if (transport && part.transport && transport != part.transport) {
    throw InputError(Tr::tr("The switch %1 does not run the transport %2.")
                         .arg(part.name(), nameOf(*transport)));
  }
  for (const BitRate rate : {downRate, upRate}) {
    if (!part.mainBank().supports(rate)) {
      throw InputError(
          Tr::tr("The switch %1 has no %2 ports.").arg(part.name(), formatPortRate(rate)));
    }
  }
  return part;
}

}  // namespace weft
