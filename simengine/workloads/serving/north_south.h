#pragma once

#include <optional>
#include <vector>

#include "model/checks/simulation/serving_limit.h"
#include "model/design/request_mix.h"
#include "simengine/workloads/serving/deployment.h"

namespace weft {

struct Cluster;

/// All firewalls, all load balancers, or the front-end network, whose kind is `Interconnect`.
struct Gate {
  Limit kind = Limit::Interconnect;
  int devices = 0;
  BitRate throughput;
  std::optional<double> sessions;
  Seconds latency;        ///< one way
  int serversCutOff = 0;  ///< that serve, and have no way to the users
};

/// The way between the users and the replicas. What a design lacks sets no limit.
struct NorthSouth {
  std::vector<Gate> gates;
  Bytes upload;  ///< of a mean request
  Bytes download;

  [[nodiscard]] const Gate* find(Limit kind) const;
  [[nodiscard]] double requestsPerSecond(const Gate& gate) const;
  /// The least time between requests that all gates sustain.
  [[nodiscard]] Seconds spacing() const;
  /// In with the prompt, and out with the first token, when nothing queues.
  [[nodiscard]] Seconds delay() const;
  /// The gate that holds fewest; null if none has a limit.
  [[nodiscard]] const Gate* fewestSessions() const;
};

/// Throws InputError if failures or the drawing leave the users no way in.
NorthSouth northSouthOf(const Cluster& cluster, const Deployment& plan, const RequestMix& mix,
                        const Settings& settings);

}  // namespace weft
