#include "views/inspector/item_forms.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/editing/item_edits.h"
#include "views/widgets/picker.h"
namespace weft {

ItemForm requirementsForm(const SettingsSource& source) {
  auto* form = new FieldForm;
  addTopics(*form,
            {SettingTopic::Cluster, SettingTopic::Fabric, SettingTopic::Traffic,
             SettingTopic::Placement, SettingTopic::Site, SettingTopic::Project},
            source);
  return {form, [] { return Tr::tr("Requirements"); }};
}

ItemForm foundSettingsForm(const SettingsSource& source, const QString& words) {
  const auto find = [&](bool readsHelp) {
    std::vector<const SettingSpec*> found = allSettings();
    std::erase_if(found, [&](const SettingSpec* spec) {
      const QString text = Tr::tr(spec->label) + ' ' + spec->key + ' ' + spec->choices.join(' ') +
                           ' ' + (readsHelp ? Tr::tr(spec->help) : QString());
      // Buying terms stay on the bill's page, where presentation mode hides them.
      return spec == &setting::discount || spec == &setting::margin || !hasEveryWord(text, words);
    });
    return found;
  };
  std::vector<const SettingSpec*> found = find(false);
  if (found.empty()) found = find(true);

  auto* form = new FieldForm;
  std::optional<SettingTopic> section;
  for (const SettingSpec* spec : found) {
    if (std::exchange(section, spec->topic) != spec->topic)
      form->addHeading(topicTitle(spec->topic));
    form->add(settingField(*spec, source));
  }
  if (found.empty()) form->addWide(makeParagraph(Tr::tr("Nothing matches.")));
  return {form, [] { return Tr::tr("Requirements"); }};
}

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
  const auto count = parseCount(text);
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
