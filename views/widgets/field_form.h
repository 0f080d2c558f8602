#pragma once

#include <QGridLayout>

#include "views/widgets/basics.h"

namespace weft {

struct Choice {
  QString value;
  QString title;

  bool operator==(const Choice&) const = default;
};

/// One row of a form. It holds no value of its own: it reads and writes text.
struct Field {
  QString name;  ///< the editor's object name
  QString label;
  QString help;
  std::function<QString()> read;
  std::function<void(const QString&)> write;     ///< throws InputError
  std::function<QString()> placeholder;          ///< shown while the value is empty
  std::function<std::vector<Choice>()> choices;  ///< makes it a list to choose from
};

/// Labelled editors. A refused value stays in its editor, with the reason below it.
class FieldForm : public QWidget {
 public:
  /// With `isLive`, a value is written at each keystroke, not only on Enter or on leaving.
  explicit FieldForm(bool isLive = false);

  void add(Field field);
  void addHeading(const QString& text);
  void addWide(QWidget* widget);
  /// Reads every field again, except one that is being typed in.
  void refresh();
  [[nodiscard]] bool hasRefusedValue() const;
  /// Deletes the form later, and reads and writes nothing until then: its subject may be gone.
  void retire();

 private:
  struct Row {
    Field field;
    QLineEdit* text = nullptr;
    ChoiceBox* list = nullptr;
    QLabel* error = nullptr;
    std::vector<Choice> choices;
  };

  void commit(Row& row, const QString& value);
  void showValue(Row& row) const;

  QGridLayout* grid_;
  bool isLive_;
  bool isRetired_ = false;
  std::vector<std::unique_ptr<Row>> rows_;
};

}  // namespace weft
