#include "views/results/serving/planning_results.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/workloads/serving/deployment_planner.h"
#include "views/results/headline.h"
#include "views/results/serving/serving_results.h"
#include "views/results/traffic/traffic_names.h"

namespace weft {
namespace {

double tokensOfUser(const LoadPoint& point) {
  return point.tpot.median > Seconds() ? 1 / point.tpot.median.value() : 0;
}

QString layoutVerdict(const LayoutChoice& choice) {
  const LayoutOption& best = choice.options.front();
  if (best.ceiling == 0)
    return Tr::tr("No layout keeps the latency target, even for one user. The nearest: %1.")
        .arg(poolsText(best.plan));
  QStringList said{
      (best.isCurrent ? Tr::tr("The layout in force is the best: %1.")
                      : Tr::tr("The best layout: %1."))
          .arg(poolsText(best.plan)),
      Tr::tr("Within the target it serves %1 users, with %2 tokens a second.")
          .arg(formatCount(best.ceiling), formatLargeCount(best.atCeiling.tokensPerSecond))};
  if (choice.gpusNeeded)
    said << Tr::tr("GPUs needed for the demand: %1.").arg(formatCount(*choice.gpusNeeded));
  return said.join(' ');
}

QString taperText(double oversubscription) {
  return QString::number(oversubscription, 'g', 3) + ":1";
}

QString slowedText(const FabricOption& option, bool hasPools) {
  if (!option.slowed) return {};
  return Tr::tr("%1: %2 more for a request")
      .arg(servingAxisTitle(*option.slowed, hasPools), formatDuration(option.addedWait));
}

QString fabricVerdict(const FabricChoice& choice) {
  const FabricOption& present = choice.options.front();
  const FabricOption& best = choice.options[choice.cheapest];
  if (!present.isEnough)
    return Tr::tr("The present design misses the latency target even for one user.");
  QStringList said;
  if (choice.cheapest > 0) {
    said << Tr::tr("NICs of %1 and an oversubscription of %2 are enough, and save %3.")
                .arg(formatBitRate(best.nicRate), taperText(best.oversubscription),
                     Value(present.cost - best.cost).text());
  } else {
    said << (choice.options.size() > 1
                 ? Tr::tr("No cheaper fabric is enough.")
                 : Tr::tr("Neither slower NICs nor oversubscription change this design."));
  }
  if (choice.options.size() > 1 && choice.options.back().nicRate == present.nicRate)
    said << Tr::tr("This design takes no slower NICs.");
  if (!choice.usesFabric) said << Tr::tr("This layout sends nothing over the compute fabric.");
  const auto failed = std::ranges::find_if(
      choice.options, [](const FabricOption& one) { return !one.isEnough && one.slowed; });
  if (failed != choice.options.end())
    said << Tr::tr("%1 at %2 is too thin. %3; busiest: %4.")
                .arg(formatBitRate(failed->nicRate), taperText(failed->oversubscription),
                     slowedText(*failed, choice.hasPools),
                     failed->slowed->busiest ? resourceName(*failed->slowed->busiest)
                                             : Value().text());
  return said.join(' ');
}

}  // namespace

Section ServingAdvice::section() const {
  Metrics all = fields;
  all.push_back(field("verdict", verdict));
  for (const Assignment& one : change) all.push_back(field("settings." + one.key, one.value));
  return {.items = {Paragraph{verdict}, options, Paragraph{note, true}, all}};
}

ServingAdvice adviceOf(const LayoutChoice& choice) {
  Table table{.columns = {{Tr::tr("Layout (prefill → decode)"), "layout"},
                          {Tr::tr("Users"), "concurrency_ceiling"},
                          {Tr::tr("Tokens/s a GPU"), "tokens_per_s_per_gpu"},
                          {Tr::tr("Tokens/s a user"), "tokens_per_s_per_user"},
                          {"TTFT", "ttft_s"},
                          Column::field("meets_demand"),
                          Column::field("in_force")},
              .key = "layouts"};
  for (const LayoutOption& option : choice.options) {
    const LoadPoint& point = option.atCeiling;
    const QString pools = poolsText(option.plan);
    table.add(
        {option.isCurrent ? Tr::tr("%1 (in force)").arg(pools) : pools,
         {Value::count(option.ceiling), option.meetsDemand == false ? Tone::Bad : Tone::Plain},
         Value::in(Unit::LargeCount, point.tokensPerSecond / option.plan.gpusGiven),
         Value::number(tokensOfUser(point)),
         point.ttft.median,
         option.meetsDemand ? Value::yesNo(*option.meetsDemand) : Value(),
         Value::yesNo(option.isCurrent)});
  }
  const LayoutOption& best = choice.options.front();
  return {.verdict = layoutVerdict(choice),
          .options = std::move(table),
          .note = Tr::tr("Of %1 layouts and pairs of pools that were estimated, these were run. "
                         "Figures are at each one's ceiling, which is found to within %2.")
                      .arg(formatCount(choice.screened), formatPercent(layoutPrecision)),
          .change = best.isCurrent ? std::vector<Assignment>()
                                   : assignmentsOf(best.plan.prefill, best.plan.decode),
          .fields = {field("gpus_needed",
                           choice.gpusNeeded ? Value::count(*choice.gpusNeeded) : Value())}};
}

ServingAdvice adviceOf(const FabricChoice& choice) {
  Table table{.columns = {{"NIC", "nic_bps"},
                          {Tr::tr("Ratio"), "oversubscription"},
                          {Tr::tr("Cost"), "cost"},
                          Column::field("concurrency_ceiling"),
                          {Tr::tr("Tokens/s"), "tokens_per_s_at_ceiling"},
                          {"TTFT", "ttft_s"},
                          {"TPOT", "tpot_s"},
                          {Tr::tr("Enough"), "enough"},
                          {Tr::tr("What slows a request most"), "slowed"}},
              .key = "fabrics"};
  const Percentile percentile = choice.target.percentile;
  for (const FabricOption& option : choice.options) {
    table.add({option.nicRate,
               Value::number(option.oversubscription).shownAs(taperText(option.oversubscription)),
               option.cost,
               Value::count(option.ceiling),
               Value::in(Unit::LargeCount, option.tokensAtCeiling),
               option.atLoad.ttft.at(percentile),
               option.atLoad.tpot.at(percentile),
               {Value::yesNo(option.isEnough), option.isEnough ? Tone::Plain : Tone::Bad},
               option.slowed ? Value(nameOf(option.slowed->axis))
                                   .shownAs(servingAxisTitle(*option.slowed, choice.hasPools) +
                                            " +" + formatDuration(option.addedWait))
                             : Value()});
  }
  const QString rule =
      choice.isJudgedByDemand
          ? Tr::tr("A fabric is enough if it meets the demand within the target.")
          : Tr::tr("A fabric is enough if it keeps %1 of the users and tokens within the target.")
                .arg(formatPercent(keptCeiling));
  return {
      .verdict = fabricVerdict(choice),
      .options = std::move(table),
      .note = rule + ' ' +
              Tr::tr("Tokens are at the ceiling, with no more users than the present design has "
                     "there. Times are at the target's percentile. Only serving is judged, in its "
                     "present layout, with no training beside it."),
      .change = choice.options[choice.cheapest].change,
      .fields = {field("uses_fabric", Value::yesNo(choice.usesFabric))}};
}

std::vector<Chart> tradeOffCharts(const std::vector<ServingCurve>& curves) {
  const Axis ofUser{.title = Tr::tr("Tokens a second for each user")};
  XyPlot output{.x = ofUser, .y = {.unit = Unit::LargeCount}};
  XyPlot price{.x = ofUser, .y = {.unit = Unit::UnitPrice, .logBase = 10}};
  for (int i = 0; i < countOf(curves); ++i) {
    const ServingCurve& curve = curves[i];
    if (curve.points.empty()) continue;
    price.y.currency = curve.cost.currency;
    Series tokens{.name = curves.size() > 1 ? curve.name : QString(), .hue = seriesHue(i)};
    Series costs = tokens;
    for (const LoadPoint& point : curve.points) {
      const QString label = Tr::tr("%1 users").arg(formatNumber(point.users));
      tokens.points.push_back({tokensOfUser(point), point.tokensPerSecond / curve.gpus, label});
      costs.points.push_back({tokensOfUser(point), curve.cost.perMillionTokens(point), label});
    }
    output.series.push_back(std::move(tokens));
    price.series.push_back(std::move(costs));
  }
  return {{"gpu-against-user", Tr::tr("Tokens a second for each GPU"), std::move(output)},
          {"cost-against-user", headline::tokenCost.title(), std::move(price)}};
}

Table tradeOffTable(const std::vector<ServingCurve>& curves) {
  Table table{.columns = {{Tr::tr("Variant"), "variant"},
                          {Tr::tr("Users"), "users"},
                          {Tr::tr("Tokens/s a user"), "tokens_per_s_per_user"},
                          {Tr::tr("Tokens/s a GPU"), "tokens_per_s_per_gpu"},
                          {headline::tokenCost.shortTitle(), headline::tokenCost.spec().key},
                          {Tr::tr("Within target"), "meets_target"}},
              .key = "curves"};
  for (const ServingCurve& curve : curves) {
    for (const LoadPoint& point : curve.points)
      table.add(
          {curve.name, Value::in(Unit::Count, point.users), Value::number(tokensOfUser(point)),
           Value::in(Unit::LargeCount, point.tokensPerSecond / curve.gpus),
           Value::in(Unit::UnitPrice, curve.cost.perMillionTokens(point), curve.cost.currency),
           Value::yesNo(point.meetsTarget())});
  }
  return table;
}

}  // namespace weft
