#include <ctime>
#include <future>

#include <QElapsedTimer>
#include <QTextStream>
#include <QThread>

#include "model/editing/apply_settings.h"
#include "simengine/analysis/acceptance/suite.h"
#include "tests/bench/benchmarks.h"
#include "views/results/acceptance/acceptance_score.h"

namespace weft::bench {
namespace {

double secondsOn(const QElapsedTimer& timer) {
  return static_cast<double>(timer.nsecsElapsed()) * 1e-9;
}

/// The longest that the tests run on after they are cancelled, at five moments of a run.
double slowestCancellation(const Study& tested, double wholeRun) {
  double slowest = 0;
  for (const double share : {0.05, 0.15, 0.3, 0.5, 0.7}) {
    const CancelToken cancel;
    const Study study(tested.scenario(), tested.counted());
    auto run = std::async(std::launch::async, [&] { acceptanceOf(study, cancel); });
    QThread::usleep(static_cast<unsigned long>(wholeRun * share * 1e6));
    QElapsedTimer timer;
    timer.start();
    cancel.cancel();
    run.wait();
    slowest = std::max(slowest, secondsOn(timer));
  }
  return slowest;
}

int runAcceptanceBenchmark(const QStringList& arguments) {
  std::vector<Assignment> assignments{{"gpus", arguments.value(0, "1024")}};
  for (const QString& text : arguments.mid(1)) assignments.push_back(Assignment::parse(text));
  const Study study(sizedScenario(assignments));
  QTextStream out(stdout);
  QElapsedTimer timer;
  timer.start();
  const std::clock_t started = std::clock();
  std::optional<AcceptanceTest> running;
  const auto acceptance = acceptanceOf(study, {}, [&](double /*share*/, AcceptanceTest test) {
    if (std::exchange(running, test) != test)
      out << nameOf(test) << " begins at " << secondsOn(timer) << " s\n";
  });
  const double seconds = secondsOn(timer);
  out << passedText(scoreOf(*acceptance, study.settings())) << ", "
      << acceptance->ranking.failures.size() << " classes of failure, on "
      << QThread::idealThreadCount() << " cores: " << seconds << " s, "
      << static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC << " CPU s" << Qt::endl;
  out << "slowest cancellation: " << slowestCancellation(study, seconds) << " s\n";
  return 0;
}

const Benchmark acceptanceBenchmark("acceptance", "GPUS [KEY=VALUE...]", runAcceptanceBenchmark);

}  // namespace
}  // namespace weft::bench
