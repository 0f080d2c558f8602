#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "tests/views/driver/desk.h"
#include "views/report/documents/documents.h"

namespace weft::test {

class ReportDialogTest : public QObject {
  Q_OBJECT

 private slots:
  void everyFormatIsInTheMenu() {
    Desk desk;
    for (const report::DocumentFormat& format : report::documentFormats())
      QVERIFY2(desk.window.findChild<QAction*>("export-" + format.name) != nullptr,
               qPrintable(format.name));
  }

  void anEnglishReportComesFromAChineseSession() {
    useLanguage("zh_CN");
    const auto inEnglishAgain = qScopeGuard([] { useLanguage("en_US"); });
    const report::Source source(Project::of(sizedAs("gpus=16 report-language=en")), 0);
    QVERIFY(!source.inventory().bom.lines.empty());  // as a window has counted it already
    const QString html = report::documentFormatFor("r.html").make(source, {}).bytes;
    WEFT_CONTAINS(html, "Bill of materials");
    QCOMPARE(QRegularExpression(R"(\p{Han}+)").match(html).captured(), "");
    QCOMPARE(Tr::tr("Summary"), "摘要");
  }

  void aChineseReportComesFromAnEnglishWindow() {
    const QTemporaryDir folder;
    Desk desk("gpus=16");
    desk.run("report");
    desk.choose("report-language", "zh");
    desk.choose("format", "html");
    Desk::typeInNextDialog(folder.filePath("r.html"));
    desk.clickButton("exportDocument");
    WEFT_CONTAINS(contentOf(folder.filePath("r.html")), "物料清单");
    QCOMPARE(desk.find<QPushButton>("exportDocument").text(), "Export…");
  }

  void theDialogExportsWhatWasChosen() {
    const QTemporaryDir folder;
    Desk desk("gpus=16");
    desk.run("report");
    const int fullHeight = desk.find<QWidget>("reportPreview").height();
    QTest::keyClicks(&desk.find<QLineEdit>("author"), "Ada & Co\r");
    desk.find<QCheckBox>("requirements", &desk.find<QWidget>("reportDialog")).click();
    desk.find<QCheckBox>("assumptions").click();
    desk.choose("format", "html");
    QVERIFY(desk.find<QWidget>("reportPreview").height() < fullHeight);
    Desk::typeInNextDialog(folder.filePath("r.html"));
    desk.clickButton("exportDocument");
    const QString html = contentOf(folder.filePath("r.html"));
    WEFT_CONTAINS(html, "Ada &amp; Co");
    WEFT_CONTAINS(html, formatMoneyExact(desk.document.inventory()->bom.cost));
    QVERIFY(!html.contains("Requirements") && !html.contains("Internal"));

    desk.choose("format", "png");
    desk.clickButton("copyFigure");
    QVERIFY(QGuiApplication::clipboard()->image().width() > 1000);
  }
};

WEFT_TEST(ReportDialogTest)

}  // namespace weft::test

#include "report_dialog_test.moc"
