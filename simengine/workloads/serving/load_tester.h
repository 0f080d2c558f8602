#pragma once

#include <map>
#include <utility>

#include "simengine/workloads/serving/service.h"

namespace weft {

/// The whole service under one load. Latencies and shares are those of the busiest replicas.
struct LoadPoint : SteadyState {
  double users = 0;           ///< for arrivals, the mean of the requests in flight
  double refused = 0;         ///< users past a session limit
  bool isOverloaded = false;  ///< requests arrive faster than they can be answered
  /// The mean TTFT that a benchmark reports, whose users start at once: see benchmarked().
  Seconds benchmarkTtft;
  double strain = 0;  ///< the worse of TTFT and TPOT over its target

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
  /// As at(), whose `benchmarkTtft` is only the steady mean, with the rush at the start too.
  LoadPoint benchmarked(int users);
  /// The most users within the target; zero if one is too many. The search starts from `guess`,
  /// and may fall short by the share `precision`.
  int ceiling(int guess = 0, double precision = 0);
  /// The highest rate between such bursts that stays within the target.
  double mostArrivals(Arrivals arrivals);
  /// Becomes one cell with no limits in front of it, and keeps its runs.
  void isolateCell();

 private:
  [[nodiscard]] double mostRequestsPerSecond() const;
  [[nodiscard]] Seconds spacingFor(double cells) const;
  /// Past this many users, a cell's queue only grows longer.
  [[nodiscard]] int saturatingUsers() const;
  /// Those of a cell's users that are run.
  [[nodiscard]] int simulatedOf(int users) const;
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
