#include "views/drawing/painting.h"

#include <algorithm>

#include <QBuffer>
#include <QFontMetricsF>
#include <QHash>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

namespace weft {
namespace {

/// Text is measured at one size and scaled, so its width is the same on every device.
constexpr int measuringSize = 48;

QFont measuringFont(const QString& text, bool isBold) {
  // A Chinese font may have one weight only, and Qt thickens it for Bold but not for DemiBold.
  const auto isChinese = [](QChar letter) { return letter.script() == QChar::Script_Han; };
  const QFont::Weight strong = std::ranges::any_of(text, isChinese) ? QFont::Bold : QFont::DemiBold;
  QFont font(QStringList{"Inter", "Segoe UI", "Helvetica Neue", "WenQuanYi Micro Hei"});
  font.setStyleHint(QFont::SansSerif);
  font.setPixelSize(measuringSize);
  font.setWeight(isBold ? strong : QFont::Normal);
  font.setHintingPreference(QFont::PreferNoHinting);
  // Shaping swaps in glyphs that have no character, and a PDF's text could not be searched.
  font.setStyleStrategy(QFont::PreferNoShaping);
  return font;
}

void paintBox(QPainter& painter, const Drawing::Box& box) {
  if (box.radius == 0) {
    // A heatmap has thousands of boxes on whole pixels, which need no smoothing.
    const bool isOnPixels = box.rect == box.rect.toRect() && !painter.transform().isScaling();
    painter.setRenderHint(QPainter::Antialiasing, !isOnPixels);
    painter.fillRect(box.rect, QColor(box.fill));
    return painter.setRenderHint(QPainter::Antialiasing);
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(box.fill));
  painter.drawRoundedRect(box.rect, box.radius, box.radius);
}

void paintLine(QPainter& painter, const Drawing::Line& line) {
  painter.setPen(QPen(QColor(line.colour), line.width, line.isDashed ? Qt::DashLine : Qt::SolidLine,
                      Qt::FlatCap, Qt::RoundJoin));
  painter.drawPolyline(line.points);
}

void paintLabel(QPainter& painter, const Drawing::Label& label) {
  const double shift = textWidth(label.text, label.style) * anchorShare(label.align);
  const QTransform before = painter.transform();
  const double scale = label.style.size / measuringSize;
  painter.setTransform(QTransform(scale, 0, 0, scale, label.at.x() - shift, label.baseline()),
                       true);
  QFont font = measuringFont(label.text, label.style.isBold);
  // In pixels, Qt thickens by as much as at the measuring size, which blots small Chinese letters.
  if (font.weight() == QFont::Bold && painter.paintEngine()->type() == QPaintEngine::Raster)
    font.setWeight(QFont::DemiBold);
  painter.setFont(font);
  painter.setPen(QColor(label.style.colour));
  painter.drawText(QPointF(), label.text);
  painter.setTransform(before);
}

}  // namespace

double textWidth(const QString& text, TextStyle style) {
  // The canvas measures the same words frame after frame.
  constexpr int mostKept = 20'000;
  thread_local QHash<std::pair<QString, bool>, double> widths;
  if (widths.size() > mostKept) widths.clear();
  double& width = widths[{text, style.isBold}];
  if (width == 0) width = QFontMetricsF(measuringFont(text, style.isBold)).horizontalAdvance(text);
  return width * style.size / measuringSize;
}

QStringList wrapText(const QString& text, TextStyle style, double width) {
  QStringList lines;
  for (const QString& paragraph : text.split('\n')) {
    const QString words = paragraph.simplified();
    if (textWidth(words, style) <= width + 0.01) {
      lines << words;
      continue;
    }
    // A length keeps its unit.
    static const QRegularExpression beforeMetres(R"((?<=\d) (?=m\b))");
    QTextLayout layout(QString(words).replace(beforeMetres, QChar(QChar::Nbsp)),
                       measuringFont(words, style.isBold));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
      line.setLineWidth(width * measuringSize / style.size);
      lines << words.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
  }
  return lines;
}

void paint(QPainter& painter, const Drawing& drawing) {
  painter.save();
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform |
                         QPainter::LosslessImageRendering);
  const Overloaded paintShape{[&](const Drawing::Box& box) { paintBox(painter, box); },
                              [&](const Drawing::Line& line) { paintLine(painter, line); },
                              [&](const Drawing::Label& label) { paintLabel(painter, label); },
                              [&](const Drawing::Image& image) {
                                painter.drawImage(image.rect, QImage::fromData(image.png, "png"));
                              }};
  for (const Drawing::Shape& shape : drawing.shapes) std::visit(paintShape, shape);
  painter.restore();
}

QByteArray pngOf(const Drawing& drawing) {
  constexpr int scale = 2;
  QImage image((drawing.size * scale).toSize(), QImage::Format_RGB32);
  image.fill(Qt::white);
  {
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter, drawing);
  }
  return pngOf(image);
}

QByteArray pngOf(const QImage& image) {
  constexpr int quickCompression = 70;
  QBuffer file;
  image.save(&file, "png", quickCompression);
  return file.data();
}

}  // namespace weft
