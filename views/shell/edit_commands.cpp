#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QUndoView>

#include "model/core/tr.h"
#include "model/editing/clipboard.h"
#include "model/editing/drawing.h"
#include "views/document/extensions.h"
#include "views/shell/main_window.h"

namespace weft {
namespace {

constexpr auto clipboardType = "application/x-weft-items";

bool hasSelection(const Document& document) {
  return !document.selection().items.empty();
}

void copySelection(Document& document, QWidget* /*window*/) {
  auto* data = new QMimeData;
  data->setData(clipboardType, copyItems(document.scenario(), document.selection().items));
  QGuiApplication::clipboard()->setMimeData(data);
}

void deleteSelection(Document& document, QWidget* /*window*/) {
  document.edit(Tr::tr("Delete"),
                [&](Scenario& scenario) { removeItems(scenario, document.selection().items); });
}

void insertCopy(Document& document, const QString& title, const QByteArray& copied) {
  Selection added;
  document.edit(title, [&](Scenario& scenario) { added.items = pasteItems(scenario, copied); });
  document.select(added);
  emit document.revealRequested();
}

void pasteClipboard(Document& document, QWidget* /*window*/) {
  const QMimeData* data = QGuiApplication::clipboard()->mimeData();
  if (data == nullptr || !data->hasFormat(clipboardType))
    throw InputError(Tr::tr("There is nothing to paste. Copy a group or a note first."));
  insertCopy(document, Tr::tr("Paste"), data->data(clipboardType));
}

void selectEverything(Document& document, QWidget* window) {
  Selection all;
  for (const PlacedGroup& placed : shellOf(window).canvas().arrangement().groups) {
    if (!placed.cells.empty()) all.items.push_back(placed.group.id);
  }
  for (const auto& [id, note] : document.scenario().layout.notes) all.items.push_back(id);
  document.select(all);
}

void showHistory(Document& document, QWidget* window) {
  auto* dialog = new QDialog(window);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Tr::tr("History"));
  auto* steps = new QUndoView(&document.history());
  steps->setAccessibleName(Tr::tr("History"));
  steps->setEmptyLabel(Tr::tr("As it was opened"));
  (new QVBoxLayout(dialog))->addWidget(steps);
  dialog->resize(300, 380);
  dialog->show();
}

const std::array<Extension<CommandSpec>, 8> editCommands{{
    {{"history", QT_TRANSLATE_NOOP("Weft", "History…"), Menu::Edit, 0, showHistory}},
    {{"cut", QT_TRANSLATE_NOOP("Weft", "Cut"), Menu::Edit, 100,
      [](Document& document, QWidget* window) {
        copySelection(document, window);
        deleteSelection(document, window);
      },
      "Ctrl+X", hasSelection}},
    {{"copy", QT_TRANSLATE_NOOP("Weft", "Copy"), Menu::Edit, 110, copySelection, "Ctrl+C",
      hasSelection}},
    {{"paste", QT_TRANSLATE_NOOP("Weft", "Paste"), Menu::Edit, 120, pasteClipboard, "Ctrl+V"}},
    {{"duplicate", QT_TRANSLATE_NOOP("Weft", "Duplicate"), Menu::Edit, 130,
      [](Document& document, QWidget*) {
        insertCopy(document, Tr::tr("Duplicate"),
                   copyItems(document.scenario(), document.selection().items));
      },
      "Ctrl+D", hasSelection}},
    {{"delete", QT_TRANSLATE_NOOP("Weft", "Delete"), Menu::Edit, 140, deleteSelection,
      "Del; Backspace", hasSelection}},
    {{"rename", QT_TRANSLATE_NOOP("Weft", "Rename"), Menu::Edit, 150,
      [](Document&, QWidget* window) {
        shellOf(window).inspector().focusField({"name", "note"});
      },
      "F2",
      [](const Document& document) {
        const std::vector<ItemId>& items = document.selection().items;
        return items.size() == 1 && document.design().bundle(items.front()) == nullptr;
      }}},
    {{"selectAll", QT_TRANSLATE_NOOP("Weft", "Select all"), Menu::Edit, 200, selectEverything,
      "Ctrl+A"}},
}};

}  // namespace
}  // namespace weft
