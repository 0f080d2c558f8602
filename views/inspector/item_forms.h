#pragma once

#include "views/document/document.h"
#include "views/widgets/setting_fields.h"

namespace weft {

/// The inspector's content for one kind of selection. Each edits all the items that it is given.
struct ItemForm {
  FieldForm* fields = nullptr;
  std::function<QString()> title;
  std::function<void()> refreshExtras;  ///< may be empty
};

ItemForm groupForm(Document& document, const std::vector<ItemId>& groups);
ItemForm bundleForm(Document& document, const std::vector<ItemId>& bundles);
ItemForm noteForm(Document& document, const ItemId& note);

/// The value that all items share, or nothing where they differ.
QString sharedValue(const std::vector<ItemId>& ids,
                    const std::function<QString(const ItemId&)>& read);
QString mixedPlaceholder();
/// Throws InputError.
int typedCount(const QString& text, int most);
QPushButton* makeUnpinButton(Document& document, const std::vector<ItemId>& ids);

}  // namespace weft
