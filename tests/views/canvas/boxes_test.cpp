#include <algorithm>

#include "model/core/language.h"
#include "model/editing/annotating.h"
#include "model/editing/restructuring.h"
#include "model/sizing/sizing.h"
#include "simengine/study/study.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "tests/views/driver/desk.h"
#include "views/diagram/diagram.h"

namespace weft::test {

/// Which devices share a box, and what it is called.
class BoxesTest : public QObject {
  Q_OBJECT

  static Diagram drawn(const Scenario& scenario, QSizeF size = {1140, 640}) {
    return diagramOf(scenario, {std::make_shared<const Inventory>(uncheckedInventory(scenario))},
                     {size});
  }
  static QStringList labelsOf(const Diagram& diagram, const ItemId& group) {
    QStringList labels;
    for (const Diagram::Node& node : diagram.nodes) {
      if (node.group == group) labels << node.label;
    }
    return labels;
  }
  static Scenario withZoneOn(const QString& servers) {
    Scenario scenario = emptyScenario();
    const ItemId id = drawServers(scenario, 48, 8, 8);
    const QString name = scenario.design.group(id)->name + '-' + servers;
    storeNote(scenario, {"note.1"},
              {"Phase 2", {}, NoteKind::Zone, {attachmentNamed(scenario.design, name)}});
    return scenario;
  }

 private slots:
  void aZoneHoldsItsOwnDevicesAtAnyWidth() {
    for (const double width : {780, 1000, 1140, 1500}) {
      const Diagram diagram = drawn(withZoneOn("30..48"), {width, 520});
      int inside = 0;
      for (const Diagram::Node& node : diagram.nodes)
        inside += diagram.annotations.at(0).rect.contains(node.rect) ? node.places.count : 0;
      QCOMPARE(inside, 19);
      QCOMPARE(diagram.annotations.at(0).text, "Phase 2");
    }
  }

  void aZoneTooNarrowForABoxNamesItsDevices() {
    QCOMPARE(drawn(withZoneOn("8..9")).annotations.at(0).text, "Phase 2 · server-8 to server-9");
  }

  void importedNamesKeepWhatTellsThemApart() {
    Scenario scenario = emptyScenario();
    const ItemId spines = drawSwitches(scenario, Role::Spine, 8, 32);
    QStringList names;
    QStringList expected;
    for (const char* rack : {"0801", "0802", "0905", "0906"}) {
      for (const char* unit : {"01IB1", "02IB1"}) {
        names << QString("DSM07-0101-%1-%2").arg(rack, unit);
        expected << QString("%1-\n%2").arg(rack, unit);
      }
    }
    scenario.importedNames.groups = {{spines, names}};
    QCOMPARE(labelsOf(drawn(scenario, {780, 520}), spines), expected);
  }

  void devicesOfABrokenGroupShareBoxesAndLines() {
    Scenario scenario = sizedAs("gpus=1024 networks=compute");
    const Diagram before = drawn(scenario);
    breakUp(scenario, uncheckedInventory(scenario).fabric, sized::servers);
    const Diagram after = drawn(scenario);
    int servers = 0;
    QStringList ids;
    for (const Diagram::Node& node : after.nodes) {
      QVERIFY(!node.label.isEmpty());
      ids << node.id;
      if (scenario.design.group(node.group)->role == Role::Server) servers += node.places.count;
    }
    QCOMPARE(servers, 128);
    int links = 0;
    for (const Diagram::Connector& line : after.connectors) {
      QVERIFY(ids.contains(line.from) && ids.contains(line.to));
      links += line.links;
    }
    QCOMPARE(links, 2 * 1024);
    QVERIFY(after.connectors.size() < 2 * before.connectors.size());
  }

  void usualNamesAreInTheDocumentsLanguage() {
    const Scenario scenario = sizedAs("gpus=1024");
    useLanguage("en_US");
    const LanguageScope chinese(QLocale("zh_CN"));
    QVERIFY(labelsOf(drawn(scenario), sized::servers).front().startsWith("服务器"));
  }

  void failingARangeSaysWhichDeviceAndASecondClickRepairsIt() {
    Desk desk("gpus=1024 switch-ports=64 model=llama-3.1-8b");
    desk.run("fail");
    Desk::settle();
    desk.click(desk.at("leaf", 5));
    WEFT_CONTAINS(desk.text("status"), "Of these 4, the click takes leaf-5.");
    desk.click(desk.at("leaf", 5));
    QVERIFY(desk.document.scenario().drill.failures.empty());

    desk.document.select({{sized::leaves}, 6});
    desk.run("failSelection");
    Desk::settle();
    QCOMPARE(desk.document.scenario().drill.failures.size(), 1U);
    desk.click(desk.at("leaf", 6));
    QVERIFY(desk.document.scenario().drill.failures.empty());
  }

  void theGapBetweenTwoBoxesConnectsTheirGroup() {
    Desk desk;
    desk.dragPart("DGX H100", Network::Compute, Role::Server);
    desk.enter("count", "2");
    desk.dragPart("QM9700", Network::Compute, Role::Leaf);
    desk.enter("count", "2");
    desk.canvas.setFocus();
    desk.press("C");
    const auto between = [&](const QString& name) {
      return (desk.at(name) + desk.at(name, 1)) / 2;
    };
    QVERIFY(desk.canvas.marks().nodeAt(between("leaf")) == nullptr);
    desk.drag(between("server"), between("leaf"));
    QCOMPARE(desk.document.inventory()->counts.serverLinks, 16);
  }
};

WEFT_TEST(BoxesTest)

}  // namespace weft::test

#include "boxes_test.moc"
