#pragma once

#include <variant>
#include <vector>

#include <QRectF>
#include <QStringList>

#include "model/core/overloaded.h"
#include "views/drawing/palette.h"

/// Vector pictures as plain values, so that PDF, SVG, PNG and the preview show the same thing.
/// Lengths are in pixels of 1/96 inch.
namespace weft {

struct TextStyle {
  double size = 10;
  Colour colour = ink.text;
  bool isBold = false;

  [[nodiscard]] double lineHeight() const { return size * 1.45; }
};

enum class Align { Left, Centre, Right };

/// How far across a text or an area the point lies that it is aligned by, from 0 to 1.
constexpr double anchorShare(Align align) {
  return align == Align::Left ? 0 : align == Align::Centre ? 0.5 : 1;
}

struct Drawing {
  struct Box {
    QRectF rect;
    Colour fill = ink.inset;
    double radius = 0;
  };
  struct Line {
    QList<QPointF> points;
    Colour colour = ink.border;
    double width = 1;
    bool isDashed = false;
  };
  /// One line of text. `at` is halfway up its capitals.
  struct Label {
    QString text;
    QPointF at;
    TextStyle style;
    Align align = Align::Left;

    [[nodiscard]] double baseline() const { return at.y() + 0.36 * style.size; }
  };
  struct Image {
    QRectF rect;
    QByteArray png;
  };
  using Shape = std::variant<Box, Line, Label, Image>;

  QSizeF size;
  std::vector<Shape> shapes;

  void box(const QRectF& rect, Colour fill, double radius = 0);
  void line(QList<QPointF> points, Colour colour = ink.border, double width = 1);
  /// Shortened with an ellipsis if it is wider than `mostWidth`.
  void label(const QString& text, QPointF at, TextStyle style = {}, Align align = Align::Left,
             double mostWidth = 1e9);
  /// Wrapped into the width of `area`, from its top. Returns the height taken.
  double text(const QString& text, const QRectF& area, TextStyle style = {},
              Align align = Align::Left);
  void place(const Drawing& other, QPointF topLeft, double scale = 1);
};

/// These need a QGuiApplication, for its fonts.
double textWidth(const QString& text, TextStyle style);
QStringList wrapText(const QString& text, TextStyle style, double width);

}  // namespace weft
