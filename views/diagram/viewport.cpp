#include "views/diagram/viewport.h"

#include <algorithm>

namespace weft {

void Viewport::setExtent(QSizeF pixels, const QRectF& content, double finestPitch) {
  size_ = pixels.expandedTo({300, 50});
  content_ = content;
  finestPitch_ = finestPitch;
  scaleX_ = std::min(scaleX_, largestScale());
  if (isFitted_ || scaleX_ <= fittedScale()) fit();
  centreOn(centre_);
}

void Viewport::fit() {
  isFitted_ = true;
  scaleX_ = fittedScale();
  centre_ = content_.center().x();
}

void Viewport::zoom(double factor, QPointF around) {
  const double anchor = toCanvas(around).x();
  scaleX_ = std::min(scaleX_ * factor, largestScale());
  if (scaleX_ <= fittedScale() * 1.001) return fit();
  isFitted_ = false;
  centreOn(centre_ + anchor - toCanvas(around).x());
}

void Viewport::pan(QPointF pixels) {
  centreOn(centre_ - pixels.x() / scaleX_);
}

void Viewport::centreOn(double x) {
  const double slack = std::max(0.0, content_.width() - plot().width() / scaleX_) / 2;
  centre_ = std::clamp(x, content_.center().x() - slack, content_.center().x() + slack);
}

void Viewport::reveal(const QRectF& area, double leastPixels) {
  if (area.width() * scaleX_ < leastPixels) {
    scaleX_ = std::min(leastPixels / area.width(), largestScale());
    isFitted_ = false;
  } else if (visible().contains(area.center())) {
    return;
  }
  centreOn(area.center().x());
}

QRectF Viewport::plot() const {
  constexpr double rightMargin = 16;
  const double gutter = std::clamp(size_.width() * 0.18, 150.0, 196.0);
  return {gutter, 0, size_.width() - gutter - rightMargin, size_.height()};
}

QPointF Viewport::toPixels(QPointF point) const {
  return {(point.x() - centre_) * scaleX_ + plot().center().x(), point.y()};
}

QPointF Viewport::toCanvas(QPointF pixel) const {
  return {centre_ + (pixel.x() - plot().center().x()) / scaleX_, pixel.y()};
}

double Viewport::largestScale() const {
  constexpr double widestDevicePixels = 280;
  return std::max(3 * fittedScale(), widestDevicePixels / finestPitch_);
}

}  // namespace weft
