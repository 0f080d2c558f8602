#include "views/results/quote/offer_results.h"

#include "model/core/tr.h"
#include "model/quote/wording.h"

namespace weft {
namespace {

Value offered(const std::optional<Money>& money, bool isEstimate = false) {
  if (!money) return Value::in(Unit::ExactMoney, {}).shownAs(onRequest());
  return Value::exact(*money).shownAs((isEstimate ? "≈ " : "") + formatAmount(*money));
}

Value differenceCell(const std::optional<Money>& money) {
  if (!money) return Value::in(Unit::ExactMoney, {}).shownAs({});
  return Value::exact(*money).shownAs((money->cents() > 0 ? "+" : "") + formatAmount(*money));
}

/// Words that line up with the figures of their column.
Value amongFigures(const QString& text) {
  return Value::number(0).shownAs(text);
}

QString amountHeading(const Quote& quote) {
  return Tr::tr("Amount (%1)").arg(quote.currency.code());
}

Table lineTable(const Quote& quote) {
  return {.columns = {Tr::tr("Item"), Tr::tr("Ordering code"), Tr::tr("Description"),
                      Tr::tr("Quantity"), Tr::tr("Unit price (%1)").arg(quote.currency.code()),
                      amountHeading(quote)}};
}

void addGroupsOf(Table& table, const QuotePhase& phase) {
  for (const QuoteGroup& group : phase.groups) {
    table.addGroup(
        {QString::number(group.number), {}, group.title, {}, {}, offered(group.amount())});
    for (const QuoteLine& line : group.lines) {
      table.add({line.number, line.code, line.description, Value::count(line.quantity),
                 offered(line.unitPrice, line.isEstimate), offered(line.amount())});
    }
  }
}

void addPhase(Section& section, const Quote& quote, const QuotePhase& phase, const QString& title) {
  Table table = lineTable(quote);
  addGroupsOf(table, phase);
  const auto addTotal = [&](const QString& words, const QuoteSum& sum) {
    table.addTotal({{}, {}, withUnpriced(words, sum), {}, {}, offered(sum.amount())});
  };
  addTotal(quote.phases.size() > 1 ? Tr::tr("Phase %1, before tax").arg(phase.number)
                                   : Tr::tr("Total before tax"),
           phase);
  // The last figure above the signatures is the one that is signed for.
  if (quote.holdsSeveralPhases() && &phase == &quote.phases.back())
    addTotal(Tr::tr("All phases, before tax"), quote.totals);
  section.add(Heading{title});
  section.add(std::move(table));
}

}  // namespace

Table offerSummary(const Quote& quote) {
  Table table{.columns = {Tr::tr("Summary"), amountHeading(quote)}};
  const auto add = [&](const QString& title, const QuoteSum& sum) {
    table.add({withUnpriced(title, sum), offered(sum.amount(), sum.estimated.cents() > 0)});
  };
  if (quote.holdsSeveralPhases()) {
    for (const QuotePhase& phase : quote.phases) add(phaseTitle(phase), phase);
  } else {
    for (const QuoteGroup& group : quote.phases.front().groups)
      add(QString::number(group.number) + ". " + group.title, group);
  }
  if (quote.taxRate > 0 && quote.totals.amount()) {
    table.addTotal({Tr::tr("Net total"), offered(quote.totals.net)});
    table.add({quote.taxLabel(), offered(quote.totals.tax)});
  }
  return table;
}

Section offerChanges(const Quote& quote) {
  if (!quote.revised) return {};
  Table table{.columns = {Tr::tr("What changed"), Tr::tr("Description"), Tr::tr("Quantity"),
                          Tr::tr("Unit price"), Tr::tr("Difference")}};
  for (const QuoteChange& change : quote.revised->changes) {
    table.add({changeTitle(change), changedGoods(change), amongFigures(changedQuantity(change)),
               amongFigures(changedPrice(change, quote.currency)),
               differenceCell(change.effect())});
  }
  return {.items = {Heading{revisionTitle(*quote.revised)}, Paragraph{revisionSummary(quote)},
                    std::move(table)}};
}

Section offerOptions(const Quote& quote) {
  Table options{.columns = {Tr::tr("Options, not in the total"), Tr::tr("Quantity"),
                            Tr::tr("Unit price (%1)").arg(quote.currency.code()),
                            amountHeading(quote)}};
  for (const QuoteLine& line : quote.optionalLines.lines) {
    options.add({line.number + ' ' + line.description, Value::count(line.quantity),
                 offered(line.unitPrice), offered(line.amount())});
  }
  const bool countsPieces = !options.rows.empty();
  if (!countsPieces) options.columns = {options.columns.front(), options.columns.back()};
  for (const QuotePhase& phase : quote.phases) {
    if (phase.isInTotal) continue;
    std::vector<Cell> cells(options.columns.size());
    cells.front() = withUnpriced(phaseTitle(phase), phase);
    cells.back() = offered(phase.amount(), phase.estimated.cents() > 0);
    options.add(std::move(cells));
  }
  Table others{.columns = {Tr::tr("Alternatives"), Tr::tr("Net total"), Tr::tr("Difference")}};
  for (const QuoteAlternative& other : quote.alternatives) {
    others.add({withUnpriced(alternativeTitle(other), other),
                offered(other.amount(), other.estimated.cents() > 0),
                differenceCell(differenceOf(other, quote))});
  }
  return {.items = {std::move(options), std::move(others)}};
}

Section offerLines(const Quote& quote) {
  Section section;
  for (const QuotePhase& phase : quote.phases) {
    if (phase.isInTotal)
      addPhase(section, quote, phase,
               quote.phases.size() > 1 ? phaseTitle(phase) : Tr::tr("Goods and services"));
  }
  return section;
}

Section laterLines(const Quote& quote) {
  Section section;
  for (const QuotePhase& phase : quote.phases) {
    if (!phase.isInTotal)
      addPhase(section, quote, phase, Tr::tr("%1 (option)").arg(phaseTitle(phase)));
  }
  return section;
}

}  // namespace weft
