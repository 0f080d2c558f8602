#pragma once

#include <memory>

#include "views/widgets/field.h"

namespace weft {

/// The widget that shows and takes one Field.
class FieldEditor {
 public:
  FieldEditor() = default;
  FieldEditor(const FieldEditor&) = delete;
  FieldEditor& operator=(const FieldEditor&) = delete;
  virtual ~FieldEditor() = default;

  virtual QWidget* widget() = 0;
  /// With `hasReset`, it leaves resetButtonWidth free at its top right.
  virtual void display(const Field& field, Emphasis emphasis, bool hasReset) = 0;
  [[nodiscard]] virtual bool isBeingTyped() const { return false; }
  /// Whether a refused value stays in it, to be corrected.
  [[nodiscard]] virtual bool keepsRefusedValue() const { return false; }

  /// Takes what gives the value, so that it may refuse by throwing InputError.
  std::function<void(const std::function<QString()>& value)> commit;
};

inline constexpr int resetButtonWidth = 20;

/// With `isLive`, a line commits at each keystroke. The field must outlive the editor.
std::unique_ptr<FieldEditor> makeEditor(const Field& field, bool isLive);
std::unique_ptr<FieldEditor> makeTickBoxes(const Field& field);
std::unique_ptr<FieldEditor> makeRateTable(const Field& field);

/// A small cross that stays at the editor's top right.
QWidget* makeResetButton(QWidget* editor, const Field& field, std::function<void()> action);

void setEmphasis(QWidget* widget, Emphasis emphasis);

}  // namespace weft
