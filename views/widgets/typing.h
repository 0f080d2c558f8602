#pragma once

#include <QWidget>

namespace weft {

/// An editor without QLineEdit's signal, which stores its text at a pause in typing.
class StoresLater {
 public:
  virtual ~StoresLater() = default;
  virtual void storeNow() = 0;
};

/// Takes what is being typed in this widget's window as if it were finished. For whatever acts
/// on the project without taking the focus: a shortcut, a menu, a variant's pill.
void finishTyping(const QWidget& inWindow);

}  // namespace weft
