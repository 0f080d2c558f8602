#pragma once

#include <QAction>
#include <QMenu>
#include <QToolButton>

namespace weft {

class MainWindow;

/// The window's actions, as its bars show them.
struct Menus {
  QMenu* all = nullptr;  ///< File, Edit and the others
  QMenu* exports = nullptr;
  QMenu* overlay = nullptr;
  QList<QAction*> history;
  QList<QAction*> tools;
  QList<QAction*> networks;
};

/// Makes an action of every registered command and tool.
Menus makeMenus(MainWindow& window);

QToolButton* makeMenuButton(QMenu* menu);
QToolButton* makeActionButton(QAction* action);

}  // namespace weft
