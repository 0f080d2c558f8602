#include <QScrollArea>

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
#include "views/widgets/table_view.h"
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
  return card;
}

class ComparePage : public QWidget {
 public:
  explicit ComparePage(Document& document) : document_(document) {
    sentences_->setObjectName("verdicts");
    table_->setObjectName("comparison");
    table_->setEmptyText(Tr::tr("Comparing…"));
    plot_->setEmptyText(Tr::tr("The job runs on no variant."));
    plot_->hide();
    auto* charts = new QHBoxLayout(strip_);
    charts->setContentsMargins(0, 0, 0, 0);
    plot_->setMinimumWidth(300);
    charts->addWidget(plot_, 2);
    charts->addLayout(heatmaps_, 3);
    auto* scroller = static_cast<QScrollArea*>(makeScrolling(strip_));
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(sentences_);
    column->addWidget(table_, 2);
    column->addWidget(scroller, 1);
    auto* views = new QStackedWidget;
    views->addWidget(decision_);
    views->addWidget(details);
    auto* page = new QVBoxLayout(this);
    page->addLayout(makePills("compareView", {Tr::tr("Decision"), Tr::tr("Details")}, views));
    page->addWidget(status_);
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
          return compareVariants(*project, studies, cancel);
        },
        [this](const Comparison& comparison) {
          present(comparison);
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
        });
  }

  void setStale(bool isStale) {
    if (isStale) decision_->setEnabled(false);  // until the tests are in, too
    table_->setEnabled(!isStale);
    sentences_->setEnabled(!isStale);
    strip_->setEnabled(!isStale);
  }

  void present(const Comparison& comparison) {
    setStale(false);
    sentences_->setText(comparisonSentences(comparison).join('\n'));
    presentTable(comparison);
    plot_->setChart(tradeOffChart(comparison));
    plot_->show();
    clearLayout(heatmaps_);
    for (const ComparedVariant& variant : comparison.variants)
      heatmaps_->addWidget(heatmapCard(variant), 1);
  }

  void presentTable(const Comparison& comparison) {
    table_->setTable(comparisonTable(comparison), TableView::noColumn);
  }

  Document& document_;
  QLabel* sentences_ = makeParagraph({}, "title");
  DecisionView* decision_ = new DecisionView;
  TaskStatus* status_ = new TaskStatus;
  TableView* table_ = new TableView(Tr::tr("Comparison of variants"), false);
  ChartView* plot_ = new ChartView(Tr::tr("Cost against job completion time"));
  QWidget* strip_ = new QWidget;  ///< holds the plot and the heatmaps
  QHBoxLayout* heatmaps_ = new QHBoxLayout;
  std::shared_ptr<const Project> compared_;
};

const Extension<PageSpec> comparePage({"compare", QT_TRANSLATE_NOOP("Weft", "Compare"), 410,
                                       [](Document& document) -> QWidget* {
                                         return new ComparePage(document);
                                       }});

}  // namespace
}  // namespace weft
