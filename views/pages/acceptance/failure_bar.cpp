#include "views/pages/acceptance/failure_bar.h"

#include <array>

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSignalBlocker>
#include <QSlider>
#include <QTimer>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/study/drill_result.h"
#include "views/pages/acceptance/drill_edits.h"
#include "views/results/failures/drill_results.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

struct ClickKind {
  const char* name;
  const char* title;
  FailedPart part;
  FailureMode mode;
};

constexpr std::array clickKinds{
    ClickKind{"down", QT_TRANSLATE_NOOP("Weft", "Take down"), FailedPart::Link, FailureMode::Down},
    ClickKind{"line", QT_TRANSLATE_NOOP("Weft", "Pull all parallel links"), FailedPart::Line,
              FailureMode::Down},
    ClickKind{"port", QT_TRANSLATE_NOOP("Weft", "Fail the link's port"), FailedPart::Port,
              FailureMode::Down},
    ClickKind{"trunk", QT_TRANSLATE_NOOP("Weft", "Cut the link's trunk"), FailedPart::Trunk,
              FailureMode::Down},
    ClickKind{"degrade", QT_TRANSLATE_NOOP("Weft", "Degrade"), FailedPart::Link,
              FailureMode::Degraded},
    ClickKind{"flap", QT_TRANSLATE_NOOP("Weft", "Flap"), FailedPart::Link, FailureMode::Flapping}};

}  // namespace

FailureBar::FailureBar(Document& document)
    : document_(document),
      kind_(new ChoiceBox),
      moment_(new QSlider(Qt::Horizontal)),
      momentText_(makeLabel({}, "small")),
      story_(makeParagraph({}, "story")),
      stages_(new ChoiceBox),
      save_(makeButton(Tr::tr("Save…"), [this] { askToSaveDrill(document_, this); })),
      repair_(makeButton(Tr::tr("Repair all"), [this] { repairEverything(document_); })) {
  setLook(this, "card");
  for (const ClickKind& kind : clickKinds) kind_->addItem(Tr::tr(kind.title), kind.name);
  kind_->setObjectName("failure-kind");
  kind_->setAccessibleName(Tr::tr("What a click does"));
  stages_->setObjectName("failure-stage");
  stages_->setAccessibleName(Tr::tr("The moment that the heat shows"));
  stages_->hide();
  connect(stages_, &QComboBox::currentIndexChanged, this,
          [this](int index) { showStage(index + 1 < stages_->count() ? index : -1); });
  moment_->setObjectName("failure-moment");
  moment_->setAccessibleName(Tr::tr("How far the collective has come"));
  moment_->setRange(0, 100);
  moment_->setTracking(false);
  moment_->setFixedWidth(90);
  story_->setAlignment(Qt::AlignTop);
  story_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  save_->setObjectName("save-failures");
  repair_->setObjectName("repair-all");
  connect(moment_, &QSlider::valueChanged, this, [this](int percent) {
    document_.tryEdit(
        Tr::tr("Move the moment of failure"),
        [&](Scenario& scenario) {
          setDrill(scenario, {scenario.drill.failures, percent / 100.0});
        },
        "failure-moment");
  });

  auto* when = new QHBoxLayout;
  when->addWidget(moment_);
  when->addWidget(momentText_, 1);
  auto* heading = new QHBoxLayout;
  heading->addWidget(makeLabel(Tr::tr("Failures"), "title"), 1);
  for (QPushButton* button : {save_, repair_}) {
    setLook(button, "link");
    heading->addWidget(button);
  }
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 10, 10, 8);
  column->addLayout(heading);
  column->addWidget(kind_);
  column->addLayout(when);
  column->addWidget(stages_);
  QWidget* scrolling = makeScrolling(story_);
  story_->setObjectName("failure-story");
  scrolling->setFixedHeight(6 * story_->fontMetrics().lineSpacing());
  column->addWidget(scrolling);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  connect(&document, &Document::resultsChanged, this, &FailureBar::refresh);
  connect(&document, &Document::viewChanged, this, [this] {
    if (stage_ >= 0 && document_.view().custom != overlay_) showStage(-1);
  });
  refresh();
}

