#pragma once

#include <vector>

#include "model/core/settings/serving_settings.h"
#include "model/design/attachments.h"

namespace weft {

/// In tokens.
struct RequestLengths {
  int prompt = 1;
  int answer = 1;

  auto operator<=>(const RequestLengths&) const = default;
};

/// Means of log-normal lengths. All of a profile's figures are assumptions.
struct ProfileTraits {
  RequestLengths mean;
  double spread = 0;
  Seconds firstTokenTarget;
};

/// The chosen profile, as the settings have edited it.
ProfileTraits profileTraits(const Settings& settings);

/// Requests that come at random, and `burst` times as fast for a part of each period.
struct Arrivals {
  double perSecond = 0;  ///< between bursts
  double burst = 1;
  Seconds burstLength;
  Seconds period{1};

  [[nodiscard]] double meanPerSecond() const;
};

/// The requests that users send, in turn and again from the start.
struct RequestMix {
  QString origin;  ///< in words
  std::vector<RequestLengths> requests;

  [[nodiscard]] double meanPrompt() const;
  [[nodiscard]] double meanAnswer() const;
  [[nodiscard]] int longest() const;
  [[nodiscard]] bool hasOneAnswerLength() const;
};

/// At most one of `users` and `arrivals` is given.
struct Demand {
  RequestMix mix;
  std::optional<int> users;
  std::optional<Arrivals> arrivals;

  [[nodiscard]] bool isStated() const { return users || arrivals; }
};

/// Throws InputError.
struct Scenario;
Demand demandOf(const Scenario& scenario);

}  // namespace weft
