#include "views/widgets/field_form.h"

#include <QLineEdit>

#include "model/core/error.h"

namespace weft {

FieldForm::FieldForm(bool isLive) : grid_(new QGridLayout(this)), isLive_(isLive) {
  grid_->setContentsMargins(0, 0, 0, 0);
  grid_->setHorizontalSpacing(8);
  grid_->setVerticalSpacing(6);
  grid_->setColumnStretch(0, 4);
  grid_->setColumnStretch(1, 5);
  grid_->setAlignment(Qt::AlignTop);
}

void FieldForm::add(Field field) {
  Row& row = *rows_.emplace_back(std::make_unique<Row>(Row{std::move(field)}));
  QWidget* editor = nullptr;
  if (row.field.choices) {
    editor = row.list = new ChoiceBox;
    connect(row.list, &QComboBox::activated, this,
            [this, &row](int index) { commit(row, row.list->itemData(index).toString()); });
  } else {
    editor = row.text = new QLineEdit;
    connect(row.text, &QLineEdit::editingFinished, this, [this, &row] {
      if (!row.text->isModified()) return;
      row.text->setModified(false);
      commit(row, row.text->text());
    });
    if (isLive_) {
      connect(row.text, &QLineEdit::textEdited, this,
              [this, &row](const QString& text) { commit(row, text); });
    }
  }
  editor->setObjectName(row.field.name);
  editor->setAccessibleName(row.field.label);
  editor->setAccessibleDescription(row.field.help);
  editor->setToolTip(plainToolTip(row.field.help));
  editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  QLabel* label = makeParagraph(row.field.label);
  label->setToolTip(editor->toolTip());
  row.error = makeParagraph({}, "bad");
  const int line = grid_->rowCount();
  grid_->addWidget(label, line, 0);
  grid_->addWidget(editor, line, 1);
  addWide(row.error);
  row.error->hide();
  showValue(row);
}

void FieldForm::addHeading(const QString& text) {
  QLabel* heading = makeLabel(text.toUpper(), "heading");
  heading->setContentsMargins(0, rows_.empty() ? 0 : 10, 0, 0);
  addWide(heading);
}

void FieldForm::addWide(QWidget* widget) {
  grid_->addWidget(widget, grid_->rowCount(), 0, 1, 2);
}

void FieldForm::retire() {
  isRetired_ = true;
  for (QWidget* child : findChildren<QWidget*>()) child->setObjectName({});
  hide();
  deleteLater();
}

void FieldForm::refresh() {
  if (isRetired_) return;
  for (const auto& row : rows_) {
    if (row->text != nullptr && row->text->hasFocus() && row->text->isModified()) continue;
    if (isLive_ && !row->error->isHidden()) continue;
    row->error->hide();
    showValue(*row);
  }
}

bool FieldForm::hasRefusedValue() const {
  return std::ranges::any_of(rows_, [](const auto& row) { return !row->error->isHidden(); });
}

void FieldForm::commit(Row& row, const QString& value) {
  if (isRetired_) return;
  try {
    row.error->hide();
    row.field.write(value);
    refresh();
  } catch (const InputError& error) {
    row.error->setText(error.message());
    row.error->show();
    if (row.list != nullptr) showValue(row);
  }
}

void FieldForm::showValue(Row& row) const {
  const QString value = row.field.read();
  const QString placeholder = row.field.placeholder ? row.field.placeholder() : QString();
  if (row.text != nullptr) {
    row.text->setPlaceholderText(placeholder);
    if (row.text->text() == value) return;
    row.text->setText(value);
    row.text->setCursorPosition(0);
    return;
  }
  std::vector<Choice> choices = row.field.choices();
  if (std::ranges::count(choices, value, &Choice::value) == 0)
    choices.insert(choices.begin(), {value, value.isEmpty() ? placeholder : value});
  if (choices != row.choices) {
    row.choices = std::move(choices);
    row.list->clear();
    for (const Choice& choice : row.choices) row.list->addItem(choice.title, choice.value);
  }
  row.list->setCurrentIndex(row.list->findData(value));
}

}  // namespace weft
