#include <QDialog>
#include <QPlainTextEdit>

#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"

namespace weft::test {

class AboutTest : public QObject {
  Q_OBJECT

 private slots:
  void itShowsThePackagesLicences() {
    Desk desk;
    QString shown;
    Desk::inNextDialog([&](QWidget& dialog) {
      shown = desk.find<QPlainTextEdit>("licences", &dialog).toPlainText();
      dialog.close();
    });
    desk.run("about");
    QCOMPARE(shown, QString(contentOf(sourceFile("resources/licences/copyright"))));
    for (const char* part : {"Qt 6", "QCustomPlot", "GPL-3+", "Boost", "SQLite", "libzip",
                             "libxlsxwriter", "libyaml", "Open MPI"})
      WEFT_CONTAINS(shown, part);
  }
};

WEFT_TEST(AboutTest)

}  // namespace weft::test

#include "about_test.moc"
