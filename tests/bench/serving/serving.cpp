#include "simengine/workloads/serving/serving.h"

#include <algorithm>
#include <cmath>
#include <ctime>

#include <QTextStream>

#include "model/checks/take_inventory.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/editing/apply_settings.h"
#include "model/io/sheets/sheet.h"
#include "simengine/study/study.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

int runServingBenchmark(const QStringList& arguments) {
  const QStringList cases{
      "precision=fp8 gpus=2 gpus-per-server=2 prompt-tokens=5000 output-tokens=500",
      "model=llama-3.1-70b gpus=4 gpus-per-server=4 profile=chat concurrency=100",
      "model=llama-3.1-8b precision=fp8 serving-gpus=1 gpus=8 prompt-tokens=128 output-tokens=128",
      "model=llama-3.1-8b gpus=1 gpus-per-server=1 profile=chat arrival-rate=5 burst=3",
      "model=llama-3.1-405b precision=fp8 gpus=8 profile=legal"};
  for (const QString& text : arguments.isEmpty() ? cases : QStringList{arguments.join(' ')}) {
    std::vector<Assignment> settings;
    for (const QString& item : text.split(' ')) settings.push_back(Assignment::parse(item));
    const Study study(sizedScenario(settings));
    const Cluster& cluster = study.cluster();
    const std::clock_t started = std::clock();
    ServingWorkload serving(cluster, study.scenario());
    serving.run({});
    const ServingResult& result = serving.result();
    QTextStream(stdout) << static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC
                        << " CPU s, " << result.curve.size() << " points, ceiling "
                        << result.ceiling << " (" << nameOf(result.limit) << "): " << text << '\n';
  }
  return 0;
}

struct PublishedRun {
  QString model;
  Deployment plan;
  Demand demand;
  Service service;
  double tokensPerSecond = 0;

  /// The logarithm of predicted over published.
  [[nodiscard]] double errorWith(const EngineConstants& constants) const {
    Service trial = service;
    trial.cell.cost = StepCost(plan, service.cell.cost.axes(), constants);
    return std::log(LoadTester(trial).at(demand.users.value_or(1)).tokensPerSecond /
                    tokensPerSecond);
  }
};

std::vector<PublishedRun> readPublishedRuns(const QString& path) {
  const Sheet sheet = readSheets(path).at(0);
  if (sheet.rows.size() < 2) throw InputError(path + " has no runs.");
  const QStringList& header = sheet.rows.front().cells;
  std::vector<PublishedRun> runs;
  for (const SheetRow& row : std::span(sheet.rows).subspan(1)) {
    std::vector<Assignment> settings{{"networks", "compute"}};
    for (int i = 0; i < header.size(); ++i) {
      if (header[i] != "id" && header[i] != "source" && !header[i].startsWith('='))
        settings.push_back({header[i], row.cell(i)});
    }
    const Study study(sizedScenario(settings));
    const Cluster& cluster = study.cluster();
    const Deployment plan = planDeployment(cluster, study.scenario().model, study.settings());
    const Demand demand = demandOf(study.scenario());
    runs.push_back({plan.model.name, plan, demand,
                    serviceOf(cluster, plan, demand.mix, study.settings()),
                    row.cell(static_cast<int>(header.indexOf("=tokens_per_s"))).toDouble()});
  }
  return runs;
}

/// Least squares by coordinate descent, from the shipped values and within physical bounds.
EngineConstants fitConstants(const std::vector<PublishedRun>& runs, const QString& leftOut) {
  const auto loss = [&](const EngineConstants& constants) {
    double sum = 0;
    for (const PublishedRun& run : runs)
      sum += run.model == leftOut ? 0 : std::pow(run.errorWith(constants), 2);
    return sum;
  };
  EngineConstants best;
  double least = loss(best);
  for (const double step : {1.2, 1.2, 1.1, 1.1, 1.05, 1.05, 1.02, 1.02, 1.02, 1.01}) {
    for (const auto& [constant, low, high] : {std::tuple(&EngineConstants::matrixQuality, 0.5, 1.3),
                                              {&EngineConstants::memoryEfficiency, 0.5, 0.92},
                                              {&EngineConstants::memoryPasses, 4.0, 60.0},
                                              {&EngineConstants::layerMicroseconds, 5.0, 200.0}}) {
      for (const double factor : {step, 1 / step}) {
        for (bool isBetter = true; isBetter;) {
          EngineConstants trial = best;
          trial.*constant = std::clamp(trial.*constant * factor, low, high);
          const double now = loss(trial);
          isBetter = now < least;
          if (isBetter) std::tie(best, least) = std::pair(trial, now);
        }
      }
    }
  }
  return best;
}

int runServingFit(const QStringList& arguments) {
  const std::vector<PublishedRun> runs =
      readPublishedRuns(arguments.value(0, "tests/reference/inference.csv"));
  QStringList models{QString()};
  for (const PublishedRun& run : runs) models << run.model;
  models.removeDuplicates();
  for (const QString& leftOut : models) {
    const EngineConstants fit = fitConstants(runs, leftOut);
    QTextStream out(stdout);
    out << (leftOut.isEmpty() ? "all runs" : "without " + leftOut) << ": matrix "
        << fit.matrixQuality << ", memory " << fit.memoryEfficiency << ", passes "
        << fit.memoryPasses << ", layer " << fit.layerMicroseconds << " us\n  errors in %:";
    for (const PublishedRun& run : runs) {
      if (leftOut.isEmpty() || run.model == leftOut)
        out << ' ' << QString::number(100 * std::expm1(run.errorWith(fit)), 'f', 1);
    }
    out << '\n';
  }
  return 0;
}

const Benchmark servingBenchmark("serving", "[KEY=VALUE …]", runServingBenchmark);
const Benchmark servingFit("serving-fit", "[RUNS.csv]", runServingFit);

}  // namespace
}  // namespace weft::bench
