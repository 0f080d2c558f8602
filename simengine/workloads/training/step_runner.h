#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "simengine/network/remedies.h"
#include "simengine/workloads/streams.h"
#include "simengine/workloads/training/shapley.h"
#include "simengine/workloads/training/step_simulator.h"
#include "simengine/workloads/training/storage.h"

namespace weft {

/// What can make a step longer than on a sound, idle fabric without oversubscription.
enum class StepCause {
  Taper,
  Hashing,
  Pauses,
  Faults,
  Distance,
  OtherJobs,
  DatasetReads,
  SlowLink
};

constexpr Coalition only(StepCause cause) {
  return 1U << static_cast<unsigned>(cause);
}

struct StepRun {
  /// Its step is the one between other jobs' bursts, and its times are expected over them.
  StepSimulator::Outcome outcome;
  Seconds inBursts;  ///< what they add, in expectation

  [[nodiscard]] Seconds total() const { return outcome.step.total() + inBursts; }
};

/// Runs the first tenant's step with any of its causes taken away. It may be used from several
/// threads at once, and all that it is given outlives it. It throws as a Workload does.
class StepRunner {
 public:
  StepRunner(const Cluster& cluster, const Settings& settings, const std::vector<Tenant>& tenants,
             const Neighbour& neighbour, const CancelToken& cancel);

  /// Those that are present.
  [[nodiscard]] Coalition causes() const { return causes_; }
  [[nodiscard]] const StepSimulator& own() const { return simulators_.front().value(); }
  [[nodiscard]] const StorageAccess& storage() const { return storage_; }
  [[nodiscard]] const StorageRate& storageRead() const { return read_; }

  /// With only these causes. Without hashing, `options` give way to adaptive routing.
  [[nodiscard]] StepRun run(Coalition causes, const RoutingOptions& options,
                            StepSimulator::Wanted wanted = {}) const;
  [[nodiscard]] StepRun runWhileWriting(const RoutingOptions& options, ByteRate checkpoint) const;
  /// With no cause, and endless bandwidth between the leaves.
  [[nodiscard]] StepRun runOnIdealUplinks(const RoutingOptions& options) const;
  /// The NICs have endless bandwidth too, and switches take no time.
  [[nodiscard]] StepRun runOnPerfectFabric(const RoutingOptions& options) const;

  /// Of another tenant that has a job: its step among the others over its step alone, less 1.
  [[nodiscard]] double slowdownOf(int tenant, const RoutingOptions& options) const;
  [[nodiscard]] Streams streamsBeside(int tenant, Router& router,
                                      const RoutingOptions& options) const;

  /// The loader reads ahead, so it shows only if it cannot keep up.
  [[nodiscard]] Seconds withLoader(Seconds step) const;
  /// At this quantile of steps, and with the loader.
  [[nodiscard]] Seconds withStragglers(const StepRun& run, double quantile) const;

 private:
  /// `altered` holds the cluster where it is a copy.
  const Cluster& clusterWith(Coalition causes, std::optional<Cluster>& altered) const;
  [[nodiscard]] Streams trafficOf(Coalition causes, Router& router,
                                  const RoutingOptions& options) const;
  [[nodiscard]] StepRun runBeside(int tenant, Router& router, const RoutingOptions& options,
                                  Streams beside, StepSimulator::Wanted wanted) const;

  const Cluster& cluster_;
  const Settings& settings_;
  const std::vector<Tenant>& tenants_;
  const Neighbour& neighbour_;
  const CancelToken& cancel_;
  StorageAccess storage_;
  StorageRate read_;
  Bytes stepBytes_;  ///< of the dataset
  Coalition causes_ = 0;
  std::deque<std::optional<StepSimulator>> simulators_;  ///< parallel to the tenants
  mutable std::mutex remediedMutex_;
  mutable std::map<Remedies, RemediedCluster> remedied_;
};

}  // namespace weft
