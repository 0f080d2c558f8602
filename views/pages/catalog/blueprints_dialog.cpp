#include <QDialog>

#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/sizing/departures.h"
#include "views/document/extensions.h"
#include "views/results/purchasing/blueprint_results.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/results_page.h"

namespace weft {
namespace {

class BlueprintsDialog : public QDialog {
 public:
  BlueprintsDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document) {
    setWindowTitle(Tr::tr("Blueprints"));
    resize(1040, 640);
    list_->setObjectName("blueprint-list");
    about_->setObjectName("blueprint-about");
    list_->onChosen = [this](int row) { describe(row); };
    list_->onActivated = [this](int row) {
      describe(row);
      follow();
    };
    QPushButton* use = makeButton(
        Tr::tr("Follow this blueprint"), [this] { follow(); }, "primary");
    use->setObjectName("follow-blueprint");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(Tr::tr("Add a file…"), [this] { addFile(); }));
    buttons->addWidget(makeButton(Tr::tr("Save this design as a blueprint…"), [this] { save(); }));
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Close"), [this] { reject(); }));
    buttons->addWidget(use);
    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0, 2, 1);
    grid->addWidget(about_, 0, 1);
    grid->addWidget(settings_, 1, 1);
    grid->addWidget(folder_, 2, 0, 1, 2);
    grid->addLayout(buttons, 3, 0, 1, 2);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 4);
    grid->setRowStretch(1, 1);
    use->setDefault(true);
    reload(document.scenario().settings.text(setting::blueprint));
  }

 private:
  void reload(const QString& chosen) {
    QStringList lines{Tr::tr("Your own are files in %1.").arg(userBlueprintFolder())};
    all_ = blueprints(&lines);
    folder_->setText(lines.join('\n'));
    list_->setTable(blueprintTable(all_), 1);
    const auto found = std::ranges::find(all_, chosen.toLower(), &Blueprint::id);
    const int row = found == all_.end() ? 0 : static_cast<int>(found - all_.begin());
    // A list without a current row takes its first when it gets the focus.
    const QAbstractItemModel& rows = *list_->model();
    list_->setCurrentIndex(
        rows.match(rows.index(0, 0), Qt::DisplayRole, all_.at(row).id, 1, Qt::MatchExactly)
            .value(0));
    describe(row);
  }

  void describe(int row) {
    row_ = row;
    list_->markRows([row](int id) { return id == row; });
    const Blueprint& blueprint = all_.at(row);
    about_->setText(blueprint.source + "\n\n" + blueprint.note);
    settings_->setTable(blueprintSettingsTable(blueprint), 1);
  }

  void follow() {
    const std::vector<Assignment> change{{setting::blueprint.key, all_.at(row_).id}};
    if (document_.attempt([&] { document_.set(Tr::tr("Follow a blueprint"), change); })) accept();
  }

  void addFile() {
    const QString path =
        askOpenPath(this, Tr::tr("Add a blueprint"), Tr::tr("Blueprints") + " (*.json)");
    if (path.isEmpty()) return;
    document_.attempt([&] {
      const Blueprint blueprint = readBlueprint(path);
      addBlueprint(blueprint);
      reload(blueprint.id);
    });
  }

  void save() {
    askText(this, Tr::tr("Add a blueprint"), Tr::tr("Name"), {}, [this](const QString& name) {
      addBlueprint(blueprintFrom(document_.scenario(), name));
      reload(name);
    });
  }

  Document& document_;
  std::vector<Blueprint> all_;
  int row_ = 0;
  TableView* list_ = new TableView(Tr::tr("Blueprints"), false);
  TableView* settings_ = new TableView(Tr::tr("The blueprint's settings"), false);
  QLabel* about_ = makeParagraph({});
  QLabel* folder_ = makeParagraph({}, "small");
};

const Extension<CommandSpec> blueprintsCommand(
    {"blueprints", QT_TRANSLATE_NOOP("Weft", "Blueprints…"), Menu::Design, 605,
     [](Document& document, QWidget* window) { BlueprintsDialog(document, window).exec(); }});

}  // namespace
}  // namespace weft
