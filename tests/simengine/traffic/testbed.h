#pragma once

#include "model/checks/take_inventory.h"
#include "simengine/analysis/traffic/benchmark.h"
#include "simengine/analysis/traffic/flows.h"
#include "simengine/transport/congestion.h"
#include "tests/support/scenarios.h"

namespace weft::test {

inline constexpr double payloadShare = 4096.0 / (4096 + 82);
/// Payload bytes a second on a 400G RoCE link.
inline constexpr double linkRate = 50e9 * payloadShare;

/// A design with its cluster, ready to carry traffic.
struct Testbed {
  explicit Testbed(Scenario given)
      : scenario(std::move(given)),
        study(scenario),
        inventory(study.inventory()),
        cluster(study.cluster()) {}
  explicit Testbed(const QString& settings) : Testbed(sizedAs("networks=compute " + settings)) {}
  Testbed(const Testbed&) = delete;
  Testbed& operator=(const Testbed&) = delete;

  [[nodiscard]] Cluster clusterWith(const FaultMask& faults) const {
    Cluster harmed = buildCluster(inventory.fabric, inventory.facility, scenario.settings, faults);
    harmed.congestion = congestionModelOf(harmed, inventory.facility, scenario.settings);
    return harmed;
  }
  [[nodiscard]] RoutingOptions options() const {
    return RoutingOptions::from(scenario.settings, cluster);
  }
  [[nodiscard]] CollectiveBenchmark run(Op op, Algorithm algorithm, Bytes size) const {
    return benchmarkCollective(study, {op, algorithm, {size}});
  }
  [[nodiscard]] double transferSeconds(Op op, Algorithm algorithm,
                                       Bytes size = gigabytes(1)) const {
    return run(op, algorithm, size).rows[0].time.transfer.value();
  }
  [[nodiscard]] TrafficResult send(const std::vector<TrafficFlow>& flows) const {
    Router router(cluster);
    return simulateTraffic(router, options(), flows);
  }

  Scenario scenario;
  Study study;
  const Inventory& inventory;
  Cluster cluster;
};

}  // namespace weft::test
