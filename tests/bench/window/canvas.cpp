#include <QApplication>
#include <QElapsedTimer>
#include <QTextStream>
#include <QThread>
#include <QThreadPool>

#include "model/editing/apply_settings.h"
#include "model/editing/item_edits.h"
#include "model/sizing/sizing.h"
#include "tests/bench/benchmarks.h"
#include "views/shell/main_window.h"
#include "views/style/theme.h"

namespace weft::bench {
namespace {

double millisecondsOf(const std::function<void()>& work) {
  QElapsedTimer timer;
  timer.start();
  work();
  return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Runs the window until its background work is done. Returns its longest turn.
double longestTurnUntilIdle() {
  double longest = 0;
  for (int quietTurns = 0; quietTurns < 3;
       quietTurns = LatestTask::isAnyRunning() ? 0 : quietTurns + 1) {
    QThread::msleep(1);
    longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  }
  return longest;
}

/// Zooms from the whole design to single ports, panning on the way.
std::vector<double> frameTimes(Canvas& canvas) {
  std::vector<double> frames;
  const auto frame = [&](const std::function<void(Viewport&)>& change) {
    frames.push_back(millisecondsOf([&] {
      canvas.moveViewport(change);
      canvas.repaint();
    }));
  };
  while (!canvas.viewport().isClosest()) {
    frame([&](Viewport& view) { view.zoom(1.12, canvas.rect().center()); });
    for (const int shift : {-40, -40, 40, 40})
      frame([&](Viewport& view) { view.pan(QPointF(shift, 0)); });
  }
  canvas.moveViewport(&Viewport::fit);
  std::ranges::sort(frames);
  return frames;
}

double longestHoldByAnEdit(Document& document) {
  const std::vector<std::function<void()>> edits{
      [&] { document.select({{sized::spines}}); },
      [&] {
        document.edit({}, [](Scenario& scenario) { moveItem(scenario, sized::spines, {8, 0}); });
      },
      [&] {
        document.edit({}, [](Scenario& scenario) {
          Group spines = *scenario.design.group(sized::spines);
          spines.name = "upper";
          updateGroup(scenario, spines);
        });
      },
      [&] { document.select({}); },
      [&] {
        document.set({}, {{"oversubscription", "2"}});
      },
      [&] { document.history().undo(); }};
  double longest = 0;
  for (const auto& edit : edits) {
    longest = std::max(longest, millisecondsOf(edit));
    longest = std::max(longest, longestTurnUntilIdle());
  }
  return longest;
}

int runCanvas(const QStringList& arguments) {
  if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
    qputenv("QT_QPA_PLATFORM", "offscreen");
  int argumentCount = 1;
  std::string name = "weft-bench";
  std::array<char*, 2> argumentList{name.data(), nullptr};
  const QApplication application(argumentCount, argumentList.data());
  applyTheme(Theme::light());
  for (const QString& gpus : arguments.isEmpty() ? QStringList{"1024", "131072"} : arguments) {
    MainWindow window;
    window.resize(1600, 1000);
    window.resetLayout();
    window.document().reset(Project::of(
        sizedScenario({{"gpus", gpus}, {"placement", "scattered"}, {"hash-seeds", "1"}})));
    window.show();
    longestTurnUntilIdle();
    const std::vector<double> frames = frameTimes(window.canvas());
    QTextStream(stdout) << QString(
                               "%1 GPUs: frame median %2 ms, 95th percentile %3 ms, worst %4 ms; "
                               "longest hold by an edit %5 ms\n")
                               .arg(gpus)
                               .arg(frames[frames.size() / 2], 0, 'f', 1)
                               .arg(frames[frames.size() * 95 / 100], 0, 'f', 1)
                               .arg(frames.back(), 0, 'f', 1)
                               .arg(longestHoldByAnEdit(window.document()), 0, 'f', 1);
    window.files().discardAutosave();
  }
  QThreadPool::globalInstance()->waitForDone();
  return 0;
}

const Benchmark canvasBenchmark("canvas", "[GPUS…]", runCanvas);

}  // namespace
}  // namespace weft::bench
