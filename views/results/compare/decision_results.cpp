#include "views/results/compare/decision_results.h"

#include <algorithm>
#include <span>

#include "model/core/fine_money.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/compare/decision_text.h"
#include "views/results/compare/key_metrics.h"

namespace weft {
namespace {

Value moneyWithNote(Money money, const QString& note) {
  return Value(money).shownAs(Tr::tr("%1 (%2)").arg(formatMoney(money), note));
}

/// It aligns as the amounts in its column do.
Value wordsAmongMoney(const QString& text) {
  return Value::in(Unit::Money, {}).shownAs(text);
}

/// With as many digits as it takes to see the rows add up.
Value largeSum(const Decision& decision, Money sum, const QString& note = {}) {
  const Money network = decision.offers[decision.leader.value_or(0)].deal().full.network;
  const QString text = formatMoneyAsFineAs(sum, network);
  return Value(sum).shownAs(note.isEmpty() ? text : Tr::tr("%1 (%2)").arg(text, note));
}

Cell networkCell(const Offer& offer) {
  const Deal& deal = offer.deal();
  if (deal.full.network.cents() == 0 && offer.variant->outcome.unpricedLines > 0)
    return wordsAmongMoney(Tr::tr("no price"));
  if (!deal.grows()) return deal.full.network;
  return moneyWithNote(deal.full.network, Tr::tr("%1 now").arg(formatMoney(deal.today.network)));
}

Cell lostTimeCell(const Offer& offer) {
  if (!offer.variant->outcome.runs()) return Value();
  const QString share = lossShareText(offer.lostShare());
  if (!offer.deal().full.gpuTime) return wordsAmongMoney(share);
  return moneyWithNote(offer.lostTime(offer.deal().full), share);
}

Cell deliveryCell(const Offer& offer) {
  const Deal& deal = offer.deal();
  if (!deal.networkWeeks && offer.weeksLate == 0)
    return {wordsAmongMoney(Tr::tr("no date given")), Tone::Muted};
  const QString week =
      Tr::tr("ready in week %1").arg(std::max(deal.networkWeeks, deal.serverWeeks).value_or(0));
  return deal.today.gpuTime ? moneyWithNote(offer.waiting(), week) : wordsAmongMoney(week);
}

Cell wholeCostCell(const Decision& decision, const Offer& offer) {
  if (!offer.variant->outcome.runs()) return Value();
  const Money cost = offer.wholeCost();
  const Tone tone = offer.variant == decision.recommended() ? Tone::Good : Tone::Plain;
  if (offer.scale != 1)
    return {largeSum(decision, cost,
                     Tr::tr("%1 for the same work").arg(formatMoney(offer.weighedCost()))),
            tone};
  const Money more = cost - decision.offers[decision.leader.value_or(0)].weighedCost();
  if (!decision.leader || more.cents() == 0) return {largeSum(decision, cost), tone};
  return largeSum(decision, cost,
                  signedText(more.amount(), formatMoney(more * (more.cents() < 0 ? -1 : 1))));
}

Cell standingCell(const Offer& offer) {
  const Tone untested = offer.standing == Standing::Untested ? Tone::Warning : Tone::Plain;
  return {wordsAmongMoney(standingText(*offer.variant)), offer.contends() ? untested : Tone::Bad};
}

Table tableOfOffers(const Decision& decision, std::span<const Offer> offers) {
  Table table{.columns = {Column()}};
  for (const Offer& offer : offers) table.columns.emplace_back(offer.variant->name);
  const auto add = [&](const QString& title, auto cellOf) {
    std::vector<Cell> cells{title};
    for (const Offer& offer : offers) cells.push_back(cellOf(offer));
    table.add(std::move(cells));
  };
  const int years = offers.front().deal().years;
  const bool grows =
      std::ranges::any_of(decision.offers, [](const Offer& offer) { return offer.deal().grows(); });
  add(grows ? Tr::tr("Network, all phases") : Tr::tr("Network"), networkCell);
  add(Tr::tr("Servers, energy and support"), [&](const Offer& offer) {
    return Cell(largeSum(decision, offer.deal().full.servers + offer.deal().full.running));
  });
  add(Tr::tr("GPU time lost to the network"), lostTimeCell);
  add(Tr::tr("Waiting for delivery"), deliveryCell);
  add(years == 1 ? Tr::tr("Whole cost over one year")
                 : Tr::tr("Whole cost over %1 years").arg(years),
      [&](const Offer& offer) { return wholeCostCell(decision, offer); });
  table.rows.back().kind = Table::RowKind::Total;
  add(Tr::tr("Checks and tests"), standingCell);
  return table;
}

}  // namespace

Table decisionTable(const Decision& decision) {
  return tableOfOffers(decision, decision.offers);
}

Section decisionSection(const Decision& decision) {
  constexpr int mostColumns = 4;
  const int count = countOf(decision.offers);
  const int perTable = ceilDiv(count, ceilDiv(count, mostColumns));
  Section section;
  for (int first = 0; first < count; first += perTable) {
    section.add(tableOfOffers(
        decision, std::span(decision.offers).subspan(first, std::min(perTable, count - first))));
  }
  if (const QStringList turns = turningSentences(decision); !turns.isEmpty()) {
    section.add(Heading{Tr::tr("What would change the answer")});
    section.add(Bullets{turns});
  }
  section.add(Paragraph{decisionBasis(decision), true});
  return section;
}

Metrics offerFields(const Offer& offer) {
  const DealStage& full = offer.deal().full;
  const bool runs = offer.variant->outcome.runs();
  return {field("full_build_cost", full.network),
          field("ownership_cost", full.ownership()),
          field("lost_gpu_time_cost", runs && full.gpuTime ? offer.lostTime(full) : Value()),
          field("waiting_cost", full.gpuTime ? offer.waiting() : Value()),
          field("whole_cost", runs ? offer.wholeCost() : Value()),
          field("whole_cost_for_same_work", runs ? offer.weighedCost() : Value()),
          field("ruled_out", Value::yesNo(!offer.contends()))};
}

}  // namespace weft
