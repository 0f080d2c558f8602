#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "views/document/latest_task.h"

namespace weft {

/// Runs a task, and shows that it is busy, with a button to stop it, or why it failed.
class TaskStatus : public QWidget {
 public:
  TaskStatus();

  template <class Work, class Done>
  void start(const QString& activity, Work work, const Done& done) {
    showMessage(activity, true, false);
    task_.start(
        std::move(work),
        [this, done](auto&& result) {
          hide();
          done(std::forward<decltype(result)>(result));
        },
        [this](const QString& message) { showMessage(message, false, true); });
  }
  void clear();
  void showMessage(const QString& text, bool isBusy, bool isError);

 private:
  QLabel* message_;
  QProgressBar* progress_;
  QPushButton* stop_;
  LatestTask task_;
};

}  // namespace weft
