#include "views/drawing/drawing.h"

#include <array>

namespace weft::report {

Colour ink::series(int index) {
  constexpr std::array<Colour, 8> colours{accent,   0xe4733a, 0x23968a, 0x7c5cc4,
                                          0xc9a227, 0xc2477f, 0x56a8d8, 0x8592a6};
  return colours[index % colours.size()];
}

Colour ink::heat(double fraction) {
  constexpr std::array<Colour, 4> stops{0xe3e8f0, 0xf8d07c, 0xe4733a, 0x9e1b32};
  const double position = std::isfinite(fraction) ? std::clamp(fraction, 0.0, 1.0) * 3 : 0;
  const int below = std::min(2, static_cast<int>(position));
  return blend(stops[below], stops[below + 1], position - below);
}

Colour ink::blend(Colour from, Colour to, double share) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16})
    mixed |= qRound(std::lerp((from >> shift) & 0xffU, (to >> shift) & 0xffU, share)) << shift;
  return mixed;
}

QString ink::name(Colour colour) {
  return '#' + QString::number(colour, 16).rightJustified(6, '0');
}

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
  const double x =
      std::array{area.left(), area.center().x(), area.right()}[static_cast<int>(align)];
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

}  // namespace weft::report
