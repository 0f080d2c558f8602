#include <algorithm>
#include <vector>

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/chart_view.h"
#include "views/pages/acceptance/drill_edits.h"
#include "views/pages/acceptance/test_runner.h"
#include "views/pages/acceptance/test_views.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"
#include "views/widgets/setting_fields.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

std::vector<const SettingSpec*> thresholdsOf(AcceptanceTest test) {
  using namespace setting;
  switch (test) {
    case AcceptanceTest::Topology:
      return {&promisedOversubscription, &promisedDomain,     &mostSwitches, &leastPaths,
              &tenantIsolation,          &managementIsolation};
    case AcceptanceTest::Bandwidth:
      return {&leastLocalPair, &leastPair, &leastAllPairs};
    case AcceptanceTest::Congestion:
      return {&leastFairness, &leastSlowest, &mostNeighbourLoss};
    case AcceptanceTest::Latency:
      return {&mostLatency, &mostRoomLatency, &mostLoadedLatency};
    case AcceptanceTest::Collectives:
      return {&leastCollective};
    case AcceptanceTest::Recovery:
      return {&mostNeighbourLoss, &mostRecovery, &mostFailureSlowdown};
  }
  return {};
}

PlotContent curvesOf(const TestPlot& plot) {
  const auto formatIn = [](FigureUnit unit) {
    return [unit](double value) { return formatInUnit(unit, value); };
  };
  const bool isByCount = plot.across == FigureUnit::Count;
  PlotContent content{{plot.acrossTitle, formatIn(plot.across), isByCount ? 2 : 0},
                      {{}, formatIn(plot.unit)}};
  for (const TestPlot::Curve& curve : plot.curves) {
    PlotSeries& series = content.series.emplace_back(PlotSeries{
        curve.title, {}, isByCount ? PlotSeries::Style::LineAndPoints : PlotSeries::Style::Line});
    for (const QPointF point : curve.points) series.points.push_back({point.x(), point.y()});
  }
  return content;
}

QColor inkOfResult(bool passes) {
  return passes ? theme().good : theme().bad;
}

