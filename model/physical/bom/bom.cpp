#include "model/physical/bom/bom.h"

#include <array>
#include <map>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/scenario.h"
#include "model/physical/bom/line_collector.h"

namespace weft {
namespace {

void addNics(LineCollector& lines, const Part& server, const Part& nic, const LinePlace& place,
             qint64 quantity) {
  const bool isBuiltIn = server.server && server.server->nicsBuiltIn;
  BomLine& line = lines.add(nic, place, quantity, isBuiltIn ? "built in" : "");
  if (!isBuiltIn) return;
  line.billing = Billing::InServerPrice;
  line.unitPrice = line.listPrice = line.buyingPrice =
      Money(0, nic.price.value.value_or(Money()).currency());
}

void addDevices(LineCollector& lines, const Fabric& fabric, const Facility& facility) {
  std::map<std::pair<int, int>, qint64> byGroupAndRoom;
  for (int i = 0; i < countOf(fabric.devices); ++i)
    ++byGroupAndRoom[{fabric.devices[i].group, facility.roomOf(i)}];
  for (const auto& [key, count] : byGroupAndRoom) {
    const Group& group = fabric.design.groups[key.first];
    const Part& part = fabric.catalog.at(group.part);
    const LinePlace place{group.network, key.second, group.id};
    BomLine& line = lines.add(part, place, count);
    if (part.server || part.kind == PartKind::Storage) line.billing = Billing::NotInCost;
    if (part.server)
      addNics(lines, part, fabric.catalog.at(part.server->nic), place, count * part.server->nics);
  }
}

/// Storage and front-end NICs have two cages, and are bought where the first is in use.
void addAdapters(LineCollector& lines, const Fabric& fabric, const Facility& facility) {
  std::map<std::tuple<int, int, Network, const PortBank*>, qint64> counts;
  for (const Link& link : fabric.links) {
    for (const Port& port : {link.lower, link.upper}) {
      const PortBank& bank = fabric.bankOf(port);
      if (!bank.adapter.isEmpty() && port.cage % 2 == 0 && port.lane == 0)
        ++counts[{fabric.devices[port.device].group, facility.roomOf(port.device), link.network,
                  &bank}];
    }
  }
  for (const auto& [key, count] : counts) {
    const auto& [index, room, network, bank] = key;
    const Group& group = fabric.design.groups[index];
    addNics(lines, fabric.catalog.at(group.part), fabric.catalog.at(bank->adapter),
            {network, room, group.id}, count);
  }
}

void addMedia(LineCollector& lines, const Fabric& fabric, const Facility& facility,
              const Cabling& cabling) {
  // Counted by pointer first, since there may be millions and text is slow to compare.
  std::map<std::tuple<int, int, const Part*, const PortBank*, const PortBank*, double>, qint64>
      counts;
  // A transceiver mostly repeats the last transceiver, and a cable the last cable.
  std::array lastOfKind{counts.end(), counts.end()};
  for (const MediaItem& item : cabling.items) {
    const MediaSpec& media = *item.part->media;
    const bool isOrderedByCage = media.cageType.isEmpty() && media.portRate > BitRate();
    const bool hasFarEnd = isOrderedByCage && item.part->kind == PartKind::Cable;
    const decltype(counts)::key_type key{
        fabric.links[item.link].bundle,
        facility.roomOf(item.port.device),
        item.part,
        isOrderedByCage ? &fabric.bankOf(item.port) : nullptr,
        hasFarEnd ? &fabric.bankOf(farPortOf(fabric, item)) : nullptr,
        item.length.value()};
    auto& last = lastOfKind.at(item.part->kind == PartKind::Cable ? 1 : 0);
    if (last == counts.end() || last->first != key) last = counts.try_emplace(key).first;
    ++last->second;
  }
  for (const auto& [key, count] : counts) {
    const auto& [bundleIndex, room, part, near, far, metres] = key;
    const Bundle& bundle = fabric.design.bundles[bundleIndex];
    QString cages = near != nullptr ? near->cageType : QString();
    if (far != nullptr && far->cageType != cages) cages += " to " + far->cageType;
    lines.add(*part, {bundle.network, room, bundle.id}, count, cages, Metres(metres));
  }
}

}  // namespace

std::optional<Money> BomLine::total() const {
  return unitPrice ? std::optional(*unitPrice * quantity) : std::nullopt;
}

std::optional<Money> BomLine::buyingTotal() const {
  return buyingPrice ? std::optional(*buyingPrice * quantity) : std::nullopt;
}

bool BomLine::isPriceEstimate() const {
  return part->price.isEstimate &&
         !(part->media && part->media->priceByMetres.contains(length.value()));
}

QString BomLine::priceSource() const {
  return isPriceEstimate() == part->price.isEstimate ? part->price.source
                                                     : Tr::tr("The project's price list");
}

bool BomLine::belongsToNetwork() const {
  return part->kind != PartKind::Pdu && part->kind != PartKind::Service;
}

QString BomLine::remark() const {
  QStringList remarks;
  if (billing == Billing::InServerPrice) return Tr::tr("in the server's price and power");
  if (billing == Billing::NotInCost) remarks << Tr::tr("not in the total");
  if (!unitPrice) remarks << Tr::tr("no price");
  if (unitPrice && isPriceEstimate()) remarks << Tr::tr("estimated price");
  if (part->kind == PartKind::Nic) {
    remarks << Tr::tr("in the server's power");
  } else if (!part->power.value) {
    remarks << Tr::tr("no power figure");
  } else if (part->power.isEstimate && power > Watts()) {
    remarks << Tr::tr("estimated power");
  }
  return remarks.join(", ");
}

void Bom::addUp(Currency currency) {
  cost = buyingCost = Money(0, currency);
  power = Watts();
  for (const BomLine& line : lines) {
    power += line.power;
    if (line.billing != Billing::Billed || !line.unitPrice) continue;
    cost += *line.total();
    if (line.buyingPrice) buyingCost += *line.buyingTotal();
  }
}

QString Bom::leftOut() const {
  const int unpriced = unpricedLines();
  return unpriced == 0
             ? Tr::tr("without the servers and storage nodes")
             : Tr::tr("without the servers, the storage nodes and the lines that have no price: %1")
                   .arg(formatCount(unpriced));
}

int Bom::unpricedLines() const {
  return static_cast<int>(std::ranges::count_if(lines, [](const BomLine& line) {
    return line.billing == Billing::Billed && !line.unitPrice;
  }));
}

bool Bom::hasEstimates() const {
  return std::ranges::any_of(lines, [](const BomLine& line) {
    return line.billing == Billing::Billed && line.unitPrice && line.isPriceEstimate();
  });
}

Bom buildBom(const Scenario& scenario, const Fabric& fabric, const Facility& facility,
             const Cabling& cabling) {
  LineCollector lines(scenario, fabric.catalog);
  addDevices(lines, fabric, facility);
  addAdapters(lines, fabric, facility);
  addMedia(lines, fabric, facility, cabling);
  addExtras(lines, scenario.settings, fabric, facility, cabling);
  for (const PriceEntry& entry : scenario.prices.entries) {
    const Part* own = entry.ownQuantity > 0 ? fabric.catalog.find(entry.part) : nullptr;
    if (own != nullptr) lines.add(*own, {}, entry.ownQuantity);
  }
  return lines.finish();
}

QString kindTitle(PartKind kind) {
  switch (kind) {
    case PartKind::Server:
      return Tr::tr("Server");
    case PartKind::Switch:
      return Tr::tr("Switch");
    case PartKind::Nic:
      return Tr::tr("NIC");
    case PartKind::Transceiver:
      return Tr::tr("Transceiver");
    case PartKind::Cable:
      return Tr::tr("Cable");
    case PartKind::Gpu:
      return Tr::tr("GPU");
    case PartKind::Storage:
      return Tr::tr("Storage node");
    case PartKind::ConsoleServer:
      return Tr::tr("Console server");
    case PartKind::Trunk:
      return Tr::tr("Trunk");
    case PartKind::PatchPanel:
      return Tr::tr("Patch panel");
    case PartKind::Pdu:
      return Tr::tr("PDU");
    case PartKind::TimeServer:
      return Tr::tr("Time server");
    case PartKind::Tap:
      return Tr::tr("Tap");
    case PartKind::PacketBroker:
      return Tr::tr("Packet broker");
    case PartKind::Licence:
      return Tr::tr("Licence");
    case PartKind::Support:
      return Tr::tr("Support");
    case PartKind::Telemetry:
      return Tr::tr("Telemetry");
    case PartKind::Service:
      return Tr::tr("Service");
    case PartKind::Firewall:
      return Tr::tr("Firewall");
    case PartKind::LoadBalancer:
      return Tr::tr("Load balancer");
    case PartKind::Spare:
      return Tr::tr("Spare");
  }
  return {};
}

}  // namespace weft
