#pragma once

#include "model/core/settings/setting.h"

/// How Requirements orders the settings: a few at first, and the rest by subject.
namespace weft {

/// What an architect asks first.
std::vector<const SettingSpec*> firstRequirements();
/// The setting's label, or the architect's word for it among the first requirements.
QString requirementLabel(const SettingSpec& spec);

struct Subject {
  QString name;
  QString title;
  std::vector<SettingTopic> topics;
};

/// Every topic but the quote's, which has a page of its own. The most wanted come first.
std::vector<Subject> settingSubjects();

/// Those whose name has all the words or, failing that, whose help has them.
std::vector<const SettingSpec*> searchSettings(const QString& query);

}  // namespace weft
