#include "views/report/slides/drawio.h"

#include <array>

#include "model/core/integers.h"
#include "views/report/slides/diagram_shapes.h"
#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

constexpr const char* drawioLayer = "1";

QString cellId(int shape) {
  return "s" + QString::number(shape);
}

QString cellNumber(double value) {
  return QString::number(std::round(value * 100) / 100, 'g', 10);
}

QString strokeStyle(const std::optional<Stroke>& stroke) {
  if (!stroke) return "strokeColor=none;";
  return QString("strokeColor=%1;strokeWidth=%2;dashed=%3;")
      .arg(colourName(stroke->colour), cellNumber(stroke->width), stroke->isDashed ? "1" : "0");
}

/// With html=0, draw.io escapes a label before it wraps it.
QString labelStyle(const SlideBox& box) {
  if (box.paragraphs.empty()) return {};
  const SlideText& text = box.paragraphs.front();
  constexpr std::array across{"left", "center", "right"};
  constexpr std::array down{"top", "middle", "bottom"};
  return QString(
             "fontFamily=Arial;fontSize=%1;fontColor=%2;fontStyle=%3;align=%4;verticalAlign=%5;"
             "spacing=0;spacingLeft=%6;%7")
      .arg(cellNumber(text.style.size), colourName(text.style.colour),
           text.style.isBold ? "1" : "0", across.at(static_cast<int>(text.align)),
           down.at(static_cast<int>(box.anchor)), cellNumber(box.margins.left()),
           box.wraps && box.fill ? "whiteSpace=wrap;" : "");
}

/// Its place is relative to its parent's `origin`.
QString vertexCell(const SlideBox& box, const QString& id, const QString& parent = drawioLayer,
                   QPointF origin = {}) {
  const QString style = QString("html=0;rounded=%1;absoluteArcSize=1;arcSize=%2;fillColor=%3;")
                            .arg(box.radius > 0 ? "1" : "0", cellNumber(2 * box.radius),
                                 box.fill ? colourName(*box.fill) : "none") +
                        strokeStyle(box.outline) + labelStyle(box) +
                        (box.fill ? "" : "pointerEvents=0;") +
                        (parent == drawioLayer ? "" : "part=1;connectable=0;");
  // An attribute's own line breaks are read as spaces.
  const QString label = box.paragraphs.empty()
                            ? QString()
                            : escaped(box.paragraphs.front().text).replace('\n', "&#10;");
  const QRectF rect = box.rect.translated(-origin);
  return QString(R"(<mxCell id="%1" value="%2" style="%3" vertex="1" parent="%4">)"
                 R"(<mxGeometry x="%5" y="%6" width="%7" height="%8" as="geometry"/></mxCell>)")
             .arg(id, label, style, parent, cellNumber(rect.x()), cellNumber(rect.y()),
                  cellNumber(rect.width()), cellNumber(rect.height())) +
         '\n';
}

/// The other boxes are children of the first, and move with it.
QString groupCells(const SlideGroup& group, const QString& id) {
  QString cells = vertexCell(group.boxes.front(), id);
  for (int i = 1; i < countOf(group.boxes); ++i) {
    cells += vertexCell(group.boxes[i], id + '-' + QString::number(i), id,
                        group.boxes.front().rect.topLeft());
  }
  return cells;
}

QString edgeCell(const SlideConnector& connector, const QString& id) {
  QString style = QString("html=0;endArrow=%1;").arg(connector.hasArrow ? "block" : "none") +
                  strokeStyle(connector.stroke);
  QString ends;
  QString points;
  const auto add = [&](const SlideConnector::End& end, const char* role, const char* port) {
    constexpr std::array<QPointF, 4> sides{{{0.5, 0}, {0, 0.5}, {0.5, 1}, {1, 0.5}}};
    points += QString(R"(<mxPoint x="%1" y="%2" as="%3Point"/>)")
                  .arg(cellNumber(end.point.x()), cellNumber(end.point.y()), role);
    if (end.shape < 0) return;
    const QPointF side = sides.at(static_cast<int>(end.side));
    ends += QString(R"( %1="%2")").arg(role, cellId(end.shape));
    style += QString("%1X=%2;%1Y=%3;").arg(port, cellNumber(side.x()), cellNumber(side.y()));
  };
  add(connector.from, "source", "exit");
  add(connector.to, "target", "entry");
  QString bends;
  for (const QPointF& bend : connector.bends)
    bends += QString(R"(<mxPoint x="%1" y="%2"/>)").arg(cellNumber(bend.x()), cellNumber(bend.y()));
  if (!bends.isEmpty()) points += R"(<Array as="points">)" + bends + "</Array>";
  return QString(R"(<mxCell id="%1" style="%2" edge="1" parent="%3"%4>)"
                 R"(<mxGeometry relative="1" as="geometry">%5</mxGeometry></mxCell>)")
             .arg(id, style, drawioLayer, ends, points) +
         '\n';
}

}  // namespace

QByteArray drawioOf(const Diagram& diagram, const QString& title) {
  constexpr double margin = 20;
  std::vector<SlideShape> shapes;
  addDiagramShapes(shapes, diagram, {margin, margin});
  QString cells;
  for (int i = 0; i < countOf(shapes); ++i) {
    if (const auto* box = std::get_if<SlideBox>(&shapes[i])) cells += vertexCell(*box, cellId(i));
    if (const auto* group = std::get_if<SlideGroup>(&shapes[i]))
      cells += groupCells(*group, cellId(i));
    if (const auto* line = std::get_if<SlideConnector>(&shapes[i]))
      cells += edgeCell(*line, cellId(i));
  }
  const QSize page = (diagram.size + QSizeF(2 * margin, 2 * margin)).toSize();
  return QString(
             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
             R"(<mxfile host="Weft"><diagram id="design" name="%1">)"
             R"(<mxGraphModel grid="0" page="1" pageWidth="%2" pageHeight="%3" math="0" )"
             R"(background="#ffffff"><root><mxCell id="0"/><mxCell id="1" parent="0"/>)"
             "\n%4</root></mxGraphModel></diagram></mxfile>\n")
      .arg(escaped(title.simplified()), QString::number(page.width()),
           QString::number(page.height()), cells)
      .toUtf8();
}

}  // namespace weft::report
