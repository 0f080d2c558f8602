#include "model/quote/purchases.h"

#include <map>

#include "model/catalog/catalog_words.h"
#include "model/checks/take_inventory.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/quote_settings.h"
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

QuoteLine quoteLineOf(const BomLine& line) {
  const bool isOwn = !nameOfOwnLine(line.part->id).isEmpty();
  const Goods goods = goodsOf(line.part->kind);
  return {.key = line.part->id + '|' + line.option,
          .code = line.partNumber,
          .description = isOwn ? line.part->model
                               : describedGoods(*line.part, catalogText(line.description())),
          .unitPrice = line.unitPrice,
          .isEstimate = line.unitPrice && line.isPriceEstimate(),
          .isStandIn = line.partNumber.isEmpty() && line.part->kind != PartKind::Service,
          .isSpare = line.part->kind == PartKind::Spare,
          .isOwn = isOwn,
          .isHardware = goods != Goods::Software && goods != Goods::Services,
          .leadWeeks = line.part->leadWeeks};
}

/// The user's own lines come last, in the order in which they were entered.
std::ptrdiff_t placeOfOwnLine(const Part& part, const PriceList& prices) {
  if (nameOfOwnLine(part.id).isEmpty()) return -1;
  return std::ranges::find(prices.entries, part.id, &PriceEntry::part) - prices.entries.begin();
}

}  // namespace

QString describedGoods(const Part& part, const QString& name) {
  if (part.kind == PartKind::Switch && !part.vendor.isEmpty())
    return Tr::tr("%1 switch, %2").arg(name, part.portSummary());
  if (part.server && part.server->rack)
    return Tr::tr("%1, %2 to a rack; with the rack and all that is built into it")
        .arg(name, QString::number(part.server->rack->hosts));
  if (part.server && !part.vendor.isEmpty())
    return Tr::tr("%1, a server with %2 accelerators")
        .arg(name, QString::number(part.server->gpus));
  return part.server ? Tr::tr("Server: %1").arg(name) : name;
}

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

std::vector<QuoteGroup> quoteGroupsOf(const Bom& purchases, const Scenario& scenario) {
  const bool holdsServers = scenario.settings.get(setting::quoteServers);
  // The forms of one part stand together, by their length.
  using Order = std::tuple<Goods, std::ptrdiff_t, PartKind, QString, double, QString, QString>;
  std::map<Order, QuoteLine> lines;
  for (const BomLine& line : purchases.lines) {
    if (line.billing == Billing::InServerPrice) continue;
    if (line.billing == Billing::NotInCost && !holdsServers) continue;
    const Part& part = *line.part;
    const Order order{goodsOf(part.kind),
                      placeOfOwnLine(part, scenario.prices),
                      part.kind,
                      part.name(),
                      line.length.value(),
                      line.option,
                      part.id};
    QuoteLine& offered = lines.try_emplace(order, quoteLineOf(line)).first->second;
    offered.quantity += line.quantity;
    if (part.server && scenario.settings.isSet(setting::serverLeadWeeks))
      offered.leadWeeks = scenario.settings.get(setting::serverLeadWeeks);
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
