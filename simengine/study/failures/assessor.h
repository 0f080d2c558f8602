#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "model/physical/bom/failure_site.h"
#include "simengine/study/failures/effect.h"
#include "simengine/study/failures/probe_traffic.h"
#include "simengine/workloads/training/training.h"

namespace weft {

struct ServingResult;

/// What the failures leave where no job is there to judge them by: flaps pass, and a server whose
/// links are all dead is lost.
FaultMask lastingWithoutJob(std::span<const Failure> failures, const Inventory& inventory,
                            const Cluster& healthy);

/// Finds what failures do, by running the job with and without them under the same hash seeds.
/// It may be used from several threads at once. All that it is given must outlive it.
class FailureAssessor {
 public:
  /// `training` ran on `healthy`. Throws Cancelled, as assess() does. Where seeds are spared,
  /// the job's median seed comes first, and the others follow only if the failure changes its step.
  FailureAssessor(const Scenario& scenario, const Inventory& inventory, const Cluster& healthy,
                  const TrainingResult& training, const CancelToken& cancel,
                  SeedUse seedUse = SeedUse::All);
  /// With serving as the job, under its one hash seed. Its step is a second at its load.
  FailureAssessor(const Scenario& scenario, const Inventory& inventory, const Cluster& healthy,
                  const ServingResult& serving, const CancelToken& cancel);

  [[nodiscard]] FailureEffect assess(std::span<const Failure> failures) const;
  /// The seconds of a step for which the job keeps the link busy.
  [[nodiscard]] double loadOn(int link) const;

 private:
  struct Pace {
    std::vector<Seconds> perToken;  ///< by hash seed
    LinkLoads loads;                ///< of one step, under the first
  };

  /// A tenant that sends without pause, to show whether a failure reaches it.
  struct Bystander {
    IndexRange pairs;
    std::vector<double> rates;                ///< by hash seed
    std::vector<std::vector<bool>> usesLink;  ///< likewise
  };

  [[nodiscard]] Pace paceOf(const Cluster& cluster, const Tenant& tenant, int seeds,
                            std::optional<Seconds> unchanged = {}) const;
  [[nodiscard]] Pace paceOfServing(const Cluster& cluster, const Settings& settings) const;
  [[nodiscard]] Pace paceAtRestart(const Cluster& cluster, const Settings& settings,
                                   bool hasLostServers) const;
  [[nodiscard]] bool isCutOff(const Nic& nic, const FaultMask& faults) const;
  void restartServing(FailureEffect& effect) const;
  [[nodiscard]] bool hasWaysAround(const FaultMask& faults) const;
  void addBystanders();
  [[nodiscard]] std::vector<int> linksUnder(const FaultMask& faults, double below) const;
  [[nodiscard]] bool cutsOffTheJob(const FaultMask& faults) const;
  [[nodiscard]] Outage stallUntil(Seconds pathIsBack) const;
  void runOn(FailureEffect& effect) const;
  [[nodiscard]] bool runsOnWhatIsLeft(FailureEffect& effect) const;
  void followLasting(FailureEffect& effect) const;
  [[nodiscard]] bool followFlaps(FailureEffect& effect, const FaultMask& flapping) const;
  [[nodiscard]] std::optional<double> bystanderLossOn(const Cluster& cluster,
                                                      const FaultMask& faults) const;

  const Scenario& scenario_;
  const Inventory& inventory_;
  const Cluster& healthy_;
  const TrainingResult* training_ = nullptr;  ///< this or the next is null
  const ServingResult* serving_ = nullptr;
  const CancelToken& cancel_;
  std::vector<RoutingOptions> routings_;  ///< by hash seed, the job's median one first
  SeedUse seedUse_;
  Seconds patience_;  ///< until connections give up
  Pace pace_;
  int unmanaged_;
  std::vector<GpuPair> pairs_;
  std::vector<Bystander> bystanders_;
  mutable std::mutex survivedMutex_;
  mutable std::vector<FaultMask> survived_;  ///< under which the job has run on its own servers
};

}  // namespace weft
