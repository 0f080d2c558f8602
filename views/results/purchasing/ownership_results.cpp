#include "views/results/purchasing/ownership_results.h"

#include <algorithm>
#include <map>

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

Table powerShares(const Ownership& ownership) {
  Table table{.columns = {Column({}, "title"), Column({}, "power_w"), Column()}, .key = "shares"};
  const auto add = [&](const QString& title, Watts load) {
    if (load > Watts())
      table.add({title, load, {formatPercent(load / ownership.itLoad), Tone::Muted}});
  };
  add(Tr::tr("GPU servers"), ownership.serverLoad);
  add(Tr::tr("Storage nodes"), ownership.storageLoad);
  for (const auto& [network, load] : ownership.networkLoads)
    add(Tr::tr("%1 network").arg(networkTitle(network)), load);
  return table;
}

Metrics powerMetrics(const Ownership& ownership) {
  return {itLoadMetric(ownership),
          field("optics_w", ownership.optics),
          {"cooling_w", Tr::tr("Cooling load"), ownership.itLoad,
           Tr::tr("%1 tons of refrigeration").arg(formatNumber(ownership.coolingTons()))},
          facilityPowerMetric(ownership),
          {{},
           Tr::tr("Energy in a year"),
           ownership.energyPerYear,
           Tr::tr("at full load; it costs %1").arg(formatMoney(ownership.energyCostPerYear))},
          field("energy_cost_per_year", ownership.energyCostPerYear)};
}

Metrics ownershipCosts(const Ownership& ownership, const Bom& bom) {
  const QString years = Tr::tr("years: %1").arg(ownership.years);
  const auto plusServers = [&](Money cost) {
    return ownership.servers ? Value(cost + *ownership.servers)
                             : Value::in(Unit::Money, {}).shownAs(Tr::tr("no price"));
  };
  return {
      {{}, Tr::tr("Bill of materials"), ownership.purchase, bom.leftOut()},
      {{},
       Tr::tr("Support renewals"),
       ownership.supportRenewals,
       Tr::tr("for the years after those in the bill")},
      {{}, Tr::tr("Energy"), ownership.energyCost(), years},
      {"ownership_cost", Tr::tr("Cost of ownership"), ownership.totalWithoutServers(),
       years + ", " + bom.leftOut(), Better::Lower},
      {"servers_cost", Tr::tr("Servers and storage nodes"),
       plusServers(Money(0, bom.cost.currency())),
       Tr::tr("estimated, unless the price list has them")},
      {{}, Tr::tr("With servers and storage"), plusServers(ownership.totalWithoutServers()), years},
      field("years", Value::count(ownership.years)),
      field("currency", bom.cost.currency().code()),
      field("unpriced_lines", Value::count(bom.unpricedLines()))};
}

Table roomLoads(const Facility& facility) {
  Table table{
      .columns = {Column({}, "name"), Column({}, "power_w"), Column(), Column::field("racks")},
      .key = "rooms"};
  for (const Room& room : facility.roomDetails) {
    table.add({room.name.text(),
               room.load,
               {Tr::tr("racks: %1").arg(formatCount(room.racks)), Tone::Muted},
               Value::count(room.racks)});
  }
  return table;
}

}  // namespace

Metric itLoadMetric(const Ownership& ownership) {
  return {"power_w", Tr::tr("IT load"), ownership.itLoad,
          Tr::tr("of which optics and active cables: %1").arg(formatPower(ownership.optics)),
          Better::Lower};
}

Metric facilityPowerMetric(const Ownership& ownership) {
  return {"facility_w", Tr::tr("Facility power"), ownership.facilityLoad,
          Tr::tr("at a PUE of %1").arg(formatNumber(ownership.pue)), Better::Lower};
}

Chart powerChart(const Bom& bom) {
  std::map<PartKind, Watts> draws;
  for (const BomLine& line : bom.lines) draws[line.part->kind] += line.power;
  Bars bars;
  for (const auto& [kind, draw] : draws) {
    if (draw > Watts()) bars.push_back({kindTitle(kind), draw});
  }
  std::ranges::stable_sort(bars, std::greater(), [](const Bar& bar) { return bar.value.number(); });
  return {
      .key = "power",
      .title = Tr::tr("Power"),
      .content = std::move(bars),
      .caption = Tr::tr("Where the power goes. Servers count at their maximum, with their NICs.")};
}

Section ownershipSection(const Inventory& inventory, const Settings& settings) {
  const Ownership ownership = ownershipOf(inventory.bom, settings);
  return {.items = {Heading{Tr::tr("Power")}, powerShares(ownership), powerMetrics(ownership),
                    Heading{Tr::tr("Cost")}, ownershipCosts(ownership, inventory.bom),
                    Heading{Tr::tr("Rooms")}, roomLoads(inventory.facility)}};
}

}  // namespace weft
