#include "views/widgets/task_status.h"

#include "model/core/tr.h"
#include "views/widgets/basics.h"

namespace weft {

TaskStatus::TaskStatus()
    : message_(makeParagraph({})),
      progress_(new QProgressBar),
      stop_(makeButton(Tr::tr("Stop"), [this] {
        task_.cancel();
        showMessage(Tr::tr("Stopped."), false, false);
      })) {
  message_->setObjectName("audit-status");
  progress_->setRange(0, 0);
  progress_->setFixedWidth(120);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(message_, 1);
  row->addWidget(progress_);
  row->addWidget(stop_);
  hide();
}

void TaskStatus::clear() {
  task_.cancel();
  hide();
}

void TaskStatus::showMessage(const QString& text, bool isBusy, bool isError) {
  message_->setText(text);
  setLook(message_, isError ? "bad" : "muted");
  progress_->setVisible(isBusy);
  stop_->setVisible(isBusy);
  show();
}

}  // namespace weft
