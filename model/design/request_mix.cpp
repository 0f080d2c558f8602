#include "model/design/request_mix.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/random.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"
#include "model/design/scenario.h"

namespace weft {
namespace {

constexpr int drawnRequests = 500;
/// Bursts may take at most this share of a file's requests.
constexpr double mostShareInBursts = 0.9;

ProfileTraits usualTraits(RequestProfile profile) {
  switch (profile) {
    case RequestProfile::Chat:  // a few turns of history
      return {.mean = {.prompt = 1000, .answer = 300}, .spread = 0.8, .ttftTarget = Seconds(2)};
    case RequestProfile::Finance:  // passages of filings
      return {.mean = {.prompt = 4000, .answer = 400}, .spread = 0.6, .ttftTarget = Seconds(4)};
    case RequestProfile::Legal:  // a whole contract
      return {.mean = {.prompt = 12000, .answer = 800}, .spread = 0.6, .ttftTarget = Seconds(10)};
    case RequestProfile::Healthcare:  // a patient's notes
      return {.mean = {.prompt = 3000, .answer = 350}, .spread = 0.6, .ttftTarget = Seconds(3)};
    case RequestProfile::Academia:  // a paper
      return {.mean = {.prompt = 6000, .answer = 1000}, .spread = 0.7, .ttftTarget = Seconds(6)};
  }
  return {};
}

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

RequestMix mixOfProfile(const Settings& settings, Random pairing) {
  const ProfileTraits traits = profileTraits(settings);
  const bool isOwn = settings.isSet(setting::promptTokens) && settings.isSet(setting::outputTokens);
  RequestMix mix;
  if (!isOwn)
    mix.origin = {LengthOrigin::Kind::Profile, nameOf(settings.get(setting::requestProfile))};
  const std::vector<int> prompts = logNormalLengths(traits.mean.prompt, traits.spread);
  std::vector<int> answers = logNormalLengths(traits.mean.answer, traits.spread);
  pairing.shuffle(answers);
  for (int i = 0; i < drawnRequests; ++i) mix.requests.push_back({prompts[i], answers[i]});
  return mix;
}

double meanLength(const std::vector<RequestLengths>& requests, int RequestLengths::*length) {
  double sum = 0;
  for (const RequestLengths& request : requests) sum += request.*length;
  return sum / countOf(requests);
}

const RequestLog* requestLogInForce(const Scenario& scenario) {
  const std::optional<QString> name = scenario.settings.find(setting::requestFile);
  if (!name) return nullptr;
  if (!scenario.requests)
    throw InputError(Tr::tr("The project has no copy of %1. Set requests again.").arg(*name));
  return &*scenario.requests;
}

}  // namespace

ProfileTraits profileTraits(const Settings& settings) {
  const ProfileTraits usual = usualTraits(settings.get(setting::requestProfile));
  const bool isFixed = settings.isSet(setting::promptTokens) &&
                       settings.isSet(setting::outputTokens) &&
                       !settings.isSet(setting::requestProfile);
  return {{settings.find(setting::promptTokens).value_or(usual.mean.prompt),
           settings.find(setting::outputTokens).value_or(usual.mean.answer)},
          settings.find(setting::lengthSpread).value_or(isFixed ? 0 : usual.spread),
          settings.find(setting::ttftTarget).value_or(usual.ttftTarget)};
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
  if (settings.isSet(setting::concurrency) && settings.isSet(setting::arrivalRate))
    throw InputError(Tr::tr("Set either concurrency or arrival-rate, not both."));
  const RequestLog* log = requestLogInForce(scenario);
  const auto seed = static_cast<std::uint64_t>(settings.get(setting::seed));
  Demand demand{.mix = log != nullptr ? RequestMix{{LengthOrigin::Kind::File,
                                                    settings.get(setting::requestFile)},
                                                   log->sample}
                                      : mixOfProfile(settings, Random(seed)),
                .users = settings.find(setting::concurrency)};
  // Other draws than those that paired the lengths.
  Random(seed + 1).shuffle(demand.mix.requests);
  Arrivals arrivals{.perSecond = 1,
                    .burst = settings.get(setting::burst),
                    .burstLength = settings.get(setting::burstLength),
                    .period = settings.get(setting::burstPeriod)};
  if (const auto rate = settings.find(setting::arrivalRate)) {
    arrivals.perSecond = *rate;
    demand.arrivals = arrivals;
  } else if (!demand.users && log != nullptr && log->perSecond > 0) {
    // The file's mean rate and its peak both hold, as far as the period leaves room for that.
    const double inBursts = std::min(1.0, arrivals.burstLength / arrivals.period);
    const double peak = std::min(log->peakFactor, mostShareInBursts / inBursts);
    if (!settings.isSet(setting::burst) && peak > 1)
      arrivals.burst = peak * (1 - inBursts) / (1 - peak * inBursts);
    arrivals.perSecond = log->perSecond / arrivals.meanPerSecond();
    demand.arrivals = arrivals;
  }
  return demand;
}

}  // namespace weft
