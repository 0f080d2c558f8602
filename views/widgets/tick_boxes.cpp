#include <QCheckBox>

#include "views/widgets/basics.h"
#include "views/widgets/field_editors.h"

namespace weft {
namespace {

class TickBoxes : public FieldEditor {
 public:
  explicit TickBoxes(const Field& field) {
    auto* column = new QVBoxLayout(holder_);
    column->setContentsMargins(1, 4, 0, 0);
    column->setSpacing(2);
    for (const Choice& choice : field.choices()) {
      auto* box = new QCheckBox(plainCaption(choice.title));
      box->setObjectName(field.name + '-' + choice.value);
      QObject::connect(box, &QCheckBox::clicked, box, [this, name = choice.value](bool isTicked) {
        commit([&] { return valueWith(name, isTicked); });
      });
      column->addWidget(box);
      boxes_.emplace_back(choice.value, box);
    }
  }

  QWidget* widget() override { return holder_; }

  void display(const Field& field, Emphasis emphasis, bool /*hasReset*/) override {
    ticked_ = field.read().split(',', Qt::SkipEmptyParts);
    for (const auto& [name, box] : boxes_) {
      box->setChecked(ticked_.contains(name));
      setEmphasis(box, box->isChecked() ? emphasis : Emphasis::Plain);
    }
  }

 private:
  /// What is ticked but has no box stays so.
  [[nodiscard]] QString valueWith(const QString& name, bool isTicked) const {
    QStringList names = ticked_;
    names.removeAll(name);
    if (isTicked) names << name;
    return names.join(',');
  }

  QWidget* holder_ = new QWidget;
  std::vector<std::pair<QString, QCheckBox*>> boxes_;
  QStringList ticked_;
};

}  // namespace

std::unique_ptr<FieldEditor> makeTickBoxes(const Field& field) {
  return std::make_unique<TickBoxes>(field);
}

}  // namespace weft
