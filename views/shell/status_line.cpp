#include "views/shell/status_line.h"

#include <QEvent>

#include "model/core/tr.h"

namespace weft {

StatusLine::StatusLine(Document& document, QWidget* window)
    : QFrame(window),
      document_(document),
      text_(makeParagraph({}, "notice")),
      progress_(new QProgressBar),
      stop_(makeButton(
          Tr::tr("Stop"), [this] { document_.evaluator().stop(); }, "link")) {
  text_->setObjectName("status");
  progress_->setRange(0, 0);
  progress_->setFixedWidth(120);
  progress_->setAccessibleName(Tr::tr("Simulating"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(14, 6, 14, 6);
  for (QWidget* widget : std::initializer_list<QWidget*>{text_, progress_, stop_})
    row->addWidget(widget);
  window->installEventFilter(this);
  notice_.setSingleShot(true);
  patience_.setSingleShot(true);
  patience_.setInterval(300);
  connect(&patience_, &QTimer::timeout, this, [this] {
    progress_->show();
    stop_->show();
    refresh();
  });
  connect(&notice_, &QTimer::timeout, this, &StatusLine::refresh);
  connect(&document, &Document::changed, &notice_, &QTimer::stop);
  connect(&document, &Document::changed, this, &StatusLine::refresh);
  connect(&document, &Document::resultsChanged, this, &StatusLine::refresh);
  connect(&document, &Document::notice, this, [this](const QString& message, bool isError) {
    constexpr int longMessage = 120;
    notice_.start(isError || message.size() > longMessage ? 15000 : 6000);
    say(message.simplified(), isError);
  });
  progress_->hide();
  stop_->hide();
  refresh();
}

void StatusLine::refresh() {
  const Evaluator& results = document_.evaluator();
  if (!results.isBusy()) {
    patience_.stop();
    progress_->hide();
    stop_->hide();
  } else if (!patience_.isActive() && progress_->isHidden()) {
    patience_.start();
  }
  if (notice_.isActive()) return place();
  if (!results.failure().isEmpty()) return say(results.failure(), true);
  if (!results.isBusy() && (results.isSimulationStale() || results.isInventoryStale()))
    return say(Tr::tr("Stopped, so the grey figures are out of date. F5 simulates again."), false);
  say(progress_->isHidden() ? QString() : Tr::tr("Simulating…"), false);
}

void StatusLine::say(const QString& text, bool isError) {
  constexpr int mostCharacters = 600;
  text_->setText(text.size() > mostCharacters ? text.left(mostCharacters) + "…" : text);
  setLook(text_, isError ? "alarm" : "notice");
  setLook(this, isError ? "alarmToast" : "toast");
  setVisible(!text.isEmpty());
  place();
}

void StatusLine::place() {
  if (isHidden()) return;
  const QSize room = parentWidget()->size();
  text_->ensurePolished();
  const int textWidth =
      std::min(text_->fontMetrics().horizontalAdvance(text_->text()) + 6, room.width() * 3 / 5);
  text_->setFixedWidth(textWidth);
  layout()->activate();
  const int wide = layout()->totalMinimumSize().width();
  const int high = std::max(30, heightForWidth(wide));
  setGeometry((room.width() - wide) / 2, room.height() - high - 2, wide, high);
  raise();
}

bool StatusLine::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) place();
  return false;
}

void StatusLine::mousePressEvent(QMouseEvent* /*event*/) {
  notice_.stop();
  refresh();
}

}  // namespace weft
