#include <algorithm>
#include <set>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/quote/wording.h"
#include "views/report/design_pictures.h"
#include "views/report/narrative.h"
#include "views/report/option_tables.h"
#include "views/report/phrases.h"
#include "views/report/quote/quote_documents.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/report/slides/slide_maker.h"
#include "views/report/slides/subjects.h"
#include "views/results/compare/decision_results.h"
#include "views/results/compare/decision_text.h"
#include "views/results/purchasing/bill_results.h"

namespace weft::report {
namespace {

QString decisionTitle(const Source& source, const Decision& decision) {
  // The author's own advice may differ from what the figures support.
  if (source.settings().isSet(setting::recommendation)) return Tr::tr("Our recommendation");
  if (const ComparedVariant* chosen = decision.recommended())
    return Tr::tr("We recommend “%1”").arg(chosen->name);
  if (!decision.leader) return Tr::tr("No option can be recommended yet");
  std::set<int> places{*decision.leader};
  for (const Lead& tie : decision.ties()) places.insert(tie.over);
  QStringList names;
  for (const int place : places) names << decision.offers[place].variant->name;
  if (names.size() == 1)
    return Tr::tr("“%1” costs least, but is not tested yet").arg(names.front());
  return names.size() == 2
             ? Tr::tr("“%1” and “%2” cannot be told apart yet").arg(names[0], names[1])
             : Tr::tr("%1 options cannot be told apart yet").arg(names.size());
}

/// With a row for each offer, where there are too many for columns.
Table optionsTable(const Decision& decision) {
  constexpr int mostColumns = 5;
  Table table = decisionTable(decision).forPeople();
  if (countOf(decision.offers) <= mostColumns) return table;
  Table turned{{Column()}};
  for (const Table::Row& row : table.rows) turned.columns.emplace_back(row.text(0));
  for (int offer = 1; offer < countOf(table.columns); ++offer) {
    std::vector<Cell> cells{table.columns[offer].title};
    for (const Table::Row& row : table.rows) cells.push_back(row.cells.at(offer));
    turned.add(std::move(cells));
  }
  return turned;
}

Table quoteSummary(const Quote& quote) {
  Table table{{Tr::tr("Quotation %1").arg(quote.reference()), Tr::tr("Amount")}};
  // Phases of the total have the same groups.
  std::vector<std::pair<QString, QuoteSum>> sums;
  for (const QuotePhase& phase : quote.phases) {
    if (!phase.isInTotal) continue;
    for (const QuoteGroup& group : phase.groups) {
      auto sum = std::ranges::find(sums, group.title, &std::pair<QString, QuoteSum>::first);
      if (sum == sums.end()) {
        sums.emplace_back(group.title, group);
      } else {
        sum->second += group;
      }
    }
  }
  const auto cellOf = [](std::optional<Money> amount, const QuoteSum& sum) {
    if (!amount) return Value::in(Unit::Money, {}).shownAs(onRequest());
    const Value exact = Value::exact(*amount);
    return sum.estimated.cents() == 0 ? exact : exact.shownAs("≈ " + exact.text());
  };
  const QuoteTotals& totals = quote.totals;
  for (const auto& [title, sum] : sums) table.add({title, cellOf(sum.amount(), sum)});
  if (quote.taxRate > 0) {
    table.addTotal({Tr::tr("Total before tax"), cellOf(totals.net, totals)});
    table.add({quote.taxLabel(), cellOf(totals.tax, totals)});
  }
  table.addTotal({totalTitle(quote), cellOf(totals.gross, totals)});
  return table;
}

/// It says where the figure is not firm.
QString amountOf(const Bom& bom) {
  const QString cost = formatMoney(bom.cost);
  if (bom.unpricedLines() > 0) return Tr::tr("more than %1").arg(cost);
  return bom.hasEstimates() ? Tr::tr("an estimated %1").arg(cost) : cost;
}

QString markedAmount(const Bom& bom) {
  return (bom.unpricedLines() > 0 ? "> " : bom.hasEstimates() ? "≈ " : "") + formatMoney(bom.cost);
}

QString titleAmount(const Bom& bom) {
  return bom.unpricedLines() > 0 ? amountOf(bom) : markedAmount(bom);
}

}  // namespace

std::optional<Slide> optionsSlide(const Source& source) {
  if (!showsOptions(source)) return {};
  const std::vector<ComparedVariant>& variants = source.comparison()->variants;
  const bool grows = std::ranges::any_of(variants, &Deal::grows, &ComparedVariant::deal);
  const auto costOf = [](const ComparedVariant& one) {
    return one.study.inventory().bom.cost.cents();
  };
  const auto [cheapest, dearest] = std::ranges::minmax_element(variants, {}, costOf);
  Slide slide = titledSlide(costOf(*cheapest) == 0
                                ? Tr::tr("%1 ways to build it").arg(countOf(variants))
                                : (grows ? Tr::tr("%1 ways to build it, from %2 to %3 on day one")
                                         : Tr::tr("%1 ways to build it, from %2 to %3"))
                                      .arg(formatCount(countOf(variants)),
                                           titleAmount(cheapest->study.inventory().bom),
                                           titleAmount(dearest->study.inventory().bom)));
  Section hardware;
  addOptionHardware(hardware, *source.comparison());
  SlideArea area(slide);
  int left = countOf(hardware.items);
  const bool isOneTable = left == 1;
  for (const Item& item : hardware.items) {
    if (const auto* table = std::get_if<Table>(&item))
      area.addTable(*table, isOneTable ? 0.5 : 1.0 / left);
    --left;
  }
  if (!isOneTable || leavesOut(source.settings(), ReportPart::Bom)) return slide;
  Stacks costs;
  for (const ComparedVariant& variant : variants) {
    const Bom& bom = variant.study.inventory().bom;
    costs.push_back(costStack(Tr::tr("%1 (%2)").arg(variant.name, markedAmount(bom)), bom));
  }
  area.addChart(
      grows ? Tr::tr("What the network costs on day one") : Tr::tr("What the network costs"),
      std::move(costs));
  return slide;
}

std::optional<Slide> decisionSlide(const Source& source) {
  if (!showsOptions(source)) return {};
  const Decision decision = decide(*source.comparison());
  Slide slide = titledSlide(decisionTitle(source, decision));
  SlideArea area(slide);
  area.addFootnote(decisionBasis(decision));
  area.addCallout(recommendationAmongVariants(source), 0.3);
  area.addTable(optionsTable(decision));
  return slide;
}

std::optional<Slide> moneySlide(const Source& source) {
  const Bom& bom = source.inventory().bom;
  if (bom.cost.cents() == 0) return {};
  const Quote quote = quoteOf(source);
  Slide slide = titledSlide((quote.phases.size() > 1 ? Tr::tr("The network costs %1 on day one")
                                                     : Tr::tr("The network costs %1"))
                                .arg(amountOf(bom)));
  SlideArea area(slide);
  // The quotation may hold more than the title's network on day one.
  area.addFootnote(paragraphOf(QStringList{scopeOf(quote)} + notesOnTotal(quote)));
  area.takeLeft(0.5).addChart(Tr::tr("Where the money goes, without the servers"),
                              {Stack{.parts = costByNetwork(bom)}});
  area.addTable(quoteSummary(quote));
  return slide;
}

std::optional<Slide> growthSlide(const Source& source) {
  const GrowthPlan& plan = growthPlanOf(source);
  if (plan.phases.size() < 2) return {};
  const Bom all = plan.allPurchases();
  Slide slide = titledSlide(Tr::tr("Grown to %1 GPUs, the network costs %2 in all")
                                .arg(formatCount(plan.phases.back().gpus), amountOf(all)));
  SlideArea area(slide);
  area.addFootnote(Tr::tr("At today's prices, %1.").arg(all.leftOut()));
  SlideArea left = area.takeLeft(0.6);
  Table phases{
      {Tr::tr("Phase"), Tr::tr("GPUs"), Tr::tr("Racks"), Tr::tr("IT load"), Tr::tr("To buy")}};
  Stacks stacks;
  for (const GrowthPhase& phase : plan.phases) {
    const QString title = Tr::tr("Phase %1").arg(countOf(stacks) + 1);
    phases.add({title, Value::count(phase.gpus), Value::count(phase.racks), phase.power,
                phase.purchases.cost});
    stacks.push_back(costStack(title, phase.purchases));
  }
  left.addTable(phases, plan.phases.size() > 3 ? 0.45 : 0.3);
  left.addChart(Tr::tr("What each phase buys"), std::move(stacks));
  area.addBullets(boughtForGrowth(source) + errorsOfPhases(source));
  return slide;
}

}  // namespace weft::report
