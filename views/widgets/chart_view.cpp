#include "views/widgets/chart_view.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "views/drawing/painting.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"
#include "views/widgets/pictures.h"

namespace weft {
namespace {

/// For screen readers.
QString spokenText(const Chart& chart) {
  const Bars* bars = std::get_if<Bars>(&chart.content);
  if (const auto* stacks = std::get_if<Stacks>(&chart.content); stacks && !stacks->empty())
    bars = &stacks->back().parts;
  if (bars == nullptr) return chart.caption;
  QStringList spoken;
  for (const Bar& bar : *bars) spoken << bar.title + ' ' + bar.value.text();
  return spoken.join(", ");
}

}  // namespace

ChartView::ChartView(const QString& accessibleName) {
  setAccessibleName(accessibleName);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  offerAsPicture(*this);
}

void ChartView::setChart(Chart chart) {
  drawn_.reset();
  chart_ = std::move(chart);
  setAccessibleDescription(spokenText(chart_));
  updateGeometry();
  update();
}

void ChartView::setEmptyText(const QString& text) {
  emptyText_ = text;
  update();
}

void ChartView::setStale(bool isStale) {
  isStale_ = isStale;
  update();
}

void ChartView::setMarked(std::function<bool(int)> isMarked) {
  isMarked_ = std::move(isMarked);
  update();
}

QRectF ChartView::areaOf(int id) const {
  const auto found = std::ranges::find(drawn().spots, id, &Spot::id);
  return found == drawn().spots.end() ? QRectF() : found->area;
}

QSize ChartView::minimumSizeHint() const {
  return std::holds_alternative<XyPlot>(chart_.content) && !chart_.isEmpty() ? QSize(200, 130)
                                                                             : QSize(150, 84);
}

const DrawnChart& ChartView::drawn() const {
  const std::pair look(size(), theme().palette);
  if (!drawn_ || look != drawnFor_)
    drawn_ = drawChart(
        chart_,
        {.width = 1.0 * width(), .height = height(), .palette = theme().palette, .textSize = 11});
  drawnFor_ = look;
  return *drawn_;
}

bool ChartView::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const Spot* spot = drawn().spotAt(help->pos());
  const auto& describe = spot != nullptr ? spot->describe : drawn().elsewhere;
  QToolTip::showText(help->globalPos(), describe ? plainToolTip(describe()) : QString(), this);
  return true;
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (chart_.isEmpty()) {
    painter.setPen(theme().muted);
    painter.setFont(uiFont(12));
    return painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
  }
  painter.setOpacity(isStale_ || !isEnabled() ? 0.4 : 1);
  paint(painter, drawn().drawing);
  QRectF marked;
  for (const Spot& spot : drawn().spots) {
    if (isMarked_ && spot.id >= 0 && isMarked_(spot.id)) marked |= spot.area;
  }
  painter.setPen(QPen(theme().text, 2));
  if (!marked.isNull()) painter.drawRect(marked.adjusted(1, 1, -1, -1));
}

void ChartView::mousePressEvent(QMouseEvent* event) {
  const Spot* spot = drawn().spotAt(event->position());
  if (spot != nullptr && spot->id >= 0 && onClicked && event->button() == Qt::LeftButton)
    onClicked(spot->id);
}

}  // namespace weft
