#include "model/core/tr.h"
#include "model/io/writers/design_file.h"
#include "views/document/extensions.h"
#include "views/shell/main_window.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

void openDesignJson(QWidget* window, const QString& path) {
  if (!path.isEmpty()) shellOf(window).files().openDesignJson(path);
}

const Extension<CommandSpec> restoreCommand(CommandSpec{
    "restore", QT_TRANSLATE_NOOP("Weft", "Open a design from JSON…"), Menu::File, 190,
    [](Document& /*unused*/, QWidget* window) {
      openDesignJson(window, askOpenPath(window, Tr::tr("Open a design from JSON"),
                                         Tr::tr("The whole design as JSON") + " (*.json)"));
    }});

const Extension<DropSpec> designJsonDrop(DropSpec{
    10, [](Document& /*unused*/, QWidget* window, const QString& path) {
      const bool isDesign = isDesignJson(path);
      if (isDesign) openDesignJson(window, path);
      return isDesign;
    }});

}  // namespace
}  // namespace weft
