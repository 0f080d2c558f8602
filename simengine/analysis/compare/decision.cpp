#include "simengine/analysis/compare/decision.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "simengine/analysis/acceptance/score.h"
#include "simengine/analysis/training/prediction_range.h"

namespace weft {
namespace {

void weighPrices(Lead& lead, const Offer& leader, const Offer& other) {
  std::map<QString, OpenPrice> net;
  for (const Offer* offer : {&leader, &other}) {
    const double weight = offer == &leader ? offer->scale : -offer->scale;
    for (const auto& [id, price] : offer->deal().openPrices) {
      OpenPrice& sum = net[id];
      sum.name = price.name;
      sum.estimated += price.estimated * weight;
      sum.unpriced += price.unpriced * weight;
    }
  }
  std::vector<OpenPrice> differing;
  double squares = 0;
  for (const auto& [id, price] : net) {
    if (price.unpriced > 0) lead.missing << price.name;
    if (std::abs(price.estimated) >= 1) differing.push_back(price);
    squares += price.estimated * price.estimated;
  }
  std::ranges::stable_sort(differing, std::greater(),
                           [](const OpenPrice& price) { return std::abs(price.estimated); });
  for (const OpenPrice& price : differing) lead.estimated << price.name;
  lead.priceDoubt = leader.deal().money(std::sqrt(squares) * estimatedPriceDoubt);
}

/// As a share of the GPUs' time.
double doubtOfLoss(const Offer& leader, const Offer& other) {
  double share = (1 - leader.trainingShare) * std::abs(leader.servingLoss - other.servingLoss) *
                 servingDifferenceDoubt;
  if (leader.deal().gpu != other.deal().gpu)
    share += (1 - leader.trainingShare) * servingDifferenceDoubt *
             std::abs(leader.scale - other.scale) / std::max(leader.scale, other.scale);
  const auto& ours = leader.variant->study.simulation().training;
  const auto& theirs = other.variant->study.simulation().training;
  if (ours && theirs)
    share += leader.trainingShare *
             (doubtOfDifference(*ours, *theirs) / std::max(ours->completion, theirs->completion));
  return share;
}

Lead leadOver(const Offer& leader, const Offer& other, int place) {
  const Deal& deal = leader.deal();
  Lead lead{.over = place,
            .gap = other.weighedCost() - leader.weighedCost(),
            .deliveryDoubt = deal.money(0)};
  lead.isNegligible = lead.gap <= deal.full.network.scaled(negligibleLead);
  weighPrices(lead, leader, other);
  const double doubt = doubtOfLoss(leader, other);
  // Between unlike clusters the prediction scales the whole cost, and not only the GPUs' time.
  const bool areAlike = deal.gpu == other.deal().gpu && deal.today.gpus == other.deal().today.gpus;
  lead.timeDoubt = deal.money(doubt * (areAlike ? deal.full.gpuTime.value_or(Money()).amount()
                                                : leader.weighedCost().amount()));
  if (!deal.networkWeeks && other.weeksLate > leader.weeksLate)
    lead.deliveryDoubt = other.weekOfWaiting() * (other.weeksLate - leader.weeksLate);
  const bool losesMore =
      leader.lostShare() > other.lostShare() + doubt || leader.weeksLate > other.weeksLate;
  if (!deal.full.gpuTime && losesMore && !lead.missing.contains(deal.server))
    lead.missing.prepend(deal.server);
  return lead;
}

/// The nearest price, within a factor of ten of the present one, at which two offers cost the same.
std::optional<TurningPoints::HourPrice> turningHourPrice(const Decision& decision,
                                                         const Offer& leader) {
  constexpr double mostFactor = 10;
  const Money worth = leader.deal().full.gpuTime.value_or(Money());
  const auto ofTime = [](const Offer& offer) {
    return (offer.lostTime(offer.deal().full) + offer.waiting()).amount() * offer.scale;
  };
  std::optional<TurningPoints::HourPrice> nearest;
  double least = std::log(mostFactor);
  for (const Lead& lead : decision.leads) {
    const Offer& other = decision.offers[lead.over];
    const double more = ofTime(leader) - ofTime(other);
    if (lead.isNegligible || more == 0 || worth.cents() == 0 ||
        other.deal().gpu != leader.deal().gpu)
      continue;
    const double factor = 1 + lead.gap.amount() / more;
    if (factor <= 0 || std::abs(std::log(factor)) >= least) continue;
    least = std::abs(std::log(factor));
    nearest = {lead.over, worth.amount() / leader.deal().gpuHours() * factor, more > 0};
  }
  return nearest;
}

template <class Admits, class Cost>
std::optional<int> cheapestOffer(const std::vector<Offer>& offers, Admits admits, Cost cost) {
  std::optional<int> best;
  for (int i = 0; i < countOf(offers); ++i) {
    if (std::invoke(admits, offers[i]) &&
        (!best || std::invoke(cost, offers[i]) < std::invoke(cost, offers[*best])))
      best = i;
  }
  return best;
}

int failedTestsOf(const ComparedVariant& variant) {
  return variant.acceptance ? countOf(scoreOf(*variant.acceptance, variant.study.settings()).failed)
                            : 0;
}

TurningPoints turningPoints(const Decision& decision) {
  constexpr double mostWeeks = 52;
  const std::vector<Offer>& offers = decision.offers;
  TurningPoints turns;
  turns.ifMended = cheapestOffer(
      offers,
      [&](const Offer& offer) {
        return !offer.contends() && offer.variant->outcome.runs() &&
               (!decision.leader || offer.weighedCost() < offers[*decision.leader].weighedCost());
      },
      [&](const Offer& offer) {
        return std::pair(decision.leader ? 0 : failedTestsOf(*offer.variant),
                         offer.weighedCost().cents());
      });
  if (!decision.leader || decision.leads.empty()) return turns;
  const Offer& leader = offers[*decision.leader];
  turns.hourPrice = turningHourPrice(decision, leader);
  const auto today = cheapestOffer(offers, &Offer::contends, &Offer::weighedCostToday);
  if (today && offers[*today].weighedCostToday() < leader.weighedCostToday())
    turns.withoutGrowth = today;
  const double week = leader.weekOfWaiting().amount() * leader.scale;
  if (const double gap = decision.leads.front().gap.amount(); gap > 0 && gap < week * mostWeeks)
    turns.weeksOfDelay = static_cast<int>(gap / week) + 1;
  return turns;
}

}  // namespace

const ComparedVariant* Decision::recommended() const {
  if (!leader || offers[*leader].standing != Standing::Sound || !ties().empty()) return nullptr;
  return offers[*leader].variant;
}

std::vector<Lead> Decision::ties() const {
  std::vector<Lead> open = leads;
  std::erase_if(open, std::mem_fn(&Lead::holds));
  return open;
}

Decision decide(const Comparison& comparison) {
  Decision decision{.offers = offersIn(comparison)};
  const std::vector<Offer>& offers = decision.offers;
  decision.leader = cheapestOffer(offers, &Offer::contends, &Offer::weighedCost);
  for (int i = 0; decision.leader && i < countOf(offers); ++i) {
    if (i != *decision.leader && offers[i].contends())
      decision.leads.push_back(leadOver(offers[*decision.leader], offers[i], i));
  }
  std::ranges::stable_sort(decision.leads, {}, &Lead::gap);
  decision.turns = turningPoints(decision);
  return decision;
}

void testContenders(Comparison& comparison, const CancelToken& cancel) {
  for (bool hasTested = true; hasTested;) {
    const Decision decision = decide(comparison);
    if (!decision.leader) return;
    std::vector<int> places{*decision.leader};
    for (const Lead& tie : decision.ties()) places.push_back(tie.over);
    hasTested = false;
    for (const int place : places) {
      ComparedVariant& variant = comparison.variants[place];
      if (variant.acceptance) continue;
      variant.acceptance = acceptanceIfQuick(variant.study, cancel);
      hasTested = hasTested || variant.acceptance;
    }
  }
}

}  // namespace weft
