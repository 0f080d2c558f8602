#include "views/shell/top_bar.h"

#include <QToolButton>

#include "model/core/format.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "views/style/icons.h"

namespace weft {
namespace {

QString sizeOfDesign(const Document& document) {
  const Inventory* inventory = document.inventory();
  if (inventory == nullptr || inventory->fabric.devices.empty()) return {};
  const Counts& counts = inventory->counts;
  return Tr::tr("GPUs: %1 · fabric switches: %2 · links: %3")
      .arg(formatCount(counts.gpus), formatCount(counts.leaves + counts.spines + counts.cores),
           formatCount(counts.serverLinks + counts.leafSpineLinks + counts.spineCoreLinks));
}

}  // namespace

TopBar::TopBar(Document& document, const Menus& menus)
    : document_(document),
      name_(new ElidedLabel("project")),
      unsaved_(makeLabel("•", "muted")),
      variants_(new VariantBar(document)),
      present_(makeButton(
          {}, [this] { window()->findChild<QAction*>("present")->trigger(); }, "quiet")) {
  setLook(this, "bar");
  setFixedHeight(42);
  QToolButton* menu = makeMenuButton(menus.all);
  menu->setObjectName("menuButton");
  menu->setIcon(iconNamed("menu"));
  menu->setAccessibleName(Tr::tr("Menu"));
  menu->setToolTip(Tr::tr("File, Edit and the other menus (F10)"));
  menu->setShortcut(Qt::Key_F10);
  menu_ = menu;
  name_->setObjectName("projectName");
  unsaved_->setToolTip(Tr::tr("Unsaved changes"));
  unsaved_->setFixedWidth(8);
  present_->setObjectName("presentButton");
  present_->setFocusPolicy(Qt::TabFocus);
  QToolButton* handOver = makeMenuButton(menus.exports);
  handOver->setObjectName("handOver");
  handOver->setText(Tr::tr("Hand over"));
  setLook(handOver, "primary");

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(7, 0, 8, 0);
  row->setSpacing(6);
  row->addWidget(menu);
  row->addWidget(name_);
  row->addWidget(unsaved_);
  row->addWidget(variants_, 1);
  row->addStretch();
  for (QAction* step : menus.history)
    row->addWidget(forEditing_.emplace_back(makeActionButton(step)));
  row->addWidget(present_);
  row->addWidget(forEditing_.emplace_back(handOver));
  for (QWidget* button : std::initializer_list<QWidget*>{present_, handOver})
    button->setFixedHeight(30);

  for (const auto signal : {&Document::changed, &Document::resultsChanged, &Document::viewChanged})
    connect(&document, signal, this, &TopBar::refresh);
  connect(&document.history(), &QUndoStack::cleanChanged, this, &TopBar::refresh);
  refresh();
}

void TopBar::showProject(bool isShown) {
  hasProject_ = isShown;
  refresh();
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
  constexpr int roomOfTheRest = 1150;
  name_->setMaximumWidth(std::max(220, width() - roomOfTheRest));
}

void TopBar::refresh() {
  const bool isPresenting = document_.view().isPresenting;
  // The customer sees this bar; the file's name is in the window's title.
  const QString name =
      document_.scenario().settings.find(setting::name).value_or(document_.title());
  name_->setText(hasProject_ ? name : "Weft");
  name_->setContentsMargins(isPresenting ? 10 : 0, 0, 0, 0);
  name_->setToolTip(plainToolTip((name_->text() + '\n' + sizeOfDesign(document_)).trimmed()));
  unsaved_->setText(isPresenting || document_.history().isClean() ? "" : "•");
  present_->setText(isPresenting ? Tr::tr("Leave (Esc)") : Tr::tr("Present"));
  menu_->setVisible(!isPresenting);
  variants_->setVisible(hasProject_);
  present_->setVisible(hasProject_);
  for (QWidget* button : forEditing_) button->setVisible(hasProject_ && !isPresenting);
}

}  // namespace weft
