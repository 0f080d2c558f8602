#pragma once

#include <cstdint>
#include <vector>

#include "model/core/quantity.h"
#include "simengine/network/router.h"

namespace weft {

/// A transfer that lasts this long at its rate limit is a stream beside the traffic being timed.
inline constexpr Seconds endlessStream(1e9);

/// A switch's port that is given more than it can send while its senders could send it all.
struct ContendedPort {
  int link = 0;  ///< directed
  int senders = 2;
  Seconds busy;        ///< its bytes at its full rate
  Seconds unhindered;  ///< in which the hosts alone would have sent them; less than `busy`
  /// What it would stand idle if only pauses held its senders back. A paused input holds up all
  /// its flows, also those for an idle port, and a paused NIC all its connections. That grows with
  /// σ, the spread of `busy` over the links between the same two tiers, and with the k flows that
  /// wait for each other in a NIC: 0.3 σ √k. It is nothing where links are loaded evenly.
  Seconds blocked;
};

/// Finds contention from the bytes on each link, in two passes over the footprints. It does not
/// matter how connections are grouped into transfers, so rings and plain flows fare alike.
class ContentionFinder {
 public:
  explicit ContentionFinder(const Cluster& cluster);

  /// The router's cluster has the same fabric. It may be called from several threads at once.
  [[nodiscard]] std::vector<ContendedPort> portsOf(const Router& router,
                                                   const FlowProblem& problem) const;

  [[nodiscard]] bool joinsSwitches(int directedLink) const {
    return kinds_[directedLink] >= firstTierPair;
  }

 private:
  struct Load;
  static constexpr std::uint8_t otherNetwork = 0;
  static constexpr std::uint8_t fromHost = 1;
  static constexpr std::uint8_t toHost = 2;
  static constexpr std::uint8_t firstTierPair = 3;

  [[nodiscard]] bool isPort(int resource) const {
    return resource < countOf(kinds_) && kinds_[resource] >= toHost;
  }
  [[nodiscard]] bool mayContend(const std::vector<Load>& loads) const;
  [[nodiscard]] float timeAtHosts(const Cluster& cluster, std::span<const Share> footprint,
                                  const std::vector<Load>& loads) const;
  void noteSpans(const Cluster& cluster, const FlowProblem& problem, double streamSeconds,
                 std::vector<Load>& loads) const;
  [[nodiscard]] std::vector<double> blockingByKind(const std::vector<Load>& loads,
                                                   int flowsPerConnection) const;

  std::vector<std::uint8_t> kinds_;  ///< by directed link
  int kindCount_ = firstTierPair;
};

}  // namespace weft
