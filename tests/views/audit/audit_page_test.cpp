#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>

#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/io/writers/formats.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "tests/views/driver/desk.h"
#include "views/pages/audit/audit_section.h"
#include "views/pages/audit/import_dialog.h"

namespace weft::test {

class AuditPageTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;
  QString fileWith(const QString& name, const QByteArray& text) {
    writeFileAtomically(folder_.filePath(name), text);
    return folder_.filePath(name);
  }
  static void openIn(Desk& desk, int tab, const QString& path) {
    auto* tabs = qobject_cast<QTabWidget*>(desk.window.showPage("audit"));
    tabs->setCurrentIndex(tab);
    Desk::takeNextFile();
    static_cast<AuditSection*>(tabs->currentWidget())->open(path);
    Desk::settle();
  }

  static void drop(Desk& desk, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&desk.window, &enter);
    QDropEvent event({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&desk.window, &event);
    Desk::settle();
    Desk::settle();
  }
  static void acceptNextImport(Desk& desk, const QString& button) {
    Desk::inNextDialog([&desk, button](QWidget& dialog) {
      Desk::settle();
      Desk::settle();
      desk.find<QPushButton>(button, &dialog).click();
      dialog.close();
    });
  }

 private slots:
  void aDroppedSheetIsImportedUnderItsOwnNames() {
    Desk desk;
    acceptNextImport(desk, "import-replace");
    drop(desk, fileWith("hall.csv",
                        "a_device,a_port,b_device,b_port\nnode-elm,mlx5_0,leaf-oak,swp4\nnode-ash,"
                        "mlx5_0,leaf-oak,swp3\n"));
    QCOMPARE(desk.document.inventory()->fabric.links.size(), 2U);
    const QPoint elm = desk.at("server", 1);
    WEFT_CONTAINS(describePoint(desk.canvas.scene(), elm), "node-elm");
    QString wires;
    for (const WireMark& wire : desk.canvas.marks().wires)
      wires += describePoint(desk.canvas.scene(), wire.line.center());
    WEFT_CONTAINS(wires, "node-elm [mlx5_0] ↔ leaf-oak [swp4]");
    Desk::typeInNextDialog("elm");
    desk.run("find");
    QCOMPARE(desk.document.selection().member, 1);
  }

  void droppedCountersAndLogsGoToTheirTabs() {
    Desk desk("gpus=16");
    Desk::takeNextFile();
    drop(desk, fileWith("ports.csv", "time,device,port,drops\n0,server-1,p1,0\n1,server-1,p1,4\n"));
    QCOMPARE(desk.text("diagnosis-headline"), "This data cannot tell");
    Desk::takeNextFile();
    drop(desk, fileWith("run.log",
                        "# size count type redop time algbw busbw\n1048576 262144 float sum 11406 "
                        "80.00 150.00 0\n"));
    QCOMPARE(desk.find<QTabWidget>("audit").currentIndex(), 1);
  }

  void theDesignJsonIsOpenedByADropAndAddedByImport() {
    const Scenario original = sizedAs("gpus=32");
    const QString path = fileWith(
        "design.json", exportFormatFor({}, "json").write(original, takeInventory(original)));
    Desk desk;
    drop(desk, path);
    QVERIFY(desk.document.design() == original.design);
    acceptNextImport(desk, "import-add");
    importInteractively(desk.document, &desk.window, path);
    QCOMPARE(desk.document.project().variants.size(), 2U);
    QVERIFY(desk.document.project().variants[1].design == original.design);
  }
  void mapsColumnsAndAddsAVariantThatCanBeUndone() {
    Desk desk("gpus=16");
    Desk::inNextDialog([&](QWidget& dialog) {
      Desk::settle();
      Desk::settle();
      auto& add = desk.find<QPushButton>("import-add", &dialog);
      const bool wasEnabled = add.isEnabled();
      for (const auto& [name, field] :
           {std::pair("meaning-1", "a-device"), {"meaning-2", "b-device"}}) {
        auto& meaning = desk.find<QComboBox>(name, &dialog);
        emit meaning.activated(meaning.findData(field));
        Desk::settle();
      }
      if (!wasEnabled) add.click();
      dialog.close();
    });
    importInteractively(desk.document, &desk.window,
                        fileWith("hall.csv", "Von;Nach\nserver1;leaf1\nserver2;leaf1\n"));
    Desk::settle();
    QCOMPARE(desk.document.project().variants.back().name, "hall");
    QCOMPARE(desk.document.inventory()->fabric.links.size(), 2U);
    desk.document.history().undo();
    QCOMPARE(desk.document.project().variants.size(), 1U);
  }

  void aFaultyFileLeavesTheDesignUntouched() {
    Desk desk("gpus=16");
    const Project before = desk.document.project();
    QString message;
    Desk::inNextDialog([&](QWidget& dialog) {
      Desk::settle();
      Desk::settle();
      message = desk.find<QLabel>("audit-status", &dialog).text();
      desk.find<QPushButton>("import-replace", &dialog).click();
      dialog.close();
    });
    importInteractively(desk.document, &desk.window,
                        fileWith("lab.yml",
                                 "topology:\n  nodes: {leaf1: , spine1: }\n  links:\n    - "
                                 "endpoints: [leaf1, 'spine1:e1-1']\n"));
    WEFT_CONTAINS(message, "line 4");
    QVERIFY(desk.document.project() == before);
  }

  void putsCountersOnTheCanvas() {
    Desk desk("gpus=16");
    openIn(desk, 2,
           fileWith("counters.csv", "time,device,port,drops\n0,server-1,p1,0\n1,server-1,p1,4\n"));
    QCOMPARE(desk.text("diagnosis-headline"), "This data cannot tell");
    desk.clickButton("show-drops");
    QCOMPARE(desk.document.view().custom->values.ofLink.at(0), 4.0F);
  }
};

WEFT_TEST(AuditPageTest)

}  // namespace weft::test

#include "audit_page_test.moc"
