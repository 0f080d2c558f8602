#include "views/results/headline.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/results/loss_share.h"

namespace weft {
namespace {

std::vector<const Headline*>& declaredHeadlines() {
  static std::vector<const Headline*> all;
  return all;
}

}  // namespace

Headline::Headline(const HeadlineSpec& spec) : spec_(spec) {
  declaredHeadlines().push_back(this);
}

QString Headline::title() const {
  return spec_.title != nullptr ? Tr::tr(spec_.title) : QString();
}

QString Headline::shortTitle() const {
  return spec_.shortTitle != nullptr ? Tr::tr(spec_.shortTitle) : title();
}

Value Headline::valueIn(const Outcome& outcome) const {
  const bool isMissing = part() == OutcomePart::Hardware && !outcome.hasHardware();
  Value value =
      Value::in(spec_.unit, isMissing ? std::nullopt : numberIn(outcome), outcome.cost.currency());
  if (outcome.training && this == &headline::fabricLoss)
    return value.wordedBy([share = outcome.training->fabricLoss] { return lossShareText(share); });
  if (!outcome.training || (this != &headline::jobTime && this != &headline::step)) return value;
  const TrainingOutcome& job = *outcome.training;
  const Seconds time(value.number().value_or(0));
  const Seconds doubt =
      job.high > job.low ? time * ((job.high - job.low) / job.completion / 2) : Seconds();
  return value.wordedBy([=] { return formatDuration(time, doubt); });
}

Metric Headline::metric(Value value, QString note) const {
  return {.key = spec_.key,
          .title = title(),
          .value = std::move(value),
          .note = std::move(note),
          .better = spec_.better};
}

const std::vector<const Headline*>& headlines() {
  return declaredHeadlines();
}

}  // namespace weft
