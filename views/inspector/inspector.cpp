#include "views/inspector/inspector.h"

#include <QLineEdit>

namespace weft {
namespace {

/// A form is built again only when this changes, so that typing in it is never interrupted.
QStringList shapeOf(const Document& document) {
  QStringList shape;
  for (const ItemId& id : document.selection().items) {
    shape << id.text;
    if (const Group* group = document.design().group(id))
      shape << group->block.text << nameOf(group->network)
            << QString::number(document.design().bundles.size());
  }
  return shape;
}

}  // namespace

Inspector::Inspector(Document& document)
    : document_(document), requirements_(requirementsForm(document)), shown_(requirements_) {
  setObjectName("inspector");
  auto* holder = new QWidget;
  content_ = new QVBoxLayout(holder);
  content_->setContentsMargins(0, 0, 6, 0);
  content_->addWidget(requirements_.fields);
  content_->addStretch();
  body()->setContentsMargins(12, 10, 5, 10);
  body()->addWidget(makeScrolling(holder));
  for (const auto signal :
       {&Document::changed, &Document::selectionChanged, &Document::figuresChanged})
    connect(&document, signal, this, &Inspector::refresh);
  refresh();
}

void Inspector::focusField(const QStringList& names) {
  for (const QString& name : names) {
    auto* editor = shown_.fields->findChild<QLineEdit*>(name);
    if (editor == nullptr) continue;
    editor->setFocus();
    editor->selectAll();
    return;
  }
}

ItemForm Inspector::formForSelection() {
  std::vector<ItemId> groups;
  std::vector<ItemId> bundles;
  const std::vector<ItemId>& items = document_.selection().items;
  for (const ItemId& id : items) {
    if (document_.design().group(id) != nullptr) groups.push_back(id);
    if (document_.design().bundle(id) != nullptr) bundles.push_back(id);
  }
  if (!groups.empty()) return groupForm(document_, groups);
  if (!bundles.empty()) return bundleForm(document_, bundles);
  const bool isNote = !items.empty() && document_.scenario().layout.notes.contains(items.front());
  return isNote ? noteForm(document_, items.front()) : requirements_;
}

void Inspector::refresh() {
  if (const QStringList shape = shapeOf(document_); shape != shape_) {
    shape_ = shape;
    FieldForm* earlier = shown_.fields;
    shown_ = formForSelection();
    if (earlier != requirements_.fields) earlier->retire();
    requirements_.fields->setVisible(shown_.fields == requirements_.fields);
    if (shown_.fields != requirements_.fields) {
      content_->insertWidget(0, shown_.fields);
      shown_.fields->show();
    }
  }
  setTitle(shown_.title());
  shown_.fields->refresh();
  if (shown_.refreshExtras) shown_.refreshExtras();
}

}  // namespace weft
