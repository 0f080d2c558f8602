#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QNativeGestureEvent>
#include <QTemporaryDir>
#include <QWheelEvent>
#include <QXmlStreamReader>

#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"
#include "views/results/traffic/link_results.h"

namespace weft::test {

class GesturesTest : public QObject {
  Q_OBJECT

  static QStringList selectedNames(const Desk& desk) {
    QStringList names;
    for (const ItemId& id : desk.document.selection().items)
      names << desk.document.design().group(id)->name;
    names.sort();
    return names;
  }
  static QRectF boundsOf(const Desk& desk, const QString& name) {
    return desk.canvas.arrangement().find(desk.group(name).id)->bounds;
  }
  static int linksOf(const Desk& desk) {
    return static_cast<int>(desk.document.inventory()->fabric.links.size());
  }

 private slots:
  void theLaneDecidesWhatASwitchBecomes() {
    Desk desk;
    desk.dragPart("SN5600", Network::Compute, Role::Core);
    desk.dragPart("SN5600", Network::Storage, Role::Leaf);
    desk.dragPart("DGX H100", Network::Compute, Role::Spine);
    QCOMPARE(desk.group("core").role, Role::Core);
    QCOMPARE(desk.group("storage-leaf").network, Network::Storage);
    QCOMPARE(desk.group("server").role, Role::Server);
  }

  void drawsByKeyboardAlone() {
    Desk desk;
    for (const char* part : {"DGX H100", "QM9700"}) {
      desk.find<QLineEdit>("partSearch").setFocus();
      desk.press("Ctrl+A");
      desk.type(part);
      desk.press("Return");
      desk.press("Return");
      desk.type("2");
      desk.press("Return");
    }
    desk.canvas.setFocus();
    desk.press("Shift+Down");
    QCOMPARE(selectedNames(desk), (QStringList{"leaf", "server"}));
    desk.press("Ctrl+L");
    QCOMPARE(desk.document.inventory()->counts.serverLinks, 16);
  }

  void connectingPreviewsAndRefusesWithAReason() {
    Desk desk;
    desk.dragPart("QM9700", Network::Compute, Role::Leaf);
    desk.dragPart("SN5600", Network::Compute, Role::Spine);
    desk.press("C");
    const QImage plain = desk.canvas.grab().toImage();
    desk.drag(desk.at("leaf"), desk.at("spine"), {}, Qt::LeftButton,
              [&] { QVERIFY(desk.canvas.grab().toImage() != plain); });
    QVERIFY(desk.document.design().bundles.empty());
    WEFT_CONTAINS(desk.text("status"), "InfiniBand");
  }

  void selectsByClickBandAndEscape() {
    Desk desk;
    desk.drawLeafSpine(2, 2);
    desk.click(desk.at("leaf", 1));
    QCOMPARE(desk.document.selection().member, 1);
    desk.click(desk.at("spine"), Qt::ShiftModifier);
    QCOMPARE(selectedNames(desk), (QStringList{"leaf", "spine"}));
    desk.enter("count", "3");
    QCOMPARE(desk.group("leaf").count + desk.group("spine").count, 6);
    desk.drag(desk.at("leaf") - QPoint(200, 20), desk.at("server", 1) + QPoint(200, 40));
    QCOMPARE(selectedNames(desk), (QStringList{"leaf", "server"}));
    desk.press("Esc");
    QVERIFY(desk.document.selection().items.empty());
  }

