#include <QPushButton>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "views/document/extensions.h"
#include "views/widgets/dialogs.h"

namespace weft {
namespace {

void askToRenameVariant(Document& document, QWidget* window) {
  askText(window, Tr::tr("Rename the variant"), Tr::tr("Name"),
          document.project().variants[document.variant()].name, [&](const QString& name) {
            document.editProject(
                Tr::tr("Rename the variant"),
                [&](Project& project, const int& shown) { renameVariant(project, shown, name); });
          });
}

bool hasSeveralVariants(const Document& document) {
  return document.project().variants.size() > 1;
}

const std::array<Extension<CommandSpec>, 5> variantCommands{{
    {{"whatIf", QT_TRANSLATE_NOOP("Weft", "What if…"), Menu::Design, 300,
      [](Document&, QWidget* window) {
        window->findChild<QPushButton*>("whatIfButton")->showMenu();
      },
      "Ctrl+T"}},
    {{"nextVariant", QT_TRANSLATE_NOOP("Weft", "Show the next variant"), Menu::Design, 310,
      [](Document& document, QWidget*) {
        document.showVariant((document.variant() + 1) % countOf(document.project().variants));
      },
      "Ctrl+]", hasSeveralVariants}},
    {{"renameVariant", QT_TRANSLATE_NOOP("Weft", "Rename the variant…"), Menu::Design, 320,
      askToRenameVariant}},
    {{"makeBaseline", QT_TRANSLATE_NOOP("Weft", "Make this variant the baseline"), Menu::Design,
      330,
      [](Document& document, QWidget*) {
        document.editProject(Tr::tr("Change the baseline"),
                             [](Project& project, const int& shown) { project.baseline = shown; });
      },
      "",
      [](const Document& document) { return document.variant() != document.project().baseline; }}},
    {{"deleteVariant", QT_TRANSLATE_NOOP("Weft", "Delete the variant"), Menu::Design, 340,
      [](Document& document, QWidget*) {
        document.editProject(Tr::tr("Delete the variant"), [](Project& project, int& shown) {
          removeVariant(project, shown);
          shown = project.baseline;
        });
      },
      "", hasSeveralVariants}},
}};

}  // namespace
}  // namespace weft
