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

/// The change where it can be said in a word, and otherwise the new value.
QString effectOfFix(const Headline& headline, const FixPrice& price) {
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

Table fixTable(const std::vector<PricedFix>& fixes) {
  Table table{.columns = std::vector<Column>(3)};
  for (const auto& [finding, price] : fixes)
    table.add({finding.code(), finding.fixLabel(), fixPriceText(price)});
  return table;
}

QJsonObject fixJson(const std::vector<PricedFix>& fixes) {
  QJsonArray all;
  for (const auto& [finding, price] : fixes) {
    all << QJsonObject{{"code", finding.code()},
                       {"subject", finding.subject.text},
                       {"fix", finding.fixLabel()},
                       {"before", toJson(price.before)},
                       {"after", toJson(price.after)}};
  }
  return {{"fixes", all}};
}

}  // namespace weft
