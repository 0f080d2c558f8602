#pragma once

#include <QRectF>

namespace weft {

/// Maps canvas units to pixels. A large cluster is thousands of times wider than high, so zooming
/// out squeezes the width alone, and the lanes always fill the height.
class Viewport {
 public:
  /// Fits again, unless the user has zoomed.
  void setExtent(QSizeF pixels, const QRectF& content);
  void fit();
  void zoom(double factor, QPointF around);
  void pan(QPointF pixels);
  void centreOn(QPointF point);
  /// Brings `area` into sight, zooming in until it is `leastPixels` wide.
  void reveal(const QRectF& area, double leastPixels);

  [[nodiscard]] bool isFitted() const { return isFitted_; }
  [[nodiscard]] double scaleX() const { return scaleX_; }
  [[nodiscard]] double scaleY() const;
  [[nodiscard]] QSizeF size() const { return size_; }
  [[nodiscard]] QPointF toPixels(QPointF point) const;
  [[nodiscard]] QRectF toPixels(const QRectF& area) const {
    return {toPixels(area.topLeft()), toPixels(area.bottomRight())};
  }
  [[nodiscard]] QPointF toCanvas(QPointF pixel) const;
  [[nodiscard]] QRectF visible() const {
    return {toCanvas({0, 0}), toCanvas({size_.width(), size_.height()})};
  }

 private:
  [[nodiscard]] double fittedScale() const;
  void keepContentInSight();

  QSizeF size_{1, 1};
  QRectF content_{0, 0, 1, 1};
  QPointF centre_;
  double scaleX_ = 1;
  bool isFitted_ = true;
};

}  // namespace weft
