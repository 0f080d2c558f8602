#include <QProgressBar>
#include <QTimer>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/seeds.h"
#include "model/design/workloads.h"
#include "model/editing/variants.h"
#include "simengine/analysis/compare/merit.h"
#include "views/widgets/chart_view.h"
#include "views/document/extensions.h"
#include "views/pages/compare/sweep_form.h"
#include "views/pages/compare/trade_off_plot.h"
#include "views/results/compare/sweep_journal.h"
#include "views/style/theme.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

class SweepPage : public QWidget {
 public:
  explicit SweepPage(Document& document) : document_(document) {
    run_->setObjectName("runSweep");
    verdict_->setObjectName("sweepVerdict");
    plot_->setObjectName("sweepPlot");
    table_->setObjectName("sweepTable");
    progress_->setTextVisible(false);
    progress_->hide();
    auto* left = new QWidget;
    left->setFixedWidth(290);
    auto* controls = new QVBoxLayout(left);
    controls->setContentsMargins(4, 4, 4, 0);
    controls->addWidget(makeScrolling(form_));
    controls->addWidget(progress_);
    controls->addWidget(run_);
    auto* results = new QVBoxLayout;
    results->addWidget(verdict_);
    results->addWidget(plot_, 3);
    results->addWidget(table_, 2);
    auto* row = new QHBoxLayout(this);
    row->addWidget(left);
    row->addLayout(results, 1);

    plot_->onClicked = [this](int series, int point) {
      makeVariant(designsOfSeries_[series][point]);
    };
    table_->onActivated = [this](int design) { makeVariant(design); };
    repaint_.setSingleShot(true);

    connect(&repaint_, &QTimer::timeout, this, &SweepPage::present);
    connect(&document, &Document::changed, this, &SweepPage::markIfStale);
    connect(&document, &Document::wasReset, this, &SweepPage::forget);
    forget();
  }

 private:
  void forget() {
    task_.cancel();
    plan_.reset();
    result_ = {};
    present();
  }

  void startOrStop() {
    if (task_.isRunning()) {
      task_.cancel();
      result_.verdict = Tr::tr("Stopped. Run again to go on from here.");
      return present();
    }
    try {
      goal_ = form_->goal();
      plan_ = std::make_shared<SweepPlan>(
          document_.scenario(), form_->axes(document_.scenario().catalog), goal_.requirements());
    } catch (const InputError& error) {
      return fail(error.message());
    }
    origin_ = document_.variant();
    base_ = document_.scenario();
    result_ = {};
    progress_->reset();
    task_.start([this, plan = plan_,
                 goal = goal_](const CancelToken& cancel) { return work(*plan, goal, cancel); },
                [this](SweepResult result) {
                  result_ = std::move(result);
                  present();
                },
                [this](const QString& message) { fail(message); });
    present();
  }

  /// Off the window's thread: it touches the page only through LatestTask::post.
  SweepResult work(const SweepPlan& plan, const Goal& goal, const CancelToken& cancel) {
    SweepJournal journal(plan);
    const SweepProgress progress{[&](int design, const Outcome& outcome) {
                                   LatestTask::post(cancel, [this, design, outcome] {
                                     result_.outcomes[design] = outcome;
                                     if (!repaint_.isActive())
                                       repaint_.start(250 + countOf(result_.outcomes) / 10);
                                   });
                                 },
                                 [&](int done, int most) {
                                   LatestTask::post(cancel, [this, done, most] {
                                     progress_->setMaximum(most);
                                     progress_->setValue(done);
                                   });
                                 }};
    SweepResult result =
        runSweep(plan, goal, journal.around(localRunner(plan, 0, cancel)), progress);
    journal.finish();
    return result;
  }

  void fail(const QString& message) {
    present();
    verdict_->setText(message);
    setLook(verdict_, "alarm");
  }

  [[nodiscard]] bool isStale() const {
    if (!plan_) return false;
    if (origin_ >= countOf(document_.project().variants)) return true;
    Scenario now = document_.project().scenario(origin_);
    now.layout = base_.layout;
    return now != base_;
  }

  void markIfStale() {
    if (table_->isEnabled() == isStale()) present();
  }

  void makeVariant(int design) {
    document_.attempt([&] {
      std::vector<Assignment> shared = plan_->assignments(design);
      std::vector<Assignment> own = shared;
      std::vector<Assignment> named = plan_->varied(design);
      const auto isShared = [](const Assignment& one) {
        return isSharedSetting(settingByKey(one.key));
      };
      std::erase_if(shared, std::not_fn(isShared));
      std::erase_if(own, isShared);
      std::erase_if(named, isShared);
      const QString title = describeAssignments(named.empty() ? shared : named);
      document_.editProject(Tr::tr("What if: %1").arg(title), [&](Project& project, int& shown) {
        applyToEveryVariant(project, shared);
        if (!own.empty()) shown = addVariant(project, origin_, title, own);
      });
      if (!shared.empty())
        emit document_.notice(Tr::tr("All variants now have %1.").arg(describeAssignments(shared)),
                              false);
    });
  }

