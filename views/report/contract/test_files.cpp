#include "views/report/contract/test_files.h"

#include "model/checks/simulation/acceptance.h"
#include "model/core/tr.h"
#include "model/io/writers/names.h"
#include "model/physical/racks/address_plan.h"
#include "simengine/network/placement.h"

namespace weft::report {

Exported testFiles(const Source& source) {
  const Inventory& inventory = source.inventory();
  if (inventory.counts.gpus == 0) throw NotApplicable(Tr::tr(refusal::noServersToTest));
  const Names names(source.exportInput(), dottedHostName);
  const std::vector<Host> hosts = gpuHostsOf(inventory.fabric, source.settings());
  const QStringList hostNames = names.hosts(hosts);
  QString inOrder;
  QHash<int, QString> lineOfFirstGpu;
  int gpus = 0;
  for (int i = 0; i < countOf(hosts); ++i) {
    const QString line = hostNames[i] + " slots=" + QString::number(hosts[i].gpus) + '\n';
    inOrder += line;
    lineOfFirstGpu.insert(gpus, line);
    gpus += hosts[i].gpus;
  }
  QString placed;
  const Study healthy = source.study().healthy();
  for (const int gpu : allocationOrder(healthy.cluster(source.cancel()), healthy.settings()))
    placed += lineOfFirstGpu.value(gpu);
  QString addresses;
  for (const ManagementAddress& entry :
       planAddresses(inventory.fabric, inventory.facility, source.settings())) {
    if (!entry.address.contains(':'))
      addresses += entry.address + '\n';  // a console has a TCP port
  }
  return {.renames = names.renames(),
          .folder = {{"hosts", inOrder.toUtf8()},
                     {"hosts-placed", placed.toUtf8()},
                     {"addresses", addresses.toUtf8()}}};
}

}  // namespace weft::report
