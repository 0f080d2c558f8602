#include <ctime>

#include <QElapsedTimer>
#include <QTextStream>
#include <QThread>

#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/editing/apply_settings.h"
#include "simengine/analysis/sweep/search.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

int runSweepBenchmark(const QStringList& /*arguments*/) {
  const Scenario base = sizedScenario({{setting::gpus.key, "1024"}});
  const auto axis = [&](const SettingSpec& spec, const QString& values) {
    return SweepAxis::parse(spec, values, base.catalog);
  };
  const SweepPlan plan(
      base, {axis(setting::oversubscription, "1..5"), axis(setting::balancing, "all"),
             axis(setting::wiring, "rail,tor"), axis(setting::placement, "packed,scattered"),
             axis(setting::nicRate, "200,400")});
  QElapsedTimer timer;
  timer.start();
  const std::clock_t started = std::clock();
  const Outcomes outcomes = runSweep(plan, {}, localRunner(plan)).outcomes;
  QTextStream(stdout) << plan.size() << " designs of 1,024 GPUs, "
                      << std::ranges::count_if(
                             outcomes,
                             [](const auto& entry) { return entry.second.training.has_value(); })
                      << " simulated, on " << QThread::idealThreadCount()
                      << " cores: " << static_cast<double>(timer.elapsed()) / 1e3 << " s, "
                      << static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC << " CPU s\n";
  return 0;
}

const Benchmark sweepBenchmark("sweep", "", runSweepBenchmark);

}  // namespace
}  // namespace weft::bench
