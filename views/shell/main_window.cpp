#include "views/shell/main_window.h"

#include <QAction>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QToolBar>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/inspector/findings_panel.h"
#include "views/pages/acceptance/failure_bar.h"
#include "views/shell/breakdowns.h"
#include "views/shell/menus.h"
#include "views/shell/parts_palette.h"
#include "views/shell/score_strip.h"
#include "views/shell/status_line.h"
#include "views/shell/variant_bar.h"
#include "views/shell/welcome_page.h"

namespace weft {
namespace {

QSplitter* splitOf(Qt::Orientation orientation,
                   std::initializer_list<std::pair<QWidget*, int>> parts) {
  auto* splitter = new QSplitter(orientation);
  splitter->setHandleWidth(8);
  for (const auto& [widget, stretch] : parts) {
    splitter->addWidget(widget);
    splitter->setStretchFactor(splitter->count() - 1, stretch);
  }
  return splitter;
}

QString layoutKey(int splitter) {
  return "layout/splitter" + QString::number(splitter);
}

}  // namespace

MainWindow::MainWindow()
    : files_(document_, this),
      stack_(new QStackedWidget),
      canvas_(new Canvas(document_)),
      inspector_(new Inspector(document_)),
      pages_(new QTabWidget) {
  setAcceptDrops(true);
  setContextMenuPolicy(Qt::NoContextMenu);
  stack_->addWidget(makeWorkbench());
  setCentralWidget(stack_);
  setStatusBar(new StatusLine(document_));
  addMenusAndToolBar(*this);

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
    inspector_->focusField({"count", "links", "note", "gpus"});
  });
  updateTitle();

  const QSettings settings;
  if (!restoreGeometry(settings.value("layout/window").toByteArray()))
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize()));
  resetLayout();
  for (int i = 0; i < countOf(splitters_); ++i)
    splitters_[i]->restoreState(settings.value(layoutKey(i)).toByteArray());
  canvas_->setFocus();
}

MainWindow::~MainWindow() {
  // The panels refer to the document, which as a member would go before them.
  document_.disconnect();
  document_.history().disconnect();
  pages_->disconnect(this);
  while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

QWidget* MainWindow::makeWorkbench() {
  auto* canvasCard = new Card;
  canvasCard->body()->setContentsMargins(0, 4, 0, 4);
  canvasCard->body()->addWidget(withFailureBar(canvas_));
  QSplitter* middle = splitOf(Qt::Vertical, {{canvasCard, 3}, {new Breakdowns(document_), 1}});
  QSplitter* topology =
      splitOf(Qt::Horizontal, {{new PartsPalette(document_, *canvas_), 0}, {middle, 1}});
  pages_->setObjectName("pages");
  pages_->setAccessibleName(Tr::tr("Pages"));
  pages_->addTab(topology, Tr::tr("Topology"));
  addPages();
  QSplitter* right = splitOf(Qt::Vertical, {{inspector_, 1}, {new FindingsPanel(document_), 1}});
  QSplitter* across = splitOf(Qt::Horizontal, {{pages_, 1}, {right, 0}});
  middle->setCollapsible(0, false);
  topology->setCollapsible(1, false);
  across->setCollapsible(0, false);
  splitters_ = {across, middle, right, topology};

  auto* workbench = new QWidget;
  auto* column = new QVBoxLayout(workbench);
  column->setContentsMargins(10, 7, 10, 0);
  column->setSpacing(7);
  column->addWidget(new VariantBar(document_));
  column->addWidget(new ScoreStrip(document_));
  column->addWidget(across, 1);
  return workbench;
}

void MainWindow::addPages() {
  for (const PageSpec& spec : Extension<PageSpec>::all()) {
    auto* holder = new QFrame;
    setLook(holder, "card");
    (new QVBoxLayout(holder))->setContentsMargins(0, 0, 0, 0);
    // A page's own least size must not push the window past a small screen.
    holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages_->addTab(holder, Tr::tr(spec.title));
  }
  connect(pages_, &QTabWidget::currentChanged, this, &MainWindow::enterPage);
}

void MainWindow::enterPage(int index) {
  if (index == 0 || pages_->widget(index)->layout()->count() > 0) return;
  const PageSpec& spec = Extension<PageSpec>::all()[index - 1];
  QWidget* page = spec.make(document_);
  page->setObjectName(spec.name);
  pages_->widget(index)->layout()->addWidget(page);
  page->show();
}

QWidget* MainWindow::showPage(const QString& name) {
  if (stack_->count() > 1) {
    QWidget* welcome = stack_->widget(1);
    stack_->removeWidget(welcome);
    welcome->deleteLater();
    canvas_->setFocus();
    findChild<QToolBar*>()->show();
  }
  const auto& specs = Extension<PageSpec>::all();
  const auto found =
      std::ranges::find_if(specs, [&](const PageSpec& spec) { return name == spec.name; });
  pages_->setCurrentIndex(found == specs.end() ? 0 : static_cast<int>(found - specs.begin()) + 1);
  return found == specs.end() ? canvas_ : pages_->currentWidget()->layout()->itemAt(0)->widget();
}

void MainWindow::showWelcome() {
  if (stack_->count() == 1) stack_->addWidget(new WelcomePage(files_));
  stack_->setCurrentIndex(1);
  findChild<QToolBar*>()->hide();
}

void MainWindow::resetLayout() {
  const int side = width() < 1500 ? 270 : 304;
  splitters_[0]->setSizes({width() - 28 - side, side});
  splitters_[3]->setSizes({196, width() - 232 - side});
  splitters_[1]->setSizes({height() < 850 ? 9000 : 6900, 3100});
  splitters_[2]->setSizes({5400, 4600});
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
  QSettings settings;
  settings.setValue("layout/window", saveGeometry());
  for (int i = 0; i < countOf(splitters_); ++i)
    settings.setValue(layoutKey(i), splitters_[i]->saveState());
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
