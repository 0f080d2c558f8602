#pragma once

#include <functional>
#include <variant>
#include <vector>

#include "model/core/value.h"
#include "views/drawing/palette.h"

/// Charts, described once. views/charts draws them for screen and paper.
namespace weft {

struct Axis {
  QString title;
  Unit unit = Unit::Number;
  int logBase = 0;           ///< 2 or 10; zero for a linear axis
  bool startsAtZero = true;  ///< on a linear axis
  Currency currency;
  std::function<QString(double)> format;  ///< in place of the unit's

  [[nodiscard]] QString text(double value) const {
    if (value == 0) return "0";  // it has no unit, and would take the smallest
    return format ? format(value) : Value::in(unit, value, currency).text();
  }
};

struct Point {
  double x = 0;
  double y = 0;
  QString label;  ///< in its tooltip; beside it too in a Labelled series
  int id = -1;    ///< a click in the window reports it
};

struct Series {
  enum class Style { Line, LineAndPoints, Dashed, Steps, Points, Labelled };

  QString name;  ///< one without is left out of the legend
  std::vector<Point> points;
  Style style = Style::LineAndPoints;
  std::optional<Hue> hue;  ///< by default seriesHue() of its place
};

struct XyPlot {
  Axis x;
  Axis y;
  std::vector<Series> series;
};

struct Bar {
  QString title;
  Value value;  ///< its number is the length, and its text stands at the end
  Hue hue = Hue::Accent;
};

using Bars = std::vector<Bar>;

/// Parts that add up. Several stacks share one scale and one legend.
struct Stack {
  QString title;
  Bars parts;
};

using Stacks = std::vector<Stack>;

struct HeatGrid {
  struct Square {
    int id = -1;      ///< -1 where nothing is
    double heat = 0;  ///< from 0 to 1
  };

  QStringList columns;
  QStringList rows;
  std::vector<Square> squares;  ///< row by row
  QString scaleTitle;
  std::function<QString(const Square&)> describe;  ///< for a tooltip; it owns what it reads
};

struct Timeline {
  struct Interval {
    int row = 0;
    Seconds start;
    Seconds end;
    int kind = 0;       ///< index into `kinds`
    double height = 1;  ///< as a share of its row
  };
  struct Kind {
    QString title;  ///< one without is left out of the legend
    Hue hue = Hue::Accent;
  };

  QStringList rows;
  std::vector<Kind> kinds;
  std::vector<Interval> intervals;
  /// For a tooltip, by index into `intervals`, or -1 between them. It owns what it reads.
  std::function<QString(int)> describe;
};

struct Chart {
  QString key;  ///< names it for --figure, and its file
  QString title;
  std::variant<XyPlot, Bars, Stacks, HeatGrid, Timeline> content;
  QString caption;  ///< below it on paper; the title if empty

  [[nodiscard]] bool isEmpty() const;
};

}  // namespace weft
