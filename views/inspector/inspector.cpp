#include "views/inspector/inspector.h"

#include "model/core/tr.h"
#include "model/editing/variants.h"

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
    : document_(document),
      search_(new QLineEdit),
      everyVariant_(new QCheckBox(Tr::tr("Change every variant"))),
      requirements_(requirementsForm(settingsSource())),
      shown_(requirements_) {
  setObjectName("inspector");
  auto* holder = new QWidget;
  content_ = new QVBoxLayout(holder);
  content_->setContentsMargins(0, 0, 6, 0);
  content_->addWidget(requirements_.fields);
  content_->addStretch();
  body()->setContentsMargins(12, 10, 5, 10);
  search_->setObjectName("settingSearch");
  search_->setPlaceholderText(Tr::tr("Find a setting…"));
  search_->setAccessibleName(search_->placeholderText());
  search_->setClearButtonEnabled(true);
  setLook(search_, "search");
  connect(search_, &QLineEdit::textChanged, this, &Inspector::refresh);
  everyVariant_->setObjectName("everyVariant");
  body()->addWidget(search_);
  body()->addWidget(everyVariant_);
  body()->addWidget(makeScrolling(holder));
  for (const auto signal :
       {&Document::changed, &Document::selectionChanged, &Document::resultsChanged})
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

SettingsSource Inspector::settingsSource() {
  SettingsSource source = SettingsSource::of(document_);
  source.write = [this, toShown = source.write](const SettingSpec& spec, const QString& value) {
    if (!everyVariant_->isChecked()) return toShown(spec, value);
    QStringList lost;
    document_.editProject(Tr::tr("Change %1").arg(Tr::tr(spec.label)),
                          [&](Project& project, int& /*shown*/) {
                            lost = applyToEveryVariant(project, {{spec.key, value}});
                          });
    if (!lost.isEmpty()) emit document_.notice(lost.join(' '), false);
  };
  return source;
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
  if (isNote) return noteForm(document_, items.front());
  const QString words = search_->text().trimmed();
  return words.isEmpty() ? requirements_ : foundSettingsForm(settingsSource(), words);
}

void Inspector::refresh() {
  if (const QStringList shape = shapeOf(document_) << search_->text(); shape != shape_) {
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
  search_->setVisible(document_.selection().items.empty());
  everyVariant_->setVisible(!search_->isHidden() && document_.project().variants.size() > 1);
  setTitle(shown_.title());
  shown_.fields->refresh();
  if (shown_.refreshExtras) shown_.refreshExtras();
}

}  // namespace weft
