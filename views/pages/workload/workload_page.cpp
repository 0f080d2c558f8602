#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/study/failures/restart.h"
#include "simengine/analysis/training/scaling.h"
#include "views/shell/breakdowns.h"
#include "views/widgets/chart_view.h"
#include "views/document/extensions.h"
#include "views/pages/workload/workload_form.h"
#include "views/results/training/training_results.h"
#include "views/style/theme.h"
#include "views/widgets/metric_list.h"

namespace weft {
namespace {

QString formatDays(double days) {
  return formatDuration(Seconds(days * 86400));
}

PlotContent scalingPlot(const std::vector<ScalingPoint>& points, bool showsMfu) {
  PlotContent content{
      {Tr::tr("GPUs"), [](double gpus) { return formatCount(std::llround(gpus)); }, 2}};
  content.y = showsMfu ? PlotAxis{Tr::tr("MFU"), formatPercent}
                       : PlotAxis{Tr::tr("Completion time"), formatDays, 2};
  PlotSeries job{showsMfu ? QString() : Tr::tr("This job"),
                 {},
                 PlotSeries::Style::LineAndPoints,
                 theme().accent};
  PlotSeries linear{Tr::tr("Perfect scaling"), {}, PlotSeries::Style::Dashed, theme().muted};
  for (const ScalingPoint& point : points) {
    const double days = point.completion.value() / 86400;
    const double firstDays = points.front().completion.value() / 86400;
    job.points.push_back({1.0 * point.gpus, showsMfu ? point.mfu : days, point.layout});
    linear.points.push_back({1.0 * point.gpus, firstDays * points.front().gpus / point.gpus});
  }
  content.series = {job};
  if (!showsMfu) content.series.push_back(linear);
  return content;
}

class WorkloadPage : public QWidget {
 public:
  explicit WorkloadPage(Document& document) : document_(document) {
    verdict_->setObjectName("verdict");
    scaling_->setObjectName("scaling");
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins(4, 4, 12, 8);
    column->addWidget(verdict_);
    column->addWidget(details_);
    column->addStretch();

    auto* body = new QVBoxLayout(details_);
    body->setContentsMargins(0, 4, 0, 0);
    const auto titled = [](const QString& title, QWidget* content) {
      auto* box = new QVBoxLayout;
      box->addSpacing(10);
      box->addWidget(makeLabel(title, "title"));
      box->addWidget(content, 1);
      return box;
    };
    const auto addPair = [&](QLayout* left, QLayout* right) {
      auto* pair = new QHBoxLayout;
      pair->setSpacing(16);
      pair->addLayout(left, 1);
      pair->addLayout(right, 1);
      body->addLayout(pair);
    };
    body->addWidget(figures_);
    body->addLayout(titled(Tr::tr("One step"), timeline_));
    addPair(titled(Tr::tr("Where a step goes"), breakdown_),
            titled(Tr::tr("MFU beside published runs"), marks_));
    addPair(titled(Tr::tr("Scaling"), scaling_), titled(Tr::tr("MFU as it scales"), scalingMfu_));
    body->addLayout(titled(Tr::tr("The whole run"), run_));
    body->addLayout(titled(Tr::tr("Traffic and placement"), traffic_));
    for (Plot* plot : {scaling_, scalingMfu_}) plot->setFixedHeight(220);

    QWidget* form = makeScrolling(makeWorkloadForm(document));
    form->setFixedWidth(300);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 0, 4);
    row->addWidget(form);
    row->addWidget(makeScrolling(results), 1);
    connect(&document, &Document::resultsChanged, this, &WorkloadPage::refresh);
    connect(&document, &Document::changed, this, &WorkloadPage::refresh);
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  void refresh() {
    if (!isVisible()) return;
    const Evaluator& figures = document_.evaluator();
    const Evaluation& evaluation = figures.complete();
    const TrainingResult* training = evaluation.training();
    const bool isStale = figures.isSimulationStale();
    details_->setVisible(training != nullptr);
    details_->setEnabled(!isStale);
    for (ChartWidget* chart : std::initializer_list<ChartWidget*>{timeline_, breakdown_, marks_})
      chart->setStale(isStale);
    verdict_->setText(trains(document_.scenario().settings)
                          ? summary(figures)
                          : Tr::tr("This project only serves. To train too, change the workload on "
                                   "the Serving page."));
    if (isStale || training == nullptr) {
      curve_.cancel();
      shown_.reset();
      return;
    }
    figures_->setFigures(jobFigures(evaluation, document_.scenario().settings));
    if (std::exchange(shown_, evaluation.simulation) == evaluation.simulation) return;
    run_->setFigures(runFigures(*training));
    traffic_->setFigures(trafficFigures(*training));
    timeline_->setSpans(stepTimeline(*training));
    showBars(*training);
    startCurve(evaluation);
  }

