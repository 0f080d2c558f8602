#include "views/shell/main_window.h"

#include <QAction>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/shell/menus.h"
#include "views/shell/status_line.h"
#include "views/shell/top_bar.h"
#include "views/shell/welcome_page.h"
#include "views/shell/workbench.h"

namespace weft {

MainWindow::MainWindow()
    : files_(document_, this),
      stack_(new QStackedWidget),
      canvas_(new Canvas(document_)),
      inspector_(new Inspector(document_)),
      leavePresenting_(new QAction(this)) {
  setAcceptDrops(true);
  setContextMenuPolicy(Qt::NoContextMenu);
  const Menus made = makeMenus(*this);
  menus_ = made.all;
  topBar_ = new TopBar(document_, made);
  workbench_ = new Workbench(*canvas_, *inspector_, made);
  stack_->addWidget(workbench_);
  setMenuWidget(topBar_);
  setCentralWidget(stack_);
  new StatusLine(document_, this);
  leavePresenting_->setShortcut(Qt::Key_Escape);
  leavePresenting_->setEnabled(false);
  addAction(leavePresenting_);

  connect(leavePresenting_, &QAction::triggered, findChild<QAction*>("present"), &QAction::trigger);
  connect(&document_, &Document::viewChanged, this, &MainWindow::followPresenting);
  connect(&document_, &Document::changed, this, &MainWindow::updateTitle);
  connect(&document_.history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
  for (const auto signal : {&Document::wasReset, &Document::revealRequested})
    connect(&document_, signal, this, [this] { showPage("topology"); });
  connect(&document_, &Document::changed, this, [this] {
    if (stack_->currentIndex() != 0) showPage("topology");
  });
  connect(&document_, &Document::pageRequested, this, &MainWindow::showPage);
  connect(canvas_, &Canvas::menuRequested, this, &MainWindow::showCanvasMenu);
  connect(canvas_, &Canvas::editRequested, this, [this] {
    workbench_->side().setFolded(false);
    inspector_->focusField({"count", "links", "note", "gpus"});
  });
  updateTitle();

  if (!restoreGeometry(QSettings().value("layout/window").toByteArray())) fitScreen();
  workbench_->restoreLayout();
  canvas_->setFocus();
}

MainWindow::~MainWindow() {
  // The panels refer to the document, which as a member would go before them.
  document_.disconnect();
  document_.history().disconnect();
  while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

/// The frame's size is not known before the window is shown, so a small screen is simply filled.
void MainWindow::fitScreen() {
  constexpr QSize usual(1600, 1000);
  constexpr QSize roomForFrame(24, 64);
  const QSize room = screen()->availableSize() - roomForFrame;
  resize(usual.boundedTo(room));
  if (size() != usual) setWindowState(Qt::WindowMaximized);
}

void MainWindow::followPresenting() {
  const bool isPresenting = document_.view().isPresenting;
  if (isPresenting == leavePresenting_->isEnabled()) return;
  leavePresenting_->setEnabled(isPresenting);
  setWindowState(windowState().setFlag(Qt::WindowFullScreen, isPresenting));
}

QWidget* MainWindow::showPage(const QString& name) {
  if (stack_->count() > 1) {
    QWidget* welcome = stack_->widget(1);
    stack_->removeWidget(welcome);
    welcome->deleteLater();
    canvas_->setFocus();
    topBar_->showProject(true);
  }
  return workbench_->showPage(name);
}

void MainWindow::showWelcome() {
  if (stack_->count() == 1) stack_->addWidget(new WelcomePage(files_));
  stack_->setCurrentIndex(1);
  stack_->currentWidget()->setFocus();
  topBar_->showProject(false);
}

void MainWindow::resetLayout() {
  workbench_->resetLayout();
}

void MainWindow::showCanvasMenu(QPoint position) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const QStringList names =
      document_.selection().items.empty()
          ? QStringList{"paste", "addNote", "selectAll",   "",           "fit",
                        "tidy",  "",        "copyDiagram", "saveDiagram"}
          : QStringList{
                "rename",    "connectSelected", "breakUp",    "repeat",   "removeLink", "",
                "alignLeft", "alignCentre",     "alignRight", "alignTop", "",           "cut",
                "copy",      "duplicate",       "delete"};
  for (const QString& name : names) {
    if (name.isEmpty()) {
      menu->addSeparator();
    } else if (auto* action = findChild<QAction*>(name); action->isEnabled()) {
      menu->addAction(action);
    }
  }
  menu->popup(position);
}

void MainWindow::updateTitle() {
  setWindowTitle(document_.title().replace("[*]", "[*][*]") + "[*] – Weft");
  setWindowModified(!document_.history().isClean());
}

void MainWindow::closeEvent(QCloseEvent* event) {
  canvas_->setFocus();  // commits a value that is still being typed
  if (!files_.mayDiscard()) return event->ignore();
  files_.discardAutosave();
  showPage("topology");
  // The next start is not to be full screen.
  if (!document_.view().isPresenting) QSettings().setValue("layout/window", saveGeometry());
  workbench_->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QString path = event->mimeData()->urls().value(0).toLocalFile();
  // Later, so that a dialog never holds up the program that the file came from.
  QTimer::singleShot(0, this, [this, path] {
    if (path.endsWith(".weft", Qt::CaseInsensitive)) return files_.open(path);
    document_.attempt([&] {
      if (std::ranges::none_of(Extension<DropSpec>::all(), [&](const DropSpec& spec) {
            return spec.open(document_, this, path);
          }))
        throw InputError(Tr::tr("Weft does not know what to do with %1.").arg(path));
    });
  });
}

}  // namespace weft