  void movesSnapsAlignsAndTidiesWithoutSimulating() {
    Desk desk;
    desk.drawLeafSpine(2, 2);
    const auto simulation = desk.document.evaluator().latest().simulation;
    const int steps = desk.document.history().count();
    const QRectF home = boundsOf(desk, "spine");
    desk.drag(desk.at("spine"), desk.at("spine") + QPoint(101, 0));
    const double moved = boundsOf(desk, "spine").left() - home.left();
    QVERIFY(moved > 40);
    QCOMPARE(std::fmod(moved, Canvas::gridStep), 0.0);
    QCOMPARE(desk.document.history().count(), steps + 1);
    QCOMPARE(desk.document.history().undoText(), "Move");

    desk.drag(desk.at("spine"), desk.at("spine") + QPoint(90, 0), {}, Qt::LeftButton,
              [&] { desk.press("Esc"); });
    QCOMPARE(boundsOf(desk, "spine").left(), home.left() + moved);
    desk.press("Ctrl+Right");
    QCOMPARE(boundsOf(desk, "spine").left(), home.left() + moved + Canvas::gridStep);

    desk.click(desk.at("leaf"), Qt::ShiftModifier);
    desk.run("alignLeft");
    QCOMPARE(boundsOf(desk, "leaf").left(), boundsOf(desk, "spine").left());
    desk.press("Ctrl+Shift+L");
    QCOMPARE(boundsOf(desk, "spine"), home);
    QCOMPARE(desk.document.evaluator().latest().simulation, simulation);
  }

  void copiesPastesDuplicatesRenamesAndDeletes() {
    Desk desk;
    desk.drawLeafSpine(2, 2);
    const int links = linksOf(desk);
    desk.press("Ctrl+A");
    desk.press("Ctrl+C");
    desk.press("Ctrl+V");
    QCOMPARE(linksOf(desk), 2 * links);
    desk.press("Del");
    QCOMPARE(linksOf(desk), links);
    desk.click(desk.at("spine"));
    desk.press("Ctrl+D");
    desk.press("F2");
    desk.type("<b>spare");
    desk.press("Return");
    QCOMPARE(desk.group("<b>spare").count, 2);
    WEFT_CONTAINS(describePoint(desk.canvas.scene(), desk.at("<b>spare")), "&lt;b&gt;spare-1");
    desk.canvas.setFocus();
    desk.press("Ctrl+X");
    QCOMPARE(desk.document.design().groups.size(), 3U);
  }

  void notesAreTypedAndMoved() {
    Desk desk;
    desk.press("N");
    desk.type("Ask about hall 2");
    desk.press("Return");
    const Note before = desk.document.scenario().layout.notes.begin()->second;
    QCOMPARE(before.text, "Ask about hall 2");
    const QPoint middle = desk.canvas.marks().notes.front().rect.center().toPoint();
    desk.drag(middle, middle + QPoint(80, 60));
    QVERIFY(desk.document.scenario().layout.notes.begin()->second.position.y() >
            before.position.y());
  }

  void repeatsAPodAndEditsSingleDevicesAndLinks() {
    Desk desk;
    desk.drawLeafSpine(2, 2);
    desk.click(desk.at("server"));
    desk.click(desk.at("leaf"), Qt::ShiftModifier);
    Desk::typeInNextDialog("3");
    desk.press("Ctrl+R");
    QCOMPARE(desk.document.inventory()->counts.gpus, 48);
    QCOMPARE(desk.canvas.marks().zones.size(), 3U);

    const Evaluation whole = desk.document.evaluator().latest();
    desk.click(desk.at("leaf"));
    desk.press("Ctrl+B");
    const Evaluation broken = desk.document.evaluator().latest();
    QCOMPARE(desk.document.selection().items.size(), 6U);
    QCOMPARE(broken.inventory->bom.cost, whole.inventory->bom.cost);
    QCOMPARE(broken.training()->step, whole.training()->step);

    const int links = linksOf(desk);
    desk.press("C");
    desk.drag(desk.at("leaf-1"), desk.at("spine", 1), Qt::ShiftModifier);
    QCOMPARE(linksOf(desk), links + 1);
    desk.press("V");
    desk.click(desk.canvas.marks().wires.front().line.center().toPoint());
    desk.press("Shift+Del");
    QCOMPARE(linksOf(desk), links);
  }

