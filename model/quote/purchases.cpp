#include "model/quote/purchases.h"

#include <map>

#include "model/catalog/catalog_words.h"
#include "model/checks/take_inventory.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"

namespace weft {
namespace {

enum class Goods { Servers, Switches, Optics, Cables, Racks, Software, Spares, Services };

Goods goodsOf(PartKind kind) {
  switch (kind) {
    case PartKind::Server:
    case PartKind::Gpu:
    case PartKind::Storage:
      return Goods::Servers;
    case PartKind::Switch:
    case PartKind::Nic:
    case PartKind::ConsoleServer:
    case PartKind::TimeServer:
    case PartKind::Tap:
    case PartKind::PacketBroker:
    case PartKind::Firewall:
    case PartKind::LoadBalancer:
    case PartKind::FabricManager:
    case PartKind::ManagementNode:
    case PartKind::ScaleUpSwitch:
    case PartKind::LineCard:
      return Goods::Switches;
    case PartKind::Transceiver:
      return Goods::Optics;
    case PartKind::Cable:
    case PartKind::Trunk:
    case PartKind::PatchPanel:
      return Goods::Cables;
    case PartKind::Pdu:
    case PartKind::Cabinet:
    case PartKind::PowerShelf:
    case PartKind::Cdu:
    case PartKind::PowerCord:
      return Goods::Racks;
    case PartKind::Licence:
    case PartKind::Support:
    case PartKind::Telemetry:
      return Goods::Software;
    case PartKind::Spare:
      return Goods::Spares;
    case PartKind::Service:
      break;
  }
  return Goods::Services;
}

QString goodsTitle(Goods goods) {
  switch (goods) {
    case Goods::Servers:
      return Tr::tr("Servers and storage");
    case Goods::Switches:
      return Tr::tr("Network equipment");
    case Goods::Optics:
      return Tr::tr("Optical modules");
    case Goods::Cables:
      return Tr::tr("Cabling");
    case Goods::Racks:
      return Tr::tr("Racks, power and cooling");
    case Goods::Software:
      return Tr::tr("Software and support");
    case Goods::Spares:
      return Tr::tr("Spare parts");
    case Goods::Services:
      break;
  }
  return Tr::tr("Services and other items");
}

/// A model's name alone tells a buyer nothing.
QString goodsOn(const BomLine& line) {
  const Part& part = *line.part;
  if (!nameOfOwnLine(part.id).isEmpty()) return part.model;
  QString text = catalogText(line.description());
  if (part.kind == PartKind::Switch && !part.vendor.isEmpty())
    return Tr::tr("%1 switch, %2").arg(text, part.portSummary());
  if (part.server && part.server->rack)
    return Tr::tr("%1, %2 to a rack; with the rack and all that is built into it")
        .arg(text, QString::number(part.server->rack->hosts));
  return text;
}

QuoteLine quoteLineOf(const BomLine& line) {
  return {.key = line.part->id + '|' + line.option,
          .code = line.partNumber,
          .description = goodsOn(line),
          .unitPrice = line.unitPrice,
          .isEstimate = line.unitPrice && line.isPriceEstimate(),
          .isStandIn = line.partNumber.isEmpty() && line.part->kind != PartKind::Service,
          .isSpare = line.part->kind == PartKind::Spare,
          .leadWeeks = line.part->leadWeeks};
}

}  // namespace

std::vector<GrowthPhase> purchasesOf(const Project& project, int variant, const CancelToken& cancel,
                                     const KnownInventory& known) {
  const Scenario scenario = project.scenario(variant);
  if (!known || growthScenarios(scenario).size() > 1) return planGrowth(scenario, cancel).phases;
  const Inventory& inventory = known(variant);
  GrowthPhase only{.gpus = inventory.counts.gpus, .purchases = inventory.bom};
  std::ranges::copy_if(inventory.findings, std::back_inserter(only.errors),
                       [](const Finding& finding) { return hasErrors({finding}); });
  return {only};
}

std::vector<QuoteGroup> quoteGroupsOf(const Bom& purchases, bool holdsServers) {
  // The user's own lines come last; the forms of one part stand together, by their length.
  using Order = std::tuple<Goods, bool, PartKind, QString, double, QString, QString>;
  std::map<Order, QuoteLine> lines;
  for (const BomLine& line : purchases.lines) {
    if (line.billing == Billing::InServerPrice) continue;
    if (line.billing == Billing::NotInCost && !holdsServers) continue;
    const Part& part = *line.part;
    const Order order{goodsOf(part.kind),
                      !nameOfOwnLine(part.id).isEmpty(),
                      part.kind,
                      part.name(),
                      line.length.value(),
                      line.option,
                      part.id};
    lines.try_emplace(order, quoteLineOf(line)).first->second.quantity += line.quantity;
  }
  std::vector<QuoteGroup> groups;
  std::optional<Goods> open;
  for (const auto& [order, line] : lines) {
    const Goods goods = std::get<Goods>(order);
    if (std::exchange(open, goods) != goods) groups.emplace_back().title = goodsTitle(goods);
    groups.back().lines.push_back(line);
    groups.back().add(line);
  }
  return groups;
}

QuoteGroup optionalLinesOf(const Scenario& scenario) {
  QuoteGroup group;
  group.title = Tr::tr("Optional items");
  if (std::ranges::none_of(scenario.prices.entries, &PriceEntry::isOptional)) return group;
  const Catalog selling = pricedCatalog(scenario, PriceLevel::Selling);
  for (const PriceEntry& entry : scenario.prices.entries) {
    const Part* part = selling.find(entry.part);
    if (!entry.isOptional || entry.ownQuantity == 0 || part == nullptr) continue;
    group.lines.push_back(quoteLineOf({.part = part, .unitPrice = part->price.value}));
    group.lines.back().quantity = entry.ownQuantity;
    group.add(group.lines.back());
  }
  return group;
}

}  // namespace weft
