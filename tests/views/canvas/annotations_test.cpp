#include "views/diagram/annotations.h"

#include <QTemporaryDir>

#include "model/design/layout_json.h"
#include "model/editing/variants.h"
#include "model/io/store/project_file.h"
#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/diagram/diagram.h"

namespace weft::test {

class AnnotationsTest : public QObject {
  Q_OBJECT

  static void chooseKind(Desk& desk, const QString& kind) {
    desk.canvas.setFocus();
    desk.press("A");
    QTest::mouseClick(&desk.find<QAbstractButton>("annotate-" + kind), Qt::LeftButton);
  }
  static void say(Desk& desk, const QString& text) {
    desk.type(text);
    desk.press("Return");
  }
  static NoteMark shown(const Desk& desk, const QString& text) {
    const std::vector<NoteMark>& notes = desk.canvas.marks().notes;
    return notes.at(std::ranges::find(notes, text, &NoteMark::text) - notes.begin());
  }
  static QPoint onUplink(const Desk& desk) {
    return desk.canvas.marks().wires.back().line.pointAt(0.3).toPoint();
  }
  /// A zone around the last two of four servers, an arrow at the second spine, and a label.
  static void annotateAll(Desk& desk) {
    desk.drawLeafSpine(4, 2);
    chooseKind(desk, "zone");
    desk.drag(desk.at("server", 2) - QPoint(30, 30), desk.at("server", 3) + QPoint(30, 30));
    say(desk, "Phase 2");
    chooseKind(desk, "arrow");
    desk.drag(desk.at("spine", 1) + QPoint(150, 60), desk.at("spine", 1));
    say(desk, "Spare");
    chooseKind(desk, "link-label");
    desk.click(onUplink(desk));
    say(desk, "<b>OS2");
  }

 private slots:
  void aTextStandsWhereItWasTypedAndIsOneStep() {
    Desk desk("gpus=64");
    const QRect before = desk.canvas.geometry();
    const QPoint spot(desk.canvas.width() - 240, 50);
    desk.canvas.setFocus();
    desk.press("A");
    QCOMPARE(desk.canvas.geometry(), before);
    desk.click(spot);
    desk.type("Never mind");
    desk.press("Esc");
    QCOMPARE(desk.document.history().count(), 0);

    desk.click(spot);
    say(desk, "Ask about hall 2");
    QCOMPARE(shown(desk, "Ask about hall 2").rect.topLeft().toPoint(), spot);
    desk.press("Return");
    say(desk, "Asked");
    desk.press("V");
    desk.drag(spot + QPoint(9, 9), spot + QPoint(-91, 29));
    QCOMPARE(shown(desk, "Asked").rect.topLeft().toPoint(), spot + QPoint(-100, 20));
    desk.press("Del");
    QVERIFY(desk.canvas.marks().notes.empty());
    QCOMPARE(desk.document.history().count(), 4);
    desk.press("Ctrl+Z");
    QCOMPARE(desk.canvas.marks().notes.size(), 1U);
  }

  void theyFollowWhatTheyAreAttachedTo() {
    Desk desk;
    annotateAll(desk);
    const auto check = [&] {
      const Marks& marks = desk.canvas.marks();
      for (int server = 0; server < desk.group("server").count; ++server)
        QCOMPARE(shown(desk, "Phase 2").rect.contains(desk.at("server", server)),
                 server == 2 || server == 3);
      QVERIFY(
          marks.nodeOf(desk.group("spine").id, 1)->rect.contains(shown(desk, "Spare").line.p2()));
      const WireMark* wire = marks.wireAt(shown(desk, "<b>OS2").rect.center());
      QVERIFY(wire != nullptr && wire->bundle->upper == desk.group("spine").id);
    };
    check();
    desk.press("V");
    desk.drag(desk.at("spine"), desk.at("spine") + QPoint(-120, 16));
    check();
    desk.click(desk.at("server"));
    desk.enter("count", "7");
    check();
    desk.window.resize(1366, 768);
    Desk::settle();
    check();
  }

  void anArrowIsPointedAtSomethingElse() {
    Desk desk;
    annotateAll(desk);
    desk.press("V");
    const QLineF before = shown(desk, "Spare").line;
    desk.drag(before.p2().toPoint(), desk.at("leaf"));
    QCOMPARE(shown(desk, "Spare").line.toLine(), QLine(before.p1().toPoint(), desk.at("leaf")));
    QCOMPARE(desk.document.scenario().layout.notes.at({"note.2"}).endOn.at(0).item,
             desk.group("leaf").id);
  }

