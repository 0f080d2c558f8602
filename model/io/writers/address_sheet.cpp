#include "model/io/writers/address_sheet.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/io/writers/csv_writer.h"
#include "model/io/writers/names.h"
#include "model/physical/racks/address_plan.h"

namespace weft {
namespace {

struct AddressRow {
  const char* kind = "";
  Network network = Network::Compute;
  QString device;
  QString port;
  QString address;
  QString subnet;
  QString peer;
  QString peerPort;
  QString peerAddress;
  const HostSubnet* lane = nullptr;
  std::optional<quint64> asNumber;

  /// No spreadsheet takes an address for a number, and a script wants it bare.
  void addTo(CsvWriter& csv) const {
    csv.texts({kind, nameOf(network), device, port}).plain(address).plain(subnet);
    csv.texts({peer, peerPort}).plain(peerAddress);
    csv.plain(lane != nullptr ? QString::number(lane->rail + 1) : QString());
    csv.plain(lane != nullptr ? QString::number(lane->plane + 1) : QString());
    csv.plain(asNumber ? QString::number(*asNumber) : QString()).endRow();
  }
};

AddressRow rowOfEnd(const char* kind, const Fabric& fabric, const Names& names, int index,
                    bool isUpper) {
  const Link& link = fabric.links[index];
  return {.kind = kind,
          .network = link.network,
          .device = names.device((isUpper ? link.upper : link.lower).device),
          .port = names.port(index, isUpper),
          .peer = names.device((isUpper ? link.lower : link.upper).device),
          .peerPort = names.port(index, !isUpper)};
}

}  // namespace

FabricAddresses addressesToExport(const ExportInput& input) {
  try {
    return planFabricAddresses(input.inventory.fabric, input.scenario.settings);
  } catch (const InputError& error) {
    throw NotApplicable(error.message());
  }
}

QStringList addressNotes(const FabricAddresses& plan) {
  if (plan.linksLeftOut == 0) return {};
  return {Tr::tr("Links that get no address, because they join two hosts or lie inside a "
                 "scheduled fabric: %1.")
              .arg(formatCount(plan.linksLeftOut))};
}

Exported addressSheet(const ExportInput& input) {
  const Fabric& fabric = input.inventory.fabric;
  const FabricAddresses plan = addressesToExport(input);
  const Names names(input);
  CsvWriter csv;
  csv.texts({"kind", "network", "device", "port", "address", "subnet", "peer", "peer_port",
             "peer_address", "rail", "plane", "as_number"})
      .endRow();
  for (const HostSubnet& subnet : plan.subnets) {
    AddressRow{
        .kind = "subnet", .network = subnet.network, .subnet = subnet.range.text(), .lane = &subnet}
        .addTo(csv);
  }
  for (const SwitchAddress& own : plan.switches) {
    AddressRow{.kind = "loopback",
               .network = fabric.devices[own.device].network,
               .device = names.device(own.device),
               .port = "lo",
               .address = dottedAddress(own.loopback),
               .subnet = AddressRange{own.loopback, addressBits}.text(),
               .asNumber = own.asNumber}
        .addTo(csv);
  }
  for (const HostAddress& host : plan.hosts) {
    AddressRow row = rowOfEnd("host", fabric, names, host.link, host.isUpper);
    row.lane = &plan.subnets[host.subnet];
    row.address = dottedAddress(host.address);
    row.subnet = plan.subnetOf(host).text();
    if (host.isRouted) row.peerAddress = dottedAddress(host.gateway());
    row.addTo(csv);
  }
  for (const SwitchLinkAddress& entry : plan.links) {
    AddressRow row =
        rowOfEnd(entry.lower ? "link" : "unnumbered", fabric, names, entry.link, false);
    if (entry.lower) {
      row.address = dottedAddress(*entry.lower);
      row.subnet = AddressRange{*entry.lower, addressBits - 1}.text();
      row.peerAddress = dottedAddress(*entry.lower + 1);
    }
    row.addTo(csv);
  }
  for (const ManagementAddress& entry :
       planAddresses(fabric, input.inventory.facility, input.scenario.settings)) {
    AddressRow{.kind = "management",
               .network = Network::OutOfBand,
               .device = entry.name,
               .address = entry.address,
               .subnet = entry.subnet,
               .peer = entry.reachedBy,
               .peerAddress = entry.gateway}
        .addTo(csv);
  }
  Exported file{csv.bytes(), names.renames(), addressNotes(plan)};
  std::ranges::copy(csv.renames(), std::back_inserter(file.renames));
  if (const auto prefix = prefixLacking(fabric, input.scenario.settings)) {
    file.notes
        << Tr::tr("Some management ports are left out: oob-subnet needs a /%1.").arg(*prefix);
  }
  return file;
}

}  // namespace weft