  void present() {
    repaint_.stop();
    run_->setText(task_.isRunning() ? Tr::tr("Stop") : Tr::tr("Run"));
    progress_->setVisible(task_.isRunning());
    const bool stale = isStale();
    table_->setEnabled(!stale);
    plot_->setEnabled(!stale);
    const QString hint =
        result_.outcomes.empty() ? QString() : Tr::tr("Click a point to make it a variant.");
    verdict_->setText(stale ? Tr::tr("The design has changed since this sweep. Run it again.")
                            : (result_.verdict + ' ' + hint).trimmed());
    setLook(verdict_, stale ? "alarm" : "title");
    const std::vector<int> front =
        plan_ ? paretoFronts(*plan_, result_.outcomes, goal_) : std::vector<int>();
    presentPlot(front);
    presentTable(front);
  }

  void presentPlot(const std::vector<int>& front) {
    using Style = PlotSeries::Style;
    const Merit merit = Merit::of(base_.settings);
    designsOfSeries_ = {{}, {}, front, {}};
    // Of a large sweep, a sample shows the cloud behind the front as well.
    constexpr int mostPoints = 2000;
    const int stride = 1 + countOf(result_.outcomes) / mostPoints;
    for (int seen = 0; const auto& [design, outcome] : result_.outcomes) {
      if (seen++ % stride == 0 && outcome.isBuildable())
        designsOfSeries_[goal_.isMetBy(outcome) ? 1 : 0].push_back(design);
    }
    if (result_.best) designsOfSeries_[3] = {*result_.best};
    const Currency currency =
        result_.outcomes.empty() ? Currency{} : result_.outcomes.begin()->second.cost.currency();
    const bool hasSeveralFronts =
        plan_ && std::ranges::any_of(plan_->axes(), &SweepAxis::changesTheWork);
    PlotContent content = tradeOffPlot(currency, merit);
    content.series = {{Tr::tr("Past a limit"), {}, Style::Points, theme().wire},
                      {Tr::tr("Designs"), {}, Style::Points, theme().series(7)},
                      {Tr::tr("Pareto front"),
                       {},
                       hasSeveralFronts ? Style::Points : Style::LineAndPoints,
                       theme().accent},
                      {Tr::tr("Best"), {}, Style::Points, theme().series(1)}};
    content.emptyText =
        task_.isRunning() ? Tr::tr("Working…") : Tr::tr("Choose what to vary, and press Run.");
    for (int series = 0; series < countOf(content.series); ++series) {
      for (const int design : designsOfSeries_[series]) {
        const Outcome& outcome = result_.outcomes.at(design);
        content.series[series].points.push_back(
            {outcome.cost.amount(), merit.valueOf(outcome).value_or(0),
             describeAssignments(plan_->varied(design)) + " · " + formatPower(outcome.power)});
      }
    }
    plot_->setContent(std::move(content));
  }

  /// The front first, then as many others as a table can show without a pause.
  void presentTable(std::vector<int> designs) {
    constexpr int mostRows = 400;
    const int onFront = countOf(designs);
    for (const auto& [design, outcome] : result_.outcomes) {
      if (countOf(designs) >= mostRows) break;
      const bool isWanted = goal_.objective == Objective::Everything || outcome.isBuildable();
      if (isWanted && std::ranges::count(designs, design) == 0) designs.push_back(design);
    }
    std::vector<TableRow> rows;
    for (const int design : designs) {
      const Outcome& outcome = result_.outcomes.at(design);
      TableRow row{{describeAssignments(plan_->varied(design)),
                    {},
                    {},
                    {},
                    countOf(rows) < onFront ? TableCell(Tr::tr("Pareto front"), {}, theme().accent)
                                            : TableCell(outcome.problem, {}, theme().bad)},
                   design,
                   design == result_.best};
      if (outcome.racks > 0) row.cells[1] = {formatMoney(outcome.cost), outcome.cost.amount()};
      if (outcome.completion)
        row.cells[2] = {formatDuration(*outcome.completion), outcome.completion->value()};
      if (outcome.racks > 0) row.cells[3] = {formatPower(outcome.power), outcome.power.value()};
      if (serves(base_.settings))
        row.cells.insert(row.cells.begin() + 3, {ceilingText(outcome), ceilingOf(outcome)});
      if (!trains(base_.settings)) row.cells.erase(row.cells.begin() + 2);
      rows.push_back(std::move(row));
    }
    QStringList headers{Tr::tr("Design"), Tr::tr("Cost")};
    if (trains(base_.settings)) headers << Tr::tr("Time");
    if (serves(base_.settings)) headers << Tr::tr("Concurrency ceiling");
    table_->setContent(headers << Tr::tr("Power") << QString(), std::move(rows));
  }

  Document& document_;
  SweepForm* form_ = new SweepForm;
  QPushButton* run_ = makeButton(
      {}, [this] { startOrStop(); }, "primary");
  QProgressBar* progress_ = new QProgressBar;
  QLabel* verdict_ = makeParagraph({}, "title");
  Plot* plot_ = new Plot(Tr::tr("Cost against job completion time"));
  TableView* table_ = new TableView(Tr::tr("Designs"));
  QTimer repaint_;
  std::shared_ptr<const SweepPlan> plan_;
  Scenario base_;
  int origin_ = 0;
  Goal goal_;
  SweepResult result_;
  std::vector<std::vector<int>> designsOfSeries_;
  LatestTask task_;
};

const Extension<PageSpec> sweepPage({"sweep", QT_TRANSLATE_NOOP("Weft", "Search"), 85,
                                     [](Document& document) -> QWidget* {
                                       return new SweepPage(document);
                                     }});

}  // namespace
}  // namespace weft
