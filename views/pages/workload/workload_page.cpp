#include <algorithm>

#include <QHeaderView>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/document/extensions.h"
#include "views/pages/workload/workload_form.h"
#include "views/results/training/job_results.h"
#include "views/results/training/load_results.h"
#include "views/results/training/scaling_results.h"
#include "views/results/training/step_results.h"
#include "views/results/training/training_results.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/metric_list.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

/// The page scrolls, so the table does not. One with nothing to show is hidden.
void showWhole(TableView& view, const Table& table) {
  view.setVisible(!table.rows.empty() && !table.forPeople().columns.empty());
  if (view.isHidden()) return;
  view.setTable(table, TableView::noColumn);
  view.setFixedHeight(view.header()->sizeHint().height() +
                      view.sizeHintForRow(0) * countOf(table.rows) + 2 * view.frameWidth() + 2);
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
    body->addWidget(job_);
    body->addLayout(titled(Tr::tr("One step"), timeline_));
    body->addLayout(titled(Tr::tr("Load over a step"), load_));
    addPair(titled(Tr::tr("Where a step goes"), breakdown_),
            titled(Tr::tr("MFU beside published runs"), marks_));
    addPair(titled(Tr::tr("Scaling"), scaling_), titled(Tr::tr("MFU as it scales"), scalingMfu_));
    body->addLayout(titled(Tr::tr("The whole run"), run_));
    body->addLayout(titled(Tr::tr("Traffic and placement"), axes_));
    body->addWidget(tenants_);
    body->addWidget(localities_);
    for (ChartView* plot : {load_, scaling_, scalingMfu_}) plot->setFixedHeight(220);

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
    const Evaluator& evaluator = document_.evaluator();
    const Evaluation& evaluation = evaluator.complete();
    const TrainingResult* training = evaluation.training();
    const bool isStale = evaluator.isSimulationStale();
    details_->setVisible(training != nullptr);
    details_->setEnabled(!isStale);
    verdict_->setText(trains(document_.scenario().settings)
                          ? summary(evaluator)
                          : Tr::tr("This project only serves. To train too, change the workload on "
                                   "the Serving page."));
    if (isStale || training == nullptr) {
      curve_.cancel();
      shown_.reset();
      return;
    }
    job_->setMetrics(jobMetrics(evaluation, document_.scenario().settings));
    if (std::exchange(shown_, evaluation.simulation) == evaluation.simulation) return;
    run_->setMetrics(runMetrics(*training));
    showWhole(*axes_, axisTable(*training));
    showWhole(*tenants_, tenantTable(*training));
    showWhole(*localities_, localityTable(*training));
    showCharts(*training);
    startCurve();
  }

  static QString summary(const Evaluator& evaluator) {
    if (!evaluator.failure().isEmpty()) return evaluator.failure();
    if (evaluator.isSimulationStale())
      return evaluator.isBusy() ? Tr::tr("Simulating…") : Tr::tr("These figures are out of date.");
    if (const TrainingResult* training = evaluator.complete().training())
      return trainingVerdict(*training);
    const Findings findings =
        evaluator.complete().simulation ? evaluator.complete().simulation->findings : Findings();
    return findings.empty() ? Tr::tr("Add servers and connect them to see how long the job takes.")
                            : findings.front().message();
  }

  void showCharts(const TrainingResult& training) {
    constexpr int barHeight = 21;
    constexpr int stageHeight = 20;
    constexpr int axisAndLegendHeight = 46;
    timeline_->setChart(timelineChart(training));
    timeline_->setFixedHeight(axisAndLegendHeight +
                              stageHeight * std::clamp(training.job.pipeline, 2, 8));
    load_->setChart(loadChart(training));
    breakdown_->setChart(breakdownChart(training));
    marks_->setChart(training.job.given ? Chart() : publishedMfuChart(training.mfu));
    for (ChartView* view : {breakdown_, marks_}) {
      const auto* bars = std::get_if<Bars>(&view->chart().content);
      view->setMinimumHeight(bars != nullptr ? barHeight * countOf(*bars) : 0);
    }
  }

  void startCurve() {
    showCurve({}, Tr::tr("Simulating…"));
    curve_.start([study = document_.study()](
                     const CancelToken& cancel) { return scalingCurve(study, cancel); },
                 [this](const std::vector<ScalingPoint>& points) { showCurve(points, {}); },
                 [this](const QString& message) { showCurve({}, message); });
  }

  void showCurve(const std::vector<ScalingPoint>& points, const QString& emptyText) {
    for (ChartView* plot : {scaling_, scalingMfu_}) plot->setEmptyText(emptyText);
    scaling_->setChart(scalingChart(points));
    scalingMfu_->setChart(scalingMfuChart(points));
  }

  Document& document_;
  QLabel* verdict_ = makeParagraph({}, "title");
  QWidget* details_ = new QWidget;
  MetricList* job_ = new MetricList("jobMetrics");
  MetricList* run_ = new MetricList("runMetrics");
  TableView* axes_ = new TableView(Tr::tr("Traffic"), false);
  TableView* tenants_ = new TableView(Tr::tr("Other jobs"), false);
  TableView* localities_ = new TableView(Tr::tr("Job size"), false);
  ChartView* timeline_ = new ChartView(Tr::tr("One step"));
  ChartView* breakdown_ = new ChartView(Tr::tr("Where a step goes"));
  ChartView* load_ = new ChartView(Tr::tr("Load over a step"));
  ChartView* marks_ = new ChartView(Tr::tr("MFU beside published runs"));
  ChartView* scaling_ = new ChartView(Tr::tr("Scaling"));
  ChartView* scalingMfu_ = new ChartView(Tr::tr("MFU as it scales"));
  std::shared_ptr<const Simulation> shown_;
  LatestTask curve_;
};

const Extension<PageSpec> workloadPage({"workload", QT_TRANSLATE_NOOP("Weft", "Training"), 210,
                                        [](Document& document) -> QWidget* {
                                          return new WorkloadPage(document);
                                        }});

}  // namespace
}  // namespace weft
