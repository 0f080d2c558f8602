#include "views/report/slides/diagram_shapes.h"

#include <algorithm>
#include <array>

#include <QHash>

#include "model/core/integers.h"

namespace weft::report {
namespace {

/// Turns a diagram's members into shapes, from the back to the front.
class DiagramShaper {
 public:
  DiagramShaper(std::vector<SlideShape>& shapes, QPointF topLeft, double scale)
      : shapes_(shapes), topLeft_(topLeft), scale_(scale) {}

  void add(const Diagram& diagram) {
    for (const Diagram::Zone& zone : diagram.zones) {
      targets_[zone.id] = {countOf(shapes_), placed(zone.rect)};
      shapes_.emplace_back(SlideBox{.rect = placed(zone.rect),
                                    .fill = zone.fill,
                                    .outline = Stroke{zone.border},
                                    .radius = 8 * scale_});
    }
    // Connectors lie behind the nodes that they refer to.
    int next = countOf(shapes_) + countOf(diagram.connectors);
    for (const Diagram::Node& node : diagram.nodes) targets_[node.id] = {next++, placed(node.rect)};
    for (const Diagram::Connector& connector : diagram.connectors) addConnector(connector);
    for (const Diagram::Node& node : diagram.nodes) addNode(node);
    for (const Drawing::Label& text : diagram.texts) shapes_.emplace_back(boxOf(text));
    add(diagram.legend);
    for (const Diagram::Annotation& annotation : diagram.annotations) addAnnotation(annotation);
  }

  void add(const Drawing& drawing) {
    if (SlideGroup group = groupOf(drawing); !group.boxes.empty())
      shapes_.emplace_back(std::move(group));
  }

 private:
  struct Target {
    int shape = -1;
    QRectF rect;
  };

  [[nodiscard]] QPointF placed(QPointF point) const { return topLeft_ + point * scale_; }
  [[nodiscard]] QRectF placed(const QRectF& rect) const {
    return {placed(rect.topLeft()), rect.size() * scale_};
  }
  [[nodiscard]] TextStyle scaled(TextStyle style) const {
    style.size *= scale_;
    return style;
  }

  [[nodiscard]] SlideBox boxOf(const Drawing::Label& label) const {
    const QSizeF size(textWidth(label.text, label.style) + 6, label.style.lineHeight());
    const QPointF corner(size.width() * anchorShare(label.align), size.height() / 2);
    return {.rect = placed(QRectF(label.at - corner, size)),
            .paragraphs = {{label.text, scaled(label.style), label.align}},
            .anchor = TextAnchor::Middle};
  }

  [[nodiscard]] SlideGroup groupOf(const Drawing& drawing) const {
    SlideGroup group;
    for (const Drawing::Shape& shape : drawing.shapes) {
      if (const auto* label = std::get_if<Drawing::Label>(&shape))
        group.boxes.push_back(boxOf(*label));
      if (const auto* box = std::get_if<Drawing::Box>(&shape))
        group.boxes.push_back(
            {.rect = placed(box->rect), .fill = box->fill, .radius = box->radius * scale_});
    }
    return group;
  }

  /// At the nearest point where Office can glue it.
  static SlideConnector::End glued(const Target& target, QPointF point) {
    if (target.shape < 0) return {point};
    const QRectF& rect = target.rect;
    const std::array<QPointF, 4> middles{{{rect.center().x(), rect.top()},
                                          {rect.left(), rect.center().y()},
                                          {rect.center().x(), rect.bottom()},
                                          {rect.right(), rect.center().y()}}};
    const std::array gaps{std::abs(point.y() - rect.top()), std::abs(point.x() - rect.left()),
                          std::abs(point.y() - rect.bottom()), std::abs(point.x() - rect.right())};
    const auto side = std::ranges::min_element(gaps) - gaps.begin();
    return {middles.at(side), target.shape, static_cast<GluePoint>(side)};
  }

  void addConnector(const Diagram::Connector& connector) {
    constexpr int mostCorners = 6;
    const QList<QPointF>& points = connector.points;
    SlideConnector line{glued(targets_.value(connector.from), placed(points.front())),
                        glued(targets_.value(connector.to), placed(points.back())),
                        {connector.colour, connector.width * scale_, connector.isDashed}};
    line.bends = points.mid(1, points.size() - 2);
    // The many points of an arc would be tiresome to edit.
    if (const qsizetype count = points.size(); count > mostCorners)
      line.bends = {points[count / 4], points[count - 1 - count / 4]};
    for (QPointF& bend : line.bends) bend = placed(bend);
    shapes_.emplace_back(std::move(line));
  }

  void addNode(const Diagram::Node& node) {
    if (node.shape == Diagram::Shape::Rack) {
      shapes_.emplace_back(groupOf(drawingOf(node)));
      return;
    }
    shapes_.emplace_back(SlideBox{.rect = placed(node.rect),
                                  .paragraphs = {{node.label, scaled(node.style), Align::Centre}},
                                  .fill = node.fill,
                                  .radius = 5 * scale_,
                                  .anchor = TextAnchor::Middle,
                                  .wraps = false});
  }

  void addAnnotation(const Diagram::Annotation& note) {
    const bool isZone = note.kind == NoteKind::Zone;
    if (!note.line.isNull()) {
      const bool isArrow = note.kind == NoteKind::Arrow;
      shapes_.emplace_back(SlideConnector{{placed(note.line.p1())},
                                          {placed(note.line.p2())},
                                          {note.border, (isArrow ? 2 : 1) * scale_},
                                          isArrow});
    }
    if (note.rect.isEmpty()) return;
    const SlideText words{note.text, scaled(note.style)};
    SlideBox box{.rect = placed(note.rect),
                 .outline = Stroke{note.border, (isZone ? 1.5 : 1) * scale_, isZone},
                 .radius = 6 * scale_};
    if (!isZone) {
      box.paragraphs = {words};
      box.fill = note.fill;
      box.margins = QMarginsF(7, 3, 2, 3) * scale_;
      box.anchor = TextAnchor::Middle;
    }
    if (isZone && !note.text.isEmpty()) {
      // A zone is not filled, so its title needs a ground of its own over the links.
      const double width =
          std::min(textWidth(note.text, note.style), std::max(note.rect.width() - 16, 160.0));
      const int lines = countOf(wrapText(note.text, note.style, width + 1));
      const QRectF title(note.rect.topLeft() + QPointF(3, 3), QSizeF(width + 12, 17.0 * lines));
      SlideGroup group{{box}};
      group.boxes.push_back({.rect = placed(title),
                             .paragraphs = {words},
                             .fill = note.fill,
                             .margins = {5 * scale_, 0, 0, 0},
                             .anchor = TextAnchor::Middle});
      shapes_.emplace_back(std::move(group));
    } else {
      shapes_.emplace_back(std::move(box));
    }
  }

  std::vector<SlideShape>& shapes_;
  QPointF topLeft_;
  double scale_;
  QHash<QString, Target> targets_;
};

}  // namespace

void addDiagramShapes(std::vector<SlideShape>& shapes, const Diagram& diagram, QPointF topLeft,
                      double scale) {
  DiagramShaper(shapes, topLeft, scale).add(diagram);
}

void addDrawingShapes(std::vector<SlideShape>& shapes, const Drawing& drawing, QPointF topLeft) {
  DiagramShaper(shapes, topLeft, 1).add(drawing);
}

}  // namespace weft::report
