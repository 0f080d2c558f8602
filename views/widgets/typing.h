#pragma once

#include <QWidget>

namespace weft {

/// Takes what is being typed in this widget's window as if it were finished. For whatever acts
/// on the project without taking the focus: a shortcut, a menu, a variant's pill.
void finishTyping(const QWidget& inWindow);

}  // namespace weft
