#include "model/editing/drawing.h"
#include "model/editing/substitution.h"
#include "model/sizing/sizing.h"
#include "simengine/analysis/compare/fix_price.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class FixesTest : public QObject {
  Q_OBJECT

  /// A design with the fault, from settings and, where they cannot say it, an edit.
  static Scenario faulty(const QString& code, const QString& settings) {
    Scenario scenario = settings.isEmpty() ? emptyScenario() : sizedAs(settings);
    if (code == "too-few-ports") {
      const ItemId leaves = drawSwitches(scenario, Role::Leaf, 50, 36);
      drawLinks(scenario, leaves, drawSwitches(scenario, Role::Spine, 4, 36), Pattern::Mesh, 1);
    }
    if (code == "wrong-cage") chooseMedia(scenario, sized::serverLinks, "dell-dac-q56dd-400g");
    if (code == "out-of-reach") chooseMedia(scenario, sized::serverLinks, "dac");
    if (code == "oob-missing") removeItems(scenario, {{"oob.links.compute.servers"}});
    if (code == "console-missing") removeItems(scenario, {{"oob.consoles.top"}});
    if (code == "oob-through-fabric") removeItems(scenario, {{"oob.aggregation"}});
    for (const Part* listed : Catalog::shipped().all()) {
      if (code != "needs-liquid" && code != "not-sold" && code != "arrives-late") break;
      Part part = *listed;
      part.needsLiquid = code == "needs-liquid" && part.server;
      if (part.id == "nvidia-sn5600") part.notSoldIn = QStringList{"DE"};
      if (part.media && part.vendor == "NVIDIA") part.leadWeeks = 16;
      scenario.catalog.add(part);
    }
    return scenario;
  }

 private slots:
  void aFixRemovesItsFindingAndDeliversItsPrice_data() {
    QTest::addColumn<QString>("settings");
    for (const auto& [code, settings] : std::initializer_list<std::pair<const char*, const char*>>{
             {"too-few-ports", ""},
             {"wrong-cage", "gpus=16"},
             {"out-of-reach", "gpus=256"},
             {"oversubscribed", "gpus=128 switch-ports=16 oversubscription=4"},
             {"partial-mesh",
              "servers=200 nics-per-server=1 servers-per-leaf=4 switch-ports=36 tiers=2"},
             {"shared-nic", "gpus=32 nics-per-server=4"},
             {"single-point-of-failure",
              "gpus=64 switch-ports=64 wiring=tor servers-per-leaf=2 spines=1"},
             {"no-room-to-grow", "gpus=256 switch-ports=64 grow-to=1024 spines=4"},
             {"rack-overloaded", "gpus=16 rack-kw=8"},
             {"room-overloaded", "gpus=1024 room-kw=800 halls=1"},
             {"needs-liquid", "gpus=16 cooling=air"},
             {"beyond-air-cooling", "gpus=64 rack-kw=80"},
             {"too-many-racks", "gpus=32 racks=1"},
             {"fewer-would-fit", "gpus=32 racks=1"},
             {"oob-missing", "gpus=64"},
             {"console-missing", "gpus=256 consoles=yes"},
             {"oob-through-fabric", "gpus=1024"},
             {"oob-subnet-too-small", "gpus=256 oob-subnet=10.0.0.0/28"},
             {"not-sold", "gpus=16 switch=SN5600 country=DE"},
             {"arrives-late", "gpus=256 branded-media=yes server-lead-weeks=1"},
             {"hash-collisions",
              "gpus=128 switch-ports=16 oversubscription=4 placement=scattered batch=64"},
             {"ecn-after-pfc", "gpus=64 ecn-kmin-kb=2000 xoff-kb=100"},
             {"headroom-too-small", "gpus=64 headroom-kb=1"},
             {"storage-shares-queue", "gpus=64 storage-path=shared"},
             {"checkpoint-interval", "gpus=256 checkpoint-minutes=10000"}})
      QTest::newRow(code) << QString(settings);
  }

  void aFixRemovesItsFindingAndDeliversItsPrice() {
    QFETCH(QString, settings);
    const QString code = QTest::currentDataTag();
    Scenario scenario = faulty(code, settings);
    const Study study(scenario);
    const Evaluation before = study.evaluation();
    const Findings findings = before.findings();
    const auto found = std::ranges::find_if(
        findings, [&](const Finding& one) { return one.code() == code && one.fix; });
    QVERIFY2(found != findings.end(), qPrintable(codesOf(findings).join(' ')));
    const FixPrice promised = priceFix(study, *found);

    found->fix(scenario);
    const Evaluation after = Study(scenario).evaluation();
    for (const Finding& left : after.findings())
      QVERIFY2(left.kind != found->kind || left.title() != found->title(),
               qPrintable(left.message()));
    QCOMPARE(after.inventory->bom.cost - before.inventory->bom.cost,
             promised.after.cost - promised.before.cost);
    QCOMPARE(after.training() != nullptr, promised.after.training.has_value());
    if (after.training() != nullptr)
      QCOMPARE(after.training()->completion, promised.after.completion());
  }
};

WEFT_TEST(FixesTest)

}  // namespace weft::test

#include "fixes_test.moc"
