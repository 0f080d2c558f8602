#include <QProgressBar>
#include <QTimer>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/seeds.h"
#include "model/editing/variants.h"
#include "views/document/extensions.h"
#include "views/pages/compare/sweep_form.h"
#include "views/results/compare/sweep_journal.h"
#include "views/results/compare/sweep_results.h"
#include "views/widgets/chart_view.h"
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
    left->setFixedWidth(316);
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

    plot_->onClicked = [this](int design) { makeVariant(design); };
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
      wasStopped_ = true;
      return present();
    }
    try {
      const Goal goal = form_->goal();
      plan_ = std::make_shared<SweepPlan>(
          document_.scenario(), form_->axes(document_.scenario().catalog), goal.requirements());
      goal_ = goal;
    } catch (const InputError& error) {
      return fail(error.message());
    }
    origin_ = document_.variant();
    wasStopped_ = false;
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
                                 },
                                 cancel};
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
    now.layout = plan_->base().layout;
    return now != plan_->base();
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
      QStringList said;
      document_.editProject(Tr::tr("What if: %1").arg(title), [&](Project& project, int& shown) {
        applyToEveryVariant(project, shared);
        if (!own.empty()) shown = addVariant(project, origin_, title, own, {}, &said);
      });
      if (!shared.empty())
        said.prepend(Tr::tr("All variants now have %1.").arg(describeAssignments(shared)));
      if (!said.isEmpty()) emit document_.notice(said.join(' '), false);
    });
  }

  void present() {
    repaint_.stop();
    run_->setText(task_.isRunning() ? Tr::tr("Stop") : Tr::tr("Run"));
    progress_->setVisible(task_.isRunning());
    const bool stale = isStale();
    table_->setEnabled(!stale);
    plot_->setEnabled(!stale);
    verdict_->setText(stale ? Tr::tr("The design has changed since this sweep. Run it again.")
                            : verdictText());
    setLook(verdict_, stale ? "alarm" : "title");
    plot_->setEmptyText(task_.isRunning() ? Tr::tr("Working…")
                                          : Tr::tr("Choose what to vary, and press Run."));
    if (!plan_) {
      plot_->setChart({});
      table_->setTable({});
      return;
    }
    constexpr int mostRows = 400;  // that a table shows without a pause
    const SweepDescription description(*plan_, goal_, result_);
    plot_->setChart(description.chart());
    const Table table = description.leadingTable(mostRows);
    table_->setTable(table, countOf(table.columns) - 1);
  }

  [[nodiscard]] QString verdictText() const {
    if (!plan_) return {};
    const QString verdict = wasStopped_ ? Tr::tr("Stopped. Run again to go on from here.")
                                        : sweepVerdict(*plan_, goal_, result_);
    const QString hint =
        result_.outcomes.empty() ? QString() : Tr::tr("Click a point to make it a variant.");
    return (verdict + ' ' + hint).trimmed();
  }

  Document& document_;
  SweepForm* form_ = new SweepForm;
  QPushButton* run_ = makeButton(
      {}, [this] { startOrStop(); }, "primary");
  QProgressBar* progress_ = new QProgressBar;
  QLabel* verdict_ = makeParagraph({}, "title");
  ChartView* plot_ = new ChartView(Tr::tr("Cost against job completion time"));
  TableView* table_ = new TableView(Tr::tr("Designs"));
  QTimer repaint_;
  std::shared_ptr<const SweepPlan> plan_;
  int origin_ = 0;
  Goal goal_;
  SweepResult result_;
  bool wasStopped_ = false;
  LatestTask task_;
};

const Extension<PageSpec> sweepPage({"sweep", QT_TRANSLATE_NOOP("Weft", "Search"), 420,
                                     [](Document& document) -> QWidget* {
                                       return new SweepPage(document);
                                     }});

}  // namespace
}  // namespace weft
