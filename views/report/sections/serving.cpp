#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/charts/chart_painter.h"
#include "views/report/narrative.h"
#include "views/report/open_points.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/serving/overlay_results.h"
#include "views/results/serving/planning_results.h"
#include "views/results/serving/serving_curves.h"
#include "views/results/serving/serving_metrics.h"
#include "views/results/serving/serving_results.h"

namespace weft::report {
namespace {

/// Each pair is one picture, under the key of its left chart.
void addServingCharts(Section& section, std::vector<Chart> charts, const QString& key) {
  constexpr double half = contentWidth / 2 - 6;
  for (Chart& chart : charts) std::get<XyPlot>(chart.content).y.title = chart.title;
  for (int i = 0; i + 1 < countOf(charts); i += 2) {
    const Drawing left = pictureOf(charts[i], half).drawing;
    const Drawing right = pictureOf(charts[i + 1], half).drawing;
    Drawing both{{contentWidth, std::max(left.size.height(), right.size.height())}};
    both.place(left, {0, 0});
    both.place(right, {contentWidth - half, 0});
    const QString titles = charts[i].title + " · " + charts[i + 1].title;
    const QString note = i == 0 ? key : Tr::tr("The dashed line is the ceiling.");
    section.add(Picture{charts[i].key, Tr::tr("%1. %2").arg(titles, note), both});
  }
}

std::vector<ServingCurve> curvesOfVariants(const Source& source) {
  const Project& project = source.project();
  std::vector<ServingCurve> curves;
  curves.reserve(project.variants.size());
  for (int i = 0; i < countOf(project.variants); ++i) {
    if (i == source.variant() || !leavesOut(source.settings(), ReportPart::Comparison))
      curves.push_back(
          servingCurveOf(project.variants[i].name, source.showing(i).study(), source.cancel()));
  }
  return curves;
}

/// Without rows that say nothing or repeat the ceiling, and with the ceiling as rough as it is
/// known.
Metrics servingForCustomer(Metrics metrics, const ServingResult& serving) {
  std::erase_if(metrics, [](const Metric& metric) {
    return !metric.value.isKnown() || metric.key == "ttft_mean_s";
  });
  for (Metric& metric : metrics) {
    if (metric.key == "concurrency_ceiling")
      metric.value = metric.value.shownAs(roughCount(serving.ceiling));
    if (metric.key == "kv_cache_use") metric.note.clear();
    if (metric.title == Tr::tr("Demand") && !serving.demand.isStated())
      metric.value = metric.value.shownAs(Tr::tr("not stated"));
  }
  return metrics;
}

void writeServing(const Source& source, Section& section) {
  if (!serves(source.settings())) return;
  const Evaluation evaluation = source.evaluation();
  const ServingResult* serving = evaluation.serving();
  if (serving == nullptr) {
    for (const Finding& finding : evaluation.simulation->findings) {
      if (hasErrors({finding}))
        section.add(Paragraph{openPointOf(finding, source.scenario().design).message()});
    }
    return;
  }
  const RunningCost cost = runningCost(evaluation, source.settings());
  const Overlay overlay = overlayOf(source.study(), source.cancel());
  section.add(
      Paragraph{paragraphOf({whatItDelivers(source).back(),
                             serving->service.fits ? bottlenecks(source).back() : QString()})});
  if (!serving->service.fits) return;  // nothing runs, so there is no figure
  section.add(
      tableOf(servingForCustomer(servingMetrics(*serving, cost), *serving), Tr::tr("Serving")));
  if (serving->sharing)
    section.add(tableOf(sharingMetrics(evaluation), Tr::tr("Sharing the cluster")));
  addServingCharts(
      section, tradeOffCharts(curvesOfVariants(source)),
      Tr::tr("Each dot is a number of users. Curves that are the same lie on each other."));
  addServingCharts(section, servingCharts(*serving, cost, overlay), servingChartsKey(overlay));
  section.add(
      tableOf(servingForCustomer(deploymentMetrics(*serving), *serving), Tr::tr("Deployment")));
  // A fabric that also trains is not serving's to thin.
  if (!trains(source.settings()) &&
      std::ranges::any_of(serving->service.axes(), &AxisTimes::crossesFabric)) {
    section.add(Heading{Tr::tr("How thin may the fabric be?")});
    section.addAll(adviceOf(thinnestFabric(source.study(), source.cancel())).section());
  }
  if (overlay.points.empty()) return;
  section.add(Heading{Tr::tr("Measured runs")});
  if (const QStringList remarks = overlayRemarks(overlay); !remarks.isEmpty())
    section.add(Bullets{remarks});
  section.add(overlayTable(overlay));
}

const ReportSection servingSection({ReportPart::Serving, QT_TRANSLATE_NOOP("Weft", "Serving"), 520,
                                    writeServing});

}  // namespace
}  // namespace weft::report
