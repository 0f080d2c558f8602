#include "views/results/compare/comparison_results.h"

#include <cstdlib>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/as_json.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/decision_results.h"
#include "views/results/compare/decision_text.h"
#include "views/results/compare/differences.h"
#include "views/results/compare/outcome_json.h"
#include "views/results/training/range_results.h"

namespace weft {
namespace {

QString moneyClause(const Outcome& from, const Outcome& to) {
  QString money = Tr::tr("costs the same");
  if (to.cost < from.cost) money = Tr::tr("saves %1").arg(formatMoney(from.cost - to.cost));
  if (to.cost > from.cost) money = Tr::tr("costs %1 more").arg(formatMoney(to.cost - from.cost));
  return from.unpricedLines + to.unpricedLines > 0
             ? Tr::tr("%1, not counting parts with no price,").arg(money)
             : money;
}

/// Empty unless both train.
QString timeClause(const Outcome& from, const Outcome& to, Seconds doubt) {
  if (!from.training || !to.training) return {};
  if (!differs(headline::jobTime, from, to)) return Tr::tr("takes as long");
  if (isWithinSpread(from, to)) return Tr::tr("takes as long, within the spread over hash seeds");
  const Seconds later = to.completion() - from.completion();
  const Seconds gap(std::abs(later.value()));
  const QString clause =
      (later > Seconds() ? Tr::tr("takes %1 longer") : Tr::tr("finishes %1 sooner"))
          .arg(formatDuration(gap, doubt));
  const bool isChecked = from.training->isChecked && to.training->isChecked;
  return Tr::tr("%1 (%2)").arg(clause, isChecked && doubt >= gap
                                           ? Tr::tr("less than the model's error")
                                           : rangeText(gap - doubt, gap + doubt, isChecked));
}

QString sameLayoutSentence(const Outcome& from, const SameLayout& same) {
  if (!same.completion)
    return Tr::tr("That is with the job retuned: it cannot run in the baseline's layout.");
  const Seconds later = *same.completion - from.completion();
  return (later > Seconds() ? Tr::tr("That is with the job retuned. In the baseline's layout it "
                                     "takes %1 longer than the baseline.")
                            : Tr::tr("That is with the job retuned. In the baseline's layout it "
                                     "finishes %1 sooner than the baseline."))
      .arg(formatDuration(Seconds(std::abs(later.value())), same.doubt));
}

/// Empty unless both serve.
QString usersClause(const Outcome& from, const Outcome& to) {
  if (!from.serving || !to.serving) return {};
  const int more = to.ceiling() - from.ceiling();
  if (more == 0) return Tr::tr("serves as many users");
  return (more > 0 ? Tr::tr("serves %1 more users") : Tr::tr("serves %1 fewer users"))
      .arg(formatCount(std::abs(more)));
}

QJsonArray causesJson(const ComparedVariant& variant) {
  QJsonArray causes;
  for (const Cause& cause : variant.causes) {
    causes << asJson(Metrics{
        field("change", causeTitle(cause)), headline::jobTime.metric(cause.time),
        headline::cost.metric(cause.cost), headline::ceiling.metric(Value::number(cause.users))});
  }
  return causes;
}

QJsonArray partDifferencesJson(const ComparedVariant& variant) {
  QJsonArray parts;
  for (const BomDifference& line : variant.bom) {
    parts << QJsonObject{{"part", line.part},
                         {"network", nameOf(line.network)},
                         {"baseline_quantity", line.before},
                         {"quantity", line.after},
                         {"cost_change", line.costChange.amount()}};
  }
  return parts;
}

QJsonObject variantJson(const Comparison& comparison, const ComparedVariant& variant) {
  const bool isBaseline = &variant == &comparison.base();
  QJsonObject json = toJson(variant.outcome);
  json["name"] = variant.name;
  json["baseline"] = isBaseline;
  json["within_spread"] = !isBaseline && isWithinSpread(comparison.base().outcome, variant.outcome);
  if (const Outcome& base = comparison.base().outcome; base.training && variant.outcome.training) {
    const Seconds change = variant.outcome.completion() - base.completion();
    json["jct_change_s"] = change.value();
    json["jct_change_low_s"] = (change - variant.doubt).value();
    json["jct_change_high_s"] = (change + variant.doubt).value();
  }
  if (const auto& same = variant.sameLayout)
    json["same_layout_jct_s"] = same->completion ? same->completion->value() : QJsonValue();
  QJsonObject settings;
  for (const SettingSpec* spec : comparison.settings)
    settings[spec->key] = variant.study.settings().text(*spec);
  json["settings"] = settings;
  json["causes"] = causesJson(variant);
  json["bom"] = partDifferencesJson(variant);
  if (variant.acceptance)
    json["acceptance"] = scoreJson(*variant.acceptance, variant.study.settings());
  return json;
}

}  // namespace

QString comparisonSentence(const Comparison& comparison, int variant) {
  if (variant == comparison.baseline) return {};
  const ComparedVariant& other = comparison.variants[variant];
  const Outcome& from = comparison.base().outcome;
  const Outcome& to = other.outcome;
  if (to.problem) return other.name + ": " + problemText(to);
  const QString time = timeClause(from, to, other.doubt);
  const QString users = usersClause(from, to);
  if ((time.isEmpty() && users.isEmpty()) || from.cost.currency() != to.cost.currency()) return {};
  QString sentence =
      Tr::tr("%1 %2 and %3.").arg(other.name, moneyClause(from, to), time.isEmpty() ? users : time);
  if (time.isEmpty()) return sentence;
  if (other.sameLayout) sentence += ' ' + sameLayoutSentence(from, *other.sameLayout);
  if (!users.isEmpty()) sentence += ' ' + Tr::tr("It %1.").arg(users);
  if (other.causes.size() > 1)
    sentence += ' ' + Tr::tr("It differs in %1 things at once.").arg(other.causes.size());
  return sentence;
}

QStringList comparisonSentences(const Comparison& comparison) {
  QStringList sentences;
  for (int variant = 0; variant < countOf(comparison.variants); ++variant)
    sentences << comparisonSentence(comparison, variant);
  sentences.removeAll(QString());
  return sentences;
}

QJsonObject comparisonJson(const Comparison& comparison) {
  const Decision decision = decide(comparison);
  QJsonArray variants;
  for (const Offer& offer : decision.offers) {
    QJsonObject json = variantJson(comparison, *offer.variant);
    const QJsonObject costs = asJson(offerFields(offer));
    for (const QString& key : costs.keys()) json[key] = costs[key];
    variants << json;
  }
  QJsonArray tied;
  for (const Lead& tie : decision.ties()) tied << comparison.variants[tie.over].name;
  if (decision.leader && !tied.isEmpty()) tied.prepend(comparison.variants[*decision.leader].name);
  const ComparedVariant* best = decision.recommended();
  return {{"variants", variants},
          {"recommended", best != nullptr ? best->name : QJsonValue()},
          {"tied", tied},
          {"decision", decisionText(decision)},
          {"would_change", QJsonArray::fromStringList(turningSentences(decision))}};
}

}  // namespace weft
