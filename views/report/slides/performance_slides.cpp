#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "simengine/study/harm.h"
#include "views/drawing/link_colours.h"
#include "views/report/narrative.h"
#include "views/report/phrases.h"
#include "views/report/slides/slide_maker.h"
#include "views/report/slides/subjects.h"
#include "views/results/compare/key_metrics.h"
#include "views/results/compare/scoreboard.h"
#include "views/results/serving/serving_results.h"
#include "views/results/traffic/harm_text.h"
#include "views/results/traffic/link_results.h"
#include "views/results/training/range_results.h"
#include "views/results/training/step_results.h"
#include "views/results/training/training_results.h"

namespace weft::report {
namespace {

/// As shares, which add up to the whole step. The smallest are one bar.
Stack stepShares(const TrainingResult& training) {
  constexpr double leastShown = 0.003;
  Stack shares;
  double rest = 1;
  for (const auto& [part, time] : training.breakdown) {
    const double share = time / training.step;
    if (share < leastShown) continue;
    shares.parts.push_back({stepPartTitle(part), Value::share(share), hueOf(part)});
    rest -= share;
  }
  if (rest >= 0.0005)
    shares.parts.push_back({Tr::tr("All else"), Value::share(rest), Hue::PaleGrey});
  return shares;
}

/// Empty where no link has a colour.
QString worstLinkSentence(const Evaluation& evaluation) {
  const TrainingResult& training = *evaluation.training();
  const auto& lost = training.lostOnLink;
  if (lost.empty()) return {};
  const int link = static_cast<int>(std::ranges::max_element(lost) - lost.begin());
  const double harm = harmOf(training, link);
  if (harmBand(harm) == 0) return {};
  return Tr::tr("The worst link is %1. Its load alone costs %2 of the job's time.")
      .arg(linkTitle(evaluation.inventory->fabric, link), lossShareText(harm));
}

/// Whether the wait between tokens ends the rise, and not the wait for the first.
bool isBoundBetweenTokens(const ServingResult& serving) {
  const LatencyTarget& target = serving.service.target;
  const auto miss = std::ranges::find_if_not(serving.curve, &LoadPoint::meetsTarget);
  return miss != serving.curve.end() &&
         miss->tpot.at(target.percentile) / target.tpot >
             std::max(1.0, miss->ttft.at(target.percentile) / target.ttft);
}

/// The wait that limits the users, up to the first load that misses the target, unless that would
/// dwarf the others.
void addWaitsAsUsersRise(SlideArea area, const ServingResult& serving) {
  constexpr int mostBars = 8;
  const LatencyTarget& target = serving.service.target;
  const bool isBetween = isBoundBetweenTokens(serving);
  const Seconds limit = isBetween ? target.tpot : target.ttft;
  Stack waits;
  for (const LoadPoint& point : serving.curve) {
    const Seconds wait = (isBetween ? point.tpot : point.ttft).at(target.percentile);
    if (wait > limit * 5) break;
    const QString users = Tr::tr("%1 users").arg(roughCount(point.users));
    if (!waits.parts.empty() && waits.parts.back().title == users) {
      if (!point.meetsTarget()) continue;
      waits.parts.pop_back();
    }
    waits.parts.push_back({users, wait, point.meetsTarget() ? Hue::Accent : Hue::Orange});
    if (!point.meetsTarget()) break;
  }
  waits.parts.erase(waits.parts.begin(),
                    waits.parts.end() - std::min(mostBars, countOf(waits.parts)));
  area.addChart((isBetween ? Tr::tr("The wait between tokens (target: %1)")
                           : Tr::tr("The wait for the first token (target: %1)"))
                    .arg(formatDuration(limit)),
                {waits});
}

}  // namespace

std::optional<Slide> bottleneckSlide(const Source& source) {
  const Evaluation evaluation = source.evaluation();
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) return {};
  Slide slide = titledSlide(training->job.fitsIn(training->gpu)
                                ? Tr::tr("%1: the job takes about %2")
                                      .arg(harmVerdict(evaluation), jobTimeValue(*training).text())
                                : Tr::tr("The job does not fit in GPU memory"));
  const Deal deal = dealOf(source.study(), source.cancel());
  const KeySource keys{evaluation, source.settings(), deal.today.gpuTime ? &deal : nullptr};
  const auto tests = acceptanceIfQuick(source.study(), source.cancel());
  SlideArea area(slide);
  area.addCards({cardOf(keyJobTime(keys)), cardOf(keyFabricLoss(keys)),
                 cardOf(keyChecks(keys, tests.get(), {}))});
  area.addFootnote(breakdownChart(*training).caption);
  area.takeLeft(0.56).addChart(Tr::tr("Where a step goes"), {stepShares(*training)});
  // Serving's points come second, and have a slide of their own.
  area.addBullets({whatItDelivers(source).value(0), bottlenecks(source).value(0),
                   worstLinkSentence(evaluation)});
  return slide;
}

std::optional<Slide> servingSlide(const Source& source) {
  const Evaluation evaluation = source.evaluation();
  const ServingResult* serving = evaluation.serving();
  if (serving == nullptr || !serving->service.fits || serving->ceiling == 0) return {};
  Slide slide = titledSlide(Tr::tr("The cluster serves %1 to about %2 users at once")
                                .arg(serving->plan.model.name, roughCount(serving->ceiling)));
  const Outcome outcome = outcomeOf(evaluation, source.settings());
  Metrics cards;
  for (const Headline* figure : {&headline::ceiling, &headline::ttft, &headline::tokenCost})
    cards.push_back(tileMetric(*figure, outcome, evaluation, source.settings()));
  cards.front().value = roughCount(serving->ceiling);
  cards.front().title = Tr::tr("Users at once");
  cards[1].title += " · " + nameOf(serving->service.target.percentile);
  cards[1].note = Tr::tr("target: %1").arg(formatDuration(serving->service.target.ttft));
  SlideArea area(slide);
  area.addCards(cards);
  addWaitsAsUsersRise(area.takeLeft(0.56), *serving);
  const RequestMix& mix = serving->demand.mix;
  area.addBullets(
      {whatItDelivers(source).back(), bottlenecks(source).back(),
       Tr::tr("A request is taken to have %1 tokens, and its answer %2.")
           .arg(formatCount(qRound64(mix.meanPrompt())), formatCount(qRound64(mix.meanAnswer())))});
  return slide;
}

}  // namespace weft::report
