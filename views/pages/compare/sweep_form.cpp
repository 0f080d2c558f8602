#include "views/pages/compare/sweep_form.h"

#include <QLineEdit>

#include "model/core/tr.h"

namespace weft {

SweepForm::SweepForm() : rows_(new QVBoxLayout) {
  auto* goalForm = new FieldForm(true);
  const auto add = [&](const QString& name, const QString& label, const QString& help,
                       std::function<std::vector<Choice>()> choices = {}) {
    goalForm->add({name, label, help, [this, name] { return typed_.value(name); },
                   [this, name](const QString& text) { typed_[name] = text; },
                   [] { return Tr::tr("No limit"); }, std::move(choices)});
  };
  goalForm->addHeading(Tr::tr("Look for"));
  add("find", Tr::tr("Design"), Tr::tr("A search simulates only the designs that could win."), [] {
    return std::vector<Choice>{{"all", Tr::tr("Every one")},
                               {"cheapest", Tr::tr("The cheapest")},
                               {"fastest", Tr::tr("The fastest")}};
  });
  add("within-days", Tr::tr("Days at most"), Tr::tr("The job must finish in this time."));
  add("budget", Tr::tr("Budget"), Tr::tr("The most that the fabric may cost."));
  add("rack-limit", Tr::tr("kW a rack"), Tr::tr("The most that one rack may draw."));
  add("power-limit", Tr::tr("kW in all"), Tr::tr("The most that the whole cluster may draw."));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(makeLabel(Tr::tr("Vary").toUpper(), "heading"));
  column->addLayout(rows_);
  column->addWidget(makeParagraph(Tr::tr("Values as 1,2,4 or 1..4 or 1..16*2 or all."), "small"));
  QPushButton* more = makeButton(Tr::tr("Add a setting"), [this] { addAxis("vendor", "all"); });
  more->setObjectName("addAxis");
  column->addWidget(more, 0, Qt::AlignLeft);
  column->addSpacing(8);
  column->addWidget(goalForm);
  column->addStretch();
  addAxis("oversubscription", "1..4");
  addAxis("balancing", "ecmp,spray");
  addAxis("wiring", "rail,tor");
}

void SweepForm::addAxis(const QString& key, const QString& values) {
  auto* row = new QWidget;
  auto* setting = new ChoiceBox;
  setting->setAccessibleName(Tr::tr("Setting to vary"));
  for (const SettingSpec* spec : allSettings()) {
    if (spec->topic != SettingTopic::Project && spec->topic != SettingTopic::Report)
      setting->addItem(Tr::tr(spec->label), spec->key);
  }
  setting->setCurrentIndex(setting->findData(key));
  auto* editor = new QLineEdit(values);
  editor->setAccessibleName(Tr::tr("Values"));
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
  line->addWidget(setting, 3);
  line->addWidget(editor, 2);
  line->addWidget(remove);
  rows_->addWidget(row);
}

Goal SweepForm::goal() const {
  return Goal::parse(typed_["find"], typed_["within-days"], typed_["budget"], typed_["rack-limit"],
                     typed_["power-limit"]);
}

std::vector<SweepAxis> SweepForm::axes(const Catalog& catalog) const {
  std::vector<SweepAxis> all;
  for (int i = 0; i < rows_->count(); ++i) {
    const QWidget* row = rows_->itemAt(i)->widget();
    all.push_back(SweepAxis::parse(row->findChild<QComboBox*>()->currentData().toString(),
                                   row->findChild<QLineEdit*>()->text(), catalog));
  }
  return all.empty() ? usualSearchAxes(catalog) : all;
}

}  // namespace weft
