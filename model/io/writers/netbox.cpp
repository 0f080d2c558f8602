#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/cable_schedule.h"
#include "model/io/writers/csv_writer.h"
#include "model/io/writers/topology_formats.h"

namespace weft {
namespace {

QString netBoxSite(const ExportInput& input) {
  return singleLineName(projectKey(input.scenario.settings));
}

QString netBoxInterfaceType(const Fabric& fabric, Port port, const Link& link) {
  static const QHash<int, QString> infiniBand{{100, "infiniband-edr"},
                                              {200, "infiniband-hdr"},
                                              {400, "infiniband-ndr"},
                                              {800, "infiniband-xdr"}};
  static const QHash<QString, QString> ethernet{{"1 RJ45", "1000base-t"},
                                                {"10 RJ45", "10gbase-t"},
                                                {"25 SFP28", "25gbase-x-sfp28"},
                                                {"100 QSFP28", "100gbase-x-qsfp28"},
                                                {"200 QSFP56", "200gbase-x-qsfp56"},
                                                {"400 QSFP112", "400gbase-x-qsfp112"},
                                                {"400 QSFP-DD", "400gbase-x-qsfpdd"},
                                                {"400 OSFP", "400gbase-x-osfp"},
                                                {"800 QSFP-DD", "800gbase-x-qsfpdd"},
                                                {"800 OSFP", "800gbase-x-osfp"}};
  const auto runsInfiniBand = [&](Port end) {
    return fabric.bankOf(end).use == PortUse::Data &&
           fabric.devices[end.device].part->transport == Transport::InfiniBand;
  };
  const int speed = qRound(inGbps(link.rate));
  if (runsInfiniBand(link.lower) || runsInfiniBand(link.upper))
    return infiniBand.value(speed, "other");
  return ethernet.value(
      QString::number(speed) + ' ' + fabric.bankOf(port).cageType.section(' ', 0, 0), "other");
}

QString netBoxCableType(const CableRun& run) {
  static const QHash<QString, QString> types{{"dac", "dac-passive"},
                                             {"acc", "dac-active"},
                                             {"aec", "dac-active"},
                                             {"twisted-pair", "cat6"}};
  if (run.lower.cable == nullptr) return {};
  const QString medium = nameOf(run.lower.cable->part->media->medium);
  return types.value(medium, medium);
}

}  // namespace

Exported netBoxRacks(const ExportInput& input) {
  const Facility& facility = input.inventory.facility;
  CsvWriter csv(CsvFor::Program);
  csv.texts({"site", "name", "status", "width", "u_height", "description"}).endRow();
  for (const Rack& rack : facility.racks) {
    csv.texts({netBoxSite(input), singleLineName(rack.name), "planned", "19"});
    csv.number(std::max(rack.units, rack.unitsUsed)).text(facility.roomName(rack.room)).endRow();
  }
  return {csv.bytes()};
}

Exported netBoxDevices(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const Names names(input, singleLineName, singleLineName);
  const QString site = netBoxSite(input);
  CsvWriter csv(CsvFor::Program);
  csv.texts({"name", "role", "manufacturer", "device_type", "site", "rack", "position", "face",
             "status"})
      .endRow();
  for (int index = 0; index < countOf(fabric.devices); ++index) {
    const Device& device = fabric.devices[index];
    const QString role = device.network == Network::Compute
                             ? nameOf(device.role)
                             : nameOf(device.network) + '-' + nameOf(device.role);
    csv.texts({names.device(index), role,
               device.part->vendor.isEmpty() ? "Generic" : device.part->vendor, device.part->model,
               site, singleLineName(names.rackOf(index))});
    csv.number(input.inventory.facility.slotOfDevice[index].lowestUnit + 1);
    csv.texts({"front", "planned"}).endRow();
  }
  Exported file{csv.bytes(), names.renames()};
  if (const QString title = projectKey(input.scenario.settings); title != site)
    file.renames.push_back({title, site});
  return file;
}

Exported netBoxInterfaces(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const Names names(input, singleLineName, singleLineName);
  CsvWriter csv(CsvFor::Program);
  csv.texts({"device", "name", "type", "speed", "mgmt_only"}).endRow();
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    for (const auto& [port, name] : {std::pair(link.lower, names.lowerPort(index)),
                                     std::pair(link.upper, names.upperPort(index))}) {
      csv.texts({names.device(port.device), name, netBoxInterfaceType(fabric, port, link)});
      csv.number(std::round(link.rate.value() / 1e3));  // whole kb/s
      csv.text(fabric.bankOf(port).use == PortUse::Management ||
                       fabric.bankOf(port).use == PortUse::Console
                   ? "true"
                   : "false")
          .endRow();
    }
  }
  return {csv.bytes(), names.renames()};
}

Exported netBoxCables(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const Names names(input, singleLineName, singleLineName);
  const std::vector<CableRun> runs = cableRuns(input.inventory);
  CsvWriter csv(CsvFor::Program);
  csv.texts({"side_a_device", "side_a_type", "side_a_name", "side_b_device", "side_b_type",
             "side_b_name", "type", "status", "label", "length", "length_unit", "description"})
      .endRow();
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    csv.texts({names.device(link.lower.device), "dcim.interface", names.lowerPort(index),
               names.device(link.upper.device), "dcim.interface", names.upperPort(index),
               netBoxCableType(runs[index]), "planned", runs[index].lower.label()});
    csv.number(runs[index].length.value());
    csv.texts({"m", QString::number(inGbps(link.rate)) + "G " + nameOf(link.network)}).endRow();
  }
  return {csv.bytes(), names.renames()};
}

}  // namespace weft
