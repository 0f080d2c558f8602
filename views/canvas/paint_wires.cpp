#include "views/canvas/scene.h"
#include "views/drawing/link_colours.h"
#include "views/style/theme.h"

namespace weft {
namespace {

constexpr int stepsPerBand = 4;
constexpr int heatSteps = stepsPerBand * (static_cast<int>(harmBands.size()) - 1);
/// Wide lines are slow to draw, and many of them say nothing.
constexpr std::size_t mostWideWires = 20;

void drawWire(QPainter& painter, const WireMark& wire) {
  if (wire.detour.isEmpty()) {
    painter.drawLine(wire.line);
  } else {
    painter.drawPolyline(wire.detour);
  }
}

/// The fast path of the rasteriser takes only pens of at most one device pixel.
QPen hairline(const QColor& colour, Qt::PenStyle style = Qt::SolidLine) {
  QPen pen(colour, 0, style);
  if (style == Qt::DashLine) pen.setDashPattern({4, 3});
  return pen;
}

/// Hairlines side by side, since Qt hands a wide pen's pixels to other threads and waits for them.
void drawWideWire(QPainter& painter, const WireMark& wire, double width) {
  const double step = 0.7 / painter.device()->devicePixelRatioF();
  const QLineF normal = wire.line.normalVector().unitVector();
  const int lines = static_cast<int>(std::ceil((width - step) / step));
  for (int i = 0; i < lines; ++i) {
    const QPointF shift = QPointF(normal.dx(), normal.dy()) * step * (i - (lines - 1) / 2.0);
    drawWire(painter, {wire.line.translated(shift), wire.detour.translated(shift)});
  }
}

/// From 0, for a plain wire, to `heatSteps`. A band of harm is a whole number of steps.
int heatStepOf(const WireSet& set, const WireMark& wire) {
  if (wire.links == 0 || set.values.fullScale <= 0) return 0;
  const double share = set.valueOf(wire.worstLink) / set.values.fullScale;
  if (set.quantity == LinkQuantity::Harm) return harmBand(share) * stepsPerBand;
  return std::clamp(qRound(share * heatSteps), 0, heatSteps);
}

void paintEmphasis(QPainter& painter, const Scene& scene) {
  const Fabric& fabric = scene.wires->fabric();
  const auto drawLink = [&](int link) {
    if (const auto mark = markOfLink(scene.arrangement, fabric, link, scene.viewport))
      drawWire(painter, *mark);
  };
  const std::vector<int>& traced = scene.document.view().traced;
  painter.setPen(traced.size() > 60 ? hairline(theme().accent) : QPen(theme().accent, 1.6));
  for (const int link : traced) drawLink(link);
  painter.setPen(QPen(theme().text, 2.5));
  if (const auto link = scene.document.selection().linkIn(fabric)) drawLink(*link);
}

}  // namespace

void paintWires(QPainter& painter, const Scene& scene) {
  if (scene.wires == nullptr) return;
  const WireSet& set = *scene.wires;
  const Selection& selection = scene.document.selection();
  const bool isFaded = scene.isHeatStale || !scene.document.view().traced.empty();
  const double crowding =
      std::clamp(300.0 / static_cast<double>(scene.marks.wires.size() + 1), 0.6, 1.0);
  const double strength = isFaded ? 0.3 : 1;
  painter.setBrush(Qt::NoBrush);

  std::array<std::vector<const WireMark*>, heatSteps + 1> byHeat;
  for (const WireMark& wire : scene.marks.wires) {
    const Network network = wire.bundle->network;
    const bool isSelected = !selection.member && selection.contains(wire.bundle->id);
    const int step = heatStepOf(set, wire);
    if (isSelected) {
      painter.setPen(hairline(theme().accent));
    } else if (wire.links == 0) {
      painter.setPen(hairline(theme().bad, Qt::DashLine));
    } else if (step > 0) {
      byHeat[step].push_back(&wire);
      continue;
    } else if (network == Network::OutOfBand) {
      painter.setPen(hairline(withAlpha(theme().of(network), 0.7), Qt::DashLine));
    } else {
      painter.setPen(hairline(network == Network::Compute
                                  ? withAlpha(theme().wire, crowding)
                                  : withAlpha(theme().of(network), 0.5 * crowding)));
    }
    drawWire(painter, wire);
  }

  const bool isHarm = set.quantity == LinkQuantity::Harm;
  int firstWide = heatSteps + 1;
  for (std::size_t wide = 0; firstWide > (isHarm ? 1 : heatSteps / 2); --firstWide) {
    wide += byHeat[firstWide - 1].size();
    if (wide > mostWideWires) break;
  }
  for (int step = 0; step <= heatSteps; ++step) {
    const double heat = 1.0 * step / heatSteps;
    const QColor colour = isHarm ? harmColour(*theme().palette, step / stepsPerBand)
                                 : calmColour(*theme().palette, heat);
    const bool isWide = step >= firstWide;
    painter.setPen(hairline(withAlpha(colour, isWide || isHarm ? strength : strength * crowding)));
    for (const WireMark* wire : byHeat[step]) {
      if (isWide) {
        drawWideWire(painter, *wire, (isHarm ? 1.6 : 1) + 1.4 * heat);
      } else {
        drawWire(painter, *wire);
      }
    }
  }
  paintEmphasis(painter, scene);
}

}  // namespace weft
