#include <algorithm>
#include <vector>

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/pages/acceptance/drill_edits.h"
#include "views/pages/acceptance/figure_table.h"
#include "views/pages/acceptance/remedy_bar.h"
#include "views/pages/acceptance/test_runner.h"
#include "views/pages/acceptance/test_views.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/test_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/chart_view.h"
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

int heightOfChart(const Chart& chart) {
  constexpr int ofBar = 18;
  constexpr int ofPlot = 210;
  const auto* bars = std::get_if<Bars>(&chart.content);
  return bars != nullptr ? ofBar * countOf(*bars) : ofPlot;
}

class SixTestsView : public QWidget {
 public:
  explicit SixTestsView(Document& document)
      : document_(document), runner_(TestRunner::of(document)) {
    list_->setObjectName("test-list");
    list_->setFixedHeight(200);
    list_->onChosen = [this](int row) {
      test_ = allAcceptanceTests.at(row);
      check_ = -1;
      isChosen_ = true;
      refresh();
    };
    checks_->setObjectName("test-figures");
    checks_->onChosen = [this](int check) {
      check_ = check;
      showCause();
    };
    checks_->onActivated = [this](int check) {
      check_ = check;
      reveal();
    };
    verdict_->setObjectName("test-verdict");
    reveal_->setObjectName("show-cause");
    chart_->setObjectName("test-chart");
    plotCard_->body()->addWidget(chart_, 1);

    auto* side = new Card;
    side->setFixedWidth(320);
    side->body()->addWidget(list_);
    side->body()->addWidget(makeScrolling(makeForms()), 1);
    auto* cause = new QHBoxLayout;
    cause->addWidget(verdict_, 1);
    cause->addWidget(reveal_, 0, Qt::AlignTop);
    checkCard_->body()->addLayout(cause);
    checkCard_->body()->addWidget(remedy_);
    checkCard_->body()->addWidget(checks_);
    checkCard_->body()->addWidget(notes_);
    auto* holder = new QWidget;
    auto* results = new QVBoxLayout(holder);
    results->setContentsMargins(0, 0, 0, 0);
    results->addWidget(checkCard_);
    results->addWidget(plotCard_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 8, 0, 0);
    row->addWidget(side);
    row->addWidget(makeScrolling(holder), 1);
    connect(&runner_, &TestRunner::changed, this, [this] { refresh(); });
    connect(&document, &Document::viewChanged, this, [this] { refresh(); });
  }

 protected:
  void showEvent(QShowEvent* /*event*/) override {
    isChosen_ = false;
    refresh();
  }
  void hideEvent(QHideEvent* /*event*/) override { remedy_->offerFor(std::nullopt); }

