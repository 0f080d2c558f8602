#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "views/document/latest_job.h"

namespace weft {

/// Runs a job, and shows that it is busy, with a button to stop it, or why it failed.
class JobStatus : public QWidget {
 public:
  JobStatus();

  template <class Work, class Done>
  void start(const QString& activity, Work work, Done done) {
    showMessage(activity, true, false);
    job_.start(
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
  LatestJob job_;
};

}  // namespace weft
