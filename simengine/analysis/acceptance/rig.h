#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "simengine/analysis/acceptance/results.h"
#include "simengine/collectives/collective.h"
#include "simengine/study/failures/probe_traffic.h"
#include "simengine/study/study.h"

namespace weft {

/// The pair with the longest way that was found for a span.
struct SpanPair {
  Span span = Span::Server;
  GpuPair gpus;
  int fromNic = -1;  ///< -1 inside a scale-up domain
  int toNic = -1;
  Route route;
};

/// A value, of which more is better, and the traffic that it was read from.
struct Trial {
  double value = 0;
  SolvedTraffic traffic;
  std::vector<double> shares;  ///< of their fair rates, by flow and ascending, where it has flows
};
using Experiment = std::function<Trial(const Cluster&, const RoutingOptions&)>;

/// The trial of the median hash seed.
struct SeededTrial : Trial {
  std::optional<TestCheck::OverSeeds> range;  ///< empty if the seed changes nothing
  double least = 0;
};

/// What the six tests share. The token must outlive it.
struct TestRig {
  TestRig(const Study& study, const CancelToken& token);

  Study healthy;
  const Settings& settings;
  const CancelToken& cancel;
  const Inventory& inventory;
  std::shared_ptr<const Simulation> simulation;  ///< without failures
  const TrainingResult* training;                ///< null if no job runs
  const Cluster& cluster;
  Cluster withIdealTransport;
  std::vector<RoutingOptions> routings;
  std::vector<SpanPair> spans;  ///< those that the design has, nearest first

  [[nodiscard]] bool hasFabric() const { return cluster.servers.back().domain > 0; }
  [[nodiscard]] TestedDesign design() const;
  [[nodiscard]] NicPlace placeOf(int nic) const;
  [[nodiscard]] NicPair nicsOf(const SpanPair& pair) const {
    return {placeOf(pair.fromNic), placeOf(pair.toNic)};
  }
  [[nodiscard]] std::vector<int> firstGpus(int count) const;
  /// Bytes a second that the data sheet promises the pair while all others send too.
  [[nodiscard]] double lineRateOf(GpuPair pair) const;
  /// Each pair's share of its line rate. The value is the least.
  [[nodiscard]] Experiment slowestOf(std::vector<GpuPair> pairs) const;
  [[nodiscard]] SeededTrial overSeeds(const Experiment& experiment) const;
  /// The experiment with perfect switches and no pauses or loss.
  [[nodiscard]] Trial ideally(const Experiment& experiment) const;
  /// Gives the check the trial's value, and its cause: whatever gains most when it is taken away.
  /// The value is a share, so that 1 is all that could be had.
  void explain(TestCheck& check, const Experiment& experiment, const SeededTrial& trial) const;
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

delivery::CollectiveRun runOf(const Cluster& cluster, const Collective& collective);
/// The trial's value is a share of `rate`, which is in bytes a second.
Procedure perftestRate(const Measurement& measurement, const SeededTrial& trial, double rate);

/// The large all-reduce that every vendor quotes: 8 GiB.
inline constexpr TestMessage referenceMessage{Op::AllReduce, Bytes(0x1p33)};

/// A count that must be zero.
TestCheck noneAllowed(const QString& code, CheckSubject subject, int count);

}  // namespace weft
