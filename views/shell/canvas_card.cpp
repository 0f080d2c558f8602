#include "views/shell/canvas_card.h"

#include <QLineEdit>
#include <QShortcut>

#include "model/core/tr.h"
#include "views/results/traffic/link_results.h"
#include "views/shell/parts_palette.h"
#include "views/style/icons.h"

namespace weft {

CanvasCard::CanvasCard(Canvas& canvas, const Menus& menus)
    : canvas_(canvas),
      toolBar_(new QFrame),
      addPart_(new QToolButton),
      overlay_(makeMenuButton(menus.overlay)),
      parts_(new PartsPalette(canvas.document(), canvas)) {
  body()->setContentsMargins(0, 0, 0, 3);
  body()->setSpacing(0);
  body()->addWidget(toolBar_);
  body()->addWidget(&canvas, 1);
  fillToolBar(menus);
  parts_->setParent(this);
  parts_->setObjectName("partsDrawer");
  canvas.installEventFilter(this);
  auto* escape = new QShortcut(Qt::Key_Escape, parts_, [this] {
    canvas_.hoverPart(nullptr, {});
    showParts(false);
  });
  escape->setContext(Qt::WidgetWithChildrenShortcut);

  const Document& document = canvas.document();
  connect(&document, &Document::changed, this, &CanvasCard::followDesign);
  connect(&document, &Document::wasReset, this, [this] { showParts(wasEmpty_); });
  for (const auto signal : {&Document::viewChanged, &Document::resultsChanged})
    connect(&document, signal, this, &CanvasCard::nameOverlay);
  showParts(true);
  nameOverlay();
}

void CanvasCard::fillToolBar(const Menus& menus) {
  setLook(toolBar_, "bar");
  toolBar_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  toolBar_->setFixedHeight(34);
  auto* row = new QHBoxLayout(toolBar_);
  row->setContentsMargins(6, 0, 6, 0);
  row->setSpacing(4);
  addPart_->setObjectName("partsButton");
  addPart_->setText(Tr::tr("Part"));
  addPart_->setToolTip(Tr::tr("Add servers and switches (P)"));
  addPart_->setIcon(iconNamed("addPart"));
  addPart_->setCheckable(true);
  addPart_->setFocusPolicy(Qt::TabFocus);
  addPart_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  connect(addPart_, &QToolButton::clicked, this,
          [this](bool isOn) { isOn ? offerParts() : showParts(false); });
  row->addWidget(addPart_);
  for (QAction* tool : menus.tools) {
    row->addWidget(tools_.emplace_back(makeActionButton(tool)));
    connect(tool, &QAction::triggered, this, [this] { showParts(wasEmpty_); });
  }
  auto* divider = new QFrame;
  setLook(divider, "divider");
  divider->setFixedSize(1, 18);
  row->addSpacing(4);
  row->addWidget(divider);
  row->addSpacing(4);
  for (QAction* network : menus.networks) {
    QToolButton* chip = makeActionButton(network);
    setLook(chip, "chip");
    row->addWidget(chip, 0, Qt::AlignVCenter);
  }
  row->addStretch();
  overlay_->setObjectName("overlayButton");
  overlay_->setIcon(iconNamed("overlay"));
  overlay_->setToolTip(Tr::tr("What the links' colours show"));
  overlay_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  row->addWidget(overlay_);
}

/// Where the names of the tools do not fit, their icons stand alone.
void CanvasCard::fitToolBar() {
  for (const auto form : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
    for (QToolButton* tool : tools_) tool->setToolButtonStyle(form);
    if (toolBar_->sizeHint().width() <= canvas_.width()) break;
  }
}

void CanvasCard::offerParts() {
  showParts(true);
  auto* search = parts_->findChild<QLineEdit*>("partSearch");
  search->setFocus();
  search->selectAll();
}

void CanvasCard::showParts(bool areShown) {
  if (!areShown && parts_->isAncestorOf(window()->focusWidget())) canvas_.setFocus();
  addPart_->setChecked(areShown);
  parts_->setVisible(areShown);
  parts_->raise();
}

void CanvasCard::showTools(bool areShown) {
  toolBar_->setVisible(areShown);
  if (!areShown) showParts(false);
}

/// A fabric that arrives whole, sized or imported, is not to lie under the drawer.
void CanvasCard::followDesign() {
  const std::size_t groups = canvas_.document().design().groups.size();
  if (std::exchange(wasEmpty_, groups == 0) && groups > 1) showParts(false);
}

void CanvasCard::nameOverlay() {
  const Document& document = canvas_.document();
  const ViewOptions& view = document.view();
  const QString title =
      view.overlay ? quantityTitle(shownQuantity(document.evaluator().complete(), *view.overlay))
                   : Tr::tr("No overlay");
  const QString caption = plainCaption(view.custom ? view.custom->title : title) + " ▾";
  if (caption == overlay_->text()) return;
  overlay_->setText(caption);
  fitToolBar();
}

bool CanvasCard::eventFilter(QObject* /*watched*/, QEvent* event) {
  constexpr int drawerPixels = 250;
  if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
    parts_->setGeometry(canvas_.x() + 6, canvas_.y() + 6, drawerPixels, canvas_.height() - 9);
    fitToolBar();
  } else if (event->type() == QEvent::MouseButtonPress && !wasEmpty_) {
    showParts(false);
  }
  return false;
}

}  // namespace weft