 private:
  QWidget* makeForms() {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 0);
    const SettingsSource source = SettingsSource::of(document_);
    for (const AcceptanceTest test : allAcceptanceTests) {
      FieldForm* form = forms_.emplace_back(new FieldForm);
      form->addHeading(Tr::tr("Thresholds"));
      for (const SettingSpec* spec : thresholdsOf(test)) form->add(settingField(*spec, source));
      if (test == AcceptanceTest::Recovery) {
        form->addHeading(Tr::tr("The course of a failure"));
        for (const SettingSpec* spec : setting::ofRecovery) form->add(settingField(*spec, source));
      }
      form->addHeading(Tr::tr("Score and contract"));
      for (const SettingSpec* spec : std::initializer_list<const SettingSpec*>{
               &setting::acceptPurpose, &setting::acceptTolerance, &setting::deepestDip})
        form->add(settingField(*spec, source));
      column->addWidget(form);
    }
    column->addStretch();
    return holder;
  }

  void turnToFirstFailed(const AcceptanceScore& score) {
    if (score.failed.empty() || std::ranges::count(score.failed, test_) > 0) return;
    test_ = score.failed.front();
    check_ = -1;
  }

  void refresh() {
    if (!isVisible()) return;
    const Settings& settings = document_.scenario().settings;
    const Acceptance* acceptance = runner_.result().get();
    if (!isChosen_ && runner_.isCurrent()) turnToFirstFailed(scoreOf(*acceptance, settings));
    const bool fails = runner_.isCurrent() && acceptance->of(test_).fails(settings);
    remedy_->offerFor(fails ? std::optional(test_) : std::nullopt);
    Table tests{.columns = {Tr::tr("Test"), Tr::tr("Result")}};
    for (int row = 0; row < countOf(allAcceptanceTests); ++row) {
      const AcceptanceTest test = allAcceptanceTests[row];
      forms_[row]->setVisible(test == test_);
      if (test == test_) forms_[row]->refresh();
      Cell result(Value().text());
      if (acceptance != nullptr) {
        const TestResult& own = acceptance->of(test);
        result = {outcomeText(own, settings), Tone::Muted};
        if (runner_.isCurrent() && own.passes(settings)) result.tone = Tone::Good;
        if (runner_.isCurrent() && own.fails(settings)) result.tone = Tone::Bad;
      }
      tests.add({testTitle(test), result}, row);
    }
    list_->setTable(tests);
    list_->markRows([this](int row) { return allAcceptanceTests.at(row) == test_; });
    for (Card* card : {checkCard_, plotCard_}) card->setEnabled(runner_.isCurrent());
    checkCard_->setTitle(testTitle(test_));
    if (acceptance != nullptr) {
      showResult(checkTable(*acceptance, test_, settings).forPeople(),
                 testNotes(*acceptance, test_), testChart(*acceptance, test_, settings));
    } else {
      showResult({}, {}, {});
    }
    showCause();
  }

  void showResult(const Table& checks, const QStringList& notes, Chart chart) {
    checks_->present(checks);
    notes_->setText(notes.join('\n'));
    notes_->setVisible(!notes.isEmpty());
    plotCard_->setTitle(chart.title);
    chart_->setMinimumHeight(heightOfChart(chart));
    chart_->setChart(std::move(chart));
  }

  /// The one that the user chose, or else the one that fails worst.
  [[nodiscard]] const TestCheck* checkInQuestion() const {
    if (!runner_.result()) return nullptr;
    const TestResult& result = runner_.result()->of(test_);
    return check_ >= 0 && check_ < countOf(result.checks)
               ? &result.checks[check_]
               : result.worstFailed(document_.scenario().settings);
  }

  void showCause() {
    const TestCheck* check = checkInQuestion();
    const QString cause =
        check != nullptr ? causeText(*check, runner_.result()->design) : QString();
    QString text;
    if (check != nullptr && check_ >= 0 && !cause.isEmpty() &&
        (!check->passes(document_.scenario().settings) || check->unit != Unit::Count)) {
      text = Tr::tr("%1.").arg(checkTitle(*check)) + ' ' + cause;
    } else if (runner_.result()) {
      text = testVerdict(*runner_.result(), test_, document_.scenario().settings);
    }
    verdict_->setText(text);
    reveal_->setEnabled(check != nullptr && !check->culprit.isEmpty());
  }

  void reveal() {
    const TestCheck* check = checkInQuestion();
    if (runner_.isCurrent() && check != nullptr && !check->culprit.isEmpty())
      showOnCanvas(document_, check->culprit.device, check->culprit.links);
  }

  Document& document_;
  TestRunner& runner_;
  AcceptanceTest test_ = AcceptanceTest::Topology;
  int check_ = -1;
  bool isChosen_ = false;  ///< by the user, since the page was opened
  RemedyBar* remedy_ = new RemedyBar(document_);
  std::vector<FieldForm*> forms_;  ///< as in allAcceptanceTests
  TableView* list_ = new TableView(Tr::tr("The six tests"), false);
  FigureTable* checks_ = new FigureTable(Tr::tr("The test's figures"));
  Card* checkCard_ = new Card(" ");
  Card* plotCard_ = new Card(" ");
  QLabel* verdict_ = makeParagraph({}, "");
  QLabel* notes_ = makeParagraph({}, "small");
  QPushButton* reveal_ = makeButton(Tr::tr("Show on the canvas"), [this] { reveal(); });
  ChartView* chart_ = new ChartView(Tr::tr("The test's curves"));
};

}  // namespace

QWidget* makeSixTestsView(Document& document) {
  return new SixTestsView(document);
}

}  // namespace weft
