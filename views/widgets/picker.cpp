#include "views/widgets/picker.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/style/theme.h"
#include "views/widgets/search_table.h"

namespace weft {

void pick(QWidget* window, const QString& prompt,
          const std::function<std::vector<Pick>(const QString&)>& search) {
  constexpr int mostListed = 200;
  QDialog dialog(window);
  dialog.setWindowTitle(prompt);
  auto* list = new TableView(Tr::tr("Matches"), false);
  list->setEmptyText(Tr::tr("Nothing matches."));
  list->setFocusPolicy(Qt::NoFocus);
  auto* box = new SearchBox(prompt, list);
  auto* column = new QVBoxLayout(&dialog);
  column->addWidget(box);
  column->addWidget(list);

  std::vector<Pick> picks;
  const auto update = [&] {
    picks = search(box->text().trimmed());
    Table table{.columns = {{}, {}}};
    for (int i = 0; i < std::min(mostListed, countOf(picks)); ++i)
      table.add({picks[i].title, {picks[i].hint, Tone::Muted}}, i);
    list->setTable(table);
    list->setHeaderHidden(true);
    list->setCurrentIndex(list->model()->index(0, 0));
  };
  QObject::connect(box, &QLineEdit::textChanged, &dialog, update);
  QObject::connect(box, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
  QObject::connect(list, &QTreeView::clicked, &dialog, &QDialog::accept);
  update();
  dialog.resize(520, 380);
  box->setFocus();
  if (dialog.exec() == QDialog::Accepted && list->currentIndex().isValid())
    picks[list->currentIndex().row()].run();
}

bool hasEveryWord(const QString& text, const QString& query) {
  return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
    return text.contains(word, Qt::CaseInsensitive);
  });
}

}  // namespace weft
