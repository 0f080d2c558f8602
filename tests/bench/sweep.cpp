#include <ctime>

#include <QElapsedTimer>
#include <QTextStream>
#include <QThread>

#include "simengine/analysis/sweep/search.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

int runSweepBenchmark(const QStringList& /*arguments*/) {
  const Scenario base = sizedScenario({{"gpus", "1024"}});
  std::vector<SweepAxis> axes;
  for (const auto& [key, values] :
       {std::pair("oversubscription", "1..5"), std::pair("balancing", "all"),
        std::pair("wiring", "rail,tor"), std::pair("placement", "packed,scattered"),
        std::pair("nic-gbps", "200,400")})
    axes.push_back(SweepAxis::parse(key, values, base.catalog));
  const SweepPlan plan(base, axes);
  QElapsedTimer timer;
  timer.start();
  const std::clock_t started = std::clock();
  const Outcomes outcomes = runSweep(plan, {}, localRunner(plan)).outcomes;
  QTextStream(stdout) << plan.size() << " designs of 1,024 GPUs, "
                      << std::ranges::count_if(
                             outcomes,
                             [](const auto& entry) { return entry.second.completion.has_value(); })
                      << " simulated, on " << QThread::idealThreadCount()
                      << " cores: " << static_cast<double>(timer.elapsed()) / 1e3 << " s, "
                      << static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC << " CPU s\n";
  return 0;
}

const Benchmark sweepBenchmark("sweep", "", runSweepBenchmark);

}  // namespace
}  // namespace weft::bench
