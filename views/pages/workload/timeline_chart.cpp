#include "views/pages/workload/timeline_chart.h"

#include <QPainter>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/charts/breakdowns.h"
#include "views/style/theme.h"

namespace weft {
namespace {

constexpr double stageLabelWidth = 56;
constexpr double timelineFooter = 42;

QColor activityColour(Activity activity) {
  switch (activity) {
    case Activity::Forward:
      return {0xaab4c4};
    case Activity::Backward:
      return {0x66748b};
    case Activity::Gradients:
      return colourOf(StepPart::Data);
    case Activity::Optimiser:
      return {0x2a9d8f};
    case Activity::Barrier:
      return colourOf(StepPart::Stragglers);
  }
  return {};
}

}  // namespace

TimelineChart::TimelineChart() : ChartWidget(Tr::tr("One step")) {}

void TimelineChart::setSpans(std::vector<TimelineSpan> spans) {
  spans_ = std::move(spans);
  stages_ = 1;
  end_ = {};
  for (const TimelineSpan& span : spans_) {
    stages_ = std::max(stages_, span.stage + 1);
    end_ = std::max(end_, span.end);
  }
  setFixedHeight(static_cast<int>(timelineFooter) + std::clamp(stages_ * 20, 44, 160));
  update();
}

QRectF TimelineChart::rowsArea() const {
  return QRectF(rect()).adjusted(stageLabelWidth, 0, -1, -timelineFooter);
}

QRectF TimelineChart::rectOf(const TimelineSpan& span) const {
  const QRectF area = rowsArea();
  const double row = area.height() / stages_;
  return {area.left() + area.width() * (span.start / end_), area.top() + row * span.stage,
          area.width() * ((span.end - span.start) / end_), row > 6 ? row - 2 : row};
}

void TimelineChart::paintChart(QPainter& painter) const {
  const QRectF area = rowsArea();
  painter.fillRect(area, theme().inset);
  for (const TimelineSpan& span : spans_) {
    const QRectF box = rectOf(span);
    painter.fillRect(box.width() > 5 ? box.adjusted(0, 0, -0.7, 0) : box,
                     activityColour(span.activity));
  }
  const double row = area.height() / stages_;
  for (int stage = 0; stage < stages_; stage += static_cast<int>(std::ceil(14 / row))) {
    painter.drawText(QRectF(0, row * stage, stageLabelWidth, std::max(row, 14.0)), Qt::AlignVCenter,
                     stages_ == 1 ? Tr::tr("All GPUs") : Tr::tr("Stage %1").arg(stage + 1));
  }
  const QRectF axis(area.left(), area.bottom() + 2, area.width(), 16);
  painter.drawText(axis, Qt::AlignLeft, "0");
  painter.drawText(axis, Qt::AlignHCenter, formatDuration(end_ / 2));
  painter.drawText(axis, Qt::AlignRight, formatDuration(end_));
  paintLegend(painter);
}

void TimelineChart::paintLegend(QPainter& painter) const {
  QPointF at(stageLabelWidth, height() - 14);
  for (const Activity activity : {Activity::Forward, Activity::Backward, Activity::Barrier,
                                  Activity::Gradients, Activity::Optimiser}) {
    if (std::ranges::find(spans_, activity, &TimelineSpan::activity) == spans_.end()) continue;
    painter.fillRect(QRectF(at, QSizeF(10, 10)), activityColour(activity));
    painter.drawText(at + QPointF(14, 9), activityTitle(activity));
    at.rx() += 28 + painter.fontMetrics().horizontalAdvance(activityTitle(activity));
  }
}

QString TimelineChart::describe(QPointF pixel) const {
  for (const TimelineSpan& span : spans_) {
    if (!rectOf(span).contains(pixel)) continue;
    const QString time = formatDuration(span.end - span.start);
    if (span.microBatch < 0) return activityTitle(span.activity) + ": " + time;
    return Tr::tr("%1, micro-batch %2, chunk %3: %4 with the traffic that it waits for")
        .arg(activityTitle(span.activity))
        .arg(span.microBatch + 1)
        .arg(span.chunk + 1)
        .arg(time);
  }
  return rowsArea().contains(pixel) ? Tr::tr("Idle: the pipeline's bubble") : QString();
}

}  // namespace weft
