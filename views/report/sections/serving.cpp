#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/report/report.h"
#include "views/results/serving/serving_curves.h"

namespace weft::report {
namespace {

Drawing servingDrawing(const ServingChart& chart, double width) {
  std::vector<Series> lines;
  for (const ServingSeries& series : chart.series) {
    const bool isGuide = series.kind == ServingSeries::Kind::Guide;
    lines.push_back({series.name, series.points, isGuide ? ink.muted : ink.series(series.shade),
                     isGuide                                        ? 0.75
                     : series.kind == ServingSeries::Kind::Measured ? 0
                                                                    : 1.75});
  }
  return lineChart(lines,
                   {Tr::tr("Concurrent users"),
                    [](double users) { return formatCount(std::llround(users)); }, true},
                   {chart.title, chart.format, chart.isLogarithmic}, width);
}

void addServingCharts(Section& section, const std::vector<ServingChart>& charts, bool hasMeasured) {
  constexpr double half = contentWidth / 2 - 6;
  const QString key = Tr::tr("Grey lines mark the targets and the ceiling.") +
                      (hasMeasured ? ' ' + Tr::tr("Dots are measured.") : QString());
  for (int i = 0; i + 1 < countOf(charts); i += 2) {
    const Drawing left = servingDrawing(charts[i], half);
    const Drawing right = servingDrawing(charts[i + 1], half);
    Drawing both{{contentWidth, std::max(left.size.height(), right.size.height())}};
    both.place(left, {0, 0});
    both.place(right, {contentWidth - half, 0});
    section.add(Picture{
        charts[i].name,
        charts[i].title + " · " + charts[i + 1].title + (i == 0 ? ". " + key : QString()), both});
  }
}

void addOverlayTable(Section& section, const Overlay& overlay) {
  if (overlay.points.empty()) return;
  const QList<QStringList> rows = overlayTable(overlay);
  Table table{"llrrrr", rows.front()};
  for (const QStringList& row : rows.sliced(1)) table.add(row);
  section.add(Heading{Tr::tr("Measured runs")});
  if (!overlay.remarks.isEmpty()) section.add(Bullets{overlay.remarks});
  section.add(std::move(table));
}

void writeServing(const Source& source, Section& section) {
  if (!serves(source.settings())) return;
  const Evaluation& evaluation = source.evaluation();
  const ServingResult* serving = evaluation.serving();
  if (serving == nullptr) {
    for (const Finding& finding : evaluation.simulation->findings)
      section.add(Paragraph{finding.message()});
    return;
  }
  section.add(Paragraph{servingVerdict(*serving)});
  section.add(figureTable(Tr::tr("Serving"), servingFigures(evaluation, source.settings())));
  if (serving->sharing)
    section.add(figureTable(Tr::tr("Sharing the cluster"), sharingFigures(evaluation)));
  const Overlay overlay = overlayOf(*serving, source.scenario(), source.cancel());
  addServingCharts(section,
                   servingCharts(*serving, runningCost(evaluation, source.settings()), overlay),
                   !overlay.points.empty());
  section.add(figureTable(Tr::tr("Deployment"), deploymentFigures(*serving)));
  addOverlayTable(section, overlay);
}

const ReportSection servingSection({"serving", QT_TRANSLATE_NOOP("Weft", "Serving"), 520,
                                    writeServing});

}  // namespace
}  // namespace weft::report