  void aRightClickOffersWhatAppliesToTheItem() {
    Desk desk("gpus=64");
    desk.click(desk.at("server"), {}, Qt::RightButton);
    QWidget* menu = QApplication::activePopupWidget();
    QVERIFY(menu != nullptr);
    QVERIFY(menu->actions().contains(&desk.find<QAction>("breakUp")));
    QVERIFY(!menu->actions().contains(&desk.find<QAction>("alignLeft")));
    menu->close();
  }

  void zoomsPansFindsAndFits() {
    Desk desk("gpus=256");
    const Viewport& view = desk.canvas.viewport();
    const QPoint anchor = desk.at("server", 9);
    const double fitted = view.scaleX();
    const double under = view.toCanvas(anchor).x();
    QWheelEvent wheel(anchor, anchor, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&desk.canvas, &wheel);
    WEFT_NEAR(view.scaleX(), fitted * std::pow(1.25, 4), 1e-9);
    WEFT_NEAR(view.toCanvas(anchor).x(), under, 1e-6);
    QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2,
                              anchor, anchor, anchor, 0.5, {});
    QApplication::sendEvent(&desk.canvas, &pinch);
    WEFT_NEAR(view.scaleX(), 1.5 * fitted * std::pow(1.25, 4), 1e-9);

    const int before = desk.at("server", 9).x();
    desk.drag({300, 200}, {250, 200}, {}, Qt::MiddleButton);
    QCOMPARE(desk.at("server", 9).x(), before - 50);
    desk.click(minimapRect(view).topLeft().toPoint() + QPoint(2, 2));
    QVERIFY(view.visible().contains(desk.canvas.arrangement().bounds.topLeft() + QPointF(2, 2)));

    Desk::typeInNextDialog("server 32");
    desk.press("Ctrl+F");
    QCOMPARE(desk.document.selection(), (Selection{{desk.group("server").id}, 31}));
    QVERIFY(desk.canvas.rect().contains(desk.at("server", 31)));
    desk.press("Ctrl+0");
    QCOMPARE(view.scaleX(), fitted);

    desk.run("show-oob");
    QVERIFY(std::ranges::none_of(desk.canvas.marks().nodes, [](const NodeMark& node) {
      return node.placed->group.network == Network::OutOfBand;
    }));
  }

  void heatmapCanvasAndInspectorShareTheSelection() {
    Desk desk("gpus=256 switch-ports=32 oversubscription=2 placement=scattered");
    auto& heatmap = desk.find<QWidget>("heatmap");
    QTest::mouseClick(&heatmap, Qt::LeftButton, {}, QPoint(40, 5));
    Desk::settle();
    const Fabric& fabric = desk.document.inventory()->fabric;
    const int link = desk.document.selection().linkIn(fabric).value();
    QCOMPARE(linkTitle(fabric, link), "leaf-1 ↔ spine-1 · 400G");
    QVERIFY(!desk.text("linkText").isEmpty());

    Desk::typeInNextDialog("overlay cost");
    desk.press("Ctrl+K");
    QCOMPARE(desk.document.view().overlay, LinkQuantity::Cost);
    WEFT_CONTAINS(
        describePoint(desk.canvas.scene(), desk.canvas.marks().wires.front().line.center()),
        "cost $");
  }

  void picturesAreSavedAndCopied() {
    Desk desk("gpus=64");
    const QTemporaryDir folder;
    desk.canvas.savePicture(folder.filePath("a.png"));
    QCOMPARE(QImage(folder.filePath("a.png")).size(), desk.canvas.size() * 2);
    desk.canvas.savePicture(folder.filePath("a.svg"));
    QXmlStreamReader svg(contentOf(folder.filePath("a.svg")));
    QStringList texts;
    while (!svg.atEnd()) {
      if (svg.readNext() == QXmlStreamReader::Characters) texts << svg.text().toString();
    }
    QVERIFY(!svg.hasError());
    QVERIFY(texts.contains("Servers"));
    desk.run("copyDiagram");
    QVERIFY(!QGuiApplication::clipboard()->image().isNull());
  }
};

WEFT_TEST(GesturesTest)

}  // namespace weft::test

#include "gestures_test.moc"
