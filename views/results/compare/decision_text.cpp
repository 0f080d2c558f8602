#include "views/results/compare/decision_text.h"

#include <algorithm>

#include "model/catalog/catalog_words.h"
#include "model/core/fine_money.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/language.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "views/results/acceptance/acceptance_score.h"

namespace weft {
namespace {

/// In quotes if it could run into the sentence.
QString nameInText(const Offer& offer) {
  const QString& name = offer.variant->name;
  return name.contains(' ') ? Tr::tr("“%1”").arg(name) : name;
}

QString offerName(const Decision& decision, int place) {
  return nameInText(decision.offers[place]);
}

/// Those that weigh most in `tie`, and one more for each other offer that is as near.
QString partsToAskFor(const Decision& decision, const Lead& tie, QStringList Lead::*open) {
  constexpr int mostOfOneTie = 3;
  constexpr int mostParts = 6;
  QStringList parts = tie.*open;
  parts.removeDuplicates();
  parts = parts.mid(0, mostOfOneTie);
  for (const Lead& other : decision.ties()) {
    // What two ties share is the leader's.
    const auto isOwn = [&](const QString& part) {
      return !(tie.*open).contains(part) && !parts.contains(part);
    };
    const auto own = std::ranges::find_if(other.*open, isOwn);
    if (own != (other.*open).end() && parts.size() < mostParts) parts << *own;
  }
  for (QString& part : parts) part = catalogText(part);
  return parts.join(writesChinese() ? "；" : "; ");
}

bool weighsUnlikeClusters(const Decision& decision) {
  return std::ranges::any_of(decision.offers, [](const Offer& offer) {
    return offer.variant->outcome.runs() && offer.scale != 1;
  });
}

QString whatToAskFor(const Decision& decision, const Offer& leader, const Lead& tie) {
  if (!tie.missing.isEmpty())
    return Tr::tr("A price is missing that could reverse the order. Ask for the price of: %1.")
        .arg(partsToAskFor(decision, tie, &Lead::missing));
  if (tie.isNegligible && tie.doubt() <= leader.deal().full.network.scaled(negligibleLead)) {
    const Offer& other = decision.offers[tie.over];
    const Money more = other.deal().today.network - leader.deal().today.network;
    const Money deferred = more * (more.cents() < 0 ? -1 : 1);
    QString same = Tr::tr("They cost practically the same.");
    if (!leader.deal().grows() || deferred <= leader.deal().full.network.scaled(negligibleLead))
      return same;
    return same + ' ' +
           Tr::tr("With %1, %2 less is due now.")
               .arg(nameInText(more.cents() < 0 ? other : leader), formatMoney(deferred));
  }
  const QString gap = Tr::tr("%1 costs %2 less than %3 in all, but that gap may be off by %4.")
                          .arg(nameInText(leader), formatMoney(tie.gap),
                               offerName(decision, tie.over), formatMoney(tie.doubt())) +
                      ' ';
  if (tie.deliveryDoubt > std::max(tie.priceDoubt, tie.timeDoubt))
    return gap + Tr::tr("Ask for the delivery time of %1.").arg(nameInText(leader));
  QStringList asks;
  if (tie.timeDoubt >= tie.gap || tie.estimated.isEmpty())
    asks << Tr::tr(
        "The difference lies within the range of the prediction: ask for a measured run.");
  if (!tie.estimated.isEmpty())
    asks << Tr::tr("The gap rests on estimated prices. To decide, ask for a firm price of: %1.")
                .arg(partsToAskFor(decision, tie, &Lead::estimated));
  return gap + asks.join(' ');
}

QString reasonToChoose(const Decision& decision, const Offer& leader) {
  const QString name = nameInText(leader);
  if (decision.leads.empty())
    return (decision.offers.size() == 1
                ? Tr::tr("%1 has no open error and fails no acceptance test.")
                : Tr::tr("Choose %1. It is the only option that fails no check or test."))
        .arg(name);
  const Lead& nearest = decision.leads.front();
  QString text =
      (weighsUnlikeClusters(decision)
           ? Tr::tr("Choose %1. Of the options that pass, it costs least for the same work: %2 "
                    "in all, which is %3 less than %4.")
           : Tr::tr("Choose %1. Of the options that pass, it costs least: %2 in all, which is %3 "
                    "less than %4."))
          .arg(name, formatMoneyAsFineAs(leader.weighedCost(), leader.deal().full.network),
               formatMoney(nearest.gap), offerName(decision, nearest.over));
  if (nearest.doubt().cents() > 0)
    text += ' ' + Tr::tr("That lead may be off by %1.").arg(formatMoney(nearest.doubt()));
  return text;
}

QString priceTurn(const Decision& decision, const Lead& lead) {
  const Offer& other = decision.offers[lead.over];
  const Money cut = other.deal().money(lead.gap.amount() / other.scale);
  const Money network = other.deal().full.network;
  if (cut >= network)
    return Tr::tr("No discount on its network would put %1 first.").arg(nameInText(other));
  return Tr::tr("%1 draws level if its network costs %2 less, a discount of %3.")
      .arg(nameInText(other), formatMoney(cut), formatPercent(cut.amount() / network.amount()));
}

QString mendingTurn(const Decision& decision, const Offer& failing) {
  if (!decision.leader)
    return Tr::tr("%1 comes nearest to passing, and is the one to revise first.")
        .arg(nameInText(failing));
  return Tr::tr(
             "%1 would cost %2 less, but is ruled out. It would lead if its fault could be "
             "remedied for less than that.")
      .arg(nameInText(failing),
           formatMoney(decision.offers[*decision.leader].weighedCost() - failing.weighedCost()));
}

}  // namespace

QString standingText(const ComparedVariant& variant) {
  switch (standingOf(variant)) {
    case Standing::Sound:
      return scoreOf(*variant.acceptance, variant.study.settings()).passesAll()
                 ? Tr::tr("Passes all")
                 : Tr::tr("Passes all that can run");
    case Standing::Untested:
      return Tr::tr("Not tested");
    case Standing::HasError:
      if (variant.outcome.lacksMemory()) return Tr::tr("The job does not fit in GPU memory");
      return variant.outcome.problem ? Tr::tr("Has an open error") : Tr::tr("Runs no workload");
    case Standing::HasLaterError:
      return Tr::tr("Error in a later phase");
    case Standing::MissesDemand:
      return Tr::tr("Misses the serving demand");
    case Standing::FailsTests:
      break;
  }
  QStringList tests;
  for (const AcceptanceTest test : scoreOf(*variant.acceptance, variant.study.settings()).failed)
    tests << testTitle(test);
  return Tr::tr("Fails: %1").arg(tests.join(writesChinese() ? "、" : ", "));
}

QString decisionText(const Decision& decision) {
  if (!decision.leader)
    return Tr::tr("No option can be recommended: none passes every check and test.");
  const Offer& leader = decision.offers[*decision.leader];
  const std::vector<Lead> ties = decision.ties();
  QStringList sentences;
  if (!ties.empty()) {
    QStringList others;
    for (int place = 0; place < countOf(decision.offers); ++place) {
      if (place == decision.leader || std::ranges::count(ties, place, &Lead::over) > 0)
        others << offerName(decision, place);
    }
    const QString last = others.takeLast();
    // A tie that a price or a date could break says more than one that is a trifle.
    const auto open = std::ranges::find(ties, false, &Lead::isNegligible);
    sentences << Tr::tr("The offers %1 and %2 cannot be told apart.")
                     .arg(others.join(writesChinese() ? "、" : ", "), last)
              << whatToAskFor(decision, leader, open != ties.end() ? *open : ties.front());
  }
  if (leader.standing == Standing::Untested) {
    sentences << Tr::tr(
                     "%1 costs least, but is not recommended until it has passed the "
                     "acceptance tests, which have not been run.")
                     .arg(nameInText(leader));
  } else if (ties.empty()) {
    sentences << reasonToChoose(decision, leader);
  }
  if (const auto cheaper = decision.turns.ifMended)
    sentences << Tr::tr("%1 is cheaper, but is ruled out (%2).")
                     .arg(offerName(decision, *cheaper),
                          standingText(*decision.offers[*cheaper].variant));
  return withoutChineseGaps(sentences.join(' '));
}

QStringList turningSentences(const Decision& decision) {
  const TurningPoints& turns = decision.turns;
  QStringList sentences;
  if (decision.leader && !decision.leads.empty()) {
    const Offer& leader = decision.offers[*decision.leader];
    const Lead& nearest = decision.leads.front();
    if (!nearest.isNegligible) sentences << priceTurn(decision, nearest);
    if (turns.withoutGrowth)
      sentences << Tr::tr("If the cluster never grows, %1 costs least.")
                       .arg(offerName(decision, *turns.withoutGrowth));
    if (const auto& turn = turns.hourPrice) {
      sentences << (turn->isAbove ? Tr::tr("If a GPU-hour is worth more than %1, %2 costs less.")
                                  : Tr::tr("If a GPU-hour is worth less than %1, %2 costs less."))
                       .arg(Value::in(Unit::UnitPrice, turn->price,
                                      leader.deal().today.network.currency())
                                .text(),
                            offerName(decision, turn->offer));
    }
    if (const auto weeks = turns.weeksOfDelay) {
      sentences << (*weeks == 1
                        ? Tr::tr("If %1 keeps the GPUs waiting for %2 more week, %3 costs less.")
                        : Tr::tr("If %1 keeps the GPUs waiting for %2 more weeks, %3 costs less."))
                       .arg(nameInText(leader), formatCount(*weeks),
                            offerName(decision, nearest.over));
    }
  }
  if (turns.ifMended) sentences << mendingTurn(decision, decision.offers[*turns.ifMended]);
  if (sentences.isEmpty() && decision.recommended() != nullptr && decision.offers.size() > 1)
    sentences << Tr::tr("Another option would have to pass every check and test, and cost less.");
  return sentences;
}

QString decisionBasis(const Decision& decision) {
  const Offer& first = decision.offers[decision.leader.value_or(0)];
  const Deal& deal = first.deal();
  const auto any = [&](auto holds) {
    return std::ranges::any_of(decision.offers,
                               [&](const Offer& offer) { return holds(offer.deal()); });
  };
  const auto anyPrice = [&](double OpenPrice::*part) {
    return any([&](const Deal& one) {
      return std::ranges::any_of(one.openPrices,
                                 [&](const auto& entry) { return entry.second.*part > 0; });
    });
  };
  QStringList sentences;
  if (deal.full.gpuTime && deal.full.gpus > 0) {
    sentences << (first.variant->study.settings().isSet(setting::gpuHourPrice)
                      ? Tr::tr("A GPU-hour is worth %1, as given.")
                      : Tr::tr(
                            "A GPU-hour is worth %1: the servers' price, spread over the years."))
                     .arg(Value::in(Unit::UnitPrice, deal.full.gpuTime->amount() / deal.gpuHours(),
                                    deal.today.network.currency())
                              .text());
  } else {
    sentences << Tr::tr("Lost GPU time is not in the cost, because the servers have no price.");
  }
  sentences << Tr::tr(
      "The GPUs are taken as busy all year, and times are predicted by simulation.");
  if (first.trainingShare > 0 && first.trainingShare < 1)
    sentences << Tr::tr("Training is taken to have %1% of the GPUs' time, and serving the rest.")
                     .arg(qRound(first.trainingShare * 100));
  if (const auto& job = first.variant->outcome.training; job && !job->isChecked)
    sentences << Tr::tr("The job's time has not been checked against measurements.");
  sentences << (first.variant->study.scenario().prices.billsOwnLines()
                    ? Tr::tr("The quoted services count with the network. Tax and interest are not "
                             "included.")
                    : Tr::tr("Tax, freight and interest are not included."));
  if (any(std::mem_fn(&Deal::grows)))
    sentences << Tr::tr(
        "Every phase counts for all the years, at today's prices. Speed and tests are those of the "
        "first phase.");
  if (weighsUnlikeClusters(decision))
    sentences << Tr::tr(
        "The clusters differ in their GPUs, so each cost is scaled to the work of the largest.");
  if (anyPrice(&OpenPrice::estimated))
    sentences << Tr::tr("Estimated prices are each taken as good to ±%1%.")
                     .arg(qRound(estimatedPriceDoubt * 100));
  if (anyPrice(&OpenPrice::unpriced)) sentences << Tr::tr("Parts with no price are left out.");
  return withoutChineseGaps(sentences.join(' '));
}

}  // namespace weft
