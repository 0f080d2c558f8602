#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/shell/main_window.h"
#include "views/shell/new_design_dialog.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

const std::array<Extension<CommandSpec>, 6> fileCommands{{
    {{"new", QT_TRANSLATE_NOOP("Weft", "New…"), Menu::File, 0,
      [](Document&, QWidget* window) { askForNewDesign(window, shellOf(window).files()); },
      "Ctrl+N"}},
    {{"open", QT_TRANSLATE_NOOP("Weft", "Open…"), Menu::File, 10,
      [](Document&, QWidget* window) { shellOf(window).files().askToOpen(); }, "Ctrl+O"}},
    {{"welcome", QT_TRANSLATE_NOOP("Weft", "Examples and recent projects"), Menu::File, 20,
      [](Document&, QWidget* window) { shellOf(window).showWelcome(); }}},
    {{"save", QT_TRANSLATE_NOOP("Weft", "Save"), Menu::File, 100,
      [](Document&, QWidget* window) { shellOf(window).files().save(); }, "Ctrl+S"}},
    {{"saveAs", QT_TRANSLATE_NOOP("Weft", "Save as…"), Menu::File, 110,
      [](Document&, QWidget* window) { shellOf(window).files().saveAs(); }, "Ctrl+Shift+S"}},
    {{"quit", QT_TRANSLATE_NOOP("Weft", "Quit"), Menu::File, 9900,
      [](Document&, QWidget* window) { window->close(); }, "Ctrl+Q"}},
}};

}  // namespace
}  // namespace weft
