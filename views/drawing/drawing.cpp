#include "views/drawing/drawing.h"

#include <array>

namespace weft {

void Drawing::box(const QRectF& rect, Colour fill, double radius) {
  shapes.emplace_back(Box{rect, fill, radius});
}

void Drawing::line(QList<QPointF> points, Colour colour, double width) {
  shapes.emplace_back(Line{std::move(points), colour, width});
}

void Drawing::label(const QString& text, QPointF at, TextStyle style, Align align,
                    double mostWidth) {
  QString shown = text.simplified();
  if (textWidth(shown, style) > mostWidth) {
    while (!shown.isEmpty() &&
           (shown.back().isHighSurrogate() || textWidth(shown + "…", style) > mostWidth))
      shown.chop(1);
    shown += "…";
  }
  if (!shown.isEmpty()) shapes.emplace_back(Label{shown, at, style, align});
}

double Drawing::text(const QString& text, const QRectF& area, TextStyle style, Align align) {
  const double x = area.left() + area.width() * anchorShare(align);
  double height = 0;
  for (const QString& row : wrapText(text, style, area.width())) {
    label(row, {x, area.top() + height + style.lineHeight() / 2}, style, align);
    height += style.lineHeight();
  }
  return height;
}

void Drawing::place(const Drawing& other, QPointF topLeft, double scale) {
  const auto moved = [&](QPointF point) { return topLeft + point * scale; };
  for (Shape shape : other.shapes) {
    std::visit(Overloaded{[&](Line& stroke) {
                            for (QPointF& point : stroke.points) point = moved(point);
                            stroke.width *= scale;
                          },
                          [&](Label& words) {
                            words.at = moved(words.at);
                            words.style.size *= scale;
                          },
                          [&](auto& area) {
                            area.rect =
                                QRectF(moved(area.rect.topLeft()), area.rect.size() * scale);
                          }},
               shape);
    shapes.push_back(std::move(shape));
  }
}

}  // namespace weft
