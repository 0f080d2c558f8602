#include "views/results/compare/outcome_json.h"

#include <algorithm>

#include "views/results/as_json.h"
#include "views/results/compare/differences.h"

namespace weft {

Metrics outcomeFields(const Outcome& outcome) {
  Metrics fields;
  for (const Headline* headline : headlines()) {
    if (headline->part() == OutcomePart::Serving && !outcome.serving) continue;
    const HeadlineSpec& spec = headline->spec();
    // A design without hardware has no racks and draws nothing, but it must not look free.
    fields.push_back(field(spec.key, spec.unit == Unit::Money
                                         ? headline->valueIn(outcome)
                                         : Value::in(spec.unit, headline->numberIn(outcome))));
  }
  fields.push_back(field("currency", outcome.cost.currency().code()));
  fields.push_back(field("problem", problemText(outcome)));
  fields.push_back(field("problem_code", outcome.problem ? outcome.problem->code : QString()));
  if (outcome.serving) fields.push_back(field("limit", nameOf(outcome.serving->limit)));
  return fields;
}

QJsonObject toJson(const Outcome& outcome) {
  return asJson(outcomeFields(outcome));
}

Outcome outcomeFromJson(const QJsonObject& json) {
  Currency currency;
  const QByteArray code = json["currency"].toString().toLatin1();
  if (code.size() == std::ssize(currency.letters))
    std::ranges::copy(code, currency.letters.begin());
  Outcome outcome{.cost = Money(0, currency)};
  for (const Headline* headline : headlines()) {
    const QJsonValue value = json[QLatin1String(headline->spec().key)];
    if (value.isDouble() || value.isBool())
      headline->spec().field.write(outcome, value.toVariant().toDouble());
  }
  if (const QString reason = json["problem"].toString(); !reason.isEmpty())
    outcome.problem = {.code = json["problem_code"].toString(), .reason = reason};
  if (outcome.serving)
    outcome.serving->limit = enumFromName<Limit>(json["limit"].toString()).value_or(Limit::Compute);
  return outcome;
}

}  // namespace weft
