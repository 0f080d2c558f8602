#include <QDir>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>

#include "model/io/store/examples.h"
#include "model/io/store/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "tests/views/driver/desk.h"
#include "views/style/theme.h"

namespace weft::test {

class StartAndSaveTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QDir(ProjectFiles::autosaveFolder()).removeRecursively(); }
  void theNewDesignFormPreviewsAsYouType() {
    Desk desk;
    desk.window.showWelcome();
    QString previewed;
    Desk::inNextDialog([&](QWidget& dialog) {
      auto& gpus = desk.find<QLineEdit>("gpus", &dialog);
      QTRY_VERIFY(gpus.hasFocus());
      gpus.selectAll();
      QTest::keyClicks(&gpus, "96");
      Desk::settle();
      previewed = desk.find<QLabel>("previewServers", &dialog).text();
      QTest::mouseClick(&desk.find<QPushButton>("create", &dialog), Qt::LeftButton);
    });
    desk.clickButton("startSized");
    QCOMPARE(previewed, "12");
    QCOMPARE(desk.group("server").count, 12);
    QVERIFY(desk.canvas.isVisible());
  }

  void aHandEditSurvivesANewSize() {
    Desk desk("gpus=256");
    desk.click(desk.at("leaf"));
    desk.enter("name", "tor");
    desk.canvas.setFocus();
    desk.press("Esc");
    desk.enter("gpus", "512");
    QCOMPARE(desk.group("tor").count, 8);
  }

  void theLayoutAndTheThemeAreRemembered() {
    {
      Desk desk;
      desk.clickButton("sideHandle");
      desk.run("dark");
      QVERIFY(theme().isDark && QSettings().value("dark").toBool());
      desk.run("dark");
      desk.window.close();
    }
    MainWindow next;
    next.show();
    QVERIFY(next.inspector().visibleRegion().isEmpty());
    QVERIFY(!next.canvas().visibleRegion().isEmpty());
    QSettings().clear();
  }

  void everyControlHasAnAccessibleName() {
    Desk desk("gpus=64");
    for (const QWidget* widget : desk.window.findChildren<QWidget*>()) {
      if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
          widget->inherits("QTabBar"))
        continue;
      const auto* button = qobject_cast<const QAbstractButton*>(widget);
      QVERIFY2(
          !widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()),
          widget->metaObject()->className());
    }
  }

  void closingAsksBeforeWorkIsLost() {
    Desk desk;
    desk.enter("gpus", "16");
    Desk::answerNext(2);
    QVERIFY(!desk.window.close());
    Desk::answerNext(1);
    QVERIFY(desk.window.close());
    QVERIFY(!Autosave::adoptOrphan(ProjectFiles::autosaveFolder()));
  }

  void unsavedWorkIsRecoveredAfterACrash() {
    const QDir folder(ProjectFiles::autosaveFolder());
    Project lost;
    {
      Desk crashing;
      crashing.enter("gpus", "40");
      lost = crashing.document.project();
      QTRY_COMPARE_WITH_TIMEOUT(folder.entryList({"*.weft"}).size(), 1, 20'000);
      Desk::settle();
      Desk beside;
      QVERIFY(!beside.window.files().offerAutosave());
    }
    Desk next;
    Desk::answerNext(0);
    QVERIFY(next.window.files().offerAutosave());
    QVERIFY(next.document.project() == lost);
    QVERIFY(next.window.isWindowModified());
    next.window.files().discardAutosave();
  }

  void twoWindowsDoNotOverwriteEachOtherUnawares() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("shared.weft");
    saveProject(Project::of(sizedAs("gpus=16")), path);
    Desk first;
    Desk second;
    for (Desk* desk : {&first, &second}) desk->window.files().open(path);
    Desk::settle();
    first.enter("gpus", "24");
    QVERIFY(first.window.files().save());
    second.enter("gpus", "32");
    Desk::answerNext(2);
    QVERIFY(!second.window.files().save());
    QVERIFY(loadProject(path) == first.document.project());
    Desk::answerNext(1);
    QVERIFY(second.window.files().save());
    QVERIFY(loadProject(path) == second.document.project());
  }
};

WEFT_TEST(StartAndSaveTest)

}  // namespace weft::test

#include "start_and_save_test.moc"
