#include "model/physical/bom/ownership.h"

#include "model/core/settings/extras_settings.h"
#include "model/core/settings/project_settings.h"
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

  for (const BomLine& line : bom.lines) {
    const PartKind kind = line.part->kind;
    if (line.billing == Billing::NotInCost)
      sums.servers = sums.servers && line.unitPrice ? std::optional(*sums.servers + *line.total())
                                                    : std::nullopt;
    if (kind == PartKind::Support && line.unitPrice && sums.years > covered)
      sums.supportRenewals += *line.unitPrice * (line.quantity / covered * (sums.years - covered));
    if (line.part->media) sums.optics += line.power;
    if (line.power == Watts()) continue;
    if (kind == PartKind::Server || line.billing == Billing::InServerPrice) {
      sums.serverLoad += line.power;
    } else if (kind == PartKind::Storage) {
      sums.storageLoad += line.power;
    } else {
      sums.networkLoads[line.network] += line.power;
    }
  }
  return sums;
}

}  // namespace weft
