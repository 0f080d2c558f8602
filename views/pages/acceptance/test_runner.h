#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <QObject>
#include <QTimer>

#include "simengine/analysis/acceptance/suite.h"
#include "views/document/document.h"
#include "views/document/latest_task.h"

namespace weft {

/// Keeps the shown variant's acceptance tests up to date, in a task of its own that begins only
/// once the simulation has arrived and that any edit cancels.
class TestRunner : public QObject {
  Q_OBJECT

 public:
  /// A document has one, made when it is first asked for.
  static TestRunner& of(Document& document);

  /// Null until the first has arrived; it may be an edit behind.
  [[nodiscard]] const std::shared_ptr<const Acceptance>& result() const { return result_; }
  [[nodiscard]] bool isCurrent() const { return state_ == State::Done; }
  [[nodiscard]] bool isBusy() const { return state_ == State::Running; }
  /// Whether run() would start anything.
  [[nodiscard]] bool waitsToBeAsked() const { return state_ == State::Idle; }
  [[nodiscard]] double progress() const { return progress_; }
  /// What it is doing, or why it does nothing.
  [[nodiscard]] const QString& activity() const { return activity_; }

  void run();
  void stop();

 signals:
  void changed();

 private:
  enum class State { Waiting, Empty, Idle, Running, Done };

  explicit TestRunner(Document& document);
  void follow();
  void handOnResults();
  void enter(State state, const QString& activity);

  Document& document_;
  std::optional<Scenario> tested_;
  std::vector<Study> studies_;  ///< of all variants, as handOnResults() last saw them
  std::shared_ptr<const Acceptance> result_;
  State state_ = State::Waiting;
  double progress_ = 0;
  QString activity_;
  QTimer pause_;
  LatestTask task_;
};

}  // namespace weft
