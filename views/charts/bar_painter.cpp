#include <cmath>

#include "model/core/integers.h"
#include "views/charts/painters.h"

namespace weft::charts {
namespace {

double lengthOf(const Bar& bar) {
  return std::max(0.0, bar.value.number().value_or(0));
}

double totalOf(const Stack& stack) {
  double total = 0;
  for (const Bar& part : stack.parts) total += lengthOf(part);
  return total;
}

Spot spotOf(const QRectF& area, const Bar& bar) {
  return {area, -1, [&bar] { return bar.title + ": " + bar.value.text(); }};
}

/// Each kind of part once, as the last stack that has it gives it.
Bars partsOf(const Stacks& stacks) {
  Bars parts = stacks.back().parts;
  for (const Stack& stack : stacks) {
    for (const Bar& part : stack.parts) {
      if (std::ranges::count(parts, part.title, &Bar::title) == 0)
        parts.push_back({part.title, QString(), part.hue});
    }
  }
  return parts;
}

/// In columns, with the values. Where there is no room for all, it names the largest.
void addPartLegend(Drawing& drawing, Bars parts, int columns, double pitch,
                   const ChartFrame& frame) {
  const double top = drawing.size.height() + 2;
  if (frame.height) {
    const int rows = std::max(0, static_cast<int>((*frame.height - top + 3) / pitch));
    while (countOf(parts) > rows * columns)
      parts.erase(std::ranges::min_element(parts, {}, lengthOf));
  }
  constexpr double gap = 14;
  const double width = (frame.width + gap) / columns - gap;
  for (int i = 0; i < countOf(parts); ++i) {
    const auto [row, column] = std::div(i, columns);
    const QPointF at(column * (width + gap), top + (row + 0.5) * pitch);
    const QString value = width > 140 ? parts[i].value.text() : QString();
    drawing.box({at.x(), at.y() - 4.5, 9, 9}, frame.palette->of(parts[i].hue), 2);
    drawing.label(parts[i].title, at + QPointF(14, 0), quietText(frame), Align::Left,
                  width - 18 - textWidth(value, strongText(frame)));
    drawing.label(value, at + QPointF(width, 0), strongText(frame), Align::Right);
  }
  drawing.size.setHeight(top + pitch * ceilDiv(countOf(parts), columns));
}

}  // namespace

DrawnChart draw(const Bars& bars, const ChartFrame& frame) {
  const double pitch = frame.height ? std::min(32.0, *frame.height / countOf(bars)) : 22;
  const double thickness = std::min(pitch - 4, pitch * 0.2 + 10);
  const TextStyle titles{frame.textSize, frame.palette->muted};
  const auto valueText = [](const Bar& bar) { return bar.value.text(); };
  const double left = widestOf(bars, &Bar::title, titles, frame.width * 0.38) + 10;
  const double room =
      frame.width - left - widestOf(bars, valueText, strongText(frame), frame.width * 0.3) - 8;
  const double most = lengthOf(std::ranges::max(bars, {}, lengthOf));
  DrawnChart chart{{{frame.width, pitch * countOf(bars)}}};
  double y = pitch / 2;
  for (const Bar& bar : bars) {
    const double length = most > 0 ? std::max(1.5, room * lengthOf(bar) / most) : 0;
    chart.drawing.label(bar.title, {0, y}, titles, Align::Left, left - 10);
    chart.drawing.box({left, y - thickness / 2, length, thickness}, frame.palette->of(bar.hue), 2);
    chart.drawing.label(bar.value.text(), {left + length + 7, y}, strongText(frame));
    chart.spots.push_back(spotOf({0, y - pitch / 2, frame.width, pitch}, bar));
    y += pitch;
  }
  return chart;
}

DrawnChart draw(const Stacks& stacks, const ChartFrame& frame) {
  constexpr double titleHeight = 16;
  constexpr double legendPitch = 17;
  const Bars parts = partsOf(stacks);
  const int columns = frame.width > 560 ? 3 : 2;
  const double legend = legendPitch * ceilDiv(countOf(parts), columns) + 4;
  const double pitch =
      frame.height ? std::clamp((*frame.height - legend) / countOf(stacks), titleHeight + 14, 54.0)
                   : 42;
  const double longest = totalOf(std::ranges::max(stacks, {}, totalOf));
  DrawnChart chart{{{frame.width, pitch * countOf(stacks)}}};
  for (int i = 0; i < countOf(stacks); ++i) {
    chart.drawing.label(stacks[i].title, {0, i * pitch + titleHeight / 2 - 1}, strongText(frame),
                        Align::Left, frame.width);
    QRectF segment(0, i * pitch + titleHeight, 0, (pitch - titleHeight) * 0.72);
    for (const Bar& part : stacks[i].parts) {
      if (lengthOf(part) == 0) continue;
      segment.moveLeft(segment.right());
      segment.setWidth(frame.width * lengthOf(part) / longest);
      chart.drawing.box(segment, frame.palette->of(part.hue));
      chart.spots.push_back(spotOf(segment, part));
    }
  }
  if (frame.height || stacks.size() == 1) {
    addPartLegend(chart.drawing, parts, columns, legendPitch, frame);
    return chart;
  }
  // On paper no stack is the chosen one, so its values would be read as totals.
  std::vector<LegendEntry> entries;
  for (const Bar& part : parts) entries.push_back({part.title, frame.palette->of(part.hue)});
  addLegend(chart.drawing, entries, frame);
  return chart;
}

}  // namespace weft::charts
