#include "model/checks/take_inventory.h"
#include "model/core/random.h"
#include "model/io/writers/names.h"
#include "model/physical/addresses/fabric_addresses.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {
namespace {

/// Every address and AS number, by what has it.
QMap<QString, quint64> numbersIn(const QString& settings) {
  const Scenario scenario = sizedAs(settings);
  const Inventory inventory = takeInventory(scenario);
  const Fabric& fabric = inventory.fabric;
  const Names names({Project::of(scenario), scenario, inventory});
  const FabricAddresses plan = planFabricAddresses(fabric, scenario.settings);
  const auto end = [&](int link, bool isUpper) -> QString {
    return names.device((isUpper ? fabric.links[link].upper : fabric.links[link].lower).device) +
           ' ' + names.port(link, isUpper);
  };
  QMap<QString, quint64> numbers;
  for (const SwitchAddress& own : plan.switches) {
    numbers[names.device(own.device) + " lo"] = own.loopback;
    numbers[names.device(own.device) + " AS"] = own.asNumber;
  }
  for (const HostAddress& host : plan.hosts) {
    numbers[end(host.link, host.isUpper)] = host.address;
    if (host.isRouted) numbers[end(host.link, host.isUpper) + " gateway"] = host.gateway();
  }
  for (const SwitchLinkAddress& link : plan.links) {
    if (!link.lower) continue;
    numbers[end(link.link, false)] = *link.lower;
    numbers[end(link.link, false) + " peer"] = *link.lower + 1;
  }
  return numbers;
}

QString refusalOfPools(const QString& settings) {
  try {
    numbersIn(settings);
  } catch (const InputError& error) {
    return error.message();
  }
  return {};
}

}  // namespace

class AddressesTest : public QObject {
  Q_OBJECT

 private slots:
  void eachRailAndPlaneHasASubnet() {
    const auto numbers = numbersIn("gpus=1024 planes=2 networks=compute host-pool=172.16.0.0/12");
    // Half of the pool, in 8 rails × 2 planes, gives each a /17.
    QCOMPARE(dottedAddress(numbers["server-1 p1s1"]), "172.16.0.0");
    QCOMPARE(dottedAddress(numbers["server-3 p2s1"]), "172.16.128.4");
    QCOMPARE(dottedAddress(numbers["server-3 p1s2"]), "172.20.0.4");
    QCOMPARE(dottedAddress(numbers["leaf-2 lo"]), "10.0.0.2");
    QCOMPARE(numbers["spine-1 AS"], 4'200'800'001U);
  }

  void growthChangesNoNumberAndNoneIsGivenTwice() {
    for (const QString family :
         {"", "wiring=tor oversubscription=2", "planes=2 switch=SN5600", "gpu=GB200",
          "transport=ib networks=compute,storage,frontend,oob", "switch-ports=16",
          "blueprint=nvl72-gb300-ethernet", "grow-to=2304 networks=compute,storage,frontend"}) {
      QMap<QString, quint64> before;
      for (const int gpus : {144, 576, 1008}) {
        const auto now = numbersIn(QString("gpus=%1 link-addressing=numbered ").arg(gpus) + family);
        QVERIFY2(QSet<quint64>(now.begin(), now.end()).size() == now.size(), qPrintable(family));
        for (const auto& [owner, number] : before.asKeyValueRange())
          QVERIFY2(now.value(owner, number) == number, qPrintable(family + ": " + owner));
        before = now;
      }
    }
  }

  void aSummaryHoldsJustItsLinks() {
    Random random(7);
    for (int round = 0; round < 200; ++round) {
      std::vector<quint64> pairs;
      for (quint64 first = 0; first < 128; first += 2) {
        if (random.below(8) > 0) pairs.push_back(first);
      }
      std::vector<quint64> held;
      for (const AddressRange& route : summarise(pairs)) {
        QCOMPARE(route.first % route.size(), 0U);
        for (quint64 offset = 0; offset < route.size(); offset += 2)
          held.push_back(route.first + offset);
      }
      QCOMPARE(held, pairs);
    }
    QCOMPARE(summarise({14, 8, 12, 10, 6}), std::vector<AddressRange>({{6, 31}, {8, 29}}));
  }

  void aPoolThatIsTooSmallSaysWhatItNeeds() {
    for (const QString pool : {"host-pool=%1", "loopback-pool=%1", "link-pool=%1"}) {
      const QString settings = "gpus=1024 link-addressing=numbered " + pool.arg("172.16.0.0/%1");
      const QString refusal = refusalOfPools(settings.arg(28));
      WEFT_CONTAINS(refusal, pool.section('=', 0, 0) + " is 172.16.0.0/28, which is too small");
      const int needed = refusal.section('/', -1).chopped(1).toInt();
      const auto numbers = numbersIn(settings.arg(needed));
      QCOMPARE(QSet<quint64>(numbers.begin(), numbers.end()).size(), numbers.size());
      QVERIFY(!refusalOfPools(settings.arg(needed + 1)).isEmpty());
    }
    WEFT_CONTAINS(refusalOfPools("gpus=1024 as-pool=65001-65040"), "as-pool has 40 numbers");
    WEFT_CONTAINS(refusalOfPools("gpus=64 host-pool=10.0.0.0/8"), "overlaps loopback-pool");
    WEFT_CONTAINS(refusalOfPools("gpus=64 link-pool=10.1.1.1/8"), "link-pool cannot be");
    WEFT_CONTAINS(refusalOfPools("gpus=64 as-pool=65000-66000"), "65535 is reserved");
  }
};

WEFT_TEST(AddressesTest)

}  // namespace weft::test

#include "addresses_test.moc"
