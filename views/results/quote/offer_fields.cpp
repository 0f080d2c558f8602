#include "views/results/quote/offer_results.h"

namespace weft {
namespace {

void addFields(Table& table, const Metrics& fields) {
  std::vector<Cell> cells;
  for (const Metric& one : fields) {
    if (table.rows.empty()) table.columns.push_back(Column::field(one.key));
    cells.emplace_back(one.value);
  }
  table.add(std::move(cells));
}

Metrics withSum(Metrics fields, const QuoteSum& sum) {
  fields.insert(fields.end(), {field("net", sum.amount()), field("estimated", sum.estimated),
                               field("unpriced_lines", Value::count(sum.unpricedLines))});
  return fields;
}

Table lineFields(const Quote& quote) {
  Table table{.key = "lines"};
  const auto addGroup = [&](const QuoteGroup& group, int phase, bool isInTotal) {
    for (const QuoteLine& line : group.lines) {
      addFields(table,
                {field("item", line.number), field("phase", Value::count(phase)),
                 field("group", group.title), field("part_number", line.code),
                 field("part", line.description), field("quantity", Value::count(line.quantity)),
                 field("unit_price", line.unitPrice), field("amount", line.amount()),
                 field("price_is_estimate", Value::yesNo(line.isEstimate)),
                 field("in_total", Value::yesNo(isInTotal))});
    }
  };
  for (const QuotePhase& phase : quote.phases) {
    for (const QuoteGroup& group : phase.groups) addGroup(group, phase.number, phase.isInTotal);
  }
  addGroup(quote.optionalLines, 1, false);
  return table;
}

Table changeFields(const Quote& quote) {
  Table table{.key = "changes"};
  if (!quote.revised) return table;
  for (const QuoteChange& change : quote.revised->changes) {
    const SentLine before = change.before.value_or(SentLine());
    const SentLine after = change.after.value_or(SentLine());
    const char* kind = change.after ? "changed" : "removed";
    addFields(table,
              {field("change", change.before ? kind : "added"),
               field("part", change.line().description), field("part_number", change.line().code),
               field("quantity_before", Value::count(before.quantity)),
               field("quantity", Value::count(after.quantity)),
               field("unit_price_before", before.unitPrice), field("unit_price", after.unitPrice),
               field("in_total", Value::yesNo(change.line().isInTotal)),
               field("difference", change.effect())});
  }
  return table;
}

}  // namespace

Section offerFields(const Quote& quote) {
  const bool isPriced = quote.totals.amount().has_value();
  const Metrics head = withSum(
      {field("number", quote.number), field("revision", Value::count(quote.revision)),
       field("sent", Value::yesNo(quote.isSent)), field("date", quote.date.toString(Qt::ISODate)),
       field("valid_until", quote.validUntil.toString(Qt::ISODate)),
       field("firm", quote.seller.name), field("customer", quote.buyer.name),
       field("currency", quote.currency.code()),
       field("servers_in_total", Value::yesNo(quote.holdsServers)),
       field("tax_rate", Value::share(quote.taxRate)),
       field("tax", isPriced ? Value(quote.totals.tax) : Value()),
       field("total", isPriced ? Value(quote.totals.gross) : Value()),
       field("net_before", quote.revised ? Value(quote.revised->previous.net) : Value())},
      quote.totals);
  Table phases{.key = "phases"};
  for (const QuotePhase& phase : quote.phases) {
    addFields(phases, withSum({field("phase", Value::count(phase.number)),
                               field("gpus", Value::count(phase.gpus)),
                               field("in_total", Value::yesNo(phase.isInTotal))},
                              phase));
  }
  Table alternatives{.key = "alternatives"};
  for (const QuoteAlternative& other : quote.alternatives) {
    addFields(alternatives, withSum({field("variant", other.variant),
                                     field("difference", differenceOf(other, quote))},
                                    other));
  }
  return {.items = {head, lineFields(quote), phases, alternatives, changeFields(quote)}};
}

}  // namespace weft
