#ifndef Q_MOC_RUN  // moc cannot read <concepts>
#include "model/core/integers.h"
#endif
#include "model/checks/take_inventory.h"
#include "model/core/random.h"
#include "model/design/design_json.h"
#include "model/physical/bom/grouping.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

/// WEFT_TRIALS asks for more designs than the usual few.
class RandomDesignsTest : public QObject {
  Q_OBJECT

  static QString randomSettings(Random& random) {
    const auto oneOf = [&](const QStringList& choices) {
      return choices[random.below(countOf(choices))] + ' ';
    };
    const int servers = random.between(1, 4 << random.below(6));
    return QString("consoles=yes servers=%1 ").arg(servers) +
           oneOf({"", "nics-per-server=4", "nics-per-server=1", "nic-gbps=100", "nic-gbps=200",
                  "nic-gbps=800", "nic-gbps=1600", "nic-gbps=800 planes=2",
                  "planes=4 nics-per-server=2", "server=nvidia-dgx-h100",
                  "server=nvidia-dgx-a100"}) +
           oneOf({"", "transport=ib", "switch-ports=32", "switch-ports=64", "vendor=Dell",
                  "vendor=Juniper", "vendor=Arista", "vendor=ZTE"}) +
           oneOf({"wiring=rail", "wiring=rail", "wiring=tor", "wiring=tor-pair",
                  "wiring=rail-only"}) +
           oneOf({"", "", "oversubscription=2", "oversubscription=3", "tiers=3"}) +
           oneOf({"", "media=optics", "branded-media=no", "taps=3"}) +
           oneOf({"networks=compute,oob", "networks=compute,storage,frontend,oob",
                  "networks=compute,storage,oob storage-fabric=shared"}) +
           oneOf({"", "rack-kw=9", "rack-kw=24", "rack-kw=100 cooling=air", "rack-kw=120",
                  "rack-kg=300", "rack-units=24"}) +
           oneOf({"", "", "halls=2", "room-kw=400", "halls=3 room-distance-m=1500",
                  QString("grow-to=%1").arg(servers * 20),
                  QString("grow-to=%1 growth=as-needed").arg(servers * 16)});
  }

  static void verifyPorts(const Fabric& fabric) {
    std::set<std::array<int, 4>> ports;
    for (const Link& link : fabric.links) {
      for (const Port& port : {link.lower, link.upper}) {
        const PortBank& bank = fabric.bankOf(port);
        QVERIFY(port.cage < bank.cages && port.lane < bank.portsPerCage(link.rate) &&
                bank.supports(link.rate));
        QVERIFY(ports.insert({port.device, port.bank, port.cage, port.lane}).second);
      }
    }
  }

  static void verifyLink(const Inventory& inventory, int link) {
    const Cabling& cabling = inventory.cabling;
    const Metres length = inventory.facility.lengthOfLink[link];
    const auto item = [&](int index) -> const MediaItem& { return cabling.items.at(index); };
    QVERIFY(cabling.cableAtEnd[2 * link] >= 0 && cabling.cableAtEnd[2 * link + 1] >= 0);
    const MediaItem& cable = item(cabling.cableAtEnd[2 * link]);
    const MediaItem& farCable = item(cabling.cableAtEnd[2 * link + 1]);
    const bool crosses = inventory.facility.crossesRooms(inventory.fabric.links[link]);
    const Metres laid = cable.length + (&cable != &farCable ? farCable.length : Metres()) +
                        (crosses ? inventory.facility.trunkLength : Metres());
    QVERIFY(laid >= length && cable.length <= cable.part->media->reach);
    if (!isFibre(cable.part->media->medium)) {
      QVERIFY(&cable == &farCable && !crosses && cabling.moduleAtEnd[2 * link] < 0 &&
              cabling.moduleAtEnd[2 * link + 1] < 0);
      return;
    }
    const MediaSpec& near = *item(cabling.moduleAtEnd[2 * link]).part->media;
    const MediaSpec& far = *item(cabling.moduleAtEnd[2 * link + 1]).part->media;
    QVERIFY(near.optic == far.optic && near.medium == cable.part->media->medium &&
            std::min(near.reach, far.reach) >= length);
    QVERIFY(near.connector == cable.part->media->connector &&
            far.connector == farCable.part->media->connector);
    QVERIFY(near.laneRate == far.laneRate || std::min(near.laneRate, far.laneRate) == BitRate());
  }

