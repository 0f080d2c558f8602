#include "views/shell/status_line.h"

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {

StatusLine::StatusLine(Document& document)
    : document_(document),
      text_(new ElidedLabel("small")),
      progress_(new QProgressBar),
      stop_(makeButton(
          Tr::tr("Stop"), [this] { document_.evaluator().stop(); }, "link")),
      saved_(makeLabel({}, "small")) {
  setSizeGripEnabled(false);
  setContentsMargins(8, 0, 8, 0);
  text_->setObjectName("status");
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  progress_->setRange(0, 0);
  progress_->setFixedWidth(120);
  progress_->setAccessibleName(Tr::tr("Simulating"));
  addWidget(text_, 1);
  for (QWidget* widget : std::initializer_list<QWidget*>{progress_, stop_, saved_})
    addPermanentWidget(widget);
  notice_.setSingleShot(true);
  patience_.setSingleShot(true);
  patience_.setInterval(300);
  connect(&patience_, &QTimer::timeout, this, [this] {
    progress_->show();
    stop_->show();
  });
  connect(&notice_, &QTimer::timeout, this, &StatusLine::refresh);
  connect(&document, &Document::changed, &notice_, &QTimer::stop);
  connect(&document, &Document::changed, this, &StatusLine::refresh);
  connect(&document, &Document::resultsChanged, this, &StatusLine::refresh);
  connect(&document, &Document::viewChanged, this, &StatusLine::refresh);
  connect(&document.history(), &QUndoStack::cleanChanged, this, &StatusLine::refresh);
  connect(&document, &Document::notice, this, [this](const QString& message, bool isError) {
    text_->setText(message.simplified());
    setLook(text_, isError ? "alarm" : "notice");
    notice_.start(isError ? 15000 : 8000);
  });
  refresh();
}

QString StatusLine::summary() const {
  const Evaluator& results = document_.evaluator();
  if (!results.failure().isEmpty()) return results.failure();
  if (!results.isBusy() && (results.isSimulationStale() || results.isInventoryStale()))
    return Tr::tr("Stopped, so the grey figures are out of date. F5 simulates again.");
  const Inventory* inventory = document_.inventory();
  if (inventory == nullptr || inventory->fabric.devices.empty()) return {};
  const Counts& counts = inventory->counts;
  QString text =
      Tr::tr("GPUs: %1 · fabric switches: %2 · links: %3")
          .arg(formatCount(counts.gpus), formatCount(counts.leaves + counts.spines + counts.cores),
               formatCount(counts.serverLinks + counts.leafSpineLinks + counts.spineCoreLinks));
  if (results.latest().training() != nullptr || results.latest().serving() != nullptr)
    text += " · " +
            Tr::tr("simulated in %1").arg(formatDuration(results.latest().simulation->timeTaken));
  return text;
}

void StatusLine::refresh() {
  if (!notice_.isActive()) {
    text_->setText(summary());
    setLook(text_, document_.evaluator().failure().isEmpty() ? "small" : "alarm");
  }
  if (!document_.evaluator().isBusy()) {
    patience_.stop();
    progress_->hide();
    stop_->hide();
  } else if (!patience_.isActive() && progress_->isHidden()) {
    patience_.start();
  }
  QStringList state;
  if (document_.view().isPresenting) state << Tr::tr("Presenting");
  if (!document_.history().isClean()) {
    state << Tr::tr("Unsaved changes");
  } else if (!document_.path().isEmpty()) {
    state << Tr::tr("Saved");
  }
  saved_->setText(state.join(" · "));
}

}  // namespace weft
