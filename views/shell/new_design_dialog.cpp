#include "views/shell/new_design_dialog.h"

#include <QAction>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSettings>

#include "model/core/error.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"
#include "model/design/pricing.h"
#include "views/document/kept_firm.h"
#include "views/results/compare/scoreboard.h"
#include "views/results/compare/summary_results.h"
#include "views/results/headline.h"
#include "views/results/requirements/values_in_design.h"
#include "views/shell/main_window.h"
#include "views/widgets/blueprint_list.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

constexpr const char* lastBlueprintKey = "lastBlueprint";
constexpr const char* firstBlueprint = "superpod-b300-ethernet";

class NewDesignDialog : public QDialog {
 public:
  explicit NewDesignDialog(QWidget* owner) : QDialog(owner), evaluator_([this] { showPreview(); }) {
    setWindowTitle(Tr::tr("New design"));
    blueprint_ = QSettings().value(lastBlueprintKey, firstBlueprint).toString();
    if (!findBlueprint(blueprint_)) blueprint_.clear();
    follow(blueprint_);
    auto* list = new BlueprintList(blueprint_);
    blueprints_ = list;
    list->onMarked = [this](const QString& id) {
      if (id != blueprint_) follow(id);
    };
    auto* start = new Card(Tr::tr("Start from"));
    start->body()->addWidget(list);
    auto* needs = new Card(Tr::tr("Requirements"));
    addFields();
    needs->body()->setContentsMargins(12, 10, 6, 10);
    form_->setContentsMargins(0, 0, 6, 0);
    needs->body()->addWidget(makeScrolling(form_));
    auto* figures = new Card(Tr::tr("This would take"));
    preview_->setColumnStretch(0, 1);
    figures->body()->addLayout(preview_);
    figures->body()->addStretch();
    auto* project = new Card(Tr::tr("Project"));
    project->body()->addWidget(project_);
    auto* last = new QVBoxLayout;
    for (Card* card : {figures, project}) {
      card->setFixedWidth(300);
      last->addWidget(card, card == figures ? 1 : 0);
    }
    auto* cards = new QHBoxLayout;
    cards->addWidget(start, 3);
    cards->addWidget(needs, 2);
    cards->addLayout(last);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(cards);
    column->addLayout(makeButtons());
    resize(1240, 660);
    askForSize();
    QMetaObject::invokeMethod(
        list, [list] { list->list().table().scrollTo(list->list().table().currentIndex()); },
        Qt::QueuedConnection);
  }

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }

 protected:
  /// Enter among the blueprints chooses one, and goes on to the size.
  void keyPressEvent(QKeyEvent* event) override {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !blueprints_->isAncestorOf(focusWidget())) return QDialog::keyPressEvent(event);
    askForSize();
  }

 private:
  void askForSize() {
    form_->findChild<QLineEdit*>(setting::gpus.key)->setFocus(Qt::TabFocusReason);
  }

  void addFields() {
    using namespace setting;
    const SettingsSource source{
        [this]() -> const Scenario& { return scenario_; },
        [this](const SettingSpec& spec, const QString& value) { set(spec, value); },
        [this] { return evaluator_.latest(); }};
    const auto add = [&](const QString& heading, std::initializer_list<const SettingSpec*> specs) {
      form_->addHeading(heading);
      for (const SettingSpec* spec : specs) form_->add(settingField(*spec, source));
    };
    add(Tr::tr("Size"), {&gpus, &growTo});
    add(Tr::tr("Site"), {&country, &rackPower, &cooling, &halls, &roomDistance, &currency});
    form_->add(rateField(source));
    add(Tr::tr("Hardware"), {&server, &switchModel, &transport, &oversubscription, &networks});
    for (const SettingSpec* spec : std::initializer_list<const SettingSpec*>{
             &name, &customer, &model, &tokens, &batch, &precision})
      project_->add(settingField(*spec, source));
  }

  /// The one rate that a new design needs.
  Field rateField(const SettingsSource& source) {
    const auto code = [this] { return projectCurrency(scenario_.settings).code(); };
    const auto rates = [this] { return scenario_.settings.get(setting::exchangeRates).perDollar; };
    Field field{.name = "dollarRate", .label = Tr::tr("One US dollar buys")};
    field.read = [=] {
      return rates().contains(code()) ? localNumber(rates()[code()]) : QString();
    };
    field.placeholder = [] { return Tr::tr("Needed"); };
    field.status = [=] { return FieldStatus{code() != Currency().code(), Emphasis::Own}; };
    field.write = [=](const QString& typed) {
      QStringList all;
      for (const QString& other : rates().keys()) {
        if (other != code() && other != Currency().code())
          all << other + ' ' + QString::number(rates()[other], 'f', QLocale::FloatingPointShortest);
      }
      if (!typed.trimmed().isEmpty()) all << code() + ' ' + plainNumbers(typed);
      source.write(setting::exchangeRates, all.join("; "));
    };
    return field;
  }

  QLayout* makeButtons() {
    QPushButton* empty = makeButton(Tr::tr("Empty canvas"), [this] {
      scenario_ = firm_.blank();
      for (const auto& [key, value] : typed_) {
        const SettingSpec& spec = settingByKey(key);
        if (spec.topic == SettingTopic::Project || spec.topic == SettingTopic::Prices)
          scenario_.settings.set(spec, value);
      }
      accept();
    });
    empty->setObjectName("emptyCanvas");
    create_->setObjectName("create");
    connect(create_, &QPushButton::clicked, this, [this] {
      if (form_->hasRefusedValue() || project_->hasRefusedValue()) return;
      QSettings().setValue(lastBlueprintKey, blueprint_);
      accept();
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(empty);
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Cancel"), [this] { reject(); }));
    buttons->addWidget(create_);
    create_->setDefault(true);
    return buttons;
  }

  /// Sized afresh each time, so that sizes passed on the way leave no parts behind.
  void sizeAs(const std::vector<Assignment>& typed) {
    std::vector<Assignment> all = typed;
    if (!blueprint_.isEmpty()) all.insert(all.begin(), {setting::blueprint.key, blueprint_});
    scenario_ = firm_.sized(all);
    // Nobody has asked for the default size, so it is stated as whole systems give it.
    if (std::ranges::count(typed, QString(setting::gpus.key), &Assignment::key) == 0)
      scenario_.settings.set(setting::gpus,
                             valueInDesign(setting::gpus, scenario_, nullptr).value().value);
    typed_ = typed;
    refusal_.clear();
    evaluator_.update(scenario_);
    showPreview();
  }

  void set(const SettingSpec& spec, const QString& value) {
    std::vector<Assignment> typed = typed_;
    std::erase_if(typed, [&](const Assignment& one) {
      // A switch brings its transport, and a transport its switch.
      const QStringList pair{setting::switchModel.key, setting::transport.key};
      return one.key == spec.key || (pair.contains(one.key) && pair.contains(spec.key));
    });
    if (!value.isEmpty()) typed.push_back({spec.key, value});
    sizeAs(typed);
  }

  /// The size and the site stay, and the hardware becomes the blueprint's.
  void follow(const QString& id) {
    blueprint_ = id;
    std::erase_if(typed_, [](const Assignment& one) {
      const SettingSpec& spec = settingByKey(one.key);
      return &spec != &setting::gpus &&
             (spec.topic == SettingTopic::Cluster || spec.topic == SettingTopic::Fabric);
    });
    try {
      sizeAs(typed_);
    } catch (const InputError& error) {
      refusal_ = error.message();
      showPreview();
    }
  }

  void showPreview() {
    clearLayout(preview_);
    form_->refresh();
    project_->refresh();
    create_->setEnabled(refusal_.isEmpty());
    if (const QString fault = refusal_.isEmpty() ? evaluator_.failure() : refusal_;
        !fault.isEmpty())
      return preview_->addWidget(makeParagraph(fault, "bad"), 0, 0, 1, 2);
    if (evaluator_.latest().inventory == nullptr) return;
    Metrics metrics = forPeople(sizeMetrics(*evaluator_.latest().inventory));
    const Outcome outcome = outcomeOf(evaluator_.latest(), scenario_.settings);
    for (const Headline* headline : headlines()) {
      if (!headline->spec().isPreviewed) continue;
      metrics.push_back(tileMetric(*headline, outcome, evaluator_.latest(), scenario_.settings));
      metrics.back().title = headline->title();
    }
    int row = 0;
    for (Metric& metric : metrics) {
      if (metric.key == "servers" && gpusOfRackSystem(scenario_))
        metric.title = Tr::tr("GPU racks");
      QLabel* value = makeLabel(metric.text(), "title");
      value->setObjectName("preview" + metric.key.left(1).toUpper() + metric.key.mid(1));
      value->setEnabled(!evaluator_.isInventoryStale());
      preview_->addWidget(makeParagraph(metric.title), row, 0);
      preview_->addWidget(value, row++, 1, Qt::AlignRight);
    }
    showErrors(row);
  }

  /// A site that cannot take the design is better heard of now.
  void showErrors(int row) {
    constexpr int mostShown = 3;
    QStringList titles;
    for (const Finding& finding : evaluator_.latest().inventory->findings) {
      if (finding.severity() == Severity::Error) titles << finding.title();
    }
    titles.removeDuplicates();
    if (titles.isEmpty() || evaluator_.isInventoryStale()) return;
    preview_->addWidget(makeParagraph(titles.mid(0, mostShown).join('\n'), "bad"), row, 0, 1, 2);
  }

  Firm firm_ = keptFirm();
  Scenario scenario_ = firm_.blank();
  QString blueprint_;
  std::vector<Assignment> typed_;
  QString refusal_;  ///< why the blueprint cannot be built with what was typed
  QWidget* blueprints_ = nullptr;
  FieldForm* form_ = new FieldForm(true);
  FieldForm* project_ = new FieldForm(true);
  QGridLayout* preview_ = new QGridLayout;
  QPushButton* create_ = makeButton(Tr::tr("Create"), {}, "primary");
  Evaluator evaluator_;
};

}  // namespace

void askForNewDesign(QWidget* window, ProjectFiles& files) {
  NewDesignDialog dialog(window);
  if (dialog.exec() != QDialog::Accepted) return;
  files.start(Project::of(dialog.scenario()), ProjectFiles::Origin::User);
  announceFirm(shellOf(window).document());
  if (dialog.scenario().design.groups.empty())
    shellOf(window).findChild<QAction*>("addPart")->trigger();
}

}  // namespace weft
