#include "views/widgets/chart_view.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "views/style/theme.h"
#include "views/widgets/basics.h"
#include "views/widgets/pictures.h"

namespace weft {

ChartWidget::ChartWidget(const QString& accessibleName) {
  setAccessibleName(accessibleName);
  setMinimumSize(150, 84);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  offerAsPicture(*this);
}

void ChartWidget::setStale(bool isStale) {
  isStale_ = isStale;
  update();
}

bool ChartWidget::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  QToolTip::showText(help->globalPos(), isEmpty() ? QString() : plainToolTip(describe(help->pos())),
                     this);
  return true;
}

void ChartWidget::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme().muted);
  painter.setFont(uiFont(isEmpty() ? 12 : 11));
  if (isEmpty()) return painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
  painter.setOpacity(isStale_ ? 0.4 : 1);
  paintChart(painter);
}

}  // namespace weft
