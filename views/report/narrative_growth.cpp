#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/sizing/sizing.h"
#include "views/report/narrative.h"
#include "views/report/open_points.h"
#include "views/report/phrases.h"

namespace weft::report {
namespace {

/// The same requirements, sized as if the cluster never grew.
struct WithoutGrowth {
  Counts counts;
  std::optional<Money> cost;  ///< empty if there is no such design
};

std::shared_ptr<const WithoutGrowth> sizedWithoutGrowth(const Source& source) {
  if (auto known = source.study().known<WithoutGrowth>()) return known;
  WithoutGrowth result;
  try {
    Scenario scenario = source.scenario();
    scenario.settings.unset(setting::growTo);
    if (scenario.design.isSized) {
      keepHandEdits(scenario.design, sizeDesign(scenario.settings, scenario.catalog));
      const Inventory inventory = uncheckedInventory(scenario, source.cancel());
      result = {inventory.counts, inventory.bom.cost};
    }
  } catch (const InputError&) {
    result = {};
  }
  source.study().remember(std::make_shared<const WithoutGrowth>(result));
  return source.study().known<WithoutGrowth>();
}

QString boughtEarly(const Source& source) {
  constexpr double leastWorthSaying = 0.01;
  const Inventory& inventory = source.inventory();
  const auto alone = sizedWithoutGrowth(source);
  if (!alone->cost) return {};
  const Money early = inventory.bom.cost - *alone->cost;
  if (early <= inventory.bom.cost.scaled(leastWorthSaying))
    return Tr::tr(
        "Next to nothing is bought early: the first phase costs what it would with no plan to "
        "grow.");
  const int upper = inventory.counts.spines + inventory.counts.cores;
  const int needed = alone->counts.spines + alone->counts.cores;
  QString money =
      Tr::tr("In all, the first phase costs %1 more than it would with no plan to grow.")
          .arg(formatMoney(early));
  if (upper <= needed) return money;
  if (needed == 0)
    return paragraphOf(
        {Tr::tr(
             "The first phase buys %1 switches above the leaves, which only the later phases need.")
             .arg(formatCount(upper)),
         money});
  const QString pattern =
      inventory.counts.cores > 0
          ? Tr::tr(
                "The first phase buys %1 spines and cores, where today's GPUs alone would need %2. "
                "Their free ports are kept for the later phases.")
          : Tr::tr(
                "The first phase buys %1 spines, where today's GPUs alone would need %2. Their "
                "free ports are kept for the later phases.");
  return paragraphOf({pattern.arg(formatCount(upper), formatCount(needed)), money});
}

QString cablesMovedLater(const GrowthPlan& plan) {
  qint64 compute = 0;
  qint64 others = 0;
  for (const GrowthPhase& phase : plan.phases) {
    for (const MovedCable& move : phase.moves)
      ++(move.network == Network::Compute ? compute : others);
  }
  if (compute > 0)
    return Tr::tr(
               "As it grows, cables have to be moved: %1 in all, and %2 of them on the compute "
               "network. That needs a maintenance window.")
        .arg(formatCount(compute + others), formatCount(compute));
  return paragraphOf({Tr::tr("No cable of the compute network has to move as the cluster grows."),
                      others > 0 ? counted(others, Tr::tr("On the other networks, %1 cable moves."),
                                           Tr::tr("On the other networks, %1 cables move."))
                                 : QString()});
}

}  // namespace

const GrowthPlan& growthPlanOf(const Source& source) {
  const Study& study = source.study();
  if (!study.known<GrowthPlan>()) {
    GrowthPlan plan{{{.gpus = source.inventory().counts.gpus}}};
    if (source.settings().isSet(setting::growTo))
      plan = planGrowth(source.scenario(), source.cancel());
    study.remember(std::make_shared<const GrowthPlan>(std::move(plan)));
  }
  return *study.known<GrowthPlan>();
}

QStringList boughtForGrowth(const Source& source) {
  const GrowthPlan& plan = growthPlanOf(source);
  if (plan.phases.size() < 2) return {};
  QStringList points{
      Tr::tr("The cluster grows from %1 to %2 GPUs in %3 phases. At today's prices its network "
             "costs %4 in all, of which %5 is due now.")
          .arg(formatCount(plan.phases.front().gpus), formatCount(plan.phases.back().gpus),
               formatCount(countOf(plan.phases)), formatMoney(plan.allPurchases().cost),
               formatMoney(plan.phases.front().purchases.cost)),
      boughtEarly(source), cablesMovedLater(plan)};
  points.removeAll(QString());
  return points;
}

QStringList errorsOfPhases(const Source& source) {
  const GrowthPlan& plan = growthPlanOf(source);
  QStringList points;
  for (int phase = 0; phase < countOf(plan.phases); ++phase) {
    if (const Findings& errors = plan.phases[phase].errors; !errors.empty())
      points << Tr::tr("Phase %1: %2")
                    .arg(QString::number(phase + 1),
                         openPointOf(errors.front(), source.scenario().design).message());
  }
  return points;
}

}  // namespace weft::report