class SixTestsView : public QWidget {
 public:
  explicit SixTestsView(Document& document)
      : document_(document), runner_(TestRunner::of(document)) {
    list_->setObjectName("test-list");
    list_->setFixedHeight(200);
    list_->onChosen = [this](int test) {
      test_ = test;
      figure_ = -1;
      refresh();
    };
    figures_->setObjectName("test-figures");
    figures_->onChosen = [this](int figure) {
      figure_ = figure;
      showCause();
    };
    figures_->onActivated = [this](int figure) {
      figure_ = figure;
      reveal();
    };
    verdict_->setObjectName("test-verdict");
    reveal_->setObjectName("show-cause");
    curves_->setObjectName("test-curves");
    plots_->addWidget(bars_);
    plots_->addWidget(curves_);
    plotCard_->body()->addWidget(plots_, 1);

    auto* side = new Card;
    side->setFixedWidth(320);
    side->body()->addWidget(list_);
    side->body()->addWidget(makeScrolling(makeForms()), 1);
    auto* cause = new QHBoxLayout;
    cause->addWidget(verdict_, 1);
    cause->addWidget(reveal_, 0, Qt::AlignTop);
    figureCard_->body()->addLayout(cause);
    figureCard_->body()->addWidget(figures_);
    figureCard_->body()->addWidget(notes_);
    auto* holder = new QWidget;
    auto* results = new QVBoxLayout(holder);
    results->setContentsMargins(0, 0, 0, 0);
    results->addWidget(figureCard_);
    results->addWidget(plotCard_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 8, 0, 0);
    row->addWidget(side);
    row->addWidget(makeScrolling(holder), 1);
    connect(&runner_, &TestRunner::changed, this, [this] { refresh(); });
    connect(&document, &Document::viewChanged, this, [this] { refresh(); });
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  QWidget* makeForms() {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    const SettingsSource source = SettingsSource::of(document_);
    for (int test = 0; test < allNames<AcceptanceTest>().size(); ++test) {
      FieldForm* form = forms_.emplace_back(new FieldForm);
      form->addHeading(Tr::tr("Thresholds"));
      for (const SettingSpec* spec : thresholdsOf(static_cast<AcceptanceTest>(test)))
        form->add(settingField(*spec, source));
      if (static_cast<AcceptanceTest>(test) == AcceptanceTest::Recovery) {
        form->addHeading(Tr::tr("The course of a failure"));
        for (const SettingSpec* spec : setting::ofRecovery) form->add(settingField(*spec, source));
      }
      form->addHeading(Tr::tr("Profile and contract"));
      for (const SettingSpec* spec : std::initializer_list<const SettingSpec*>{
               &setting::acceptPurpose, &setting::acceptTolerance, &setting::deepestDip})
        form->add(settingField(*spec, source));
      column->addWidget(form);
    }
    column->addStretch();
    return holder;
  }

  void refresh() {
    if (!isVisible()) return;
    const Settings& settings = document_.scenario().settings;
    const Acceptance* acceptance = runner_.result().get();
    std::vector<TableRow> rows;
    for (int test = 0; test < countOf(forms_); ++test) {
      forms_[test]->setVisible(test == test_);
      TableCell result("–");
      if (acceptance != nullptr) {
        const bool passes = acceptance->tests[test].passes(settings);
        result = {passText(passes), {}, runner_.isCurrent() ? inkOfResult(passes) : theme().muted};
      }
      rows.push_back({{testTitle(static_cast<AcceptanceTest>(test)), result}, test});
    }
    forms_[test_]->refresh();
    list_->setContent({Tr::tr("Test"), Tr::tr("Result")}, std::move(rows));
    list_->markRows([this](int test) { return test == test_; });
    for (Card* card : {figureCard_, plotCard_}) card->setEnabled(runner_.isCurrent());
    figureCard_->setTitle(testTitle(static_cast<AcceptanceTest>(test_)));
    showResult(acceptance != nullptr ? acceptance->tests[test_] : TestResult());
    showCause();
  }

  void showResult(const TestResult& result) {
    const Settings& settings = document_.scenario().settings;
    std::vector<TableRow> rows;
    std::vector<Bar> bars;
    bars.reserve(result.plot.bars.size());
    for (const TestPlot::Bar& bar : result.plot.bars)
      bars.push_back({bar.title, bar.value, formatInUnit(result.plot.unit, bar.value)});
    for (const TestCheck& figure : result.figures) {
      const bool passes = figure.passes(settings);
      rows.push_back(
          {{figure.title,
            {formatInUnit(figure.unit, figure.value), figure.value},
            {figure.limitText(settings), 0},
            {figure.limit(settings) ? passText(passes) : QString(), {}, inkOfResult(passes)},
            {figure.detail, {}, theme().muted, figure.detail}},
           countOf(rows)});
      for (Bar& bar : bars) {
        if (bar.title == figure.title && !passes) bar.colour = theme().bad;
      }
    }
    figures_->setContent(
        {Tr::tr("Figure"), Tr::tr("Predicted"), Tr::tr("Limit"), Tr::tr("Result"), {}},
        std::move(rows), 4);
    const int rowHeight = std::max(20, figures_->sizeHintForRow(0));
    figures_->setFixedHeight((countOf(result.figures) + 1) * rowHeight + 12);
    notes_->setText(result.notes.join('\n'));
    notes_->setVisible(!result.notes.isEmpty());
    plotCard_->setTitle(result.plot.title);
    bars_->setBars(std::move(bars));
    bars_->setStale(!runner_.isCurrent());
    curves_->setContent(curvesOf(result.plot));
    plots_->setMinimumHeight(result.plot.curves.empty() ? 18 * countOf(result.plot.bars) : 210);
    plots_->setCurrentIndex(result.plot.curves.empty() ? 0 : 1);
  }

  /// The one that the user chose, or else the one that fails worst.
  [[nodiscard]] const TestCheck* figureInQuestion() const {
    if (!runner_.result()) return nullptr;
    const TestResult& result = runner_.result()->tests[test_];
    return figure_ >= 0 && figure_ < countOf(result.figures)
               ? &result.figures[figure_]
               : result.worstFailed(document_.scenario().settings);
  }

  void showCause() {
    const TestCheck* figure = figureInQuestion();
    QString text;
    if (figure != nullptr && figure_ >= 0 && !figure->cause.isEmpty() &&
        (!figure->passes(document_.scenario().settings) || figure->unit != FigureUnit::Count)) {
      text = Tr::tr("%1.").arg(figure->title) + ' ' + figure->cause;
    } else if (runner_.result()) {
      text = runner_.result()->tests[test_].verdict(document_.scenario().settings);
    }
    verdict_->setText(text);
    reveal_->setEnabled(figure != nullptr && !figure->culprit.isEmpty());
  }

  void reveal() {
    const TestCheck* figure = figureInQuestion();
    if (runner_.isCurrent() && figure != nullptr && !figure->culprit.isEmpty())
      showOnCanvas(document_, figure->culprit.device, figure->culprit.links);
  }

  Document& document_;
  TestRunner& runner_;
  int test_ = 0;
  int figure_ = -1;
  std::vector<FieldForm*> forms_;  ///< by test
  TableView* list_ = new TableView(Tr::tr("The six tests"), false);
  TableView* figures_ = new TableView(Tr::tr("The test's figures"), false);
  Card* figureCard_ = new Card(" ");
  Card* plotCard_ = new Card(" ");
  QLabel* verdict_ = makeParagraph({}, "");
  QLabel* notes_ = makeParagraph({}, "small");
  QPushButton* reveal_ = makeButton(Tr::tr("Show on the canvas"), [this] { reveal(); });
  QStackedWidget* plots_ = new QStackedWidget;
  BarChart* bars_ = new BarChart(Tr::tr("The test's figures"));
  Plot* curves_ = new Plot(Tr::tr("The test's curves"));
};

}  // namespace

QWidget* makeSixTestsView(Document& document) {
  return new SixTestsView(document);
}

}  // namespace weft