std::pair<FailedPart, FailureMode> FailureBar::chosenKind() const {
  const ClickKind& kind = clickKinds.at(kind_->currentIndex());
  return {kind.part, kind.mode};
}

void FailureBar::countTools(int change) {
  tools_ += change;
  QTimer::singleShot(0, this, &FailureBar::refresh);  // The window may be closing.
}

void FailureBar::refresh() {
  const bool isInForce = hasDrill(document_.scenario());
  const Drill& drill = document_.scenario().drill;
  const Evaluation& evaluation = document_.evaluator().complete();
  const bool isCurrent = !document_.evaluator().isSimulationStale() && evaluation.simulation;
  const auto result = isCurrent ? evaluation.simulation->drill : nullptr;
  QString story = Tr::tr(
      "Click a device or a link to fail it, and again to repair it. Heat and job "
      "completion time follow.");
  if (result) {
    story = drillSentences(*result, document_.scenario(), *evaluation.inventory).join(' ');
  } else if (isInForce) {
    story = Tr::tr("Following the failures…");
  }
  setVisible(isInForce || tools_ > 0);
  kind_->setVisible(tools_ > 0);
  for (QWidget* widget : std::initializer_list<QWidget*>{moment_, momentText_, save_, repair_})
    widget->setEnabled(isInForce);
  const QSignalBlocker quiet(moment_);
  moment_->setValue(qRound(drill.moment * 100));
  momentText_->setText(Tr::tr("%1 into a collective").arg(formatPercent(drill.moment)));
  story_->setText(story);
  story_->setToolTip(plainToolTip(story));
  crossOut(drill);
  if (result != shown_ && (isCurrent || !isInForce)) offerStages(result);
}

void FailureBar::crossOut(const Drill& drill) {
  constexpr int mostOfOneFailure = 16;
  std::vector<Selection> crosses;
  for (const Failure& failure : drill.failures) {
    const Inventory* inventory = document_.inventory();
    if (inventory == nullptr) break;
    const FailureSite site = siteOf(failure, *inventory);
    if (site.device) crosses.push_back(Selection::ofDevice(inventory->fabric, *site.device));
    for (int i = 0; i < std::min(countOf(site.links), mostOfOneFailure) && !site.device; ++i)
      crosses.push_back(Selection::ofLink(inventory->fabric, site.links[i]));
  }
  document_.changeView([&](ViewOptions& view) { view.crossedOut = crosses; });
}

void FailureBar::offerStages(const std::shared_ptr<const DrillResult>& result) {
  shown_ = result;
  const QSignalBlocker quiet(stages_);
  stages_->clear();
  const int stages = result && result->interruption ? countOf(result->interruption->stages) : 0;
  for (int i = 0; i < stages; ++i) {
    const Interruption::Stage& stage = result->interruption->stages[i];
    stages_->addItem(Tr::tr("Heat: %1").arg(stageTitle(stage.kind).toLower()), QString::number(i));
    stages_->setItemData(
        i,
        plainToolTip(
            Tr::tr("From %1 into the collective, which then moves at %2 of its usual rate.")
                .arg(formatDuration(stage.start), formatPercent(stage.rateShare))),
        Qt::ToolTipRole);
  }
  stages_->addItem(Tr::tr("Heat: later steps"), "later");
  stages_->setVisible(stages > 0);
  showStage(stage_ < stages ? stage_ : -1);
}

void FailureBar::showStage(int stage) {
  stage_ = stage;
  const QSignalBlocker quiet(stages_);
  stages_->setCurrentIndex(stage >= 0 ? stage : stages_->count() - 1);
  const auto earlier = std::exchange(overlay_, nullptr);
  if (stage >= 0 && !document_.evaluator().isSimulationStale()) {
    const Interruption::Stage& shown = shown_->interruption->stages[stage];
    overlay_ = std::make_shared<const CustomOverlay>(
        CustomOverlay{Tr::tr("Utilisation: %1").arg(stageTitle(shown.kind).toLower()),
                      {shown.utilisation, 1},
                      [](double value) { return formatPercent(value); }});
  }
  document_.changeView([&](ViewOptions& view) {
    if (overlay_ || view.custom == earlier) view.custom = overlay_;
  });
}

}  // namespace weft
