#include "views/pages/audit/job_status.h"

#include "model/base/tr.h"
#include "views/widgets/basics.h"

namespace weft {

JobStatus::JobStatus()
    : message_(makeParagraph({})),
      progress_(new QProgressBar),
      stop_(makeButton(Tr::tr("Stop"), [this] {
        job_.cancel();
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

void JobStatus::clear() {
  job_.cancel();
  hide();
}

void JobStatus::showMessage(const QString& text, bool isBusy, bool isError) {
  message_->setText(text);
  setLook(message_, isError ? "bad" : "muted");
  progress_->setVisible(isBusy);
  stop_->setVisible(isBusy);
  show();
}

}  // namespace weft
