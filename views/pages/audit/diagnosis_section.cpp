#include <QDoubleSpinBox>

#include "model/checks/take_inventory.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/import/design_plan.h"
#include "model/io/measurements/records.h"
#include "model/physical/fabric/given_names.h"
#include "views/pages/audit/audit_section.h"
#include "views/results/audit/diagnosis_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/table_view.h"

namespace weft {
namespace {

struct Diagnosed {
  Diagnosis diagnosis;
  Chart steps;
  Chart counter;
};

constexpr double secondsInDay = 86400;

QString describeCounters(const QString& path, const FileReading& reading) {
  const Counters counters = readCounterFile(path, reading);
  return Tr::tr("Counters: %1, over %2")
      .arg(formatCount(countOf(counters.series)),
           formatDuration(Seconds(counters.end - counters.start)));
}

QString describeSteps(const QString& path, const FileReading& reading) {
  return Tr::tr("Steps: %1")
      .arg(formatCount(countOf(readStepTimes(readRecords(path, reading)).steps)));
}

class DiagnosisSection : public AuditSection {
 public:
  explicit DiagnosisSection(Document& shown) : AuditSection(shown) {
    const QString filter = Tr::tr("Tables (*.csv *.tsv *.txt *.xlsx);;All files (*)");
    addButton("audit-counters", Tr::tr("Open counters…"),
              [this, filter] { open(askOpenPath(this, Tr::tr("Open port counters"), filter)); });
    addButton("audit-steps", Tr::tr("Open step times…"), [this, filter] {
      const QString path = askOpenPath(this, Tr::tr("Open the job's step times"), filter);
      if (choose(steps_, path, describeSteps)) refresh();
    });
    toolbar().addStretch();
    offset_ = addSeconds(Tr::tr("Shift steps by"), -secondsInDay);
    error_ = addSeconds(Tr::tr("Clocks within"), 0);
    headline_->setObjectName("diagnosis-headline");
    body().addWidget(headline_);
    body().addWidget(reason_);
    stepPlot_->setEmptyText(Tr::tr("The job's steps are drawn here."));
    counterPlot_->setEmptyText(Tr::tr("The most telling counter is drawn here."));
    auto* plots = new QVBoxLayout;
    plots->addWidget(stepPlot_);
    plots->addWidget(counterPlot_);
    auto* side = new QWidget;
    details_ = new QVBoxLayout(side);
    auto* row = new QHBoxLayout;
    row->addLayout(plots, 3);
    row->addWidget(makeScrolling(side), 2);
    body().addLayout(row, 1);
  }

  void open(const QString& path) override {
    if (choose(counters_, path, describeCounters)) refresh();
  }

 private:
  QDoubleSpinBox* addSeconds(const QString& title, double least) {
    auto* box = new QDoubleSpinBox;
    box->setRange(least, secondsInDay);
    box->setDecimals(1);
    box->setSuffix(" s");
    box->setKeyboardTracking(false);
    box->setAccessibleName(title);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this] { refresh(); });
    toolbar().addWidget(makeLabel(title, "muted"));
    toolbar().addWidget(box);
    return box;
  }

  void forgetFiles() override {
    counters_ = {};
    steps_ = {};
  }

  void refresh() override {
    showDetails({});
    headline_->setText(Tr::tr("Was it the network?"));
    reason_->setText(
        Tr::tr("Open a table of port counters over time (time, device, port, and depth, pauses, "
               "ECN marks and drops), and one of the job's step times."));
    if (counters_.path.isEmpty()) return;
    const ClockOptions clocks{Seconds(offset_->value()), Seconds(error_->value())};
    status().start(
        Tr::tr("Lining the counters up with the steps…"),
        [countersFile = counters_, stepsFile = steps_, clocks,
         study = document().study()](const CancelToken& cancel) {
          const Counters counters = readCounterFile(countersFile.path, countersFile.reading());
          const auto steps =
              stepsFile.path.isEmpty()
                  ? std::nullopt
                  : std::optional(readStepTimes(readRecords(stepsFile.path, stepsFile.reading())));
          const Diagnosis found = diagnose(planOf(study.scenario(), study.inventory(cancel)),
                                           counters, steps, clocks, cancel);
          return Diagnosed{found, stepTimesChart(found, counters), counterChart(found, counters)};
        },
        [this](const Diagnosed& result) {
          headline_->setText(diagnosisHeadline(result.diagnosis));
          reason_->setText(diagnosisReason(result.diagnosis));
          showDetails(result);
        });
  }

  void showDetails(const Diagnosed& result) {
    const Diagnosis& found = result.diagnosis;
    stepPlot_->setChart(result.steps);
    counterPlot_->setChart(result.counter);
    clearLayout(details_);
    if (!found.byLink.empty())
      details_->addWidget(makeLabel(Tr::tr("Show on the canvas"), "heading"));
    for (const auto& [signal, values] : found.byLink) addCanvasButton(signal, values, found.link);
    for (const PauseOrigin& origin : found.origins) {
      details_->addWidget(makeParagraph(pauseOriginTitle(origin), "heading"));
      details_->addWidget(makeParagraph(pauseExplanation(origin), ""));
    }
    if (!found.suspects.empty()) addSuspects(found);
    for (const QString& note : diagnosisNotes(found)) details_->addWidget(makeParagraph(note));
    details_->addStretch();
  }

  void addSuspects(const Diagnosis& found) {
    constexpr int suspectsListed = 8;
    constexpr int tablePixels = 230;
    auto* table = new TableView(Tr::tr("Raised in the slow steps"), false);
    table->setTable(suspectsTable(found, suspectsListed));
    table->setFixedHeight(tablePixels);
    details_->addWidget(makeLabel(table->accessibleName(), "heading"));
    details_->addWidget(table);
  }

  void addCanvasButton(Signal signal, const std::vector<double>& values, int link) {
    if (values.empty()) return;
    LinkValues heat{{}, std::max(1.0, std::ranges::max(values))};
    for (const double value : values) heat.ofLink.push_back(static_cast<float>(value));
    const auto overlay = std::make_shared<const CustomOverlay>(
        CustomOverlay{signalTitle(signal), std::move(heat), formatLargeCount});
    QPushButton* button = makeButton(
        overlay->title,
        [this, overlay, link] {
          const Inventory* inventory = document().inventory();
          if (inventory == nullptr ||
              inventory->fabric.links.size() != overlay->values.ofLink.size())
            return;
          document().changeView([&](ViewOptions& view) { view.custom = overlay; });
          if (link >= 0) document().select(Selection::ofLink(inventory->fabric, link));
          emit document().revealRequested();
        },
        "link");
    button->setObjectName("show-" + nameOf(signal));
    details_->addWidget(button, 0, Qt::AlignLeft);
  }

  ChosenFile counters_;
  ChosenFile steps_;
  QDoubleSpinBox* offset_ = nullptr;
  QDoubleSpinBox* error_ = nullptr;
  QLabel* headline_ = makeParagraph({}, "title");
  QLabel* reason_ = makeParagraph({});
  ChartView* stepPlot_ = new ChartView(Tr::tr("Step times"));
  ChartView* counterPlot_ = new ChartView(Tr::tr("Counter over time"));
  QVBoxLayout* details_ = nullptr;
};

}  // namespace

AuditSection* makeDiagnosisSection(Document& document) {
  return new DiagnosisSection(document);
}

}  // namespace weft
