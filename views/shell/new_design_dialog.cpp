#include "views/shell/new_design_dialog.h"

#include <QDialog>
#include <QLineEdit>

#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "views/results/compare/summary_results.h"
#include "views/results/headline.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

class NewDesignDialog : public QDialog {
 public:
  explicit NewDesignDialog(QWidget* window)
      : QDialog(window), evaluator_([this] { showPreview(); }) {
    setWindowTitle(Tr::tr("New design"));
    const SettingsSource source{
        [this]() -> const Scenario& { return scenario_; },
        [this](const SettingSpec& spec, const QString& value) { set(spec, value); }};
    for (const SettingSpec* spec : std::initializer_list<const SettingSpec*>{
             &setting::name, &setting::customer, &setting::gpus, &setting::blueprint,
             &setting::server, &setting::transport, &setting::vendor, &setting::oversubscription,
             &setting::networks, &setting::rackPower, &setting::roomPower, &setting::growTo,
             &setting::model, &setting::tokens, &setting::checkpointInterval})
      form_->add(settingField(*spec, source));
    auto* card = new Card(Tr::tr("This would take"));
    card->setFixedWidth(270);
    card->body()->addLayout(preview_);
    card->body()->addStretch();
    QPushButton* create = makeButton(
        Tr::tr("Create"),
        [this] {
          if (!form_->hasRefusedValue()) accept();
        },
        "primary");
    create->setObjectName("create");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Tr::tr("Empty canvas"), [this] {
      scenario_ = emptyScenario();
      accept();
    }));
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(create);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 18, 18, 16);
    grid->setSpacing(16);
    grid->addWidget(form_, 0, 0);
    grid->addWidget(card, 0, 1);
    grid->addLayout(buttons, 1, 0, 1, 2);
    create->setDefault(true);
    resize(780, 520);
    form_->findChild<QLineEdit*>(setting::gpus.key)->setFocus(Qt::TabFocusReason);
    evaluator_.update(scenario_);
  }

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }

 private:
  /// Sized afresh each time, so that sizes passed on the way leave no parts behind.
  void set(const SettingSpec& spec, const QString& value) {
    std::vector<Assignment> typed = typed_;
    std::erase_if(typed, [&](const Assignment& one) { return one.key == spec.key; });
    typed.push_back({spec.key, value});
    scenario_ = sizedScenario(typed);
    typed_ = typed;
    evaluator_.update(scenario_);
  }

  void showPreview() {
    clearLayout(preview_);
    if (!evaluator_.failure().isEmpty())
      return preview_->addWidget(makeParagraph(evaluator_.failure(), "bad"));
    Metrics metrics = forPeople(sizeMetrics(*evaluator_.latest().inventory));
    const Outcome outcome = outcomeOf(evaluator_.latest(), scenario_.settings);
    for (const Headline* headline : headlines()) {
      if (headline->spec().isPreviewed)
        metrics.push_back(headline->metric(headline->valueIn(outcome)));
    }
    for (int row = 0; const Metric& metric : metrics) {
      QLabel* value = makeLabel(metric.text(), "title");
      value->setObjectName("preview" + metric.key.left(1).toUpper() + metric.key.mid(1));
      preview_->addWidget(makeLabel(metric.title, "muted"), row, 0);
      preview_->addWidget(value, row++, 1, Qt::AlignRight);
    }
  }

  Scenario scenario_ = sizedScenario();
  std::vector<Assignment> typed_;
  FieldForm* form_ = new FieldForm(true);
  QGridLayout* preview_ = new QGridLayout;
  Evaluator evaluator_;
};

}  // namespace

void askForNewDesign(QWidget* window, ProjectFiles& files) {
  NewDesignDialog dialog(window);
  if (dialog.exec() == QDialog::Accepted)
    files.start(Project::of(dialog.scenario()), ProjectFiles::Origin::User);
}

}  // namespace weft
