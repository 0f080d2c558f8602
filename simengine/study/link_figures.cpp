#include "simengine/study/link_figures.h"

#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/bom/link_shares.h"
#include "model/units/format.h"
#include "simengine/inference/serving.h"

namespace weft {

QString figureTitle(LinkFigure figure) {
  switch (figure) {
    case LinkFigure::Utilisation:
      return Tr::tr("Utilisation");
    case LinkFigure::Flows:
      return Tr::tr("Flows on a link");
    case LinkFigure::TimeLost:
      return Tr::tr("Job time lost");
    case LinkFigure::Cost:
      return Tr::tr("Cost of a link");
    case LinkFigure::Power:
      return Tr::tr("Power of a link");
  }
  return {};
}

QString formatFigure(LinkFigure figure, double value, Currency currency) {
  switch (figure) {
    case LinkFigure::Utilisation:
      return formatPercent(value);
    case LinkFigure::Flows:
      return formatNumber(value);
    case LinkFigure::TimeLost:
      return formatDuration(Seconds(value));
    case LinkFigure::Cost:
      return formatMoney(Money::fromAmount(value, currency));
    case LinkFigure::Power:
      return formatPower(Watts(value));
  }
  return {};
}

LinkValues linkValues(const Evaluation& evaluation, LinkFigure figure) {
  LinkValues values;
  if (!evaluation.inventory) return values;
  const Inventory& inventory = *evaluation.inventory;
  if (figure == LinkFigure::Cost || figure == LinkFigure::Power) {
    for (const LinkShare& share : linkShares(inventory.fabric, inventory.cabling)) {
      values.ofLink.push_back(
          static_cast<float>(figure == LinkFigure::Cost ? share.amount : share.power.value()));
    }
  } else if (const TrainingResult* training = evaluation.training()) {
    for (int link = 0; link < countOf(inventory.fabric.links); ++link) {
      const double value =
          figure == LinkFigure::Flows ? training->loads.mostFlows(link)
          : figure == LinkFigure::TimeLost
              ? training->lostOnLink[link] * (training->completion / training->step)
              : training->loads.utilisation(link);
      values.ofLink.push_back(static_cast<float>(value));
    }
  } else if (evaluation.serving() != nullptr && figure != LinkFigure::TimeLost) {
    const LinkLoads& loads = evaluation.serving()->loads;
    for (int link = 0; link < countOf(inventory.fabric.links); ++link)
      values.ofLink.push_back(static_cast<float>(
          figure == LinkFigure::Flows ? loads.mostFlows(link) : loads.utilisation(link)));
  }
  if (values.ofLink.empty()) return values;
  values.fullScale = figure == LinkFigure::Utilisation ? 1 : std::ranges::max(values.ofLink);
  return values;
}

QString linkTitle(const Fabric& fabric, int link) {
  const Link& ends = fabric.links[link];
  return fabric.deviceName(ends.lower.device) + " ↔ " + fabric.deviceName(ends.upper.device) +
         " · " + formatPortRate(ends.rate);
}

QString explainFigure(const Evaluation& evaluation, int link, LinkFigure figure, double value) {
  const Inventory& inventory = *evaluation.inventory;
  const QString figureText = formatFigure(figure, value, inventory.bom.cost.currency());
  const QString length = formatLength(inventory.facility.lengthOfLink[link]);
  if (figure == LinkFigure::Cost)
    return Tr::tr("Its cable and its share of the optics cost %1 over %2.").arg(figureText, length);
  if (figure == LinkFigure::Power)
    return Tr::tr("Its share of the optics draws %1 over %2.").arg(figureText, length);
  if (figure == LinkFigure::TimeLost) {
    return value == 0 ? Tr::tr("It does not hold the job back.")
                      : Tr::tr(
                            "Its load alone would make the job %1 longer. The job waits for its "
                            "worst link, so these times do not add up.")
                            .arg(figureText);
  }
  if (value == 0) return Tr::tr("The job sends nothing over it.");
  if (figure == LinkFigure::Utilisation)
    return Tr::tr("It is full for %1 of the time that the job uses the fabric.").arg(figureText);
  return Tr::tr("Flows that meet on it: %1, so each gets at most %2.")
      .arg(figureText, formatBitRate(inventory.fabric.links[link].rate / std::max(1.0, value)));
}

}  // namespace weft
