#include <cmath>
#include <cstdio>
#include <ctime>
#include <thread>

#include <QCoreApplication>
#include <QElapsedTimer>

#include "model/checks/take_inventory.h"
#include "model/core/random.h"
#include "model/editing/apply_settings.h"
#include "simengine/analysis/failures/ranking.h"
#include "simengine/analysis/traffic/benchmark.h"
#include "simengine/analysis/traffic/flows.h"
#include "simengine/analysis/transport/transport_analysis.h"
#include "simengine/flow/solver.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

void timeTraffic(const QString& title, const std::function<void()>& work) {
  QElapsedTimer wall;
  wall.start();
  const std::clock_t begin = std::clock();
  work();
  std::printf("%-44s %8.4f s, %8.4f CPU s\n", qPrintable(title),
              static_cast<double>(wall.nsecsElapsed()) * 1e-9,
              static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC);
}

Scenario scatteredOn(const QString& gpus, const QStringList& more) {
  std::vector<Assignment> settings{{"gpus", gpus}, {"placement", "scattered"}};
  for (const QString& text : more) settings.push_back(Assignment::parse(text));
  return sizedScenario(settings);
}

/// One flow of 10 to 100 MB from each host, on leaves of 64 hosts with 64 uplinks.
FlowProblem hashedPermutation(int hosts) {
  constexpr int width = 64;
  Random random(1);
  std::vector<int> receivers(hosts);
  for (int i = 0; i < hosts; ++i) receivers[i] = i;
  random.shuffle(receivers);
  FlowProblem problem(std::vector<double>(4 * static_cast<std::size_t>(hosts), 50e9));
  for (int from = 0; from < hosts; ++from) {
    const int to = receivers[from];
    const int spine = random.below(width);
    problem.add(
        {1e7 + 9e7 * random.fraction()},
        std::array{Share{from}, Share{hosts + to}, Share{2 * hosts + from / width * width + spine},
                   Share{3 * hosts + to / width * width + spine}});
  }
  return problem;
}

const Benchmark solverGrowth("solver-growth", "", [](const QStringList& /*arguments*/) {
  for (const int hosts : {1280, 12'800, 128'000}) {
    const FlowProblem problem = hashedPermutation(hosts);
    timeTraffic(QString("%1 flows, 10 times").arg(hosts), [&] {
      for (int i = 0; i < 10; ++i) solveFinishTimes(problem);
    });
  }
  return 0;
});

const Benchmark allToAll("alltoall", "[GPUS [KEY=VALUE...]]", [](const QStringList& arguments) {
  const Scenario scenario = scatteredOn(arguments.value(0, "16384"), arguments.mid(1));
  const Evaluation counted = Study(scenario).counted();
  for (const Algorithm algorithm : algorithmsOf(Op::AllToAll)) {
    timeTraffic("all-to-all, " + nameOf(algorithm), [&] {
      benchmarkCollective(Study(scenario, counted), {Op::AllToAll, algorithm, usualMessageSizes()});
    });
  }
  return 0;
});

/// Between random GPUs, of 100 kB to 100 MB, all starting together.
const Benchmark mixedFlows(
    "mixed-flows", "[GPUS [KEY=VALUE...]]", [](const QStringList& arguments) {
      const Study study(scatteredOn(arguments.value(0, "1024"), arguments.mid(1)));
      const int gpus = study.cluster().gpuCount();
      if (gpus < 2) throw InputError("flows need two GPUs");
      Random random(1);
      std::vector<TrafficFlow> flows(20'000);
      for (TrafficFlow& flow : flows) {
        flow.from = random.below(gpus);
        flow.to = (flow.from + random.between(1, gpus - 1)) % gpus;
        flow.size = Bytes(1e5 * std::pow(1000, random.fraction()));
      }
      timeTraffic("20,000 flows of mixed sizes", [&] { analyseTraffic(study, flows); });
      return 0;
    });

const Benchmark queuePairs(
    "queue-pairs", "[GPUS [KEY=VALUE...]]", [](const QStringList& arguments) {
      for (const char* count : {"1", "16"}) {
        const QString pairs = QString("%1=%2").arg(setting::queuePairs.key, count);
        const Study study(scatteredOn(arguments.value(0, "16384"), arguments.mid(1) << pairs));
        timeTraffic("evaluation, " + pairs, [&] { (void)study.evaluation(); });
      }
      return 0;
    });

const Benchmark ranking("ranking", "[GPUS [KEY=VALUE...]]", [](const QStringList& arguments) {
  const Study study(scatteredOn(arguments.value(0, "16384"), arguments.mid(1)));
  timeTraffic("evaluation and all single failures", [&] { rankFailures(study); });
  return 0;
});

const Benchmark transport("transport", "[GPUS [KEY=VALUE...]]", [](const QStringList& arguments) {
  const Study study(scatteredOn(arguments.value(0, "16384"), arguments.mid(1)));
  timeTraffic("evaluation, counters and what-ifs", [&] {
    TransportAnalysis analysis = analyseTransport(study);
    addWhatIfs(analysis);
  });
  return 0;
});

const Benchmark training("training", "[GPUS [KEY=VALUE...]]", [](const QStringList& arguments) {
  const Scenario scenario = scatteredOn(arguments.value(0, "16384"), arguments.mid(1));
  Evaluation counted;
  Seconds whole;
  timeTraffic("inventory", [&] { counted = Study(scenario).counted(); });
  timeTraffic("simulation", [&] { whole = Study(scenario, counted).simulation().timeTaken; });
  constexpr int tries = 8;
  qint64 slowest = 0;
  for (int i = 0; i < tries; ++i) {
    const CancelToken cancel;
    std::thread worker([&] {
      try {
        (void)Study(scenario, counted).simulation(cancel);
      } catch (const Cancelled&) {
        return;
      }
    });
    std::this_thread::sleep_for(std::chrono::duration<double>(whole.value() * i / tries));
    QElapsedTimer timer;
    timer.start();
    cancel.cancel();
    worker.join();
    slowest = std::max(slowest, timer.elapsed());
  }
  std::printf("slowest of %d cancellations: %lld ms\n", tries, slowest);
  return 0;
});

}  // namespace
}  // namespace weft::bench
