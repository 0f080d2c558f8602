#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>

#include "model/core/tr.h"
#include "model/editing/drills.h"
#include "views/document/extensions.h"
#include "views/pages/acceptance/test_runner.h"
#include "views/pages/acceptance/test_views.h"
#include "views/pages/report/export_run.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

class TestsPage : public QWidget {
 public:
  explicit TestsPage(Document& document) : document_(document), runner_(TestRunner::of(document)) {
    headline_->setObjectName("tests-headline");
    run_->setObjectName("run-tests");
    stop_->setObjectName("stop-tests");
    progress_->setFixedWidth(160);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(Tr::tr("Acceptance tests"));
    auto* top = new QHBoxLayout;
    top->addWidget(headline_, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{progress_, stop_, run_, export_})
      top->addWidget(widget);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("tests-tabs");
    tabs->addTab(makeSixTestsView(document), Tr::tr("The six tests"));
    tabs->addTab(makeFailuresView(document), Tr::tr("Failures"));
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(tabs, 1);
    connect(&runner_, &TestRunner::changed, this, [this] { refresh(); });
    refresh();
  }

 private:
  void refresh() {
    QString text = Tr::tr("Acceptance tests: %1").arg(runner_.activity());
    if (runner_.isCurrent()) {
      const Metric score = acceptanceMetric(*runner_.result(), document_.scenario().settings);
      text = score.text() + " · " + score.note;
      if (hasDrill(document_.scenario())) text += " · " + Tr::tr("without the failures in force");
    }
    headline_->setText(text);
    progress_->setValue(qRound(runner_.progress() * 100));
    progress_->setVisible(runner_.isBusy());
    stop_->setVisible(runner_.isBusy());
    run_->setVisible(runner_.waitsToBeAsked());
    export_->setEnabled(runner_.isCurrent());
  }

  Document& document_;
  TestRunner& runner_;
  ElidedLabel* headline_ = new ElidedLabel("title");
  QProgressBar* progress_ = new QProgressBar;
  QPushButton* stop_ = makeButton(Tr::tr("Stop"), [this] { runner_.stop(); });
  QPushButton* run_ = makeButton(
      Tr::tr("Run the tests"), [this] { runner_.run(); }, "primary");
  QPushButton* export_ = makeButton(Tr::tr("Criteria for the contract…"), [this] {
    askAndExport(document_, this, {&report::documentFormatFor({}, "acceptance")});
  });
};

const Extension<PageSpec> testsPage({"tests", QT_TRANSLATE_NOOP("Weft", "Tests"), 250,
                                     [](Document& document) -> QWidget* {
                                       return new TestsPage(document);
                                     }});

const Extension<CommandSpec> runTestsCommand(CommandSpec{
    "runTests", QT_TRANSLATE_NOOP("Weft", "Run the acceptance tests"), Menu::Simulate, 200,
    [](Document& document, QWidget* /*window*/) {
      TestRunner::of(document).run();
      emit document.pageRequested("tests");
    }});

}  // namespace
}  // namespace weft
