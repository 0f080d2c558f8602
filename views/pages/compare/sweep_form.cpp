#include "views/pages/compare/sweep_form.h"

#include <QCheckBox>
#include <QLineEdit>

#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"

namespace weft {

SweepForm::SweepForm() : rows_(new QVBoxLayout) {
  auto* goalForm = new FieldForm(true);
  const auto add = [&](const QString& name, QString& typed, const QString& label,
                       const QString& help, std::function<std::vector<Choice>()> choices = {}) {
    goalForm->add({name, label, help, [&typed] { return typed; },
                   [&typed](const QString& text) { typed = text; },
                   [] { return Tr::tr("No limit"); }, std::move(choices)});
  };
  goalForm->addHeading(Tr::tr("Look for"));
  add("find", typed_.objective, Tr::tr("Design"),
      Tr::tr("A search simulates only the designs that could win."), [] {
        return std::vector<Choice>{{nameOf(Objective::Everything), Tr::tr("Every one")},
                                   {nameOf(Objective::Cheapest), Tr::tr("The cheapest")},
                                   {nameOf(Objective::Fastest), Tr::tr("The fastest")}};
      });
  goalForm->add({"within-fastest", Tr::tr("Within % of fastest"),
                 Tr::tr("The design may be this much slower than the fastest, as in 5%."),
                 [this] { return typed_.nearFastest; },
                 [this, goalForm](const QString& text) {
                   typed_.nearFastest = text;
                   if (!text.isEmpty()) typed_.objective = nameOf(Objective::Cheapest);
                   goalForm->refresh();
                 },
                 [] { return Tr::tr("No limit"); }});
  add("within-days", typed_.days, Tr::tr("Days at most"),
      Tr::tr("The job must finish in this time."));
  add("budget", typed_.budget, Tr::tr("Budget"), Tr::tr("The most that the fabric may cost."));
  add("rack-limit", typed_.rackKilowatts, Tr::tr("kW a rack"),
      Tr::tr("The most that one rack may draw."));
  add("power-limit", typed_.kilowatts, Tr::tr("kW in all"),
      Tr::tr("The most that the whole cluster may draw."));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(makeLabel(Tr::tr("Vary").toUpper(), "heading"));
  column->addLayout(rows_);
  column->addWidget(makeParagraph(Tr::tr("Values as 1,2,4 or 1..4 or 1..16*2 or all."), "small"));
  QPushButton* more =
      makeButton(Tr::tr("Add a setting"), [this] { addAxis(setting::vendor, "all"); });
  more->setObjectName("addAxis");
  column->addWidget(more, 0, Qt::AlignLeft);
  column->addSpacing(8);
  column->addWidget(goalForm);
  auto* passing = new QCheckBox(Tr::tr("The best must pass the tests"));
  passing->setObjectName("passing");
  passing->setToolTip(Tr::tr("Pass over designs that fail an acceptance test."));
  passing->setChecked(typed_.mustPass);
  connect(passing, &QCheckBox::toggled, this, [this](bool isOn) { typed_.mustPass = isOn; });
  column->addWidget(passing);
  column->addStretch();
  addAxis(setting::oversubscription, "1..4");
  addAxis(setting::balancing, "ecmp,adaptive");
  addAxis(setting::wiring, "rail,tor");
}

void SweepForm::addAxis(const SettingSpec& varied, const QString& values) {
  auto* row = new QWidget;
  auto* setting = new ChoiceBox;
  setting->setAccessibleName(Tr::tr("Setting to vary"));
  for (const SettingSpec* spec : allSettings()) {
    if (spec->topic != SettingTopic::Project && spec->topic != SettingTopic::Report &&
        spec->topic != SettingTopic::Quote && spec->topic != SettingTopic::Addressing)
      setting->addItem(Tr::tr(spec->label), spec->key);
  }
  setting->setCurrentIndex(setting->findData(varied.key));
  auto* editor = new QLineEdit(values);
  editor->setAccessibleName(Tr::tr("Values"));
  editor->setCursorPosition(0);
  editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(setting, &QComboBox::activated, editor, [setting, editor] {
    const SettingSpec& spec = settingByKey(setting->currentData().toString());
    editor->setText(spec.choices.isEmpty() && spec.lookup == Lookup::None ? spec.fallback : "all");
    editor->setToolTip(plainToolTip(spec.allowedValues()));
  });
  QPushButton* remove = makeButton(
      "×",
      [this, row] {
        rows_->removeWidget(row);
        row->deleteLater();
      },
      "plain");
  remove->setAccessibleName(Tr::tr("Remove this setting"));
  auto* line = new QHBoxLayout(row);
  line->setContentsMargins(0, 0, 0, 0);
  line->setSpacing(4);
  line->addWidget(setting, 6);
  line->addWidget(editor, 5);
  line->addWidget(remove);
  rows_->addWidget(row);
}

Goal SweepForm::goal() const {
  TypedGoal plain = typed_;
  for (QString* limit :
       {&plain.nearFastest, &plain.days, &plain.budget, &plain.rackKilowatts, &plain.kilowatts})
    *limit = plainNumbers(*limit);
  return Goal::parse(plain);
}

std::vector<SweepAxis> SweepForm::axes(const Catalog& catalog) const {
  std::vector<SweepAxis> all;
  for (int i = 0; i < rows_->count(); ++i) {
    const QWidget* row = rows_->itemAt(i)->widget();
    all.push_back(
        SweepAxis::parse(settingByKey(row->findChild<QComboBox*>()->currentData().toString()),
                         row->findChild<QLineEdit*>()->text(), catalog));
  }
  return all.empty() ? usualSearchAxes(catalog) : all;
}

}  // namespace weft
