#include "model/physical/bom/bom.h"

#include <array>
#include <cmath>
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
  if (server.server && server.server->nicsBuiltIn) {
    lines.addIncluded(nic, place, quantity);
  } else {
    lines.add(nic, place, quantity);
  }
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

/// A chassis gets the line cards whose cages are in use, and all of its other components.
void addComponents(LineCollector& lines, const Fabric& fabric, const Facility& facility) {
  std::map<int, std::set<int>> cagesOfChassis;
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    if (!fabric.devices[i].part->components.empty()) cagesOfChassis[i];
  }
  if (cagesOfChassis.empty()) return;
  for (const Link& link : fabric.links) {
    for (const Port& port : {link.lower, link.upper}) {
      if (port.bank == 0 && cagesOfChassis.contains(port.device))
        cagesOfChassis[port.device].insert(port.cage);
    }
  }
  for (const auto& [device, cages] : cagesOfChassis) {
    const Part& chassis = *fabric.devices[device].part;
    const Group& group = fabric.groupOf(device);
    for (const Component& component : chassis.components) {
      const Part& part = fabric.catalog.at(component.part);
      std::set<int> cards;
      for (const int cage : cages) cards.insert(cage * component.count / chassis.mainBank().cages);
      const int count = part.kind == PartKind::LineCard ? countOf(cards) : component.count;
      if (count > 0)
        lines.add(part, {group.network, facility.roomOf(device), group.id}, count).power = Watts();
    }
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
    if (media.isBuiltIn) continue;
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

std::optional<double> orderableShareOf(const Bom& bom, bool (*counts)(const BomLine&)) {
  double all = 0;
  double orderable = 0;
  for (const BomLine& line : bom.lines) {
    if (line.billing != Billing::Billed || !line.unitPrice || !counts(line)) continue;
    all += line.total()->amount();
    if (line.ordering() == Ordering::Orderable) orderable += line.total()->amount();
  }
  return all > 0 ? std::optional(orderable / all) : std::nullopt;
}

}  // namespace

QString orderingTitle(Ordering ordering) {
  switch (ordering) {
    case Ordering::Orderable:
      return Tr::tr("orderable");
    case Ordering::StandIn:
      return Tr::tr("stand-in");
    case Ordering::Included:
      return Tr::tr("included");
  }
  return {};
}

Ordering BomLine::ordering() const {
  if (billing == Billing::InServerPrice) return Ordering::Included;
  return partNumber.isEmpty() ? Ordering::StandIn : Ordering::Orderable;
}

bool BomLine::isOfComputeFabric() const {
  constexpr std::array kinds{PartKind::Switch, PartKind::LineCard, PartKind::Transceiver,
                             PartKind::Cable};
  return network == Network::Compute && std::ranges::count(kinds, part->kind) > 0;
}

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
  constexpr std::array ofTheSite{PartKind::Pdu,        PartKind::Service, PartKind::Cabinet,
                                 PartKind::PowerShelf, PartKind::Cdu,     PartKind::PowerCord};
  return std::ranges::count(ofTheSite, part->kind) == 0;
}

QString BomLine::remark() const {
  QStringList remarks;
  if (billing == Billing::InServerPrice)
    return part->kind == PartKind::Nic ? Tr::tr("in the server's price and power")
                                       : Tr::tr("in the price of the rack-scale system");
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

std::optional<double> Bom::orderableShare() const {
  return orderableShareOf(*this, [](const BomLine& /*line*/) { return true; });
}

std::optional<double> Bom::orderableFabricShare() const {
  return orderableShareOf(*this, [](const BomLine& line) { return line.isOfComputeFabric(); });
}

QString Bom::orderableText() const {
  // Rounded down, so that 100% means all.
  const double share = std::floor(orderableShare().value_or(0) * 100 + 1e-9);
  return Tr::tr("%1% of the cost has an ordering code").arg(share);
}

Bom buildBom(const Scenario& scenario, const Fabric& fabric, const Facility& facility,
             const Cabling& cabling) {
  LineCollector lines(scenario, fabric.catalog);
  addDevices(lines, fabric, facility);
  addComponents(lines, fabric, facility);
  addAdapters(lines, fabric, facility);
  addMedia(lines, fabric, facility, cabling);
  addExtras(lines, scenario.settings, fabric, facility, cabling);
  for (const PriceEntry& entry : scenario.prices.entries) {
    const Part* own =
        entry.ownQuantity > 0 && !entry.isOptional ? fabric.catalog.find(entry.part) : nullptr;
    if (own != nullptr) lines.add(*own, {}, entry.ownQuantity);
  }
  return lines.finish();
}

}  // namespace weft
