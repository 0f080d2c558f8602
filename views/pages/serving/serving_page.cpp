#include <QGridLayout>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/serving/serving_study.h"
#include "views/document/extensions.h"
#include "views/pages/serving/measured_runs.h"
#include "views/pages/serving/serving_advisor.h"
#include "views/pages/serving/serving_files.h"
#include "views/pages/serving/serving_form.h"
#include "views/results/serving/serving_curves.h"
#include "views/results/serving/serving_metrics.h"
#include "views/results/serving/serving_results.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/metric_list.h"

namespace weft {
namespace {

struct ServingView {
  Evaluation evaluation;
  Overlay overlay;
  RunningCost cost;
  ServingCurve curve;
};

/// A project that only trains is shown what its cluster would serve.
ServingView servingView(const Study& shown, const CancelToken& cancel) {
  const Study study = serves(shown.settings()) ? shown : servingAlone(shown);
  ServingView view{study.evaluation(cancel), overlayOf(study, cancel)};
  if (view.evaluation.serving() != nullptr)
    view.cost = runningCost(view.evaluation, study.settings());
  view.curve = servingCurveOf({}, study, cancel);
  return view;
}

class ServingPage : public QWidget {
 public:
  explicit ServingPage(Document& document) : document_(document) {
    verdict_->setObjectName("servingVerdict");
    adopt_->setObjectName("adoptServing");
    auto* offer = new QHBoxLayout(preview_);
    offer->setContentsMargins(0, 0, 0, 0);
    offer->addWidget(makeParagraph(Tr::tr(
                         "This project only trains. Here is what the whole cluster could serve.")),
                     1);
    offer->addWidget(adopt_);
    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins(4, 4, 12, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{makeServingFileStatus(), verdict_,
                                                         preview_, advisor_, details_})
      column->addWidget(part);
    column->addStretch();

    auto* body = new QVBoxLayout(details_);
    body->setContentsMargins(0, 4, 0, 0);
    body->addWidget(metrics_);
    body->addWidget(sharingBox_);
    body->addLayout(tradeOffs_);
    body->addLayout(charts_);
    body->addWidget(chartsKey_);
    body->addWidget(titled(Tr::tr("Measured runs"), measured_));
    body->addWidget(sensitivityBox_);
    body->addWidget(titled(Tr::tr("Replicas, links and the north-south path"), deployment_));
    for (QGridLayout* grid : {tradeOffs_, charts_}) grid->setHorizontalSpacing(16);

    QWidget* side = makeScrolling(form_);
    side->setFixedWidth(300);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 0, 4);
    row->addWidget(side);
    row->addWidget(makeScrolling(results), 1);
    details_->hide();
    connect(&document, &Document::resultsChanged, this, &ServingPage::refresh);
    connect(&document, &Document::changed, this, &ServingPage::refresh);
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  static QWidget* titled(const QString& title, QWidget* content) {
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(makeLabel(title, "title"));
    column->addWidget(content, 1);
    return box;
  }

  void refresh() {
    if (!isVisible()) return;
    const Evaluator& evaluator = document_.evaluator();
    const bool isPreview = !serves(document_.scenario().settings);
    preview_->setVisible(isPreview);
    if (!evaluator.failure().isEmpty() || evaluator.isInventoryStale() ||
        (!isPreview && evaluator.isSimulationStale())) {
      task_.cancel();
      asked_ = {};
      return wait(!evaluator.failure().isEmpty() ? evaluator.failure()
                  : evaluator.isBusy()           ? Tr::tr("Simulating…")
                                                 : Tr::tr("These figures are out of date."));
    }
    // Every edit makes a new inventory, and so a new request.
    const Evaluation known =
        isPreview ? Evaluation{evaluator.latest().inventory} : evaluator.complete();
    if (asked_.inventory == known.inventory && asked_.simulation == known.simulation) return;
    asked_ = known;
    if (isPreview) wait(Tr::tr("Simulating…"));
    task_.start([study = document_.study()](
                    const CancelToken& cancel) { return servingView(study, cancel); },
                [this](const ServingView& view) { present(view); },
                [this](const QString& message) { wait(message); });
  }

  void wait(const QString& why) {
    verdict_->setText(why);
    details_->setEnabled(false);
  }

