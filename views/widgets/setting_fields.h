#pragma once

#include "views/document/document.h"
#include "views/widgets/field_form.h"

namespace weft {

/// Where a form's settings live.
struct SettingsSource {
  std::function<const Scenario&()> scenario;
  std::function<void(const SettingSpec&, const QString&)> write;  ///< throws InputError

  /// Each change is one step of the document's history.
  static SettingsSource of(Document& document);
};

Field settingField(const SettingSpec& spec, const SettingsSource& source);
/// A heading and all settings of each section.
void addTopics(FieldForm& form, std::initializer_list<SettingTopic> sections,
               const SettingsSource& source);
std::vector<Choice> partChoices(const Catalog& catalog, PartKind kind);

}  // namespace weft
