#include "views/shell/menus.h"

#include <QAction>
#include <QActionGroup>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/results/traffic/link_results.h"

namespace weft {
namespace {

void whenStateChanges(Document& document, QObject* receiver, const std::function<void()>& update) {
  for (const auto signal : {&Document::changed, &Document::selectionChanged, &Document::viewChanged,
                            &Document::resultsChanged})
    QObject::connect(&document, signal, receiver, update);
  update();
}

QAction* makeAction(MainWindow& window, const CommandSpec& spec) {
  Document& document = window.document();
  auto* action = new QAction(Tr::tr(spec.title), &window);
  action->setObjectName(spec.name);
  action->setShortcuts(QKeySequence::listFromString(spec.shortcut));
  action->setCheckable(spec.isChecked != nullptr);
  const auto update = [&document, action, spec] {
    if (spec.isEnabled != nullptr) action->setEnabled(spec.isEnabled(document));
    if (spec.isChecked != nullptr) action->setChecked(spec.isChecked(document));
  };
  whenStateChanges(document, action, update);
  QObject::connect(action, &QAction::triggered, &window, [&window, &document, spec, update] {
    // A value that is still being typed belongs to what is saved or exported.
    if (auto* editor = qobject_cast<QLineEdit*>(window.focusWidget()))
      emit editor->editingFinished();
    document.attempt([&] { spec.run(document, &window); });
    update();
  });
  return action;
}

void fillMenu(MainWindow& window, QMenu& menu, Menu which) {
  int hundreds = -1;
  for (const CommandSpec& spec : Extension<CommandSpec>::all()) {
    if (spec.menu != which) continue;
    if (std::exchange(hundreds, spec.position / 100) != spec.position / 100) menu.addSeparator();
    menu.addAction(makeAction(window, spec));
  }
}

QList<QAction*> makeHistoryActions(MainWindow& window) {
  QUndoStack& history = window.document().history();
  QAction* undo = history.createUndoAction(&window, Tr::tr("Undo"));
  QAction* redo = history.createRedoAction(&window, Tr::tr("Redo"));
  undo->setObjectName("undo");
  redo->setObjectName("redo");
  undo->setIconText(Tr::tr("Undo"));
  redo->setIconText(Tr::tr("Redo"));
  undo->setShortcut(QKeySequence("Ctrl+Z"));
  redo->setShortcuts(QKeySequence::listFromString("Ctrl+Shift+Z; Ctrl+Y"));
  return {undo, redo};
}

QList<QAction*> makeToolActions(MainWindow& window) {
  auto* group = new QActionGroup(&window);
  for (const ToolSpec& spec : Extension<ToolSpec>::all()) {
    QAction* action = group->addAction(Tr::tr(spec.title));
    action->setObjectName(spec.name);
    action->setCheckable(true);
    action->setShortcut(QKeySequence(spec.shortcut));
    action->setToolTip(Tr::tr(spec.hint));
    QObject::connect(action, &QAction::triggered, &window, [&window, spec] {
      window.showPage("topology")->setFocus();
      window.canvas().setTool(spec);
      emit window.document().notice(Tr::tr(spec.hint), false);
    });
  }
  group->actions().front()->setChecked(true);
  return group->actions();
}

QList<QAction*> makeNetworkActions(MainWindow& window) {
  Document& document = window.document();
  QList<QAction*> actions;
  for (const QString& name : allNames<Network>()) {
    const Network network = *enumFromName<Network>(name);
    auto* action = actions.emplace_back(new QAction(networkTitle(network), &window));
    action->setObjectName("show-" + name);
    action->setCheckable(true);
    action->setToolTip(Tr::tr("Show or hide this network"));
    QObject::connect(action, &QAction::triggered, &window, [&document, network] {
      document.changeView([network](ViewOptions& view) {
        if (view.hiddenNetworks.erase(network) == 0) view.hiddenNetworks.insert(network);
      });
    });
    whenStateChanges(document, action, [&document, action, network] {
      const bool isHidden = document.view().hiddenNetworks.contains(network);
      const bool isThere =
          std::ranges::count(document.design().groups, network, &Group::network) > 0;
      action->setChecked(isThere && !isHidden);
      action->setEnabled(isThere || isHidden);
    });
  }
  return actions;
}

QMenu* makeOverlayMenu(MainWindow& window, QToolButton* button) {
  Document& document = window.document();
  auto* menu = new QMenu(Tr::tr("Overlay"), &window);
  for (const QString& name : allNames<LinkQuantity>() + QStringList{"none"}) {
    const std::optional<LinkQuantity> figure = enumFromName<LinkQuantity>(name);
    if (figure == LinkQuantity::TimeLost) continue;  // harm, in another unit
    QAction* action = menu->addAction(figure ? quantityTitle(*figure) : Tr::tr("None"), &window,
                                      [&document, figure] {
                                        document.changeView([&](ViewOptions& view) {
                                          view.overlay = figure;
                                          view.custom.reset();
                                        });
                                        emit document.pageRequested("topology");
                                      });
    action->setObjectName("overlay-" + name);
  }
  whenStateChanges(document, button, [&document, button] {
    const ViewOptions& view = document.view();
    const QString title =
        view.overlay ? quantityTitle(shownQuantity(document.evaluator().complete(), *view.overlay))
                     : Tr::tr("None");
    button->setText(
        plainCaption(Tr::tr("Overlay: %1").arg(view.custom ? view.custom->title : title)) + " ▾");
  });
  return menu;
}

QToolButton* makeMenuButton() {
  auto* button = new QToolButton;
  button->setPopupMode(QToolButton::InstantPopup);
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

}  // namespace

void addMenusAndToolBar(MainWindow& window) {
  const auto addMenu = [&](const QString& title, Menu which, const QList<QAction*>& first = {}) {
    QMenu* menu = window.menuBar()->addMenu(title);
    menu->addActions(first);
    fillMenu(window, *menu, which);
    return menu;
  };
  const QList<QAction*> history = makeHistoryActions(window);
  const QList<QAction*> tools = makeToolActions(window);
  const QList<QAction*> networks = makeNetworkActions(window);
  QToolButton* overlay = makeMenuButton();
  overlay->setMenu(makeOverlayMenu(window, overlay));
  auto* exports = new QMenu(Tr::tr("Export"), &window);
  fillMenu(window, *exports, Menu::Export);

  QMenu* file = addMenu(Tr::tr("&File"), Menu::File);
  file->insertMenu(file->actions().back(), exports);
  file->insertSeparator(file->actions().back());
  addMenu(Tr::tr("&Edit"), Menu::Edit, history);
  addMenu(Tr::tr("&Design"), Menu::Design, tools);
  addMenu(Tr::tr("&Simulate"), Menu::Simulate);
  QMenu* view = addMenu(Tr::tr("&View"), Menu::View, {overlay->menu()->menuAction()});
  view->addSeparator();
  view->addMenu(Tr::tr("Networks"))->addActions(networks);
  addMenu(Tr::tr("&Help"), Menu::Help);

  QToolBar* bar = window.addToolBar(Tr::tr("Tools"));
  bar->setMovable(false);
  for (const char* name : {"new", "open", "save"}) bar->addAction(window.findChild<QAction*>(name));
  bar->addActions(history);
  for (const QList<QAction*>& actions : {tools, networks}) {
    bar->addSeparator();
    bar->addActions(actions);
  }
  bar->addSeparator();
  bar->addWidget(overlay);
  auto* spacer = new QWidget;
  spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  bar->addWidget(spacer);
  QToolButton* exportButton = makeMenuButton();
  exportButton->setText(Tr::tr("Export") + " ▾");
  exportButton->setMenu(exports);
  setLook(exportButton, "primary");
  bar->addWidget(exportButton);
}

}  // namespace weft
