#include "simengine/analysis/compare/offer.h"

#include <algorithm>

#include "model/design/workloads.h"
#include "simengine/analysis/acceptance/score.h"

namespace weft {
namespace {

/// Jobs in a second with a perfect fabric, and users at once. Zero where that does not run.
struct Pace {
  double jobs = 0;
  double users = 0;
};

Pace bestPaceOfSameGpus(const Comparison& comparison, const Deal& deal) {
  Pace best;
  for (const ComparedVariant& other : comparison.variants) {
    if (other.deal.gpu != deal.gpu || other.deal.today.gpus != deal.today.gpus) continue;
    if (const auto& job = other.outcome.training; job && job->fabricLoss < 1)
      best.jobs = std::max(best.jobs, 1 / (job->completion.value() * (1 - job->fabricLoss)));
    best.users = std::max<double>(best.users, other.outcome.ceiling());
  }
  return best;
}

double trainingShareOf(const ComparedVariant& variant) {
  if (!variant.outcome.training) return 0;
  if (!variant.outcome.serving) return 1;
  const Settings& settings = variant.study.settings();
  if (workloadOf(settings) != WorkloadChoice::Both) return 0.5;  // by turns
  const int gpus = variant.outcome.gpus;
  return std::max(0.0, 1 - 1.0 * gpusForServing(settings, gpus) / gpus);
}

/// Then room for more users is not work that anybody asked for.
bool hasStatedDemand(const Settings& settings) {
  return settings.isSet(setting::concurrency) || settings.isSet(setting::arrivalRate) ||
         settings.isSet(setting::requestFile);
}

/// The week from which GPUs could work if the network were there.
std::optional<int> earliestStart(const Comparison& comparison) {
  std::optional<int> servers;
  std::optional<int> networks;
  const auto lower = [](std::optional<int>& least, std::optional<int> weeks) {
    if (weeks && (!least || weeks < least)) least = weeks;
  };
  for (const ComparedVariant& variant : comparison.variants) {
    lower(servers, variant.deal.serverWeeks);
    lower(networks, variant.deal.networkWeeks);
  }
  return servers ? servers : networks;
}

Money costOfStage(const Offer& offer, const DealStage& stage) {
  return stage.ownership() + stage.servers + offer.lostTime(stage) + offer.waiting();
}

}  // namespace

Standing standingOf(const ComparedVariant& variant) {
  if (!variant.outcome.isBuildable()) return Standing::HasError;
  if (variant.deal.laterError) return Standing::HasLaterError;
  // A test that has nothing to run on, as within one rack, does not count against a design.
  if (variant.acceptance && !scoreOf(*variant.acceptance, variant.study.settings()).failed.empty())
    return Standing::FailsTests;
  if (variant.outcome.serving && !variant.outcome.serving->meetsDemand)
    return Standing::MissesDemand;
  return variant.acceptance ? Standing::Sound : Standing::Untested;
}

Money Offer::lostTime(const DealStage& stage) const {
  return deal().money(stage.gpuTime.value_or(Money()).amount() * lostShare());
}

Money Offer::weekOfWaiting() const {
  constexpr double weeksInYear = 365.0 / 7;
  return deal().money(deal().today.gpuTime.value_or(Money()).amount() / deal().years / weeksInYear);
}

Money Offer::wholeCost() const {
  return costOfStage(*this, deal().full);
}

Money Offer::weighedCost() const {
  return deal().money(wholeCost().amount() * scale);
}

Money Offer::weighedCostToday() const {
  // Made as large as the full build, so that clusters that start at different sizes compare.
  const double grown = deal().grows() ? 1.0 * deal().full.gpus / deal().today.gpus : 1;
  return deal().money(costOfStage(*this, deal().today).amount() * scale * grown);
}

std::vector<Offer> offersIn(const Comparison& comparison) {
  const std::optional<int> start = earliestStart(comparison);
  std::vector<Offer> offers;
  std::vector<Pace> fullPaces;
  Pace most;
  for (const ComparedVariant& variant : comparison.variants) {
    const Deal& deal = variant.deal;
    const Pace best = bestPaceOfSameGpus(comparison, deal);
    Offer offer{.variant = &variant,
                .standing = standingOf(variant),
                .trainingShare = trainingShareOf(variant)};
    if (variant.outcome.training && best.jobs > 0)
      offer.trainingLoss =
          std::max(0.0, 1 - 1 / (variant.outcome.completion().value() * best.jobs));
    if (variant.outcome.serving && best.users > 0)
      offer.servingLoss = 1 - variant.outcome.ceiling() / best.users;
    if (const auto ready = std::max(deal.networkWeeks, deal.serverWeeks); ready && start)
      offer.weeksLate = std::max(0, *ready - *start);
    offers.push_back(offer);
    const double grown = deal.grows() ? 1.0 * deal.full.gpus / deal.today.gpus : 1;
    fullPaces.push_back({best.jobs * grown, best.users * grown});
    most = {std::max(most.jobs, best.jobs * grown), std::max(most.users, best.users * grown)};
  }
  for (std::size_t i = 0; i < offers.size(); ++i) {
    const auto more = [](double largest, double own) { return own > 0 ? largest / own - 1 : 0; };
    Offer& offer = offers[i];
    offer.scale += offer.trainingShare * more(most.jobs, fullPaces[i].jobs);
    if (!hasStatedDemand(offer.variant->study.settings()))
      offer.scale += (1 - offer.trainingShare) * more(most.users, fullPaces[i].users);
  }
  return offers;
}

}  // namespace weft
