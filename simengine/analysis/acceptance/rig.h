#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "simengine/analysis/acceptance/results.h"
#include "simengine/collectives/collective.h"
#include "simengine/study/evaluation.h"
#include "simengine/study/failures/probe_traffic.h"

namespace weft {

/// How far apart two GPUs are.
enum class Span { Server, Domain, Leaf, Spine, Core, Rooms };
constexpr auto enumNames(Span /*unused*/) {
  return std::array{"server", "domain", "leaf", "spine", "core", "rooms"};
}
QString spanTitle(Span span);

/// The pair with the longest way that was found for a span.
struct SpanPair {
  Span span = Span::Server;
  GpuPair gpus;
  int fromNic = -1;  ///< -1 inside a scale-up domain
  int toNic = -1;
  Route route;
};

/// A figure, of which more is better, and the traffic that it was read from.
struct Trial {
  double value = 0;
  SolvedTraffic traffic;
  std::vector<double> shares;  ///< of their fair rates, by flow and ascending, where it has flows
};
using Experiment = std::function<Trial(const Cluster&, const RoutingOptions&)>;

/// The trial of the median hash seed.
struct SeededTrial : Trial {
  QString range;  ///< as in "41% to 52% over 5 hash seeds"; empty if the seed changes nothing
  double least = 0;
};

/// What the six tests share. All that it is given must outlive it.
struct TestRig {
  TestRig(const Scenario& tested, const Inventory& counted, const Simulation& healthy,
          const CancelToken& token);

  const Scenario& scenario;
  const Inventory& inventory;
  const Simulation& simulation;
  const CancelToken& cancel;
  const TrainingResult* training;  ///< null if the job cannot run
  bool isJobAStandIn;              ///< see simulateUnharmed()
  Cluster cluster;
  Cluster withIdealTransport;
  std::vector<RoutingOptions> routings;
  std::vector<SpanPair> spans;  ///< those that the design has, nearest first

  [[nodiscard]] bool hasFabric() const { return cluster.servers.back().domain > 0; }
  [[nodiscard]] std::vector<int> firstGpus(int count) const;
  /// Bytes a second that the data sheet promises the pair while all others send too.
  [[nodiscard]] double lineRateOf(GpuPair pair) const;
  /// Each pair's share of its line rate. The value is the least.
  [[nodiscard]] Experiment slowestOf(std::vector<GpuPair> pairs) const;
  [[nodiscard]] SeededTrial overSeeds(const Experiment& experiment) const;
  /// The experiment with perfect switches and no pauses or loss.
  [[nodiscard]] Trial ideally(const Experiment& experiment) const;
  /// Gives the figure the trial's value, and its cause: whatever gains most when it is taken away.
  /// The value is a share, so that 1 is all that could be had.
  void explain(TestCheck& figure, const Experiment& experiment, const SeededTrial& trial) const;
};

TestResult testTopology(const TestRig& rig);
TestResult testBandwidth(const TestRig& rig);
TestResult testCongestion(const TestRig& rig);
TestResult testLatency(const TestRig& rig);
TestResult testCollectives(const TestRig& rig);
TestResult testRecovery(const TestRig& rig, const FailureRanking& ranking);

/// The value is the bus bandwidth in bytes a second, and zero if the ranks cannot reach each other.
Trial runCollective(const Cluster& cluster, const RoutingOptions& options,
                    const Collective& collective, const CancelToken& cancel);

/// A count that must be zero.
TestCheck noneAllowed(const QString& code, const QString& title, int count);

}  // namespace weft
