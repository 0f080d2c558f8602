#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <QWidget>

namespace weft {

struct Choice {
  QString value;
  QString title;

  bool operator==(const Choice&) const = default;
};

/// The user's own value is bold, and one that follows from others is grey.
enum class Emphasis { Plain, Own, Follows };

struct FieldStatus {
  bool isShown = true;
  Emphasis emphasis = Emphasis::Plain;
  QString note;    ///< stands below the field
  QString origin;  ///< heads its tooltip
};

enum class FieldShape {
  OneValue,
  TickBoxes,      ///< one for each choice; the value has commas between those ticked
  ExchangeRates,  ///< the choices are the currencies that lack a rate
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
  /// Opens a dialog in place of a list. The placeholder then names the value.
  std::function<std::optional<QString>(QWidget* parent)> pick;
  std::function<FieldStatus()> status;
  std::function<void()> reset;  ///< gives the user's own value back; throws InputError
  FieldShape shape = FieldShape::OneValue;
  bool needsRoom = false;  ///< its editor is wider, at the cost of its label
};

}  // namespace weft
