#include "model/sizing/part_choice.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/catalog/generic_parts.h"
#include "model/settings/fabric_settings.h"
#include "model/units/format.h"

namespace weft {
namespace {

struct ServerNeeds {
  const Part* gpu = nullptr;
  int gpus = 0;
  int nics = 0;
  BitRate nicRate;

  bool operator==(const ServerNeeds&) const = default;
};

const Part& unnamedSwitch(const Settings& requirements, Catalog& catalog, BitRate downRate,
                          BitRate upRate) {
  const Transport transport = requirements.get(setting::transport);
  if (!requirements.isSet(setting::switchPorts)) {
    for (const char* id : {"nvidia-sn5600", "nvidia-qm9700", "nvidia-q3400"}) {
      const Part* part = catalog.find(id);
      if (part == nullptr || part->transport != transport) continue;
      const PortBank& bank = part->mainBank();
      const bool fillsCages = downRate * bank.portsPerCage(downRate) == bank.cageRate;
      if (fillsCages && bank.supports(downRate) && bank.supports(upRate)) return *part;
    }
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

const Part& chooseServer(const Settings& requirements, Catalog& catalog) {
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
  return genericServer(catalog, *needs.gpu, needs.gpus, needs.nics, needs.nicRate);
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
