#include "views/pages/manual/manual.h"

#include <QDir>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/pages/manual/manual_view.h"

namespace weft::test {

class ManualTest : public QObject {
  Q_OBJECT

  static std::vector<QTextCharFormat> runsOf(const ManualView& view) {
    std::vector<QTextCharFormat> runs;
    for (QTextBlock block = view.document()->begin(); block.isValid(); block = block.next()) {
      for (auto run = block.begin(); !run.atEnd(); ++run)
        runs.push_back(run.fragment().charFormat());
    }
    return runs;
  }

 private slots:
  void everyPageIsBuiltInAndListed() {
    QStringList listed;
    for (const ManualEntry& entry : manualContents()) {
      if (!entry.place.isEmpty()) listed << entry.place.fileName();
    }
    QCOMPARE(listed.front(), "manual.md");
    QStringList written = QDir(sourceFile("docs")).entryList({"*.md"});
    for (QStringList* names : {&listed, &written}) names->sort();
    QCOMPARE(listed, written);
  }

  void everyLinkAndPictureResolves() {
    ManualView view;
    QStringList places;
    QStringList links;
    QStringList broken;
    for (const QString& file : manualFiles()) {
      view.open(manualPlace(file));
      places << file;
      for (const QTextCharFormat& run : runsOf(view)) {
        for (const QString& anchor : run.anchorNames()) places << file + '#' + anchor;
        if (run.isImageFormat() && run.toImageFormat().width() <= 0)
          broken << run.toImageFormat().name();
      }
      // From the text, since the view drops a link that leads nowhere.
      auto found = QRegularExpression(R"(\]\(([\w-]+\.md)?(#[^)]+)?\))")
                       .globalMatch(manualText(view.place()));
      while (found.hasNext()) {
        const auto link = found.next();
        links << (link.captured(1).isEmpty() ? file : link.captured(1)) + link.captured(2);
      }
    }
    QVERIFY(links.size() > 50);
    for (const QString& link : links) {
      if (!places.contains(link)) broken << link;
    }
    QCOMPARE(broken.join(' '), "");
  }

  void f1OpensItAndALinkASearchAndBackWork() {
    Desk desk;
    desk.press("F1");
    auto& view = desk.find<ManualView>("manualPage");
    QCOMPARE(view.place().fileName(), "manual.md");

    QTextCursor link = view.document()->find("The window", 0, QTextDocument::FindCaseSensitively);
    while (!link.isNull() && link.charFormat().anchorHref() != "window.md")
      link = view.document()->find("The window", link, QTextDocument::FindCaseSensitively);
    QVERIFY(!link.isNull());
    link.setPosition(link.position() - 3);
    view.setTextCursor(link);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect(link).center());
    QVERIFY(view.toPlainText().startsWith("The window"));

    auto& search = desk.find<QLineEdit>("manualSearch");
    QTest::keyClicks(&search, "saving autosave");
    QTest::keyClick(&search, Qt::Key_Return);
    QCOMPARE(view.place(), manualPlace("window.md#saving-and-autosave"));
    QVERIFY(view.verticalScrollBar()->value() > 0 && !view.extraSelections().isEmpty());

    desk.clickButton("manualBack");
    QCOMPARE(view.verticalScrollBar()->value(), 0);
    desk.clickButton("manualBack");
    QCOMPARE(view.place().fileName(), "manual.md");
    QVERIFY(!view.canGoBack());
  }
};

WEFT_TEST(ManualTest)

}  // namespace weft::test

#include "manual_test.moc"
