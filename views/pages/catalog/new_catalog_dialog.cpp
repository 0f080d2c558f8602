#include <QDialog>

#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/catalog/catalog_dialogs.h"
#include "views/results/purchasing/catalog_update.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/results_page.h"

namespace weft {
namespace {

/// Lists what today's catalog would change, before anything does.
class NewCatalogDialog : public QDialog {
 public:
  NewCatalogDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document) {
    setWindowTitle(Tr::tr("Take the new catalog"));
    resize(980, 600);
    summary_->setObjectName("catalog-summary");
    table_->setObjectName("catalog-changes");
    table_->setTextElideMode(Qt::ElideMiddle);  // lines often differ only by their length
    take_ = makeButton(
        Tr::tr("Take the new catalog"), [this] { take(); }, "primary");
    take_->setObjectName("take-catalog");
    take_->setEnabled(false);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(makeButton(Tr::tr("Close"), [this] { reject(); }));
    buttons->addWidget(take_);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(summary_);
    layout->addWidget(makeParagraph(
        Tr::tr("Your own parts and your price list stay, and so do the prices, draws and codes "
               "that you entered. Other changes to Weft's parts are replaced."),
        "small"));
    layout->addWidget(table_, 1);
    layout->addLayout(buttons);
    task_.start([project = document.project()](
                    const CancelToken& cancel) { return catalogUpdateOf(project, cancel); },
                [this](CatalogUpdate update) { list(std::move(update)); },
                [this](const QString& message) { summary_->setText(message); });
  }

 private:
  void list(CatalogUpdate update) {
    constexpr int mostNotes = 16;
    const bool isCurrent = update.project == document_.project();
    summary_->setText(isCurrent ? Tr::tr("The project has today's catalog.")
                                : update.notes.mid(0, mostNotes).join('\n'));
    table_->setEmptyText(Tr::tr("No line of the bill changes."));
    table_->setTable(update.lines);
    take_->setEnabled(!isCurrent);
    taken_ = std::move(update.project);
  }

  void take() {
    document_.editProject(Tr::tr("Take the new catalog"),
                          [this](Project& project, int& /*current*/) { project = taken_; });
    accept();
  }

  Document& document_;
  QLabel* summary_ = makeParagraph(Tr::tr("Counting with both catalogs…"), "title");
  TableView* table_ = new TableView(Tr::tr("Changes to the bill"), false);
  QPushButton* take_ = nullptr;
  Project taken_;
  LatestTask task_;
};

const Extension<CommandSpec> newCatalogCommand({"new-catalog",
                                                QT_TRANSLATE_NOOP("Weft", "Take the new catalog…"),
                                                Menu::Design, 640, offerNewCatalog});

}  // namespace

void offerNewCatalog(Document& document, QWidget* parent) {
  NewCatalogDialog(document, parent).exec();
}

}  // namespace weft
