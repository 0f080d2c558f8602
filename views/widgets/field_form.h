#pragma once

#include <QGridLayout>

#include "views/widgets/basics.h"
#include "views/widgets/field.h"

namespace weft {

/// Labelled editors. A refused value stays in its editor, with the reason below it.
class FieldForm : public QWidget {
 public:
  /// With `isLive`, a value is written at each keystroke, not only on Enter or on leaving.
  explicit FieldForm(bool isLive = false);
  ~FieldForm() override;

  void add(Field field);
  /// It hides when all the fields below it do.
  void addHeading(const QString& text);
  void addWide(QWidget* widget);
  /// Reads every field again, except one that is being typed in.
  void refresh();
  [[nodiscard]] bool hasRefusedValue() const;
  /// Deletes the form later, and reads and writes nothing until then: its subject may be gone.
  void retire();

 private:
  struct Row;

  void change(Row& row, const std::function<void()>& write);
  void showValue(Row& row);
  void showRemark(Row& row, const QString& text, const char* look);
  void hideEmptyHeadings();

  QGridLayout* grid_;
  int lines_ = 0;
  bool isLive_;
  bool isRetired_ = false;
  std::vector<std::unique_ptr<Row>> rows_;
  QLabel* lastHeading_ = nullptr;
};

}  // namespace weft
