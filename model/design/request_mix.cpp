#include "model/design/request_mix.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/random.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/tr.h"
#include "model/design/scenario.h"
#include "model/io/measurements/request_file.h"

namespace weft {
namespace {

constexpr int drawnRequests = 500;

double normalQuantile(double share) {
  double low = -8;
  double high = 8;
  for (int i = 0; i < 40; ++i) {
    const double middle = (low + high) / 2;
    (std::erfc(-middle / std::numbers::sqrt2) / 2 < share ? low : high) = middle;
  }
  return low;
}

/// Evenly spaced quantiles, so that no seed gets a lighter load than another.
std::vector<int> logNormalLengths(int mean, double spread) {
  const double sigma = std::sqrt(std::log1p(spread * spread));
  std::vector<double> shape(drawnRequests);
  double sum = 0;
  for (int i = 0; i < drawnRequests; ++i)
    sum += shape[i] = std::exp(sigma * normalQuantile((i + 0.5) / drawnRequests));
  std::vector<int> lengths(drawnRequests);
  std::ranges::transform(shape, lengths.begin(), [&](double value) {
    return static_cast<int>(
        std::clamp<double>(std::round(value * drawnRequests / sum * mean), 1, mostRequestTokens));
  });
  return lengths;
}

RequestMix mixOfProfile(const Settings& settings) {
  const ProfileTraits figures = profileTraits(settings);
  const bool isOwn = settings.isSet(setting::promptTokens) && settings.isSet(setting::outputTokens);
  RequestMix mix{isOwn ? Tr::tr("as set")
                       : Tr::tr("%1 profile, an assumption")
                             .arg(choiceTitle(settings.text(setting::requestProfile)))};
  const std::vector<int> prompts = logNormalLengths(figures.mean.prompt, figures.spread);
  std::vector<int> answers = logNormalLengths(figures.mean.answer, figures.spread);
  Random(1).shuffle(answers);
  for (int i = 0; i < drawnRequests; ++i) mix.requests.push_back({prompts[i], answers[i]});
  return mix;
}

double meanLength(const std::vector<RequestLengths>& requests, int RequestLengths::*length) {
  double sum = 0;
  for (const RequestLengths& request : requests) sum += request.*length;
  return sum / countOf(requests);
}

}  // namespace

ProfileTraits profileTraits(const Settings& settings) {
  static constexpr std::array<ProfileTraits, 5> profiles{{
      {{1000, 300}, 0.8, Seconds(2)},    // chat: a few turns of history
      {{4000, 400}, 0.6, Seconds(4)},    // finance: passages of filings
      {{12000, 800}, 0.6, Seconds(10)},  // legal: a whole contract
      {{3000, 350}, 0.6, Seconds(3)},    // healthcare: a patient's notes
      {{6000, 1000}, 0.7, Seconds(6)},   // academia: a paper
  }};
  const ProfileTraits& usual =
      profiles.at(static_cast<std::size_t>(settings.get(setting::requestProfile)));
  const bool isFixed = settings.isSet(setting::promptTokens) &&
                       settings.isSet(setting::outputTokens) &&
                       !settings.isSet(setting::requestProfile);
  return {{settings.find(setting::promptTokens).value_or(usual.mean.prompt),
           settings.find(setting::outputTokens).value_or(usual.mean.answer)},
          settings.find(setting::lengthSpread).value_or(isFixed ? 0 : usual.spread),
          settings.find(setting::firstTokenTarget).value_or(usual.firstTokenTarget)};
}

double Arrivals::meanPerSecond() const {
  return perSecond * (1 + (burst - 1) * std::min(1.0, burstLength / period));
}

double RequestMix::meanPrompt() const {
  return meanLength(requests, &RequestLengths::prompt);
}

double RequestMix::meanAnswer() const {
  return meanLength(requests, &RequestLengths::answer);
}

int RequestMix::longest() const {
  int most = 0;
  for (const auto& [prompt, answer] : requests) most = std::max(most, prompt + answer);
  return most;
}

bool RequestMix::hasOneAnswerLength() const {
  return std::ranges::count(requests, requests.front().answer, &RequestLengths::answer) ==
         countOf(requests);
}

Demand demandOf(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const Attachments& attachments = scenario.attachments;
  if (settings.isSet(setting::concurrency) && settings.isSet(setting::arrivalRate))
    throw InputError(Tr::tr("Set either concurrency or arrival-rate, not both."));
  const std::optional<RequestLog> log = storedRequests(settings, attachments);
  Demand demand{
      log ? RequestMix{Tr::tr("from %1").arg(settings.get(setting::requestFile)), log->sample}
          : mixOfProfile(settings),
      settings.find(setting::concurrency)};
  Random(2).shuffle(demand.mix.requests);
  Arrivals arrivals{1, settings.get(setting::burst), settings.get(setting::burstLength),
                    settings.get(setting::burstPeriod)};
  if (const auto rate = settings.find(setting::arrivalRate)) {
    arrivals.perSecond = *rate;
    demand.arrivals = arrivals;
  } else if (!demand.users && log && log->perSecond > 0) {
    // The file's mean rate and its peak both hold, as far as the period leaves room for that.
    const double inBursts = std::min(1.0, arrivals.burstLength / arrivals.period);
    const double peak = std::min(log->peakFactor, 0.9 / inBursts);
    if (!settings.isSet(setting::burst) && peak > 1)
      arrivals.burst = peak * (1 - inBursts) / (1 - peak * inBursts);
    arrivals.perSecond = log->perSecond / arrivals.meanPerSecond();
    demand.arrivals = arrivals;
  }
  return demand;
}

}  // namespace weft
