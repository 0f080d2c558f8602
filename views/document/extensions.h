#pragma once

#include <QKeySequence>
#include <QWidget>

#include "views/document/document.h"

/// How a feature joins the window: its own file defines one of these, as a constant. Titles are
/// untranslated, so they take QT_TRANSLATE_NOOP("Weft", …).
namespace weft {

/// An entry in the list of pages. It is made when first shown.
struct PageSpec {
  const char* name;  ///< the page's object name, and that of its icon in resources/style/icons
  const char* title;
  int position;  ///< the hundreds give the group: Design, Performance, Cost, Decide, Installed
  QWidget* (*make)(Document&);
};

enum class Menu { File, Export, Edit, Design, Simulate, View, Help };

/// An entry in a menu and in the command palette. An InputError from `run` is shown to the user.
struct CommandSpec {
  const char* name;  ///< the action's object name
  const char* title;
  Menu menu;
  int position;  ///< a separator stands between the hundreds
  void (*run)(Document&, QWidget* window);
  const char* shortcut = "";  ///< several are separated by "; "
  bool (*isEnabled)(const Document&) = nullptr;
  bool (*isChecked)(const Document&) = nullptr;
};

/// Opens a file that was dropped on the window, and returns true, or leaves it to the others.
struct DropSpec {
  int position;
  bool (*open)(Document&, QWidget* window, const QString& path);
};

template <class Spec>
struct Extension {
  Extension(Spec spec) {
    all().insert(std::ranges::upper_bound(all(), spec.position, {}, &Spec::position), spec);
  }
  static std::vector<Spec>& all() {
    static std::vector<Spec> specs;
    return specs;
  }
};

}  // namespace weft