  void anArrowAtAZoneOrALabelFollowsIt() {
    Desk desk;
    annotateAll(desk);
    const QRect zone = shown(desk, "Phase 2").rect.toRect();
    const QPoint label = shown(desk, "<b>OS2").rect.center().toPoint();
    chooseKind(desk, "arrow");
    desk.drag(zone.bottomLeft() + QPoint(-140, 30), zone.bottomLeft() + QPoint(20, 8));
    say(desk, "Next year");
    desk.drag(label - QPoint(160, 0), label);
    say(desk, "Single mode");
    const std::map<ItemId, Note>& notes = desk.document.scenario().layout.notes;
    QVERIFY(notes.at({"note.4"}).endOn == notes.at({"note.1"}).on);
    QVERIFY(notes.at({"note.5"}).endOn == notes.at({"note.3"}).on);
    const NoteMark arrow = shown(desk, "Single mode");
    QVERIFY(!shown(desk, "<b>OS2").rect.contains(arrow.line.p2()));
    QVERIFY(!arrow.rect.contains(arrow.line.pointAt(0.1)));
  }

  void aCommandKeepsTheWordsThatAreBeingTyped() {
    Desk desk;
    desk.drawLeafSpine(4, 2);
    chooseKind(desk, "text");
    desk.click(desk.at("leaf"));
    desk.type("Half said");
    desk.run("zoomIn");
    QCOMPARE(desk.document.scenario().layout.notes.at({"note.1"}).text, "Half said");
  }

  void aZoneDoesNotPassToOtherDevices() {
    Desk desk;
    annotateAll(desk);
    desk.document.select({});
    desk.enter("gpus", "16");
    QCOMPARE(desk.group("server").count, 2);
    QVERIFY(shown(desk, "Phase 2").kind == NoteKind::Text);
  }

  void aTextStaysOffItsDeviceOnALowerPage() {
    Desk desk;
    desk.drawLeafSpine(4, 2);
    chooseKind(desk, "text");
    desk.click(desk.at("leaf"));
    say(desk, "Words enough to take a second line in their box");
    const Diagram slide =
        diagramOf(desk.document.scenario(), desk.document.evaluator().latest(), {{1140, 400}});
    const auto leaf = std::ranges::find(slide.nodes, "leaf-1", &Diagram::Node::label);
    QVERIFY(leaf != slide.nodes.end() && !leaf->rect.intersects(slide.annotations.at(0).rect));
  }

  void theyAreStoredCopiedAndExported() {
    Desk desk;
    annotateAll(desk);
    Project project = desk.document.project();
    const int copy = addVariant(project, 0, "Spray", {{"balancing", "spray"}});
    const QTemporaryDir folder;
    saveProject(project, folder.filePath("a.weft"));
    const Scenario loaded = loadProject(folder.filePath("a.weft")).scenario(copy);
    QVERIFY(loaded.layout == desk.document.scenario().layout);
    QStringList texts;
    for (const Drawing::Shape& shape :
         drawingOf(diagramOf(loaded, Study(loaded).evaluation())).shapes) {
      if (const auto* label = std::get_if<Drawing::Label>(&shape)) texts << label->text;
    }
    for (const char* text : {"Phase 2", "Spare", "<b>OS2"}) QVERIFY2(texts.contains(text), text);
  }

  void wordsOutliveWhatTheyWereAbout() {
    Desk desk;
    annotateAll(desk);
    desk.press("V");
    desk.click(desk.at("spine"));
    desk.press("Del");
    QVERIFY(desk.canvas.rect().contains(shown(desk, "Spare").rect.toRect()));
    QVERIFY(!shown(desk, "Spare").rect.intersects(shown(desk, "<b>OS2").rect));
  }

  void aLabelOnNothingIsRefused() {
    Desk desk("gpus=64");
    chooseKind(desk, "link-label");
    desk.click({20, 60});
    WEFT_CONTAINS(desk.text("status"), "or near one");
    QVERIFY(desk.document.scenario().layout.notes.empty());

    const QPoint beside = desk.canvas.marks().wires.front().middle().toPoint() - QPoint(20, 0);
    QVERIFY(desk.canvas.marks().wireAt(beside) == nullptr);
    desk.click(beside);
    say(desk, "Near enough");
    QVERIFY(desk.canvas.marks().wireAt(shown(desk, "Near enough").rect.center()) != nullptr);
  }

  void aNoteOfTheFirstFormatStillLoads() {
    const Layout layout = layoutFromJson(JsonReader::parse(
        R"({"notes": [{"id": "note.1", "text": "Old", "x": -9000, "y": 40}]})", "a"));
    Desk desk("gpus=64");
    desk.document.edit({}, [&](Scenario& scenario) { scenario.layout = layout; });
    QVERIFY(desk.canvas.rect().contains(shown(desk, "Old").rect.toRect()));
  }
};

WEFT_TEST(AnnotationsTest)

}  // namespace weft::test

#include "annotations_test.moc"
