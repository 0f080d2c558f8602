#pragma once

#include "views/document/document.h"
#include "views/results/requirements/settings_in_force.h"
#include "views/widgets/field_form.h"

namespace weft {

/// Where a form's settings live.
struct SettingsSource {
  std::function<const Scenario&()> scenario;
  std::function<void(const SettingSpec&, const QString&)> write;  ///< throws InputError
  std::function<Evaluation()> results;                            ///< those that have arrived

  /// Each change is one step of the document's history.
  static SettingsSource of(Document& document);

  [[nodiscard]] InForce inForceOf(const SettingSpec& spec) const;
  [[nodiscard]] const QMap<QString, QString>& ofBlueprint() const;

  /// A blueprint is read from its file, so once for all fields and not for each.
  struct Followed {
    Settings settings;
    QMap<QString, QString> brought;
  };
  std::shared_ptr<Followed> followed = std::make_shared<Followed>();
};

/// It shows the value in force and whose it is, and hides where the setting does not apply.
Field settingField(const SettingSpec& spec, const SettingsSource& source);
/// A heading and all settings of each section.
void addTopics(FieldForm& form, std::initializer_list<SettingTopic> sections,
               const SettingsSource& source);

}  // namespace weft
