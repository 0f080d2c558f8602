#include "views/results/compare/fix_results.h"

#include <QJsonArray>

#include "model/core/tr.h"
#include "views/results/compare/differences.h"
#include "views/results/compare/outcome_json.h"

namespace weft {
namespace {

bool isPartOfPrice(const Headline& headline, const Outcome& after) {
  if (headline.spec().inFixPrice == nullptr) return false;
  switch (headline.part()) {
    case OutcomePart::Training:
      return !after.onlyServes();
    case OutcomePart::Serving:
      return after.serving.has_value();
    case OutcomePart::Hardware:
      break;
  }
  return true;
}

/// An equal cost then says nothing.
bool lacksPrices(const FixPrice& price) {
  return price.after.unpricedLines > 0 &&
         (price.after.cost.cents() == 0 || price.after.unpricedLines != price.before.unpricedLines);
}

/// The change where it can be said in a word, and otherwise the new value.
QString effectOfFix(const Headline& headline, const FixPrice& price) {
  if (&headline == &headline::cost && lacksPrices(price)) return Tr::tr("not all priced");
  const ChangeAs form = headline.spec().change;
  if (form != ChangeAs::FormerValue) {
    if (QString change = changeText(headline, price.before, price.after, form); !change.isEmpty())
      return change;
  }
  const Value after = explainedValue(headline, price.after);
  return after.isKnown() ? after.text() : Tr::tr("unknown");
}

}  // namespace

QString fixPriceText(const FixPrice& price) {
  if (!price.after.hasHardware() && price.after.problem) return problemText(price.after);
  QStringList sentences;
  for (const Headline* headline : headlines()) {
    if (isPartOfPrice(*headline, price.after))
      sentences << filledIn(headline->spec().inFixPrice, {effectOfFix(*headline, price)});
  }
  return sentences.join(' ');
}

QString shortFixPriceText(const FixPrice& price) {
  if (!price.before.training || !price.after.training ||
      price.before.ceiling() != price.after.ceiling())
    return fixPriceText(price);
  const Outcome& before = price.before;
  const Outcome& after = price.after;
  const bool movesTime =
      differs(headline::jobTime, before, after) && !isWithinSpread(before, after);
  return (movesTime ? Tr::tr("%1 time").arg(effectOfFix(headline::jobTime, price))
                    : Tr::tr("same time")) +
         '\n' +
         (differs(headline::cost, before, after) || lacksPrices(price)
              ? effectOfFix(headline::cost, price)
              : Tr::tr("same cost"));
}

OfferedFix offeredFix(const Finding& finding, const FixPrice& price) {
  return {finding.code(), finding.subject.text, finding.fixLabel(), fixPriceText(price), price};
}

Table fixTable(const std::vector<OfferedFix>& fixes) {
  Table table{.columns = std::vector<Column>(3)};
  for (const OfferedFix& fix : fixes) table.add({fix.code, fix.label, fix.priceText});
  return table;
}

QJsonObject fixJson(const std::vector<OfferedFix>& fixes) {
  QJsonArray all;
  for (const OfferedFix& fix : fixes) {
    all << QJsonObject{{"code", fix.code},
                       {"subject", fix.subject},
                       {"fix", fix.label},
                       {"before", toJson(fix.price.before)},
                       {"after", toJson(fix.price.after)}};
  }
  return {{"fixes", all}};
}

}  // namespace weft
