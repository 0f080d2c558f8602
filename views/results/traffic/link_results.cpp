#include "views/results/traffic/link_results.h"

#include <algorithm>
#include <map>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/traffic/harm_text.h"

namespace weft {
namespace {

Unit unitOfQuantity(LinkQuantity quantity) {
  switch (quantity) {
    case LinkQuantity::Harm:
    case LinkQuantity::Utilisation:
      return Unit::Share;
    case LinkQuantity::Flows:
      return Unit::Number;
    case LinkQuantity::TimeLost:
      return Unit::Time;
    case LinkQuantity::Cost:
      return Unit::Money;
    case LinkQuantity::Power:
      return Unit::Power;
  }
  return Unit::Number;
}

}  // namespace

QString linkTitle(const Fabric& fabric, int link) {
  const Link& ends = fabric.links[link];
  return fabric.deviceName(ends.lower.device) + " ↔ " + fabric.deviceName(ends.upper.device) +
         " · " + formatPortRate(ends.rate);
}

QString quantityTitle(LinkQuantity quantity) {
  switch (quantity) {
    case LinkQuantity::Harm:
      return Tr::tr("Job time lost");
    case LinkQuantity::Utilisation:
      return Tr::tr("Utilisation");
    case LinkQuantity::Flows:
      return Tr::tr("Flows on a link");
    case LinkQuantity::TimeLost:
      return Tr::tr("Delay to the job");
    case LinkQuantity::Cost:
      return Tr::tr("Cost of a link");
    case LinkQuantity::Power:
      return Tr::tr("Power of a link");
  }
  return {};
}

QString formatQuantity(LinkQuantity quantity, double value, Currency currency) {
  return Value::in(unitOfQuantity(quantity), value, currency).text();
}

QString explainQuantity(const Evaluation& evaluation, int link, LinkQuantity quantity,
                        double value) {
  const Inventory& inventory = *evaluation.inventory;
  const QString text = formatQuantity(quantity, value, inventory.bom.cost.currency());
  const QString length = formatLength(inventory.facility.lengthOfLink[link]);
  if (quantity == LinkQuantity::Cost)
    return Tr::tr("Its cable and its share of the optics cost %1 over %2.").arg(text, length);
  if (quantity == LinkQuantity::Power)
    return Tr::tr("Its share of the optics draws %1 over %2.").arg(text, length);
  if (const Link& ends = inventory.fabric.links[link];
      quantity == LinkQuantity::Harm && value > 0 && nicsHurtMost(evaluation) &&
      inventory.fabric.devices[ends.lower.device].role == Role::Server) {
    return Tr::tr(
               "The job waits for this NIC, whose rate costs %1 of its time. Faster NICs, or a "
               "layout that sends less, would save it.")
        .arg(text);
  }
  if (const TrainingResult* job = evaluation.training();
      quantity == LinkQuantity::Harm && job != nullptr && value > 0) {
    return Tr::tr(
               "Its load alone costs %1 of the job's time, or %2. The job waits for its worst "
               "link, so these shares do not add up.")
        .arg(text, formatDuration(job->completion * value));
  }
  if (quantity == LinkQuantity::Harm || quantity == LinkQuantity::TimeLost) {
    return value == 0 ? Tr::tr("It does not hold the job back.")
                      : Tr::tr(
                            "Its load alone would make the job %1 longer. The job waits for its "
                            "worst link, so these times do not add up.")
                            .arg(text);
  }
  const TrainingResult* training = evaluation.training();
  if (value == 0)
    return training != nullptr ? Tr::tr("The job sends nothing over it.")
                               : Tr::tr("Serving sends nothing over it.");
  if (const ServingResult* serving = evaluation.serving();
      quantity == LinkQuantity::Utilisation && serving != nullptr &&
      (training == nullptr || serving->loads.utilisation(link) > training->loads.utilisation(link)))
    return Tr::tr("Serving takes %1 of its rate on average.").arg(text);
  if (quantity == LinkQuantity::Utilisation)
    return Tr::tr("It is full for %1 of the time that the job uses the fabric.").arg(text);
  return Tr::tr("Flows that meet on it: %1, so each gets at most %2.")
      .arg(text, formatBitRate(inventory.fabric.links[link].rate / std::max(1.0, value)));
}

Table linkTable(const Evaluation& evaluation, std::vector<int> links, LinkQuantity order,
                int most) {
  Table table{.columns = {Tr::tr("Link"), Column::field("lower"), Column::field("upper"),
                          Column::field("gbps")},
              .key = "links"};
  std::map<LinkQuantity, std::vector<float>> values;
  for (const LinkQuantity quantity : allLinkQuantities) {
    table.columns.emplace_back(quantityTitle(quantity), nameOf(quantity));
    values[quantity] = linkValues(evaluation, quantity).ofLink;
  }
  if (const std::vector<float>& rank = values[order]; !rank.empty())
    std::ranges::stable_sort(links, std::greater(), [&](int link) { return rank[link]; });
  links.resize(std::min(most, countOf(links)));

  const Fabric& fabric = evaluation.inventory->fabric;
  const Currency currency = evaluation.inventory->bom.cost.currency();
  for (const int link : links) {
    const Link& ends = fabric.links[link];
    std::vector<Cell> cells{linkTitle(fabric, link), fabric.deviceName(ends.lower.device),
                            fabric.deviceName(ends.upper.device), Value::portRate(ends.rate)};
    for (const LinkQuantity quantity : allLinkQuantities) {
      const std::vector<float>& own = values[quantity];
      cells.emplace_back(own.empty() ? Value()
                                     : Value::in(unitOfQuantity(quantity), own[link], currency));
    }
    table.add(std::move(cells), link);
  }
  return table;
}

}  // namespace weft
