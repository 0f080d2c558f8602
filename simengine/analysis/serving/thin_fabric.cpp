#include "simengine/analysis/serving/thin_fabric.h"

#include <algorithm>

#include "model/checks/simulation/serving.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/editing/apply_settings.h"
#include "model/sizing/drawn_shape.h"
#include "simengine/workloads/serving/counted_ceiling.h"
#include "simengine/workloads/serving/deployment_planner.h"

namespace weft {
namespace {

constexpr std::array nicShares{1.0, 0.5, 0.25};
constexpr std::array taperFactors{1.0, 2.0, 4.0, 8.0};
constexpr BitRate slowestNic(50e9);

BitRate nicRateOf(const Cluster& cluster) {
  return cluster.nics.empty() ? BitRate() : cluster.nics.front().rate;
}

class FabricThinner {
 public:
  FabricThinner(const Study& present, const CancelToken& cancel)
      : present_(present), cancel_(cancel), demand_(demandOf(present.scenario())) {}

  FabricChoice run() {
    add(present_, {});
    const FabricOption first = choice_.options.front();
    for (const double share : nicShares) {
      if (share < 1 && first.nicRate * share < slowestNic) break;
      for (const double factor : taperFactors) {
        const double taper = first.oversubscription * factor;
        if (share == 1 && factor == 1) continue;
        if (taper > setting::oversubscription.most || !tryThinner(first.nicRate * share, taper))
          break;
      }
    }
    for (int i = 1; i < countOf(choice_.options); ++i) {
      const FabricOption& option = choice_.options[i];
      if (option.isEnough && option.cost.amount() < choice_.options[choice_.cheapest].cost.amount())
        choice_.cheapest = i;
    }
    return std::move(choice_);
  }

 private:
  /// False if a still thinner one is not worth trying.
  bool tryThinner(BitRate nicRate, double taper) {
    std::vector<Assignment> change{{setting::oversubscription.key, QString::number(taper)}};
    if (nicRate != choice_.options.front().nicRate)
      change.push_back(
          {setting::nicRate.key, QString::number(nicRate.value() / setting::nicRate.unitInSi)});
    try {
      Scenario scenario = present_.scenario();
      applySettings(scenario, change);
      const Study thinner(std::move(scenario));
      const Inventory& inventory = thinner.inventory(cancel_);
      // A named server keeps its NICs, and a design without spines has nothing to taper.
      if (nicRateOf(thinner.cluster(cancel_)) != nicRate ||
          (hasErrors(inventory.findings) && !hasErrors(present_.inventory(cancel_).findings)))
        return false;
      if (std::ranges::any_of(choice_.options, [&](const FabricOption& other) {
            return other.nicRate == nicRate && other.cost == inventory.bom.cost;
          }))
        return true;
      add(thinner, std::move(change));
      return choice_.options.back().isEnough;
    } catch (const InputError&) {
      return false;
    }
  }

  void add(const Study& study, std::vector<Assignment> change) {
    const Cluster& cluster = study.cluster(cancel_);
    const Settings& settings = study.settings();
    const Deployment plan = planDeployment(cluster, study.scenario().model, demand_.mix, settings);
    LoadTester tester(serviceOf(cluster, plan, demand_.mix, settings, {}, cancel_), cancel_);
    const bool isPresent = choice_.options.empty();
    FabricOption option{
        .nicRate = nicRateOf(cluster),
        .oversubscription = requirementsOfDrawing(study.scenario())
                                .find(setting::oversubscription)
                                .value_or(settings.get(setting::oversubscription)),
        .change = std::move(change),
        .cost = study.inventory(cancel_).bom.cost,
        .ceiling = countedCeiling(
            tester, onFullFabric(tester.service(), cluster, plan, demand_.mix, settings, cancel_),
            cancel_)};
    if (!isPresent)
      option.ceiling =
          mostUsersUpTo(tester, std::min(option.ceiling, choice_.options.front().ceiling));
    option.tokensAtCeiling = option.ceiling > 0 ? tester.at(option.ceiling).tokensPerSecond : 0;
    const FabricOption& usual = isPresent ? option : choice_.options.front();
    const int ceiling = usual.ceiling;
    // With no more users, only the chance of the run can put a thinner fabric ahead.
    option.tokensAtCeiling = std::min(option.tokensAtCeiling, usual.tokensAtCeiling);
    option.atLoad = demand_.arrivals
                        ? tester.at(*demand_.arrivals)
                        : tester.at(demand_.users.value_or(std::max(1, option.ceiling)));
    // The same batches on each fabric, so that only its own part differs.
    const std::vector<AxisWait> waits = axisWaits(plan, tester.service(), usual.atLoad);
    if (isPresent) {
      usualWaits_ = waits;
      choice_.isJudgedByDemand = demand_.isStated() && option.atLoad.meetsTarget();
      choice_.usesFabric = std::ranges::any_of(tester.service().axes(), &AxisTimes::crossesFabric);
      choice_.hasPools = plan.hasPools();
      choice_.target = tester.service().target;
    }
    option.isEnough = choice_.isJudgedByDemand
                          ? option.atLoad.meetsTarget()
                          : ceiling > 0 && option.ceiling >= keptCeiling * ceiling &&
                                option.tokensAtCeiling >= keptCeiling * usual.tokensAtCeiling;
    const double answer = demand_.mix.meanAnswer();
    for (std::size_t i = 0; i < std::min(waits.size(), usualWaits_.size()); ++i) {
      const Seconds added = waits[i].ofRequest(answer) - usualWaits_[i].ofRequest(answer);
      if (!waits[i].axis.crossesFabric || added <= option.addedWait + microseconds(1)) continue;
      option.slowed = waits[i].axis;
      option.addedWait = added;
    }
    choice_.options.push_back(std::move(option));
  }

  const Study& present_;
  const CancelToken& cancel_;
  Demand demand_;
  std::vector<AxisWait> usualWaits_;
  FabricChoice choice_;
};

}  // namespace

FabricChoice thinnestFabric(const Study& study, const CancelToken& cancel) {
  const Study healthy = study.healthy();
  return FabricThinner(healthy, cancel).run();
}

}  // namespace weft
