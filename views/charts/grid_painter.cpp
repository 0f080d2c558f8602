#include <cmath>

#include <QtMath>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "views/charts/painters.h"
#include "views/drawing/link_colours.h"

/// Charts of labelled rows: heat grids and timelines.
namespace weft::charts {
namespace {

/// As many as have room. Returns the width that they take.
double drawRowLabels(Drawing& drawing, const QStringList& rows, double pitch,
                     const ChartFrame& frame) {
  const TextStyle style = quietText(frame);
  const int stride = qCeil((style.lineHeight() + 2) / pitch);
  QStringList shown;
  for (int row = 0; row < countOf(rows); row += stride) shown << rows[row];
  const double width = widestOf(shown, std::identity(), style, frame.width / 3);
  for (int i = 0; i < countOf(shown); ++i)
    drawing.label(shown[i], {width, std::max(6.0, (i * stride + 0.5) * pitch)}, style, Align::Right,
                  width);
  return width + 7;
}

void drawColumnLabels(Drawing& drawing, const QStringList& columns, const QRectF& area,
                      const ChartFrame& frame) {
  const TextStyle style = quietText(frame);
  const double pitch = area.width() / countOf(columns);
  const QString longest = std::ranges::max(columns, {}, &QString::size);
  const double widest = std::min(textWidth(longest, style) + 4, frame.width / 3);
  const int stride = qCeil((widest + 10) / pitch);
  for (int column = 0; column < countOf(columns); column += stride) {
    const double x = std::max(area.left() + (column + 0.5) * pitch, widest / 2);
    if (x + widest / 2 <= frame.width)
      drawing.label(columns[column], {x, area.bottom() + 9}, style, Align::Centre, widest);
  }
}

}  // namespace

DrawnChart draw(const HeatGrid& grid, const ChartFrame& frame) {
  constexpr double foot = 17;
  const int columns = countOf(grid.columns);
  const int rows = countOf(grid.rows);
  const double scale = grid.scaleTitle.isEmpty() ? 0 : harmScaleHeight;
  const double down = frame.height ? std::max(8.0, *frame.height - foot - scale) / rows
                                   : std::min(260.0 / rows, 20.0);
  DrawnChart chart{{{frame.width, down * rows + foot}}};
  const double left = drawRowLabels(chart.drawing, grid.rows, down, frame);
  const double across = std::min((frame.width - left) / columns, frame.height ? frame.width : 80);
  const double gap = std::min(across, down) >= 6 ? 1 : 0;
  // On screen, whole pixels keep the squares sharp and leave no seam between them.
  const auto corner = [&](int column, int row) {
    const QPointF exact(left + column * across, row * down);
    return frame.height ? QPointF(exact.toPoint()) : exact;
  };
  for (int i = 0; i < countOf(grid.squares); ++i) {
    const HeatGrid::Square& square = grid.squares[i];
    if (square.id < 0) continue;
    const auto [row, column] = std::div(i, columns);
    const QRectF area(corner(column, row), corner(column + 1, row + 1));
    if (area.isEmpty()) continue;
    chart.drawing.box(area.adjusted(0, 0, -gap, -gap),
                      harmColour(*frame.palette, harmBand(square.heat)));
    chart.spots.push_back({area, square.id, [&grid, &square] {
                             return grid.describe ? grid.describe(square) : QString();
                           }});
  }
  drawColumnLabels(chart.drawing, grid.columns, {left, 0, across * columns, down * rows}, frame);
  if (scale > 0) addHarmScale(chart.drawing, grid.scaleTitle, frame);
  return chart;
}

DrawnChart draw(const Timeline& timeline, const ChartFrame& frame) {
  constexpr double foot = 18;
  std::vector<LegendEntry> legend;
  for (int kind = 0; kind < countOf(timeline.kinds); ++kind) {
    if (!timeline.kinds[kind].title.isEmpty() &&
        std::ranges::count(timeline.intervals, kind, &Timeline::Interval::kind) > 0)
      legend.push_back({timeline.kinds[kind].title, frame.palette->of(timeline.kinds[kind].hue)});
  }
  const int rows = countOf(timeline.rows);
  const double height = frame.height
                            ? std::max(8.0, *frame.height - foot - legendHeight(legend, frame))
                            : std::clamp(rows * 20, 44, 160);
  const double pitch = height / rows;
  DrawnChart chart{{{frame.width, height + foot}}};
  const double left = drawRowLabels(chart.drawing, timeline.rows, pitch, frame);
  const QRectF area(left, 0, frame.width - left, height);
  const auto describe = [&timeline](int index) {
    return [&timeline, index] { return timeline.describe ? timeline.describe(index) : QString(); };
  };
  chart.drawing.box(area, frame.palette->inset);
  chart.elsewhere = describe(-1);
  const Seconds end = std::ranges::max(timeline.intervals, {}, &Timeline::Interval::end).end;
  for (int i = 0; i < countOf(timeline.intervals); ++i) {
    const Timeline::Interval& interval = timeline.intervals[i];
    const QRectF box(left + area.width() * (interval.start / end), pitch * interval.row,
                     area.width() * ((interval.end - interval.start) / end),
                     pitch > 6 ? pitch - 2 : pitch);
    const double above = box.height() - std::max(1.0, box.height() * interval.height);
    if (!box.isEmpty())
      chart.drawing.box(box.adjusted(0, above, box.width() > 5 ? -0.7 : 0, 0),
                        frame.palette->of(timeline.kinds[interval.kind].hue));
    chart.spots.push_back({box, i, describe(i)});
  }
  const double y = area.bottom() + 10;
  chart.drawing.label(formatNumber(0), {left, y}, quietText(frame));
  chart.drawing.label(formatDuration(end / 2), {area.center().x(), y}, quietText(frame),
                      Align::Centre);
  chart.drawing.label(formatDuration(end), {area.right(), y}, quietText(frame), Align::Right);
  addLegend(chart.drawing, legend, frame);
  return chart;
}

}  // namespace weft::charts
