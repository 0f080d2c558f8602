#pragma once

#include <array>
#include <optional>

#include <QString>

#include "model/core/quantity.h"
#include "simengine/network/fault_mask.h"

namespace weft {

/// What becomes of the job. One that `Stops` cannot run until the part is mended.
enum class JobImpact { Unaffected, Slows, Stalls, Reroutes, Restarts, Stops };
constexpr auto enumNames(JobImpact /*unused*/) {
  return std::array{"unaffected", "slows", "stalls", "reroutes", "restarts", "stops"};
}

/// Whether the job's connections give up, so that it has to start again.
constexpr bool hangsTheJob(JobImpact impact) {
  return impact == JobImpact::Restarts || impact == JobImpact::Stops;
}

/// Two servers, by name, that have no path between them.
struct PartedServers {
  QString from;
  QString to;
};

/// From a failure until the job is back where it was.
struct Outage {
  Seconds detection;
  Seconds rerouting;
  Seconds timeout;  ///< that connections wait beyond those two
  Seconds restart;
  Seconds lostWork;  ///< since the last checkpoint, on average

  [[nodiscard]] Seconds stall() const { return detection + rerouting + timeout; }
  [[nodiscard]] Seconds total() const { return stall() + restart + lostWork; }
};

/// The time for the same work after a failure over the time before, less 1.
struct Slowdown {
  double median = 0;
  double least = 0;  ///< over the hash seeds, each against the same seed without the failure
  double most = 0;
  int seeds = 1;
};

struct FailureEffect {
  JobImpact impact = JobImpact::Unaffected;
  std::optional<PartedServers> parted;  ///< if it stops without these, too few servers are left
  Outage outage;                        ///< of a flap, each time
  double stalledShare = 0;              ///< of the time, by flaps
  Slowdown slowdown;                    ///< with those stalls
  int serversLost = 0;
  int overloadedLinks = 0;  ///< that now carry more than any link did before
  bool mayDeadlock = false;
  /// The most speed lost by a tenant that does not use the failed parts; empty if all use them.
  std::optional<double> bystanderLoss;
  int unmanagedDevices = 0;  ///< that lose their out-of-band access
  Seconds harm;              ///< job time lost until the repair
  /// Only where serving is judged: the share of its GPUs whose replicas start again.
  std::optional<double> restartedShare;
  FaultMask struck;   ///< at the worst moment
  FaultMask lasting;  ///< with the servers that the restart leaves out, and without flaps

  [[nodiscard]] bool isOfServing() const { return restartedShare.has_value(); }
};

}  // namespace weft