  static QString summary(const Evaluator& figures) {
    if (!figures.failure().isEmpty()) return figures.failure();
    if (figures.isSimulationStale())
      return figures.isBusy() ? Tr::tr("Simulating…") : Tr::tr("These figures are out of date.");
    if (const TrainingResult* training = figures.complete().training()) return training->verdict();
    const Findings findings =
        figures.complete().simulation ? figures.complete().simulation->findings : Findings();
    return findings.empty() ? Tr::tr("Add servers and connect them to see how long the job takes.")
                            : findings.front().message();
  }

  void showBars(const TrainingResult& training) {
    std::vector<Bar> parts;
    for (const auto& [part, time] : training.breakdown) {
      if (time / training.step >= 5e-4)
        parts.push_back({stepPartTitle(part), time.value(), formatPercent(time / training.step),
                         colourOf(part)});
    }
    std::vector<Bar> marks{
        {Tr::tr("This job"), training.mfu, formatPercent(training.mfu), theme().accent}};
    for (const auto& [name, mfu] : publishedMfus())
      marks.push_back({name, mfu, formatPercent(mfu), theme().wire});
    std::ranges::stable_sort(marks, std::greater(), &Bar::value);
    breakdown_->setMinimumHeight(21 * std::max(countOf(parts), countOf(marks)));
    breakdown_->setBars(std::move(parts));
    marks_->setBars(std::move(marks));
  }

  void startCurve(const Evaluation& evaluation) {
    for (Plot* plot : {scaling_, scalingMfu_})
      plot->setContent({.emptyText = Tr::tr("Simulating…")});
    curve_.start(
        [evaluation, scenario = document_.scenario()](const CancelToken& cancel) {
          const Cluster cluster =
              clusterAtRestart(evaluation.inventory->fabric, evaluation.inventory->facility,
                               scenario.settings, evaluation.simulation->faults);
          return scalingCurve(cluster, scenario.model, scenario.settings, *evaluation.training(),
                              cancel);
        },
        [this](const std::vector<ScalingPoint>& points) {
          scaling_->setContent(scalingPlot(points, false));
          scalingMfu_->setContent(scalingPlot(points, true));
        });
  }

  Document& document_;
  QLabel* verdict_ = makeParagraph({}, "title");
  QWidget* details_ = new QWidget;
  FigureList* figures_ = new FigureList("jobFigures");
  FigureList* run_ = new FigureList("runFigures");
  FigureList* traffic_ = new FigureList("trafficFigures");
  TimelineChart* timeline_ = new TimelineChart;
  BarChart* breakdown_ = new BarChart(Tr::tr("Where a step goes"));
  BarChart* marks_ = new BarChart(Tr::tr("MFU beside published runs"));
  Plot* scaling_ = new Plot(Tr::tr("Scaling"));
  Plot* scalingMfu_ = new Plot(Tr::tr("MFU as it scales"));
  std::shared_ptr<const Simulation> shown_;
  LatestTask curve_;
};

const Extension<PageSpec> workloadPage({"workload", QT_TRANSLATE_NOOP("Weft", "Workload"), 30,
                                        [](Document& document) -> QWidget* {
                                          return new WorkloadPage(document);
                                        }});

}  // namespace
}  // namespace weft
