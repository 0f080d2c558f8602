#include "simengine/study/link_values.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/bom/link_shares.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

QString figureTitle(LinkQuantity figure) {
  switch (figure) {
    case LinkQuantity::Utilisation:
      return Tr::tr("Utilisation");
    case LinkQuantity::Flows:
      return Tr::tr("Flows on a link");
    case LinkQuantity::TimeLost:
      return Tr::tr("Job time lost");
    case LinkQuantity::Cost:
      return Tr::tr("Cost of a link");
    case LinkQuantity::Power:
      return Tr::tr("Power of a link");
  }
  return {};
}

QString formatFigure(LinkQuantity figure, double value, Currency currency) {
  switch (figure) {
    case LinkQuantity::Utilisation:
      return formatPercent(value);
    case LinkQuantity::Flows:
      return formatNumber(value);
    case LinkQuantity::TimeLost:
      return formatDuration(Seconds(value));
    case LinkQuantity::Cost:
      return formatMoney(Money::fromAmount(value, currency));
    case LinkQuantity::Power:
      return formatPower(Watts(value));
  }
  return {};
}

LinkValues linkValues(const Evaluation& evaluation, LinkQuantity figure) {
  LinkValues values;
  if (!evaluation.inventory) return values;
  const Inventory& inventory = *evaluation.inventory;
  if (figure == LinkQuantity::Cost || figure == LinkQuantity::Power) {
    for (const LinkShare& share : linkShares(inventory.fabric, inventory.cabling)) {
      values.ofLink.push_back(
          static_cast<float>(figure == LinkQuantity::Cost ? share.amount : share.power.value()));
    }
  } else if (const TrainingResult* training = evaluation.training()) {
    for (int link = 0; link < countOf(inventory.fabric.links); ++link) {
      const double value =
          figure == LinkQuantity::Flows ? training->loads.mostFlows(link)
          : figure == LinkQuantity::TimeLost
              ? training->lostOnLink[link] * (training->completion / training->step)
              : training->loads.utilisation(link);
      values.ofLink.push_back(static_cast<float>(value));
    }
  } else if (evaluation.serving() != nullptr && figure != LinkQuantity::TimeLost) {
    const LinkLoads& loads = evaluation.serving()->loads;
    for (int link = 0; link < countOf(inventory.fabric.links); ++link)
      values.ofLink.push_back(static_cast<float>(
          figure == LinkQuantity::Flows ? loads.mostFlows(link) : loads.utilisation(link)));
  }
  if (values.ofLink.empty()) return values;
  values.fullScale = figure == LinkQuantity::Utilisation ? 1 : std::ranges::max(values.ofLink);
  return values;
}

QString linkTitle(const Fabric& fabric, int link) {
  const Link& ends = fabric.links[link];
  return fabric.deviceName(ends.lower.device) + " ↔ " + fabric.deviceName(ends.upper.device) +
         " · " + formatPortRate(ends.rate);
}

QString explainFigure(const Evaluation& evaluation, int link, LinkQuantity figure, double value) {
  const Inventory& inventory = *evaluation.inventory;
  const QString figureText = formatFigure(figure, value, inventory.bom.cost.currency());
  const QString length = formatLength(inventory.facility.lengthOfLink[link]);
  if (figure == LinkQuantity::Cost)
    return Tr::tr("Its cable and its share of the optics cost %1 over %2.").arg(figureText, length);
  if (figure == LinkQuantity::Power)
    return Tr::tr("Its share of the optics draws %1 over %2.").arg(figureText, length);
  if (figure == LinkQuantity::TimeLost) {
    return value == 0 ? Tr::tr("It does not hold the job back.")
                      : Tr::tr(
                            "Its load alone would make the job %1 longer. The job waits for its "
                            "worst link, so these times do not add up.")
                            .arg(figureText);
  }
  if (value == 0) return Tr::tr("The job sends nothing over it.");
  if (figure == LinkQuantity::Utilisation)
    return Tr::tr("It is full for %1 of the time that the job uses the fabric.").arg(figureText);
  return Tr::tr("Flows that meet on it: %1, so each gets at most %2.")
      .arg(figureText, formatBitRate(inventory.fabric.links[link].rate / std::max(1.0, value)));
}

}  // namespace weft
