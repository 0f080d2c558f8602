#include <QSpinBox>

#include "model/checks/take_inventory.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "views/pages/audit/audit_section.h"
#include "views/results/audit/measured_results.h"
#include "views/widgets/basics.h"
#include "views/widgets/chart_view.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

struct JudgedLog {
  std::vector<JudgedRun> runs;
  QStringList skipped;
};

QString describeNcclLog(const QString& path, const FileReading& reading) {
  return Tr::tr("Runs: %1").arg(readNcclLog(path, reading).runs.size());
}

class MeasuredSection : public AuditSection {
 public:
  explicit MeasuredSection(Document& shown) : AuditSection(shown) {
    addButton("audit-log", Tr::tr("Open a log…"), [this] {
      open(askOpenPath(this, Tr::tr("Open nccl-tests output"), Tr::tr("Logs (*)")));
    });
    runs_->setAccessibleName(Tr::tr("Run"));
    runs_->setMinimumWidth(200);
    plot_->setEmptyText(Tr::tr("Open the output of nccl-tests or rccl-tests."));
    connect(runs_, &QComboBox::activated, this, [this] { showRun(); });
    toolbar().addWidget(runs_);
    toolbar().addStretch();
    ranks_ = addNumber(Tr::tr("Ranks"), limit::gpus, 0);
    ranksPerNode_ = addNumber(Tr::tr("per node"), 72, 0);
    tolerance_->add(settingField(setting::acceptTolerance, SettingsSource::of(shown)));
    tolerance_->setFixedWidth(170);
    toolbar().addWidget(tolerance_);
    auto* side = new QWidget;
    verdict_ = new QVBoxLayout(side);
    auto* row = new QHBoxLayout;
    row->addWidget(plot_, 3);
    row->addWidget(makeScrolling(side), 2);
    body().addLayout(row, 1);
  }

  void open(const QString& path) override {
    if (!choose(log_, path, describeNcclLog)) return;
    runs_->clear();
    refresh();
  }

 private:
  QSpinBox* addNumber(const QString& title, int most, int value) {
    auto* box = new QSpinBox;
    box->setRange(0, most);
    box->setValue(value);
    if (value == 0) box->setSpecialValueText(Tr::tr("as logged"));
    box->setKeyboardTracking(false);
    box->setAccessibleName(title);
    connect(box, &QSpinBox::valueChanged, this,
            [this] { document().attempt([this] { refresh(); }); });
    toolbar().addWidget(makeLabel(title, "muted"));
    toolbar().addWidget(box);
    return box;
  }

  void forgetFiles() override { log_ = {}; }

  void refresh() override {
    judged_.clear();
    showRun();
    if (log_.path.isEmpty()) return;
    const MeasurementOptions options{.ranks = ranks_->value(),
                                     .ranksPerNode = ranksPerNode_->value()};
    status().start(
        Tr::tr("Predicting the run…"),
        [file = log_, options, study = document().study()](const CancelToken& cancel) {
          constexpr int skippedRowsListed = 10;
          const NcclLog log = readNcclLog(file.path, file.reading());
          return JudgedLog{judgeLog(study, log, options, cancel),
                           log.skipped.mid(0, skippedRowsListed)};
        },
        [this](JudgedLog log) {
          judged_ = std::move(log.runs);
          skipped_ = std::move(log.skipped);
          const int chosen = std::clamp(runs_->currentIndex(), 0, countOf(judged_) - 1);
          runs_->clear();
          for (const JudgedRun& judged : judged_) runs_->addItem(runTitle(judged));
          runs_->setCurrentIndex(chosen);
          showRun();
        });
  }

  void addText(const QString& text, const char* look) {
    verdict_->addWidget(makeParagraph(text, look));
  }

  void addOffer(const char* name, const QString& text, const Document::Edit& edit) {
    QPushButton* button = makeButton(text, [this, text, edit] { document().tryEdit(text, edit); });
    button->setObjectName(name);
    verdict_->addWidget(button, 0, Qt::AlignLeft);
  }

  void showRun() {
    const JudgedRun* judged = judged_.empty() ? nullptr : &judged_[runs_->currentIndex()];
    runs_->setVisible(judged_.size() > 1);
    tolerance_->refresh();
    plot_->setChart(judged != nullptr ? measuredBandwidthChart(*judged) : Chart());
    clearLayout(verdict_);
    if (judged != nullptr) showVerdict(*judged);
    if (const auto& calibration = document().scenario().calibration) {
      addText(Tr::tr("Calibrated to %1").arg(calibration->source), "heading");
      addText(calibration->describe(), "muted");
      addOffer("audit-uncalibrate", Tr::tr("Remove the calibration"), removeCalibration);
    }
    verdict_->addStretch();
  }

  void showVerdict(const JudgedRun& judged) {
    addText(runVerdict(judged), "title");
    for (const Table::Row& row : criteriaTable(judged).rows) {
      addText(Tr::tr("%1 · %2: %3").arg(row.text(0), row.text(1), row.text(2)),
              row.cells.front().tone == Tone::Good ? "good" : "bad");
    }
    for (const QString& note : runNotes(judged) + skipped_) addText(note, "muted");
    if (!judged.causes.empty()) addText(Tr::tr("Likely causes"), "heading");
    for (const QString& cause : likelyCauses(judged)) addText(cause, "");
    if (judged.fit.changes.empty()) return;
    addText(Tr::tr("Calibrating would change %1").arg(judged.fit.describe()), "muted");
    addOffer("audit-calibrate", Tr::tr("Calibrate to this run"),
             [offer = calibrationOffer(judged)](Scenario& scenario) {
               applyCalibration(scenario, offer);
             });
  }

  ChosenFile log_;
  std::vector<JudgedRun> judged_;
  QStringList skipped_;
  ChoiceBox* runs_ = new ChoiceBox;
  QSpinBox* ranks_ = nullptr;
  QSpinBox* ranksPerNode_ = nullptr;
  FieldForm* tolerance_ = new FieldForm;
  ChartView* plot_ = new ChartView(Tr::tr("Measured and predicted bandwidth"));
  QVBoxLayout* verdict_ = nullptr;
};

}  // namespace

AuditSection* makeMeasuredSection(Document& document) {
  return new MeasuredSection(document);
}

}  // namespace weft
