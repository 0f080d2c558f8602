#include "model/checks/take_inventory.h"
#include "model/io/import/design_plan.h"
#include "model/io/import/plan_comparison.h"
#include "tests/model/import/import_fixtures.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class WiringAuditTest : public QObject {
  Q_OBJECT

  /// The sheet has a header, so cable i is on line i + 2.
  static CablePlan reread(const CablePlan& plan) { return importText(cableSheetCsv(plan)).plan; }
  static CablePlan designed() {
    return planOfScenario(sizedAs("gpus=128 switch-ports=16 networks=compute"));
  }

  static CablePlan miswired() {
    CablePlan plan = designed();
    std::swap(plan.cables[0].upper, plan.cables[1].upper);
    plan.cables[20].rate = gbps(200);
    plan.cables.pop_back();
    return reread(plan);
  }

 private slots:
  void aSoundFabricHasNoFaultAndNoDifference() {
    const CablePlan built = reread(designed());
    QCOMPARE(std::ranges::count(built.remarks, RemarkKind::Fault, &Remark::kind), 0);
    QCOMPARE(comparePlans(designed(), built).summary(), "All 256 links are as expected.");
  }

  void findsEachPlantedFaultAndNoOther() {
    const CablePlan built = miswired();
    QCOMPARE(linesWith(built, "wrong-rail"), QList({2, 3}));
    QCOMPARE(linesWith(built, "slow-link"), QList{22});
    QCOMPARE(linesWith(built, "short-of-uplinks").size(), 1);
    QCOMPARE(std::ranges::count(built.remarks, RemarkKind::Fault, &Remark::kind), 4);
  }

  void faultsAreAFindingOfTheImportedDesign() {
    const auto findingsOf = [](const CablePlan& plan) {
      return takeInventory(importText(cableSheetCsv(plan)).scenario).findings;
    };
    WEFT_CONTAINS(findingOf(findingsOf(miswired()), "wiring-fault").message(), "wrong rail");
    QVERIFY(!codesOf(findingsOf(designed())).contains("wiring-fault"));
  }

  void comparesLinkByLink() {
    const PlanComparison comparison = comparePlans(designed(), miswired());
    QCOMPARE(comparison.summary(),
             "Links: 252 as expected, 1 missing, 0 extra, 2 moved, 1 at another speed.");
    WEFT_CONTAINS(comparison.differences[0].expected, "leaf-1 ");
    WEFT_CONTAINS(comparison.differences[0].found, "leaf-2 ");
    WEFT_CONTAINS(comparePlans(miswired(), designed()).summary(), "0 missing, 1 extra");
  }

  void pairsDevicesInOrderWhereTheNamesDiffer() {
    CablePlan built = designed();
    for (PlanDevice& device : built.devices) device.name.prepend("hall2-");
    for (PlanCable& cable : built.cables) cable.upper.port.prepend("sw");
    built.cables.pop_back();
    const PlanComparison comparison = comparePlans(designed(), reread(built));
    WEFT_CONTAINS(comparison.summary(), "255 as expected, 1 missing, 0 extra, 0 moved");
    QCOMPARE(comparison.notes.size(), 4);
  }
};

WEFT_TEST(WiringAuditTest)

}  // namespace weft::test

#include "wiring_audit_test.moc"
