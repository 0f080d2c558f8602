#include "views/widgets/search_table.h"

#include <QApplication>
#include <QKeyEvent>

#include "model/core/tr.h"

namespace weft {

SearchBox::SearchBox(const QString& prompt, QWidget* list) : list_(list) {
  setPlaceholderText(prompt);
  setAccessibleName(prompt);
  setLook(this, "search");
}

void SearchBox::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
    return QLineEdit::keyPressEvent(event);
  QApplication::sendEvent(list_, event);
}

SearchTable::SearchTable(const QString& name, const QString& prompt,
                         std::function<Table(const QString&)> search, int stretchedColumn)
    : search_(std::move(search)),
      stretchedColumn_(stretchedColumn),
      table_(new TableView(Tr::tr("Matches"))),
      box_(new SearchBox(prompt, table_)) {
  box_->setObjectName(name + "Search");
  table_->setObjectName(name + "Table");
  table_->setEmptyText(Tr::tr("Nothing matches."));
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(box_);
  column->addWidget(table_);
  setFocusProxy(box_);
  connect(box_, &QLineEdit::textChanged, this, [this] { refill({}); });
}

void SearchTable::refill(std::optional<int> marked) {
  table_->setTable(search_(box_->text()), stretchedColumn_);
  table_->makeCurrent(marked);
}

std::optional<int> SearchTable::markedId() const {
  return table_->currentId();
}

std::optional<int> askForRow(QWidget* parent, const QString& title, QSize size, QWidget* content,
                             SearchTable& list, QWidget* extra) {
  QDialog dialog(parent);
  dialog.setWindowTitle(title);
  const auto take = [&] {
    if (list.markedId()) dialog.accept();
  };
  list.table().onActivated = [&](int /*id*/) { take(); };
  QPushButton* choose = makeButton(Tr::tr("Choose"), take, "primary");
  choose->setObjectName("choose");
  auto* buttons = new QHBoxLayout;
  if (extra != nullptr) buttons->addWidget(extra);
  buttons->addStretch();
  buttons->addWidget(makeButton(Tr::tr("Cancel"), [&] { dialog.reject(); }));
  buttons->addWidget(choose);
  auto* card = new Card(title);
  card->body()->addWidget(content);
  auto* column = new QVBoxLayout(&dialog);
  column->addWidget(card);
  column->addLayout(buttons);
  choose->setDefault(true);
  dialog.resize(size);
  list.setFocus();
  QMetaObject::invokeMethod(
      &list, [&] { list.table().scrollTo(list.table().currentIndex()); }, Qt::QueuedConnection);
  if (dialog.exec() != QDialog::Accepted) return std::nullopt;
  return list.markedId();
}

}  // namespace weft
