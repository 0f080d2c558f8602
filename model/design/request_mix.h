#pragma once

#include <optional>
#include <vector>

#include "model/core/settings/serving_settings.h"
#include "model/design/request_log.h"

namespace weft {

/// Means of log-normal lengths. All of a profile's figures are assumptions.
struct ProfileTraits {
  RequestLengths mean;
  double spread = 0;
  Seconds ttftTarget;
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

/// Where the lengths of requests come from.
struct LengthOrigin {
  enum class Kind { Settings, Profile, File };

  Kind kind = Kind::Settings;
  QString name;  ///< the profile's stored name, or the file's
};

/// The requests that users send, in turn and again from the start.
struct RequestMix {
  LengthOrigin origin;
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

struct Scenario;
/// The setting `seed` pairs a profile's prompts with its answers, and orders the requests. Throws
/// InputError.
Demand demandOf(const Scenario& scenario);

}  // namespace weft
