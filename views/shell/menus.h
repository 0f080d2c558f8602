#pragma once

#include "views/shell/main_window.h"

namespace weft {

/// Makes an action of every registered command and tool.
void addMenusAndToolBar(MainWindow& window);

/// The window that a CommandSpec is run in.
inline MainWindow& shellOf(QWidget* window) {
  return static_cast<MainWindow&>(*window);
}

}  // namespace weft
