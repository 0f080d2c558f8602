#include "model/physical/fabric/hosts.h"

#include "model/core/integers.h"
#include "model/core/settings/traffic_settings.h"

namespace weft {

int hostsIn(const Part& part) {
  if (!part.server || part.server->rails <= 0) return 1;
  const int trays = part.server->nics / part.server->rails;
  return trays > 0 && part.server->nics % trays == 0 && part.server->gpus % trays == 0 ? trays : 1;
}

std::optional<int> trayOf(const Fabric& fabric, Port port) {
  const int trays = hostsIn(*fabric.devices[port.device].part);
  const PortBank& bank = fabric.bankOf(port);
  // A rack's management ports are also those of its switch trays and power shelves.
  if (trays == 1 || bank.use == PortUse::Management || bank.cages % trays != 0) return std::nullopt;
  return port.cage / (bank.cages / trays);
}

QString nameOfHost(const QString& device, std::optional<int> tray) {
  return tray ? device + "-tray" + QString::number(*tray + 1) : device;
}

std::vector<Host> gpuHostsOf(const Fabric& fabric, const Settings& settings) {
  const std::optional<int> asked = settings.find(setting::scaleUpGpus);
  std::vector<Host> hosts;
  const Part* previous = nullptr;
  int domain = -1;
  int gpusInDomain = 0;
  for (int device = 0; device < countOf(fabric.devices); ++device) {
    const Part& part = *fabric.devices[device].part;
    if (!part.server || part.server->gpus == 0) continue;
    const int gpus = part.server->gpus;
    gpusInDomain += gpus;
    if (&part != previous ||
        gpusInDomain > scaleUpDomainGpus(*fabric.catalog.at(part.server->gpu).gpu, gpus, asked)) {
      ++domain;
      gpusInDomain = gpus;
    }
    previous = &part;
    const int trays = hostsIn(part);
    for (int tray = 0; tray < trays; ++tray)
      hosts.push_back(
          {device, trays > 1 ? std::optional(tray) : std::nullopt, gpus / trays, domain});
  }
  return hosts;
}

}  // namespace weft
