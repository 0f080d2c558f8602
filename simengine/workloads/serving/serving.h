#pragma once

#include <optional>
#include <vector>

#include "model/design/scenario.h"
#include "simengine/workloads/serving/load_tester.h"
#include "simengine/workloads/workload.h"

namespace weft {

/// How near the target a load just past the ceiling would be with twice as much of a resource.
struct Sensitivity {
  Limit limit = Limit::Compute;
  double strain = 0;
};

/// What training and serving cost each other on one cluster. "Alone" is with all its GPUs, and
/// "undisturbed" with the same GPUs but none of the other's traffic.
struct Sharing {
  int ceilingAlone = 0;
  int ceilingUndisturbed = 0;
  double tokensUndisturbed = 0;  ///< a second, under the same load
  Seconds completionAlone;
  Seconds completionUndisturbed;
};

/// What all replicas read and write at this load.
TokenRates tokenRatesOf(const Service& service, const RequestMix& mix, const LoadPoint& point);

struct ServingResult {
  Deployment plan;
  Demand demand;
  Service service;
  LoadPoint atDemand;  ///< or at the ceiling, if no demand is stated
  int ceiling = 0;
  Limit limit = Limit::Compute;
  LimitDetail limitDetail = LimitDetail::None;
  LoadPoint pastCeiling;
  /// The greatest first; empty where the limit is a hard one.
  std::vector<Sensitivity> sensitivities;
  std::vector<LoadPoint> curve;
  /// Empty without a demand, and where no number of these replicas keeps the target.
  std::optional<qint64> gpusNeeded;
  std::optional<double> mostArrivals;  ///< between bursts, if the demand is arrivals
  LinkLoads loads;                     ///< of one second at the demand
  std::optional<Sharing> sharing;

  [[nodiscard]] bool meetsDemand() const { return service.fits && atDemand.meetsTarget(); }
  [[nodiscard]] TokenRates tokenRates() const {
    return tokenRatesOf(service, demand.mix, atDemand);
  }
  /// Only for a model that fits.
  [[nodiscard]] Breach breach() const;
};

/// What a service's collectives and KV transfers add to the time of one request.
struct AxisWait {
  AxisTimes axis;
  Seconds toFirstToken;  ///< for a mean prompt
  Seconds perToken;      ///< in a step with the answers of this load

  [[nodiscard]] Seconds ofRequest(double answer) const { return toFirstToken + perToken * answer; }
};
std::vector<AxisWait> axisWaits(const Deployment& plan, const Service& service,
                                const LoadPoint& point);

/// In whole cells, behind gateways that are large enough. Empty if no number keeps the target. It
/// isolates the tester's cell. Throws Cancelled.
std::optional<qint64> gpusNeededFor(const Deployment& plan, const Demand& demand,
                                    LoadTester& tester, double precision = 0);

/// The scenario's model, served under its demand.
class ServingWorkload final : public Workload {
 public:
  ServingWorkload(const Cluster& cluster, const Scenario& scenario, CancelToken cancel = {});

  void run(const Neighbour& beside) override;
  [[nodiscard]] Streams streams(Router& router, const RoutingOptions& options) const override;
  [[nodiscard]] int gpusHeld() const override { return plan_.gpusGiven; }
  [[nodiscard]] bool crossesFabric() const override;
  [[nodiscard]] const LinkLoads& loads() const override { return result_.value().loads; }

  /// Of the last run.
  [[nodiscard]] ServingResult& result() { return result_.value(); }

 private:
  const Cluster& cluster_;
  const Settings& settings_;
  CancelToken cancel_;
  Demand demand_;
  Deployment plan_;
  std::optional<ServingResult> result_;
};

}  // namespace weft
