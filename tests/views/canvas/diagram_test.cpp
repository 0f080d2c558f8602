#include "views/diagram/diagram.h"

#include <algorithm>

#include "model/core/format.h"
#include "simengine/study/link_values.h"
#include "simengine/study/study.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/diagram/composing.h"

namespace weft::test {

class DiagramTest : public QObject {
  Q_OBJECT

  const QString twoPlanes_ = "blueprint=nvl72-gb300-ethernet gpus=1152";

  static Evaluation counted(const Scenario& scenario) {
    return {std::make_shared<const Inventory>(uncheckedInventory(scenario))};
  }
  static QStringList textsOf(const Diagram& diagram) {
    QStringList texts;
    for (const Drawing::Label& label : diagram.texts) texts << label.text;
    return texts;
  }
  static QRectF boxOf(const Drawing::Label& label) {
    const double width = textWidth(label.text, label.style);
    return {label.at.x() - width * anchorShare(label.align), label.at.y() - label.style.size / 2,
            width, label.style.size};
  }
  void addDesigns() const {
    QTest::addColumn<QString>("settings");
    for (const QString& settings :
         {QString("gpus=24"), QString("gpus=256"), QString("gpus=1024 wiring=tor"),
          QString("gpus=1024 networks=compute,storage,frontend,oob"), twoPlanes_,
          twoPlanes_ + " halls=2", QString("gpus=8192 halls=4")})
      QTest::newRow(qPrintable(settings)) << settings;
  }

 private slots:
  void everythingIsNamedOnceAndNothingOverlaps_data() { addDesigns(); }
  void everythingIsNamedOnceAndNothingOverlaps() {
    QFETCH(QString, settings);
    const Scenario scenario = sizedAs(settings);
    const Evaluation evaluation = counted(scenario);
    for (const QSizeF size : {QSizeF(1140, 640), QSizeF(900, 450)}) {
      const Diagram diagram = diagramOf(scenario, evaluation, {size});
      QStringList labels;
      std::vector<std::pair<QString, QRectF>> boxes;
      for (const Diagram::Node& node : diagram.nodes) {
        QVERIFY2(!node.label.isEmpty(), qPrintable(node.group.text));
        QVERIFY2(!node.label.contains("oob-"), qPrintable(node.label));
        labels << node.label.simplified();
        boxes.emplace_back(node.label, node.rect);
      }
      QCOMPARE(labels.removeDuplicates(), 0);
      for (const Drawing::Label& text : diagram.texts) boxes.emplace_back(text.text, boxOf(text));
      for (auto one = boxes.begin(); one != boxes.end(); ++one) {
        QVERIFY2(QRectF({}, size).contains(one->second), qPrintable(one->first));
        for (auto other = boxes.begin(); other != one; ++other)
          QVERIFY2(!one->second.intersects(other->second),
                   qPrintable(one->first + " lies on " + other->first));
      }
    }
  }

  void everyDeviceAndLinkIsDrawnOnce_data() { addDesigns(); }
  void everyDeviceAndLinkIsDrawnOnce() {
    QFETCH(QString, settings);
    const Scenario scenario = sizedAs(settings);
    const Evaluation evaluation = counted(scenario);
    const Diagram diagram = diagramOf(scenario, evaluation);
    std::map<ItemId, int> drawn;
    QStringList ids;
    for (const Diagram::Zone& zone : diagram.zones) ids << zone.id;
    for (const Diagram::Node& node : diagram.nodes) {
      drawn[node.group] += node.places.count;
      ids << node.id;
    }
    for (const Group& group : scenario.design.groups) QCOMPARE(drawn[group.id], group.count);
    int links = 0;
    for (const Diagram::Connector& line : diagram.connectors) {
      QVERIFY(ids.contains(line.from) && ids.contains(line.to));
      const Bundle& bundle = *scenario.design.bundle(line.bundle);
      if (bundle.network == Network::Compute && bundle.lower != bundle.upper) links += line.links;
    }
    const Counts& counts = evaluation.inventory->counts;
    QCOMPARE(links, counts.serverLinks + counts.spineCoreLinks +
                        (counts.spines > 0 ? counts.leafSpineLinks : 0));
  }

  void theCaptionsCountWhatTheBillCounts_data() { addDesigns(); }
  void theCaptionsCountWhatTheBillCounts() {
    QFETCH(QString, settings);
    const Scenario scenario = sizedAs(settings);
    const Evaluation evaluation = counted(scenario);
    const QStringList texts = textsOf(diagramOf(scenario, evaluation));
    std::map<QString, qint64> billed;
    for (const BomLine& line : evaluation.inventory->bom.lines) {
      if (line.part->kind == PartKind::Switch) billed[line.part->model] += line.quantity;
    }
    QVERIFY(!billed.empty());
    for (const auto& [model, quantity] : billed) {
      qint64 captioned = 0;
      const QString standIn = QString(model).replace(" × ", "-port ").remove("Ethernet ");
      for (const QString& text : texts.join(", ").split(", ")) {
        if (text.section(" × ", 1) == standIn)
          captioned += text.section(" × ", 0, 0).remove(',').toInt();
      }
      QVERIFY2(captioned == quantity, qPrintable(model + " in " + texts.join('|')));
    }
    WEFT_CONTAINS(texts.join('|'),
                  '|' + formatCount(evaluation.inventory->counts.serverLinks) + " × ");
  }

