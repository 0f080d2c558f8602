#include "views/shell/workbench.h"

#include <QSettings>

#include "model/core/tr.h"
#include "views/inspector/findings_panel.h"
#include "views/pages/acceptance/failure_bar.h"
#include "views/shell/breakdowns.h"

namespace weft {
namespace {

// These leave the canvas half of a window of 1600 × 1000.
constexpr int usualSidePixels = 284;
constexpr int usualBottomPixels = 142;
constexpr int panelGapPixels = 6;

QWidget* makePageHolder() {
  auto* holder = new QFrame;
  setLook(holder, "card");
  (new QVBoxLayout(holder))->setContentsMargins(0, 0, 0, 0);
  // A page's own least size must not push the window past a small screen.
  holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  return holder;
}

}  // namespace

Workbench::Workbench(Canvas& canvas, Inspector& inspector, const Menus& menus)
    : canvas_(canvas),
      specs_(allPages()),
      list_(new PageList(canvas.document())),
      scores_(new ScoreStrip(canvas.document())),
      canvasCard_(new CanvasCard(canvas, menus)),
      pages_(new QStackedWidget),
      sideParts_(new QSplitter(Qt::Vertical)),
      bottom_(new FoldSplitter(Qt::Vertical, canvasCard_, new Breakdowns(canvas.document()),
                               "bottomHandle", Tr::tr("Fold or show the charts"))),
      side_(new FoldSplitter(Qt::Horizontal, pages_, makeSidePanel(inspector), "sideHandle",
                             Tr::tr("Fold or show the side panel"))) {
  bottom_->widget(1)->setMinimumHeight(110);
  for (const PageSpec& spec : specs_)
    pages_->addWidget(spec.make != nullptr ? makePageHolder() : bottom_);
  auto* column = new QVBoxLayout;
  column->setContentsMargins(panelGapPixels, panelGapPixels, panelGapPixels, panelGapPixels);
  column->setSpacing(panelGapPixels);
  column->addWidget(scores_);
  column->addWidget(side_, 1);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 0, 0, 0);
  row->setSpacing(0);
  row->addWidget(list_);
  row->addLayout(column, 1);
  connect(&canvas.document(), &Document::viewChanged, this, &Workbench::followPresenting);
  resetLayout();
  showPage({});
}

QWidget* Workbench::makeSidePanel(Inspector& inspector) {
  sideParts_->setHandleWidth(panelGapPixels);
  sideParts_->addWidget(&inspector);
  sideParts_->addWidget(new FindingsPanel(canvas_.document()));
  sideParts_->setChildrenCollapsible(false);
  auto* panel = new QWidget;
  panel->setMinimumWidth(240);
  panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  auto* column = new QVBoxLayout(panel);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(panelGapPixels);
  column->addWidget(new FailureBar(canvas_.document()));
  column->addWidget(sideParts_, 1);
  return panel;
}

QWidget* Workbench::showPage(const QString& name) {
  auto spec =
      std::ranges::find(specs_, name, [](const PageSpec& one) { return QString(one.name); });
  if (spec == specs_.end()) spec = specs_.begin();
  isSideFolded_[specs_[pages_->currentIndex()].name] = side_->isFolded();
  side_->setFolded(isSideFolded_.try_emplace(spec->name, needsWidth(*spec, width())).first->second);
  pages_->setCurrentIndex(static_cast<int>(spec - specs_.begin()));
  list_->markPage(spec->name);
  scores_->followPage(spec->name);
  followPresenting();
  if (spec->make == nullptr) return &canvas_;
  QLayout* holder = pages_->currentWidget()->layout();
  if (holder->count() == 0) {
    QWidget* page = spec->make(canvas_.document());
    page->setObjectName(spec->name);
    holder->addWidget(page);
    page->show();
  }
  return holder->itemAt(0)->widget();
}

/// A page that a metric has opened keeps the list, as the way back to the drawing.
void Workbench::followPresenting() {
  const bool isPresenting = canvas_.document().view().isPresenting;
  list_->setVisible(!isPresenting || pages_->currentWidget() != bottom_);
  for (const FoldSplitter* splitter : {side_, bottom_})
    splitter->widget(1)->setHidden(isPresenting);
  canvasCard_->showTools(!isPresenting);
  scores_->setLarge(isPresenting);
}

void Workbench::resizeEvent(QResizeEvent* /*event*/) {
  fitPageList();
}

void Workbench::fitPageList() {
  constexpr int leastWidthForNames = 1440;
  list_->setFolded(list_->chosenFold.value_or(width() < leastWidthForNames));
}

void Workbench::resetLayout() {
  isSideFolded_.clear();
  side_->setPanelSize(usualSidePixels);
  side_->setFolded(needsWidth(specs_[pages_->currentIndex()], width()));
  bottom_->setPanelSize(usualBottomPixels);
  bottom_->setFolded(false);
  sideParts_->setSizes({6900, 3100});
  list_->chosenFold.reset();
  fitPageList();
}

void Workbench::restoreLayout() {
  const QSettings settings;
  side_->setPanelSize(settings.value("layout/side", usualSidePixels).toInt());
  side_->setFolded(settings.value("layout/sideFolded").toBool());
  bottom_->setPanelSize(settings.value("layout/bottom", usualBottomPixels).toInt());
  bottom_->setFolded(settings.value("layout/bottomFolded").toBool());
  sideParts_->restoreState(settings.value("layout/sideParts").toByteArray());
  if (const QVariant folded = settings.value("layout/pagesFolded"); folded.isValid())
    list_->chosenFold = folded.toBool();
  fitPageList();
}

void Workbench::saveLayout() {
  showPage({});
  QSettings settings;
  settings.setValue("layout/side", side_->panelSize());
  settings.setValue("layout/sideFolded", side_->isFolded());
  settings.setValue("layout/bottom", bottom_->panelSize());
  settings.setValue("layout/bottomFolded", bottom_->isFolded());
  settings.setValue("layout/sideParts", sideParts_->saveState());
  settings.remove("layout/pagesFolded");
  if (list_->chosenFold) settings.setValue("layout/pagesFolded", *list_->chosenFold);
}

}  // namespace weft
