#pragma once

#include <QRectF>

namespace weft {

/// The page that stored places refer to. Its x runs from the middle of the design.
inline constexpr QSizeF nominalPage(900, 640);

/// Maps canvas units to pixels. A large cluster is thousands of times wider than high, so only the
/// width zooms: y is in pixels, and the tiers always fill the height.
class Viewport {
 public:
  /// Fits again, unless the user has zoomed. `finestPitch` is the width of the narrowest device.
  void setExtent(QSizeF pixels, const QRectF& content, double finestPitch);
  void fit();
  void zoom(double factor, QPointF around);
  void pan(QPointF pixels);
  void centreOn(double x);
  /// Brings `area` into sight, zooming in until it is `leastPixels` wide.
  void reveal(const QRectF& area, double leastPixels);

  [[nodiscard]] bool isFitted() const { return isFitted_; }
  [[nodiscard]] bool isClosest() const { return scaleX_ >= largestScale(); }
  [[nodiscard]] double scaleX() const { return scaleX_; }
  [[nodiscard]] double magnification() const { return scaleX_ / fittedScale(); }
  [[nodiscard]] QSizeF size() const { return size_; }
  /// All but the gutter of captions on the left, and a margin on the right.
  [[nodiscard]] QRectF plot() const;
  [[nodiscard]] QPointF toPixels(QPointF point) const;
  [[nodiscard]] QRectF toPixels(const QRectF& area) const {
    return {toPixels(area.topLeft()), toPixels(area.bottomRight())};
  }
  [[nodiscard]] QPointF toCanvas(QPointF pixel) const;
  [[nodiscard]] QRectF visible() const {
    return {toCanvas(plot().topLeft()), toCanvas(plot().bottomRight())};
  }

 private:
  [[nodiscard]] double fittedScale() const { return plot().width() / content_.width(); }
  [[nodiscard]] double largestScale() const;

  QSizeF size_ = nominalPage;
  QRectF content_{0, 0, 1, 1};
  double finestPitch_ = 1;
  double centre_ = 0;
  double scaleX_ = 1;
  bool isFitted_ = true;
};

}  // namespace weft
