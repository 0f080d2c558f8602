#include "views/report/documents/deployment.h"

#include "model/io/writers/frr.h"
#include "model/physical/fabric/given_names.h"
#include "views/results/transport/configuration.h"

namespace weft::report {

Exported deploymentFolder(const Source& source) {
  const Inventory& inventory = source.inventory();
  const Study healthy = source.study().healthy();
  const TransportConfig config = inventory.counts.gpus == 0
                                     ? TransportConfig()
                                     : transportConfig(healthy.cluster(source.cancel()),
                                                       inventory.facility, source.settings());
  const std::vector<std::vector<int>> links = computeLinksByDevice(inventory.fabric);
  const QStringList givenPorts = givenNames(source.scenario(), inventory.fabric).ports;
  return frrFolder(source.exportInput(), [&](int device) -> std::vector<FileContent> {
    source.cancel().throwIfCancelled();
    if (!config.hasSwitches() || !config.usesPfc() || links[device].empty()) return {};
    return {{"qos.json", sonicQos(inventory, config, device, links[device], givenPorts)}};
  });
}

}  // namespace weft::report
