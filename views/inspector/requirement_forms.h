#pragma once

#include "views/inspector/item_forms.h"
#include "views/results/requirements/subjects.h"

/// The pages of Requirements. The document says whether buying terms may be shown.
namespace weft {

/// What an architect asks first.
ItemForm requirementsForm(const SettingsSource& source);
ItemForm subjectForm(const Document& document, const SettingsSource& source,
                     const Subject& subject);
/// It also says why a setting that matches is not offered.
ItemForm foundSettingsForm(const Document& document, const SettingsSource& source,
                           const QString& words);

/// A line of links to the subjects. Those that it has no room for are in a menu at its end.
QWidget* makeSubjectLinks(const std::function<void(const Subject&)>& open);

}  // namespace weft
