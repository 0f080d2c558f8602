#include "model/editing/drawn_faults.h"

#include <algorithm>
#include <map>

#include "model/core/integers.h"
#include "model/physical/bom/inventory.h"

namespace weft {
namespace {

/// Storage nodes on the compute switches are the storage network's concern.
Network networkServedBy(const Design& design, const Bundle& bundle) {
  const bool isOfNodes = design.group(bundle.lower)->role == Role::Storage;
  return isOfNodes && bundle.network == Network::Compute ? Network::Storage : bundle.network;
}

bool isTooFastForNic(const Fabric& fabric, const Link& link) {
  const Part& server = *fabric.devices[link.lower.device].part;
  const auto transport = fabric.devices[link.upper.device].part->transport;
  if (!server.server || !transport || link.network != Network::Compute) return false;
  const std::optional<NicSpec>& nic = fabric.catalog.at(server.server->nic).nic;
  return nic && link.rate > nic->topRate(*transport);
}

/// Whether the group has management links, but fewer than its devices have ports for.
bool isPartlyManaged(const Fabric& fabric, const Group& group) {
  qint64 links = 0;
  for (const Bundle& bundle : fabric.design.bundles) {
    if (bundle.lower == group.id && bundle.network == Network::OutOfBand)
      links += fabric.linksOf(bundle.id).count;
  }
  qint64 ports = 0;
  for (const PortBank& bank : fabric.catalog.at(group.part).banks)
    ports += bank.use == PortUse::Management ? bank.cages : 0;
  return links > 0 && links < ports * group.count;
}

}  // namespace

std::vector<HarmToDrawing::Fault> HarmToDrawing::faultsOf(const Scenario& scenario) {
  const Inventory inventory = uncheckedInventory(scenario);
  const Fabric& fabric = inventory.fabric;
  const Design& design = fabric.design;
  std::vector<Fault> faults;
  for (const Finding& finding : inventory.findings) {
    const Bundle* bundle = design.bundle(finding.subject);
    if (bundle != nullptr && finding.severity() == Severity::Error)
      faults.push_back({networkServedBy(design, *bundle), finding.code(), bundle->id});
  }
  // By group, network and whether the links come from below: the devices that have any.
  std::map<std::tuple<int, Network, bool>, std::vector<bool>> linked;
  const auto marksOf = [&](int device, Network network, bool isFromBelow) -> std::vector<bool>& {
    return linked
        .try_emplace({fabric.devices[device].group, network, isFromBelow},
                     fabric.groupOf(device).count)
        .first->second;
  };
  for (int i = 0; i < countOf(design.bundles); ++i) {
    const Bundle& bundle = design.bundles[i];
    const IndexRange range = fabric.linksOfBundle[i];
    if (range.count == 0) continue;
    const Link& first = fabric.links[range.first];
    if (isTooFastForNic(fabric, first)) faults.push_back({bundle.network, "nic", bundle.id});
    const Network network = networkServedBy(design, bundle);
    std::vector<bool>& lowers = marksOf(first.lower.device, network, false);
    std::vector<bool>& uppers = marksOf(first.upper.device, network, bundle.lower != bundle.upper);
    for (const Link& link : std::span(fabric.links).subspan(range.first, range.count)) {
      lowers[fabric.devices[link.lower.device].ordinal] = true;
      uppers[fabric.devices[link.upper.device].ordinal] = true;
    }
  }
  for (const auto& [key, devices] : linked) {
    const auto& [group, network, isFromBelow] = key;
    // A spare switch of another network does no harm.
    if ((!isFromBelow || network == Network::Compute) && std::ranges::count(devices, false) > 0)
      faults.push_back({network, isFromBelow ? "idle" : "unlinked", design.groups[group].id});
  }
  for (const Group& group : design.groups) {
    if (group.role == Role::Server && isPartlyManaged(fabric, group))
      faults.push_back({Network::OutOfBand, "management-ports", group.id});
  }
  if (std::ranges::count(design.bundles, Network::OutOfBand, &Bundle::network) > 0 &&
      std::ranges::any_of(inventory.facility.pduLinks,
                          [](const PduLink& pdu) { return !pdu.port; }))
    faults.push_back({Network::OutOfBand, "pdus"});
  return faults;
}

std::set<Network> HarmToDrawing::networksHarmedIn(const Scenario& after) {
  std::set<Network> harmed;
  for (const Fault& fault : faultsOf(after)) {
    if (!oldFaults_) oldFaults_ = faultsOf(before_);
    // More links may be left out than before, so this one is never excused.
    if (fault.kind == u"too-few-ports" || std::ranges::count(*oldFaults_, fault) == 0)
      harmed.insert(fault.network);
  }
  return harmed;
}

}  // namespace weft
