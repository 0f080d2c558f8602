#include "views/shell/menus.h"

#include <array>

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/results/traffic/link_results.h"
#include "views/shell/main_window.h"
#include "views/style/icons.h"
#include "views/widgets/typing.h"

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
    finishTyping(window);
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

/// The customer's documents stand in the menu itself, and the rest in submenus by their hundreds.
void fillHandOver(MainWindow& window, QMenu& menu) {
  constexpr int firstFiled = 3;
  const std::array folders{new QMenu(Tr::tr("Bill, cables and addresses"), &menu),
                           new QMenu(Tr::tr("For other programs"), &menu),
                           new QMenu(Tr::tr("Pictures"), &menu)};
  int hundreds = -1;
  for (const CommandSpec& spec : Extension<CommandSpec>::all()) {
    if (spec.menu != Menu::Export) continue;
    const bool begins = std::exchange(hundreds, spec.position / 100) != spec.position / 100;
    QMenu& into =
        hundreds < firstFiled
            ? menu
            : *folders.at(std::min<std::size_t>(hundreds - firstFiled, folders.size() - 1));
    if (begins) into.addSeparator();
    into.addAction(makeAction(window, spec));
  }
  menu.addSeparator();
  for (QMenu* folder : folders) menu.addMenu(folder);
}

QList<QAction*> makeHistoryActions(MainWindow& window) {
  QUndoStack& history = window.document().history();
  QAction* undo = history.createUndoAction(&window, Tr::tr("Undo"));
  QAction* redo = history.createRedoAction(&window, Tr::tr("Redo"));
  undo->setObjectName("undo");
  redo->setObjectName("redo");
  undo->setIcon(iconNamed("undo"));
  redo->setIcon(iconNamed("redo"));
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
    action->setIcon(iconNamed(spec.name));
    action->setIconVisibleInMenu(false);
    action->setToolTip(
        plainToolTip(QString("%1 (%2)\n%3").arg(action->text(), spec.shortcut, Tr::tr(spec.hint))));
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

QMenu* makeOverlayMenu(MainWindow& window) {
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
  return menu;
}

}  // namespace

Menus makeMenus(MainWindow& window) {
  Menus menus{.all = new QMenu(&window),
              .exports = new QMenu(Tr::tr("Hand over"), &window),
              .overlay = makeOverlayMenu(window),
              .history = makeHistoryActions(window),
              .tools = makeToolActions(window),
              .networks = makeNetworkActions(window)};
  const auto addMenu = [&](const QString& title, Menu which, const QList<QAction*>& first = {}) {
    QMenu* menu = menus.all->addMenu(title);
    menu->addActions(first);
    fillMenu(window, *menu, which);
    // As in a menu bar, Alt+F opens File.
    new QShortcut(QKeySequence::mnemonic(title), &window,
                  [menu, &window] { menu->popup(window.mapToGlobal(QPoint(8, 40))); });
    return menu;
  };
  fillHandOver(window, *menus.exports);
  QMenu* file = addMenu(Tr::tr("&File"), Menu::File);
  file->insertMenu(file->actions().back(), menus.exports);
  file->insertSeparator(file->actions().back());
  addMenu(Tr::tr("&Edit"), Menu::Edit, menus.history);
  auto* tools = new QMenu(Tr::tr("Tools"), &window);
  tools->addActions(menus.tools);
  addMenu(Tr::tr("&Design"), Menu::Design, {tools->menuAction()});
  addMenu(Tr::tr("&Simulate"), Menu::Simulate);
  QMenu* view = addMenu(Tr::tr("&View"), Menu::View, {menus.overlay->menuAction()});
  view->addSeparator();
  view->addMenu(Tr::tr("Networks"))->addActions(menus.networks);
  addMenu(Tr::tr("&Help"), Menu::Help);
  window.addAction(menus.all->menuAction());  // so that shortcuts work while no bar shows them
  return menus;
}

QToolButton* makeMenuButton(QMenu* menu) {
  auto* button = new QToolButton;
  button->setMenu(menu);
  button->setPopupMode(QToolButton::InstantPopup);
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

QToolButton* makeActionButton(QAction* action) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  button->setObjectName(action->objectName() + "-button");
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

}  // namespace weft
