#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QScrollArea>

#include "model/core/tr.h"
#include "views/inspector/requirement_forms.h"
#include "views/widgets/basics.h"

namespace weft {

/// The form of whatever is selected; with nothing selected, the requirements.
class Inspector : public Card {
 public:
  explicit Inspector(Document& document);
  /// Puts the cursor into the first of these fields that the form has.
  void focusField(const QStringList& names);

 private:
  void refresh();
  void showSubject(std::optional<Subject> subject);
  /// Leaves the selection, the search or the subject, whichever is in front.
  void goBack();
  [[nodiscard]] ItemForm formForSelection();
  [[nodiscard]] SettingsSource settingsSource();

  Document& document_;
  QLineEdit* search_;
  QLabel* legend_ = makeLabel(Tr::tr("Bold is yours"), "small");
  QCheckBox* everyVariant_;
  QPushButton* back_;
  QWidget* subjectLinks_;
  QVBoxLayout* content_ = nullptr;
  QScrollArea* scrolled_ = nullptr;
  std::optional<Subject> subject_;
  ItemForm requirements_;  ///< kept, since it is returned to often
  ItemForm shown_;
  QStringList shape_;  ///< what the shown form was built for
};

}  // namespace weft
