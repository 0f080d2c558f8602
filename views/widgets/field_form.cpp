#include "views/widgets/field_form.h"

#include <map>

#include "model/core/error.h"
#include "views/widgets/field_editors.h"

namespace weft {

struct FieldForm::Row {
  Field field;
  std::unique_ptr<FieldEditor> editor;
  QLabel* label = nullptr;
  QLabel* heading = nullptr;
  int remarkLine = 0;
  // These two are made when first needed, as most rows never need them.
  QLabel* remark = nullptr;
  QWidget* reset = nullptr;
  bool isShown = true;
  bool isRefused = false;
};

FieldForm::FieldForm(bool isLive) : grid_(new QGridLayout(this)), isLive_(isLive) {
  grid_->setContentsMargins(0, 0, 0, 0);
  grid_->setHorizontalSpacing(6);
  grid_->setVerticalSpacing(4);
  // The middle column goes to the label, or to an editor that needs the room.
  grid_->setColumnStretch(0, 4);
  grid_->setColumnStretch(1, 2);
  grid_->setColumnStretch(2, 9);
  grid_->setColumnMinimumWidth(0, 72);
  grid_->setColumnMinimumWidth(1, 28);
  grid_->setAlignment(Qt::AlignTop);
}

/// An editor that loses the focus as it goes must not write through a row that has gone.
FieldForm::~FieldForm() {
  isRetired_ = true;
  for (const auto& row : rows_) delete row->editor->widget();
}

void FieldForm::add(Field field) {
  Row& row = *rows_.emplace_back(std::make_unique<Row>());
  row.field = std::move(field);
  row.heading = lastHeading_;
  row.editor = makeEditor(row.field, isLive_);
  row.editor->commit = [this, &row](const std::function<QString()>& value) {
    change(row, [&] { row.field.write(value()); });
  };
  QWidget* editor = row.editor->widget();
  editor->setObjectName(row.field.name);
  editor->setAccessibleName(row.field.label);
  editor->setAccessibleDescription(row.field.help);
  editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  row.label = makeParagraph(row.field.label);
  row.label->setToolTip(plainToolTip(row.field.help));
  if (row.field.shape == FieldShape::ExchangeRates) {
    addWide(row.label);
    addWide(editor);
  } else {
    if (row.field.shape == FieldShape::TickBoxes) {
      row.label->setAlignment(Qt::AlignTop);
      row.label->setContentsMargins(0, 5, 0, 0);
    }
    const int labelColumns = row.field.needsRoom ? 1 : 2;
    grid_->addWidget(row.label, lines_, 0, 1, labelColumns);
    grid_->addWidget(editor, lines_++, labelColumns, 1, 3 - labelColumns);
  }
  row.remarkLine = lines_++;
  showValue(row);
  if (row.heading != nullptr && row.field.status) hideEmptyHeadings();
}

void FieldForm::addHeading(const QString& text) {
  lastHeading_ = makeLabel(text.toUpper(), "heading");
  lastHeading_->setContentsMargins(0, rows_.empty() ? 0 : 10, 0, 0);
  addWide(lastHeading_);
}

void FieldForm::addWide(QWidget* widget) {
  grid_->addWidget(widget, lines_++, 0, 1, 3);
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
    if (!row->editor->isBeingTyped() && !(isLive_ && row->isRefused)) showValue(*row);
  }
  hideEmptyHeadings();
}

bool FieldForm::hasRefusedValue() const {
  return std::ranges::any_of(rows_, [](const auto& row) { return row->isRefused; });
}

void FieldForm::change(Row& row, const std::function<void()>& write) {
  if (isRetired_) return;
  try {
    if (std::exchange(row.isRefused, false)) showRemark(row, {}, "small");
    write();
    refresh();
  } catch (const InputError& error) {
    if (!row.editor->keepsRefusedValue()) showValue(row);
    // A list has gone back to its value, so there is nothing in it to correct.
    row.isRefused = row.editor->keepsRefusedValue();
    showRemark(row, error.message(), "bad");
  }
}

void FieldForm::showValue(Row& row) {
  const FieldStatus status = row.field.status ? row.field.status() : FieldStatus();
  QWidget* editor = row.editor->widget();
  row.isRefused = false;
  if (std::exchange(row.isShown, status.isShown) != status.isShown) {
    row.label->setVisible(status.isShown);
    editor->setVisible(status.isShown);
  }
  showRemark(row, status.isShown ? status.note : QString(), "small");
  if (!status.isShown) return;
  const bool hasReset = row.field.reset && status.emphasis == Emphasis::Own;
  if (hasReset && row.reset == nullptr) {
    row.reset = makeResetButton(editor, row.field, [this, &row] {
      change(row, [&] {
        row.field.reset();
        if (!isRetired_) showValue(row);
      });
    });
  }
  if (row.reset != nullptr) row.reset->setVisible(hasReset);
  editor->setToolTip(plainToolTip((status.origin + '\n' + row.field.help).trimmed()));
  row.editor->display(row.field, status.emphasis, hasReset);
}

void FieldForm::showRemark(Row& row, const QString& text, const char* look) {
  if (row.remark == nullptr) {
    if (text.isEmpty()) return;
    row.remark = makeParagraph({}, look);
    row.remark->setObjectName("remark-" + row.field.name);
    grid_->addWidget(row.remark, row.remarkLine, 0, 1, 3);
  }
  setLook(row.remark, look);
  row.remark->setText(text);
  row.remark->setVisible(!text.isEmpty());
}

void FieldForm::hideEmptyHeadings() {
  std::map<QLabel*, bool> hasShownRow;
  for (const auto& row : rows_) {
    if (row->heading != nullptr) hasShownRow[row->heading] |= row->isShown;
  }
  for (const auto& [heading, isShown] : hasShownRow) heading->setVisible(isShown);
}

}  // namespace weft
