#include "views/results/compare/differences.h"

#include <cmath>

#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/results/training/range_results.h"

namespace weft {
namespace {

struct BothNumbers {
  double from = 0;
  double to = 0;
};

std::optional<BothNumbers> bothNumbers(const Headline& headline, const Outcome& from,
                                       const Outcome& to) {
  const auto before = headline.valueIn(from).number();
  const auto after = headline.valueIn(to).number();
  const Unit unit = headline.spec().unit;
  const bool isMoney = unit == Unit::Money || unit == Unit::UnitPrice;
  if (!before || !after || (isMoney && from.cost.currency() != to.cost.currency())) return {};
  return BothNumbers{.from = *before, .to = *after};
}

bool isHashNoise(const Headline& headline, const Outcome& from, const Outcome& to) {
  return headline.part() == OutcomePart::Training && isWithinSpread(from, to);
}

}  // namespace

const Headline& weighedAgainstCost(const Settings& settings) {
  return trains(settings) ? headline::jobTime : headline::ceiling;
}

const Headline& weighedAgainstCost(const Outcome& outcome) {
  return outcome.onlyServes() ? headline::ceiling : headline::jobTime;
}

Value explainedValue(const Headline& headline, const Outcome& outcome) {
  Value value = headline.valueIn(outcome);
  if (const auto& job = outcome.training; job && &headline == &headline::jobTime) {
    return value.shownAs(
        QString("%1 (%2)").arg(value.text(), rangeText(job->low, job->high, job->isChecked)));
  }
  if (&headline != &headline::ceiling || !outcome.serving) return value;
  return value.shownAs(QString("%1 (%2)").arg(value.text(), limitTitle(outcome.serving->limit)));
}

QString problemText(const Outcome& outcome) {
  return outcome.problem ? outcome.problem->reason.text() : QString();
}

bool differs(const Headline& headline, const Outcome& from, const Outcome& to) {
  constexpr double leastShownShare = 5e-5;
  const auto both = bothNumbers(headline, from, to);
  if (!both) return false;
  // A share's change is shown in points, not against itself.
  const double scale = headline.spec().unit == Unit::Share ? 1 : std::abs(both->from);
  // No prediction tells minutes apart on a job of months.
  constexpr double leastShareOfTime = 1e-3;
  return std::abs(both->to - both->from) >
         (headline.spec().unit == Unit::Time ? leastShareOfTime : leastShownShare) * scale;
}

Tone toneOfChange(const Headline& headline, const Outcome& from, const Outcome& to) {
  const Better better = headline.spec().better;
  if (better == Better::Neither || !differs(headline, from, to) || isHashNoise(headline, from, to))
    return Tone::Plain;
  const bool rises = headline.numberIn(to) > headline.numberIn(from);
  return rises == (better == Better::Higher) ? Tone::Good : Tone::Bad;
}

QString changeText(const Headline& headline, const Outcome& from, const Outcome& to,
                   ChangeAs form) {
  const auto both = bothNumbers(headline, from, to);
  if (!both) return {};
  if (!differs(headline, from, to)) return Tr::tr("no change");
  if (form == ChangeAs::FormerValue) return Tr::tr("was %1").arg(headline.valueIn(from).text());
  const Value change =
      form == ChangeAs::Share
          ? Value::share(both->to / both->from - 1)
          : Value::in(headline.spec().unit, both->to - both->from, from.cost.currency());
  const QString text = signedValue(change).text();
  return isHashNoise(headline, from, to) ? Tr::tr("%1, within the spread").arg(text) : text;
}

Value signedValue(const Value& change) {
  const double number = change.number().value_or(0);
  if (change.unit() == Unit::Share) return change.shownAs(signedShare(number));
  return change.shownAs(
      signedText(number, Value::in(change.unit(), std::abs(number), change.currency()).text()));
}

}  // namespace weft
