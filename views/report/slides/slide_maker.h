#pragma once

#include "views/report/pptx/deck.h"

namespace weft::report {

/// What is left of a slide's body, or of a column of it. Text shrinks until it fits.
class SlideArea {
 public:
  /// The slide must outlive it.
  explicit SlideArea(Slide& slide, const QRectF& rect = slideBodyArea)
      : slide_(&slide), rect_(rect) {}

  [[nodiscard]] const QRectF& rect() const { return rect_; }
  /// These two give a part away, and keep the rest.
  SlideArea takeLeft(double share);
  SlideArea takeBottom(double height);

  /// Small print at the bottom.
  void addFootnote(const QString& text);

  /// These take what they need from the top.
  void addCards(const Metrics& metrics);
  void addCallout(const Callout& callout, double mostShare = 0.4);
  void addTable(const Table& table, double mostShare = 1);

  /// These take all that is left.
  void addBullets(const QStringList& items, const QString& heading = {}, double textSize = 22);
  void addChart(const QString& title, Stacks stacks);

 private:
  Slide* slide_;
  QRectF rect_;
};

/// Its title shrinks to fit.
Slide titledSlide(const QString& title);
Slide coverSlide(const Cover& cover);
/// Cut off with an ellipsis.
QString fittedLine(const QString& text, TextStyle style, double width);

}  // namespace weft::report
