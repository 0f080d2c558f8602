#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/widgets/table_view.h"

namespace weft::test {

class BlueprintsDialogTest : public QObject {
  Q_OBJECT

 private slots:
  void itOpensAtTheDesignsOwn() {
    Desk desk("blueprint=juniper gpus=64");
    QString current;
    Desk::inNextDialog([&](QWidget& dialog) {
      current = desk.find<TableView>("blueprint-list", &dialog).currentIndex().data().toString();
      dialog.close();
    });
    desk.run("blueprints");
    QCOMPARE(current, "juniper");
  }

  void aBlueprintIsFollowedAndUndone() {
    Desk desk("gpus=64");
    const Design before = desk.document.design();
    Desk::inNextDialog([&](QWidget& dialog) {
      auto& list = desk.find<TableView>("blueprint-list", &dialog);
      const QAbstractItemModel& rows = *list.model();
      list.setCurrentIndex(rows.match(rows.index(0, 0), Qt::DisplayRole, "superpod-h100").value(0));
      WEFT_CONTAINS(desk.find<QLabel>("blueprint-about", &dialog).text(), "RA-11333");
      desk.find<QPushButton>("follow-blueprint", &dialog).click();
    });
    desk.run("blueprints");
    QCOMPARE(desk.document.design().group(sized::leaves)->part, "nvidia-qm9700");
    desk.document.history().undo();
    QVERIFY(desk.document.design() == before);
  }
};

WEFT_TEST(BlueprintsDialogTest)

}  // namespace weft::test

#include "blueprints_dialog_test.moc"
