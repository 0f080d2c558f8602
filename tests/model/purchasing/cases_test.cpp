#include "model/catalog/generic_parts.h"
#include "model/checks/growth.h"
#include "model/checks/take_inventory.h"
#include "model/checks/waivers.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drawing.h"
#include "model/editing/substitution.h"
#include "model/io/store/examples.h"
#include "model/physical/bom/reasons.h"
#include "model/physical/racks/address_plan.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

/// Small designs whose right counts are worked out by hand.
class CasesTest : public QObject {
  Q_OBJECT

  static Scenario fixed(Scenario scenario, const QString& code) {
    findingOf(takeInventory(scenario).findings, code).fix(scenario);
    return scenario;
  }
  static QStringList codes(const Scenario& scenario) {
    return codesOf(takeInventory(scenario).findings);
  }

  /// One SN5600 over a server whose NICs have QSFP112 cages.
  static ItemId drawSplitRack(Scenario& scenario, int nics) {
    const ItemId server = drawServers(scenario, 1, nics, nics);
    const ItemId leaf =
        addGroup(scenario, scenario.catalog.at("nvidia-sn5600"), Role::Leaf, Network::Compute, 1);
    return drawLinks(scenario, server, leaf, Pattern::TopOfRack, nics);
  }

 private slots:
  void railsShareLeavesUnlessAskedNotTo() {
    const QString design = "servers=32 switch=SN5600 uplink-gbps=800";
    const Counts counts = takeInventory(sizedAs(design)).counts;
    QCOMPARE((QList{counts.leaves, counts.spines, counts.leafSpineLinks}), (QList{4, 2, 128}));
    QCOMPARE(takeInventory(sizedAs(design + " rails-per-leaf=1")).counts.leaves, 8);
  }

  void aCableWithItsEndsIsBilledOnce() {
    Scenario onAoc = emptyScenario();
    const ItemId servers = drawServers(onAoc, 1, 4, 4);
    chooseMedia(
        onAoc,
        drawLinks(onAoc, servers, drawSwitches(onAoc, Role::Leaf, 1, 32), Pattern::TopOfRack, 4),
        "aoc");
    const Inventory optical = takeInventory(onAoc);
    QCOMPARE(quantityOf(optical.bom, PartKind::Cable), 4);
    QCOMPARE(quantityOf(optical.bom, PartKind::Transceiver), 0);
    QCOMPARE(optical.cabling.items.front().part->media->medium, Medium::Aoc);

    Scenario onSplitters = emptyScenario();
    drawSplitRack(onSplitters, 4);
    const Inventory split = takeInventory(onSplitters);
    QCOMPARE(quantityOf(split.bom, PartKind::Cable), 2);
    QCOMPARE(split.usage[1].cagesUsed, 2);
  }

  void fiftyLeavesNeedSixSpines() {
    const Inventory sized = takeInventory(
        sizedAs("servers=200 nics-per-server=1 servers-per-leaf=4 switch-ports=36 tiers=2"));
    QCOMPARE((QList{sized.counts.leaves, sized.counts.spines, sized.counts.leafSpineLinks}),
             (QList{50, 6, 200}));
    QVERIFY(codesOf(sized.findings).contains("partial-mesh"));

    Scenario drawn = emptyScenario();
    const ItemId leaves = drawSwitches(drawn, Role::Leaf, 50, 36);
    drawLinks(drawn, leaves, drawSwitches(drawn, Role::Spine, 4, 36), Pattern::Mesh, 1);
    QCOMPARE(takeInventory(drawn).counts.leafSpineLinks, 144);
    const Inventory mended = takeInventory(fixed(drawn, "too-few-ports"));
    QCOMPARE((QList{mended.counts.spines, mended.counts.leafSpineLinks}), (QList{6, 200}));
    QVERIFY(codesOf(mended.findings).contains("partial-mesh"));
  }

  void aWrongCableNamesTheCagesAndOffersTheSplitter() {
    Scenario scenario = emptyScenario();
    chooseMedia(scenario, drawSplitRack(scenario, 2), "dell-dac-q56dd-400g");
    const Finding finding = findingOf(takeInventory(scenario).findings, "wrong-cage");
    QCOMPARE(finding.severity(), Severity::Error);
    WEFT_CONTAINS(finding.message(), "QSFP112 and OSFP finned");
    WEFT_CONTAINS(finding.fixLabel(), "DAC splitter");
    QCOMPARE(quantityOf(takeInventory(fixed(scenario, "wrong-cage")).bom, PartKind::Cable), 1);
  }

