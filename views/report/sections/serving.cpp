#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/report/charts.h"
#include "views/report/figure_table.h"
#include "views/report/report.h"
#include "views/results/serving/serving_curves.h"

namespace weft::report {
namespace {

Drawing servingDrawing(const ServingChart& chart, double width) {
  std::vector<Series> lines;
  for (const ServingSeries& series : chart.series) {
    const bool isGuide = series.kind == ServingSeries::Kind::Guide;
    lines.push_back({series.name, series.points, isGuide ? ink::muted : ink::series(series.shade),
                     isGuide                                        ? 0.75
                     : series.kind == ServingSeries::Kind::Measured ? 0
                                                                    : 1.75});
  }
  return lineChart(lines,
                   {Tr::tr("Concurrent users"),
                    [](double users) { return formatCount(std::llround(users)); }, true},
                   {chart.title, chart.format, chart.isLogarithmic}, width);
}

void addServingCharts(Chapter& chapter, const std::vector<ServingChart>& charts, bool hasMeasured) {
  constexpr double half = contentWidth / 2 - 6;
  const QString key = Tr::tr("Grey lines mark the targets and the ceiling.") +
                      (hasMeasured ? ' ' + Tr::tr("Dots are measured.") : QString());
  for (int i = 0; i + 1 < countOf(charts); i += 2) {
    const Drawing left = servingDrawing(charts[i], half);
    const Drawing right = servingDrawing(charts[i + 1], half);
    Drawing both{{contentWidth, std::max(left.size.height(), right.size.height())}};
    both.place(left, {0, 0});
    both.place(right, {contentWidth - half, 0});
    chapter.add(Picture{
        charts[i].name,
        charts[i].title + " · " + charts[i + 1].title + (i == 0 ? ". " + key : QString()), both});
  }
}

void addOverlayTable(Chapter& chapter, const Overlay& overlay) {
  if (overlay.points.empty()) return;
  const QList<QStringList> rows = overlayTable(overlay);
  Table table{"llrrrr", rows.front()};
  for (const QStringList& row : rows.sliced(1)) table.add(row);
  chapter.add(Heading{Tr::tr("Measured runs")});
  if (!overlay.remarks.isEmpty()) chapter.add(Bullets{overlay.remarks});
  chapter.add(std::move(table));
}

void writeServing(const Source& source, Chapter& chapter) {
  if (!serves(source.settings())) return;
  const Evaluation& evaluation = source.evaluation();
  const ServingResult* serving = evaluation.serving();
  if (serving == nullptr) {
    for (const Finding& finding : evaluation.simulation->findings)
      chapter.add(Paragraph{finding.message()});
    return;
  }
  chapter.add(Paragraph{servingVerdict(*serving)});
  chapter.add(figureTable(Tr::tr("Serving"), servingFigures(evaluation, source.settings())));
  if (serving->sharing)
    chapter.add(figureTable(Tr::tr("Sharing the cluster"), sharingFigures(evaluation)));
  const Overlay overlay = overlayOf(*serving, source.scenario(), source.cancel());
  addServingCharts(chapter,
                   servingCharts(*serving, runningCost(evaluation, source.settings()), overlay),
                   !overlay.points.empty());
  chapter.add(figureTable(Tr::tr("Deployment"), deploymentFigures(*serving)));
  addOverlayTable(chapter, overlay);
}

const ReportSection servingSection({"serving", QT_TRANSLATE_NOOP("Weft", "Serving"), 520,
                                    writeServing});

}  // namespace
}  // namespace weft::report
