#pragma once

#include <map>
#include <optional>
#include <utility>

#include "simengine/workloads/serving/engine.h"
#include "simengine/workloads/serving/north_south.h"

namespace weft {

struct LatencyTarget {
  Seconds ttft;
  Seconds tpot;
  Percentile percentile = Percentile::P95;
};

/// All replicas behind their north-south path. It refers to no cluster.
struct Service {
  ServingCell cell;
  double cells = 1;  ///< not whole where the pools' sizes have no small ratio
  NorthSouth path;
  LatencyTarget target;
  bool fits = true;  ///< if not, a lane is given the cache of one mean request

  /// Throws InputError.
  static Service of(const Deployment& plan, StepCost cost, const RequestMix& mix, NorthSouth path,
                    const Settings& settings);
  /// With twice as much of one resource; empty if it has none of that.
  [[nodiscard]] std::optional<Service> withTwice(Limit limit) const;
};

/// The whole service under one load. Latencies and shares are those of the busiest replicas.
struct LoadPoint : SteadyState {
  double users = 0;           ///< for arrivals, the mean of the requests in flight
  double refused = 0;         ///< users past a session limit
  bool isOverloaded = false;  ///< requests arrive faster than they can be answered
  double strain = 0;          ///< the worse of TTFT and TPOT over its target

  [[nodiscard]] bool meetsTarget() const { return strain <= 1 && refused == 0 && !isOverloaded; }
};

/// An overloaded queue grows without end. Its wait is given after this long.
inline constexpr Seconds overloadHorizon(600);

/// Runs loads on a service, and remembers the runs. All functions throw Cancelled.
class LoadTester {
 public:
  explicit LoadTester(Service service, CancelToken cancel = {});

  [[nodiscard]] const Service& service() const { return service_; }
  LoadPoint at(int users);
  LoadPoint at(const Arrivals& arrivals);
  /// The most users within the target; zero if one is too many.
  int ceiling();
  /// The highest rate between such bursts that stays within the target.
  double mostArrivals(Arrivals arrivals);
  /// Becomes one cell with no limits in front of it, and keeps its runs.
  void isolateCell();

 private:
  [[nodiscard]] Seconds spacingFor(double cells);
  /// Past this many users, a cell's queue only grows longer.
  [[nodiscard]] int saturatingUsers() const;
  SteadyState cellWith(int users, Seconds spacing);
  [[nodiscard]] LoadPoint judged(LoadPoint point) const;

  Service service_;
  CancelToken cancel_;
  bool hasGates_ = true;
  double meanAnswer_ = 0;
  int mostHeld_ = 0;  ///< the requests that a cell can work on at once
  std::map<std::pair<int, Seconds>, SteadyState> runs_;
};

}  // namespace weft
