#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>

#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/manual/manual.h"
#include "views/pages/manual/manual_view.h"
#include "views/style/icons.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

constexpr int placeRole = Qt::UserRole;

/// A window of its own, so that it can stand beside the work that it explains.
class ManualWindow : public QWidget {
 public:
  explicit ManualWindow(QWidget* owner) : QWidget(owner, Qt::Window) {
    setObjectName("manualWindow");
    setWindowTitle(Tr::tr("Weft manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1160, 860).boundedTo(owner->screen()->availableSize() - QSize(60, 80)));
    layOut();
    connect(search_, &QLineEdit::textChanged, this, &ManualWindow::fillList);
    connect(search_, &QLineEdit::returnPressed, this, [this] { list_->setCurrentRow(0); });
    connect(list_, &QListWidget::currentItemChanged, this, &ManualWindow::openItem);
    new QShortcut(QKeySequence::Back, this, [this] { view_->goBack(); });
    new QShortcut(QKeySequence::Find, this, [this] { search_->setFocus(); });
    new QShortcut(Qt::Key_Escape, this, [this] { close(); });
    view_->onOpened = [this] { followPage(); };
    fillList();
    view_->open(manualStart());
    search_->setFocus();
  }

 private:
  void layOut() {
    back_->setObjectName("manualBack");
    back_->setIcon(iconNamed("left"));
    back_->setAccessibleName(Tr::tr("Back"));
    back_->setToolTip(Tr::tr("Back"));
    search_->setObjectName("manualSearch");
    search_->setPlaceholderText(Tr::tr("Search the manual…"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    list_->setObjectName("manualContents");
    list_->setAccessibleName(Tr::tr("Contents"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* top = new QHBoxLayout;
    top->addWidget(back_);
    top->addWidget(search_);
    auto* side = new Card;
    side->setFixedWidth(290);
    side->body()->addLayout(top);
    side->body()->addWidget(list_);
    auto* page = new Card;
    page->body()->setContentsMargins(4, 4, 4, 4);
    page->body()->addWidget(view_);
    auto* row = new QHBoxLayout(this);
    row->addWidget(side);
    row->addWidget(page, 1);
  }

  void fillList() {
    const QSignalBlocker quiet(list_);
    list_->clear();
    const QString query = search_->text().trimmed();
    std::vector<ManualEntry> entries = query.isEmpty() ? manualContents() : searchManual(query);
    if (entries.empty()) entries.push_back({Tr::tr("Nothing found")});
    for (const ManualEntry& entry : entries) {
      auto* item = new QListWidgetItem(entry.title, list_);
      item->setData(placeRole, entry.place);
      item->setToolTip(plainToolTip((entry.title + '\n' + entry.excerpt).trimmed()));
      if (!entry.place.isEmpty()) continue;
      item->setFlags({});
      item->setText(entry.title.toUpper());
      item->setFont(uiFont(10, QFont::DemiBold));
      item->setForeground(theme().muted);
      item->setTextAlignment(Qt::AlignBottom);
      item->setSizeHint({100, 32});
    }
    followPage();
  }

  void openItem(const QListWidgetItem* item) {
    if (item == nullptr || item->data(placeRole).toUrl().isEmpty()) return;
    view_->open(item->data(placeRole).toUrl());
  }

  void followPage() {
    back_->setEnabled(view_->canGoBack());
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    view_->markWords(words);
    const QUrl shown =
        words.isEmpty() ? view_->place().adjusted(QUrl::RemoveFragment) : view_->place();
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(-1);
    for (int row = 0; row < list_->count(); ++row) {
      if (list_->item(row)->data(placeRole).toUrl() == shown) list_->setCurrentRow(row);
    }
  }

  ManualView* view_ = new ManualView;
  QLineEdit* search_ = new QLineEdit;
  QListWidget* list_ = new QListWidget;
  QPushButton* back_ = makeButton(
      {}, [this] { view_->goBack(); }, "plain");
};

void showManual(Document& /*document*/, QWidget* window) {
  auto* manual = window->findChild<QWidget*>("manualWindow");
  if (manual == nullptr) manual = new ManualWindow(window);
  manual->show();
  manual->raise();
  manual->activateWindow();
}

const Extension<CommandSpec> manualCommand({"manual", QT_TRANSLATE_NOOP("Weft", "Manual"),
                                            Menu::Help, -10, showManual, "F1"});

}  // namespace
}  // namespace weft
