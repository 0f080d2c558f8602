#include "views/canvas/quick_painting.h"

#include <QHash>
#include <QStaticText>

#include "views/style/theme.h"

namespace weft {
namespace {

/// Only the corners are smoothed: Qt hands a larger shape to other threads and waits for them.
void fillBox(QPainter& painter, const Drawing::Box& shape) {
  QRect box = shape.rect.toRect();
  box.setWidth(std::max(1, box.width()));
  const QColor colour(shape.fill);
  const int radius = std::min({qRound(shape.radius), box.width() / 2, box.height() / 2});
  if (radius == 0) return painter.fillRect(box, colour);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  for (const int top : {box.top(), box.bottom() + 1 - 2 * radius})
    painter.drawRoundedRect(QRectF(box.left(), top, box.width(), 2 * radius), radius, radius);
  if (box.height() > 2 * radius) painter.fillRect(box.adjusted(0, radius, 0, -radius), colour);
}

/// Hairlines side by side, since only pens of one device pixel are drawn directly.
void strokeLine(QPainter& painter, const Drawing::Line& line) {
  QPen pen(QColor(line.colour), 0);
  if (line.isDashed) pen.setDashPattern({4, 3});
  painter.setPen(pen);
  if (line.width <= 1) return painter.drawPolyline(line.points);
  const double step = 0.7 / painter.device()->devicePixelRatioF();
  const QLineF normal =
      QLineF::fromPolar(step, QLineF(line.points.front(), line.points.back()).angle() + 90);
  const int strands = static_cast<int>(std::ceil((line.width - step) / step));
  for (int i = 0; i < strands; ++i)
    painter.drawPolyline(
        QPolygonF(line.points).translated(normal.p2() * (i - (strands - 1) / 2.0)));
}

/// Shaping text takes longer than drawing it, and the same words come frame after frame.
void writeLabel(QPainter& painter, const Drawing::Label& label) {
  constexpr int mostKept = 20'000;
  static QHash<std::pair<QString, int>, std::pair<QStaticText, QFont>> shaped;
  if (shaped.size() > mostKept) shaped.clear();
  const int size = qRound(label.style.size);
  auto& [text, font] = shaped[{label.text, label.style.isBold ? -size : size}];
  if (text.text() != label.text) {
    font = uiFont(size, label.style.isBold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    text.setTextFormat(Qt::PlainText);
    text.setText(label.text);
    text.prepare({}, font);
  }
  painter.setFont(font);
  painter.setPen(QColor(label.style.colour));
  const QPointF corner(text.size().width() * anchorShare(label.align), text.size().height() / 2);
  painter.drawStaticText((label.at - corner).toPoint(), text);
}

}  // namespace

void paintQuickly(QPainter& painter, const Drawing& drawing) {
  painter.setRenderHint(QPainter::Antialiasing);
  const Overloaded paintShape{[&](const Drawing::Box& box) { fillBox(painter, box); },
                              [&](const Drawing::Line& line) { strokeLine(painter, line); },
                              [&](const Drawing::Label& label) { writeLabel(painter, label); },
                              [&](const Drawing::Image& image) {
                                painter.drawImage(image.rect, QImage::fromData(image.png, "png"));
                              }};
  for (const Drawing::Shape& shape : drawing.shapes) std::visit(paintShape, shape);
}

}  // namespace weft
