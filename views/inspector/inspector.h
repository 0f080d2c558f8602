#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "views/inspector/item_forms.h"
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
  [[nodiscard]] ItemForm formForSelection();
  [[nodiscard]] SettingsSource settingsSource();

  Document& document_;
  QLineEdit* search_;
  QCheckBox* everyVariant_;
  QVBoxLayout* content_;
  ItemForm requirements_;  ///< kept, since it is long to build and is returned to often
  ItemForm shown_;
  QStringList shape_;  ///< what the shown form was built for
};

}  // namespace weft
