#include <algorithm>

#include "model/core/integers.h"
#include "views/diagram/annotations.h"
#include "views/diagram/diagram.h"

namespace weft {
namespace {

void outlinedBox(Drawing& drawing, const QRectF& rect, Colour fill, Colour border, double radius) {
  drawing.box(rect, border, radius);
  drawing.box(rect.adjusted(1, 1, -1, -1), fill, radius - 1);
}

/// Trays above and below the switches of the scale-up network. A range has several side by side.
void drawRack(Drawing& drawing, const Diagram::Node& node, const Palette& palette) {
  const int racks = std::clamp(node.racks, 1, 3);
  const int trays = node.rect.height() >= 54 ? 9 : node.rect.height() >= 42 ? 7 : 5;
  const double pitch = (node.rect.height() - 8) / trays;
  const double width = node.rect.width() / racks;
  const double margin = std::min(5.0, width / 5);
  outlinedBox(drawing, node.rect, blend(node.fill, palette.card, 0.6), palette.server, 4);
  for (int rack = 0; rack < racks; ++rack) {
    for (int tray = 0; tray < trays; ++tray) {
      drawing.box({node.rect.left() + rack * width + margin, node.rect.top() + 5 + tray * pitch,
                   width - 2 * margin, pitch - 2},
                  tray == trays / 2 ? blend(palette.of(Hue::Good), palette.card, 0.35)
                                    : blend(palette.server, palette.muted, 0.4));
    }
  }
}

void drawNode(Drawing& drawing, const Diagram::Node& node, const Palette& palette) {
  QPointF middle = node.rect.center();
  if (node.shape == Diagram::Shape::Rack) {
    drawRack(drawing, node, palette);
    middle.setY(node.rect.bottom() + rackLabelHeight / 2 + 1);
  } else {
    drawing.box(node.rect, node.fill, node.rect.width() >= 14 ? 5 : 0);
  }
  const QStringList lines = node.label.split('\n');
  for (int i = 0; i < countOf(lines); ++i) {
    const double rise = (i - (countOf(lines) - 1) / 2.0) * (node.style.size + 1.5);
    drawing.label(lines[i], middle + QPointF(0, rise), node.style, Align::Centre);
  }
}

void drawAnnotation(Drawing& drawing, const Diagram::Annotation& note) {
  const QRectF& rect = note.rect;
  if (note.kind == NoteKind::Zone) {
    const QList<QPointF> corners{rect.topLeft(), rect.topRight(), rect.bottomRight(),
                                 rect.bottomLeft()};
    for (int i = 0; i < corners.size(); ++i) {
      drawing.shapes.emplace_back(
          Drawing::Line{{corners[i], corners[(i + 1) % corners.size()]}, note.border, 1.5, true});
    }
    if (note.text.isEmpty()) return;
    const double width =
        std::min(textWidth(note.text, note.style), std::max(rect.width() - 16, 240.0));
    drawing.box({rect.left() + 3, rect.top() + 3, width + 10, 17}, note.fill, 3);
    return drawing.label(note.text, rect.topLeft() + QPointF(8, 12), note.style, Align::Left,
                         width + 0.5);
  }
  const bool isArrow = note.kind == NoteKind::Arrow;
  if (!note.line.isNull())
    drawing.line({note.line.p1(), note.line.p2()}, note.border, isArrow ? 2 : 1);
  if (isArrow && !note.line.isNull()) {
    for (const double turn : {-26.0, 26.0}) {
      const QLineF barb = QLineF::fromPolar(11, note.line.angle() + 180 + turn);
      drawing.line({note.line.p2() + barb.p2(), note.line.p2()}, note.border, 2);
    }
  }
  if (note.text.isEmpty()) return;
  outlinedBox(drawing, rect, note.fill, note.border, 5);
  drawing.text(note.text, rect.adjusted(notePadding.x(), notePadding.y(), -notePadding.x(), 0),
               note.style);
}

}  // namespace

Drawing drawingOf(const Diagram::Node& node, const Palette& palette) {
  Drawing drawing;
  drawNode(drawing, node, palette);
  return drawing;
}

Drawing drawingOf(const Diagram& diagram, const Palette& palette) {
  Drawing drawing{diagram.size};
  for (const Diagram::Zone& zone : diagram.zones)
    outlinedBox(drawing, zone.rect, zone.fill, zone.border, 8);
  for (const Diagram::Connector& line : diagram.connectors)
    drawing.shapes.emplace_back(Drawing::Line{line.points, line.colour, line.width, line.isDashed});
  for (const Diagram::Node& node : diagram.nodes) drawNode(drawing, node, palette);
  drawing.shapes.insert(drawing.shapes.end(), diagram.texts.begin(), diagram.texts.end());
  drawing.place(diagram.legend, {});
  for (const Diagram::Annotation& note : diagram.annotations) drawAnnotation(drawing, note);
  return drawing;
}

}  // namespace weft
