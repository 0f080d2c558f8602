#include "views/shell/welcome_page.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QToolButton>

#include "model/catalog/model_json.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/io/store/examples.h"
#include "views/shell/new_design_dialog.h"
#include "views/style/icons.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

constexpr int welcomeColumns = 3;

QPushButton* makeTile(const QString& name, const char* icon, const QString& title,
                      const QString& detail, std::function<void()> action) {
  QPushButton* tile = makeButton({}, std::move(action), "tile");
  tile->setObjectName(name);
  tile->setAccessibleName(title);
  tile->setToolTip(plainToolTip(title + '\n' + detail));
  tile->setCursor(Qt::PointingHandCursor);
  tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  tile->setFixedHeight(62);
  auto* badge = new QToolButton;
  setLook(badge, "badge");
  badge->setIcon(iconNamed(icon));
  badge->setIconSize({20, 20});
  badge->setFixedSize(36, 36);
  badge->setCheckable(true);
  badge->setChecked(true);
  badge->setFocusPolicy(Qt::NoFocus);
  auto* column = new QVBoxLayout;
  column->setSpacing(1);
  for (const QString& line : {title, detail}) {
    auto* label = new ElidedLabel(column->count() == 0 ? "title" : "small");
    label->setText(line);
    column->addWidget(label);
  }
  auto* row = new QHBoxLayout(tile);
  row->setContentsMargins(12, 10, 10, 10);
  row->setSpacing(12);
  row->addWidget(badge);
  row->addLayout(column, 1);
  for (QWidget* part : tile->findChildren<QWidget*>())
    part->setAttribute(Qt::WA_TransparentForMouseEvents);
  return tile;
}

void addTiles(QVBoxLayout& column, const QString& heading, const std::vector<QPushButton*>& tiles) {
  if (tiles.empty()) return;
  column.addSpacing(16);
  column.addWidget(makeLabel(heading.toUpper(), "heading"));
  auto* grid = new QGridLayout;
  grid->setSpacing(10);
  for (int i = 0; i < countOf(tiles); ++i)
    grid->addWidget(tiles[i], i / welcomeColumns, i % welcomeColumns);
  for (int i = 0; i < welcomeColumns; ++i) grid->setColumnStretch(i, 1);
  column.addLayout(grid);
}

QPushButton* makeExampleTile(const QString& name, ProjectFiles& files) {
  QMap<QString, QString> stated;
  for (const auto& [key, value] : exampleSettings(name)) stated[key] = value;
  QStringList facts;
  if (const int gpus = stated.value("gpus").toInt();
      gpus > 0 && !stated.value("name").contains(formatCount(gpus)))
    facts << Tr::tr("%1 GPUs").arg(formatCount(gpus));
  facts
      << Tr::tr("Workload: %1").arg(loadModel(stated.value("model", setting::model.fallback)).name);
  const QString title = Tr::tr(stated.value("name", name).toUtf8().constData());
  return makeTile("example-" + name, "topology", title, facts.join(" · "),
                  [&files, name] { files.startExample(name); });
}

QLayout* makeMasthead(QWidget* page) {
  auto* logo = new QLabel;
  logo->setPixmap(QIcon(":/style/weft.svg").pixmap(52));
  auto* words = new QVBoxLayout;
  words->setSpacing(0);
  words->addWidget(makeLabel("Weft", "banner"));
  words->addWidget(makeParagraph(
      Tr::tr("Draw the network of an AI cluster, and see what it costs and how fast it trains.")));
  QPushButton* manual = makeButton(
      Tr::tr("Manual"), [page] { page->window()->findChild<QAction*>("manual")->trigger(); },
      "quiet");
  manual->setIcon(iconNamed("manual"));
  manual->setFocusPolicy(Qt::TabFocus);
  auto* row = new QHBoxLayout;
  row->setSpacing(16);
  row->addWidget(logo);
  row->addLayout(words, 1);
  row->addWidget(manual);
  return row;
}

}  // namespace

WelcomePage::WelcomePage(ProjectFiles& files) {
  auto* content = new QWidget;
  content->setMaximumWidth(1200);
  auto* column = new QVBoxLayout(content);
  column->addLayout(makeMasthead(this));
  addTiles(*column, Tr::tr("Start"),
           {makeTile("startSized", "addPart", Tr::tr("New design…"),
                     Tr::tr("State the GPUs and the site; Weft draws the fabric"),
                     [this, &files] { askForNewDesign(window(), files); }),
            makeTile("startEmpty", "annotate", Tr::tr("Empty canvas"),
                     Tr::tr("Draw servers, switches and links yourself"),
                     [this, &files] {
                       auto* addPart = window()->findChild<QAction*>("addPart");
                       files.startEmpty();
                       addPart->trigger();
                     }),
            makeTile("startOpen", "open", Tr::tr("Open a project…"),
                     Tr::tr("Or drop one, or a cable sheet, on this window"),
                     [&files] { files.askToOpen(); })});
  std::vector<QPushButton*> recent;
  for (const QString& path : ProjectFiles::recentPaths()) {
    const QFileInfo file(path);
    recent.push_back(makeTile("recent", "quote", file.completeBaseName(),
                              QDir::toNativeSeparators(file.absolutePath()),
                              [&files, path] { files.open(path); }));
  }
  addTiles(*column, Tr::tr("Recent"), recent);
  std::vector<QPushButton*> examples;
  for (const QString& name : exampleNames()) examples.push_back(makeExampleTile(name, files));
  addTiles(*column, Tr::tr("Examples"), examples);

  auto* sheet = new QWidget;
  auto* centred = new QGridLayout(sheet);
  centred->addWidget(content, 1, 1);
  centred->setRowStretch(0, 2);
  centred->setRowStretch(2, 3);
  for (int i = 0; i < 3; ++i) centred->setColumnStretch(i, i == 1 ? 20 : 1);
  (new QVBoxLayout(this))->addWidget(makeScrolling(sheet));
}

}  // namespace weft
