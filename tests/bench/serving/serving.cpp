#include "simengine/workloads/serving/serving.h"

#include <ctime>

#include <QTextStream>

#include "model/editing/apply_settings.h"
#include "simengine/analysis/serving/layout_choice.h"
#include "simengine/study/study.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

Study studyOfWords(const QString& text) {
  std::vector<Assignment> settings;
  for (const QString& item : text.split(' ')) settings.push_back(Assignment::parse(item));
  return Study(sizedScenario(settings));
}

int runServingBenchmark(const QStringList& arguments) {
  const QStringList cases{
      "precision=fp8 gpus=2 gpus-per-server=2 prompt-tokens=5000 output-tokens=500",
      "model=llama-3.1-70b gpus=4 gpus-per-server=4 profile=chat concurrency=100",
      "model=llama-3.1-8b precision=fp8 serving-gpus=1 gpus=8 prompt-tokens=128 output-tokens=128",
      "model=llama-3.1-8b gpus=1 gpus-per-server=1 profile=chat arrival-rate=5 burst=3",
      "model=llama-3.1-405b precision=fp8 gpus=8 profile=legal",
      "gpu=H200 gpus=8 model=deepseek-v3 precision=fp8 profile=chat"};
  for (const QString& text : arguments.isEmpty() ? cases : QStringList{arguments.join(' ')}) {
    const Study study = studyOfWords(text);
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

int runLayoutBenchmark(const QStringList& arguments) {
  const QStringList cases{
      "gpu=GB300 gpus=72 gpus-per-server=4 model=deepseek-v3 precision=fp8 tpot-target-ms=30",
      "gpu=GB300 gpus=72 gpus-per-server=4 model=deepseek-v3 precision=fp4 concurrency=20000",
      "gpu=H200 gpus=72 model=deepseek-v3 precision=fp8 profile=finance tpot-target-ms=50",
      "gpu=H100 gpus=72 model=llama-3.1-70b precision=fp8 arrival-rate=100"};
  for (const QString& text : arguments.isEmpty() ? cases : QStringList{arguments.join(' ')}) {
    const Study study = studyOfWords(text);
    std::ignore = study.cluster();
    const std::clock_t started = std::clock();
    const LayoutChoice choice = chooseServingLayout(study);
    QTextStream(stdout) << static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC
                        << " CPU s, " << choice.screened << " estimated, " << choice.options.size()
                        << " run, ceiling " << choice.options.front().ceiling << ": " << text
                        << '\n';
  }
  return 0;
}

const Benchmark servingBenchmark("serving", "[KEY=VALUE …]", runServingBenchmark);
const Benchmark layoutBenchmark("serving-layout", "[KEY=VALUE …]", runLayoutBenchmark);

}  // namespace
}  // namespace weft::bench
