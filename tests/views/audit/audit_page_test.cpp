#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>

#include "model/base/files.h"
#include "tests/support/harness.h"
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
    static_cast<AuditSection*>(tabs->currentWidget())->open(path);
    Desk::settle();
  }

 private slots:
  void mapsColumnsAndAddsAVariantThatCanBeUndone() {
    Desk desk("gpus=16");
    Desk::inNextDialog([&](QWidget& dialog) {
      Desk::settle();
      Desk::settle();
      auto& add = desk.find<QPushButton>("import-add", &dialog);
      const bool wasEnabled = add.isEnabled();
      for (const auto& [field, index] : {std::pair("a-device", 1), {"b-device", 2}}) {
        emit desk.find<QComboBox>(field, &dialog).activated(index);
      }
      Desk::settle();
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
