#pragma once

#include <array>
#include <memory>
#include <vector>

#include "simengine/analysis/acceptance/check.h"
#include "simengine/analysis/acceptance/procedure.h"
#include "simengine/network/router.h"

namespace weft {

enum class AcceptanceTest { Topology, Bandwidth, Congestion, Latency, Collectives, Recovery };
constexpr auto enumNames(AcceptanceTest /*unused*/) {
  return std::array{"topology", "bandwidth", "congestion", "latency", "collectives", "failure"};
}
/// In the order in which they are run and numbered.
inline constexpr std::array allAcceptanceTests{
    AcceptanceTest::Topology, AcceptanceTest::Bandwidth,   AcceptanceTest::Congestion,
    AcceptanceTest::Latency,  AcceptanceTest::Collectives, AcceptanceTest::Recovery};

struct TestResult {
  AcceptanceTest test = AcceptanceTest::Topology;
  std::vector<TestCheck> checks;
  std::vector<Procedure> procedures;
  std::vector<Cut> cuts;   ///< only the topology test has any
  bool hasNetwork = true;  ///< false if no two hosts reach each other

  /// The one that is farthest from its limit, or null if none is past it.
  [[nodiscard]] const TestCheck* worstFailed(const Settings& settings) const;
  [[nodiscard]] bool passes(const Settings& settings) const { return canRun() && !fails(settings); }
  [[nodiscard]] bool fails(const Settings& settings) const {
    return worstFailed(settings) != nullptr;
  }
  /// One that cannot run does not pass, and fails only if what it did see is past a limit.
  [[nodiscard]] bool canRun() const { return hasNetwork && !checks.empty(); }
  /// That of its worst check, or 0 if it cannot run.
  [[nodiscard]] double score(const Settings& settings) const;
};

/// What the results' indices refer to, and what the commands on delivery depend on.
struct TestedDesign {
  Scenario scenario;
  std::shared_ptr<const Inventory> inventory;
  GpuFamily family{};
  Transport transport = Transport::Roce;
  RoutingOptions routing;
  LibraryOptions library;
  int gpusPerHost = 0;
  int hostsPerServer = 1;  ///< more where a server is a whole rack
  int gpusPerDomain = 0;
  int nicsPerDomain = 0;
  int linksPerNic = 1;
  bool isRackScaleGpu = false;
  bool hasFabric = false;          ///< false if it is all one scale-up domain
  SeedUse seedUse = SeedUse::All;  ///< where they are spared, the first five tests take one
};

struct Acceptance {
  TestedDesign design;
  std::vector<TestResult> tests;  ///< as in allAcceptanceTests
  FailureRanking ranking;

  [[nodiscard]] const TestResult& of(AcceptanceTest test) const;
};

}  // namespace weft
