#include <cstdio>
#include <ctime>

#include "model/checks/take_inventory.h"
#include "model/editing/apply_settings.h"
#include "simengine/analysis/traffic/flows.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

/// The 32 MiB permutations that htsim ran, from routing to the last finish.
int timePermutations(const QStringList& arguments) {
  constexpr int repeats = 100;
  const QString folder = arguments.value(0, "tests/reference/traffic");
  for (const auto& [balancing, congestion] : {std::pair("ecmp", "pfc"), {"spray", "uec"}}) {
    const Scenario scenario = sizedScenario({{"servers", "128"},
                                             {"gpus-per-server", "1"},
                                             {"nics-per-server", "1"},
                                             {"nic-gbps", "400"},
                                             {"transport", "roce"},
                                             {"wiring", "tor"},
                                             {"switch-ports", "32"},
                                             {"servers-per-leaf", "16"},
                                             {"spines", "16"},
                                             {"balancing", balancing},
                                             {"congestion", congestion}});
    const Study study(scenario);
    for (const int seed : {1, 2}) {
      const QString name = QString("permutation-%1-1to1-32MiB-s%2").arg(balancing).arg(seed);
      const std::vector<TrafficFlow> flows =
          flowsFrom(study, {.file = folder + '/' + name + ".csv"});
      Seconds last;
      const std::clock_t begin = std::clock();
      for (int i = 0; i < repeats; ++i) {
        const Study fresh(scenario, study.counted());
        const Cluster& cluster = fresh.cluster();
        Router router(cluster);
        last =
            simulateTraffic(router, RoutingOptions::from(scenario.settings, cluster), flows).last;
      }
      std::printf("%-34s last flow %7.1f us, %6.3f CPU ms\n", qPrintable(name), last.value() * 1e6,
                  1e3 * static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC / repeats);
    }
  }
  return 0;
}

const Benchmark packets("packets", "[FOLDER]", timePermutations);

}  // namespace
}  // namespace weft::bench