  void planesHallsAndRacksAreDrawnAsSuch() {
    const Scenario scenario = sizedAs(twoPlanes_ + " halls=2");
    const Evaluation evaluation = counted(scenario);
    const Diagram diagram = diagramOf(scenario, evaluation);
    const QStringList texts = textsOf(diagram);
    const Facility& facility = evaluation.inventory->facility;
    for (const QString& text :
         {QString("Plane 2"), QString("16 × GB300 NVL72"), QString("288 trays · 1,152 GPUs"),
          "Hall 2 · " + formatPower(facility.roomDetails[1].load),
          formatLength(facility.trunkLength) + " from hall 1"})
      QVERIFY2(texts.contains(text), qPrintable(text + " is not in " + texts.join('|')));
    QCOMPARE(std::ranges::count(diagram.nodes, Diagram::Shape::Rack, &Diagram::Node::shape), 16);
  }

  void hallsThatMeetInACoreRoomGiveTheirDistanceFromIt() {
    const Scenario scenario = sizedAs("gpus=2048 halls=4 room-distance-m=300");
    const QString texts = textsOf(diagramOf(scenario, counted(scenario))).join(' ');
    WEFT_CONTAINS(texts, "4 halls, 300 m to the core room");
    QVERIFY(!texts.contains("apart") && !texts.contains("from hall"));
  }

  void aLeafStandsInThePlaneAndRailThatItsServersUseItFor() {
    const Scenario scenario = sizedAs(twoPlanes_);
    const Evaluation evaluation = counted(scenario);
    const Fabric& fabric = evaluation.inventory->fabric;
    const Arrangement arrangement = arrange(scenario, {}, 640, false);
    Viewport viewport;
    viewport.setExtent({1140, 640}, arrangement.bounds, arrangement.finestPitch);
    const Sight sight{scenario, arrangement, viewport};
    const Marks marks = layMarks(sight);
    const Diagram diagram = composeDiagram(sight, marks, ink);
    for (const Link& link : fabric.links) {
      if (link.network != Network::Compute || isSwitch(fabric.devices[link.lower.device].role))
        continue;
      const NodeMark* leaf = marks.nodeOf(fabric.groupOf(link.upper.device).id,
                                          fabric.devices[link.upper.device].ordinal);
      // Each NIC is a rail, and its two halves go to the two planes.
      WEFT_CONTAINS(diagram.nodes[leaf - marks.nodes.data()].label,
                    QString("P%1 rail %2")
                        .arg(link.lower.lane + 1)
                        .arg(fabric.nicOf(link.lower, link.rate) + 1));
    }
  }

  void rangesOpenWithZoomAndALineShowsItsWorstLink_data() {
    QTest::addColumn<QString>("settings");
    QTest::newRow("one plane")
        << "gpus=2560 switch-ports=32 oversubscription=2 placement=scattered";
    QTest::newRow("two planes") << "gpus=1024 planes=2 placement=scattered";
  }
  void rangesOpenWithZoomAndALineShowsItsWorstLink() {
    QFETCH(QString, settings);
    const Scenario scenario = sizedAs(settings);
    const WireSet wires = packWires(Study(scenario).evaluation(), LinkQuantity::Utilisation);
    const Fabric& fabric = wires.fabric();
    const Arrangement arrangement = arrange(scenario, {}, 640, false);
    Viewport viewport;
    viewport.setExtent({1140, 640}, arrangement.bounds, arrangement.finestPitch);
    std::vector<int> largestRange;
    for (int step = 0; step < 3; ++step, viewport.zoom(3, {700, 0})) {
      const Marks marks = layMarks({scenario, arrangement, viewport, &wires});
      int& largest = largestRange.emplace_back();
      for (const NodeMark& node : marks.nodes) {
        if (node.placed->group.network == Network::Compute)
          largest = std::max(largest, node.places.count);
      }
      for (const WireMark& wire : marks.wires) {
        if (wire.lower.node < 0 || wire.upper.node < 0 || wire.links == 1) continue;
        const auto holds = [&](int node, Port port) {
          const NodeMark& mark = marks.nodes[node];
          return mark.holds(mark.placed->placeOf(fabric.devices[port.device].ordinal));
        };
        int links = 0;
        float worst = 0;
        const IndexRange range = fabric.linksOf(wire.bundle->id);
        for (int i = range.first; i < range.end(); ++i) {
          if (!holds(wire.lower.node, fabric.links[i].lower) ||
              !holds(wire.upper.node, fabric.links[i].upper))
            continue;
          ++links;
          worst = std::max(worst, wires.valueOf(i));
        }
        QCOMPARE(wire.links, links);
        QCOMPARE(wires.valueOf(wire.worstLink), worst);
      }
    }
    QVERIFY(largestRange[0] > largestRange[1] && largestRange[1] > largestRange[2]);
  }
};

WEFT_TEST(DiagramTest)

}  // namespace weft::test

#include "diagram_test.moc"
