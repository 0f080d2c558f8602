#include "views/inspector/inspector.h"

#include <QScrollBar>

#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "views/widgets/card_title.h"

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
      everyVariant_(new QCheckBox(Tr::tr("All variants"))),
      back_(makeButton(
          "‹", [this] { goBack(); }, "back")),
      subjectLinks_(makeSubjectLinks([this](const Subject& subject) { showSubject(subject); })),
      requirements_(requirementsForm(settingsSource())),
      shown_(requirements_) {
  setObjectName("inspector");
  auto* holder = new QWidget;
  content_ = new QVBoxLayout(holder);
  content_->setContentsMargins(0, 0, 4, 0);
  content_->addWidget(requirements_.fields);
  content_->addStretch();
  body()->setContentsMargins(12, 10, 5, 8);
  search_->setObjectName("settingSearch");
  search_->setPlaceholderText(Tr::tr("Find a setting…"));
  search_->setAccessibleName(search_->placeholderText());
  search_->setClearButtonEnabled(true);
  setLook(search_, "search");
  connect(search_, &QLineEdit::textChanged, this, &Inspector::refresh);
  everyVariant_->setObjectName("everyVariant");
  everyVariant_->setToolTip(Tr::tr("Change every variant"));
  back_->setObjectName("backToRequirements");
  back_->setAccessibleName(Tr::tr("Back to Requirements"));
  back_->setToolTip(back_->accessibleName());
  auto* top = new QHBoxLayout;
  top->setContentsMargins(0, 0, 6, 0);
  top->setSpacing(6);
  top->addWidget(back_, 0, Qt::AlignLeft);
  top->addWidget(search_, 1);
  top->addWidget(everyVariant_);
  scrolled_ = static_cast<QScrollArea*>(makeScrolling(holder));
  subjectLinks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  body()->setSpacing(6);
  putBesideTitle(*this, legend_);
  legend_->setObjectName("legend");
  legend_->setToolTip(Tr::tr("Bold is yours; grey follows from it."));
  body()->addLayout(top);
  body()->addWidget(scrolled_);
  body()->addWidget(subjectLinks_);
  for (const auto signal : {&Document::changed, &Document::selectionChanged,
                            &Document::resultsChanged, &Document::viewChanged})
    connect(&document, signal, this, &Inspector::refresh);
  connect(&document, &Document::wasReset, this, [this] { showSubject({}); });
  refresh();
}

void Inspector::focusField(const QStringList& names) {
  for (const QString& name : names) {
    auto* editor = shown_.fields->findChild<QLineEdit*>(name);
    if (editor == nullptr) continue;
    editor->setFocus();
    scrolled_->ensureWidgetVisible(editor);
    editor->selectAll();
    return;
  }
}

void Inspector::showSubject(std::optional<Subject> subject) {
  subject_ = std::move(subject);
  search_->clear();
  refresh();
}

void Inspector::goBack() {
  if (!document_.selection().items.empty()) return document_.select({});
  if (!search_->text().isEmpty()) return search_->clear();
  showSubject({});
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
  if (!words.isEmpty()) return foundSettingsForm(document_, settingsSource(), words);
  return subject_ ? subjectForm(document_, settingsSource(), *subject_) : requirements_;
}

void Inspector::refresh() {
  const QStringList shape = shapeOf(document_)
                            << search_->text() << (subject_ ? subject_->name : "");
  if (shape != shape_) {
    scrolled_->verticalScrollBar()->setValue(0);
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
  subjectLinks_->setVisible(!search_->isHidden());
  back_->setText(search_->isHidden() ? "‹ " + Tr::tr("Requirements") : "‹");
  back_->setVisible(search_->isHidden() || subject_.has_value());
  legend_->setVisible(shown_.fields == requirements_.fields);
  setTitle(shown_.title());
  shown_.fields->refresh();
  if (shown_.refreshExtras) shown_.refreshExtras();
}

}  // namespace weft
