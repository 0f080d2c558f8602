#include "views/shell/step_scrubber.h"

#include <algorithm>

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/serving/serving_results.h"
#include "views/results/training/moment_results.h"
#include "views/style/theme.h"

namespace weft {

StepScrubber::StepScrubber(Document& document)
    : ChartView(Tr::tr("One step")), document_(document) {
  setObjectName("stepTimeline");
  setFocusPolicy(Qt::TabFocus);
}

void StepScrubber::refresh() {
  const Evaluator& evaluator = document_.evaluator();
  setStale(evaluator.isSimulationStale());
  setEmptyText(evaluator.isBusy()
                   ? Tr::tr("Simulating…")
                   : Tr::tr("Add servers and connect them to see how a training step is spent."));
  if (evaluator.isSimulationStale()) letGo();
  if (evaluator.complete().simulation == shown_.simulation) return;
  letGo();
  shown_ = evaluator.complete();
  moments_.clear();
  Chart next;
  if (const TrainingResult* training = shown_.training()) {
    moments_ = momentsOf(*training);
    next = activityChart(*training, moments_);
  } else if (const ServingResult* serving = shown_.serving()) {
    next = {.title = Tr::tr("Where a step goes"),
            .content = Stacks{servingStack(serving->atDemand)}};
  }
  setChart(std::move(next));
  setCursor(moments_.empty() ? Qt::ArrowCursor : Qt::SizeHorCursor);
}

QRectF StepScrubber::track() const {
  const auto& timeline = std::get<Timeline>(chart().content);
  const QRectF first = areaOf(0);
  const QRectF last = areaOf(countOf(timeline.intervals) - 1);
  return {first.left(), 0, last.left() - first.left(),
          (first.height() + 2) * countOf(timeline.rows)};
}

void StepScrubber::paintEvent(QPaintEvent* event) {
  ChartView::paintEvent(event);
  if (!position_) return;
  const QRectF area = track();
  const double x = area.left() + *position_ * (area.width() - 1);
  QPainter painter(this);
  painter.setPen(QPen(theme().text, 2));
  painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
}

void StepScrubber::mouseMoveEvent(QMouseEvent* event) {
  if (moments_.empty() || !event->buttons().testFlag(Qt::LeftButton)) return;
  const QRectF area = track();
  scrubTo((event->position().x() - area.left()) / area.width());
}

void StepScrubber::keyPressEvent(QKeyEvent* event) {
  constexpr double stride = 0.01;
  if (event->key() == Qt::Key_Escape && position_) return letGo();
  if (moments_.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
    return ChartView::keyPressEvent(event);
  const bool goesOn = event->key() == Qt::Key_Right;
  scrubTo(position_ ? *position_ + (goesOn ? stride : -stride) : goesOn ? 0 : 1);
}

void StepScrubber::scrubTo(double shareOfStep) {
  if (document_.evaluator().isSimulationStale()) return;
  const StepMoment& moment = momentAt(moments_, shareOfStep);
  const bool isAnother = !position_ || &momentAt(moments_, *position_) != &moment;
  if (!position_) earlier_ = document_.view().custom;
  position_ = std::clamp(shareOfStep, 0.0, 1.0);
  update();
  if (!isAnother) return;
  const auto overlay = std::make_shared<const CustomOverlay>(CustomOverlay{
      momentTitle(moment), {utilisationAt(*shown_.training(), moment), 1}, [](double share) {
        return formatPercent(share);
      }});
  document_.changeView([&](ViewOptions& view) { view.custom = overlay; });
}

void StepScrubber::letGo() {
  if (!position_) return;
  position_.reset();
  update();
  // An overlay from before an edit refers to links that may be gone.
  if (document_.evaluator().isSimulationStale() ||
      document_.evaluator().complete().inventory != shown_.inventory)
    earlier_.reset();
  document_.changeView([&](ViewOptions& view) { view.custom = std::move(earlier_); });
}

}  // namespace weft
