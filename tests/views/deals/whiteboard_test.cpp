#include <QMenu>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "tests/views/requirements/forms_driver.h"
#include "views/widgets/table_view.h"

namespace weft::test {

/// An architect draws a customer's idea on an empty canvas, with mouse and keyboard alone.
class WhiteboardTest : public QObject {
  Q_OBJECT

  static bool leadsTo(const QAction& action, const QString& name) {
    return action.objectName() == name ||
           (action.menu() != nullptr &&
            std::ranges::any_of(action.menu()->actions(),
                                [&](const QAction* inner) { return leadsTo(*inner, name); }));
  }

  /// Opens the button's menu, and clicks through its submenus to the entry.
  static void pickFromMenu(Desk& desk, const QString& button, const QString& entry) {
    bool isFound = false;
    QTimer poll;
    connect(&poll, &QTimer::timeout, [&] {
      auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
      if (menu == nullptr) return;
      const QList<QAction*> actions = menu->actions();
      const auto next = std::ranges::find_if(
          actions, [&](const QAction* action) { return leadsTo(*action, entry); });
      if (next == actions.end()) return menu->hide();
      isFound = (*next)->menu() == nullptr;
      if (isFound) poll.stop();
      QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*next).center());
    });
    poll.start(5);
    desk.clickButton(button);
    if (!isFound) throw std::runtime_error("the menu lacks " + entry.toStdString());
  }

  static void drawGroup(Desk& desk, const QString& search, Network network, Role role, int count) {
    desk.dragPart(search, network, role);
    desk.enter("count", QString::number(count));
  }

  static void takeTool(Desk& desk, const QString& key) {
    desk.canvas.setFocus();
    desk.press(key);
  }

  static void selectNothing(Desk& desk) {
    takeTool(desk, "V");
    desk.press("Esc");
  }

  static void annotate(Desk& desk, const QString& kind, QPoint from, QPoint to,
                       const QString& text) {
    takeTool(desk, "A");
    desk.clickButton("annotate-" + kind);
    desk.drag(from, to);
    desk.type(text);
    desk.press("Return");
  }

  static QStringList warningsOn(const Desk& desk) {
    QStringList titles;
    for (const Finding& finding : desk.document.evaluator().complete().findings()) {
      if (finding.severity() != Severity::Note) titles << finding.title();
    }
    return titles;
  }

  static qint64 linksDownFrom(const Desk& desk, const QString& group, int ordinal) {
    const Fabric& fabric = desk.document.inventory()->fabric;
    const ItemId& id = desk.group(group).id;
    return std::ranges::count_if(fabric.links, [&](const Link& link) {
      return link.upper.device == fabric.devicesOf(id).first + ordinal &&
             fabric.groupOf(link.lower.device).id != id;
    });
  }

  static void drawTheIdea(Desk& desk) {
    drawGroup(desk, "HGX B200", Network::Compute, Role::Server, 16);
    drawGroup(desk, "SN5600", Network::Compute, Role::Leaf, 8);
    drawGroup(desk, "SN5600", Network::Compute, Role::Spine, 4);
    drawGroup(desk, "SN4700", Network::Storage, Role::Leaf, 2);
    drawGroup(desk, "storage node", Network::Storage, Role::Leaf, 2);
    drawGroup(desk, "SN2201", Network::OutOfBand, Role::Leaf, 2);
    takeTool(desk, "C");
    desk.drag(desk.at("server"), desk.at("leaf"));
    desk.drag(desk.at("leaf"), desk.at("spine"));
    for (const char* host : {"server", "storage"})
      desk.drag(desk.at(host), desk.at("storage-leaf"));
    for (const char* managed : {"server", "leaf", "spine", "storage-leaf", "storage"})
      desk.drag(desk.at(managed), desk.at("oob-leaf"));
    QCOMPARE(desk.group("server").part, "nvidia-hgx-b200");
    QCOMPARE(desk.document.design().bundles.front().pattern, Pattern::Rail);
    for (const int ordinal : {0, 1}) {
      QCOMPARE(linksDownFrom(desk, "storage-leaf", ordinal), 16 + 4);
      QCOMPARE(linksDownFrom(desk, "oob-leaf", ordinal), (16 + 8 + 4 + 2 + 2) / 2);
    }
    QCOMPARE(warningsOn(desk).join("; "), "");
  }

  static void swapTheLeavesAndAddServers(Desk& desk) {
    takeTool(desk, "V");
    desk.click(desk.at("leaf"));
    pickFromTable(desk, "part", "SN5400");
    QCOMPARE(desk.group("leaf").part, "nvidia-sn5400");
    QCOMPARE(warningsOn(desk).join("; "), "");

    desk.click(desk.at("server"));
    desk.enter("count", "24");
    const Design byCount = desk.document.design();
    selectNothing(desk);
    desk.press("Ctrl+Z");
    selectNothing(desk);
    QCOMPARE(shownIn(desk, "gpus"), "128");
    desk.enter("gpus", "192");
    QVERIFY(desk.document.design() == byCount);
    QCOMPARE(desk.document.inventory()->counts.serverLinks, 24 * 8);
  }

  static void fixTheRatio(Desk& desk) {
    WEFT_CONTAINS(desk.text("status"), "The leaves are now 1.5:1");
    QCOMPARE(warningsOn(desk).join("; "), "Leaves are oversubscribed 1.5:1");
    const Money before = desk.document.inventory()->bom.cost;
    auto& card = desk.find<QWidget>("oversubscribed");
    WEFT_CONTAINS(desk.find<QLabel>("price", &card).text(), "+$");
    QTest::mouseClick(&desk.find<QPushButton>("fix", &card), Qt::LeftButton);
    Desk::settle();
    QCOMPARE(warningsOn(desk).join("; "), "");
    QCOMPARE(desk.document.inventory()->counts.leafSpineLinks, 24 * 8);
    QVERIFY(desk.document.inventory()->bom.cost > before);
  }

  static void askAndSearch(Desk& desk) {
    const Money drawn = desk.document.inventory()->bom.cost;
    const auto ask = [&](const QString& change) {
      desk.clickButton("variant0");
      pickFromMenu(desk, "whatIfButton", change);
      return desk.document.scenario().catalog.at(desk.group("leaf").part);
    };
    ask("oversubscription=2");
    QCOMPARE(desk.document.inventory()->counts.leafSpineLinks, 24 * 4);
    QVERIFY(desk.text("change-cost").startsWith("−$"));
    QCOMPARE(ask("vendor=Arista").vendor, "Arista");
    QVERIFY(ask("transport=ib").transport == Transport::InfiniBand);
    QCOMPARE(desk.group("leaf").count, 8);
    QCOMPARE(warningsOn(desk).join("; "), "");

    desk.clickButton("variant0");
    desk.clickButton("page-sweep");
    desk.enter("within-fastest", "5");
    desk.clickButton("runSweep");
    WEFT_CONTAINS(desk.text("sweepVerdict"), "cheapest");
    const auto behind =
        QRegularExpression(R"(within ([\d.]+)\s%)").match(desk.text("sweepVerdict"));
    QVERIFY(behind.hasMatch() ? behind.captured(1).toDouble() <= 5
                              : desk.text("sweepVerdict").contains("No design is faster"));
    QVERIFY(desk.find<TableView>("sweepTable").model()->rowCount() > 1);
    desk.clickButton("page-topology");
    QCOMPARE(desk.document.inventory()->bom.cost, drawn);
  }

  static void markIt(Desk& desk) {
    const QPoint margin(12, 24);
    annotate(desk, "zone", desk.at("server", 16) - margin, desk.at("server", 23) + margin,
             "Phase 2");
    const ItemId uplinks = desk.document.design().bundles[1].id;
    const auto onUplink = [&](int leaf, int spine) {
      return desk.canvas.marks().wireOf(uplinks, leaf, spine)->line.pointAt(0.5).toPoint();
    };
    annotate(desk, "link-label", onUplink(0, 0), onUplink(0, 0), "Same row");
    annotate(desk, "arrow", onUplink(7, 3) + QPoint(70, -40), onUplink(7, 3), "Add later");
    selectNothing(desk);
    std::map<QString, Note> notes;
    for (const auto& [id, note] : desk.document.scenario().layout.notes) notes[note.text] = note;
    const Attachment zoned = notes.at("Phase 2").on.at(0);
    // A box holds a few servers, so the zone may begin just before the seventeenth.
    QVERIFY(zoned.item == desk.group("server").id && zoned.devices.value().second == 23);
    QVERIFY(zoned.devices->first > 12 && zoned.devices->first <= 16);
    QVERIFY(notes.at("Same row").on.at(0).item == uplinks);
    QVERIFY(notes.at("Add later").endOn.at(0).item == uplinks);
  }

  static void handOverASlide(Desk& desk) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("idea.pptx");
    Desk::typeInNextDialog(path);
    pickFromMenu(desk, "handOver", "export-slide");
    QProcess reader;
    reader.start("python3", {"-c",
                             "import sys, zipfile; sys.stdout.buffer.write("
                             "zipfile.ZipFile(sys.argv[1]).read('ppt/slides/slide1.xml'))",
                             path});
    QVERIFY(reader.waitForFinished());
    const QString slide = QString::fromUtf8(reader.readAllStandardOutput());
    for (const char* words : {"24 × ", "HGX B200", "SN5400", "SN5600", "192 × 400G", "Phase 2",
                              "Same row", "Add later"})
      QVERIFY2(slide.contains(words), words);
  }

 private slots:
  void anIdeaIsDrawnQuestionedAndHandedOver() {
    Desk desk;
    for (const auto step : {drawTheIdea, swapTheLeavesAndAddServers, fixTheRatio, askAndSearch,
                            markIt, handOverASlide}) {
      step(desk);
      if (QTest::currentTestFailed()) return;
    }
  }
};

WEFT_TEST(WhiteboardTest)

}  // namespace weft::test

#include "whiteboard_test.moc"
