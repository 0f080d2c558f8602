#include "tests/views/requirements/forms_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTest>

namespace weft::test {

void inTableOf(Desk& desk, const QString& field,
               const std::function<void(QWidget&, QTreeView&)>& work) {
  auto& box = desk.find<QComboBox>(field);
  Desk::inNextDialog([work](QWidget& dialog) { work(dialog, *dialog.findChild<QTreeView*>()); });
  QTest::mouseClick(&box, Qt::LeftButton);
  Desk::settle();
}

void pickFromTable(Desk& desk, const QString& field, const QString& search) {
  bool isFound = false;
  inTableOf(desk, field, [&](QWidget& dialog, QTreeView& table) {
    QTest::keyClicks(dialog.focusWidget(), search);
    isFound = table.model()->rowCount() > 0;
    QTest::keyClick(dialog.focusWidget(), isFound ? Qt::Key_Return : Qt::Key_Escape);
  });
  if (!isFound) throw std::runtime_error("nothing that fits matches " + search.toStdString());
}

QString shownIn(Desk& desk, const QString& field, QObject* within) {
  auto& editor = desk.find<QWidget>(field, within);
  if (const auto* list = qobject_cast<QComboBox*>(&editor)) return list->currentText();
  const auto& line = dynamic_cast<QLineEdit&>(editor);
  return line.text().isEmpty() ? line.placeholderText() : line.text();
}

bool isInSight(Desk& desk, const QString& field) {
  return std::ranges::any_of(desk.window.findChildren<QWidget*>(field), &QWidget::isVisible);
}

QStringList columnOf(const QTreeView& table, int column) {
  QStringList texts;
  for (int row = 0; row < table.model()->rowCount(); ++row)
    texts << table.model()->index(row, column).data().toString();
  return texts;
}

}  // namespace weft::test