  /// Each cage in use holds one plug of its own kind, and nothing is bought that carries no link.
  static void verifyMedia(const Inventory& inventory) {
    const Fabric& fabric = inventory.fabric;
    const Cabling& cabling = inventory.cabling;
    for (int link = 0; link < countOf(fabric.links) && !QTest::currentTestFailed(); ++link)
      verifyLink(inventory, link);
    if (QTest::currentTestFailed()) return;
    std::map<std::array<int, 3>, int> plugOfCage;
    std::vector<int> ends(cabling.items.size());
    for (int end = 0; end < 2 * countOf(fabric.links); ++end) {
      const Port& port = portAtEnd(fabric, end);
      const int module = cabling.moduleAtEnd[end];
      const int plug = module >= 0 ? module : cabling.cableAtEnd[end];
      QCOMPARE(plugOfCage.try_emplace({port.device, port.bank, port.cage}, plug).first->second,
               plug);
      const MediaSpec& media = *cabling.items[plug].part->media;
      const QString cage = fabric.bankOf(port).cageType;
      QVERIFY(media.cageType.isEmpty() || media.cageType == cage || media.farCageType == cage ||
              (media.cageType.startsWith("QSFP") && cage.startsWith("QSFP")));
      ++ends[cabling.cableAtEnd[end]];
      if (module >= 0 && media.portRate < fabric.links[end / 2].rate)
        ++ends[cabling.cableAtEnd[end] + 1];
      // Through a splitter, a parallel module carries as many links as it has lanes.
      const bool isParallel = media.connector.startsWith("MPO") && media.laneRate > BitRate();
      const double mostLinks =
          isParallel ? media.portRate * media.ports / media.laneRate : media.ports;
      if (module >= 0)
        QVERIFY(++ends[module] <= mostLinks && cabling.items[module].port.device == port.device &&
                cabling.items[module].port.cage == port.cage);
    }
    QCOMPARE(std::ranges::count(ends, 0), 0);
    qint64 billed = 0;
    for (const BomLine& line : inventory.bom.lines)
      billed += line.part->kind == PartKind::Transceiver || line.part->kind == PartKind::Cable
                    ? line.quantity
                    : 0;
    QCOMPARE(billed, countOf(cabling.items) + countOf(inventory.facility.pduLinks) +
                         4 * countOf(cabling.tappedLinks));
  }

  static void verifyRacks(const Inventory& inventory) {
    const Facility& facility = inventory.facility;
    bool isAnyOver = false;
    Watts total;
    std::set<QString> names;
    std::size_t devices = 0;
    for (const Rack& rack : facility.racks) {
      Watts draw;
      Kilograms weight;
      int nextUnit = 0;
      for (const int device : rack.devices) {
        const Part& part = *inventory.fabric.devices[device].part;
        QVERIFY(facility.slotOfDevice[device].lowestUnit >= nextUnit);
        nextUnit = facility.slotOfDevice[device].lowestUnit + part.rackUnits;
        draw += *part.power.value;
        weight += part.weight;
      }
      QVERIFY(rack.load >= draw && names.insert(rack.name).second);
      const bool isOver = rack.load > facility.limits.load() || nextUnit > facility.limits.units ||
                          weight > facility.limits.weight;
      QVERIFY(!isOver || rack.devices.size() == 1);
      isAnyOver |= isOver;
      total += rack.load;
      devices += rack.devices.size();
    }
    QCOMPARE(devices, inventory.fabric.devices.size());
    QCOMPARE(codesOf(inventory.findings).contains("rack-overloaded"), isAnyOver);
    WEFT_NEAR(total.value(), inventory.bom.power.value(), 1e-9);
  }

 private slots:
  void areWhole_data() {
    QTest::addColumn<QString>("settings");
    Random random(3);
    for (int trial = 0; trial < std::max(40, qEnvironmentVariableIntValue("WEFT_TRIALS"));
         ++trial) {
      const QString settings = randomSettings(random).simplified();
      QTest::addRow("%d: %s", trial, qPrintable(settings)) << settings;
    }
  }

  void areWhole() {
    QFETCH(QString, settings);
    Scenario scenario;
    const QString refusal = errorOf([&] { scenario = sizedAs(settings); });
    if (!refusal.isEmpty()) {
      QVERIFY2(refusal.contains("cannot connect") || refusal.contains("has no 200G ports"),
               qPrintable(refusal));
      return;
    }
    QVERIFY(designFromJson(JsonReader(toJson(scenario.design), "test")) == scenario.design);
    const Inventory inventory = takeInventory(scenario);
    for (const Finding& finding : inventory.findings) {
      const bool isFault = finding.severity() == Severity::Error ||
                           finding.code().startsWith("oob") ||
                           finding.code() == "console-missing" || finding.code() == "unlinked";
      QVERIFY2(!isFault || finding.code() == "rack-overloaded", qPrintable(finding.message()));
    }
    verifyPorts(inventory.fabric);
    verifyMedia(inventory);
    verifyRacks(inventory);
    for (const BomGrouping grouping : {BomGrouping::Kind, BomGrouping::Room}) {
      Money sum;
      for (const BomGroup& group : groupLines(inventory.bom, grouping, inventory.facility))
        sum += group.bom.cost;
      QCOMPARE(sum, inventory.bom.cost);
    }
  }
};

WEFT_TEST(RandomDesignsTest)

}  // namespace weft::test

#include "random_designs_test.moc"
