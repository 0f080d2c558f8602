#include "views/charts/chart_painter.h"

#include "model/core/integers.h"
#include "views/charts/painters.h"
#include "views/drawing/link_colours.h"

namespace weft {

const Spot* DrawnChart::spotAt(QPointF point) const {
  const Spot* nearest = nullptr;
  const auto distance = [&](const Spot& spot) {
    return (spot.area.center() - point).manhattanLength();
  };
  for (const Spot& spot : spots) {
    if (spot.area.contains(point) && (nearest == nullptr || distance(spot) <= distance(*nearest)))
      nearest = &spot;
  }
  return nearest;
}

DrawnChart drawChart(const Chart& chart, const ChartFrame& frame) {
  if (chart.isEmpty()) return {{{frame.width, 0}}};
  return std::visit([&](const auto& content) { return charts::draw(content, frame); },
                    chart.content);
}

Picture pictureOf(const Chart& chart, double width) {
  return {chart.key, chart.caption.isEmpty() ? chart.title : chart.caption,
          drawChart(chart, {.width = width}).drawing};
}

void addLegend(Drawing& drawing, const std::vector<LegendEntry>& entries, const ChartFrame& frame) {
  constexpr double pitch = 17;
  constexpr double mostWidth = 240;
  if (entries.empty()) return;
  const TextStyle style = charts::quietText(frame);
  QPointF at(0, drawing.size.height() + 12);
  for (const LegendEntry& entry : entries) {
    const double words =
        std::min({textWidth(entry.title, style) + 1, mostWidth, drawing.size.width() - 14});
    if (at.x() > 0 && at.x() + words + 14 > drawing.size.width()) at = {0, at.y() + pitch};
    if (entry.isDashed) {
      for (const double dash : {0.0, 6.0})
        drawing.box({at.x() + dash, at.y() - 0.75, 4, 1.5}, entry.colour);
    } else {
      drawing.box({at.x(), at.y() - 4.5, 9, 9}, entry.colour, 2);
    }
    drawing.label(entry.title, at + QPointF(14, 0), style, Align::Left, words);
    at.rx() += words + 28;
  }
  drawing.size.setHeight(at.y() + pitch / 2);
}

void addHarmScale(Drawing& drawing, const QString& title, const ChartFrame& frame) {
  const int bands = countOf(harmBands);
  const double width = std::min(38.0, frame.width / bands);
  const double y = drawing.size.height() + harmScaleHeight - 7;
  TextStyle style = charts::quietText(frame);
  double left = textWidth(title, style) + 7;
  if (left + bands * width <= frame.width) {
    drawing.label(title, {0, y}, style);
  } else {
    left = 0;
  }
  for (int band = 0; band < bands; ++band) {
    drawing.box({left + band * width, y - 7, width - 1, 14}, harmColour(*frame.palette, band), 2);
    style.colour = harmTextColour(*frame.palette, band);
    drawing.label(harmLabel(band), {left + (band + 0.5) * width, y}, style, Align::Centre);
  }
  drawing.size.setHeight(y + 7);
}

double charts::legendHeight(const std::vector<LegendEntry>& entries, const ChartFrame& frame) {
  Drawing alone{{frame.width, 0}};
  addLegend(alone, entries, frame);
  return alone.size.height();
}

}  // namespace weft
