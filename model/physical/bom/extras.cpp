#include <bit>

#include "model/catalog/price_list.h"
#include "model/core/integers.h"
#include "model/core/settings/extras_settings.h"
#include "model/physical/bom/line_collector.h"
#include "model/physical/racks/outlets.h"

namespace weft {
namespace {

void addPdus(LineCollector& lines, const Fabric& fabric, const Facility& facility) {
  const Part* pdu = pduFor(fabric.catalog, facility.limits.feed);
  std::map<int, int> pdusByRoom;
  for (const Rack& rack : facility.racks) pdusByRoom[rack.room] += rack.pdus;
  for (const auto& [room, pdus] : pdusByRoom) {
    if (pdu != nullptr && pdus > 0) lines.add(*pdu, {Network::Compute, room}, pdus);
  }
  const Part* cord = fabric.catalog.cheapest(
      PartKind::Cable, [](const Part& part) { return part.media->medium == Medium::TwistedPair; });
  std::map<std::tuple<int, int, Metres>, int> cords;
  for (const PduLink& link : facility.pduLinks) {
    if (link.port && cord != nullptr)
      ++cords[{facility.racks[link.rack].room, fabric.devices[link.port->device].group,
               link.length}];
  }
  for (const auto& [key, count] : cords) {
    const auto& [room, group, length] = key;
    lines.add(*cord, {Network::OutOfBand, room, fabric.design.groups[group].id}, count, {}, length);
  }
}

void addTrunks(LineCollector& lines, const Fabric& fabric, const Facility& facility,
               const Cabling& cabling) {
  const Part* panel = fabric.catalog.cheapest(PartKind::PatchPanel);
  for (const TrunkRun& run : cabling.trunks) {
    const Part* trunk = fabric.catalog.cheapest(
        PartKind::Trunk, [&](const Part& part) { return part.media->medium == run.medium; });
    if (trunk == nullptr || panel == nullptr) continue;
    const int trunks = ceilDiv(run.fibres, trunk->capacity);
    const int panels = ceilDiv(trunks * trunk->capacity, panel->capacity);
    for (const int bundle : run.bundles) {
      const ItemId& subject = fabric.design.bundles[bundle].id;
      const int times = bundle == *run.bundles.begin() ? 1 : 0;
      lines.add(*trunk, {run.network, run.fromRoom, subject}, trunks * times, {},
                facility.trunkLength);
      for (const int room : {run.fromRoom, run.toRoom})
        lines.add(*panel, {run.network, room, subject}, panels * times);
    }
  }
}

/// A tap gives the broker both directions of its link, each on a port with a module of its own.
void addTaps(LineCollector& lines, const Fabric& fabric, const Facility& facility,
             const Cabling& cabling) {
  const Part* tap = fabric.catalog.cheapest(PartKind::Tap);
  if (tap == nullptr || cabling.tappedLinks.empty()) return;
  const Link& first = fabric.links[cabling.tappedLinks.front()];
  const LinePlace place{Network::Compute, facility.roomOf(first.upper.device),
                        fabric.design.bundles[first.bundle].id};
  lines.add(*tap, place, ceilDiv(countOf(cabling.tappedLinks), tap->capacity));
  const Part* broker = fabric.catalog.cheapest(PartKind::PacketBroker);
  const bool isFirstEdition = fabric.catalog.edition() == Edition::First;
  for (const int link : cabling.tappedLinks) {
    const int item = cabling.moduleAtEnd[2 * link + 1];
    if (item < 0 || broker == nullptr) continue;
    const MediaSpec& live = *cabling.items[item].part->media;
    const Part* module = fabric.catalog.cheapest(PartKind::Transceiver, [&](const Part& part) {
      return part.vendor.isEmpty() && part.media->optic == live.optic && part.media->ports == 1 &&
             (isFirstEdition || part.media->connector == live.connector) &&
             part.media->portRate >= fabric.links[link].rate;
    });
    const Part* fibre = fabric.catalog.cheapest(PartKind::Cable, [&](const Part& part) {
      return part.vendor.isEmpty() && part.media->medium == live.medium &&
             part.media->connector == live.connector && part.media->ports == 1;
    });
    constexpr Metres tapToBroker(10);
    const LinePlace atBroker{Network::OutOfBand, place.room, place.subject};
    // A broker's draw includes its modules.
    if (module != nullptr)
      lines.add(*module, atBroker, 2, broker->mainBank().cageType).power = Watts();
    if (fibre != nullptr) lines.add(*fibre, atBroker, 2, {}, tapToBroker);
  }
}

qint64 countBy(Basis basis, const Group& group, const Part& part) {
  const bool isManagement = group.network == Network::OutOfBand;
  switch (basis) {
    case Basis::Switch:
      return part.kind == PartKind::Switch && !isManagement ? group.count : 0;
    case Basis::ManagementSwitch:
      return part.kind == PartKind::Switch && isManagement ? group.count : 0;
    case Basis::Adapter:
      return part.server ? qint64{group.count} * part.server->nics : 0;
    case Basis::Gpu:
      return part.server ? qint64{group.count} * part.server->gpus : 0;
  }
  return 0;
}

/// Every part of the kind is bought for each group that it applies to. One that names a vendor
/// applies to that vendor's switches, in place of the generic ones with the same basis.
void addContracts(LineCollector& lines, const Fabric& fabric, PartKind kind, int times) {
  const std::vector<const Part*> contracts = fabric.catalog.ofKind(kind);
  const Transport computeTransport = fabric.transport();
  const auto leaf = std::ranges::find(fabric.design.groups, Role::Leaf, &Group::role);
  for (const Group& group : fabric.design.groups) {
    const Part& part = fabric.catalog.at(group.part);
    const QString& vendor = part.server && leaf != fabric.design.groups.end()
                                ? fabric.catalog.at(leaf->part).vendor
                                : part.vendor;
    const Transport transport = part.transport.value_or(computeTransport);
    const auto isVendors = [&](const Part* contract) {
      return !vendor.isEmpty() && contract->vendor.compare(vendor, Qt::CaseInsensitive) == 0 &&
             contract->transport.value_or(transport) == transport;
    };
    for (const Part* contract : contracts) {
      const auto replaces = [&](const Part* other) {
        return other->basis == contract->basis && isVendors(other);
      };
      const bool applies =
          isVendors(contract) ||
          (contract->vendor.isEmpty() && contract->transport.value_or(transport) == transport &&
           std::ranges::none_of(contracts, replaces));
      const qint64 quantity = countBy(*contract->basis, group, part) * times;
      if (applies && quantity > 0) lines.add(*contract, {group.network, -1, group.id}, quantity);
    }
  }
}

int usualServiceDays(const Fabric& fabric) {
  qint64 gpus = 0;
  for (const Group& group : fabric.design.groups)
    gpus += countBy(Basis::Gpu, group, fabric.catalog.at(group.part));
  constexpr int daysEach = 5;
  return gpus == 0
             ? 0
             : daysEach * (1 + static_cast<int>(std::bit_width(static_cast<quint64>(gpus / 256))));
}

}  // namespace

void addExtras(LineCollector& lines, const Settings& settings, const Fabric& fabric,
               const Facility& facility, const Cabling& cabling) {
  addPdus(lines, fabric, facility);
  addRackParts(lines, settings, fabric, facility);
  addTrunks(lines, fabric, facility, cabling);
  addTaps(lines, fabric, facility, cabling);
  addContracts(lines, fabric, PartKind::Licence, settings.get(setting::licences) ? 1 : 0);
  addContracts(lines, fabric, PartKind::Support, settings.get(setting::supportYears));
  addContracts(lines, fabric, PartKind::Telemetry, settings.get(setting::telemetry) ? 1 : 0);
  const int days = settings.find(setting::serviceDays).value_or(usualServiceDays(fabric));
  if (const Part* day = fabric.catalog.cheapest(PartKind::Service); day != nullptr && days > 0)
    lines.add(*day, {}, days);
  lines.addSpares({PartKind::Transceiver, PartKind::Cable}, settings.get(setting::spares));
  lines.addSpares({PartKind::Switch, PartKind::Nic}, settings.get(setting::spareSwitches));
}

}  // namespace weft
