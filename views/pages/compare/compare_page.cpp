#include <QGridLayout>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/compare/decision_view.h"
#include "views/results/compare/comparison_results.h"
#include "views/results/compare/comparison_table.h"
#include "views/results/compare/trade_off.h"
#include "views/results/traffic/link_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/results_page.h"
#include "views/widgets/task_status.h"

namespace weft {
namespace {

QWidget* heatmapCard(const ComparedVariant& variant) {
  Chart chart = heatmapChart(variant.study.evaluation());
  auto* card = new Card(variant.name);
  card->setToolTip(
      Tr::tr("All heatmaps share one scale: the share of the job's time that a link costs."));
  card->body()->addWidget(makeParagraph(chart.title, "small"));
  auto* heatmap = new ChartView(chart.title);
  heatmap->setChart(std::move(chart));
  card->body()->addWidget(heatmap, 1);
  card->setFixedHeight(200);
  card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return card;
}

class ComparePage : public QWidget {
 public:
  explicit ComparePage(Document& document) : document_(document) {
    table_->setObjectName("comparison");
    table_->setEmptyText(Tr::tr("Comparing…"));
    plot_->setEmptyText(Tr::tr("The job runs on no variant."));
    plot_->hide();
    plot_->setMinimumHeight(260);
    auto* charts = new QVBoxLayout(strip_);
    charts->setContentsMargins(0, 0, 0, 0);
    charts->addLayout(heatmaps_);
    charts->addWidget(plot_, 1);
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(0, 0, 0, 0);
    verdicts_->setFixedHeight(92);
    sentences_->setObjectName("verdicts");
    column->addWidget(verdicts_);
    column->addWidget(table_, 1);
    auto* views = new QStackedWidget;
    views->addWidget(makeScrolling(decision_));
    views->addWidget(details);
    views->addWidget(makeScrolling(strip_));
    auto* page = new QVBoxLayout(this);
    QHBoxLayout* top = makePills(
        "compareView", {Tr::tr("Decision"), Tr::tr("Details"), Tr::tr("Bottlenecks")}, views);
    top->addWidget(status_, 1);  // here it comes and goes without moving the tables
    page->addLayout(top);
    page->addWidget(views, 1);
    plot_->onClicked = [this](int variant) {
      if (variant < countOf(document_.project().variants)) document_.showVariant(variant);
    };
    connect(&document, &Document::resultsChanged, this, &ComparePage::compare);
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override { compare(); }
  void hideEvent(QHideEvent* /*event*/) override {
    status_->clear();
    compared_.reset();
  }

 private:
  void compare() {
    if (!isVisible() || compared_ == document_.snapshot()) return;
    status_->clear();
    compared_.reset();
    setStale(true);
    for (int i = 0; i < countOf(document_.project().variants); ++i) {
      if (document_.evaluatorOf(i).isBusy()) return;
    }
    compared_ = document_.snapshot();
    status_->start(
        Tr::tr("Comparing…"),
        [project = compared_, studies = document_.studies()](const CancelToken& cancel) {
          return compareWithoutCauses(*project, studies, cancel);
        },
        [this](const Comparison& comparison) {
          present(comparison);
          decision_->presentUntested(comparison);
          addTests(comparison);
        });
  }

  void addTests(const Comparison& shown) {
    status_->start(
        Tr::tr("Running the acceptance tests…"),
        [shown](const CancelToken& cancel) {
          Comparison tested = shown;
          addAcceptance(tested, cancel);
          return tested;
        },
        [this](const Comparison& tested) {
          presentTable(tested);
          decision_->present(tested);
          explain(tested);
        });
  }

  void explain(const Comparison& shown) {
    status_->start(
        Tr::tr("Working out what each change adds…"),
        [shown](const CancelToken& cancel) {
          Comparison explained = shown;
          addCauses(explained, cancel);
          return explained;
        },
        [this](const Comparison& explained) { presentTable(explained); });
  }

  void setStale(bool isStale) {
    if (isStale) decision_->setEnabled(false);
    table_->setEnabled(!isStale);
    sentences_->setEnabled(!isStale);
    strip_->setEnabled(!isStale);
  }

  void present(const Comparison& comparison) {
    setStale(false);
    presentTable(comparison);
    plot_->setChart(tradeOffChart(comparison));
    plot_->show();
    clearLayout(heatmaps_);
    constexpr int inRow = 4;
    for (int i = 0; i < countOf(comparison.variants); ++i)
      heatmaps_->addWidget(heatmapCard(comparison.variants[i]), i / inRow, i % inRow);
  }

  void presentTable(const Comparison& comparison) {
    sentences_->setText(comparisonSentences(comparison).join('\n'));
    verdicts_->setVisible(!sentences_->text().isEmpty());
    table_->present(comparisonTable(comparison));
  }

  Document& document_;
  QLabel* sentences_ = makeParagraph({}, "answer");
  QWidget* verdicts_ = makeScrolling(sentences_);
  DecisionView* decision_ = new DecisionView;
  TaskStatus* status_ = new TaskStatus;
  VariantTable* table_ =
      new VariantTable(Tr::tr("Comparison of variants"), VariantTable::Length::Long);
  ChartView* plot_ = new ChartView(Tr::tr("Cost against job completion time"));
  QWidget* strip_ = new QWidget;  ///< holds the plot and the heatmaps
  QGridLayout* heatmaps_ = new QGridLayout;
  std::shared_ptr<const Project> compared_;
};

const Extension<PageSpec> comparePage({"compare", QT_TRANSLATE_NOOP("Weft", "Compare"), 410,
                                       [](Document& document) -> QWidget* {
                                         return new ComparePage(document);
                                       }});

}  // namespace
}  // namespace weft