  void present(const ServingView& view) {
    shown_ = view.evaluation;
    form_->refresh();
    const ServingResult* serving = shown_.serving();
    details_->setVisible(serving != nullptr);
    details_->setEnabled(true);
    if (serving == nullptr) {
      const Findings findings = mergedBySeverity(shown_.simulation->findings, {});
      verdict_->setText(findings.empty()
                            ? Tr::tr("Add servers to see how many users they can serve.")
                            : findings.front().message());
      return;
    }
    verdict_->setText(servingVerdict(*serving));
    metrics_->setMetrics(servingMetrics(*serving, view.cost));
    deployment_->setMetrics(deploymentMetrics(*serving));
    sharing_->setMetrics(sharingMetrics(shown_));
    sharingBox_->setVisible(serving->sharing.has_value());
    sensitivity_->setChart(sensitivityChart(*serving));
    sensitivity_->setFixedHeight(22 * countOf(serving->sensitivities));
    sensitivityBox_->setVisible(!serving->sensitivities.empty());
    measured_->setOverlay(view.overlay);
    chartsKey_->setText(servingChartsKey(view.overlay));
    showCharts(*charts_, plots_, servingCharts(*serving, view.cost, view.overlay));
    drawVariants(view.curve);
  }

  /// The shown variant's curve at once, and the others' when they have been simulated.
  void drawVariants(const ServingCurve& own) {
    showCharts(*tradeOffs_, tradeOffPlots_, tradeOffCharts({own}));
    const std::vector<Variant>& variants = document_.project().variants;
    if (variants.size() == 1) return variantsTask_.cancel();
    std::vector<std::pair<QString, Study>> studies;
    studies.reserve(variants.size());
    for (int i = 0; i < countOf(variants); ++i)
      studies.emplace_back(variants[i].name, document_.evaluatorOf(i).study());
    variantsTask_.start(
        [studies](const CancelToken& cancel) {
          std::vector<ServingCurve> curves;
          curves.reserve(studies.size());
          for (const auto& [name, study] : studies)
            curves.push_back(servingCurveOf(name, study, cancel));
          return tradeOffCharts(curves);
        },
        [this](const std::vector<Chart>& charts) {
          showCharts(*tradeOffs_, tradeOffPlots_, charts);
        });
  }

  static void showCharts(QGridLayout& grid, std::vector<ChartView*>& views,
                         const std::vector<Chart>& charts) {
    for (int i = 0; i < countOf(charts); ++i) {
      if (i == countOf(views)) {
        views.push_back(new ChartView(charts[i].title));
        views[i]->setObjectName(charts[i].key);
        views[i]->setFixedHeight(220);
        grid.addWidget(titled(charts[i].title, views[i]), i / 2, i % 2);
      }
      views[i]->setChart(charts[i]);
    }
  }

  Document& document_;
  Evaluation asked_;
  Evaluation shown_;
  FieldForm* form_ = makeServingForm(document_, [this] { return shown_.serving(); });
  QLabel* verdict_ = makeParagraph({}, "title");
  QWidget* preview_ = new QWidget;
  QPushButton* adopt_ = makeButton(Tr::tr("Add serving to the scoreboard"), [this] {
    document_.attempt([&] {
      document_.set(Tr::tr("Add serving to the scoreboard"),
                    {{setting::workload.key, nameOf(WorkloadChoice::Either)}});
    });
  });
  QWidget* details_ = new QWidget;
  MetricList* metrics_ = new MetricList("servingMetrics");
  MetricList* deployment_ = new MetricList("deploymentMetrics");
  MetricList* sharing_ = new MetricList("sharingMetrics");
  QWidget* sharingBox_ = titled(Tr::tr("What training and serving cost each other"), sharing_);
  ChartView* sensitivity_ = new ChartView(sensitivityTitle());
  QWidget* sensitivityBox_ = titled(sensitivityTitle(), sensitivity_);
  QLabel* chartsKey_ = makeParagraph({}, "small");
  QGridLayout* charts_ = new QGridLayout;
  std::vector<ChartView*> plots_;
  MeasuredRuns* measured_ = new MeasuredRuns(document_);
  QGridLayout* tradeOffs_ = new QGridLayout;
  std::vector<ChartView*> tradeOffPlots_;
  ServingAdvisor* advisor_ = new ServingAdvisor(document_);
  LatestTask task_;
  LatestTask variantsTask_;
};

const Extension<PageSpec> servingPage({"serving", QT_TRANSLATE_NOOP("Weft", "Serving"), 220,
                                       [](Document& document) -> QWidget* {
                                         return new ServingPage(document);
                                       }});

}  // namespace
}  // namespace weft
