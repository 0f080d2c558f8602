#include <cmath>

#include <QGridLayout>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/chart_view.h"
#include "views/document/extensions.h"
#include "views/pages/serving/measured_runs.h"
#include "views/pages/serving/serving_files.h"
#include "views/pages/serving/serving_form.h"
#include "views/results/serving/serving_curves.h"
#include "views/style/theme.h"
#include "views/widgets/metric_list.h"

namespace weft {
namespace {

struct ServingView {
  Evaluation evaluation;
  Overlay overlay;
};

/// A project that only trains is shown what its cluster would serve.
ServingView servingView(Scenario scenario, Evaluation evaluation, const CancelToken& cancel) {
  if (!evaluation.simulation) {
    scenario.settings.set(setting::workload, nameOf(Workload::Serving));
    evaluation.simulation =
        std::make_shared<const Simulation>(simulate(scenario, *evaluation.inventory, cancel));
  }
  const ServingResult* serving = evaluation.serving();
  return {evaluation, serving != nullptr ? overlayOf(*serving, scenario, cancel) : Overlay()};
}

PlotContent plotOf(const ServingChart& chart) {
  using Style = PlotSeries::Style;
  PlotContent content{{Tr::tr("Concurrent users"),
                       [](double users) { return formatCount(std::llround(users)); }, 2},
                      {{}, chart.format, chart.isLogarithmic ? 10 : 0}};
  for (const ServingSeries& series : chart.series) {
    const bool isGuide = series.kind == ServingSeries::Kind::Guide;
    const bool isMeasured = series.kind == ServingSeries::Kind::Measured;
    PlotSeries& drawn = content.series.emplace_back(
        PlotSeries{series.name,
                   {},
                   isGuide      ? Style::Dashed
                   : isMeasured ? Style::Points
                                : Style::Line,
                   isGuide ? theme().muted : theme().series(series.shade)});
    for (const QPointF& point : series.points)
      drawn.points.push_back({point.x(), point.y(), isMeasured ? Tr::tr("Measured") : QString()});
  }
  return content;
}

std::vector<Bar> reliefBars(const ServingResult& serving) {
  std::vector<Bar> bars;
  for (const auto& [limit, strain] : serving.sensitivities) {
    const double gain = std::max(0.0, 1 - strain / serving.pastCeiling.strain);
    bars.push_back({limitTitle(limit), gain,
                    gain < 0.005 ? Tr::tr("no change") : signedText(-1, formatPercent(gain)),
                    limit == serving.limit ? theme().accent : theme().wire});
  }
  return bars;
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
    for (QWidget* part :
         std::initializer_list<QWidget*>{makeServingFileStatus(), verdict_, preview_, details_})
      column->addWidget(part);
    column->addStretch();

    auto* body = new QVBoxLayout(details_);
    body->setContentsMargins(0, 4, 0, 0);
    body->addWidget(figures_);
    body->addWidget(sharingBox_);
    body->addLayout(charts_);
    body->addWidget(makeParagraph(
        Tr::tr("Dashed lines mark the targets and the ceiling. Dots are measured."), "small"));
    body->addWidget(titled(Tr::tr("Measured runs"), measured_));
    body->addWidget(reliefBox_);
    body->addWidget(titled(Tr::tr("Replicas, links and the north-south path"), deployment_));
    charts_->setHorizontalSpacing(16);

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
    const Evaluator& figures = document_.evaluator();
    const bool isPreview = !serves(document_.scenario().settings);
    preview_->setVisible(isPreview);
    if (!figures.failure().isEmpty() || figures.isInventoryStale() ||
        (!isPreview && figures.isSimulationStale())) {
      task_.cancel();
      asked_ = {};
      return wait(!figures.failure().isEmpty() ? figures.failure()
                  : figures.isBusy()           ? Tr::tr("Simulating…")
                                               : Tr::tr("These figures are out of date."));
    }
    // Every edit makes a new inventory, and so a new request.
    const Evaluation known =
        isPreview ? Evaluation{figures.latest().inventory} : figures.complete();
    if (asked_.inventory == known.inventory && asked_.simulation == known.simulation) return;
    asked_ = known;
    if (isPreview) wait(Tr::tr("Simulating…"));
    task_.start([scenario = document_.scenario(),
                 known](const CancelToken& cancel) { return servingView(scenario, known, cancel); },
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
    const Settings& settings = document_.scenario().settings;
    verdict_->setText(servingVerdict(*serving));
    figures_->setFigures(servingFigures(shown_, settings));
    deployment_->setFigures(deploymentFigures(*serving));
    sharing_->setFigures(sharingFigures(shown_));
    sharingBox_->setVisible(serving->sharing.has_value());
    reliefs_->setBars(reliefBars(*serving));
    reliefs_->setFixedHeight(22 * countOf(serving->sensitivities));
    reliefBox_->setVisible(!serving->sensitivities.empty());
    measured_->setOverlay(view.overlay);
    const std::vector<ServingChart> charts =
        servingCharts(*serving, runningCost(shown_, settings), view.overlay);
    for (int i = 0; i < countOf(charts); ++i) {
      if (i == countOf(plots_)) {
        plots_.push_back(new Plot(charts[i].title));
        plots_[i]->setObjectName(charts[i].name);
        plots_[i]->setFixedHeight(220);
        charts_->addWidget(titled(charts[i].title, plots_[i]), i / 2, i % 2);
      }
      plots_[i]->setContent(plotOf(charts[i]));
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
                    {{setting::workload.key, nameOf(Workload::Either)}});
    });
  });
  QWidget* details_ = new QWidget;
  FigureList* figures_ = new FigureList("servingFigures");
  FigureList* deployment_ = new FigureList("deploymentFigures");
  FigureList* sharing_ = new FigureList("sharingFigures");
  QWidget* sharingBox_ = titled(Tr::tr("What training and serving cost each other"), sharing_);
  BarChart* reliefs_ =
      new BarChart(Tr::tr("Latency just past the ceiling, with twice the resource"));
  QWidget* reliefBox_ = titled(reliefs_->accessibleName(), reliefs_);
  QGridLayout* charts_ = new QGridLayout;
  std::vector<Plot*> plots_;
  MeasuredRuns* measured_ = new MeasuredRuns(document_);
  LatestTask task_;
};

const Extension<PageSpec> servingPage({"serving", QT_TRANSLATE_NOOP("Weft", "Serving"), 35,
                                       [](Document& document) -> QWidget* {
                                         return new ServingPage(document);
                                       }});

}  // namespace
}  // namespace weft
