#include "views/report/writers/writers.h"

namespace weft::report {
namespace {

QString svgNumber(double value) {
  return QString::number(std::round(value * 100) / 100);
}

QString svgPlace(const QRectF& rect) {
  return QString(R"(x="%1" y="%2" width="%3" height="%4")")
      .arg(svgNumber(rect.x()), svgNumber(rect.y()), svgNumber(rect.width()),
           svgNumber(rect.height()));
}

QString svgElement(const Drawing::Box& box) {
  const QString corner = box.radius > 0 ? " rx=\"" + svgNumber(box.radius) + '"' : QString();
  return "<rect " + svgPlace(box.rect) + corner + " fill=\"" + colourName(box.fill) + "\"/>\n";
}

QString svgElement(const Drawing::Line& line) {
  QStringList points;
  for (const QPointF& point : line.points)
    points << svgNumber(point.x()) + ',' + svgNumber(point.y());
  return QString("<polyline points=\"%1\" fill=\"none\" stroke=\"%2\" stroke-width=\"%3\"%4/>\n")
      .arg(points.join(' '), colourName(line.colour), svgNumber(line.width),
           line.isDashed ? R"( stroke-dasharray="4 2")" : "");
}

QString svgElement(const Drawing::Label& label) {
  const char* anchor = label.align == Align::Left     ? "start"
                       : label.align == Align::Centre ? "middle"
                                                      : "end";
  return QString(
             "<text x=\"%1\" y=\"%2\" font-size=\"%3\" fill=\"%4\" "
             "text-anchor=\"%5\"%6>%7</text>\n")
      .arg(svgNumber(label.at.x()), svgNumber(label.baseline()), svgNumber(label.style.size),
           colourName(label.style.colour), anchor, label.style.isBold ? " font-weight=\"600\"" : "",
           escaped(label.text));
}

QString svgElement(const Drawing::Image& image) {
  return "<image " + svgPlace(image.rect) + " href=\"data:image/png;base64," +
         image.png.toBase64() + "\"/>\n";
}

}  // namespace

QString escaped(const QString& text) {
  QString clean = text;
  for (QChar& letter : clean) {
    if ((letter.unicode() < ' ' && letter != '\n') || letter.unicode() >= 0xfffe) letter = ' ';
  }
  return clean.toHtmlEscaped();
}

QString svgOf(const Drawing& drawing, const QString& title) {
  QString svg =
      QString(
          "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1\" height=\"%2\" viewBox=\"0 0 %1 "
          "%2\" "
          "role=\"img\" font-family=\"Inter, Arial, sans-serif\">\n<title>%3</title>\n")
          .arg(svgNumber(drawing.size.width()), svgNumber(drawing.size.height()), escaped(title));
  for (const Drawing::Shape& shape : drawing.shapes)
    svg += std::visit([](const auto& one) { return svgElement(one); }, shape);
  return svg + "</svg>\n";
}

}  // namespace weft::report
