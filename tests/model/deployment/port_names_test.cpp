#include "model/physical/fabric/port_names.h"

#include "model/core/integers.h"
#include "model/io/import/plan_comparison.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class PortNamesTest : public QObject {
  Q_OBJECT

 private slots:
  /// As in NetBox's device types, SONiC's port_config.ini and the vendors' manuals.
  void aPortHasTheNameThatItsSwitchPrints() {
    struct Case {
      const char* part;
      Port port;
      double speed;
      const char* name;
    };
    for (const Case& one : std::vector<Case>{
             {"nvidia-sn5600", {0, 0, 0, 0}, 400, "swp1s0"},
             {"nvidia-sn5600", {0, 0, 63, 0}, 800, "swp64"},
             {"nvidia-sn5600", {0, 1, 0, 0}, 1, "eth0"},
             {"nvidia-sn2201", {0, 1, 0, 0}, 100, "swp49"},
             {"arista-7060x6-64pe", {0, 0, 0, 0}, 800, "Ethernet1/1"},
             {"arista-7060x6-64pe", {0, 0, 1, 1}, 400, "Ethernet2/5"},
             {"arista-7010tx-48", {0, 1, 0, 0}, 25, "Ethernet49"},
             {"cisco-nexus-9364e-sg2-o", {0, 0, 2, 1}, 400, "Ethernet1/3/2"},
             {"juniper-qfx5240-64od", {0, 0, 0, 0}, 400, "et-0/0/0:0"},
             {"huawei-cloudengine-xh9230-128dq-lc", {0, 0, 0, 0}, 400, "400GE1/0/1"},
             {"huawei-cloudengine-xh9230-128dq-lc", {0, 0, 0, 1}, 200, "400GE1/0/1:2"},
             {"huawei-cloudengine-8851-32cq8dq-p", {0, 1, 0, 0}, 400, "400GE1/0/1"},
             {"h3c-s9827", {0, 0, 0, 0}, 200, "TwoHundredGigE1/0/1:1"},
             {"edgecore-as9817-64o", {0, 0, 63, 1}, 400, "Ethernet508"},
             {"nvidia-qm8700", {0, 0, 4, 1}, 100, "IB1/5/2"},
             {"nvidia-qm9700", {0, 0, 2, 1}, 400, "IB1/3/2"},
             {"nvidia-qm9700", {0, 0, 2, 2}, 200, "IB1/3/2/1"},
             {"nvidia-q3400", {0, 0, 71, 1}, 800, "sw72p2"}}) {
      const Part& part = Catalog::shipped().at(one.part);
      QCOMPARE(portName(part, one.port, gbps(one.speed), part.portNaming.value()), one.name);
    }
  }

  void noTwoPortsOfASwitchShareAName() {
    for (const Part* part : Catalog::shipped().ofKind(PartKind::Switch)) {
      for (const PortNaming naming :
           {part->portNaming.value_or(PortNaming::Position), PortNaming::Sonic}) {
        for (const int split : {1, 2, 4, 8}) {
          QStringList names;
          for (int index = 0; index < countOf(part->banks); ++index) {
            const PortBank& bank = part->banks[index];
            const BitRate rate = bank.portRate / split;
            for (int place = 0; place < bank.ports(rate); ++place) {
              const Port port{0, static_cast<std::int16_t>(index),
                              static_cast<std::int16_t>(place / bank.portsPerCage(rate)),
                              static_cast<std::int16_t>(place % bank.portsPerCage(rate))};
              names << portName(*part, port, rate, naming);
            }
          }
          QVERIFY2(names.removeDuplicates() == 0, qPrintable(part->id));
        }
      }
    }
  }

  void aStoredPartTakesTheSystemOfItsOriginal() {
    Scenario scenario = sizedAs("gpus=16 switch=SN5600 networks=compute");
    Part stored = scenario.catalog.at("nvidia-sn5600");
    stored.portNaming.reset();
    scenario.catalog.add(stored);
    QCOMPARE(planOfScenario(scenario).cables.front().upper.port, "swp1s0");
  }

  void aWholeRacksPortsNameTheirTray() {
    Scenario scenario = emptyScenario();
    const ItemId rack = drawServers(scenario, 1, 4, 4);
    scenario.design.group(rack)->part = "nvidia-gb200-nvl72";
    drawLinks(scenario, rack, drawSwitches(scenario, Role::Leaf, 1, 128), Pattern::Mesh, 72);
    QCOMPARE(planOfScenario(scenario).cables[9].lower.port, "tray3-p2");
  }

  void aSheetWithTheReleasedNamesIsStillAuditedPortByPort() {
    const Scenario design = sizedAs("gpus=16 switch=SN5600 networks=compute");
    CablePlan built =
        planOfScenario(sizedAs("gpus=16 switch=SN5600 networks=compute port-names=position"));
    QCOMPARE(built.cables[1].upper.port, "p1s2");
    std::swap(built.cables[0].upper.port, built.cables[1].upper.port);
    const PlanComparison found =
        comparePlans(planOfScenario(design), importText(cableSheetCsv(built)).plan);
    QCOMPARE(found.sameLinks, countOf(built.cables) - 2);
    QCOMPARE(countOf(found.differences), 2);
  }
};

WEFT_TEST(PortNamesTest)

}  // namespace weft::test

#include "port_names_test.moc"
