#include <algorithm>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/charts/chart_painter.h"
#include "views/drawing/link_colours.h"
#include "views/report/recommendation.h"
#include "views/report/slides/diagram_shapes.h"
#include "views/report/slides/slide_maker.h"
#include "views/report/slides/subjects.h"
#include "views/results/traffic/harm_text.h"
#include "views/results/traffic/link_results.h"

namespace weft::report {
namespace {

double harmOnMap(const Evaluation& evaluation) {
  const bool hasMap =
      evaluation.training() != nullptr && !evaluation.simulation->heatmap.cells.empty();
  return hasMap ? worstHarm(evaluation) : 0;
}

/// Each square is a shape.
void addHeatmapShapes(Slide& slide, const Evaluation& evaluation, const QString& name,
                      const QRectF& area) {
  const double heading = name.isEmpty() ? 32 : 58;
  Drawing map{area.size()};
  if (!name.isEmpty()) map.label(name, {0, 12}, {20, ink.text, true}, Align::Left, area.width());
  map.label(harmVerdict(evaluation), {0, heading - 20}, {16, ink.muted}, Align::Left, area.width());
  if (evaluation.training() != nullptr && !evaluation.simulation->heatmap.cells.empty()) {
    const Chart chart = heatmapChart(evaluation);
    const ChartFrame frame{
        .width = area.width(), .height = area.height() - heading, .textSize = 11};
    map.place(drawChart(chart, frame).drawing, {0, heading});
  }
  addDrawingShapes(slide.shapes, map, area.topLeft());
}

QRectF roomForHeatmaps(Slide& slide) {
  SlideArea area(slide);
  area.addFootnote(Tr::tr("The share of the job's time that each link costs, on one scale."));
  return area.rect();
}

}  // namespace

std::optional<Slide> heatmapSlide(const Source& source) {
  const Evaluation evaluation = source.evaluation();
  // Among options, it stands beside the others'.
  if (showsOptions(source) || harmBand(harmOnMap(evaluation)) == 0) return {};
  Slide slide = titledSlide(Tr::tr("The coloured links hold the job back"));
  addHeatmapShapes(slide, evaluation, {}, roomForHeatmaps(slide));
  return slide;
}

std::optional<Slide> optionHeatmapsSlide(const Source& source) {
  constexpr int mostMaps = 4;
  constexpr double gap = 32;
  if (!showsOptions(source)) return {};
  std::vector<const ComparedVariant*> shown;
  for (const ComparedVariant& variant : source.comparison()->variants) shown.push_back(&variant);
  const auto harmIn = [](const ComparedVariant* one) { return harmOnMap(one->study.soFar()); };
  const ComparedVariant* worst = std::ranges::max(shown, {}, harmIn);
  if (harmBand(harmIn(worst)) == 0) return {};
  if (countOf(shown) > mostMaps) {
    std::ranges::stable_sort(shown, std::greater(), harmIn);
    shown.resize(mostMaps);
  }
  Slide slide = titledSlide(Tr::tr("Links hold the job back most in “%1”").arg(worst->name));
  const QRectF room = roomForHeatmaps(slide);
  const int rows = ceilDiv(countOf(shown), 2);
  const QSizeF size((room.width() - gap) / 2, (room.height() + gap) / rows - gap);
  for (int i = 0; i < countOf(shown); ++i) {
    const auto [row, column] = std::div(i, 2);
    const QPointF corner(column * (size.width() + gap), row * (size.height() + gap));
    addHeatmapShapes(slide, shown[i]->study.soFar(), shown[i]->name,
                     {room.topLeft() + corner, size});
  }
  return slide;
}

}  // namespace weft::report
