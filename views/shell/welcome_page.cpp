#include "views/shell/welcome_page.h"

#include <QDir>
#include <QFileInfo>
#include <QGridLayout>

#include "model/catalog/model_json.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/io/store/examples.h"
#include "views/shell/new_design_dialog.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

QPushButton* makeTile(const QString& name, const QString& title, const QString& detail,
                      std::function<void()> action) {
  QPushButton* tile = makeButton({}, std::move(action), "tile");
  tile->setObjectName(name);
  tile->setAccessibleName(title);
  tile->setFixedHeight(56);
  auto* column = new QVBoxLayout(tile);
  column->setContentsMargins(14, 9, 14, 9);
  column->setSpacing(0);
  for (const auto& [text, look] : {std::pair(title, "title"), std::pair(detail, "small")}) {
    auto* label = new ElidedLabel(look);
    label->setText(text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    column->addWidget(label);
  }
  return tile;
}

QVBoxLayout* addColumn(QHBoxLayout& row, const QString& heading) {
  auto* column = new QVBoxLayout;
  column->setAlignment(Qt::AlignTop);
  column->setSpacing(8);
  column->addWidget(makeLabel(heading.toUpper(), "heading"));
  row.addLayout(column, 1);
  return column;
}

}  // namespace

WelcomePage::WelcomePage(ProjectFiles& files) {
  auto* row = new QHBoxLayout;
  row->setSpacing(24);
  QVBoxLayout* start = addColumn(*row, Tr::tr("Start"));
  start->addWidget(makeTile("startSized", Tr::tr("New design…"),
                            Tr::tr("State the GPUs and the site; Weft draws the fabric"),
                            [this, &files] { askForNewDesign(window(), files); }));
  start->addWidget(makeTile(
      "startEmpty", Tr::tr("Empty canvas"), Tr::tr("Draw servers, switches and links yourself"),
      [&files] { files.start(Project::of(emptyScenario()), ProjectFiles::Origin::Weft); }));
  start->addWidget(makeTile("startOpen", Tr::tr("Open a project…"),
                            Tr::tr("Or drop one, or a cable sheet, on this window"),
                            [&files] { files.askToOpen(); }));

  QVBoxLayout* examples = addColumn(*row, Tr::tr("Examples"));
  for (const QString& name : exampleNames()) {
    QMap<QString, QString> stated;
    for (const auto& [key, value] : exampleSettings(name)) stated[key] = value;
    examples->addWidget(makeTile(
        "example-" + name, stated.value("name", name),
        Tr::tr("Workload: %1").arg(loadModel(stated.value("model", setting::model.fallback)).name),
        [&files, name] { files.startExample(name); }));
  }

  QVBoxLayout* recent = addColumn(*row, Tr::tr("Recent"));
  for (const QString& path : ProjectFiles::recentPaths()) {
    const QFileInfo file(path);
    recent->addWidget(makeTile("recent", file.completeBaseName(),
                               QDir::toNativeSeparators(file.absolutePath()),
                               [&files, path] { files.open(path); }));
  }
  if (recent->count() == 1)
    recent->addWidget(makeParagraph(Tr::tr("Projects that you open or save will be listed here.")));

  auto* content = new QWidget;
  content->setMaximumWidth(1140);
  auto* column = new QVBoxLayout(content);
  column->addWidget(makeLabel("Weft", "headline"));
  column->addWidget(makeLabel(
      Tr::tr("Draw the network of an AI cluster, and see what it costs and how fast it trains."),
      "muted"));
  column->addSpacing(20);
  column->addLayout(row);
  auto* centred = new QGridLayout(this);
  centred->addWidget(content, 1, 1);
  centred->setRowStretch(0, 2);
  centred->setRowStretch(2, 3);
  for (int i = 0; i < 3; ++i) centred->setColumnStretch(i, i == 1 ? 12 : 1);
}

}  // namespace weft
