#include "views/pages/report/page_preview.h"

#include <QPaintEvent>
#include <QPainter>

#include "views/drawing/painting.h"
#include "views/style/theme.h"

namespace weft {
namespace {

constexpr double sheetGap = 14;

double scaleOf(const Drawing& sheet, int width) {
  return std::min((width - 2 * sheetGap) / sheet.size.width(), 1.25);
}

}  // namespace

PagePreview::PagePreview() {
  setObjectName("reportPreview");
  QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
  setMinimumWidth(320);
}

void PagePreview::setSheets(std::vector<Drawing> sheets) {
  sheets_ = std::move(sheets);
  isStale_ = false;
  updateGeometry();
  update();
}

void PagePreview::markStale() {
  isStale_ = true;
  update();
}

int PagePreview::heightForWidth(int width) const {
  double height = sheetGap;
  for (const Drawing& sheet : sheets_)
    height += sheet.size.height() * scaleOf(sheet, width) + sheetGap;
  return qRound(height);
}

void PagePreview::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.fillRect(event->rect(), theme().border);
  double top = sheetGap;
  for (const Drawing& sheet : sheets_) {
    const double scale = scaleOf(sheet, width());
    const QRectF area(QPointF((width() - sheet.size.width() * scale) / 2, top), sheet.size * scale);
    top = area.bottom() + sheetGap;
    if (!area.intersects(event->rect())) continue;
    painter.fillRect(area, Qt::white);
    painter.setTransform(QTransform(scale, 0, 0, scale, area.left(), area.top()));
    paint(painter, sheet);
    painter.resetTransform();
    if (isStale_) painter.fillRect(area, withAlpha(Qt::white, 0.5));
  }
}

}  // namespace weft
