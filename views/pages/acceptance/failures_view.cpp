#include <memory>
#include <vector>

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/failures/saved_drills.h"
#include "views/pages/acceptance/drill_edits.h"
#include "views/pages/acceptance/test_runner.h"
#include "views/pages/acceptance/test_views.h"
#include "views/results/failures/drill_results.h"
#include "views/results/failures/failure_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

/// The ranking of single failures, and the saved scenarios.
class FailuresView : public QWidget {
 public:
  explicit FailuresView(Document& document)
      : document_(document), runner_(TestRunner::of(document)) {
    ranking_->setObjectName("failure-ranking");
    ranking_->onChosen = [this](int index) { chooseRanked(index); };
    ranking_->onActivated = [this](int index) {
      chooseRanked(index);
      tryRanked();
    };
    saved_->setObjectName("failure-scenarios");
    saved_->setEmptyText(
        Tr::tr("Fail some parts with the Fail tool, and save them as a scenario."));
    saved_->onChosen = [this](int index) { chooseSaved(index); };
    saved_->onActivated = [this](int index) {
      chooseSaved(index);
      runSaved();
    };
    try_->setObjectName("try-failure");
    run_->setObjectName("run-scenario");
    remove_->setObjectName("remove-scenario");

    auto* story = new QHBoxLayout;
    story->addWidget(story_, 1);
    story->addWidget(try_, 0, Qt::AlignTop);
    rankingCard_->body()->addWidget(ranking_, 1);
    rankingCard_->body()->addLayout(story);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(remove_);
    buttons->addWidget(run_);
    auto* savedCard = new Card(Tr::tr("Saved scenarios"));
    savedCard->body()->addWidget(saved_, 1);
    savedCard->body()->addLayout(buttons);
    auto* results = new QVBoxLayout(this);
    results->setContentsMargins(0, 8, 0, 0);
    results->addWidget(rankingCard_, 7);
    results->addWidget(savedCard, 3);

    connect(&runner_, &TestRunner::changed, this, [this] { refresh(); });
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  void refresh() {
    if (!isVisible()) return;

    rankingCard_->setEnabled(runner_.isCurrent());
    if (std::exchange(shown_, runner_.result()) != runner_.result()) ranked_ = -1;
    ranking_->setTable(shown_ ? rankingTable(shown_->ranking, shown_->design.scenario,
                                             *shown_->design.inventory, {.showsExample = false})
                              : Table());
    chooseRanked(ranked_);
    listSaved();
  }

  void listSaved() {
    const Scenario& scenario = document_.scenario();
    const Evaluator& evaluator = document_.evaluator();
    const QMap<QString, Drill> drills = scenario.savedDrills;
    if (drills == drills_ &&
        (effects_.size() == static_cast<std::size_t>(drills.size()) || task_.isRunning()) &&
        assessed_ && testAlike(*assessed_, scenario))
      return;
    task_.cancel();
    drills_ = drills;
    effects_.clear();
    assessed_.reset();
    showSaved();
    if (drills.isEmpty() || evaluator.isInventoryStale() || evaluator.isSimulationStale()) return;
    assessed_ = scenario;
    task_.start(
        [study = document_.study(), drills](const CancelToken& cancel) {
          return assessDrills(study, drills.values(), cancel);
        },
        [this](std::vector<FailureEffect> effects) {
          effects_ = std::move(effects);
          showSaved();
        });
  }

  void showSaved() {
    const Inventory* inventory = document_.inventory();
    const Table drills =
        inventory != nullptr ? savedDrillTable(drills_, document_.scenario(), *inventory) : Table();
    saved_->setTable(withEffects(drills, effects_), 1);
    chooseSaved(std::min(std::max(savedRow_, 0), countOf(drills_) - 1));
    saved_->markRows([this](int index) { return index == savedRow_; });
  }

  void chooseRanked(int index) {
    ranked_ = index;
    try_->setEnabled(index >= 0);
    if (index >= 0) {
      story_->setText(failureStory(shown_->ranking.failures[index], shown_->design.scenario,
                                   *shown_->design.inventory));
    } else {
      story_->setText(shown_ ? rankingNote(shown_->ranking, shown_->design.scenario.settings)
                             : QString());
    }
  }

  void chooseSaved(int index) {
    savedRow_ = index;
    for (QPushButton* button : {run_, remove_}) button->setEnabled(index >= 0);
  }

  void tryRanked() { putInForce(document_, {{shown_->ranking.failures[ranked_].failure}}); }
  void runSaved() { putInForce(document_, drills_.values().at(savedRow_)); }
  void removeSaved() {
    const QString name = drills_.keys().at(savedRow_);
    document_.tryEdit(Tr::tr("Remove a failure scenario"),
                      [&](Scenario& scenario) { removeDrill(scenario, name); });
  }

  Document& document_;
  TestRunner& runner_;
  std::shared_ptr<const Acceptance> shown_;
  int ranked_ = -1;
  int savedRow_ = -1;
  QMap<QString, Drill> drills_;
  std::vector<FailureEffect> effects_;  ///< parallel to them, once they have arrived
  std::optional<Scenario> assessed_;
  LatestTask task_;

  Card* rankingCard_ = new Card(Tr::tr("Every single failure, the most harmful first"));
  TableView* ranking_ = new TableView(Tr::tr("Single failures"), false);
  TableView* saved_ = new TableView(Tr::tr("Saved scenarios"), false);
  QLabel* story_ = makeParagraph({}, "small");
  QPushButton* try_ = makeButton(Tr::tr("Run on the canvas"), [this] { tryRanked(); });
  QPushButton* run_ = makeButton(Tr::tr("Run on the canvas"), [this] { runSaved(); });
  QPushButton* remove_ = makeButton(Tr::tr("Remove"), [this] { removeSaved(); });
};

}  // namespace

QWidget* makeFailuresView(Document& document) {
  return new FailuresView(document);
}

}  // namespace weft
