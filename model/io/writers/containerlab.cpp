#include "model/core/integers.h"
#include "model/io/writers/lab_file.h"
#include "model/io/writers/topology_formats.h"

namespace weft {

Exported containerlabTopology(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const Names names(input, hostName);
  LabFile lab(input, names);
  for (int device = 0; device < countOf(fabric.devices); ++device) lab.addNode(device);
  // Network systems in containers take eth1, eth2 and so on, and few take a breakout's name.
  std::vector<int> interfaces(fabric.devices.size());
  const auto next = [&](Port port) { return "eth" + QString::number(++interfaces[port.device]); };
  for (int link = 0; link < countOf(fabric.links); ++link)
    lab.addLink(link, next(fabric.links[link].lower), next(fabric.links[link].upper));
  return lab.finish({"Plain containers; give the switches the kind and image of your network OS.",
                     "Each link's a_port and b_port are the ports of the real devices."});
}

}  // namespace weft
