#include <QSpinBox>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "simengine/analysis/audit/measurement.h"
#include "views/widgets/chart_view.h"
#include "views/pages/audit/audit_section.h"
#include "views/widgets/basics.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

PlotContent measuredPlot(const JudgedRun* judged, double tolerance) {
  PlotContent content{
      {Tr::tr("Message size"), [](double size) { return formatBytes(Bytes(size)); }, 10},
      {Tr::tr("Bus bandwidth (GB/s)")},
      {},
      Tr::tr("Open the output of nccl-tests or rccl-tests.")};
  if (judged == nullptr) return content;
  PlotSeries measured{Tr::tr("Measured")};
  PlotSeries predicted{Tr::tr("Predicted"), {}, PlotSeries::Style::Line};
  PlotSeries least{Tr::tr("Less the tolerance"), {}, PlotSeries::Style::Dashed};
  for (int i = 0; i < countOf(judged->run.rows); ++i) {
    const NcclRow& row = judged->run.rows[i];
    if (row.size == Bytes()) continue;
    const double expected = inGigabytesPerSecond(judged->predictedBusBandwidth(i));
    measured.points.push_back({row.size.value(), inGigabytesPerSecond(row.busBandwidth)});
    predicted.points.push_back({row.size.value(), expected});
    least.points.push_back({row.size.value(), expected * (1 - tolerance)});
  }
  content.series =
      judged->predicted.empty() ? std::vector{measured} : std::vector{measured, predicted, least};
  return content;
}

class MeasuredSection : public AuditSection {
 public:
  explicit MeasuredSection(Document& shown) : AuditSection(shown) {
    addButton("audit-log", Tr::tr("Open a log…"), [this] {
      open(askOpenPath(this, Tr::tr("Open nccl-tests output"), Tr::tr("Logs (*)")));
    });
    runs_->setAccessibleName(Tr::tr("Run"));
    runs_->setMinimumWidth(200);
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
    if (path.isEmpty()) return;
    path_ = path;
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

  void forgetFiles() override { path_.clear(); }

  void refresh() override {
    judged_.clear();
    showRun();
    if (path_.isEmpty()) return;
    const MeasurementOptions options{{}, {}, ranks_->value(), ranksPerNode_->value()};
    status().start(
        Tr::tr("Predicting the run…"),
        [path = path_, options, scenario = document().scenario()](const CancelToken& cancel) {
          const NcclLog log = readNcclLog(path);
          std::vector<JudgedRun> all = judgeLog(log, takeInventory(scenario, cancel).fabric,
                                                scenario.settings, options, cancel);
          all.front().notes << log.skipped.mid(0, 10);
          return all;
        },
        [this](std::vector<JudgedRun> all) {
          judged_ = std::move(all);
          const int chosen = std::clamp(runs_->currentIndex(), 0, countOf(judged_) - 1);
          runs_->clear();
          for (const JudgedRun& judged : judged_) runs_->addItem(judged.title());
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
    plot_->setContent(
        measuredPlot(judged, document().scenario().settings.get(setting::acceptTolerance)));
    clearLayout(verdict_);
    if (judged != nullptr) showVerdict(*judged);
    if (const auto calibration = calibrationOf(document().scenario())) {
      addText(Tr::tr("Calibrated to %1").arg(calibration->source), "heading");
      addText(calibration->describe(), "muted");
      addOffer("audit-uncalibrate", Tr::tr("Remove the calibration"), removeCalibration);
    }
    verdict_->addStretch();
  }

  void showVerdict(const JudgedRun& judged) {
    const auto passed = judged.passed();
    addText((!passed   ? Tr::tr("%1: no verdict")
             : *passed ? Tr::tr("%1: passes")
                       : Tr::tr("%1: falls short"))
                .arg(judged.title()),
            "title");
    for (const Criterion& one : judged.criteria) {
      addText((one.passed ? Tr::tr("Pass · %1: %2") : Tr::tr("Fail · %1: %2"))
                  .arg(one.name, one.figure),
              one.passed ? "good" : "bad");
    }
    for (const QString& note : judged.notes) addText(note, "muted");
    if (!judged.causes.isEmpty()) addText(Tr::tr("Likely causes"), "heading");
    for (const QString& cause : judged.causes) addText(cause, "");
    if (judged.calibration.changes.empty()) return;
    addText(Tr::tr("Calibrating would change %1").arg(judged.calibration.describe()), "muted");
    addOffer(
        "audit-calibrate", Tr::tr("Calibrate to this run"),
        [offer = judged.calibration](Scenario& scenario) { applyCalibration(scenario, offer); });
  }

  QString path_;
  std::vector<JudgedRun> judged_;
  ChoiceBox* runs_ = new ChoiceBox;
  QSpinBox* ranks_ = nullptr;
  QSpinBox* ranksPerNode_ = nullptr;
  FieldForm* tolerance_ = new FieldForm;
  Plot* plot_ = new Plot(Tr::tr("Measured and predicted bandwidth"));
  QVBoxLayout* verdict_ = nullptr;
};

}  // namespace

AuditSection* makeMeasuredSection(Document& document) {
  return new MeasuredSection(document);
}

}  // namespace weft
