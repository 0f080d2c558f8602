#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "views/report/writers/report_content.h"

/// Slides as plain values. Lengths are in pixels of 1/96 inch, and all text is plain.
namespace weft::report {

inline constexpr QSizeF slideSize{1280, 720};
inline constexpr QRectF slideTitleArea{56, 26, 1168, 76};
inline constexpr QRectF slideBodyArea{56, 116, 1168, 550};
inline constexpr TextStyle slideTitleText{30, ink.text, true};
inline constexpr QRectF coverTitleArea{96, 170, 1088, 160};
inline constexpr QRectF coverSubtitleArea{96, 350, 1088, 80};
inline constexpr TextStyle coverTitleText{52, ink.card, true};
inline constexpr double bulletIndent = 18;
inline constexpr QMarginsF slideCellMargins{10, 5, 10, 5};

struct SlideText {
  QString text;
  TextStyle style;
  Align align = Align::Left;
  double spaceAbove = 0;
  bool isBullet = false;
};

struct Stroke {
  Colour colour = ink.border;
  double width = 1;
  bool isDashed = false;
};

enum class TextAnchor { Top, Middle, Bottom };

/// A rectangle with text in it. With neither fill nor outline it is a text box.
struct SlideBox {
  QRectF rect;
  std::vector<SlideText> paragraphs;
  std::optional<Colour> fill;
  std::optional<Stroke> outline;
  double radius = 0;
  QMarginsF margins;
  TextAnchor anchor = TextAnchor::Top;
  bool wraps = true;
};

/// Boxes that move as one. A connector is glued to the first.
struct SlideGroup {
  std::vector<SlideBox> boxes;
};

/// The middles of a box's sides, in the order in which DrawingML numbers them.
enum class GluePoint { Top, Left, Bottom, Right };

struct SlideConnector {
  struct End {
    QPointF point;
    int shape = -1;  ///< index into Slide::shapes; -1 if it is loose
    GluePoint side = GluePoint::Top;
  };

  End from;
  End to;
  Stroke stroke;
  bool hasArrow = false;
  QList<QPointF> bends;
};

struct SlideTable {
  QPointF topLeft;
  Table table;
  std::vector<double> widths;
  std::vector<double> heights;  ///< the headings' first, if it has any
  double textSize = 16;
};

/// Horizontal bars. One stack without a title is a bar for each part; otherwise a bar for each
/// stack.
struct SlideChart {
  QRectF rect;
  QString title;
  Stacks stacks;
};

struct SlideImage {
  QRectF rect;
  QByteArray png;
};

using SlideShape =
    std::variant<SlideBox, SlideGroup, SlideConnector, SlideTable, SlideChart, SlideImage>;

struct Slide {
  QString title;
  double titleSize = slideTitleText.size;
  std::optional<QString> subtitle;  ///< a slide that has one is a cover
  std::vector<SlideShape> shapes;   ///< from the back to the front
};

struct Deck {
  QString title;
  QString author;
  QString footer;
  QString warning;   ///< on every slide
  QString language;  ///< as in "zh-CN", by which PowerPoint picks fonts and checks spelling
  std::vector<Slide> slides;
};

/// Throws InputError if there is no room for a chart's workbook.
QByteArray pptxOf(const Deck& deck);

}  // namespace weft::report
