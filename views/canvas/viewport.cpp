#include "views/canvas/viewport.h"

#include <algorithm>

namespace weft {
namespace {

constexpr double laneTitlePixels = 92;
constexpr double rightMarginPixels = 36;
constexpr double largestFit = 1.25;
constexpr double largestZoom = 10;
/// Devices may be stretched to this many times their width before their height grows too.
constexpr double mostStretch = 1.8;

}  // namespace

void Viewport::setExtent(QSizeF pixels, const QRectF& content) {
  size_ = pixels.expandedTo({200, 50});
  content_ = content;
  if (isFitted_ || scaleX_ <= fittedScale()) fit();
  keepContentInSight();
}

void Viewport::fit() {
  isFitted_ = true;
  scaleX_ = fittedScale();
  centre_ = content_.center() - QPointF((laneTitlePixels - rightMarginPixels) / 2 / scaleX_, 0);
}

void Viewport::zoom(double factor, QPointF around) {
  const QPointF anchor = toCanvas(around);
  scaleX_ = std::min(scaleX_ * factor, largestZoom);
  if (scaleX_ <= fittedScale()) return fit();
  isFitted_ = false;
  centre_ += anchor - toCanvas(around);
  keepContentInSight();
}

void Viewport::pan(QPointF pixels) {
  centreOn(centre_ - QPointF(pixels.x() / scaleX_, pixels.y() / scaleY()));
}

void Viewport::centreOn(QPointF point) {
  centre_ = point;
  keepContentInSight();
}

void Viewport::reveal(const QRectF& area, double leastPixels) {
  if (area.width() * scaleX_ < leastPixels) {
    scaleX_ = std::min(leastPixels / area.width(), largestZoom);
    isFitted_ = false;
  } else if (visible().intersects(area)) {
    return;
  }
  centreOn(area.center());
}

double Viewport::scaleY() const {
  return std::max(size_.height() / content_.height(),
                  scaleX_ > fittedScale() ? scaleX_ / mostStretch : 0);
}

QPointF Viewport::toPixels(QPointF point) const {
  return {(point.x() - centre_.x()) * scaleX_ + size_.width() / 2,
          (point.y() - centre_.y()) * scaleY() + size_.height() / 2};
}

QPointF Viewport::toCanvas(QPointF pixel) const {
  return centre_ + QPointF((pixel.x() - size_.width() / 2) / scaleX_,
                           (pixel.y() - size_.height() / 2) / scaleY());
}

double Viewport::fittedScale() const {
  return std::min(largestFit,
                  (size_.width() - laneTitlePixels - rightMarginPixels) / content_.width());
}

void Viewport::keepContentInSight() {
  const double slackX = content_.width() / 2 + laneTitlePixels / scaleX_;
  const double slackY = std::max(0.0, content_.height() - size_.height() / scaleY()) / 2;
  const QPointF middle = content_.center();
  centre_ = {std::clamp(centre_.x(), middle.x() - slackX, middle.x() + slackX),
             std::clamp(centre_.y(), middle.y() - slackY, middle.y() + slackY)};
}

}  // namespace weft