  void aFeedIsTheSameByEitherVoltage() {
    for (const QString voltage : {"feed-volts=400 feed-volts-measured=between-lines",
                                  "feed-volts=230 feed-volts-measured=to-neutral"})
      WEFT_NEAR(RackLimits::of(sizedAs("gpus=8 feed-amps=32 feed-loading=80 " + voltage).settings)
                    .feed.capacity()
                    .value(),
                17'700, 0.003);
  }

  void copperNeedsTheLanesAtBothEnds() {
    // 400G in a QSFP-DD cage is 8 × 50G, and a QSFP112 cage has four lanes.
    const Inventory inventory =
        takeInventory(sizedAs("gpus=8 switch=SN4700 networks=compute branded-media=no"));
    QCOMPARE(inventory.cabling.items[inventory.cabling.cableAtEnd[0]].part->media->medium,
             Medium::Aec);
  }

  void aShortCableIsOutOfReach() {
    Scenario scenario = sizedAs("gpus=512 networks=compute");
    chooseMedia(scenario, sized::serverLinks, "dac");
    applySettings(scenario, settingsOf("gpus=256"));
    QVERIFY(codes(scenario).contains("out-of-reach"));
    QVERIFY(!hasErrors(takeInventory(fixed(scenario, "out-of-reach")).findings));
  }

  void fourServersAreOfferedThreeOrASecondRack() {
    const Scenario scenario = sizedAs("gpus=32 rack-kw=40 racks=1");
    WEFT_CONTAINS(findingOf(takeInventory(scenario).findings, "fewer-would-fit").message(),
                  "40.8 kW");
    const Inventory fewer = takeInventory(fixed(scenario, "fewer-would-fit"));
    QVERIFY(fewer.counts.gpus == 24 && fewer.facility.racks.size() == 1);
    QVERIFY(!hasErrors(takeInventory(fixed(scenario, "too-many-racks")).findings));
  }

  void anOpticalThousandGpusHasItsModules() {
    const Inventory inventory =
        takeInventory(sizedAs("gpus=1024 switch=QM9700 media=optics networks=compute"));
    QMap<int, int> modulesByPorts;
    Watts draw;
    for (const MediaItem& item : inventory.cabling.items) {
      if (item.part->kind != PartKind::Transceiver) continue;
      ++modulesByPorts[item.part->media->ports];
      draw += *item.part->power.value;
    }
    QCOMPARE(modulesByPorts.values(), (QList{1024, 1536}));
    QCOMPARE(quantityOf(inventory.bom, PartKind::Cable), 2048);
    WEFT_NEAR(draw.value(), 31'000, 0.02);
    const auto holdsServer = [&](const Rack& rack) {
      return inventory.fabric.devices[rack.devices.front()].role == Role::Server;
    };
    QCOMPARE(std::ranges::count_if(inventory.facility.racks, holdsServer), 43);
  }

  void fourHallsAreJoinedByTrunks() {
    const Inventory inventory =
        takeInventory(sizedAs("gpus=8192 transport=ib room-kw=3200 room-distance-m=400 "
                              "networks=compute core-oversubscription=4"));
    QCOMPARE((QList{inventory.counts.leaves, inventory.counts.spines, inventory.counts.cores,
                    inventory.facility.rooms}),
             (QList{256, 256, 32, 5}));
    for (int hall = 0; hall < 4; ++hall)
      QCOMPARE(inventory.facility.roomDetails[hall].servers, 256);
    const int end = 2 * inventory.fabric.linksOf(sized::coreLinks).first;
    const MediaSpec& module =
        *inventory.cabling.items[inventory.cabling.moduleAtEnd[end]].part->media;
    QVERIFY(module.medium == Medium::SingleMode && module.reach == Metres(500));
    // 512 links from each hall, 12 to a trunk.
    QCOMPARE(quantityOf(inventory.bom, PartKind::Trunk), 4 * 43);
    QCOMPARE(quantityOf(inventory.bom, PartKind::PatchPanel), 2 * 4 * 11);
    QVERIFY(!hasErrors(inventory.findings));
  }

  void planesAndRailsAreSeparateFabrics() {
    for (const auto& [settings, fabrics] :
         {std::pair("servers=100 nic-gbps=800 planes=2 switch-ports=64", 2),
          {"servers=300 nic-gbps=800 planes=4 switch-ports=32 wiring=tor nics-per-server=2", 4},
          {"servers=100 wiring=rail-only switch-ports=64", 8},
          {"servers=64 wiring=rail-only switch-ports=64", 8},
          {"servers=2 planes=2", 2}}) {
      const Fabric fabric = takeInventory(sizedAs(QString(settings) + " networks=compute")).fabric;
      std::vector<int> island(fabric.devices.size());
      std::iota(island.begin(), island.end(), 0);
      for (int pass = 0; pass < 6; ++pass) {
        for (const Link& link : fabric.links) {
          if (isSwitch(fabric.devices[link.lower.device].role))
            island[link.lower.device] = island[link.upper.device] =
                std::min(island[link.lower.device], island[link.upper.device]);
        }
      }
      QCOMPARE(std::ssize(
                   std::set(island.begin() + fabric.devicesOf(sized::servers).end(), island.end())),
               fabrics);
      // The two links of one NIC never meet.
      QVERIFY(island[fabric.links[0].upper.device] != island[fabric.links[1].upper.device]);
    }
  }

  void growthMovesCablesOnlyIfSpinesComeLater() {
    const QString design = "gpus=256 grow-to=1024 switch=QM9700 networks=compute";
    const GrowthPlan early = planGrowth(sizedAs(design));
    QCOMPARE(quantityOf(early.phases[0].purchases, PartKind::Switch), 8 + 16);
    QCOMPARE(quantityOf(early.phases[1].purchases, PartKind::Switch), 24);
    QVERIFY(early.phases[1].gpus == 1024 && early.phases[1].moves.empty());
    const GrowthPlan late = planGrowth(sizedAs(design + " growth=as-needed"));
    QCOMPARE(quantityOf(late.phases[0].purchases, PartKind::Switch), 8 + 4);
    QCOMPARE(late.phases[1].moves.size(), 192U);
    QVERIFY(std::ranges::none_of(late.phases[1].moves,
                                 [](const MovedCable& move) { return move.to.isEmpty(); }));
  }

  void growthKeepsNamesPortsRacksAndAddresses() {
    QSet<QString> earlier;
    const std::vector<Scenario> phases = growthScenarios(
        sizedAs("gpus=168 grow-to=1024 phases=3 networks=compute,storage,frontend,oob"));
    QCOMPARE(phases.size(), 3U);
    for (const Scenario& phase : phases) {
      const Inventory inventory = takeInventory(phase);
      const auto nameOfEnd = [&](Port port) {
        return QString("%1 %2 %3/%4/%5")
            .arg(inventory.facility.rackOf(port.device).name,
                 inventory.fabric.deviceName(port.device))
            .arg(port.bank)
            .arg(port.cage)
            .arg(port.lane);
      };
      QSet<QString> facts;
      for (const Link& link : inventory.fabric.links) {
        if (link.network != Network::OutOfBand)
          facts << nameOfEnd(link.lower) + " to " + nameOfEnd(link.upper);
      }
      for (const ManagementAddress& entry :
           planAddresses(inventory.fabric, inventory.facility, phase.settings)) {
        if (entry.name.startsWith("server")) facts << entry.name + entry.address;
      }
      QCOMPARE((earlier - facts).values().value(0), QString());
      QVERIFY(facts.size() > earlier.size());
      earlier = facts;
    }
  }

  void outOfBandReachesEveryPortOnce() {
    const Scenario scenario = sizedAs(
        "gpus=512 server=nvidia-dgx-b200 networks=compute,storage,frontend,oob time-servers=2 "
        "consoles=yes "
        "taps=4");
    const Inventory inventory = takeInventory(scenario);
    qsizetype expected = 0;
    for (const Device& device : inventory.fabric.devices)
      expected += device.role == Role::Server ? 3 : device.part->kind == PartKind::Switch ? 2 : 1;
    for (const Rack& rack : inventory.facility.racks) expected += rack.pdus;
    QSet<QString> addresses;
    for (const ManagementAddress& entry :
         planAddresses(inventory.fabric, inventory.facility, scenario.settings))
      addresses << entry.address;
    QCOMPARE(addresses.size(), expected);
    QCOMPARE(quantityOf(inventory.bom, PartKind::Tap), 2);
    QCOMPARE(
        inventory.cabling.items[inventory.cabling.moduleAtEnd[2 * inventory.cabling.tappedLinks[0]]]
            .part->media->optic,
        "DR");
  }

  void everyFixMendsItsFinding_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("code");
    for (const auto& [settings, code] :
         {std::pair("gpus=512 spines=1", "too-few-ports"),
          {"gpus=64 rack-kw=8", "rack-overloaded"},
          {"gpus=64 cooling-kw=8", "rack-overloaded"},
          {"gpus=64 rack-kg=100", "rack-overloaded"},
          {"gpus=64 rack-units=6", "rack-overloaded"},
          {"gpus=256 room-kw=200 halls=1", "room-overloaded"},
          {"gpus=256 oversubscription=4", "oversubscribed"},
          {"gpus=64 nics-per-server=2", "shared-nic"},
          {"gpus=256 wiring=tor", "single-point-of-failure"},
          {"gpus=1024 switch-ports=64", "no-room-to-grow"},
          {"gpus=256 grow-to=2048 spines=4", "no-room-to-grow"},
          {"gpus=512 oob-subnet=10.0.0.0/26", "oob-subnet-too-small"},
          {"gpus=72 server=nvidia-gb200-nvl72 cooling=air", "needs-liquid"}})
      QTest::newRow(settings) << settings << code;
  }

  void everyFixMendsItsFinding() {
    QFETCH(QString, settings);
    QFETCH(QString, code);
    const Scenario scenario = sizedAs(settings);
    QVERIFY(codes(scenario).contains(code));
    QVERIFY(!findingOf(takeInventory(scenario).findings, code).fixLabel().isEmpty());
    QVERIFY(!codes(fixed(scenario, code)).contains(code));
  }

  void aBrokenOutOfBandNetworkIsFound() {
    for (const auto& [removed, code] : {std::pair("oob.links.compute.servers", "oob-missing"),
                                        {"oob.aggregation", "oob-through-fabric"},
                                        {"oob.consoles.top", "console-missing"}}) {
      Scenario scenario = sizedAs("gpus=1024 consoles=yes");
      removeItems(scenario, {{removed}});
      QVERIFY2(codes(scenario).contains(code), code);
      QVERIFY2(!codes(fixed(scenario, code)).contains(code), code);
    }
  }

  void aMoveChangesLengthsAndMayOverload() {
    Scenario scenario = sizedAs("gpus=48 networks=compute");
    const Inventory before = takeInventory(scenario);
    moveDevice(scenario.design, moveNamed(before.fabric, before.facility, "server-1", "c09"));
    const Inventory moved = takeInventory(scenario);
    QCOMPARE(moved.facility.rackOf(0).name, "C09");
    QVERIFY(moved.facility.lengthOfLink[0] >= Metres(15) &&
            before.facility.lengthOfLink[0] <= Metres(2));
    moveDevice(scenario.design, moveNamed(before.fabric, before.facility, "server-1", "A02"));
    applySettings(scenario, settingsOf("gpus=56"));
    const Finding overload = findingOf(takeInventory(scenario).findings, "rack-overloaded");
    QVERIFY(fixed(scenario, "rack-overloaded").design.moves.empty());

    waiveFinding(scenario, overload, "A second feed is ordered");
    const Findings waived = takeInventory(scenario).findings;
    QVERIFY(!hasErrors(waived));
    QCOMPARE(waived.back().waivedBecause, "A second feed is ordered");
  }

  void everyCountHasAReason() {
    const Scenario scenario =
        sizedAs("servers=95 switch-ports=64 networks=compute,storage,frontend,oob");
    const std::vector<Reason> reasons = reasonsOf(scenario);
    const Inventory inventory = takeInventory(scenario);
    for (const BomLine& line : inventory.bom.lines)
      QVERIFY2(!explainLine(line, inventory, reasons).isEmpty(), qPrintable(line.description()));
    WEFT_CONTAINS(std::ranges::find(reasons, sized::spines, &Reason::subject)->text,
                  "at least 12 spines of 64 ports. 16 is");
  }

  void theExamplesAreSound() {
    QVERIFY(exampleNames().size() >= 5);
    for (const QString& name : exampleNames()) {
      const Project project = exampleProject(name);
      for (int variant = 0; variant < std::ssize(project.variants); ++variant) {
        const Inventory inventory = takeInventory(project.scenario(variant));
        QVERIFY2(!hasErrors(inventory.findings) && inventory.bom.unpricedLines() == 0,
                 qPrintable(name));
      }
    }
  }
};

WEFT_TEST(CasesTest)

}  // namespace weft::test

#include "cases_test.moc"
