#include "views/shell/new_design_dialog.h"

#include <QDialog>
#include <QLineEdit>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/results/compare/scoreboard.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

class NewDesignDialog : public QDialog {
 public:
  explicit NewDesignDialog(QWidget* window) : QDialog(window), figures_([this] { showPreview(); }) {
    setWindowTitle(Tr::tr("New design"));
    const SettingsSource source{
        [this]() -> const Scenario& { return scenario_; },
        [this](const SettingSpec& spec, const QString& value) { set(spec, value); }};
    const QStringList keys{
        "name",     "customer", "gpus",    "server",  "transport", "vendor", "oversubscription",
        "networks", "rack-kw",  "room-kw", "grow-to", "model",     "tokens", "checkpoint-minutes"};
    for (const QString& key : keys) {
      for (const SettingSpec* spec : allSettings()) {
        if (key == spec->key) form_->add(settingField(*spec, source));
      }
    }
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
    resize(740, 480);
    form_->findChild<QLineEdit*>("gpus")->setFocus(Qt::TabFocusReason);
    figures_.update(scenario_);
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
    figures_.update(scenario_);
  }

  void showPreview() {
    clearLayout(preview_);
    if (!figures_.failure().isEmpty())
      return preview_->addWidget(makeParagraph(figures_.failure(), "bad"));
    const Inventory& inventory = *figures_.latest().inventory;
    const auto add = [this](const QString& title, const QString& figure, const QString& name = {}) {
      const int row = preview_->count() / 2;
      QLabel* value = makeLabel(figure, "title");
      value->setObjectName(name);
      preview_->addWidget(makeLabel(title, "muted"), row, 0);
      preview_->addWidget(value, row, 1, Qt::AlignRight);
    };
    const Counts& counts = inventory.counts;
    add(Tr::tr("Servers"), formatCount(counts.servers), "previewServers");
    add(Tr::tr("Leaves"), formatCount(counts.leaves));
    add(Tr::tr("Spines"), formatCount(counts.spines));
    if (counts.cores > 0) add(Tr::tr("Cores"), formatCount(counts.cores));
    add(Tr::tr("Racks"), formatCount(std::ssize(inventory.facility.racks)));
    add(Tr::tr("Rooms"), formatCount(inventory.facility.rooms));
    for (const ScoreCard& card : scoreboard(figures_.latest(), scenario_.settings)) {
      if (card.score == Score::Cost || card.score == Score::Power ||
          card.score == Score::CompletionTime)
        add(card.title, card.figure);
    }
  }

  Scenario scenario_ = sizedScenario();
  std::vector<Assignment> typed_;
  FieldForm* form_ = new FieldForm(true);
  QGridLayout* preview_ = new QGridLayout;
  Evaluator figures_;
};

}  // namespace

void askForNewDesign(QWidget* window, ProjectFiles& files) {
  NewDesignDialog dialog(window);
  if (dialog.exec() == QDialog::Accepted)
    files.start(Project::of(dialog.scenario()), ProjectFiles::Origin::User);
}

}  // namespace weft
