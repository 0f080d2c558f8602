#include <QProgressBar>
#include <QScrollArea>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/merit.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/chart_view.h"
#include "views/document/extensions.h"
#include "views/pages/compare/trade_off_plot.h"
#include "views/results/compare/compared_tests.h"
#include "views/results/compare/comparison_table.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

std::vector<TableRow> comparisonRows(const Comparison& comparison) {
  std::vector<TableRow> rows;
  for (const ComparisonSection& section : comparisonTable(comparison)) {
    TableRow& heading = rows.emplace_back(TableRow{.cells = {section.title}, .isBold = true});
    for (const ComparisonRow& row : section.rows) {
      TableRow& line = heading.children.emplace_back(TableRow{{row.title}});
      for (const ComparisonCell& cell : row.cells)
        line.cells.emplace_back(cell.withDifference(), std::nullopt,
                                cell.verdict > 0   ? theme().good
                                : cell.verdict < 0 ? theme().bad
                                                   : QColor());
    }
  }
  return rows;
}

PlotContent costAgainstTime(const Comparison& comparison) {
  const Currency currency = comparison.variants.front().outcome.cost.currency();
  const Merit merit = Merit::of(comparison.variants.front().scenario.settings);
  PlotContent content = tradeOffPlot(currency, merit);
  content.emptyText = Tr::tr("The job runs on no variant.");
  for (const ComparedVariant& variant : comparison.variants) {
    PlotSeries& series =
        content.series.emplace_back(PlotSeries{.style = PlotSeries::Style::Labelled});
    if (const auto value = merit.valueOf(variant.outcome))
      series.points.push_back(
          {variant.outcome.cost.amount(), *value, variant.name.section(' ', 0, 0)});
  }
  return content;
}

class ComparePage : public QWidget {
 public:
  explicit ComparePage(Document& document) : document_(document) {
    sentences_->setObjectName("verdicts");
    table_->setObjectName("comparison");
    table_->setEmptyText(Tr::tr("Comparing…"));
    progress_->setRange(0, 0);
    auto* strip = new QWidget;
    auto* charts = new QHBoxLayout(strip);
    charts->setContentsMargins(0, 0, 0, 0);
    plot_->setMinimumWidth(300);
    charts->addWidget(plot_, 2);
    charts->addLayout(heatmaps_, 3);
    auto* scroller = static_cast<QScrollArea*>(makeScrolling(strip));
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    auto* column = new QVBoxLayout(this);
    column->addWidget(sentences_);
    column->addWidget(progress_);
    column->addWidget(table_, 2);
    column->addWidget(scroller, 1);
    plot_->onClicked = [this](int variant, int /*point*/) {
      if (variant < countOf(document_.project().variants)) document_.showVariant(variant);
    };
    connect(&document, &Document::resultsChanged, this, &ComparePage::compare);
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override { compare(); }
  void hideEvent(QHideEvent* /*event*/) override {
    task_.cancel();
    compared_.reset();
  }

 private:
  void compare() {
    if (!isVisible() || (compared_ == document_.snapshot() && isDark_ == theme().isDark)) return;
    task_.cancel();
    setBusy(true);
    std::vector<Evaluation> known;
    for (int i = 0; i < countOf(document_.project().variants); ++i) {
      const Evaluator& figures = document_.evaluatorOf(i);
      if (figures.isBusy()) return compared_.reset();
      known.push_back(figures.isSimulationStale() || figures.isInventoryStale()
                          ? Evaluation{}
                          : figures.complete());
    }
    compared_ = document_.snapshot();
    isDark_ = theme().isDark;
    task_.start([project = compared_, known](
                    const CancelToken& cancel) { return compareVariants(*project, known, cancel); },
                [this](const Comparison& comparison) {
                  present(comparison);
                  addTests(comparison);
                },
                [this](const QString& message) {
                  progress_->hide();
                  sentences_->setText(message);
                });
  }

  void addTests(const Comparison& shown) {
    progress_->show();
    task_.start(
        [shown](const CancelToken& cancel) {
          Comparison tested = shown;
          addAcceptance(tested, cancel);
          return tested;
        },
        [this](const Comparison& tested) { present(tested); },
        [this](const QString& /*message*/) { progress_->hide(); });
  }

  void setBusy(bool isBusy) {
    progress_->setVisible(isBusy);
    table_->setEnabled(!isBusy);
    sentences_->setEnabled(!isBusy);
  }

  void present(const Comparison& comparison) {
    setBusy(false);
    clearLayout(heatmaps_);
    QStringList headers{QString()};
    QStringList sentences;
    for (int i = 0; i < countOf(comparison.variants); ++i) {
      const ComparedVariant& variant = comparison.variants[i];
      headers << (i == comparison.baseline ? Tr::tr("%1 (baseline)").arg(variant.name)
                                           : variant.name);
      sentences << comparisonSentence(comparison, i);
      auto* card = new Card(variant.name);
      auto* heatmap = new HeatmapChart;
      heatmap->setEvaluation(variant.evaluation);
      card->body()->addWidget(makeLabel(heatmap->title(), "small"));
      card->body()->addWidget(heatmap, 1);
      card->setToolTip(Tr::tr("All heatmaps share one scale, from an idle link to a full one."));
      heatmaps_->addWidget(card, 1);
    }
    sentences.removeAll(QString());
    sentences_->setText(comparison.variants.size() > 1
                            ? sentences.join('\n')
                            : Tr::tr("Click \"What if…\" above to copy this design with one "
                                     "change, and see both here."));
    table_->setContent(headers, comparisonRows(comparison), countOf(comparison.variants));
    plot_->setContent(costAgainstTime(comparison));
  }

  Document& document_;
  QLabel* sentences_ = makeParagraph({}, "title");
  QProgressBar* progress_ = new QProgressBar;
  TableView* table_ = new TableView(Tr::tr("Comparison of variants"), false);
  Plot* plot_ = new Plot(Tr::tr("Cost against job completion time"));
  QHBoxLayout* heatmaps_ = new QHBoxLayout;
  std::shared_ptr<const Project> compared_;
  bool isDark_ = false;
  LatestTask task_;
};

const Extension<PageSpec> comparePage({"compare", QT_TRANSLATE_NOOP("Weft", "Compare"), 80,
                                       [](Document& document) -> QWidget* {
                                         return new ComparePage(document);
                                       }});

}  // namespace
}  // namespace weft
