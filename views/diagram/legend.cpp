#include "model/core/integers.h"
#include "views/diagram/composing.h"
#include "views/drawing/link_colours.h"

namespace weft {

Drawing legendOf(const WireSet& wires, double right, const Palette& palette, bool showsVerdict) {
  constexpr double stepWidth = 36;
  constexpr double middle = 15;
  Drawing legend;
  if (wires.values.fullScale <= 0) return legend;
  const bool isHarm = wires.quantity == LinkQuantity::Harm;
  const int steps = countOf(harmBands);
  const TextStyle small{10, palette.muted};
  const double left = right - steps * stepWidth;
  for (int step = 0; step < steps; ++step) {
    const QRectF box(left + step * stepWidth, middle - 8, stepWidth - 2, 6);
    legend.box(box, isHarm ? harmColour(palette, step) : calmColour(palette, step / (steps - 1.0)),
               2);
    if (isHarm) legend.label(harmLabel(step), {box.center().x(), middle + 7}, small, Align::Centre);
  }
  if (!isHarm) {
    legend.label("0", {left, middle + 7}, small);
    legend.label(wires.fullScaleText, {right - 2, middle + 7}, small, Align::Right);
  }
  const TextStyle title{11, palette.muted};
  legend.label(wires.title, {left - 10, middle}, title, Align::Right);
  const double verdictRight = left - textWidth(wires.title, title) - 26;
  if (showsVerdict)
    legend.label(wires.verdict, {verdictRight, middle}, {12, palette.text, true}, Align::Right,
                 std::max(20.0, verdictRight - 8));
  return legend;
}

}  // namespace weft
