#include "model/physical/bom/ownership.h"

#include "model/core/format.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"

namespace weft {

double Ownership::coolingTons() const {
  constexpr Watts tonOfRefrigeration(3516.85);
  return itLoad / tonOfRefrigeration;
}

Ownership ownershipOf(const Bom& bom, const Settings& settings) {
  constexpr Seconds year(8760 * 3600);
  const Currency currency = bom.cost.currency();
  Ownership sums{.itLoad = bom.power,
                 .pue = settings.get(setting::pue),
                 .years = settings.get(setting::ownershipYears),
                 .purchase = bom.cost,
                 .servers = Money(0, currency),
                 .supportRenewals = Money(0, currency)};
  sums.facilityLoad = bom.power * sums.pue;
  sums.energyPerYear = sums.facilityLoad * year;
  sums.energyCostPerYear = Money::fromAmount(
      inKilowattHours(sums.energyPerYear) * kilowattHourPrice(settings), currency);
  const int covered = settings.get(setting::supportYears);
  std::map<int, PowerShare> shares;
  for (const BomLine& line : bom.lines) {
    const PartKind kind = line.part->kind;
    if (line.billing == Billing::NotInCost)
      sums.servers = sums.servers && line.unitPrice ? std::optional(*sums.servers + *line.total())
                                                    : std::nullopt;
    if (kind == PartKind::Support && line.unitPrice && sums.years > covered)
      sums.supportRenewals += *line.unitPrice * (line.quantity / covered * (sums.years - covered));
    if (line.part->media) sums.optics += line.power;
    if (line.power == Watts()) continue;
    const auto [order, title] =
        kind == PartKind::Server ? std::pair(-2, Tr::tr("GPU servers"))
        : kind == PartKind::Storage
            ? std::pair(-1, Tr::tr("Storage nodes"))
            : std::pair(static_cast<int>(line.network),
                        Tr::tr("%1 network").arg(networkTitle(line.network)));
    shares.try_emplace(order, PowerShare{title}).first->second.power += line.power;
  }
  for (const auto& [order, share] : shares) sums.byNetwork.push_back(share);
  return sums;
}

std::vector<OwnershipRow> powerRows(const Ownership& ownership) {
  std::vector<OwnershipRow> rows;
  rows.reserve(ownership.byNetwork.size());
  for (const PowerShare& share : ownership.byNetwork)
    rows.push_back(
        {share.title, formatPower(share.power), formatPercent(share.power / ownership.itLoad)});
  rows.push_back(
      {Tr::tr("IT load"), formatPower(ownership.itLoad),
       Tr::tr("of which optics and active cables: %1").arg(formatPower(ownership.optics))});
  rows.push_back({Tr::tr("Cooling load"), formatPower(ownership.itLoad),
                  Tr::tr("%1 tons of refrigeration").arg(formatNumber(ownership.coolingTons()))});
  rows.push_back({Tr::tr("Facility power"), formatPower(ownership.facilityLoad),
                  Tr::tr("at a PUE of %1").arg(formatNumber(ownership.pue))});
  rows.push_back(
      {Tr::tr("Energy in a year"), formatEnergy(ownership.energyPerYear),
       Tr::tr("at full load; it costs %1").arg(formatMoney(ownership.energyCostPerYear))});
  return rows;
}

std::vector<OwnershipRow> costRows(const Ownership& ownership, const Bom& bom) {
  const QString years = Tr::tr("years: %1").arg(ownership.years);
  const QString unknown = Tr::tr("no price");
  return {{Tr::tr("Bill of materials"), formatMoney(ownership.purchase), bom.leftOut()},
          {Tr::tr("Support renewals"), formatMoney(ownership.supportRenewals),
           Tr::tr("for the years after those in the bill")},
          {Tr::tr("Energy"), formatMoney(ownership.energyCost()), years},
          {Tr::tr("Cost of ownership"), formatMoney(ownership.totalWithoutServers()),
           years + ", " + bom.leftOut()},
          {Tr::tr("Servers and storage nodes"),
           ownership.servers ? formatMoney(*ownership.servers) : unknown,
           Tr::tr("estimated, unless the price list has them")},
          {Tr::tr("With servers and storage"),
           ownership.servers ? formatMoney(ownership.totalWithoutServers() + *ownership.servers)
                             : unknown,
           years}};
}

}  // namespace weft
