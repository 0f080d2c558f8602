#include "views/inspector/item_forms.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/core/typed_numbers.h"
#include "model/editing/item_edits.h"

namespace weft {

ItemForm noteForm(Document& document, const ItemId& note) {
  auto* form = new FieldForm;
  form->add({.name = "note",
             .label = Tr::tr("Text"),
             .help = Tr::tr("A remark that stays on the canvas."),
             .read = [&document, note] { return document.scenario().layout.notes.at(note).text; },
             .write =
                 [&document, note](const QString& text) {
                   if (text.trimmed().isEmpty())
                     throw InputError(Tr::tr("A note needs some text."));
                   document.edit(Tr::tr("Edit a note"), [&](Scenario& scenario) {
                     if (scenario.layout.notes.contains(note))
                       scenario.layout.notes[note].text = text;
                   });
                 }});
  return {form, [] { return Tr::tr("Note"); }};
}

QString sharedValue(const std::vector<ItemId>& ids,
                    const std::function<QString(const ItemId&)>& read) {
  const QString first = read(ids.front());
  return std::ranges::all_of(ids, [&](const ItemId& id) { return read(id) == first; }) ? first
                                                                                       : QString();
}

QString mixedPlaceholder() {
  return Tr::tr("Several");
}

int typedCount(const QString& text, int most) {
  const auto count = parseCount(plainNumbers(text, Fractions::Unlikely));
  if (!count || *count < 1 || *count > most || *count != std::floor(*count))
    throw InputError(
        Tr::tr("\"%1\" is not a whole number from 1 to %2.").arg(text, formatCount(most)));
  return static_cast<int>(*count);
}

QPushButton* makeUnpinButton(Document& document, const std::vector<ItemId>& ids) {
  QPushButton* button = makeButton(Tr::tr("Size automatically again"), [&document, ids] {
    document.tryEdit(Tr::tr("Size automatically"), [&](Scenario& scenario) {
      for (const ItemId& id : ids) unpin(scenario, id);
    });
  });
  button->setToolTip(Tr::tr("This was edited by hand, so it no longer follows the requirements."));
  return button;
}

}  // namespace weft
