#include "views/pages/acceptance/test_runner.h"

#include <algorithm>
#include <utility>

#include "model/core/tr.h"
#include "views/results/acceptance/acceptance_score.h"

namespace weft {

TestRunner& TestRunner::of(Document& document) {
  auto* runner = document.findChild<TestRunner*>(QString(), Qt::FindDirectChildrenOnly);
  return runner != nullptr ? *runner : *new TestRunner(document);
}

TestRunner::TestRunner(Document& document) : QObject(&document), document_(document) {
  // The canvas gets its heat first, and a run of quick edits starts nothing.
  pause_.setInterval(200);
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &TestRunner::run);
  connect(&document, &Document::resultsChanged, this, &TestRunner::follow);
  follow();
}

void TestRunner::enter(State state, const QString& activity) {
  state_ = state;
  activity_ = activity;
  emit changed();
}

/// Every edit makes new studies, and one of a threshold or a price does so for all variants.
void TestRunner::handOnResults() {
  std::vector<std::shared_ptr<const Acceptance>> results{result_};
  for (const Study& earlier : std::exchange(studies_, document_.studies()))
    results.push_back(earlier.known<Acceptance>());
  for (const Study& study : studies_) {
    if (study.known<Acceptance>()) continue;
    const auto alike = std::ranges::find_if(results, [&](const auto& result) {
      return result && testAlike(result->design.scenario, study.scenario());
    });
    if (alike != results.end()) study.remember(*alike);
  }
}

void TestRunner::follow() {
  handOnResults();
  const Scenario& scenario = document_.scenario();
  if (!tested_ || !testAlike(*tested_, scenario)) {
    task_.cancel();
    pause_.stop();
    tested_ = scenario;
    state_ = State::Waiting;
  }
  if (state_ != State::Waiting) return enter(state_, activity_);
  if (const auto known = document_.study().known<Acceptance>()) {
    result_ = known;
    return enter(State::Done, {});
  }
  const Evaluator& evaluator = document_.evaluator();
  progress_ = 0;
  if (evaluator.isInventoryStale() || evaluator.isSimulationStale())
    return enter(State::Waiting, Tr::tr("waits for the simulation"));
  const int gpus = evaluator.complete().inventory->counts.gpus;
  if (gpus == 0 || gpus > mostGpusTestedUnasked) {
    result_.reset();
    return gpus == 0 ? enter(State::Empty, Tr::tr("no servers yet"))
                     : enter(State::Idle, Tr::tr("run on request at this size"));
  }
  pause_.start();
  enter(State::Running, Tr::tr("testing…"));
}

void TestRunner::run() {
  if (task_.isRunning() || (state_ != State::Idle && state_ != State::Running)) return;
  pause_.stop();
  progress_ = 0;
  task_.start(
      [this, study = document_.study()](const CancelToken& cancel) {
        return acceptanceOf(study, cancel, [&](double share, AcceptanceTest test) {
          LatestTask::post(cancel, [this, share, test] {
            progress_ = share;
            enter(State::Running, Tr::tr("testing: %1").arg(testTitle(test).toLower()));
          });
        });
      },
      [this](const std::shared_ptr<const Acceptance>& result) {
        result_ = result;
        handOnResults();
        enter(State::Done, {});
      },
      [this](const QString& message) { enter(State::Idle, message); });
  enter(State::Running, Tr::tr("testing…"));
}

void TestRunner::stop() {
  if (state_ != State::Running) return;
  pause_.stop();
  task_.cancel();
  enter(State::Idle, Tr::tr("stopped"));
}

}  // namespace weft
